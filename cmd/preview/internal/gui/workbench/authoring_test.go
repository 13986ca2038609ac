package workbench_test

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/check"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/newpack"
	"petpreview/cmd/preview/internal/testkit/packtest"
	"petpreview/pets"
)

// openFox opens a new pack of a pet whose sheet has a row that nothing uses: cells 32 to 35.
func openFox(t *testing.T) (b bench, dir string) {
	dir = filepath.Join(t.TempDir(), "Fox")
	if _, err := newpack.Create(dir, newpack.Options{Kind: newpack.Pet, Author: "Ada"}); err != nil {
		t.Fatal(err)
	}
	packtest.Write(t, dir, "assets/sheet.png", foxSheet(t))
	return open(t, dir), dir
}

// foxSheet returns the built-in cat in red, with its walk to the right again as a ninth row.
func foxSheet(t *testing.T) string {
	cat := packtest.BuiltIn(t, "Animals/cat")
	sheet := image.NewRGBA(image.Rect(0, 0, 128, 288))
	draw.Draw(sheet, cat.Rect, cat, image.Point{}, draw.Src)
	draw.Draw(sheet, image.Rect(0, 256, 128, 288), cat, image.Pt(0, 32), draw.Src)
	return packtest.Painted(t, sheet, color.RGBA{R: 200, A: 255})
}

func (b bench) cell(n int) ui.Point { return b.Find(fmt.Sprint("cell ", n)).Center() }

// atTick returns the point of the lane of cells that lies so many ticks into the page.
func (b bench) atTick(ticks float64) ui.Point {
	lanes := b.Find("timeline")
	return ui.Point{X: lanes.X + lanes.W*ticks/float64(b.studio.Period().Length()), Y: lanes.Center().Y}
}

// makeTrot makes a behaviour of four entries, each of eight ticks.
func (b bench) makeTrot() {
	b.Drag(b.cell(32), b.cell(35))
	b.Fill("Name of the new behaviour", "Trot")
}

// entries returns a behaviour's animation as "cell/ms" for each entry.
func (b bench) entries(behavior string) string {
	var entries []string
	for _, e := range b.studio.Cast().Pet.Behavior(behavior).Animation {
		entries = append(entries, fmt.Sprintf("%d/%d", e.Frame, e.Duration))
	}
	return strings.Join(entries, " ")
}

func (b bench) soundFile(t *testing.T, name string) string {
	cue, _ := b.studio.Catalog().Cue("goat")
	wav, err := b.studio.Catalog().SoundFile(cue.Variants[0].Waves[0].File)
	if err != nil {
		t.Fatal(err)
	}
	return packtest.Write(t, t.TempDir(), name, string(wav))
}

func TestAPetGetsATrotASoundAndItsExitsByMouse(t *testing.T) {
	b, dir := openFox(t)
	b.Drag(b.cell(32), b.cell(35))
	b.Advance(time.Second / 6)
	expect(t, "the cell that plays before anything uses it", b.studio.Animal().Frame(), 33)
	b.Click("Name of the new behaviour")
	b.Type("Trot")
	b.Click("Moves forward")
	b.Click("Make a behaviour")
	b.Fill("Length of the animation", "24")

	b.heard.Played = nil
	b.DropAt(b.atTick(9), b.soundFile(t, "yip.wav"))
	expect(t, "heard on dropping", strings.Join(b.heard.Played, " "), "Ada.Fox_yip")
	b.Click("Ground hit")

	b.Click("Graph")
	b.Drag(b.Find("state Trot").Center(), b.Find("state Rest").Center())
	b.WantText("An exit of Trot", "50%")
	b.Fill("exit/Weight", "3")
	b.WantText("75%", "25%")
	b.Click("Only outdoors")
	b.WantText("Indoors, its share is 0%")
	b.Press(ui.KeyEscape)
	b.Drag(b.Find("state Trot").Center(), b.Find("state Settle").Center())
	b.Click("trigger")
	b.Click("When a player is near")
	b.Press(ui.KeyEscape)
	if !b.studio.SaveEdits() {
		t.Fatal(b.studio.TakeNotices())
	}

	saved, err := assets.Open([]string{dir}, assets.Options{Game: "none"})
	if err != nil {
		t.Fatal(err)
	}
	fox := saved.Pet("Ada.Fox")
	trot := fox.Behavior("Trot")
	var exits []string
	for exit := range fox.Exits() {
		if exit.From == trot || exit.To == "Trot" {
			exits = append(exits, fmt.Sprintf("%s %s %s", exit.From.ID, exit.Trigger, exit.To))
		}
	}
	expect(t, "exits", strings.Join(exits, "; "),
		"Walk random Trot; Trot timeout Walk; Trot timeout Rest; Trot player nearby Settle")
	second, toRest := trot.Animation[1], trot.TimeoutBehaviorChanges[1]
	expect(t, "second entry", fmt.Sprintln(second.Frame, second.Duration, second.Sound.Value, second.HitGround),
		"33 96 Ada.Fox_yip true\n")
	expect(t, "moves, and the exit to Rest",
		fmt.Sprint(trot.WalkInDirection, toRest.Weight, toRest.OutsideOnly), "true 3 true")
	expect(t, "origin of the cue", saved.CueOrigin("Ada.Fox_yip"), assets.FromPack)
	report, err := check.Run(t.Context(), saved)
	if err != nil {
		t.Fatal(err)
	}
	for _, problem := range report {
		if problem.Severity != pets.Note {
			t.Errorf("the saved pack has a problem: %s", problem.Message)
		}
	}
}

