package assets_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"petpreview/assets"
)

func include(file, rest string) string {
	return fmt.Sprintf(`{Action: "Include", FromFile: %q, %s}`, file, rest)
}

func changes(patches ...string) string { return "{Changes: [" + strings.Join(patches, ",") + "]}" }

func husky() files {
	return pack("", include("data/dogs.json", ""), load("Mods/me/husky", "art/café.png", "")).
		with(files{"data/dogs.json": changes(addBreed("husky", "")), "art/café.png": filled(128, 288, red)})
}

func TestEveryWayToOpenAPackGivesTheSame(t *testing.T) {
	dir := husky().write(t)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(husky()["content.json"], "\n", "\r\n"))
	untidy := files{"Manifest.JSON": manifest("me", ""), "CONTENT.json": utf16,
		"DATA/Dogs.json": husky()["data/dogs.json"], "Art/CAFE\u0301.png": husky()["art/café.png"]}
	backslashed := files{}
	for name, content := range husky() {
		backslashed[strings.ReplaceAll("w/"+name, "/", `\`)] = content
	}
	for _, paths := range [][]string{
		{dir}, {filepath.Join(dir, "content.json")}, {filepath.Join(dir, "manifest.json")}, {filepath.Join(dir, "data", "dogs.json")},
		{dir, filepath.Join(dir, "content.json")},
		{untidy.under("[CP] Mön chien (1)/").write(t)},
		{husky().zipped(t)}, {backslashed.zipped(t)},
		{husky().under("a/[CP] b/").with(husky().under("__MACOSX/"), husky().under(".old/"), files{"a/readme.txt": ""}).zipped(t)},
	} {
		c := open(t, paths...)
		wantCodes(t, c, "")
		same(t, fmt.Sprint(len(c.Packs()), addedBreeds(c.Pet("Dog")), c.Picture("Mods/me/husky").Size), "1husky(128,288)")
	}
}

func TestDependenciesComeFirstAndCountAsInstalled(t *testing.T) {
	named := func(id, dependencies, when string) files {
		return pack("", addBreed(id, when)).with(files{"manifest.json": manifest(id, "Dependencies: ["+dependencies+"]")}).under(id + "/")
	}
	c := open(t, named("a", `{UniqueID: "C", IsRequired: false}, {UniqueID: "needed"}, {UniqueID: "optional", IsRequired: false}`, "").with(
		named("b", "", `When: {HasMod: "needed", "HasMod |contains=optional": false}`), named("c", `{UniqueID: "a"}`, "")).write(t))
	same(t, addedBreeds(c.Pet("Dog")), "c a b")
}

func TestPathsApplyInOrder(t *testing.T) {
	dir, file := pack("", setBark("pack", "")).write(t), lone(t, "x.json", `{Cat: {BarkSound: "file"}}`)
	same(t, bark(open(t, dir, file))+bark(open(t, file, dir)), "filepack")
}

func TestIncludes(t *testing.T) {
	c := open(t, pack("", addBreed("first", ""), include("d/a.json, d/b.json", `LocalTokens: {N: "one"}`), "",
		include("d/a.json", `LocalTokens: {N: "two"}`), include("d/a.json", `LocalTokens: {N: "off"}, When: {Season: "Fall"}`),
		include("gone.json", `When: {Season: "Fall"}`), addBreed("{{N}}", `LocalTokens: {N: "last"}`)).
		with(files{"d/a.json": changes(addBreed("{{N}}", "")), "d/b.json": changes(include("d/a.json", `LocalTokens: {N: "{{N}}-more"}`))}).write(t))
	same(t, addedBreeds(c.Pet("Dog")), "first one one-more two last")
	wantCodes(t, c, "")
	same(t, c.Packs()[0].BreedsOff, 1)
	same(t, c.Packs()[0].Patches[4].Reason, "Season is Spring, not Fall.")
}

func TestABadIncludeLosesOnlyItsFile(t *testing.T) {
	for content, codes := range map[string]string{
		"{":                            "json-syntax",
		`{Format: "2.0", Changes: []}`: "bad-value",
		changes():                      "empty-include",
		changes(include("A.json", "")): "include-loop",
		changes(include("b.json", "")): "missing-file",
	} {
		c := open(t, pack("", include("a.json", ""), addBreed("a", "")).with(files{"a.json": content}).write(t))
		wantCodes(t, c, codes)
		same(t, fmt.Sprint(addedBreeds(c.Pet("Dog")), c.Err()), "a<nil>")
	}
}

func TestPatchesForOtherThingsRaiseNothing(t *testing.T) {
	other := []string{
		load("Maps/Town", "gone.tmx", ""), edit("Data/Objects", `Entries: {a: "{{Nonsense}}"}, When: {Season: "Never"}`),
		`{Action: "EditMap", Target: "Maps/Farm"}`, editImage("Portraits/{{Nonsense}}", "../x.png", ""),
	}
	mods := husky().under("dogs/")
	for i := range 10 {
		mods = mods.with(pack("", append(other, include("gone.json", ""))...).under(fmt.Sprint("other", i, "/")))
	}
	c := open(t, mods.with(files{"broken/manifest.json": manifest("b", ""), "broken/content.json": "{"}).write(t))
	wantCodes(t, c, "")
	same(t, fmt.Sprint(addedBreeds(c.Pet("Dog")), c.Err()), "husky<nil>")
	wantCodes(t, open(t, pack("", other...).write(t)), "")
}

func TestAPackThatChangesNothingSaysWhy(t *testing.T) {
	for want, f := range map[string]files{
		"Its one patch for an animal is skipped. The mod x is not among the open packs.": pack("", addBreed("a", `When: {HasMod: "x"}`)),
		"It patches nothing that an animal uses, only such assets as Data/Objects.":      pack("", edit("Data/Objects", "")),
		"It is a code mod, which the preview cannot run.":                                {"manifest.json": `{Name: "A", Version: "1.0", UniqueID: "a", EntryDll: "a.dll"}`},
		"It is a pack for x, which the preview cannot read.":                             {"manifest.json": `{Name: "A", Version: "1.0", UniqueID: "a", ContentPackFor: {UniqueID: "x"}}`},
		"It cannot be read: content.json:1:1: The file holds no JSON.":                   pack("").with(files{"content.json": ""}),
		"": husky(),
	} {
		c := open(t, f.write(t))
		same(t, c.Packs()[0].Idle, want)
		same(t, c.Err() != nil, strings.Contains(want, "be read"))
	}
}

func TestNoPathLeavesThePack(t *testing.T) {
	outside := lone(t, "x.png", filled(1, 1, red))
	for _, name := range []string{"../x.png", `a\..\..\x.png`, outside, `C:\x.png`, "link.png", "linked/x.png"} {
		dir := pack("", load("Animals/cat", name, ""), load("Animals/dog", "inside.png", "")).with(files{"real.png": filled(1, 1, red)}).write(t)
		for link, target := range map[string]string{"link.png": outside, "linked": filepath.Dir(outside), "inside.png": "real.png"} {
			if err := os.Symlink(target, filepath.Join(dir, link)); err != nil {
				t.Skip("links cannot be made here:", err)
			}
		}
		c := open(t, dir)
		wantCodes(t, c, "unsafe-path")
		same(t, c.Picture("Animals/cat").Origin+c.Picture("Animals/dog").Origin, assets.FromStandIn+assets.FromPack)
	}
	wantCodes(t, open(t, husky().with(files{"../x.png": ""}).zipped(t)), "unsafe-path")
}

func TestMessages(t *testing.T) {
	cue := func(key, id, path string) string {
		return edit("Data/AudioChanges", fmt.Sprintf(`Entries: {%s: {Id: %q, FilePaths: [%q]}}`, key, id, path))
	}
	const sound = "{{AbsoluteFilePath: a.wav}}"
	var typos []string
	for i := range 100 {
		typos = append(typos, edit("Data/Pets", fmt.Sprintf(`TargetField: ["Dog", "Breeds"], Entries: {b%d: {Id: "b%[1]d", Textur: ""}}`, i)))
	}
	for want, patches := range map[string][]string{
		`warning unknown-field 2:100 The game ignores the field "Textur". The same goes for 99 other places. Did you mean Texture?`: typos,
		`error bad-value 2:70 MoveSpeed must be a whole number, not "x". The game rejects the whole entry.`: {
			edit("Data/Pets", `Entries: {Fox: {MoveSpeed: "x"}}`)},
		`warning replaces-whole-pet 2:53 This entry replaces the whole of Cat. Whatever it leaves out is lost, such as behaviours and other packs' breeds. To add a breed, use "TargetField": ["Cat", "Breeds"]. To change some fields, use Fields.`: {
			edit("Data/Pets", `Entries: {Cat: {}}`)},
		`warning key-id-mismatch 2:85 The key of this entry of Breeds is not its Id. The game goes by the Id alone, so no patch can find it by the key. Add "Id": "a".`: {
			edit("Data/Pets", `TargetField: ["Dog", "Breeds"], Entries: {a: {}}`)},
		`error conflicting-loads 3:1 Animals/cat is also loaded at content.json:2:1. Two exclusive Loads cancel each other, so the game uses neither. Remove one, keep them apart with When, or give each a Priority.`: {
			load("Animals/cat", "a.png", ""), load("Animals/cat", "a.png", "")},
		`warning unused-asset 2:1 No pet or farm animal uses Animals/BabyBrownCow, so the game never shows this picture. Did you mean Animals/BabyBrown Cow?`: {
			load("Animals/BabyBrownCow", "a.png", "")},
		`warning unused-asset 2:1 No pet or farm animal uses Mods/me/spare, so the game never shows this picture. Name it as the Texture of a breed, animal or skin.`: {
			load("Mods/me/spare, Mods/me/on, Mods/me/off", "a.png", ""), addBreed("on", ""), addBreed("off", `When: {Season: "Fall"}`)},
		`warning missing-translation 2:86 There is no translation "k", so the game shows "(no translation:k)". Add it to i18n/default.json.`: {
			setBark("{{i18n: k}}", "")},
		`warning duplicate-cue 3:69 The entries a and b have the same Id, so this one's sound replaces the other's. Give each entry its key as its Id.`: {
			cue("a", "a", sound), cue("b", "a", sound)},
		`warning path-case 2:86 A.wav is spelt a.wav on disk. AbsoluteFilePath does not correct letter case, so this sound fails on Linux. Write a.wav.`: {
			cue("a", "a", "{{AbsoluteFilePath: A.wav}}")},
		`error missing-file 2:86 The game looks for "a.wav" in its own Content folder, not in the pack. Write "{{AbsoluteFilePath: a.wav}}".`: {
			cue("a", "a", "a.wav")},
		`error bad-file 0:0 The file cannot be read: the WAV is cut off.`: {cue("a", "a", "{{AbsoluteFilePath: cut.wav}}")},
		`error bad-value 2:10 Action must be Load, EditData, EditImage, EditMap or Include, not "Lod". Did you mean Load?`: {
			`{Action: "Lod", Target: "Animals/cat"}`},
	} {
		c := open(t, pack("", patches...).with(files{"a.png": filled(128, 288, red), "a.wav": wav, "cut.wav": wav[:len(wav)-1]}).write(t))
		var got []string
		for _, p := range c.Problems() {
			got = append(got, strings.TrimSpace(fmt.Sprintf("%s %s %d:%d %s %s", p.Severity, p.Code, p.At.Line, p.At.Column, p.Message, p.Hint)))
		}
		same(t, strings.Join(got, "\n"), want)
	}
}

