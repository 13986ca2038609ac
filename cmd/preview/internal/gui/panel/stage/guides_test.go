package stage

import (
	"image"
	"image/color"
	"testing"

	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/studio/studiotest"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/pets"
)

func walking(t *testing.T, who subject.Subject, facing pets.Direction) *studio.Studio {
	s, _ := studiotest.Open(t)
	s.Show(studio.Loop)
	s.Choose(who.Nearest(s.Catalog()))
	s.Face(facing)
	return s
}

func TestTheMirroredGhostIsTheOtherSideFlipped(t *testing.T) {
	for _, want := range []struct {
		who      subject.Subject
		facing   pets.Direction
		cell     int
		mirrored bool
	}{
		{subject.Pet("Cat", ""), pets.Right, 12, true},
		{subject.Pet("Cat", ""), pets.Left, 4, true},
		{subject.Pet("Cat", ""), pets.Down, 0, true},
		{subject.FarmAnimal("White Cow", ""), pets.Right, 4, true},
		{subject.FarmAnimal("White Cow", ""), pets.Left, 4, false},
	} {
		a := walking(t, want.who, want.facing).Animal()
		if ghost := mirroredPose(a); ghost.Src != a.Cast().Sheet().Bounds(want.cell) || ghost.Mirrored != want.mirrored {
			t.Errorf("%v facing %v has the ghost %+v, want cell %d", want.who, want.facing, ghost, want.cell)
		}
	}
}

type onePicture struct{ *image.RGBA }

func (p onePicture) Image(string) *image.RGBA { return p.RGBA }

func TestTheBaselineIsUnderTheFeetOfTheWalksFirstCell(t *testing.T) {
	sheet := image.NewRGBA(image.Rect(0, 0, 128, 256))
	sheet.Set(9, 29, color.White)         // in cell 0
	sheet.Set(9, 32+26, color.White)      // in cell 4
	sheet.Set(40, 32+31, color.White)     // in cell 5
	sheet.Set(9, 31, color.RGBA{A: 0x50}) // a shadow
	for facing, want := range map[pets.Direction]int{pets.Down: 30, pets.Right: 27} {
		if got := baselineOf(onePicture{sheet}, walking(t, subject.Pet("Cat", ""), facing).Animal()); got != want {
			t.Errorf("facing %v, %d rows are above the baseline, want %d", facing, got, want)
		}
	}
}