func TestCellsAreSelectedByClickShiftAndCtrl(t *testing.T) {
	b, _ := openFox(t)
	b.ClickAt(b.cell(34))
	expect(t, "an unused cell on show", b.studio.Animal().Frame(), 34)
	b.ClickWith(ui.Shift, b.cell(31))
	b.ClickWith(ui.Ctrl, b.cell(33))
	b.ClickWith(ui.Ctrl, b.cell(20))
	expect(t, "edited by selecting", b.studio.Document().Dirty(), false)
	b.Fill("Name of the new behaviour", "sit")
	b.WantText("already has a behaviour called")
	b.Fill("Name of the new behaviour", "")
	expect(t, "entries", b.entries("NewBehaviour"), "34/128 32/128 31/128 20/128")

	b.ClickAt(b.cell(35))
	b.Press(ui.KeyEscape)
	expect(t, "behaviour after Escape", b.studio.Animal().Behavior(), "NewBehaviour")
}

func TestEachGestureOnTheTimelineIsOneStep(t *testing.T) {
	b, _ := openFox(t)
	b.makeTrot()
	const made = "32/128 33/128 34/128 35/128"
	selectMiddle := func() {
		b.ClickAt(b.atTick(12))
		b.ClickWith(ui.Shift, b.atTick(20))
	}
	for want, gesture := range map[string]func(){
		"33/128 34/128 32/128 35/128":               func() { b.Drag(b.atTick(4), b.atTick(22)) },
		"32/128 35/128 33/128 34/128":               func() { selectMiddle(); b.Drag(b.atTick(12), b.atTick(30)) },
		"32/128 33/176 34/176 35/128":               func() { selectMiddle(); b.Drag(b.atTick(16), b.atTick(19)) },
		"32/128 33/96 34/96 35/128":                 func() { selectMiddle(); b.Fill("Length of the entry", "100") },
		"32/128 35/128":                             func() { selectMiddle(); b.Press(ui.KeyDelete) },
		"32/128 33/128 34/128 33/128 34/128 35/128": func() { selectMiddle(); b.Click("Duplicate entries") },
		"32/128 33/128 33/128 34/128 35/128":        func() { b.ClickAt(b.atTick(4)); b.Click("Add an entry") },
		"32/128 20/128 34/128 35/128":               func() { b.Drag(b.cell(20), b.atTick(12)) },
		"32/128 20/128 33/128 34/128 35/128":        func() { b.Drag(b.cell(20), b.atTick(8.2)) },
		"32/128 20/128 21/128 35/128": func() {
			to := b.atTick(12)
			b.Drag(b.cell(20), b.cell(21))
			b.Drag(b.cell(21), to)
		},
	} {
		b.Press(ui.KeyEscape)
		gesture()
		expect(t, "after the gesture", b.entries("Trot"), want)
		b.studio.Undo()
		b.Driver.Frame()
		expect(t, "after undoing "+want, b.entries("Trot"), made)
	}
}

