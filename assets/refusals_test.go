package assets_test

import (
	"bytes"
	"fmt"
	"image"
	"image/gif"
	"image/jpeg"
	"strings"
	"testing"

	"golang.org/x/image/bmp"

	"petpreview/assets"
	"petpreview/pets"
)

func TestWhatTheGameSkipsIsSkippedAndReportedAtItsLine(t *testing.T) {
	const top = `DynamicTokens: [{Name: "Fur", Value: "dry"}, {Name: "Fur", Value: "wet, soaked", When: {Weather: "Rain"}},
		{Name: "Plain", Value: "{{ModId}}"}], ConfigSchema: {Dir: {AllowBlank: true}},`
	inFields := func(text string) string { return edit("Data/Pets", `Fields: {Cat: {BarkSound: "`+text+`"}}`) }
	for _, test := range [][3]string{
		{setBark("x", `Update: "OnDayStart, onTimeChange"`), "x", ""},
		{setBark("x", `Update: "OnDayStart, Hourly"`), "cat", "bad-value"},
		{setBark("x", `When: {"{{Season}}": "spring"}`), "cat", "bad-value"},
		{setBark("x", `When: {"HasValue: {{Season}}": true}`), "x", ""},
		{setBark("x", `When: {Fur: "dry, soaked"}`), "x", ""},
		{setBark("x", `When: {Fur: "dry, damp"}`), "cat", "bad-value"},
		{setBark("x", `When: {Plain: "me, you"}`), "x", ""},
		{setBark("x", `When: {Day: "1, 29"}`), "cat", "bad-value"},
		{setBark("x", `When: {Time: "0600, 2700"}`), "cat", "bad-value"},
		{setBark("x", `When: {PreferredPet: "Cat, Fox"}`), "x", "not-evaluated"},
		{setBark("{Season}}", ""), "cat", "bad-value"},
		{setBark("{{Season}}}}", ""), "cat", "bad-value"},
		{setBark("{a} {b}", ""), "{a} {b}", ""},
		{setBark("{{Season |contain=Spring}}", ""), "cat", "bad-value"},
		{setBark("{{Lowercase: A |key=k}}", ""), "cat", "bad-value"},
		{setBark("{{Range: 1, 3 |step=2}}", ""), "1, 3", ""},
		{setBark("{{HasFile: {{Dir}}/content.json}}", ""), "false", ""},
		{setBark("{{HasFile: ../content.json}}", ""), "cat", "unsafe-path"},
		{setBark("{{Query: LEN('ab') + 1}}", ""), "cat", "not-evaluated"},
		{inFields("a/{{ModId}}/{{Plain}}{{Dir}}"), "a/me/me", ""},
		{inFields("a/{{Season}}"), "cat", "slash-in-field"},
		{inFields("a/{{Fur}}"), "cat", "slash-in-field"},
		{inFields(`a\\{{Season}}`), `a\Spring`, ""},
	} {
		t.Run(test[0], func(t *testing.T) {
			c := open(t, pack(top, test[0], addBreed("kept", "")).write(t))
			same(t, bark(c)+" "+addedBreeds(c.Pet("Dog")), test[1]+" kept")
			wantCodes(t, c, test[2])
			for _, p := range c.Problems() {
				same(t, p.At.Line, 3)
			}
		})
	}
}

func TestAFieldOfTheWrongTypeLosesItsWholeFile(t *testing.T) {
	for _, field := range []string{
		`When: {Season: ["spring"]}`, `When: "spring"`, `Entries: []`, `Fields: {a: 1}`, `TargetField: "a"`,
		`FromFile: ["a"]`, `MoveEntries: {ID: "a"}`, `TextOperations: [{Target: "a"}]`, `ToArea: {X: [1]}`, `Priority: {}`,
	} {
		included := fmt.Sprintf("{Changes: [%s,\n%s]}", setBark("x", ""), edit("Data/Objects", field))
		c := open(t, pack("", `{Action: "Include", FromFile: "more.json"}`, addBreed("kept", "")).
			with(files{"more.json": included}).write(t))
		same(t, bark(c)+" "+addedBreeds(c.Pet("Dog")), "cat kept")
		wantCodes(t, c, "bad-value")
		same(t, fmt.Sprint(c.Problems()[0].At.File, c.Problems()[0].At.Line), "more.json2")
	}
}

