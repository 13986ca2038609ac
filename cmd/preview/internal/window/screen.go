package window

import (
	"bytes"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"petpreview/cmd/preview/internal/ui"
	"petpreview/render/gpu"
)

// screen puts frames on the window. The CPU paints the widgets on a layer with a
// hole for each stage, and the graphics card paints the stages under the holes.
type screen struct {
	target *ebiten.Image
	canvas ui.Canvas
	layer  *ebiten.Image // the canvas, on the graphics card
	stages []*gpu.Painter

	stale  []image.Rectangle
	pixels []byte
}

func (s *screen) draw(target *ebiten.Image, out *ui.Output) {
	if target != s.target {
		s.target, s.canvas = target, ui.Canvas{HollowStages: true}
	}
	s.stale = append(s.stale[:0], s.canvas.Paint(out)...)
	if bounds := s.canvas.Image().Rect; s.layer == nil || s.layer.Bounds() != bounds {
		if s.layer != nil {
			s.layer.Deallocate()
		}
		s.layer = ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true})
	}
	for _, area := range s.stale {
		s.upload(area)
	}
	for _, area := range s.stale {
		s.drawLayer(area, ebiten.BlendCopy)
	}
	for i, stage := range out.Stages {
		s.drawStage(i, stage)
	}
	clear(s.stages[len(out.Stages):])
	s.stages = s.stages[:len(out.Stages)]
}

func (s *screen) drawStage(i int, stage ui.Stage) {
	if i == len(s.stages) {
		s.stages = append(s.stages, &gpu.Painter{Background: ui.Background.Premultiplied()})
	}
	part := s.target.RecyclableSubImage(stage.Area)
	defer part.Recycle()
	repainted := s.stages[i].Paint(part, stage.Origin, stage.List, s.stale)
	for _, area := range repainted {
		s.drawOverlay(area)
	}
	s.stale = append(s.stale, repainted...) // for any stage that overlaps this one
}

// drawOverlay draws what the layer has above a stage, skipping the rows that are empty.
func (s *screen) drawOverlay(area image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		top := y
		for y < area.Max.Y && bytes.Count(s.row(area, y), []byte{0}) < 4*area.Dx() {
			y++
		}
		if y > top {
			s.drawLayer(image.Rect(area.Min.X, top, area.Max.X, y), ebiten.BlendSourceOver)
		}
	}
}

// row returns the canvas's pixels in one row of area.
func (s *screen) row(area image.Rectangle, y int) []byte {
	picture := s.canvas.Image()
	return picture.Pix[picture.PixOffset(area.Min.X, y):][:4*area.Dx()]
}

func (s *screen) upload(area image.Rectangle) {
	pixels := s.canvas.Image().Pix
	if area != s.layer.Bounds() {
		s.pixels = s.pixels[:0]
		for y := area.Min.Y; y < area.Max.Y; y++ {
			s.pixels = append(s.pixels, s.row(area, y)...)
		}
		pixels = s.pixels
	}
	part := s.layer.RecyclableSubImage(area)
	defer part.Recycle()
	part.WritePixels(pixels)
}

func (s *screen) drawLayer(area image.Rectangle, blend ebiten.Blend) {
	options := ebiten.DrawImageOptions{Blend: blend}
	options.GeoM.Translate(float64(area.Min.X), float64(area.Min.Y))
	part := s.layer.RecyclableSubImage(area)
	defer part.Recycle()
	s.target.DrawImage(part, &options)
}