func TestEntriesKeepStillWhileTheirLoopPlays(t *testing.T) {
	b, _ := openFox(t)
	b.makeTrot()
	first := b.Find("Cell 35")
	for range 30 {
		b.Advance(time.Second / 3)
		expect(t, "the last entry's place", b.Find("Cell 35"), first)
	}
}

func TestACueIsHeardBeforeItIsPicked(t *testing.T) {
	b, _ := openFox(t)
	b.makeTrot()
	b.ClickAt(b.atTick(12))
	b.heard.Played = nil
	b.Click("Sound of the entry")
	b.Click("Hear cow")
	second := func() pets.Entry { return b.studio.Cast().Pet.Behavior("Trot").Animation[1] }
	expect(t, "heard, and chosen", fmt.Sprint(b.heard.Played, second().Sound.Set), "[cow] false")
	b.Click("cue cow")
	b.Click("Hop")
	expect(t, "sound and hop", fmt.Sprint(second().Sound.Value, " ", second().Jump), "cow true")

	b.DropAt(b.atTick(12), packtest.Write(t, t.TempDir(), "song.ogg", "ID3"))
	b.DropAt(b.Find("stage").Center(), b.soundFile(t, "yip.wav"))
	b.WantText("song.ogg cannot be played", "drop it on an entry")
}

func TestBehavioursAreAddedRenamedAndDeletedFromTheList(t *testing.T) {
	b, _ := openFox(t)
	b.Press(ui.KeyF7) // The panels name behaviours too.
	b.Click("Add a behaviour")
	b.Type("Sniff")
	b.Press(ui.KeyEnter)
	b.Click("Sheet")
	b.Drag(b.cell(33), b.atTick(4))
	expect(t, "entries", b.entries("Sniff"), "33/128")

	b.Press(ui.KeyF7)
	b.RightClick("Crouch")
	b.Click("Delete the behaviour")
	b.RightClick("Walk")
	b.Click("Delete the behaviour")
	b.WantText("every pet must keep it")
	b.RightClick("Call")
	b.Click("Duplicate the behaviour")
	b.Press(ui.KeyEnter)
	pet := b.studio.Cast().Pet
	expect(t, "behaviours", strings.Join(pet.BehaviorIDs(), " "),
		"Walk Settle Sit Call Wash Stand Rest Pounce Sniff Call2 Sleep")
	expect(t, "Walk's exit to Crouch", pet.Behavior("Walk").RandomBehaviorChanges[2].Behavior.Value, "Pounce")
}

func TestABreedIsDroppedOnTheListAndItsIconDragged(t *testing.T) {
	b, dir := openFox(t)
	b.DropAt(b.Find("Breeds").Center(), packtest.Write(t, t.TempDir(), "arctic.png", foxSheet(t)))
	expect(t, "the chosen breed", b.studio.Subject().Look, "Ada.Fox_arctic")
	expect(t, "what is open", b.studio.Library.Paths()[0], dir)

	b.Click("Pick its icon on the sheet")
	b.Drag(b.cell(2), b.cell(5))
	b.Click("Done")
	expect(t, "icon", b.studio.Cast().Breed.IconSourceRect, pets.Rectangle{X: 40, Y: 40, Width: 16, Height: 16})
	expect(t, "view", b.studio.View(), studio.Live)
}

func TestAnEditThatWaitsForAnAnswerIsFollowedUp(t *testing.T) {
	b := open(t)
	b.Drag(b.cell(20), b.cell(23))
	b.Fill("Name of the new behaviour", "Groom")
	b.changeAll()
	expect(t, "behaviour", b.studio.Animal().Behavior(), "Groom")
	b.WantText("4 entries")
}

func TestTheEditorsControlsFitEveryWindow(t *testing.T) {
	b, _ := openFox(t)
	whole := func(what string) {
		t.Helper()
		if cut := b.Shortened(); len(cut) > 0 {
			t.Errorf("%s at %v: %q is cut short", what, b.Input.Size, cut)
		}
	}
	b.makeTrot()
	for _, size := range [][3]int{{640, 480, 1}, {1280, 800, 2}} {
		b.Resize(size[0], size[1], float64(size[2]))
		b.Press(ui.Shift|ui.KeyF2, ui.KeyEscape)
		for _, page := range []string{"Pet", "Breed", "Pack", "Behaviour"} {
			b.Click(page)
			whole(page)
		}
		b.Press('E')
		whole("one entry")
	}
}