func TestFormatsThatTheGameRefuses(t *testing.T) {
	for format, codes := range map[string]string{
		"1.24.0": "", "1.24.1": "bad-value", "1.25.1": "", "1.30": "", "1.31": "bad-value", "0.9": "bad-value", "2": "bad-value",
	} {
		f := pack("", load("Animals/cat", "a.png", "")).with(files{"a.png": filled(1, 1, red)})
		f["content.json"] = strings.Replace(f["content.json"], "2.9.0", format, 1)
		wantCodes(t, open(t, f.write(t)), codes)
	}
}

func TestANewFeatureCountsWhateverThePatchIsFor(t *testing.T) {
	for _, patch := range []string{editImage("Maps/a", "a.png", `PatchMode: "mask"`), edit("Data/Objects", `LocalTokens: {a: 1}`)} {
		f := pack("", patch)
		f["content.json"] = strings.Replace(f["content.json"], "2.9.0", "2.4.0", 1)
		wantCodes(t, open(t, f.write(t)), "format-too-old")
	}
}

func TestManifestsThatTheLoaderRefuses(t *testing.T) {
	for field, codes := range map[string]string{
		`Version: "2.1.0-beta.3"`: "", `Version: "1.0"`: "", `UniqueID: "Zoë.my-cat_2"`: "",
		`Version: "v1"`: "bad-value", `Version: "1.0.0.0"`: "bad-value", `Version: null`: "missing-field",
		`Name: " "`: "missing-field", `UniqueID: "me/cat"`: "bad-value", `EntryDll: "a.dll"`: "bad-value",
	} {
		wantCodes(t, open(t, pack("", setBark("x", "")).with(files{"manifest.json": manifest("me", field)}).write(t)), codes)
	}
}

func TestAnAreaNeedsAllItsMembers(t *testing.T) {
	c := open(t, pack("", load("Animals/cat", "red.png", ""), editImage("Animals/cat", "blue.png", `FromArea: {Width: 1, Height: 1}`)).
		with(files{"red.png": filled(2, 2, red), "blue.png": filled(2, 2, blue)}).write(t))
	same(t, pixel(c, "Animals/cat", 0, 0), "{255 0 0 255}")
	wantCodes(t, c, "missing-field")
}

func TestTranslations(t *testing.T) {
	dir := pack("", setBark("{{i18n: a}} {{i18n: b}} {{i18n: c |default=none}}", "")).with(files{
		"i18n/default.json": `{a: "one", b: "two", c: null}`, "i18n/zh-CN.json": `{a: "一", b: ""}`,
	}).write(t)
	same(t, bark(openBuiltIn(t, assets.Options{Language: "zh"}, dir)), "一 two none")
}

func TestTheLoaderTellsAPictureByItsContentButWantsTheNameOfAPNG(t *testing.T) {
	white := image.NewGray(image.Rect(0, 0, 8, 4))
	white.Pix = bytes.Repeat([]byte{255}, len(white.Pix))
	var asGIF, asJPEG, asBMP bytes.Buffer
	must(t, gif.Encode(&asGIF, white, nil))
	must(t, jpeg.Encode(&asJPEG, white, nil))
	must(t, bmp.Encode(&asBMP, white))
	for _, content := range []string{asGIF.String(), asJPEG.String(), asBMP.String()} {
		c := open(t, pack("", load("Animals/cat", "a.png", ""), load("Animals/dog", "a.jpg", "")).
			with(files{"a.png": content, "a.jpg": content}).write(t))
		same(t, pixel(c, "Animals/cat", 7, 3), "{255 255 255 255}")
		same(t, c.Picture("Animals/dog").Origin, assets.FromStandIn)
		wantCodes(t, c, "bad-file")
	}
}

// textures returns an Alternative Textures pack with a folder for each description.
func textures(folders map[string]string) files {
	f := files{"manifest.json": manifest("at", `ContentPackFor: {UniqueID: "PeacefulEnd.AlternativeTextures"}`)}
	for name, fields := range folders {
		f["Textures/"+name+"/texture.json"] = `{Type: "Character", TextureWidth: 1, TextureHeight: 2, ` + fields + "}"
		f["Textures/"+name+"/texture.png"] = filled(8, 4, red)
	}
	return f
}

