package assets_test

import (
	"fmt"
	"strings"
	"testing"

	"petpreview/assets"
)

const schema = `ConfigSchema: {
	"Coat Colour": {AllowValues: "Red, Blue, Grey", Default: "Red"},
	Extras: {AllowValues: "Hat, Bow", Default: "Hat, Bow", AllowMultiple: true, AllowBlank: true},
	Note: {AllowBlank: true}, Broken: {AllowValues: "a"}},
	AliasTokenNames: {Coat: "Coat Colour"},
	DynamicTokens: [{Name: "Mood", Value: "calm"}, {Name: "Mood", Value: "{{Mood}} {{Coat}}", When: {Season: "Spring"}},
		{Name: "Mood", Value: "cold", When: {Season: "Winter"}}, {Name: "Never", Value: "x", When: {Season: "Fall"}}],`

func tokenFiles() files {
	return files{
		"a, b.txt": "", "art/x.txt": "",
		"i18n/default.json": `{Hello: "Hi {{who}}", only: "English"}`, "i18n/fr/a.json": `{hello: "Salut {{who}}"}`,
	}
}

func TestTokens(t *testing.T) {
	for text, want := range map[string]string{
		" {{ modid }}-{{coat colour}}-{{Coat}} ":                                                                         "me-Red-Red",
		"{{Extras}}|{{Note}}|{{Mood}}":                                                                                   "Hat, Bow||calm Red",
		"{{Extras |contains=bow, x}} {{Extras |valueAt=-1}}":                                                             "true Bow",
		"[{{Extras |valueAt=2}}{{Extras|valueAt=0|contains=Bow}}]":                                                       "[false]",
		"{{Target}} {{TargetPathOnly}} {{TargetWithoutPath}}":                                                            "Data/Pets Data Pets",
		"{{Season}} {{Weather}} {{Language}}":                                                                            "Spring Sun en",
		"{{i18n: hello |who={{Coat}}}} {{i18n: x |default=y}}":                                                           "Hi Red y",
		"{{i18n: x |defaultKeys=y, only}}":                                                                               "English",
		"{{HasFile: A, B.txt}} {{HasFile: art}}":                                                                         "true false",
		"{{FirstValidFile: y.txt, art/x.txt}}":                                                                           "art/x.txt",
		"{{HasValue: {{Note}}}} {{HasValue: 0}}":                                                                         "false true",
		"{{Range: -1, 2}} {{Count: {{Range: 1, 5000}}}}":                                                                 "-1, 0, 1, 2 5000",
		"{{Round: 2.5}} {{Round: 2.11, 1, up}} {{Round: 1.1, 1, up}} {{Round: 2.9, 0, down}}":                            "2 2.2 1.1 2",
		"{{Merge: a, {{Extras}}, hat}} {{Count: a,b@@c |inputSeparator=@@}}":                                             "a, Hat, Bow 2",
		"{{Lowercase: {{Coat}}}} {{Uppercase: é}} {{Render: a,b}}":                                                       "red É a,b",
		"{{PathPart: a/b/c.png, DirectoryPath}} {{PathPart: a/c.png, FileNameWithoutExtension}} {{PathPart: a/b/c, -2}}": "a/b c b",
		`{{FormatAssetName: a\/b/ |separator=:}}`:                                                                        "a:b",
		"{{Query: 1 + 2 * (3 - -1) % 5}} {{Query: 0.1 + 0.2}}":                                                           "4 0.3",
		"{{Query: '{{Coat}}' IN ('x', 'RED') AND NOT 2 <= 1}}":                                                           "true",
		"{{Query: 'it''s' LIKE '*T''S' OR 1 <> 1}} {{Query: 7 / 2}}":                                                     "true 3.5",
		"{{Query: 'ab' NOT LIKE 'a*'}} {{Query: 10 > '9'}}":                                                              "false true",
	} {
		c := open(t, pack(schema, setBark(text, "")).with(tokenFiles()).write(t))
		same(t, bark(c), want)
		wantCodes(t, c, "")
	}
}

func TestTextThatCannotBeEvaluatedSkipsItsPatchAlone(t *testing.T) {
	for text, codes := range map[string]string{
		"{{Seasn}}": "unknown-token", "{{Coat": "bad-value", "{{Coat: Red}}": "bad-value", "{{Broken}}": "bad-value",
		"{{Range: 1, 5001}}": "bad-value", "{{Query: 1 +}}": "bad-value", "{{Query: 1 / 0}}": "bad-value", "{{Query: a = a}}": "bad-value",
		"{{other.mod/Token}}": "not-evaluated", "{{Never}}": "", "{{AbsoluteFilePath: ../x}}": "unsafe-path",
	} {
		c := open(t, pack(schema, setBark(text, ""), addBreed("a", "")).write(t))
		same(t, bark(c)+addedBreeds(c.Pet("Dog")), "cata")
		wantCodes(t, c, codes)
	}
}

