package assets_test

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"

	"petpreview/assets"
	"petpreview/pets"
)

const oldBear = "1/5/138/699/grunt/0/0/0/0/0/0/0/0/0/false/Barn/32/32/32/32/20/5/null/639/2500/Big Bear/Barn"

func TestBuiltInData(t *testing.T) {
	c := open(t)
	same(t, fmt.Sprint(len(c.Pets()), len(c.Animals()), c.Changed(), c.Problems(), c.Err()), "3 14 [] [] <nil>")
	same(t, c.Pet("Cat").Behaviors[0].Source.At, pets.Position{})
	same(t, c.Picture(`animals\CAT`).Size, image.Pt(128, 256))
	for asset, want := range map[string]assets.Origin{
		"Animals/dog": assets.FromStandIn, "Animals/horse": assets.FromStandIn, "Characters/Abigail": assets.FromStandIn,
		"Animals/BabyBrownCow": assets.Missing, "assets/cat.png": assets.Missing, "": assets.Missing,
	} {
		same(t, c.Picture(asset).Origin, want)
	}
	_, err := c.DecodeImage("Animals/nothing")
	same(t, errors.Is(err, fs.ErrNotExist), true)
}

func TestALoneSheetGetsItsTypeFromItsSize(t *testing.T) {
	for _, test := range []struct {
		name          string
		width, height int
		options       assets.Options
		want          assets.Subject
	}{
		{"a b", 128, 256, assets.Options{}, assets.Subject{Pet: "Cat", Breed: "a b"}},
		{"cat", 128, 288, assets.Options{}, assets.Subject{Pet: "Dog", Breed: "cat"}},
		{"x", 128, 256, assets.Options{Pet: "Turtle"}, assets.Subject{Pet: "Turtle", Breed: "x"}},
		{"x", 64, 112, assets.Options{}, assets.Subject{Animal: "White Chicken", Skin: "x", Age: pets.Adult}},
		{"x", 64, 224, assets.Options{}, assets.Subject{Animal: "Duck", Skin: "x", Age: pets.Adult}},
		{"BabyX", 128, 160, assets.Options{}, assets.Subject{Animal: "White Cow", Skin: "BabyX", Age: pets.Baby}},
		{"x", 128, 160, assets.Options{Animal: "Pig"}, assets.Subject{Animal: "Pig", Skin: "x", Age: pets.Adult}},
	} {
		c := openBuiltIn(t, test.options, lone(t, test.name+".PNG", filled(test.width, test.height, red)))
		test.want.Change = assets.Added
		same(t, c.Changed()[0], test.want)
		p := c.Picture("Sheets/" + test.name)
		same(t, fmt.Sprint(p.Origin, p.Lone, p.Size, filepath.Base(p.Files[0])), fmt.Sprint(assets.FromPack, true, image.Pt(test.width, test.height), test.name+".PNG"))
	}
}

func TestSheetsOfOneNameAreBothKept(t *testing.T) {
	c := open(t, lone(t, "a.png", filled(128, 288, red)), lone(t, "a.png", filled(128, 288, blue)))
	same(t, addedBreeds(c.Pet("Dog")), "a a (2)")
	breed, _ := c.Pet("Dog").Breed("a (2)")
	same(t, pixel(c, breed.IconTexture.Value, 0, 0), "{0 0 255 255}")
}

func TestEveryColourTypeIsPremultiplied(t *testing.T) {
	half, area := color.NRGBA{R: 255, A: 128}, image.Rect(0, 0, 128, 256)
	for want, images := range map[string][]draw.Image{
		"{128 0 0 128}":  {image.NewNRGBA(area), image.NewNRGBA64(area), image.NewPaletted(area, color.Palette{half})},
		"{38 38 38 255}": {image.NewGray(area), image.NewGray16(area)},
	} {
		for _, img := range images {
			img.Set(0, 0, half)
			same(t, pixel(open(t, lone(t, "a.png", encode(img))), "Sheets/a", 0, 0), want)
		}
	}
}

func TestADataFileReplacesTheEntriesThatItNames(t *testing.T) {
	c := open(t, lone(t, "x.json", `{Dog: {BarkSound: "woof", MoveSpeed: "fast"}, Fox: {Breeds: [{Id: "red"}]}}`))
	wantCodes(t, c, "bad-value")
	dog := c.Pet("Dog")
	same(t, fmt.Sprint(len(c.Pets()), dog.BarkSound.Value, dog.MoveSpeed, dog.Behaviors == nil, c.Err()), "4woof2 true <nil>")
	same(t, fmt.Sprint(c.Changed()), "[{Dog     changed false} {Fox red    added false} {Fox     added false}]")
	same(t, c.SourceLine(c.Problems()[0].At)[c.Problems()[0].At.Column-1:][:6], `"fast"`)
}

func TestDataFilesAreToldByShape(t *testing.T) {
	for _, content := range []string{
		`{Bear: {House: "Barn", Sound: "grunt"}}`,
		`{Bear: "` + oldBear + `"}`,
		`{header: {}, readers: [], content: {Bear: "` + oldBear + `"}}`,
		`{Changes: [` + edit("Data/FarmAnimals", `Entries: {Bear: {Sound: "grunt"}}`) + `]}`,
	} {
		c := open(t, lone(t, "x.json", content))
		same(t, c.Animal("Bear").Sound.Value, "grunt")
		same(t, c.Changed()[0], assets.Subject{Animal: "Bear", Age: pets.Adult, Change: assets.Added})
	}
}

