package check_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"petpreview/assets"
)

// wearing adds a breed of dog whose sheet is that asset.
func wearing(asset string) string {
	return fmt.Sprintf(`{Action: "EditData", Target: "Data/Pets", TargetField: ["Dog", "Breeds"], Entries: {%q: {Id: %[1]q, %s, Texture: %[1]q}}},`, asset, breed)
}

func loading(asset, file, rest string) string {
	return fmt.Sprintf(`{Action: "Load", Target: %q, FromFile: %q, %s},`, asset, file, rest)
}

// hundred joins the patches that are made for the numbers 0 to 99.
func hundred(patches func(n string) string) string {
	var all strings.Builder
	for i := range 100 {
		all.WriteString(patches(fmt.Sprint(i)))
	}
	return all.String()
}

type packCase struct {
	name, changes string
	more          files
	want          string // empty for no problem
}

func wantOneEach(t *testing.T, cases []packCase) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			want(t, checkPack(t, c.changes, c.more), slices.Collect(strings.Lines(c.want))...)
		})
	}
}

func TestOneCauseGivesOneMessage(t *testing.T) {
	dog := files{"art/a.png": sheet(128, 288)}
	wantOneEach(t, []packCase{
		{"a renamed folder", hundred(func(n string) string { return loading("Mods/"+n, "old/"+n+".png", "") + wearing("Mods/"+n) }), nil,
			`error missing-file at <"old/0.png">: The pack has no file "old/0.png". The same goes for "old/1.png", "old/2.png", "old/3.png" and 96 other places.`},
		{"every sheet loaded twice", loading("Animals/dog, Animals/dog1, Animals/dog2, Animals/dog3", "art/a.png", "") +
			loading("Animals/dog, Animals/dog1, Animals/dog2, Animals/dog3", "art/a.png", ""), dog,
			`error conflicting-loads at <{>: Animals/dog is also loaded at content.json:1:29. Two exclusive Loads cancel each other, so the game uses neither. The same goes for 3 other places. | Remove one, keep them apart with When, or give each a Priority.`},
		{"prices with a unit", hundred(func(n string) string {
			return `{Action: "EditData", Target: "Data/FarmAnimals", Fields: {Pig: {SellPrice: "` + n + `g"}}},`
		}), nil, `error bad-value at <"0g">: SellPrice must be a whole number, not "0g". The game stops the patch here, so the rest of it is lost. The same goes for "1g", "2g", "3g" and 96 other places.`},
		{"Loads in a broken file", `{Action: "Include", FromFile: "a.json"},` + wearing("Mods/Me.Test_b"), files{"a.json": `{Changes: [{Target: "Mods\\{{ModId}}_b"]}`},
			`error json-syntax at <]>: Found ] where } should close the bracket on line 1.`},
		{"a slip in a Load's token", loading("Mods/{{ModIdd}}/b", "art/a.png", "") + wearing("Mods/Me.Test/b"), dog,
			`error unknown-token at <"Mods/{{ModIdd}}/b">: There is no token "ModIdd", so the game skips this patch. | Did you mean ModId?`},
		{"a Load that needs a code mod", loading("Mods/b", "art/{{You.Mod/Coat}}.png", "") + wearing("Mods/b"), dog,
			`note not-evaluated at <"art/{{You.Mod/Coat}}.png">: The token You.Mod/Coat comes from a code mod, which the preview cannot run. What depends on it is left out.`},
		{"a required mod that is not open", wearing("Mods/You.Dogs/b") + `{Action: "EditData", Target: "Data/Pets", Fields: {"You.Dogs_Wolf": {GiftChance: 1}}}`,
			files{"manifest.json": `{Name: "A", Version: "1.0", UniqueID: "a", ContentPackFor: {UniqueID: "Pathoschild.ContentPatcher"}, Dependencies: [{UniqueID: "you.dogs"}]}`},
			`note not-evaluated at <"you.dogs">: The pack builds on you.dogs, which is not open, so what comes from that mod is missing here. | Open the two together.`},
		{"a pet with nothing in it", `{Action: "EditData", Target: "Data/Pets", Entries: {husky: {}}}`, nil,
			`error missing-field at <{>: The game takes husky for a whole type of pet, but it has none of a pet's fields. | To add a breed, give the patch "TargetField": ["Cat", "Breeds"].`},
	})
}

