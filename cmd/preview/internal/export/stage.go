package export

import (
	"context"
	"image"
	"iter"

	"petpreview/engine"
	"petpreview/pets"
	"petpreview/render"
)

// The sizes of the view of an endless place.
const (
	smallestWidth, smallestHeight = 8 * pets.TileSize, 5 * pets.TileSize
	largestWidth, largestHeight   = 20 * pets.TileSize, 12 * pets.TileSize
)

func (j Job) stage(ctx context.Context) layout {
	first, follows := j.view(ctx)
	return func(scale int, _ image.Point) content {
		return content{size: camera(first, scale).Size, draw: func(size, corner image.Point) iter.Seq[render.List] {
			return j.scenes(ctx, first, follows, func(view engine.Box) render.Camera {
				c := camera(view, scale) // The scene goes on into the margin.
				c.Origin, c.Size = c.ToWorld(corner.Mul(-1)), size
				return c
			})
		}}
	}
}

func (j Job) scenes(
	ctx context.Context, first engine.Box, follows bool, through func(view engine.Box) render.Camera,
) iter.Seq[render.List] {
	return func(yield func(render.List) bool) {
		take, canvas, view := j.Takes[0], j.canvas(), first
		for w := range take.worlds(ctx, j.ticks()) {
			if follows {
				view = movedToHold(view, w.Animal(take.animal).Cell().Grow(pets.TileSize))
			}
			canvas.Reset(through(view))
			if j.background() == "" {
				canvas.Scene(w)
			} else {
				canvas.BackdropFor(w, j.background())
				canvas.Figures(w)
			}
			if !yield(canvas.List()) {
				return
			}
		}
	}
}

// view returns the part of the world to show at first: the map, or in a large or
// endless place, everywhere that anyone goes or anything is laid. If that is too
// much, it has to follow the subject.
func (j Job) view(ctx context.Context) (view engine.Box, follows bool) {
	take := j.Takes[0]
	if bounds := take.start.Scene().Place.Bounds(); !bounds.Empty() && bounds.Max.X <= largestWidth {
		return bounds, false
	}
	for w := range take.worlds(ctx, j.ticks()) {
		for a := range w.Animals() {
			view = union(union(view, reach(a)), render.Extent(w, a, false))
		}
		for _, thing := range [...]engine.Thing{engine.Toy, engine.Lure} {
			if tile, ok := w.Thing(thing); ok {
				view = union(view, tile.Box())
			}
		}
		if p := w.Player(); p.Present() {
			view = union(view, p.Box().Grow(pets.TileSize))
		}
	}
	view = view.Grow(pets.TileSize / 2)
	size := view.Max.Sub(view.Min)
	if size.X > largestWidth || size.Y > largestHeight {
		return around(take.start.Animal(take.animal).Cell(), largestWidth/2, largestHeight/2), true
	}
	return around(view, max(size.X, smallestWidth), max(size.Y, smallestHeight)), false
}

// around returns a box of at least the given size, with another in its middle.
// Its sides are an even number of sheet pixels, as video needs.
func around(b engine.Box, width, height pets.Pixels) engine.Box {
	half := pets.Point{X: width / 2, Y: height / 2}
	return snapped(engine.Box{Min: b.Centre().Sub(half), Max: b.Centre().Add(half)}, 2*pets.SheetScale)
}

// movedToHold returns a view moved as little as it takes to have a box in it.
func movedToHold(view, b engine.Box) engine.Box {
	return view.Add(pets.Point{
		X: min(0, b.Min.X-view.Min.X) + max(0, b.Max.X-view.Max.X),
		Y: min(0, b.Min.Y-view.Min.Y) + max(0, b.Max.Y-view.Max.Y),
	})
}
