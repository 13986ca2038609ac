package document

import (
	"encoding/json"
	"strings"
	"testing"

	"petpreview/cmd/preview/internal/pathname"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/testkit/packtest"
	"petpreview/pets"
)

const lastPatch = "\t\t}\n\t]\n"

func appended(lines ...string) string {
	return "\t\t},\n\t\t{\n\t\t\t\"Action\": \"EditData\",\n\t\t\t\"Target\": \"Data/Pets\",\n\t\t\t" +
		strings.Join(lines, "\n\t\t\t") + "\n" + lastPatch
}

func TestOnlyTheBytesConcernedChange(t *testing.T) {
	entry := func(frame int, ms pets.Millis) pets.Entry {
		return pets.Entry{Frame: frame, Duration: ms, SoundRange: -1, SoundRangeFromBorder: -1}
	}
	for name, c := range map[string]struct {
		edits   []Edit
		changes []string
	}{
		"a number":       {[]Edit{Set(first, 150)}, []string{"100", "150"}},
		"the same value": {[]Edit{Set(first, "100"), Set(trot.In("MoveSpeed"), -1), Remove(trot.In("Shake"))}, nil},
		"a new field": {[]Edit{Set(trot.In("loopmode"), "loop")},
			[]string{"right\n\t\t\t\t\t\t\t]", "right\n\t\t\t\t\t\t\t],\n\t\t\t\t\t\t\t\"LoopMode\": \"Loop\""}},
		"a whole list": {[]Edit{Set(trot.In("Animation"), []pets.Entry{entry(1, 100), entry(2, 90), entry(0, 5)})},
			[]string{"110 } // right", "90 }, // right\n\t\t\t\t\t\t\t\t{ \"Frame\": 0, \"Duration\": 5 }"}},
		"a rename": {[]Edit{RenameBehavior("Ada.Fox", "Trot", "Run")}, []string{"Trot", "Run"}},
		"a token's result, twice": {[]Edit{Set(fox.In("BarkSound"), "cat"), Set(fox.In("BarkSound"), "cow")},
			[]string{lastPatch, appended(`"TargetField": ["{{ModId}}"],`, `"Entries": {`, "\t\"BarkSound\": \"cow\"", "}")}},
		"the game's data": {
			[]Edit{Set(Pet("Dog").In("Behaviors", "Walk", "MoveSpeed"), 3), Set(Pet("Dog").In("Behaviors", "Walk", "Shake"), 9)},
			[]string{lastPatch, appended(`"TargetField": ["Dog", "Behaviors", "Walk"],`, `"Entries": {`,
				"\t\"MoveSpeed\": 3,", "\t\"Shake\": 9", "}")}},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, foxPack(t))
			for _, e := range c.edits {
				d.edit(e)
			}
			d.wantSaved(c.changes...)
		})
	}
}

func TestExitsGoWithTheirBehavior(t *testing.T) {
	d := newDesk(t, foxPack(t))
	d.edit(RemoveBehavior("Ada.Fox", "Trot"))
	must(t, d.Save())
	if text := d.read("content.json"); strings.Contains(text, "Trot") || !strings.Contains(text, `[{ "Behavior": "Walk" }]`) {
		t.Error(text)
	}
}

func TestARenameReachesExitsThatAreSwitchedOffOrOverridden(t *testing.T) {
	const later = `{"Changes": [
{"Action": "EditData", "Target": "Data/Pets", "TargetField": ["Ada.Fox", "Behaviors"], "When": {"Season": "winter"},
 "Entries": {"Trot": {"Id": "Trot", "SoundOnStart": "T\u0072ot"}, "Slide": {"RandomBehaviorChanges": [{"leftBehavior": "Trot"}]}}},
{"Action": "EditData", "Target": "Data/Pets", "TargetField": ["Ada.Fox", "Behaviors", "Walk"], "When": {"Season": "spring"},
 "Entries": {"TimeoutBehaviorChanges": [{"Behavior": "Trot"}]}, "Priority": "Late"},
{"Action": "EditData", "Target": "Data/Pets", "TargetField": ["Dog", "Behaviors", "Walk"], "When": {"Season": "winter"},
 "Entries": {"TimeoutBehaviorChanges": [{"Behavior": "T\u0072ot"}]}}]}`
	dir := foxPack(t, "// The fox.", `{"Action": "Include", "FromFile": "later.json"},`)
	packtest.Write(t, dir, "later.json", later)
	d := newDesk(t, dir)
	d.edit(RenameBehavior("Ada.Fox", "Trot", "Run"))
	d.wantSaved("// The fox.", `{"Action": "Include", "FromFile": "later.json"},`, "Trot", "Run")
	expect(t, "later.json", d.read("later.json"), strings.ReplaceAll(later, "Trot", "Run")) // but not those with an escape
}

func TestATranslatedNameChangesInItsFile(t *testing.T) {
	d := newDesk(t, foxPack(t))
	d.edit(Set(fox.In("DisplayName"), `Red "Füchsin"`))
	d.wantSaved()
	expect(t, "translations", d.read("i18n/default.json"), "{\r\n  // names\r\n  \"Name\": \"Red \\\"Füchsin\\\"\"\r\n}")
}

func TestANameFromTheGamesKindOfTextChangesWhereThatIsWritten(t *testing.T) {
	d := newDesk(t, foxPack(t, `"{{i18n: name}}"`, `"[LocalizedText Strings\\Fox:Kind]"`,
		"// The fox.", `{"Action": "EditData", "Target": "Strings/Fox", "Entries": {"Kind": "{{i18n: name}}"}},`))
	d.edit(Translated(d.catalog, []Edit{Set(fox.In("DisplayName"), "Vixen")})...)
	expect(t, "name", d.catalog.Pet("Ada.Fox").Name, "Vixen")
	expect(t, "file", ShortName(d.catalog, d.Files()[0]), "i18n/default.json")
}

