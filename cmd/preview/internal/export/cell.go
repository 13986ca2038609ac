package export

import (
	"context"
	"image"
	"iter"
	"math"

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
func (j Job) backdrop(canvas *render.Canvas, w *engine.World, size image.Point) {
	canvas.Reset(render.Camera{Size: size, Scale: j.Scale})
	canvas.BackdropFor(w, j.background())
}

// drawAnimal draws a take's subject with the corner of its crop at a point of the drawing.
func (j Job) drawAnimal(canvas *render.Canvas, w *engine.World, id engine.ID, crop engine.Box, at image.Point) {
	a := w.Animal(id)
	place(canvas, camera(crop.Add(anchor(a)), j.Scale), at, func() { canvas.Animal(w, a) })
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

func (j Job) cell(ctx context.Context) Shot {
	take, crop := j.Takes[0], j.crop(ctx, j.Takes[:1])
	size := camera(crop, j.Scale).Size
	return Shot{Size: size, Drawings: func(yield func(render.List) bool) {
		canvas := j.canvas()
		for w := range take.worlds(ctx, j.ticks()) {
			j.backdrop(canvas, w, size)
			j.drawAnimal(canvas, w, take.animal, crop, image.Point{})
			if !yield(canvas.List()) {
				return
			}
		}
	}}
}

func (j Job) lineUp(ctx context.Context) Shot {
	crop, pen := j.crop(ctx, j.Takes), newPen(j.Scale)
	drawAnimal := camera(crop, j.Scale).Size
	tags := make([]label, len(j.Takes))
	slot := image.Pt(drawAnimal.X, drawAnimal.Y+pen.lineHeight())
	for i, name := range names(j.Assets, j.Takes) {
		tags[i] = pen.label(name, ink)
		slot.X = max(slot.X, tags[i].size.X)
	}
	gap := image.Pt(pen.gap(), pen.gap())
	pitch, columns := slot.Add(gap), gridColumns(len(j.Takes))
	size := image.Pt(columns*pitch.X, (len(j.Takes)+columns-1)/columns*pitch.Y).Add(gap)

	var corners []image.Point
	var labels render.List
	for i, name := range tags {
		corner := image.Pt(i%columns*pitch.X, i/columns*pitch.Y).Add(gap)
		corners = append(corners, corner.Add(image.Pt((slot.X-drawAnimal.X)/2, 0)))
		labels = append(labels, name.at(corner.Add(image.Pt((slot.X-name.size.X)/2, drawAnimal.Y))))
	}
	return Shot{Size: size, Drawings: func(yield func(render.List) bool) {
		canvas := j.canvas()
		var list render.List
		for worlds := range j.worldsByTick(ctx) {
			j.backdrop(canvas, worlds[0], size)
			for i, w := range worlds {
				j.drawAnimal(canvas, w, j.Takes[i].animal, crop, corners[i])
			}
			list = append(append(list[:0], canvas.List()...), labels...)
			if !yield(list) {
				return
			}
		}
	}}
}

// gridColumns spreads slots evenly over rows: a few in one, and many in a wide block.
func gridColumns(slots int) int {
	most := max(6, int(math.Ceil(math.Sqrt(1.5*float64(slots)))))
	rows := (slots + most - 1) / most
	return (slots + rows - 1) / rows
}

// worldsByTick yields every take's world, tick by tick.
func (j Job) worldsByTick(ctx context.Context) iter.Seq[[]*engine.World] {
	return func(yield func([]*engine.World) bool) {
		steps := make([]func() (*engine.World, bool), len(j.Takes))
		for i, t := range j.Takes {
			next, stop := iter.Pull(t.worlds(ctx, j.ticks()))
			defer stop()
			steps[i] = next
		}
		worlds := make([]*engine.World, len(steps))
		for ok := true; ok; ok = yield(worlds) {
			for i, step := range steps {
				worlds[i], ok = step()
				if !ok {
					return
				}
			}
		}
	}
}
