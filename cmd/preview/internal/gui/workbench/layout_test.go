package workbench_test

import (
	"fmt"
	"testing"

	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/testkit/packtest"
	"petpreview/pets"
)

func TestListsAndPanelsTakeTurnsInACrampedWindow(t *testing.T) {
	b := open(t)
	b.Resize(640, 480, 1)
	for _, step := range []struct {
		key           ui.Key
		lists, panels bool
	}{{ui.KeyF7, false, true}, {ui.KeyF7, true, false}, {ui.KeyF9, false, true}, {ui.KeyF6, true, false}} {
		b.Press(step.key)
		expect(t, "lists and panels after "+step.key.String(), fmt.Sprint(b.Shows("Breeds"), b.Shows("Problems")), fmt.Sprint(step.lists, step.panels))
	}
}

func TestAPanelThatIsAskedForIsNotLeftUnderTheProblems(t *testing.T) {
	for want, ask := range map[string]func(bench){
		"Animals/dog":               func(b bench) { b.Click("Sheet") },
		"No exit leads out of this": func(b bench) { b.Press(ui.KeyF9) },
	} {
		b := open(t, packtest.Write(t, t.TempDir(), "Pets.json", `{"Yak": {"Behaviors": [{"Id": "Walk"}], "Breeds": [{"Id": "0", "Texture": "Animals/dog"}]}}`))
		b.Resize(640, 480, 1)
		b.Press(ui.KeyF7)
		b.Until("the problems", func() bool { return b.Shows("BarkSound") })
		ask(b)
		b.WantText(want)
	}
}

func TestTheGalleryShowsTheChosenBreed(t *testing.T) {
	b := open(t, packtest.Pack(t, t.TempDir(), 40))
	b.Press(ui.Ctrl|'4', ui.Ctrl|'4')
	for range 6 { // round to the last
		b.Press(ui.Ctrl | ui.Shift | ui.KeyTab)
		b.Find("card " + b.studio.Subject().Label(b.studio.Catalog()))
	}
}

func TestTheKeyOpensTheComparisonsUnderTheirButton(t *testing.T) {
	b := open(t)
	b.MoveTo(ui.Point{X: 1200, Y: 700})
	button := b.Find("A | B")
	b.Press('C')
	if item := b.Find("No comparison"); !item.InsetXY(-ui.Pad, -ui.BarHeight).Contains(button.Center()) {
		t.Errorf("the menu is at %v, and its button at %v", item, button)
	}
}

func TestTheOpeningKeepsAllThreePetsInView(t *testing.T) {
	b := open(t)
	stage := b.Find("stage") // At the game's size, a unit is a pixel of the world.
	for second := range 6 {
		all := b.studio.Animal().Cell()
		for a := range b.studio.World().Animals() {
			cell := a.Cell()
			all.Min = pets.Point{X: min(all.Min.X, cell.Min.X), Y: min(all.Min.Y, cell.Min.Y)}
			all.Max = pets.Point{X: max(all.Max.X, cell.Max.X), Y: max(all.Max.Y, cell.Max.Y)}
		}
		if size := all.Max.Sub(all.Min); float64(size.X) > stage.W || float64(size.Y) > stage.H {
			t.Errorf("after %d s the pets spread over %v, and the stage is %v", second, size, stage)
		}
		b.studio.StepTicks(pets.TicksPerSecond)
	}
}

func TestTheStagesControlsKeepToOneRowInTheSmallestWindow(t *testing.T) {
	b := open(t)
	b.Resize(640, 480, 1)
	top := b.Find("stage").Y
	b.Press(action.ShowLoop.Key())
	expect(t, "the top of the stage in Loop", b.Find("stage").Y, top)
	b.Press(ui.KeyF7, action.ShowTreadmill.Key())
	expect(t, "the top of the stage beside the panels", b.Find("stage").Y, top)
	b.Press(ui.KeyF7, action.ShowLoop.Key(), '5')
	b.Click("16×")
	b.Click("Fit")
	b.WantText("3×")
}

func TestADropClosesTheFileDialog(t *testing.T) {
	b := open(t)
	b.Press(ui.Ctrl | 'O')
	b.WantText("Open a pack, a sheet or a data file")
	b.Drop(packtest.Pack(t, t.TempDir(), 1))
	b.waitFor("Painted0")
	expect(t, "the dialog shows", b.Shows("Open a pack, a sheet or a data file"), false)
	b.Press(ui.KeyEnter)
	expect(t, "playing after Enter", b.studio.Playing(), false)
}
