package window

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/render/gpu"
)

// screen puts frames on the window. The CPU paints the widgets on a canvas with a
// hole for each stage, and what has changed there is copied to the window. The
// graphics card then fills the holes, and puts back what the canvas has above them.
type screen struct {
	target  *ebiten.Image
	canvas  ui.Canvas
	stages  []*gpu.Painter
	overlay overlay

	stale  []image.Rectangle
	pixels []byte
}

func (s *screen) draw(target *ebiten.Image, out *ui.Output) {
	if target != s.target {
		s.target, s.canvas = target, ui.Canvas{HollowStages: true}
		s.overlay.reset()
	}
	s.stale = append(s.stale[:0], s.canvas.Paint(out)...)
	for _, area := range s.stale {
		s.copy(area)
		s.overlay.forget(area)
	}
	for i, stage := range out.Stages {
		s.drawStage(i, stage)
	}
	clear(s.stages[len(out.Stages):])
	s.stages = s.stages[:len(out.Stages)]
}

// copy writes an area of the canvas to the window.
func (s *screen) copy(area image.Rectangle) {
	canvas := s.canvas.Image()
	area = area.Intersect(s.target.Bounds())
	if area.Empty() {
		return
	}
	pixels := canvas.Pix[canvas.PixOffset(area.Min.X, area.Min.Y):]
	if area.Dx() != canvas.Rect.Dx() { // The rows do not follow one another.
		s.pixels = s.pixels[:0]
		for y := area.Min.Y; y < area.Max.Y; y++ {
			s.pixels = append(s.pixels, row(canvas, area, y)...)
		}
		pixels = s.pixels
	}
	part := s.target.RecyclableSubImage(area)
	defer part.Recycle()
	part.WritePixels(pixels[:4*area.Dx()*area.Dy()])
}

// row returns a picture's pixels in one row of area.
func row(picture *image.RGBA, area image.Rectangle, y int) []byte {
	return picture.Pix[picture.PixOffset(area.Min.X, y):][:4*area.Dx()]
}

func (s *screen) drawStage(i int, stage ui.Stage) {
	if i == len(s.stages) {
		s.stages = append(s.stages, &gpu.Painter{Background: ui.Background.Premultiplied()})
	}
	part := s.target.RecyclableSubImage(stage.Area)
	defer part.Recycle()
	repainted := s.stages[i].Paint(part, stage.Origin, stage.List, s.stale)
	for _, area := range repainted {
		s.overlay.draw(s.target, s.canvas.Image(), area)
	}
	s.stale = append(s.stale, repainted...) // for any stage that overlaps this one
}
