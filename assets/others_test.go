package assets_test

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"petpreview/assets"
	"petpreview/assets/internal/gametest"
	"petpreview/pets"
)

// wantProblem checks that there is just one problem, and what it says.
func wantProblem(t *testing.T, c *assets.Catalog, code, text string) {
	t.Helper()
	if wantCodes(t, c, code); len(c.Problems()) == 1 && !strings.Contains(c.Problems()[0].Error(), text) {
		t.Errorf("got %v, want %q", c.Problems()[0], text)
	}
}

func packFor(framework string) files {
	return files{"manifest.json": `{Name: "Newts", Version: "1.0", UniqueID: "Ada.Newts", ContentPackFor: {UniqueID: "` + framework + `"}}`}
}

func TestAFolderOrZipOfSheetsOpensEach(t *testing.T) {
	loose := files{
		"Ash.png": filled(128, 256, red), "dogs/Rex.png": filled(128, 288, red),
		"banner.png": filled(300, 90, red), "Portraits/Abby.png": filled(128, 256, red),
	}
	for _, path := range []string{loose.write(t), loose.zipped(t)} {
		c := open(t, path)
		same(t, addedBreeds(c.Pet("Cat"))+" "+addedBreeds(c.Pet("Dog")), "Ash Rex")
		wantProblem(t, c, "not-evaluated", "does not look like an animal's sheet. The same goes for 1 other file.")
	}
	c := open(t, files{"Ash.png": filled(128, 256, red), "cut.png": filled(128, 256, red)[:60]}.write(t))
	wantCodes(t, c, "bad-file")
	same(t, c.Err(), nil)
}

func TestAnXNBModReplacesTheGamesSheets(t *testing.T) {
	c := open(t, files{
		"Content/Animals/Pig.xnb": packedSheet(128, 160), "Content/Characters/Sam.xnb": packedSheet(64, 224),
		"Brown/Goat.xnb": packedSheet(128, 160), "Grey/Goat.xnb": packedSheet(128, 160),
	}.write(t))
	same(t, fmt.Sprint(c.Picture("Animals/Pig").Files), "[Content/Animals/Pig.xnb]")
	same(t, len(c.Animal("Goat").Skins), 2)
	same(t, len(c.Changed()), 3)
}

func TestTheSkinsOfACodeModAreShown(t *testing.T) {
	c := open(t, files{
		"manifest.json":                 `{Name: "Skins", Version: "1.0", UniqueID: "Ada.Skins", EntryDll: "Skins.dll"}`,
		"assets/skins/dog_2.png":        filled(128, 288, red),
		"assets/skins/b/BrownCow_1.png": filled(128, 160, red),
		"assets/skins/readme_1.txt":     "",
	}.write(t))
	same(t, len(c.Changed()), 2)
	same(t, fmt.Sprint(c.Picture(c.Animal("Brown Cow").Skins[0].Texture.Value).Files), "[assets/skins/b/BrownCow_1.png]")
	wantProblem(t, c, "not-evaluated", "only the sheets in assets/skins were checked")
}

func TestABetterFarmAnimalVarietyPackIsShown(t *testing.T) {
	c := open(t, packFor("Paritee.BetterFarmAnimalVariety").with(files{
		"content.json": `{Categories: [{Action: "Create", Types: [{Type: "Yak", Sprites: {Adult: "a.png", Baby: "b.png"},
			Data: "1/5/184/186/cow/36/64/64/64/24/64/84/64/1/false/Barn/32/32/32/32/15/4/Milk Pail/639/1500/Yak/Barn"}]}]}`,
		"a.png": filled(128, 160, red), "b.png": filled(128, 160, blue),
	}).write(t))
	same(t, pixel(c, c.Animal("Yak").TextureFor(nil, pets.Baby), 0, 0), "{0 0 255 255}")
	same(t, pixel(c, c.Animal("Yak").TextureFor(nil, pets.Adult), 0, 0), "{255 0 0 255}")
	wantCodes(t, c, "old-animal-format")
}

