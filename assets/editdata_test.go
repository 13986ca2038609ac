package assets_test

import (
	"fmt"
	"strings"
	"testing"

	"petpreview/assets"
	"petpreview/pets"
)

// fox is a pet for patches to work on.
const fox = `{Action: "EditData", Target: "Data/Pets", Entries: {Fox: {BarkSound: "a b a", GiftChance: 1,
	Breeds: [{Id: "a", VoicePitch: 2}, {Id: "b"}, {Id: "c"}], Gifts: [{ItemId: "(O)1"}],
	Behaviors: [{Id: "Walk", Animation: [{Frame: 1, Duration: 10}, {Frame: 2, Duration: 20}]}]}}}`

func TestEditData(t *testing.T) {
	breeds := func(p *pets.Pet) any { return addedBreeds(p) }
	bark := func(p *pets.Pet) any { return p.BarkSound.Value }
	const inBreeds, onBark = `TargetField: ["Fox", "breeds"], `, `Target: ["Fields", "Fox", "BarkSound"], Delimiter: " "`
	for _, test := range []struct {
		patch       string
		get         func(*pets.Pet) any
		want, codes string
	}{
		{inBreeds + `Entries: {z: {Id: "z"}, b: {Id: "b"}, y: {Id: "y"}}`, breeds, "a b c z y", ""},
		{inBreeds + `Entries: {a: {Id: "a"}}`, func(p *pets.Pet) any { return p.Breeds[0].VoicePitch }, "1", ""},
		{inBreeds + `Entries: {b: null, "#0": {Id: "q"}, nothing: null}`, breeds, "q c", ""},
		{inBreeds + `Entries: {d: {Id: "e"}}`, breeds, "a b c e", "key-id-mismatch"},
		{inBreeds + `Entries: {d: {Id: "d"}}, Entries: {e: {Id: "e"}, D: {Id: "d", VoicePitch: 3}}`, breeds, "a b c d e", "duplicate-id"},
		{inBreeds + `Entries: {d: {Id: "d", VoicePitch: "high"}, e: {Id: "e"}}`, breeds, "a b c e", "bad-value"},
		{inBreeds + `Entries: {"#3": {Id: "d"}}`, breeds, "a b c d", ""},
		{inBreeds + `Entries: {"#-1": {Id: "d"}}`, breeds, "a b c d", ""},
		{inBreeds + `MoveEntries: [{ID: "d", ToPosition: "Top"}], Entries: {d: {Id: "d"}}`, breeds, "d a b c", ""},
		{inBreeds + `MoveEntries: [{ID: "a", AfterID: "b"}, {ID: "c", BeforeID: "a"}]`, breeds, "b c a", ""},
		{inBreeds + `MoveEntries: [{ID: "a", ToPosition: "bottom"}, {ID: "x", ToPosition: "Top"}]`, breeds, "b c a", "patch-failed"},
		{inBreeds + `MoveEntries: [{ID: "a"}]`, breeds, "a b c", "bad-value"},
		{inBreeds + `Fields: {a: {Id: "z"}}, MoveEntries: [{ID: "z", AfterID: "c"}]`, breeds, "b c z", ""},
		{`TargetField: ["fox", "Breeds"], Entries: {d: {Id: "d"}}`, breeds, "a b c", "patch-failed"},
		{`TargetField: ["Fox", "BarkSound"], Entries: {d: 1}`, bark, "a b a", "patch-failed"},
		{`TargetField: ["Fox", "Behaviors", "Walk", "Animation", "#1"], Entries: {duration: 2.5}`,
			func(p *pets.Pet) any { return p.Behaviors[0].Animation[1].Duration }, "2", ""},
		{`TargetField: ["Fox", "CustomFields"], Entries: {k: 1}`, func(p *pets.Pet) any { return p.CustomFields }, "[{k 1}]", ""},
		{`TargetField: ["Fox", "EmoteOffset"], Entries: {Y: 3}`, func(p *pets.Pet) any { return p.EmoteOffset }, "{0 0}", "patch-failed"},
		{`TargetField: ["Fox", "Gifts"], Entries: {"(O)1": null}`, func(p *pets.Pet) any { return len(p.Gifts) }, "0", ""},
		{`TargetField: ["Fox"], Entries: {BarkSound: null, Bark: 1}`, func(p *pets.Pet) any { return p.BarkSound.Set }, "false", "unknown-field"},
		{`Fields: {Fox: {Breeds: [{Id: "only"}]}}`, breeds, "only", ""},
		{`Fields: {Fox: {barksound: "a/b"}, Wolf: {BarkSound: "x"}}`, bark, "a/b", "patch-failed"},
		{`TextOperations: [{Operation: "Append", Value: "z", ` + onBark + `}], Fields: {Fox: {BarkSound: ""}}`, bark, "z", ""},
		{`TextOperations: [{Operation: "prepend", Value: "z", ` + onBark + `}]`, bark, "z a b a", ""},
		{`TextOperations: [{Operation: "RemoveDelimited", Search: "a", ` + onBark + `}]`, bark, "b", ""},
		{`TextOperations: [{Operation: "RemoveDelimited", Search: "a", ReplaceMode: "First", ` + onBark + `}]`, bark, "b a", ""},
		{`TextOperations: [{Operation: "ReplaceDelimited", Search: "a", Value: "z", ReplaceMode: "Last", ` + onBark + `}]`, bark, "a b z", ""},
		{`TargetField: ["Fox"], TextOperations: [{Operation: "Append", Target: ["Entries", "BarkSound"], Value: "!"}]`, bark, "a b a!", ""},
		{`TextOperations: [{Operation: "Append", Target: ["Fields", "Fox", "GiftChance"], Value: "1"}]`, bark, "a b a", "patch-failed"},
		{`Entires: {}`, bark, "a b a", "unknown-field patch-failed"},
		{`Fields: {Fox: {BarkSound: "first", GiftChance: "often", MoveSpeed: 9}},
			TextOperations: [{Operation: "Append", Value: "z", ` + onBark + `}]`,
			func(p *pets.Pet) any { return fmt.Sprint(p.BarkSound.Value, p.MoveSpeed) }, "first2", "bad-value"},
		{`Fields: {Fox: {GiftChance: null, BarkSound: "x"}}`, bark, "a b a", "bad-value"},
		{inBreeds + `Entries: {d: {Id: "d"}}, MoveEntries: [{ID: "d", ToPosition: "First"}]`, breeds, "a b c", "bad-value"},
		{inBreeds + `Entries: {d: {Id: "d"}}, MoveEntries: [{ToPosition: "Top"}]`, breeds, "a b c", "bad-value"},
		{`Fields: {Fox: {BarkSound: "x"}}, TextOperations: [{Operation: "Add", ` + onBark + `}]`, bark, "a b a", "bad-value"},
		{`Fields: {Fox: {BarkSound: "x"}}, TextOperations: [{Operation: "RemoveDelimited", ` + onBark + `}]`,
			bark, "a b a", "missing-field"},
		{`TargetField: ["Fox", "Breeds", "a", "IconSourceRect"], Entries: {X: 3}`,
			func(p *pets.Pet) any { return p.Breeds[0].IconSourceRect.X }, "0", "patch-failed"},
		{`TargetField: ["Fox", "Behaviors", "Walk"], Fields: {Shake: {}}, Entries: {Animation: null}`,
			func(p *pets.Pet) any { return len(p.Behaviors[0].Animation) }, "0", "patch-failed"},
		{`TargetField: ["Fox"], Fields: {SummitPerfectionEvent: {AnimationLength: 7}}`,
			func(p *pets.Pet) any { return p.SummitPerfectionEvent.AnimationLength }, "7", ""},
		{`TargetField: ["Fox", "Behaviors", "Walk", "Animation"], Entries: {Named: {Frame: 8}, "#-1": {Frame: 9}}`,
			func(p *pets.Pet) any { return p.Behaviors[0].Animation[2].Frame }, "9", "patch-failed"},
		{`TargetField: ["Fox"], Entries: {GiftChance: null, MoveSpeed: null}`,
			func(p *pets.Pet) any { return fmt.Sprint(p.GiftChance, p.MoveSpeed) }, "0 0", ""},
	} {
		t.Run(test.patch, func(t *testing.T) {
			c := open(t, pack("", fox, edit("Data/Pets", test.patch)).write(t))
			same(t, fmt.Sprint(test.get(c.Pet("Fox"))), test.want)
			wantCodes(t, c, test.codes)
		})
	}
}

