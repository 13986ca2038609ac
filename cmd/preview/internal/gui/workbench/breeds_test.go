package workbench_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/settings"
	"petpreview/cmd/preview/internal/gui/studio/studiotest"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/gui/ui/uitest"
	"petpreview/cmd/preview/internal/gui/workbench"
	"petpreview/cmd/preview/internal/testkit/packtest"
)

// named returns what follows a prefix in the names of the window's controls.
func (b bench) named(prefix string) string {
	var names []string
	for _, target := range b.Output.Targets {
		if name, ok := strings.CutPrefix(target.Name, prefix); ok {
			names = append(names, name)
		}
	}
	return strings.Join(names, " ")
}

func TestThePacksOwnAnimalsComeFirst(t *testing.T) {
	b := open(t, packtest.Pack(t, t.TempDir(), 2))
	b.WantText(packtest.PackName, "Dog")
	expect(t, "the cat has a tab", b.Shows("Cat"), false)
	expect(t, "this pack", b.named("breed "), "Painted0 Painted1")
	b.Click("All")
	expect(t, "all", b.named("breed ")[:21], "Painted0 Painted1 0 1")

	b.Click("Other animals")
	b.Click("Duck")
	expect(t, "chosen", b.studio.Subject().Type, "Duck")
	b.Click("Dog")
	expect(t, "the duck keeps a tab", b.Shows("Duck"), false)
}

func TestBreedsWithProblemsCanBeShownAlone(t *testing.T) {
	dir := packtest.Pack(t, t.TempDir(), 3)
	tooShort := packtest.BuiltIn(t, "Animals/cat")
	packtest.Write(t, dir, "assets/1.png", packtest.Painted(t, tooShort, ui.Accent.Premultiplied()))
	b := open(t, dir)
	b.Press(action.Panels.Key(), action.ShowGallery.Key(), action.ShowGallery.Key())
	b.Click("Problems")
	b.Until("the check", func() bool { return b.named("breed ") != "" })
	expect(t, "the list", b.named("breed "), "Painted1")
	expect(t, "the Gallery", b.named("card "), "Painted1")
}

func TestAPetWithOneBreedIsNotNumbered(t *testing.T) {
	data := `{"RedFox": {"DisplayName": "Red fox", "Breeds": [{"Id": "0", "Texture": "Animals/dog"}]}}`
	b := open(t, packtest.Write(t, t.TempDir(), "Pets.json", data))
	expect(t, "label", b.studio.Subject().Label(b.studio.Catalog()), "Red fox")
}

func TestTheGalleryFillsTheStage(t *testing.T) {
	b := open(t)
	b.Press(action.ShowGallery.Key(), action.ShowGallery.Key())
	stage := b.Output.Stages[0].Area
	first, last := b.Find("card Cat 0"), b.Find("card Cat 4")
	if used := last.Bottom() - first.Y; used < 0.8*float64(stage.Dy()) || last.Bottom() > float64(stage.Max.Y) {
		t.Errorf("the cards reach from %v to %v, on a stage of %v", first, last, stage)
	}
}

func TestTheSmallWindowShowsWhatASaveBroke(t *testing.T) {
	dir := packtest.Pack(t, t.TempDir(), 1)
	b := open(t, dir)
	b.Press(action.OnTop.Key())
	b.Resize(320, 300, 1)
	b.Click("Behaviour")
	b.Click("Sprint")
	expect(t, "behaviour", b.studio.Behavior(), "Sprint")

	const notice = "Your last save caused a problem"
	expect(t, "a notice before the save", b.Shows(notice), false)
	packtest.Write(t, dir, "assets/0.png", packtest.Painted(t, packtest.BuiltIn(t, "Animals/cat"), ui.White.Premultiplied()))
	b.Until("the notice", func() bool { return b.Shows(notice) })
	b.Click("The new problem")
	expect(t, "still small", b.Context.Window.Small, false)
}

func TestTheLayoutAndTheLastPackAreRemembered(t *testing.T) {
	dir := packtest.Pack(t, filepath.Join(t.TempDir(), "[CP] Dogs"), 1)
	b := open(t, dir)
	b.Press(action.NextPanel.Key(), action.Timeline.Key(), action.Panels.Key())
	path := filepath.Join(t.TempDir(), "settings.json")
	if err := b.Settings().Save(path); err != nil {
		t.Fatal(err)
	}

	saved, err := settings.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	s, _ := studiotest.Open(t)
	w := workbench.New(s, saved)
	d := uitest.New(t, w, 1280, 800)
	expect(t, "layout", w.Settings().Layout, b.Settings().Layout)
	expect(t, "the panels show", d.Shows("Graph"), false)
	expect(t, "the timeline shows", d.Shows("Sounds"), false)
	d.Click("Reopen [CP] Dogs")
	d.Until("the pack", func() bool { return slices.Equal(s.Library.Paths(), []string{dir}) })
}

func TestASwitchedOffBreedIsListedForItsProblemAndSwitchedOnByAClick(t *testing.T) {
	dir := packtest.Pack(t, t.TempDir(), 1)
	breed := func(id, file string) string {
		return `{"Action": "Load", "Target": "Mods/` + id + `", "FromFile": "` + file + `", "When": {"` + id + `": true}},
			{"Action": "EditData", "Target": "Data/Pets", "TargetField": ["Dog", "Breeds"], "When": {"` + id + `": true},
			"Entries": {"` + id + `": {"Id": "` + id + `", "Texture": "Mods/` + id + `", "IconTexture": "Mods/` + id + `",
			"IconSourceRect": {"X": 8, "Y": 8, "Width": 16, "Height": 16}}}}`
	}
	packtest.Write(t, dir, "content.json", `{"Format": "2.0.0", "ConfigSchema": {
		"Kept": {"AllowValues": "true, false", "Default": "true"}, "Lost": {"AllowValues": "true, false", "Default": "false"}},
		"Changes": [`+breed("Kept", "assets/0.png")+","+breed("Lost", "assets/lost.png")+"]}")
	b := open(t, dir)
	b.Press(action.ShowGallery.Key(), action.ShowGallery.Key())
	b.Until("the check", func() bool { return b.named("breed ") == "Kept Lost" })
	b.WantText("Switched off", "Switch on 1 more")
	b.Click("card Lost")
	b.Until("the breed", func() bool { return b.studio.Subject().Look == "Lost" })
	b.WantText("All switched on")
}