func TestTheSamplePacksAreSound(t *testing.T) {
	c := open(t, "../testdata/packs/farmyard-friends")
	wantCodes(t, c, "")
	same(t, fmt.Sprint(c.Changed()[0].Breed, " ", c.Packs()[0].BreedsOff, " ", c.Animal("Example.Friends_Bantam").Name), "Example.Friends_Frost 1 Bantam")
}

func TestFoldersThatDifferOnlyInCaseAreOne(t *testing.T) {
	f := pack("", load("Animals/dog", "art/x.png", "")).with(files{"Art/x.png": filled(1, 1, red), "art/y.png": ""})
	same(t, strings.Join(open(t, f.zipped(t)).Picture("Animals/dog").Files, " "), "Art/x.png")
}

func TestAnIncludeLoopIsSeenInAnySpelling(t *testing.T) {
	c := open(t, pack("", include("./Content.json", "")).write(t))
	wantCodes(t, c, "include-loop")
}

func TestAPartialCopyIsOnlyAWarning(t *testing.T) {
	for missing, want := range map[string]string{
		"a, b, c": "error error error", "a, b, c, d": "warning", "a, b, c, d, data/Pets.json": "error warning",
	} {
		var severities []string
		for _, p := range open(t, pack("", include(missing, "")).write(t)).Problems() {
			severities = append(severities, fmt.Sprint(p.Severity))
		}
		same(t, strings.Join(severities, " "), want)
	}
}

