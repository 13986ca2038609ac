package window

import (
	"image"
	"testing"

	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/render"
)

func TestInTheBackgroundOnlyANewPictureIsDrawn(t *testing.T) {
	list := render.List{{}}
	out := &ui.Output{Stages: []ui.Stage{{List: list}}}
	var shown shownStages
	drawn := 0
	for tick := range 110 {
		list[0].Src = image.Rect(tick/11, 0, 32, 32) // as in a walk
		if shown.changeTo(out) {
			drawn++
		}
	}
	if drawn != 10 {
		t.Errorf("%d frames were drawn for 10 pictures", drawn)
	}
	if !shown.changeTo(&ui.Output{}) {
		t.Error("a view that has no stage stands still")
	}
}

func TestTheWindowKeepsItsLowestLineOnTheMonitor(t *testing.T) {
	laptop := image.Pt(1366, 768)
	for _, want := range []struct {
		remembered, size image.Point
		maximized        bool
	}{
		{image.Pt(900, 600), image.Pt(900, 600), false},
		{image.Pt(900, 760), image.Pt(900, 668), false},
		{image.Pt(1280, 800), image.Pt(1280, 768), true},
		{image.Pt(3000, 500), image.Pt(1366, 500), false},
		{image.Pt(10, 10), image.Pt(MinWidth, MinHeight), false},
	} {
		if size, maximized := fitted(want.remembered, laptop); size != want.size || maximized != want.maximized {
			t.Errorf("%v opens as %v, maximised: %t", want.remembered, size, maximized)
		}
	}
}