func TestWhatIsNotReadIsNamed(t *testing.T) {
	wantProblem(t, open(t, packFor("Bo.Furniture").write(t)), "not-evaluated", "Newts is a pack for Bo.Furniture")
	foreign := edit("selph.ExtraAnimalConfig/AnimalExtensionData", `Entries: {Duck: {}}`)
	wantProblem(t, open(t, pack("", foreign, foreign, edit("Bo.Hats/Data", `Entries: {a: 1}`)).write(t)),
		"not-evaluated", "for selph.ExtraAnimalConfig")

	many := packFor("PeacefulEnd.CustomCompanions").under("newts/")
	for i := range 9 {
		many[fmt.Sprint(i, "/manifest.json")] = fmt.Sprintf(`{Name: "A", Version: "1.0", UniqueID: "Bo.Carpets%d", EntryDll: "a.dll"}`, i)
	}
	wantProblem(t, open(t, many.write(t)), "not-evaluated", "a pack for PeacefulEnd.CustomCompanions")
}

func TestAPackInsideAnotherModIsReported(t *testing.T) {
	c := open(t, pack("").with(husky().under("extras/husky/")).write(t))
	wantProblem(t, c, "nested-mod", "never loaded")
	same(t, addedBreeds(c.Pet("Dog")), "")

	own := files{"manifest.json": `{Name: "A", Version: "1.0", UniqueID: "Bo.Tool", EntryDll: "a.dll"}`}.with(packFor("Bo.Tool").under("pack/"))
	wantCodes(t, open(t, own.write(t)), "not-evaluated")
}

func TestASheetThatAnEventDrawsIsInUse(t *testing.T) {
	for script, want := range map[string]string{
		"pause 9/addTemporaryActor Grey_Heron 32 32 1 1 2 false Animal/end": "",
		`addTemporaryActor \"Grey Heron\" 32 32 1 1 2 false Animal`:         "",
		"pause 9/addTemporaryActor Egret 32 32 1 1 2 false Animal/end":      "unused-asset",
	} {
		event := edit("Data/Events/Town", `Entries: {1: "`+script+`"}`)
		wantCodes(t, open(t, pack("", load("Animals/Grey Heron", "a.png", ""), event).
			with(files{"a.png": filled(128, 160, red)}).write(t)), want)
	}
}

func TestOnlyAMistakenFieldOfContentIsReported(t *testing.T) {
	wantCodes(t, open(t, pack(`RepeatEvents: [1],`).write(t)), "")
	wantCodes(t, open(t, pack(`ConfigShema: {}, When: {},`).write(t)), "unknown-field unknown-field")
}

func TestAFieldThatIsWrittenTwiceIsReported(t *testing.T) {
	wantProblem(t, open(t, pack("", edit("Data/FarmAnimals",
		`Entries: {Yak: {SellPrice: 1, House: "Barn", House: "Barn", sellPrice: 2}}`)).write(t)),
		"duplicate-field", "sellPrice is written twice")
}

func TestIconsOnTheSharedSheet(t *testing.T) {
	at := func(x, y int) *assets.Catalog {
		return open(t, pack("", load("Animals/cat1", "a.png", ""), editImage("LooseSprites/Cursors", "face.png",
			fmt.Sprintf("ToArea: {X: %d, Y: %d, Width: 16, Height: 16}", x, y)),
		).with(files{"a.png": filled(128, 256, red), "face.png": filled(16, 16, red)}).write(t))
	}
	wantProblem(t, at(160, 208), "misplaced-icon", "That icon is at 176, 208")
	wantProblem(t, at(160, 192), "misplaced-icon", "Cat breed 1")
	wantCodes(t, at(300, 20), "")
	c := at(176, 208)
	wantCodes(t, c, "")
	for breed, want := range []string{"stand-in []", "pack [face.png]"} {
		icon := c.PictureIn("LooseSprites/Cursors", c.Pet("Cat").Breeds[breed].IconSourceRect)
		same(t, fmt.Sprint(icon.Origin, " ", icon.Files), want)
	}
}

