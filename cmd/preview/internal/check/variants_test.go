package check_test

import (
	"image"
	"slices"
	"testing"

	"petpreview/cmd/preview/internal/check"
	"petpreview/cmd/preview/internal/subject"
)

func withOptions(schema, changes string, more files) files {
	all := pack("", more)
	all["content.json"] = `{Format: "2.0.0", ConfigSchema: {` + schema + `}, Changes: [` + changes + `]}`
	return all
}

func TestTheFilesOfEveryValueAreJudged(t *testing.T) {
	report := judge(t, withOptions(`Coat: {AllowValues: "ash, clay, moss, rust, tiny", Default: "ash"}`,
		`{Action: "Load", Target: "Animals/dog", FromFile: "{{Coat}}.png"},
		{Action: "Load", Target: "Animals/cat", FromFile: "{{Random: cat, gone}}.png"}`,
		files{"ash.png": sheet(128, 288), "clay.png": sheet(128, 288), "tiny.png": sheet(100, 288), "cat.png": sheet(128, 256)},
	).open(t, ""))
	var got []string
	for _, p := range report {
		got = append(got, p.Code+" "+p.At.File+" "+p.Name)
	}
	if !slices.Equal(got, []string{
		"missing-file content.json moss.png", "missing-file content.json gone.png", "sheet-size tiny.png ",
		"not-evaluated content.json ",
	}) {
		t.Fatalf("got %q", got)
	}
	want(t, report[:1], `error missing-file at <"{{Coat}}.png">: The pack has no file "moss.png". `+
		`The same goes for "rust.png". This happens with Coat = moss.`)
}

func TestTheFilesOfEverySeasonAreJudged(t *testing.T) {
	dog := sheet(128, 288)
	report := judge(t, withOptions(`Coat: {AllowValues: "ash, clay", Default: "ash"}`,
		`{Action: "Load", Target: "Animals/dog", FromFile: "{{Coat}}_{{Season}}.png"}`,
		files{
			"ash_spring.png": dog, "ash_summer.png": dog, "ash_fall.png": dog, "ash_winter.png": dog,
			"clay_spring.png": dog, "clay_summer.png": dog, "clay_fall.png": dog,
		}).open(t, ""))
	want(t, report, `error missing-file at <"{{Coat}}_{{Season}}.png">: The pack has no file "clay_Winter.png". `+
		`This happens with Season = winter and Coat = clay. | Did you mean ash_winter.png?`)
}

func TestASwitchedOffBreedIsJudgedAndNamed(t *testing.T) {
	add := func(id string) string {
		return `{Action: "EditData", Target: "Data/Pets", TargetField: ["Dog", "Breeds"], When: {Breeds: "` + id + `"},
			Entries: {` + id + `: {Id: "` + id + `", ` + breed + `, Texture: "Mods/Me/` + id + `"}}},`
	}
	catalog := withOptions(`Breeds: {AllowValues: "on, gone, holed", Default: "on", AllowMultiple: true}`,
		add("on")+add("gone")+add("holed")+
			`{Action: "Load", Target: "Mods/Me/on, Mods/Me/gone, Mods/Me/holed", FromFile: "{{TargetWithoutPath}}.png"}`,
		files{"on.png": sheet(128, 288), "holed.png": sheet(128, 288, image.Rect(0, 0, 32, 32))}).open(t, "")
	if got := check.CoverageOf(catalog).Sentences()[0]; got != "Checked 1 breed and 2 looks that options switch off." {
		t.Error(got)
	}
	report := judge(t, catalog)
	if len(report) != 2 {
		t.Fatalf("got %v", report)
	}
	for i, id := range []string{"gone", "holed"} {
		if !slices.Equal(report[i].Subjects, []subject.Subject{subject.Pet("Dog", id)}) {
			t.Errorf("%s is about %v, want %s", report[i].Code, report[i].Subjects, id)
		}
	}
}

func TestValuesThatExcludeEachOtherAreNoFault(t *testing.T) {
	const toggle = `{AllowValues: "true, false", Default: "false"}`
	want(t, judge(t, withOptions(`A: `+toggle+`, B: `+toggle+`, Coat: {AllowValues: "a", AllowBlank: true, Default: "a"}`,
		`{Action: "Load", Target: "Animals/dog", FromFile: "a.png", When: {A: true}},
		{Action: "Load", Target: "Animals/dog", FromFile: "a.png", When: {B: true}},
		{Action: "Load", Target: "Animals/dog1", FromFile: "{{Coat}}.png"}`, files{"a.png": sheet(128, 288)}).open(t, "")))
}

func TestAValueThatMeansOffNeedsNoFile(t *testing.T) {
	report := judge(t, withOptions(`Coat: {AllowValues: "a, False", Default: "a"}`,
		`{Action: "EditImage", Target: "Animals/dog", FromFile: "{{Coat}}.png"}`, files{"a.png": sheet(128, 288)}).open(t, ""))
	if got := report.Summary(); got != "1 note" {
		t.Errorf("got %s: %v", got, report)
	}
}