func TestEditsGoByPriorityThenOrder(t *testing.T) {
	c := open(t, pack("", addBreed("d", `Priority: "Late + 1"`), addBreed("c", `Priority: "late"`), addBreed("b1", ""),
		addBreed("b2", `Priority: "Default"`), addBreed("a", `Priority: "Early - 5"`), addBreed("x", `Priority: "High"`)).write(t))
	same(t, addedBreeds(c.Pet("Dog")), "a b1 b2 c d")
	wantCodes(t, c, "bad-value")
}

func TestSkinsAndPlainLists(t *testing.T) {
	c := open(t, pack("",
		edit("Data/FarmAnimals", `TargetField: ["Pig", "Skins"], Entries: {s: {Id: "s"}}`),
		edit("Data/FarmAnimals", `Fields: {Duck: {EggItemIds: ["1", "2"]}}`),
		edit("Data/FarmAnimals", `TargetField: ["Duck", "EggItemIds"], Entries: {1: null, 3: "3", 2: "4"}`),
		edit("Data/FarmAnimals", `Entries: {Goat: null}`)).write(t))
	same(t, fmt.Sprint(c.Animal("Pig").Skins[0].ID, c.Animal("Duck").EggItemIDs, c.Animal("Goat") == nil), "s[4 3] true")
	same(t, fmt.Sprint(c.Changed()), "[{  Pig s adult added false} {  Duck  adult changed false}]")
	wantCodes(t, c, "")
}

