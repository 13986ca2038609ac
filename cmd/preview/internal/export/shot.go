package export

import (
	"context"
	"fmt"
	"image"
	"image/draw"
	"iter"

	"petpreview/cmd/preview/internal/export/encode"
	"petpreview/pets"
	"petpreview/render"
	"petpreview/render/damage"
)

// Shot is what a job shows, before it is encoded.
type Shot struct {
	Size  image.Point
	Ticks pets.Ticks

	// Drawings yields the drawing for each tick, which is valid until the next,
	// and may reach beyond Size. It can be run again, and ends early once the
	// context that the shot was made with is done.
	Drawings iter.Seq[render.List]
}

// Shot lays the job's pictures out, as for a preview. It does not paint them.
func (j Job) Shot(ctx context.Context) (Shot, error) {
	if err := j.check(); err != nil {
		return Shot{}, err
	}
	var s Shot
	switch j.Layout {
	case Cell:
		s = j.cell(ctx)
	case Stage:
		s = j.stage(ctx)
	case LineUp:
		s = j.lineUp(ctx)
	case ContactSheet:
		s = j.contactSheet()
	}
	s.Ticks = j.ticks()
	if w, h := s.Size.X, s.Size.Y; w > maxSide || h > maxSide || w*h > maxPixels {
		return Shot{}, fmt.Errorf("the picture would be %d x %d; the limit is %d pixels a side and %d million in all, so use a smaller scale",
			w, h, maxSide, maxPixels/1_000_000)
	}
	return s, ctx.Err()
}

// animation paints the shot for an encoder that will run it so many times.
func (s Shot) animation(ctx context.Context, runs pets.Ticks, progress func(float64)) encode.Animation {
	advance, bounds := progressCounter(runs*s.Ticks, progress), image.Rectangle{Max: s.Size}
	e := painter{picture: image.NewRGBA(bounds), scratch: image.NewRGBA(bounds)}
	return func(show func(encode.Frame) error) error {
		f := encode.Frame{Picture: e.picture}
		for list := range s.Drawings {
			f.Changed = e.paint(list)
			if f.Tick == 0 {
				f.Changed = bounds
			}
			if err := show(f); err != nil {
				return err
			}
			f.Tick++
			advance()
		}
		return ctx.Err()
	}
}

// painter keeps a picture up to date by repainting only where its drawing changes.
type painter struct {
	picture, scratch *image.RGBA
	grid             damage.Grid
}

// paint returns the bounds of the pixels that changed.
func (e *painter) paint(list render.List) (changed image.Rectangle) {
	bounds := e.picture.Rect
	e.grid.Begin(bounds.Size())
	for _, item := range list {
		e.grid.AddItem(item, bounds)
	}
	for _, area := range e.grid.Changed() {
		area = area.Intersect(bounds)
		draw.Draw(e.scratch, area, image.Transparent, image.Point{}, draw.Src)
		list.Paint(e.scratch.SubImage(area).(*image.RGBA), image.Point{})
		area = encode.Differences(e.picture, e.scratch, area)
		draw.Draw(e.picture, area, e.scratch, area.Min, draw.Src)
		changed = changed.Union(area)
	}
	return changed
}