func TestVariationsGoBySeasonAndAreCutAtThePicturesWidth(t *testing.T) {
	dir := textures(map[string]string{"a": `ItemName: "Dog", Variations: 2, Seasons: ["Fall", "winter"]`}).write(t)
	same(t, addedBreeds(open(t, dir).Pet("Dog")), "")
	c := openBuiltIn(t, assets.Options{Season: "winter"}, dir)
	same(t, addedBreeds(c.Pet("Dog")), "at.Dog_0 at.Dog_1")
	same(t, c.Picture("Sheets/at.Dog_1").Size, image.Pt(8, 2))
}

func TestOnlyAsManyNumberedFilesLoadAsThereAreVariations(t *testing.T) {
	f := textures(map[string]string{"a": `ItemName: "Dog", Variations: 2`})
	delete(f, "Textures/a/texture.png")
	for _, n := range []string{"1", "2", "10"} {
		f["Textures/a/texture_"+n+".png"] = filled(8, 4, red)
	}
	c := open(t, f.write(t))
	same(t, addedBreeds(c.Pet("Dog")), "at.Dog_1 at.Dog_2")
	wantCodes(t, c, "unused-asset")
}

func TestTheSheetsOfOneNumberAreOneLook(t *testing.T) {
	sheep := open(t, textures(map[string]string{
		"a": `ItemName: "BabySheep", Variations: 2`, "b": `ItemName: "Sheep"`, "c": `ItemName: "ShearedSheep"`,
	}).write(t)).Animal("Sheep")
	var got []string
	for _, skin := range sheep.Skins {
		got = append(got, skin.ID)
		for _, age := range []pets.Age{pets.Baby, pets.Adult, pets.Harvested} {
			got = append(got, sheep.TextureFor(&skin, age))
		}
	}
	same(t, strings.Join(got, " "), "at.Sheep_0 Sheets/at.BabySheep_0 Sheets/at.Sheep_0 Sheets/at.ShearedSheep_0 "+
		"at.Sheep_1 Sheets/at.BabySheep_1 Animals/Sheep Animals/ShearedSheep")
}

func TestAFieldWrittenTwiceIsFoundWhereverAPatchSetsFields(t *testing.T) {
	for operations, want := range map[string]string{
		`Fields: {Cat: {GiftChance: 1, giftchance: 0.5}}`:                           "duplicate-field",
		`Fields: {Cat: {GiftChance: 1, GiftChance: 1}}`:                             "",
		`TargetField: ["Cat"], Entries: {GiftChance: 1, GiftChance: 0.5}`:           "duplicate-field",
		`TargetField: ["Cat"], Entries: {GiftChance: 1}, Entries: {BarkSound: "a"}`: "",
	} {
		wantCodes(t, open(t, pack("", edit("Data/Pets", operations)).write(t)), want)
	}
}

func TestAGarbledTranslationIsFoundInAnyLanguage(t *testing.T) {
	const dog = "{k: \"\xcf\xb8\xf1\xe8\xea\"}" // Russian, as Windows-1251 has it
	for name, text := range map[string]string{"i18n/ru.json": dog, "i18n/ru/pets.json": dog} {
		c := open(t, pack("", setBark("{{i18n: k}}", "")).with(files{
			"i18n/default.json": `{k: "Dog"}`, "i18n/de.json": "\xff\xfe{\x00}\x00", name: text,
		}).write(t))
		wantCodes(t, c, "not-utf8")
		same(t, c.Problems()[0].At.File, name)
	}
}

func TestATypeThatIsNotThereMayComeFromARequiredMod(t *testing.T) {
	for _, test := range [][3]string{
		{"Bo.Wildlife", `TargetField: ["Raccoon"], Entries: {GiftChance: 1}`, "not-evaluated"},
		{"Bo.Wildlife", `Fields: {Raccoon: {GiftChance: 1}}`, "not-evaluated"},
		{"Bo.Wildlife", `Fields: {Turtel: {GiftChance: 1}}`, "patch-failed"},
		{"Bo.Wildlife", `TargetField: ["Cat", "Breeds", "Raccoon"], Entries: {VoicePitch: 2}`, "patch-failed"},
		{"Bo.SpaceCore", `Fields: {Raccoon: {GiftChance: 1}}`, "patch-failed"},
	} {
		requires := files{"manifest.json": manifest("me", fmt.Sprintf(`Dependencies: [{UniqueID: %q}]`, test[0]))}
		wantCodes(t, open(t, pack("", edit("Data/Pets", test[1])).with(requires).write(t)), test[2])
	}
}
