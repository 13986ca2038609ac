package studio_test

import (
	"slices"
	"testing"

	"petpreview/cmd/preview/internal/form"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/studio/studiotest"
	"petpreview/pets"
)

func TestASketchPlaysWithoutEnteringTheData(t *testing.T) {
	s, _ := studiotest.Open(t)
	s.Play("Leap")
	sketch := form.Defaults[pets.Behavior]()
	sketch.ID, sketch.LoopMode, sketch.Animation = "Sketch", pets.Loop, []pets.Entry{{Frame: 21}, {Frame: 9}}
	s.PlaySketch(sketch)
	s.StepTicks(1)
	if s.View() != studio.Loop || s.Animal().Frame() != 9 {
		t.Errorf("view %d shows cell %d, want the Loop view and cell 9", s.View(), s.Animal().Frame())
	}
	if slices.Contains(s.Cast().Behaviors(), "Sketch") || slices.Contains(s.AnimalCast().Behaviors(), "Sketch") {
		t.Error("the sketch is among the pet's behaviours")
	}
	s.EndSketch()
	if got := s.Animal().Behavior(); got != "Leap" {
		t.Errorf("after the sketch it plays %s", got)
	}
	s.PlaySketch(sketch)
	s.Show(studio.Live)
	if s.Sketch() != nil {
		t.Error("the sketch outlasts the Loop view")
	}
}