func TestConditions(t *testing.T) {
	for _, test := range [][3]string{
		{`Season: "winter, SPRING", "coat colour": "red"`, "true Season is Spring. coat colour is Red.", ""},
		{`Season: "Spring", Coat: "Blue, Grey"`, "false Coat is Red, not Blue or Grey.", ""},
		{`Extras: "Bow"`, "true Extras includes Bow.", ""},
		{`HasMod: "x.y"`, "false The mod x.y is not among the open packs.", ""},
		{`"HasMod |contains=x.y": false`, "true The mod x.y is not among the open packs.", ""},
		{`HasMod: "ME"`, "true The mod ME is there.", ""},
		{`"x.y/Token": 1, HasMod: "x.y"`, "false The mod x.y is not among the open packs.", ""},
		{`"x.y/Token": 1`, "false The token x.y/Token comes from a code mod, which the preview cannot run.", "not-evaluated"},
		{`"Query: {{Count: {{Extras}}}} = 2": true`, "true Query: {{Count: {{Extras}}}} = 2 is true.", ""},
		{`HasFlag: "x"`, "false HasFlag is empty, not x.", "not-evaluated"},
		{`Time: "{{Range: 600, 700}}"`, "true Time is 0600.", "not-evaluated"},
		{`Season: "Autumn"`, `false Season can never be "Autumn", so the game skips this patch.`, "bad-value"},
		{`Season: ""`, `false The condition Season needs a value, or several between commas, not "".`, "bad-value"},
	} {
		c := open(t, pack(schema, setBark("x", "When: {"+test[0]+"}")).write(t))
		patch := c.Packs()[0].Patches[0]
		same(t, fmt.Sprint(patch.Applied, " ", patch.Reason), test[1])
		same(t, bark(c) == "x", patch.Applied)
		same(t, strings.Contains(c.SourceLine(patch.ReasonAt), test[0]), true)
		wantCodes(t, c, test[2])
	}
}

func TestWhereAValueComesFrom(t *testing.T) {
	for _, test := range []struct {
		config      string
		options     assets.Options
		want, codes string
	}{
		{`{"coat colour": "bLUE", Extras: ""}`, assets.Options{}, "bLUE||calm bLUE|Hi you", ""},
		{`{"Coat Colour": ""}`, assets.Options{Season: "winter", Language: "fr-FR"}, "Red|Hat, Bow|cold|Salut you", ""},
		{`{"Coat Colour": "Pink"}`, assets.Options{}, "Pink|Hat, Bow|calm Pink|Hi you", "bad-option"},
		{`{"Coat Colour": "Blue"}`, assets.Options{Config: map[string]string{"coat colour": "Grey", "Extras": "Hat", "me/Extras": "Bow"}}, "Grey|Bow|calm Grey|Hi you", ""},
		{`{"Coat`, assets.Options{}, "Red|Hat, Bow|calm Red|Hi you", "json-syntax"},
	} {
		c := openBuiltIn(t, test.options, pack(schema, setBark("{{Coat}}|{{Extras}}|{{Mood}}|{{i18n: hello |who=you}}", "")).
			with(tokenFiles(), files{"config.json": test.config}).write(t))
		same(t, bark(c), test.want)
		wantCodes(t, c, test.codes)
	}
}

func TestTargetsAndFilesAreSplitAndMayNameEachOther(t *testing.T) {
	c := open(t, pack("", load("Animals/cat, Animals/dog,, animals/CAT", "{{TargetWithoutPath}}.png", ""),
		load("Animals/{{PathPart: {{FromFile}}, FileNameWithoutExtension}}", "Pig.png, Goat.png", "")).
		with(files{"cat.png": filled(1, 1, red), "dog.png": filled(2, 1, red), "Pig.png": filled(3, 1, red), "Goat.png": filled(4, 1, red)}).write(t))
	for i, name := range []string{"cat", "dog", "Pig", "Goat"} {
		same(t, c.Picture("Animals/"+name).Size.X, i+1)
	}
	wantCodes(t, c, "")
}

func TestTargetLocale(t *testing.T) {
	dir := pack("", edit("Data/Pets", `Fields: {Cat: {DisplayName: "[LocalizedText Strings\\Me:cat]"}}`),
		edit("Strings/Me", `Entries: {cat: "Tom"}`), edit("Strings/Me", `Entries: {cat: "Minou"}, TargetLocale: "fr-FR"`),
		setBark("x", `TargetLocale: "fr-FR"`)).write(t)
	french := openBuiltIn(t, assets.Options{Language: "fr"}, dir)
	same(t, open(t, dir).Pet("Cat").Name+french.Pet("Cat").Name+bark(french), "TomMinoucat")
	wantCodes(t, french, "patch-failed")
}

