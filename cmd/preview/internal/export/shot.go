package export

import (
	"context"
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
	var lay layout
	switch j.Layout {
	case Cell:
		lay = j.cell(ctx)
	case Stage:
		lay = j.stage(ctx)
	case LineUp:
		lay = j.lineUp(ctx)
	case ContactSheet:
		lay = j.contactSheet
	}
	arranged, err := j.Page.arrange(lay, j.Scale)
	if err != nil {
		return Shot{}, err
	}
	size, drawings := j.Page.drawings(arranged)
	return Shot{Size: size, Ticks: j.ticks(), Drawings: drawings}, ctx.Err()
}

// animation paints the shot for an encoder that will run it so many times.
func (s Shot) animation(ctx context.Context, runs pets.Ticks, progress func(float64)) encode.Animation {
	advance, bounds := progressCounter(runs*s.Ticks, progress), image.Rectangle{Max: s.Size}
	e := painter{picture: image.NewRGBA(bounds), band: image.NewRGBA(image.Rect(0, 0, s.Size.X, bandHeight))}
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
	picture *image.RGBA
	band    *image.RGBA // in which a few rows at a time are painted, to compare them with the picture's
	grid    damage.Grid
}

const bandHeight = 128

// paint returns the bounds of the pixels that changed.
func (e *painter) paint(list render.List) (changed image.Rectangle) {
	bounds := e.picture.Rect
	e.grid.Begin(bounds.Size())
	for _, item := range list {
		e.grid.AddItem(item, bounds)
	}
	for _, area := range e.grid.Changed() {
		for top := area.Min.Y; top < area.Max.Y; top += bandHeight {
			e.band.Rect = image.Rect(0, top, bounds.Max.X, top+bandHeight)
			part := area.Intersect(e.band.Rect)
			draw.Draw(e.band, part, image.Transparent, image.Point{}, draw.Src)
			list.Paint(e.band.SubImage(part).(*image.RGBA), image.Point{})
			part = encode.Differences(e.picture, e.band, part)
			draw.Draw(e.picture, part, e.band, part.Min, draw.Src)
			changed = changed.Union(part)
		}
	}
	return changed
}