// The last release saved tried timings as late patches in a file of their own.
func TestALaterPatchIsChangedAndFollowsItsEntry(t *testing.T) {
	const timings = `{"Changes": [{"Action": "EditData", "Target": "Data/Pets", "Priority": "Late",
  "TargetField": ["Ada.Fox", "Behaviors", "Trot", "Animation", "#0"], "Entries": {"Duration": 77}}]}`
	dir := foxPack(t, "// The fox.", `{"Action": "Include", "FromFile": "timings.json"},`)
	packtest.Write(t, dir, "timings.json", timings)
	d := newDesk(t, dir)
	d.edit(Set(first, 88), Move(trot.In("Animation"), 0, 1), RenameBehavior("Ada.Fox", "Trot", "Run"))
	must(t, d.Save())
	expect(t, "timings", d.read("timings.json"),
		strings.NewReplacer("77", "88", "#0", "#1", "Trot", "Run").Replace(timings))
	expect(t, "patches", strings.Count(d.read("content.json"), "Action"), 2)
}

func TestAnOldFormatIsRaisedOnlyWhereThatIsHarmless(t *testing.T) {
	for extra, format := range map[string]string{
		"": "1.25.0",
		`{"Action": "EditData", "Target": "Data/Mail", "Entries": {"a": "b"}, "Enabled": false}`: "1.20.0",
	} {
		dir := foxPack(t, foxContent, `{"Format": "1.20.0", "Changes": [`+extra+`]}`)
		d := newDesk(t, dir)
		d.edit(Set(Pet("Dog").In("Behaviors", "Walk", "MoveSpeed"), 3))
		must(t, d.Save())
		expect(t, "speed", open(t, dir).Pet("Dog").Behavior("Walk").MoveSpeed, 3)
		expect(t, "format "+format, strings.Contains(d.read("content.json"), format), true)
	}
}

func TestABadEditNamesItsCause(t *testing.T) {
	dir := foxPack(t)
	c := open(t, dir)
	for want, e := range map[string]Edit{
		`Ada.Fox/Behaviors/Trot has no "MoveSped". Did you mean MoveSpeed?`: Set(trot.In("MoveSped"), 1),
		`Ada.Fox/Behaviors has no "Trto". Did you mean Trot?`:               Remove(fox.In("Behaviors", "Trto")),
		"has no item #2: it has 2":                                          Set(trot.In("Animation").Item(2).In("Frame"), 1),
		"Duration must be a whole number, not 1.5":                          Set(first, 1.5),
		"must be an ordinary number":                                        Set(fox.In("GiftChance"), "NaN"),
		"would take for a token":                                            Set(fox.In("DisplayName"), "{{Season}}"),
		`already has an item "Walk"`:                                        RenameBehavior("Ada.Fox", "Trot", "Walk"),
		`has another Id, "B"`:                                               Set(fox.In("Behaviors", "A"), json.RawMessage(`{"Id": "B"}`)),
		"leads outside the pack":                                            AddFile("../x.wav", nil),
		"a patch cannot name":                                               LoadPicture("a, b", "a.png"),
	} {
		if _, err := Apply(c, dir, e); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestASoundPlaysBeforeItIsSaved(t *testing.T) {
	d := newDesk(t, foxPack(t))
	wav := anyWAV(t)
	path := FreePath(d.catalog, d.dir, "assets/yip, 1.wav")
	d.edit(AddFile(path, wav), DefineCue("Ada.Fox_Yip", path))
	expect(t, "files", d.catalog.Cues()[0].Files, []string{"assets/yip_ 1.wav"})
	expect(t, "next path", FreePath(d.catalog, d.dir, "assets/yip, 1.wav"), "assets/yip_ 1-2.wav")
	must(t, d.Save())
	expect(t, "copy", d.read(path), string(wav))
}

func TestWithNoPackFilesGoToTheDraftAndNotTheWorkingFolder(t *testing.T) {
	t.Chdir(foxPack(t))
	for _, e := range []Edit{SetManifest("Name", "Mine"), AddFile("i18n/default.json", []byte("{}"))} {
		d := newDesk(t)
		d.edit(e)
		expect(t, "in the draft", pathname.Within(DraftFolder(), d.Files()[0]), true)
	}
}

func TestABreedBecomesATypeOfItsOwn(t *testing.T) {
	d := newDesk(t, packtest.Pack(t, t.TempDir(), 2))
	wanted := []Edit{Set(Pet("Dog").In("Behaviors", "Walk", "MoveSpeed"), 7), RenameBehavior("Dog", "Sprint", "Dash")}
	_, shared := Shared(d.catalog, wanted)
	_, breedShared := Shared(d.catalog, []Edit{Set(Pet("Dog").In("Breeds", "Painted1", "VoicePitch"), 2)})
	expect(t, "shared", []bool{shared, breedShared}, []bool{true, false})

	edits, own := OwnType(d.catalog, subject.Pet("Dog", "Painted1"), "Tests.Painted", "Red dog", wanted)
	d.edit(edits...)
	dog, red := d.catalog.Pet("Dog"), d.catalog.Pet(own.Type)
	_, kept := dog.Breed("Painted1")
	expect(t, "the dog", []any{kept, dog.Behavior("Walk").MoveSpeed == 7, dog.Behavior("Dash") != nil},
		[]any{false, false, false})
	expect(t, "the new type",
		[]any{red.Name, red.Breeds[0].Texture.Value, red.Behavior("Walk").MoveSpeed, red.Behavior("Dash") != nil},
		[]any{"Red dog", "Mods/Painted/1", pets.Pixels(7), true})
}
