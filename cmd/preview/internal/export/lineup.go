package export

import (
	"context"
	"image"
	"image/draw"
	"iter"
	"math"

	"petpreview/engine"
	"petpreview/render"
)

func (j Job) lineUp(ctx context.Context) layout {
	crop, names := j.crop(ctx, j.Takes), j.names()
	pictures := make([]render.Pictures, len(j.Takes))
	for i, t := range j.Takes {
		pictures[i] = j.framesOf(ctx, t, crop)
	}
	return func(scale int, room image.Point) content {
		g := j.newGrid(camera(crop, scale).Size, newPen(scale), names, room)
		return content{size: g.size(), draw: func(size, corner image.Point) iter.Seq[render.List] {
			figures, labels := g.places(corner)
			return func(yield func(render.List) bool) {
				canvas := j.canvas()
				var list render.List
				for worlds := range j.worldsByTick(ctx) {
					canvas.Pictures = j.Assets
					j.backdrop(canvas, worlds[0], size, scale)
					for i, w := range worlds {
						canvas.Pictures = pictures[i]
						drawAnimal(canvas, w, j.Takes[i].animal, crop, scale, figures[i])
					}
					list = append(append(list[:0], canvas.List()...), labels...)
					if !yield(list) {
						return
					}
				}
			}
		}}
	}
}

// frames is a take's pictures with its sheet cut down to the part that is shown. A walk
// uses one row, so a line-up of hundreds holds a fraction of their sheets.
type frames struct {
	render.Pictures
	asset string
	part  *image.RGBA
}

func (f frames) Image(asset string) *image.RGBA {
	if asset == f.asset {
		return f.part
	}
	return f.Pictures.Image(asset)
}

func (j Job) framesOf(ctx context.Context, t Take, crop engine.Box) render.Pictures {
	catalog, asset := t.catalogOr(j.Assets), t.cast().Sheet().Asset
	sheet := catalog.Image(asset)
	if sheet == nil {
		return catalog
	}
	var shown image.Rectangle
	canvas := &render.Canvas{Pictures: frames{catalog, asset, sheet}}
	for w := range t.worlds(ctx, j.ticks()) {
		canvas.Reset(render.Camera{})
		drawAnimal(canvas, w, t.animal, crop, 1, image.Point{})
		for _, item := range canvas.List() {
			if item.Picture == sheet {
				shown = shown.Union(item.Src)
			}
		}
	}
	part := image.NewRGBA(shown)
	draw.Draw(part, shown, sheet, shown.Min, draw.Src)
	return frames{catalog, asset, part}
}

// grid is the places of a line-up. Each has a figure, over its label if there are labels.
type grid struct {
	count, columns int
	figure, slot   image.Point
	gap            int
	labels         []label
}

func (j Job) newGrid(figure image.Point, p pen, names []string, room image.Point) grid {
	g := grid{count: len(j.Takes), figure: figure, slot: figure, gap: p.gap()}
	for _, name := range names {
		l := p.label(name, ink)
		g.labels, g.slot = append(g.labels, l), image.Pt(max(g.slot.X, l.size.X), figure.Y+l.size.Y)
	}
	switch together := j.together(); {
	case j.Page.Columns > 0:
		g.columns = min(j.Page.Columns, g.count)
	case room != image.Point{}:
		g.columns = g.columnsFor(room, together)
	default:
		g.columns = together * evenColumns(g.count/together, together)
	}
	return g
}

// together returns how many takes in a row are of one look, and so must not be parted: a
// baby and its adult, or the four facings.
func (j Job) together() int {
	const most = 4
	groups := j.groups()
	for _, group := range groups {
		if len(group) != len(groups[0]) || len(group) > most {
			return 1
		}
	}
	return len(groups[0])
}

// evenColumns spreads groups of some width evenly over rows: a few in one, and many in a wide block.
func evenColumns(groups, width int) int {
	most := max(1, max(6, int(math.Ceil(math.Sqrt(1.5*float64(groups*width)))))/width)
	rows := (groups + most - 1) / most
	return (groups + rows - 1) / rows
}

// columnsFor returns the multiple of step with which the grid's shape is most like a room's.
func (g grid) columnsFor(room image.Point, step int) (best int) {
	least := math.Inf(1)
	for g.columns = step; g.columns <= g.count; g.columns += step {
		size := g.size()
		if need := max(float64(size.X)/float64(room.X), float64(size.Y)/float64(room.Y)); need < least {
			best, least = g.columns, need
		}
	}
	return best
}

func (g grid) size() image.Point {
	rows := (g.count + g.columns - 1) / g.columns
	return image.Pt(g.columns*(g.slot.X+g.gap)+g.gap, rows*(g.slot.Y+g.gap)+g.gap)
}

// places returns the corner of each figure, and the labels, for a grid whose own corner is given.
func (g grid) places(corner image.Point) (figures []image.Point, labels render.List) {
	for i := range g.count {
		slot := corner.Add(image.Pt(g.gap+i%g.columns*(g.slot.X+g.gap), g.gap+i/g.columns*(g.slot.Y+g.gap)))
		figures = append(figures, slot.Add(image.Pt((g.slot.X-g.figure.X)/2, 0)))
		if g.labels != nil {
			labels = append(labels, g.labels[i].at(slot.Add(image.Pt((g.slot.X-g.labels[i].size.X)/2, g.figure.Y))))
		}
	}
	return figures, labels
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