func TestAPictureMayComeFromARequiredMod(t *testing.T) {
	for _, test := range []struct{ requires, texture, want string }{
		{"Bo.Jungle", "Animals/Tapir", "not-evaluated"},
		{"spacechase0.SpaceCore", "Animals/Tapir", ""},
		{"Bo.Jungle", "assets/tapir.png", ""},
		{"Bo.Jungle", "Mods/Ada.Herd/Tapir", ""},
	} {
		c := open(t, pack("", edit("Data/FarmAnimals", `Entries: {Tapir: {Texture: "`+test.texture+`"}}`)).with(
			files{"manifest.json": manifest("Ada.Herd", `Dependencies: [{UniqueID: "`+test.requires+`"}]`)}).write(t))
		wantCodes(t, c, test.want)
		same(t, c.Picture(test.texture).Reported, test.want != "")
	}
}

func defineCue(id, file string) string {
	return edit("Data/AudioChanges", fmt.Sprintf(`Entries: {%q: {Id: %[1]q, FilePaths: ["{{AbsoluteFilePath: %s}}"]}}`, id, file))
}

func TestACueThatNothingPlaysIsReported(t *testing.T) {
	for use, want := range map[string]string{
		setBark("cat", ""):                          "unused-cue",
		setBark("me.mew", ""):                       "",
		setBark("me.mew", `When: {Season: "fall"}`): "",
		setBark("cat", "") + "," + edit("Data/Events/Town", `Entries: {1: "pause 9/playSound me.mew/end"}`): "",
	} {
		wantCodes(t, open(t, pack("", defineCue("me.mew", "a.wav"), use).with(files{"a.wav": wav}).write(t)), want)
	}
}

func TestAFileUnderAnotherFormatsNameIsNamed(t *testing.T) {
	const webp = "RIFF\x1a\x00\x00\x00WEBPVP8L\x0d\x00\x00\x00\x2f\x00\x00\x00\x10\x07\x10\x11\x11\x88\x88\xfe\x07\x00"
	for content, format := range map[string]string{
		"ID3\x04\x00\x00\x00\x00\x00\x00" + strings.Repeat("\xff\xfb\x90\x00"+strings.Repeat("\x00", 413), 6): "MP3",
		"fLaC\x00\x00\x00\x22" + strings.Repeat("\x00", 34):                                                   "FLAC", webp: "WebP",
		"OggS" + strings.Repeat("\x00", 24) + "OpusHead": "Ogg Opus",
	} {
		wantProblem(t, open(t, pack("", defineCue("cat", "a.wav")).with(files{"a.wav": content}).write(t)),
			"bad-file", "the "+format+" format, which the game cannot play. Open it in a sound editor")
	}
	wantProblem(t, open(t, lone(t, "a.png", webp)), "bad-file", "it is a WebP picture")
}

func TestHoldBackKeepsOnlyTheBrokenFile(t *testing.T) {
	dir := husky().write(t)
	good := open(t, dir)
	files{"content.json": "{", "data/dogs.json": "{"}.writeTo(t, dir)
	shown, held, err := reopen(t, good).HoldBack(good)
	must(t, err)
	same(t, shown, good)
	same(t, len(held), 2)

	files{"art/café.png": filled(128, 288, blue)}.writeTo(t, dir)
	shown, _, err = reopen(t, good).HoldBack(good)
	must(t, err)
	same(t, addedBreeds(shown.Pet("Dog"))+pixel(shown, "Mods/me/husky", 0, 0), "husky{0 0 255 255}")
	same(t, len(reopen(t, shown).BrokenSince(shown)), 1)
}

func TestOneOfSeveralPathsMayGo(t *testing.T) {
	first, second := lone(t, "Ash.png", filled(128, 256, red)), lone(t, "Rex.png", filled(128, 288, red))
	c := open(t, first, second)
	must(t, os.Remove(first))
	c = reopen(t, reopen(t, c))
	wantCodes(t, c, "missing-file")
	same(t, addedBreeds(c.Pet("Dog")), "Rex")
	_, err := c.Reopen([]string{second, filepath.Join(t.TempDir(), "never.png")}, assets.Options{Game: "none"})
	same(t, err != nil, true)
}

func packedSheet(width, height int) string {
	return string(gametest.Texture(image.NewRGBA(image.Rect(0, 0, width, height))).LZ4())
}