func TestOldFormats(t *testing.T) {
	fields := func(text, rest string) string {
		return edit("Data/Pets", `Fields: {Cat: {BarkSound: "`+text+`"}}, `+rest)
	}
	for _, test := range [][5]string{
		{"1.5", "", fields("x", `When: {Weather: "Sun"}`), "x", ""},
		{"1.6", "", fields("x", `When: {Weather: "Sun"}`), "cat", ""},
		{"1.6.0", `ConfigSchema: {A: {AllowValues: "p, q"}},`, fields("{{A}}", ""), "p", ""},
		{"1.14", "", fields("{{Season: Spring}} {{HasMod:x}}", ""), "true false", ""},
		{"1.17", "", edit("Data/Pets", `FromFile: "f.json"`), "file", ""},
		{"1.18", "", edit("Data/Pets", `FromFile: "f.json"`), "cat", "bad-value"},
		{"1.24", "", fields("x", `Enabled: false`), "cat", ""},
		{"1.25", "", fields("x", `Enabled: false`), "cat", "bad-value"},
		{"1.30", "", fields("{{ModId}}", ""), "me", "format-too-old"},
		{"3.0", "", fields("x", ""), "x", "not-evaluated"},
		{"new", "", fields("x", ""), "x", "bad-value"},
	} {
		f := pack(test[1], test[2]).with(files{"f.json": `{Fields: {Cat: {BarkSound: "file"}}}`})
		f["content.json"] = strings.Replace(f["content.json"], "2.9.0", test[0], 1)
		c := openBuiltIn(t, assets.Options{Weather: "wind"}, f.write(t))
		same(t, bark(c), test[3])
		wantCodes(t, c, test[4])
	}
}

func TestRandomTakesItsFirstChoiceAndSaysSo(t *testing.T) {
	c := open(t, pack("", setBark("{{Random: b, a, c |key=k}}{{Random: 3, 1}}", "")).write(t))
	same(t, bark(c), "b3")
	wantCodes(t, c, "not-evaluated")
}

func TestDynamicTokenBlocksThatCannotBeUsed(t *testing.T) {
	for block, codes := range map[string]string{
		`{Name: "A", Value: "{{Never}}"}`: "", `{Name: "A", Value: "{{x.y/Token}}"}`: "not-evaluated",
		`{Name: "A", Value: "{{Typo}}"}`: "unknown-token", `{Name: "season", Value: "x"}`: "bad-option",
	} {
		top := `DynamicTokens: [{Name: "Never", Value: "x", When: {Season: "Fall"}}, {Name: "A", Value: "{{Season}}"}, ` + block + "],"
		c := open(t, pack(top, setBark("{{A}}", "")).write(t))
		same(t, bark(c), "Spring")
		wantCodes(t, c, codes)
	}
}

func TestAnOptionsSwitchesMayBeNumbers(t *testing.T) {
	c := open(t, pack(`ConfigSchema: {A: {Default: "a, b", AllowMultiple: 1}},`, setBark("{{A}}", "")).write(t))
	same(t, bark(c), "a, b")
}

func TestLanguageLeavesOutItsRegion(t *testing.T) {
	same(t, bark(openBuiltIn(t, assets.Options{Language: "pt-BR"}, pack("", setBark("{{Language}}", "")).write(t))), "pt")
}

func TestFeaturesNewerThanTheFormatAreNamed(t *testing.T) {
	for _, test := range [][4]string{
		{"1.2", `ConfigSchema: {A: {Default: "a"}},`, load("Animals/dog", "dog.png", ""), "ConfigSchema needs Format 1.3"},
		{"1.4", "", load("Animals/dog, Animals/dog1", "dog.png", ""), "A list of targets needs Format 1.5"},
		{"1.7", "", load("Animals/dog", "{{TargetWithoutPath}}.png", ""), "The token TargetWithoutPath needs Format 1.8"},
		{"1.14", "", load("Animals/dog", "dog.png", `When: {"HasMod |contains=x": false}`), "A named argument such as |contains= needs Format 1.15"},
	} {
		f := pack(test[1], test[2]).with(files{"dog.png": filled(1, 1, red)})
		f["content.json"] = strings.Replace(f["content.json"], "2.9.0", test[0], 1)
		c := open(t, f.write(t))
		same(t, c.Picture("Animals/dog").Origin, assets.FromPack)
		wantCodes(t, c, "format-too-old")
		same(t, strings.Contains(fmt.Sprint(c.Problems()), test[3]), true)
	}
}
