// Package damage finds the parts of a drawing that changed since the last
// frame, so that only those need painting. The drawing is cut into square
// cells, and each cell keeps a hash of everything drawn on it, in order.
package damage

import (
	"hash/maphash"
	"image"
	"image/color"
	"math/bits"
	"slices"

	"petpreview/render"
)

// cell is the side of a cell in pixels.
const cell = 32

// Hash sums up how something looks.
type Hash uint64

// With returns h with a number mixed in. The order of mixing matters.
func (h Hash) With(n uint64) Hash {
	hi, lo := bits.Mul64(uint64(h)^n^0xa0761d6478bd642f, 0xe7037ed1a0b428db)
	return Hash(hi ^ lo)
}

// WithRect returns h with a rectangle mixed in.
func (h Hash) WithRect(r image.Rectangle) Hash {
	pack := func(p image.Point) uint64 { return uint64(uint32(p.X))<<32 | uint64(uint32(p.Y)) }
	return h.With(pack(r.Min)).With(pack(r.Max))
}

// Grid compares each frame with the one before. Its zero value is ready to use.
type Grid struct {
	bounds   image.Rectangle
	columns  int
	now, was []Hash
	seed     maphash.Seed
	changed  []image.Rectangle

	// Pictures are told apart by address. Holding on to them for a frame
	// keeps a new picture from being given the address of an old one.
	pictures, oldPictures []*image.RGBA
}

// Begin starts a frame of the given size. If the size is new, all has changed.
func (g *Grid) Begin(size image.Point) {
	if size != g.bounds.Max {
		*g = Grid{bounds: image.Rectangle{Max: size}, columns: (size.X + cell - 1) / cell, seed: maphash.MakeSeed()}
		cells := g.columns * ((size.Y + cell - 1) / cell)
		g.now, g.was = make([]Hash, cells), make([]Hash, cells)
	}
	g.now, g.was = g.was, g.now
	for i := range g.now {
		g.now[i] = 1 // Zero is kept for a cell whose content is unknown.
	}
	clear(g.oldPictures)
	g.pictures, g.oldPictures = g.oldPictures[:0], g.pictures
}

// each calls visit with the index and the area of every cell that touches area.
func (g *Grid) each(area image.Rectangle, visit func(i int, square image.Rectangle)) {
	area = area.Intersect(g.bounds)
	for y := area.Min.Y / cell; y*cell < area.Max.Y; y++ {
		for x := area.Min.X / cell; x*cell < area.Max.X; x++ {
			visit(y*g.columns+x, image.Rectangle{image.Pt(x, y).Mul(cell), image.Pt(x+1, y+1).Mul(cell)})
		}
	}
}

// Add records that something with the given look is drawn within area. The
// look must include its position, but need not include area.
func (g *Grid) Add(area image.Rectangle, look Hash) {
	g.each(area, func(i int, square image.Rectangle) {
		g.now[i] = g.now[i].With(uint64(look)).WithRect(square.Intersect(area))
	})
}

// AddItem records that the part of item within clip is drawn.
func (g *Grid) AddItem(item render.Item, clip image.Rectangle) {
	look := Hash(0).With(packColor(item.Tint))
	if item.Picture != nil {
		if n := len(g.pictures); n == 0 || g.pictures[n-1] != item.Picture {
			g.pictures = append(g.pictures, item.Picture)
		}
		look = look.With(maphash.Comparable(g.seed, item.Picture)).WithRect(item.Src).WithRect(item.Dst)
		if item.Mirrored {
			look = look.With(1)
		}
	}
	g.Add(item.Dst.Intersect(clip), look)
}

func packColor(c color.RGBA) uint64 {
	return uint64(c.R)<<24 | uint64(c.G)<<16 | uint64(c.B)<<8 | uint64(c.A)
}

// Invalidate makes area count as changed in this frame.
func (g *Grid) Invalidate(area image.Rectangle) {
	g.each(area, func(i int, _ image.Rectangle) { g.was[i] = 0 })
}

// Changed returns rectangles that do not overlap and that cover every change.
// They are valid until the next call.
func (g *Grid) Changed() []image.Rectangle {
	g.changed = g.changed[:0]
	for row := 0; row < len(g.now); row += g.columns {
		y := row / g.columns
		for x := 0; x < g.columns; x++ {
			start := x
			for x < g.columns && g.now[row+x] != g.was[row+x] {
				x++
			}
			if x > start {
				g.addRun(image.Rect(start*cell, y*cell, x*cell, (y+1)*cell).Intersect(g.bounds))
			}
		}
	}
	return g.changed
}

// addRun adds a run of cells, joining it to an equal run just above.
func (g *Grid) addRun(run image.Rectangle) {
	above := slices.IndexFunc(g.changed, func(r image.Rectangle) bool {
		return r.Min.X == run.Min.X && r.Max.X == run.Max.X && r.Max.Y == run.Min.Y
	})
	if above < 0 {
		g.changed = append(g.changed, run)
		return
	}
	g.changed[above].Max.Y = run.Max.Y
}