func TestBracketsThatAreNoTagStayInAName(t *testing.T) {
	for name, want := range map[string]string{"Fox [rare]": "Fox [rare]", "[EscapedText a b] [x]": "a b [x]", "[FarmName]'s": "Cat"} {
		c := open(t, pack("", edit("Data/Pets", fmt.Sprintf(`Fields: {Cat: {DisplayName: %q}}`, name))).write(t))
		same(t, c.Pet("Cat").Name, want)
	}
}

func TestAnEditImageThatMissesItsSheetIsReported(t *testing.T) {
	for _, corner := range []string{"X: -8, Y: 0", "X: 0, Y: 2000000000"} {
		f := pack("", editImage("Animals/dog", "a.png", `ToArea: {`+corner+`, Width: 4, Height: 4}`)).with(files{"a.png": filled(4, 4, red)})
		wantCodes(t, open(t, f.write(t)), "patch-failed")
	}
}

// texturePack is an Alternative Textures pack with one texture of a pixel a variation.
func texturePack(fields string, stacked int) files {
	return files{
		"manifest.json":           `{Name: "A", Version: "1.0", UniqueID: "at", ContentPackFor: {UniqueID: "PeacefulEnd.AlternativeTextures"}}`,
		"Textures/a/texture.json": `{Type: "Character", TextureWidth: 1, TextureHeight: 1, ` + fields + "}",
		"Textures/a/texture.png":  filled(1, stacked, red),
	}
}

