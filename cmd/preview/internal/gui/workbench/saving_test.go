package workbench_test

import (
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/settings"
	"petpreview/cmd/preview/internal/gui/studio/studiotest"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/gui/ui/uitest"
	"petpreview/cmd/preview/internal/gui/workbench"
	"petpreview/cmd/preview/internal/newpack"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/testkit/packtest"
	"petpreview/pets"
)

func petPack(t testing.TB) (dir string, pet document.Field) {
	dir = t.TempDir()
	if _, err := newpack.Create(dir, newpack.Options{Kind: newpack.Pet, Name: "Fox", Author: "Ada"}); err != nil {
		t.Fatal(err)
	}
	return dir, document.Pet("Ada.Fox")
}

func content(t *testing.T, dir string) string {
	data, err := os.ReadFile(filepath.Join(dir, "content.json"))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// openEdited opens a new pet whose Call lasts 700 ms in place of 640, unsaved.
func openEdited(t *testing.T) (b bench, dir string) {
	dir, pet := petPack(t)
	b = open(t, dir)
	b.studio.Edit("Change a time", document.Set(pet.In("Behaviors", "Call", "Duration"), 700))
	b.Driver.Frame()
	return b, dir
}

func (b bench) callTime() pets.Millis {
	return b.studio.Catalog().Pet("Ada.Fox").Behavior("Call").Duration
}

func TestUndoGoesToWhatItChangedAndSaveNeedsNoDialog(t *testing.T) {
	b, dir := openEdited(t)
	before := content(t, dir)
	expect(t, "title", b.Context.Window.Title, "• Fox – Pet Preview")

	b.studio.ChooseType(subject.Pet("Turtle", "0"))
	b.Press(action.Undo.Key())
	b.WantText("Undone: Change a time. Call, ", ": 700 ms → 640 ms")
	expect(t, "on show", b.studio.Subject().Type+" "+b.studio.Behavior(), "Ada.Fox Call")
	expect(t, "title once undone", b.Context.Window.Title, "Fox – Pet Preview")

	b.Press(action.Redo.Key(), action.Save.Key())
	b.WantText("Saved content.json.")
	expect(t, "file", content(t, dir), strings.Replace(before, "640", "700", 1))

	b.Click("More")
	b.Click(action.Versions.Name())
	b.Click("Restore")
	b.Press(action.Save.Key())
	expect(t, "restored file", content(t, dir), before)
}

func TestADragIsOneStep(t *testing.T) {
	dir, pet := petPack(t)
	b := open(t, dir)
	time := pet.In("Behaviors", "Call", "Duration")
	b.studio.Preview(document.Set(time, 1))
	b.studio.Preview(document.Set(time, 2))
	expect(t, "shown", b.callTime(), 2)
	expect(t, "dirty during the drag", b.studio.Document().Dirty(), false)
	b.studio.Edit("Drag", document.Set(time, 2))
	b.Press(action.Undo.Key())
	expect(t, "undone", b.callTime(), 640)
}

func TestAHeldKeyIsOneStep(t *testing.T) {
	dir, _ := petPack(t)
	b := open(t, dir)
	b.Press(action.ShowLoop.Key())
	b.Click("Wash")
	length := func() pets.Millis { return b.studio.Cast().Pet.Behavior("Wash").Animation[0].Duration }
	b.Press(action.Play.Key(), action.First.Key(), action.Lengthen.Key(), action.Lengthen.Key())
	for range 3 {
		b.Input.Strokes = []ui.Stroke{{Key: action.Lengthen.Key(), Repeat: true}}
		b.Driver.Frame()
	}
	expect(t, "held", length(), 160+5*16)
	b.Press(action.Undo.Key())
	expect(t, "undone", length(), 160+16)
}

func TestClosingAndOpeningAskFirst(t *testing.T) {
	b, dir := openEdited(t)
	b.Context.Window.Close = true
	b.Driver.Frame()
	b.Click("Cancel")
	expect(t, "closing", b.Context.Window.Close, false)

	other := packtest.Pack(t, t.TempDir(), 1)
	b.Drop(other)
	b.WantText("Your changes to content.json are not saved yet.")
	b.Press(ui.KeyEnter)
	b.Until("the other pack", func() bool { return b.studio.Library.Paths()[0] == other })
	expect(t, "saved", strings.Contains(content(t, dir), `"Duration": 700`), true)

	b, dir = openEdited(t)
	b.Context.Window.Close = true
	b.Driver.Frame()
	b.Click("Don't save")
	expect(t, "closing without saving", b.Context.Window.Close, true)
	expect(t, "untouched", strings.Contains(content(t, dir), `"Duration": 640`), true)
}

func TestAFailedSaveKeepsTheWindowAndTheEdits(t *testing.T) {
	b, dir := openEdited(t)
	if err := os.Chmod(filepath.Join(dir, "content.json"), 0o444); err != nil {
		t.Fatal(err)
	}
	b.Context.Window.Close = true
	b.Driver.Frame()
	b.Press(ui.KeyEnter)
	b.WantText("content.json cannot be written: the file is read-only")
	expect(t, "closing", b.Context.Window.Close, false)
	expect(t, "edit", b.callTime(), 700)
}

func TestAnOutsideChangeIsMergedOrAskedAbout(t *testing.T) {
	b, dir := openEdited(t)
	packtest.Write(t, dir, "content.json", strings.Replace(content(t, dir), `"Shake": 200`, `"Shake": 300`, 1))
	b.Until("the merge", func() bool { return b.studio.Cast().Pet.Behavior("Call").Shake == 300 })
	expect(t, "edit", b.callTime(), 700)

	packtest.Write(t, dir, "content.json", strings.Replace(content(t, dir), "640", "900", 1))
	b.Until("the question", func() bool { return b.Shows("was changed elsewhere") })
	b.Click("Take theirs")
	expect(t, "theirs", b.callTime(), 900)
	b.Press(action.Undo.Key())
	expect(t, "mine again", b.callTime(), 700)
}

func TestASheetThatIsSavedJustBeforeAnEditStillShows(t *testing.T) {
	dir := packtest.Pack(t, t.TempDir(), 1)
	b, red := open(t, dir), color.RGBA{R: 0xff, A: 0xff}
	packtest.Write(t, dir, "assets/0.png", packtest.Painted(t, packtest.BuiltIn(t, "Animals/dog"), red))
	b.studio.Edit("Raise the voice", document.Set(document.Pet("Dog").In("Breeds", "Painted0", "VoicePitch"), 2))
	b.Until("the new pixels", func() bool { return wears(b.Output.Stages[0].List, red) })
	expect(t, "edit", b.studio.Cast().Breed.VoicePitch, 2)
}

func TestWorkThatWasNeverSavedIsOfferedBack(t *testing.T) {
	dir, pet := petPack(t)
	store := document.Store{Dir: t.TempDir()}
	killed, _ := studiotest.OpenWith(t, store, dir)
	killed.Edit("Change a time", document.Set(pet.In("Behaviors", "Call", "Duration"), 700))
	killed.Close()

	s, heard := studiotest.OpenWith(t, store)
	w := workbench.New(s, settings.Default())
	b := bench{uitest.New(t, w, 1280, 800), w, s, heard}
	b.Click("Bring them back")
	expect(t, "edit", b.callTime(), 700)
	expect(t, "title", b.Context.Window.Title, "• Fox – Pet Preview")
}

func TestAChangeToTheGamesDogAsksFirstAndStaysWithTheDog(t *testing.T) {
	b := open(t)
	b.Click("Dog")
	b.Click("Sprint")
	b.Press(action.ShowTreadmill.Key(), action.SlowDown.Key())
	b.WantText("This changes every dog")
	b.Click("Change every dog")
	b.Press(action.SlowDown.Key())
	b.Click("Turtle")

	parent := t.TempDir()
	b.Press(action.Save.Key())
	b.Type("Slow")
	b.Press(ui.KeyEnter)
	b.Type(parent)
	b.Click("Choose")
	b.Until("the pack", func() bool { return len(b.studio.Library.Paths()) == 1 })
	saved := content(t, filepath.Join(parent, "[CP] Slow"))
	expect(t, "patches in "+saved, strings.Count(saved, "EditData"), 1)
	expect(t, "target", strings.Contains(saved, `["Dog", "Behaviors", "Sprint"]`), true)
	expect(t, "still chosen", b.studio.Subject().Type, "Turtle")
}

func TestABreedCanBecomeATypeInstead(t *testing.T) {
	b := open(t, packtest.Pack(t, t.TempDir(), 1))
	speed := b.studio.Cast().Pet.Behavior("Sprint").MoveSpeed
	b.Click("Sprint")
	b.Press(action.ShowTreadmill.Key(), action.SlowDown.Key())
	b.Click("Make it its own type")
	expect(t, "type", b.studio.Subject().Type+" "+b.studio.Behavior(), "Tests.Painted_Painted0 Sprint")
	expect(t, "its speed", b.studio.Cast().Pet.Behavior("Sprint").MoveSpeed, speed-1)
	expect(t, "the dog's", b.studio.Catalog().Pet("Dog").Behavior("Sprint").MoveSpeed, speed)
}

func TestAProblemIsCuredWithOneClick(t *testing.T) {
	dir, _ := petPack(t)
	sound := content(t, dir)
	packtest.Write(t, dir, "content.json", strings.ReplaceAll(sound, `{"Behavior": "Sit"}`, `{"Behavior": "Sitt"}`))
	b := open(t, dir)
	b.Until("the cure", func() bool { return b.Shows("Change it to Sit") })
	b.Click("Change it to Sit")
	b.Press(action.Save.Key())
	expect(t, "file", content(t, dir), sound)
}

// BenchmarkEdit times an edit until a frame has been built with it. That should take
// less than two frames in a new pack, and less than 50 ms in one of 342 breeds.
func BenchmarkEdit(b *testing.B) {
	fresh, _ := petPack(b)
	large := packtest.Pack(b, b.TempDir(), 342)
	for _, c := range []struct {
		name, dir, behavior string
		entries             int
	}{
		{"new pack/one length", fresh, "Wash", 1},
		{"new pack/four lengths", fresh, "Wash", 4},
		{"342 breeds/one length", large, "Sprint", 1},
		{"342 breeds/three lengths", large, "Sprint", 3},
	} {
		b.Run(c.name, func(b *testing.B) {
			w := open(b, c.dir)
			list := document.Pet(w.studio.Subject().Type).In("Behaviors", c.behavior, "Animation")
			for ms := pets.Millis(500); b.Loop(); ms++ {
				var edits []document.Edit
				for i := range c.entries {
					edits = append(edits, document.Set(list.Item(i).In("Duration"), ms))
				}
				if !w.studio.Edit("Retime", edits...) {
					w.studio.ChangeAll()
				}
				w.Driver.Frame()
				if shown := w.studio.Animal().Cast().Pet.Behavior(c.behavior).Animation[0].Duration; shown != ms {
					b.Fatalf("the stage has %d ms, not %d", shown, ms)
				}
			}
		})
	}
}
