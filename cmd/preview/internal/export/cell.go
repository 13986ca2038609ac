package export

import (
	"context"
	"image"
	"iter"

	"petpreview/engine"
	"petpreview/pets"
	"petpreview/render"
)

// crop returns what the takes' subjects ever cover, from their anchors.
func (j Job) crop(ctx context.Context, takes []Take) (box engine.Box) {
	for _, t := range takes {
		for w := range t.worlds(ctx, j.ticks()) {
			a := w.Animal(t.animal)
			covered := reach(a)
			covered.Min.X, covered.Max.X = a.Cell().Min.X, a.Cell().Max.X // An emote only ever makes it taller.
			covered = union(covered, render.Extent(w, a, j.Hats))
			box = union(box, covered.Add(anchor(a).Mul(-1)))
		}
	}
	return snapped(box, pets.SheetScale)
}

// anchor returns the middle of the foot of an animal's cell, on a whole sheet
// pixel, by which animals of different sizes stand in line.
func anchor(a *engine.Animal) pets.Point {
	cell := a.Cell()
	half := (cell.Max.X - cell.Min.X) / 2
	return pets.Point{X: cell.Min.X + half - half%pets.SheetScale, Y: cell.Max.Y}
}

func (j Job) canvas() *render.Canvas { return &render.Canvas{Pictures: j.Assets, Hats: j.Hats} }

// backdrop starts a drawing. Its background stays still, so that a loop has no seam.
func (j Job) backdrop(canvas *render.Canvas, w *engine.World, size image.Point, scale int) {
	canvas.Reset(render.Camera{Size: size, Scale: scale})
	canvas.BackdropFor(w, j.background())
}

// drawAnimal draws a take's subject with the corner of its crop at a point of the drawing.
func drawAnimal(canvas *render.Canvas, w *engine.World, id engine.ID, crop engine.Box, scale int, at image.Point) {
	a := w.Animal(id)
	place(canvas, camera(crop.Add(anchor(a)), scale), at, func() { canvas.Animal(w, a) })
}

// place has draw add to a drawing through a camera whose corner lies at a point of it.
func place(canvas *render.Canvas, through render.Camera, at image.Point, draw func()) {
	before := len(canvas.List())
	canvas.Aim(through)
	draw()
	added := canvas.List()[before:]
	for i := range added {
		added[i].Dst = added[i].Dst.Add(at)
	}
}

func (j Job) cell(ctx context.Context) layout {
	take, crop := j.Takes[0], j.crop(ctx, j.Takes[:1])
	return func(scale int, _ image.Point) content {
		return content{size: camera(crop, scale).Size, draw: func(size, corner image.Point) iter.Seq[render.List] {
			return func(yield func(render.List) bool) {
				canvas := j.canvas()
				for w := range take.worlds(ctx, j.ticks()) {
					j.backdrop(canvas, w, size, scale)
					drawAnimal(canvas, w, take.animal, crop, scale, corner)
					if !yield(canvas.List()) {
						return
					}
				}
			}
		}}
	}
}