func TestOtherWaysToDescribeVariations(t *testing.T) {
	for _, test := range [][3]string{
		{`ItemId: "Dog", ManualVariations: [{Id: -1}, {Id: 0, Name: "a"}, {Id: 1}]`, "at.Dog_0 at.Dog_1", ""},
		{`ItemName: "Dog", CollectiveNames: ["dog", "Cat"]`, "at.Dog_0", ""},
		{`CollectiveIds: ["Dog"]`, "at.Dog_0", ""},
		{`ItemName: "Dog", Variations: 3`, "at.Dog_0 at.Dog_1 at.Dog_2", "sheet-size"},
	} {
		c := open(t, texturePack(test[0], 2).write(t))
		same(t, addedBreeds(c.Pet("Dog")), test[1])
		wantCodes(t, c, test[2])
	}
}

func TestTwoCopiesOfAModAreNamed(t *testing.T) {
	c := open(t, pack("", addBreed("a", "")).under("old/").with(pack("", addBreed("b", "")).under("new/")).zipped(t))
	same(t, addedBreeds(c.Pet("Dog")), "b a")
	wantCodes(t, c, "duplicate-mod")
}

func TestABrokenModAmongManyIsReportedOnlyIfItIsAboutAnimals(t *testing.T) {
	for text, want := range map[string]string{
		`LogName: "Carpets", FromFile: "Carpets/red.png"`: "",
		`LogName: "A rug that your pets will love"`:       "",
		`Target: "Data/Pets"`:                             "json-syntax",
		`Target: "Animals\\cat"`:                          "json-syntax",
		`FromFile: "pets.json"`:                           "json-syntax",
	} {
		mods := pack("", "{"+text+" oops}").under("broken/")
		for i := range 8 {
			mods = mods.with(pack("").with(files{"manifest.json": manifest(fmt.Sprint("me.", i), "")}).under(fmt.Sprint(i, "/")))
		}
		wantCodes(t, open(t, mods.write(t)), want)
	}
}

func TestProblemsKeepTheirFacts(t *testing.T) {
	c := open(t, pack("", load("Animals/cat", "gone.png", ""), setBark(strings.Repeat("{{", 40)+strings.Repeat("}}", 40), "")).write(t))
	wantCodes(t, c, "missing-file bad-value")
	same(t, c.Problems()[0].Name, "gone.png")
	same(t, c.Problems()[0].Limit, false)
	same(t, c.Problems()[1].Limit, true)
}

type textEnum string

func (textEnum) Names() []string { return []string{"a"} }

func TestInputThatDoesNotFitIsNoPanic(t *testing.T) {
	type Inner struct{ Deep int }
	type odd struct {
		*Inner
		ByNumber map[int]string
		Pipe     chan int
		Word     textEnum
	}
	value, problems, err := assets.ParseJSON[odd]("odd.json", []byte(`{Deep: 1, ByNumber: {"1": "a"}, Pipe: 1, Word: "a"}`))
	must(t, err)
	same(t, len(problems), 3)
	same(t, strings.Join(strings.Fields(string(assets.EncodeJSON(value))), ""), `{"ByNumber":null,"Pipe":null,"Word":"a"}`)
	same(t, len(open(t).BrokenSince(nil)), 0)
}
