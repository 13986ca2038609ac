package exporter

import (
	"context"
	"fmt"
	"image"
	"io"
	"slices"
	"sync/atomic"

	"golang.org/x/image/draw"

	"petpreview/cmd/preview/internal/export"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/pets"
	"petpreview/render"
)

// longestPreview is how much of an export its preview plays.
const longestPreview = 10 * pets.TicksPerSecond

// preview is an export tried out in the background: its pictures, then its size.
type preview struct {
	cancel        context.CancelFunc
	previewFrames atomic.Pointer[previewFrames]
	outcome       atomic.Pointer[outcome]

	elapsed float64 // ticks since it began to play
	list    render.List
	reduced map[reduction]*image.RGBA
}

type previewFrames struct {
	size     image.Point
	drawings []render.List
}

// outcome is how an export ended.
type outcome struct {
	results []export.Result
	err     error
}

func (e *Exporter) startPreview(c *ui.Context, job export.Job) *preview {
	ctx, cancel := context.WithCancel(context.Background())
	p := &preview{cancel: cancel, reduced: map[reduction]*image.RGBA{}}
	e.working.Go(func() {
		defer c.Wake()
		if shot, err := job.Shot(ctx); err == nil && job.Format != export.WAV {
			f := &previewFrames{size: shot.Size}
			for drawing := range shot.Drawings {
				f.drawings = append(f.drawings, slices.Clone(drawing))
				if len(f.drawings) == longestPreview {
					break
				}
			}
			p.previewFrames.Store(f)
			c.Wake()
		}
		result, err := job.Write(ctx, io.Discard)
		p.outcome.Store(&outcome{[]export.Result{result}, err})
	})
	return p
}

// draw plays the pictures in r, at their own size if they fit.
func (p *preview) draw(c *ui.Context, r ui.Rect) {
	c.Rounded(r, ui.Radius, ui.Background)
	f := p.previewFrames.Load()
	if f == nil || len(f.drawings) == 0 {
		if done := p.outcome.Load(); done != nil && done.err == nil {
			c.Icon(r, ui.IconSpeaker, ui.Muted)
		}
		return
	}
	if len(f.drawings) > 1 {
		c.KeepAwake()
	}
	p.elapsed += c.Elapsed().Seconds() * pets.TicksPerSecond
	room := c.Device(r.Inset(ui.Gap)).Size()
	shrink := min(1, float64(room.X)/float64(f.size.X), float64(room.Y)/float64(f.size.Y))
	fit := func(p image.Point) image.Point { return image.Pt(int(float64(p.X)*shrink), int(float64(p.Y)*shrink)) }

	var canvas render.Canvas
	canvas.Reset(render.Camera{Size: fit(f.size), Scale: max(1, int(c.Scale()))})
	canvas.Backdrop(render.Checkerboard)
	p.list = append(p.list[:0], canvas.List()...)
	for _, item := range f.drawings[int(p.elapsed)%len(f.drawings)] {
		item.Dst = image.Rectangle{Min: fit(item.Dst.Min), Max: fit(item.Dst.Max)}
		p.list = append(p.list, p.smoothed(item))
	}
	size := c.Logical(image.Rectangle{Max: fit(f.size)})
	c.Stage(r.Centered(size.W, size.H), p.list)
}

// reduction is a part of a picture at a smaller size.
type reduction struct {
	picture *image.RGBA
	part    image.Rectangle
	size    image.Point
}

// smoothed keeps an item that is drawn smaller than it is from losing rows, which would garble a label.
func (p *preview) smoothed(item render.Item) render.Item {
	if item.Picture == nil || item.Dst.Empty() || item.Dst.Dx() >= item.Src.Dx() {
		return item
	}
	key := reduction{item.Picture, item.Src, item.Dst.Size()}
	if p.reduced[key] == nil {
		small := image.NewRGBA(image.Rectangle{Max: key.size})
		draw.BiLinear.Scale(small, small.Rect, item.Picture, item.Src, draw.Src, nil)
		p.reduced[key] = small
	}
	item.Picture, item.Src = p.reduced[key], p.reduced[key].Rect
	return item
}

// describe adds the file's size, or why there can be no file, and reports whether there can.
func (p *preview) describe(col *ui.Column, files int) bool {
	switch done := p.outcome.Load(); {
	case done == nil:
		col.Paragraph("Working out the size…", ui.Style{Color: ui.Muted})
	case done.err != nil:
		col.Paragraph(done.err.Error(), ui.Style{Color: ui.Error})
		return false
	default:
		text := done.results[0].String()
		if files > 1 {
			text = fmt.Sprintf("%d files. The first is %s", files, text)
		}
		col.Paragraph(text, ui.Style{Font: ui.Bold})
		for _, note := range done.results[0].Notes {
			col.Paragraph(note, ui.Style{Font: ui.Small, Color: ui.Warning})
		}
	}
	return true
}