func TestWhatARemovedBehaviorLedToIsNotReported(t *testing.T) {
	report := checkPack(t, `{Action: "EditData", Target: "Data/Pets", TargetField: ["Cat", "Behaviors"], Entries: {SitDown: null}}`, nil)
	if len(report) != 1 || report[0].Code != "unknown-behavior" {
		t.Errorf("got %v", report)
	}
}

func TestSlipsInPatches(t *testing.T) {
	dog := files{"art/a.png": sheet(128, 288)}
	content := func(top string) files {
		return files{"art/a.png": dog["art/a.png"], "content.json": `{Format: "2.0.0", ` + top + `, Changes: [` + loading("Animals/dog", "art/{{A}}.png", "") + `]}`}
	}
	const rename = `{Action: "EditData", Target: "Data/Pets", Fields: {Dog: {DisplayName: "[LocalizedText Mods\\Names:dog]"}}},`
	wantOneEach(t, []packCase{
		{"nearly the data's name", `{Action: "EditData", Target: "Data/Farm Animals", Entries: {a: null}}`, nil,
			`warning patch-failed at <{>: The game has no asset "Data/Farm Animals", so this patch changes nothing. | Did you mean Data/FarmAnimals?`},
		{"a path on disk for a target", loading("Content/Animals/dog.png", "art/a.png", ""), dog,
			`warning unused-asset at <{>: The game has no asset "Content/Animals/dog.png", so this patch changes nothing. | Did you mean Animals/dog?`},
		{"a single backslash", loading("Animals\turtle", "art/a.png", ""), dog,
			`warning unused-asset at <{>: The game has no asset "Animals\turtle", so this patch changes nothing. | In JSON a single backslash before t, r, n, b or f is an escape. Write "Animals/turtle".`},
		{"other things", `{Action: "EditData", Target: "Data/Pants, Strings/FarmAnimals, Characters/Dog", Entries: {a: null}}`, nil, ""},
		{"a list of targets", `{Action: "Load", Target: ["Animals/dog"], FromFile: "art/a.png"}`, dog,
			`error bad-value at <[>: Target must be text, not a list, so the game skips every patch in this file. | Write several in one text, as in "a, b".`},
		{"no action", `{Target: "Animals/dog"}`, nil,
			`error missing-field at <{>: The patch has no Action, so the game skips it. | Add one of Load, EditData, EditImage and Include.`},
		{"no extension", loading("Animals/dog", "art/a", ""), dog, `error missing-file at <"art/a">: The pack has no file "art/a". | Did you mean art/a.png?`},
		{"no folder", loading("Animals/dog", "a.png", ""), dog, `error missing-file at <"a.png">: The pack has no file "a.png". | Did you mean art/a.png?`},
		{"no valid file", loading("Animals/dog", "{{FirstValidFile: b.png}}", ""), nil,
			`error missing-file at <"{{FirstValidFile: b.png}}">: The tokens of FromFile give no path, so the game skips this Load.`},
		{"a Load that is off", loading("Mods/b", "art/a.png", `When: {Season: "Fall"}`) + wearing("Mods/b"), dog,
			`error missing-texture at <"Mods/b">: Nothing provides Mods/b, the Texture of Dog, breed Mods/b, so the game cannot draw it. | Its Load is switched off. Season is Spring, not Fall.`},
		{"single braces", wearing("{ModId}"), nil,
			`error missing-texture at <"{ModId}">: Nothing provides {ModId}, the Texture of Dog, breed {ModId}, so the game cannot draw it. | A token needs two braces on each side, as in {{ModId}}.`},
		{"a Load just below exclusive", loading("Animals/dog", "art/a.png", `Priority: "Exclusive - 1"`) + loading("Animals/dog", "art/a.png", ""), dog, ""},
		{"a value that a token cannot have", loading("Animals/dog", "art/a.png", `When: {Season: "Spring, Fal"}`), dog,
			`error bad-value at <"Spring, Fal">: Season can never be "Fal", so the game skips this patch. | Did you mean Fall?`},
		{"a decimal comma", `{Action: "EditData", Target: "Data/Pets", Fields: {Dog: {GiftChance: "0,5"}}}`, nil,
			`warning decimal-comma at <"0,5">: The game reads GiftChance "0,5" as 5. | Write a fraction with a point.`},
		{"a copied entry", `{Action: "EditData", Target: "Data/Pets", Fields: {Dog: {GiftChance: 1}, Dog: {DisplayName: "Rex"}}}`, nil,
			`warning duplicate-id at <Dog>: Fields has the key Dog more than once. The game keeps only the last. | Give each a key of its own.`},
		{"empty definitions in an include", `{Action: "Include", FromFile: "a.json"}`, files{"a.json": `{DynamicTokens: [], ConfigSchema: {}, Changes: [null]}`}, ""},
		{"a list of allowed values", "", content(`ConfigSchema: {A: {AllowValues: ["a"], Default: "a"}}`),
			`error bad-value at <[>: AllowValues must be text, not a list. The game will not load the pack.`},
		{"a slip in a dynamic token", "", content(`DynamicTokens: [{Name: "A", Value: "a", Wen: {}}]`),
			`warning unknown-field at <Wen>: The game ignores the field "Wen". | Did you mean When?`},
		{"a slip in the framework's id", "", files{"manifest.json": `{Name: "A", Version: "1.0", UniqueID: "a", ContentPackFor: {UniqueID: "Pathoschild.ContentPacher"}}`},
			`error bad-value at <"Pathoschild.ContentPacher">: There is no mod Pathoschild.ContentPacher, so the game will not load the pack. | Did you mean Pathoschild.ContentPatcher?`},
		{"a WAV named as an Ogg", `{Action: "EditData", Target: "Data/AudioChanges", Entries: {yip: {Id: "yip", FilePaths: ["{{AbsoluteFilePath: a.ogg}}"]}}}`, files{"a.ogg": wav(1)},
			`error bad-file at <"{{AbsoluteFilePath: a.ogg}}">: a.ogg holds WAV sound, but by its name the game reads it as Ogg, and fails. | Give it the extension .wav.`},
		{"a name that the pack's texts lack", rename + loading("Mods/Names", "a.json", ""), files{"a.json": `{cat: "Tom"}`},
			`warning missing-translation at <"[LocalizedText Mods\\Names:dog]">: There is no text "dog" in Mods/Names, so the game cannot show this name. | Add it with an EditData patch, or write {{i18n: key}} instead.`},
		{"a name from another mod's texts", rename, nil, ""},
	})
}

func TestTwoModsWithOneID(t *testing.T) {
	mods := files{}
	for name, content := range pack("", nil) {
		mods["a/"+name], mods["b/"+name] = content, content
	}
	catalog := mods.open(t, "")
	want(t, judge(t, catalog), "warning duplicate-mod at <>: "+catalog.Packs()[0].Folder+
		" has the same UniqueID, Me.Test. The game loads neither copy; the preview loads both. | Open one of them, or give each an id of its own.")
}

func TestAGameFileThatCannotBeRead(t *testing.T) {
	game := files{"Content (unpacked)/Data/Pets.json": "{}", "Content (unpacked)/Animals/dog.png": sheet(128, 288)}.save(t)
	catalog, err := assets.Open(nil, assets.Options{Game: game})
	if err != nil {
		t.Fatal(err)
	}
	want(t, judge(t, catalog),
		"note game-fallback at <>: The game's Data/Pets cannot be read from "+filepath.Join(game, "Content (unpacked)", "Data", "Pets.json")+
			": it has no entries. The preview's own, if it has one, is used instead.",
		"note game-fallback at <>: The game in "+game+" has no Data/FarmAnimals. The built-in data is used instead.",
	)
}