func TestDumpedDataReadsBackCleanInTodaysModel(t *testing.T) {
	old := open(t, lone(t, "x.json", `{Bear: "`+oldBear+`"}`))
	wantCodes(t, old, "old-animal-format")
	for _, asset := range []string{"Data/FarmAnimals", `data\pets`} {
		dumped, err := old.DataJSON(asset)
		must(t, err)
		again := open(t, lone(t, "x.json", string(dumped)))
		wantCodes(t, again, "")
		redumped, _ := again.DataJSON(asset)
		same(t, string(redumped), string(dumped))
	}
	_, err := old.DataJSON("Animals/cat")
	same(t, errors.Is(err, fs.ErrNotExist), true)
}

func TestUnreadableFiles(t *testing.T) {
	sheet := filled(128, 256, red)
	for _, test := range [][3]string{
		{"a.png", sheet[:len(sheet)-20], "a.png: The file cannot be read: the PNG is cut off."},
		{"a.png", sheet[:50] + "x" + sheet[51:], "a.png: The file cannot be read: the PNG is damaged (a checksum is wrong)."},
		{"a.png", "\xff\xd8\xff\xe0", "a.png: The file cannot be read: it is a damaged JPEG picture (unexpected EOF)."},
		{"a.png", "", "a.png: The file cannot be read: it is empty."},
		{"a.zip", "PK", "a.zip: The file cannot be read: it is not a whole zip archive."},
		{"a.xnb", "XNB", "a.xnb: The file cannot be read: "},
		{"a.json", "{\nCat: {", "a.json:2:7: The file ends before"},
		{"a.json", `[1]`, "a.json: The file holds neither pets, farm animals nor a list of Changes."},
	} {
		c := open(t, lone(t, test[0], test[1]))
		if len(c.Problems()) != 1 || len(c.Pets()) != 3 || !strings.Contains(fmt.Sprint(c.Err()), test[2]) {
			t.Errorf("want %s, got %v and %v", test[2], c.Err(), c.Problems())
		}
	}
}

func TestWhatStopsTheJob(t *testing.T) {
	options := pack(`ConfigSchema: {Coat: {AllowValues: "Red, Blue", Default: "Red"}},`).write(t)
	for _, test := range []struct {
		path    string
		options assets.Options
		want    string
	}{
		{filepath.Join(t.TempDir(), "gone.png"), assets.Options{}, "gone.png: "},
		{lone(t, "a.txt", ""), assets.Options{}, "a.txt: not a sheet"},
		{t.TempDir(), assets.Options{}, "holds no pack"},
		{lone(t, "a.png", filled(1, 1, red)), assets.Options{Pet: "dog"}, `There is no pet "dog". Did you mean Dog?`},
		{options, assets.Options{Season: "autumn"}, `not "autumn"`},
		{options, assets.Options{Config: map[string]string{"Cot": "Red"}}, `No open pack has an option "Cot". Did you mean Coat?`},
		{options, assets.Options{Config: map[string]string{"coat": "Green"}}, `The option Coat cannot be "Green". It may be Red, Blue.`},
		{options, assets.Options{Config: map[string]string{"Coat": "Red, Blue"}}, `The option Coat takes only one value.`},
	} {
		test.options.Game = "none"
		if _, err := assets.Open([]string{test.path}, test.options); !strings.Contains(fmt.Sprint(err), test.want) {
			t.Errorf("got %v, want %s", err, test.want)
		}
	}
}

func TestReadJSON(t *testing.T) {
	type step struct {
		Source pets.Source
		Tick   pets.Ticks
		Facing *pets.Direction `json:"face,omitempty"`
		Animal int             `default:"1"`
	}
	type script struct{ Steps []step }
	got, problems, err := assets.ReadJSON[script](lone(t, "s.json", "{steps: [ // a\n {tick: '6', Face: 'left'},\n {Tick: true},]}"))
	must(t, err)
	first := got.Steps[0]
	same(t, fmt.Sprint(first.Tick, *first.Facing, first.Animal, first.Source.At.Line, first.Source.At.Column), "6 left 1 2 2")
	same(t, fmt.Sprint(len(problems), problems[0].At.Line, problems[0].Message), "1 3Tick must be a whole number, not true.")
	_, _, err = assets.ParseJSON[script]("s.json", []byte("{a b}"))
	same(t, strings.HasPrefix(fmt.Sprint(err), "s.json:1:4: "), true)
	same(t, string(assets.EncodeJSON(pets.Point{X: 1})), "{\n  \"X\": 1,\n  \"Y\": 0\n}\n")
}

func TestADataFileKeepsItsPlaceWhateverAPacksPriorities(t *testing.T) {
	data := lone(t, "pets.json", `{Cat: {BarkSound: "file"}}`)
	same(t, bark(open(t, data, pack("", setBark("pack", `Priority: "Early"`)).write(t))), "pack")
	same(t, bark(open(t, pack("", setBark("pack", `Priority: "Late"`)).write(t), data)), "file")
}

func TestALoneSheetsIconIsTheHeadFromTheSide(t *testing.T) {
	sheet := image.NewNRGBA(image.Rect(0, 0, 128, 288))
	tail, body, head := image.Rect(4, 34, 6, 50), image.Rect(4, 50, 22, 60), image.Rect(18, 42, 28, 52)
	for _, part := range []image.Rectangle{tail, body, head} {
		draw.Draw(sheet, part, image.NewUniform(red), image.Point{}, draw.Src)
	}
	breed, _ := open(t, lone(t, "a.png", encode(sheet))).Pet("Dog").Breed("a")
	same(t, breed.IconSourceRect.Bounds(), image.Rect(13, 41, 29, 57))
}
