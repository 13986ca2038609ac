package assets_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"petpreview/assets"
	"petpreview/assets/internal/gametest"
	"petpreview/pets"
)

type diskFiles map[string][]byte

func (d diskFiles) write(t testing.TB) (dir string) {
	t.Helper()
	f := files{}
	for name, data := range d {
		f[name] = string(data)
	}
	return f.write(t)
}

func openWith(t testing.TB, o assets.Options, paths ...string) *assets.Catalog {
	t.Helper()
	c, err := assets.Open(paths, o)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// flat returns a picture of one colour, known by its red.
func flat(width, height int, red uint8) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, picture.Rect, image.NewUniform(color.RGBA{R: red, A: 255}), image.Point{}, draw.Src)
	return picture
}

func flatPNG(t *testing.T, red uint8) []byte {
	var file bytes.Buffer
	if err := png.Encode(&file, flat(128, 256, red)); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func flatXNB(red uint8) []byte { return gametest.Texture(flat(128, 256, red)).LZX() }

func gameCat() *pets.Pet {
	return &pets.Pet{
		ID: "Cat", DisplayName: pets.Some(`[LocalizedText Strings\Names:cat]`), Behaviors: []pets.Behavior{{ID: "Walk"}},
		Breeds: []pets.Breed{{ID: "0", Texture: pets.Some(`Animals\cat`)}},
	}
}

func smallGame() diskFiles {
	return diskFiles{
		"Content/Data/Pets.xnb":            gametest.Pets(15, gameCat()).LZX(),
		"Content/Data/FarmAnimals.xnb":     gametest.FarmAnimals(3, &pets.FarmAnimal{ID: "Hen", House: pets.Some("Coop"), UseFlippedRightForLeft: true}).LZ4(),
		"Content/Animals/cat.xnb":          flatXNB(10),
		"Content/LooseSprites/Cursors.xnb": flatXNB(20),
		"Content/Strings/Names.xnb":        gametest.Strings("cat", "Cat").Plain(),
		"Content/Strings/Names.de-DE.xnb":  gametest.Strings("cat", "Katze").Plain(),
		"Content/XACT/Wave Bank.xwb":       gametest.WaveBank("Wave Bank", gametest.PCM(8000, 0x4241)),
		"Content/XACT/Sound Bank.xsb": gametest.SoundBank([]string{"Wave Bank"},
			map[string]gametest.Cue{"cat": gametest.PlainCue(0), "dog_bark": gametest.PlainCue(7)}),
	}
}

func wantPicture(t *testing.T, c *assets.Catalog, asset string, origin assets.Origin, red uint8) {
	t.Helper()
	if got, pixels := c.Picture(asset).Origin, c.Image(asset); got != origin || pixels == nil || pixels.Pix[0] != red {
		t.Errorf("%s is from %s, want red %d from %s", asset, got, red, origin)
	}
}

func wantNotes(t *testing.T, c *assets.Catalog, want ...string) {
	t.Helper()
	notes := c.Game().Fallbacks
	if !slices.EqualFunc(notes, want, func(p pets.Problem, part string) bool {
		return p.Severity == pets.Note && strings.Contains(p.Message, part)
	}) {
		t.Errorf("got the notes %v\nwant %q", notes, want)
	}
}

func TestTheGameReplacesTheStandIns(t *testing.T) {
	dir := smallGame().write(t)
	c := openWith(t, assets.Options{Game: dir, Language: "de"})
	if got := c.Pets(); len(got) != 1 || got[0].Name != "Katze" || got[0].Source.At.Known() {
		t.Errorf("got the pets %+v", got)
	}
	if hen := c.Animal("Hen"); hen.UseFlippedRightForLeft || hen.SleepFrame != 16 {
		t.Errorf("the early layout was not corrected: %+v", hen)
	}
	wantPicture(t, c, `animals\CAT`, assets.FromGame, 10)
	for asset, want := range map[string]assets.Origin{"Animals/dog": assets.FromStandIn, "LooseSprites/Nothing": assets.Missing} {
		if got := c.Picture(asset).Origin; got != want {
			t.Errorf("%s is from %s, want %s", asset, got, want)
		}
	}
	cue, _ := c.Cue("cat")
	if wav, err := c.SoundFile(cue.Variants[0].Waves[0].File); !bytes.HasSuffix(wav, []byte("AB")) || c.CueOrigin("cat") != assets.FromGame {
		t.Errorf("the cat's voice is %q, %v", wav, err)
	}
	if got, want := fmt.Sprint(c.Game()), "{"+dir+" game game true [cat dog_bark] []}"; got != want || c.Problems() != nil || c.Changed() != nil {
		t.Errorf("got %s, want %s; problems %v", got, want, c.Problems())
	}
}

func TestEachAssetFallsBackAlone(t *testing.T) {
	files := smallGame()
	files["Content/Data/Pets.xnb"] = append(gametest.Pets(15, gameCat()), 0).LZX()
	files["Content/Animals/dog.xnb"] = flatXNB(30)[:50]
	files["Content/Animals/cat1.xnb"] = nil
	files["Content (unpacked)/Animals/cat1.png"] = flatPNG(t, 40)
	c := openWith(t, assets.Options{Game: files.write(t)})
	if g := c.Game(); g.Pets != assets.FromStandIn || g.Animals != assets.FromGame || c.Pet("Dog") == nil || len(c.Problems()) != 1 {
		t.Errorf("got %+v with the problems %v", g, c.Problems())
	}
	wantPicture(t, c, "Animals/cat", assets.FromGame, 10)
	wantPicture(t, c, "Animals/cat1", assets.FromGame, 40)
	for _, origin := range []assets.Origin{c.Picture("Animals/dog").Origin, c.CueOrigin("dog_bark"), c.CueOrigin("dog_bark")} {
		if origin != assets.FromStandIn {
			t.Errorf("a broken asset is from %s", origin)
		}
	}
	wantNotes(t, c, "Pets.xnb: its records fit no layout", "cat1.png is used instead.", "dog.xnb: it is cut short",
		"The game's sound dog_bark cannot be read: Wave Bank.xwb, wave 7")
}

func TestUnusableGameData(t *testing.T) {
	for want, text := range map[string]string{
		"it has no entries":                   `{}`,
		"(line 2)":                            "{\n\"Cat\" }",
		"in Cat: GiftChance must be a number": `{"Cat": {"GiftChance": "often"}}`,
		"in Cat: Cat must be an object":       `{"Cat": "1/2/3"}`,
	} {
		dir := diskFiles{"Data/Pets.json": []byte(text), "XACT/Sound Bank.xsb": []byte("SDBK")}.write(t)
		c := openWith(t, assets.Options{Game: dir})
		wantNotes(t, c, "Stand-ins play instead.", want, "has no Data/FarmAnimals")
		if len(c.Pets()) != 3 || c.Game().SoundBank {
			t.Errorf("%s: got %d pets and %+v", text, len(c.Pets()), c.Game())
		}
	}
}

func TestAnOldGameInAnotherLanguage(t *testing.T) {
	const hen = "1/3/1/2/cluck/0/0/1/1/0/0/1/1/0/false/Coop/16/16/16/16/4/7/null/3/800/"
	c := openWith(t, assets.Options{Language: "ru", Game: diskFiles{
		"Content/Data/FarmAnimals.xnb":       gametest.Strings("Hen", hen+"Hen/Coop").LZX(),
		"Content/Data/FarmAnimals.ru-RU.xnb": gametest.Strings("Hen", hen+"Курица/Курятник").LZX(),
	}.write(t)})
	if a := c.Animal("Hen"); a == nil || a.Name != "Курица" || a.Old == nil {
		t.Errorf("got %+v", a)
	}
	wantNotes(t, c, "has no Data/Pets")
	if got := c.Picture("Animals/horse").Origin; got != assets.FromStandIn {
		t.Errorf("a partial copy says that the horse is %s", got)
	}
}

func TestAnEarlyUnpackedCopy(t *testing.T) {
	dir := diskFiles{
		"Content (unpacked)/Data/Pets.json":  []byte(`{"Cat": {"Behaviors": [{"Name": "Walk"}], "Gifts": [{"QualifiedItemID": "(O)1", "Stack": 2}]}}`),
		"Content (unpacked)/Animals/cat.png": flatPNG(t, 50),
	}.write(t)
	c := openWith(t, assets.Options{Game: dir})
	if cat := c.Pet("Cat"); cat.Behavior("Walk") == nil || cat.Gifts[0].MinStack != 2 || cat.Behaviors[0].Source.Has("Name") {
		t.Errorf("got %+v", cat)
	}
	wantPicture(t, c, "Animals/cat", assets.FromGame, 50)
}

func TestAFolderThatIsNoGame(t *testing.T) {
	dir := t.TempDir()
	if _, err := assets.Open(nil, assets.Options{Game: dir}); err == nil || !strings.HasPrefix(err.Error(), dir+" is not a copy of Stardew Valley") {
		t.Errorf("got %v", err)
	}
}

func TestPackedAndExportedFilesAsPaths(t *testing.T) {
	fox := gameCat()
	fox.ID = "Fox"
	const wrapper = `{"header": {"target": "w"}, "readers": [], "content": %s}`
	dir := diskFiles{
		"a.xnb": gametest.Pets(8, fox).LZ4(), "tabby.xnb": flatXNB(60), "calico.png": flatPNG(t, 70),
		"calico.json": fmt.Appendf(nil, wrapper, `{"format": 0, "export": {"type": "Texture2D", "file": "calico.png"}}`),
		"b.json":      fmt.Appendf(nil, wrapper, `{"Yak": "1/3/1/2/cow/0/0/1/1/0/0/1/1/0/false/Barn/32/32/32/32/4/7/null/3/800/Yak/Barn"}`),
	}.write(t)
	t.Chdir(dir)
	c := openWith(t, assets.Options{Game: assets.NoGame, Pet: "Cat"}, "a.xnb", "tabby.xnb", "calico.json", "b.json")
	if c.Err() != nil || c.Pet("Fox") == nil || c.Animal("Yak") == nil {
		t.Fatalf("got %v, with the problems %v", c.Changed(), c.Problems())
	}
	for id, red := range map[string]uint8{"tabby": 60, "calico": 70} {
		breed, _ := c.Pet("Cat").Breed(id)
		wantPicture(t, c, breed.Texture.Value, assets.FromPack, red)
	}
}

func TestPackedFilesInAPack(t *testing.T) {
	dir := diskFiles{
		"manifest.json": []byte(`{Name: "A", Version: "1.0", "UniqueID": "me.Old", "ContentPackFor": {"UniqueID": "Pathoschild.ContentPatcher"}}`),
		"content.json": []byte(`{"Format": "2.0.0", "Changes": [
			{"Action": "Load", "Target": "Data/Pets", "FromFile": "pets.xnb"},
			{"Action": "Load", "Target": "Animals/cat", "FromFile": "cat"}]}`),
		"pets.xnb": gametest.Pets(15, gameCat()).LZX(), "cat.xnb": flatXNB(80),
	}.write(t)
	c := openWith(t, assets.Options{Game: assets.NoGame}, dir)
	if wantPicture(t, c, "Animals/cat", assets.FromPack, 80); len(c.Pets()) != 1 {
		t.Errorf("got %d pets, with the problems %v", len(c.Pets()), c.Problems())
	}
}

func TestUnpack(t *testing.T) {
	shadow := &image.RGBA{Pix: []byte{0, 3, 14, 113}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}
	t.Chdir(diskFiles{"shadow.xnb": gametest.Texture(shadow).LZX(), "text.xnb": gametest.Strings("a", "b").LZ4(), "bad.xnb": nil}.write(t))
	if got, err := assets.Unpack("shadow.xnb"); err != nil || !bytes.Equal(got.Image.Pix, []byte{0, 6, 31, 113}) {
		t.Errorf("got %v, %v", got, err)
	}
	if got, err := assets.Unpack("text.xnb"); string(got.JSON) != "{\n  \"a\": \"b\"\n}\n" {
		t.Errorf("got %s, %v", got.JSON, err)
	}
	if _, err := assets.Unpack("bad.xnb"); err == nil || err.Error() != "bad.xnb: The file cannot be read: it is not an XNB file." {
		t.Errorf("got %v", err)
	}
}

// pixelArt returns a file of runs of colour. A mean run of 16 pixels packs to
// about a tenth, where real sheets pack to a twentieth or less.
func pixelArt(width, height, meanRun int) []byte {
	picture, r := flat(width, height, 0), rand.New(rand.NewPCG(1, 1))
	var red uint8
	for pixel := range slices.Chunk(picture.Pix, 4) {
		if r.IntN(meanRun) == 0 {
			red = uint8(r.Uint32())
		}
		pixel[0], pixel[1], pixel[2] = red, red/2, red/3
	}
	return gametest.Texture(picture).LZX()
}

// fullSizeGame returns a game whose files are as many and as large as those
// that start-up reads from a real one.
func fullSizeGame(b *testing.B) string {
	builtIn, files := openWith(b, assets.Options{Game: assets.NoGame}), smallGame()
	builtIn.Pet("Cat").DisplayName = gameCat().DisplayName
	texts, cues := []string{"cat", "Cat"}, map[string]gametest.Cue{}
	for i := range 2500 {
		texts = append(texts, fmt.Sprint("Event.cs.", i), fmt.Sprint("A line of text of about the usual length, number ", i*i))
		cues[fmt.Sprint("cue", i%433)] = gametest.PlainCue(uint16(i % 433))
	}
	files["Content/Data/Pets.xnb"] = gametest.Pets(15, builtIn.Pets()...).LZX()
	files["Content/Data/FarmAnimals.xnb"] = gametest.FarmAnimals(15, builtIn.Animals()...).LZX()
	files["Content/Strings/Names.xnb"] = gametest.Strings(texts...).LZX()
	files["Content/LooseSprites/Cursors.xnb"] = pixelArt(704, 2256, 16)
	files["Content/LooseSprites/Cursors_1_6.xnb"] = pixelArt(512, 512, 16)
	files["Content/XACT/Sound Bank.xsb"] = gametest.SoundBank([]string{"Wave Bank"}, cues)
	files["Content/XACT/Wave Bank.xwb"] = gametest.WaveBank("Wave Bank", slices.Repeat([]gametest.Wave{gametest.PCM(44100, 1)}, 437)...)
	sheet := pixelArt(128, 288, 48)
	for _, name := range builtIn.AssetNames() {
		if strings.HasPrefix(name, "Animals/") {
			files["Content/"+name+".xnb"] = sheet
		}
	}
	for i := range 700 {
		files[fmt.Sprintf("Content/%s/Other%d.xnb", []string{"Data", "Strings", "LooseSprites"}[i%3], i)] = nil
	}
	return files.write(b)
}

// BenchmarkStartUp opens the base data and decodes every breed's sheet and icon.
func BenchmarkStartUp(b *testing.B) {
	for _, c := range []struct{ name, game string }{{"built-in", assets.NoGame}, {"install", fullSizeGame(b)}} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				catalog := openWith(b, assets.Options{Game: c.game})
				for _, pet := range catalog.Pets() {
					for _, breed := range pet.Breeds {
						catalog.Image(breed.Texture.Value)
						catalog.Image(breed.IconTexture.Value)
					}
				}
				if notes := catalog.Game().Fallbacks; notes != nil {
					b.Fatal(notes)
				}
			}
		})
	}
}