func TestOldAnimalsArePreviewed(t *testing.T) {
	c := open(t, pack("", edit("Data/FarmAnimals", `Entries: {Bear: "`+oldBear+`"}, Fields: {Bear: {24: 7}, Dinosaur: {4: "croak"}},
		TextOperations: [{Operation: "Append", Target: ["Fields", "Bear", 4], Value: "s"}]`)).write(t))
	bear := c.Animal("Bear")
	same(t, fmt.Sprint(bear.Name, bear.SellPrice, bear.Sound.Value, " ", c.Animal("Dinosaur").Sound.Value), "Big Bear7grunts croak")
	wantCodes(t, c, "old-animal-format old-animal-field")
}

func TestDataCanBeLoadedWhole(t *testing.T) {
	c := open(t, pack("", addBreed("a", ""), load("Data/Pets.xnb", "pets.json", "")).with(files{"pets.json": `{Dog: {}}`}).write(t))
	same(t, fmt.Sprint(len(c.Pets()), len(c.Pet("Dog").Breeds)), "1 1")
}

func TestAnyDataAssetCanBeDumped(t *testing.T) {
	c := open(t, pack("", load("Mods/me/List", "l.json", ""), edit("Mods/me/List", `Entries: {b: {Id: "b"}}, Fields: {a: {N: 2}}`)).
		with(files{"l.json": `[{Id: "a", N: 1}]`}).write(t))
	data, err := c.DataJSON("mods/me/list")
	must(t, err)
	same(t, strings.Join(strings.Fields(string(data)), ""), `[{"Id":"a","N":2},{"Id":"b"}]`)
}

func TestNamesAreExpanded(t *testing.T) {
	for name, want := range map[string]string{
		`[LocalizedText Strings\\Me:plain]`:                       "Vixen",
		`[LocalizedText Strings/Me:slots [EscapedText a b] c] II`: "c of a b II",
		`[LocalizedText Strings\\Me:loop]`:                        "Fox",
		`[LocalizedText Strings\\Me:absent]`:                      "Fox",
		`[FarmName] fox`:                                          "Fox",
		` `:                                                       "Fox",
	} {
		c := open(t, pack("", edit("Data/Pets", `Entries: {Fox: {DisplayName: "`+name+`"}}`),
			edit("Strings/Me", `Entries: {plain: "Vixen", slots: "{1} of {0}", loop: "[LocalizedText Strings/Me:loop]", other: "{{i18n: x}}"}`)).write(t))
		same(t, c.Pet("Fox").Name, want)
		wantCodes(t, c, "")
	}
}

func TestChangedPrefersThePartThatChanged(t *testing.T) {
	c := open(t, pack("",
		edit("Data/Pets", `Fields: {Dog: {GiftChance: 1}}`), addBreed("new", ""),
		edit("Data/Pets", `TargetField: ["Cat", "Breeds", "2"], Entries: {VoicePitch: 2}`),
		load("Animals/BabyPig", "a.png", "")).with(files{"a.png": filled(128, 160, red)}).write(t))
	same(t, fmt.Sprint(c.Changed()), fmt.Sprint([]assets.Subject{
		{Pet: "Dog", Breed: "new", Change: assets.Added}, {Pet: "Dog", Change: assets.Edited},
		{Pet: "Cat", Breed: "2", Change: assets.Edited}, {Animal: "Pig", Age: pets.Baby, Change: assets.Repainted},
	}))
}
