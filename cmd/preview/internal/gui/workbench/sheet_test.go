package workbench_test

import (
	"bytes"
	"image"
	"image/color"
	"testing"

	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/testkit/packtest"
)

// dogWith returns a PNG file of the built-in dog with a red dot at each point.
func dogWith(t *testing.T, dots ...image.Point) string {
	t.Helper()
	dog := packtest.BuiltIn(t, "Animals/dog")
	sheet := &image.RGBA{Pix: bytes.Clone(dog.Pix), Stride: dog.Stride, Rect: dog.Rect}
	for _, dot := range dots {
		sheet.SetRGBA(dot.X, dot.Y, color.RGBA{R: 0xc0, G: 0x10, B: 0x20, A: 0xff})
	}
	return packtest.PNG(sheet)
}

// repaint opens a pack that replaces the dog's sheet, in the Sheet view with no panels.
func repaint(t *testing.T, sheet string) (b bench, dir string) {
	dir = packtest.Pack(t, t.TempDir(), 0)
	packtest.Write(t, dir, "dog.png", sheet)
	packtest.Write(t, dir, "content.json",
		`{"Format": "2.0.0", "Changes": [{"Action": "Load", "Target": "Animals/dog", "FromFile": "dog.png"}]}`)
	b = open(t, dir)
	b.Press(action.Panels.Key(), action.ShowSheet.Key(), action.Play.Key())
	b.Until("the picture", func() bool { return b.studio.Pictures().Image("Animals/dog") != nil })
	return b, dir
}

func TestTheSheetViewNamesThePixelUnderThePointer(t *testing.T) {
	b, _ := repaint(t, dogWith(t, image.Pt(35, 36)))
	cell := b.Find("cell 5")
	dot := cell.Min().Add(ui.Point{X: 3.5, Y: 4.5}.Mul(cell.W / 32))
	b.MoveTo(dot)
	b.WantText("35, 36 on the sheet · 3, 4 in cell 5 · #c01020")

	b.Wheel(dot, 3)
	b.Driver.Frame()
	if zoomed := b.Find("cell 5"); zoomed.W <= cell.W {
		t.Errorf("the wheel left the cell %g wide", zoomed.W)
	}
	b.WantText("35, 36 on the sheet")
}

func TestTheSheetIsComparedWithTheOriginalAndWithHowItWasOpened(t *testing.T) {
	b, dir := repaint(t, dogWith(t, image.Pt(16, 1)))
	packtest.Write(t, dir, "dog.png", dogWith(t, image.Pt(16, 1), image.Pt(48, 1)))
	b.Until("the first save", func() bool { return b.studio.Library.Current() != b.studio.Library.First() })
	packtest.Write(t, dir, "dog.png", dogWith(t, image.Pt(16, 1), image.Pt(48, 1), image.Pt(80, 1)))
	b.Until("the second save", func() bool { return b.studio.Library.Previous() != b.studio.Library.First() })
	b.Press(action.Panels.Key())

	// The dog has 34 cells that are drawn in.
	for _, want := range []struct{ choice, count string }{
		{"The repaint and the original", "31 unchanged"},
		{"Now and as it was when opened", "32 unchanged"},
		{"After and before the last save", "33 unchanged"},
	} {
		b.Press(action.Compare.Key())
		b.Click(want.choice)
		b.Until(want.count, func() bool { return b.Shows(want.count) })
	}

	marked := func() bool {
		picture := b.Image()
		for i := 0; i < len(picture.Pix); i += 4 {
			if r, g, blue := picture.Pix[i], picture.Pix[i+1], picture.Pix[i+2]; r > 200 && g < 70 && blue > 150 {
				return true
			}
		}
		return false
	}
	expect(t, "a pixel is painted over", marked(), true)
	b.Click("Differences")
	expect(t, "a pixel is still painted over", marked(), false)
}
