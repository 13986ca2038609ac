package art

import (
	"encoding/binary"
	"image"
	"image/color"
	"iter"
)

// Painted shadows lie between these two alphas.
const (
	visibleAlpha = 33
	solidAlpha   = 200
)

// scan is a sheet, read once. Most of a sheet is clear, so the checks go along
// each cell's runs of visible pixels, and not over its area.
type scan struct {
	Layout
	pixels  *image.RGBA
	cells   []*cell // by number; nil until wanted
	judged  []*cell // those that the game shows
	palette palette // of the solid pixels of those

	// These count the solid pixels that have another to their left, or above
	// them, by their place within a cell.
	joinedLeft, joinedAbove []int
}

// cell is what is drawn in one cell.
type cell struct {
	number      int
	area        image.Rectangle
	runs        []run // in reading order
	faint       []image.Point
	lowestAlpha uint8

	solid   int           // how many pixels are
	colours []colourCount // of those

	islands []island // nil until wanted
}

// run is a stretch of visible pixels in one row of a cell. It stops short of end.
type run struct{ y, start, end int }

type colourCount struct {
	colour *colour
	count  int
}

func scanSheet(pixels *image.RGBA, layout Layout) *scan {
	s := &scan{
		Layout: layout, pixels: pixels, cells: make([]*cell, len(layout.shown)),
		joinedLeft: make([]int, layout.sheet.Cell.X), joinedAbove: make([]int, layout.sheet.Cell.Y),
	}
	for number := range s.cells {
		if s.Shows(number) {
			c := s.cell(number)
			s.judged = append(s.judged, c)
			s.countSolid(c)
		}
	}
	return s
}

func (s *scan) cell(number int) *cell {
	if s.cells[number] == nil {
		s.cells[number] = readCell(s.pixels, number, s.sheet.Bounds(number))
	}
	return s.cells[number]
}

func readCell(pixels *image.RGBA, number int, area image.Rectangle) *cell {
	c := &cell{number: number, area: area, lowestAlpha: 0xff, runs: make([]run, 0, area.Dy())}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := rowOf(pixels, area, y-area.Min.Y)
		for i := 0; i < len(row); i += 4 {
			if i+8 <= len(row) && binary.LittleEndian.Uint64(row[i:]) == 0 {
				c.lowestAlpha = 0
				i += 4 // Two clear pixels at a time.
				continue
			}
			x, alpha := area.Min.X+i/4, row[i+3]
			c.lowestAlpha = min(c.lowestAlpha, alpha)
			if alpha < visibleAlpha {
				if alpha > 0 {
					c.faint = append(c.faint, image.Pt(x, y))
				}
				continue
			}
			for i+4 < len(row) && row[i+7] >= visibleAlpha {
				i += 4
				c.lowestAlpha = min(c.lowestAlpha, row[i+3])
			}
			c.runs = append(c.runs, run{y, x, area.Min.X + i/4 + 1})
		}
	}
	return c
}

// countSolid adds a cell's solid pixels to the palette, and to the counts of joins.
func (s *scan) countSolid(c *cell) {
	pix, stride := s.pixels.Pix, s.pixels.Stride
	for _, r := range c.runs {
		i := s.pixels.PixOffset(r.start, r.y)
		for x := r.start; x < r.end; x, i = x+1, i+4 {
			if pix[i+3] < solidAlpha {
				continue
			}
			c.solid++
			left, above := x > 0 && pix[i-1] >= solidAlpha, r.y > 0 && pix[i-stride+3] >= solidAlpha
			if left {
				s.joinedLeft[x-c.area.Min.X]++
			}
			if above {
				s.joinedAbove[r.y-c.area.Min.Y]++
			}
			k := s.palette.find(rgbOf(pix[i : i+4]))
			if k.lastCell != c {
				k.lastCell, k.slot = c, len(c.colours)
				k.cells++
				c.colours = append(c.colours, colourCount{colour: k})
			}
			c.colours[k.slot].count++
			k.count++
			if !left && x > c.area.Min.X || !above && r.y > c.area.Min.Y ||
				x+1 < c.area.Max.X && pix[i+7] < solidAlpha || r.y+1 < c.area.Max.Y && pix[i+stride+3] < solidAlpha {
				k.onOutline++
			}
		}
	}
}

// alpha returns a pixel's alpha, which outside the cell is 0.
func (s *scan) alpha(c *cell, p image.Point) uint8 {
	if !p.In(c.area) {
		return 0
	}
	return s.pixels.Pix[s.pixels.PixOffset(p.X, p.Y)+3]
}

// solidColour returns a pixel's colour, if it is solid and lies in the cell.
func (s *scan) solidColour(c *cell, p image.Point) (rgb, bool) {
	if s.alpha(c, p) < solidAlpha {
		return 0, false
	}
	return rgbOf(s.pixels.Pix[s.pixels.PixOffset(p.X, p.Y):]), true
}

// visibleNear counts a cell's visible pixels that lie within two of a point.
func (s *scan) visibleNear(c *cell, p image.Point) (count int) {
	for y := p.Y - 2; y <= p.Y+2; y++ {
		for x := p.X - 2; x <= p.X+2; x++ {
			if s.alpha(c, image.Pt(x, y)) >= visibleAlpha {
				count++
			}
		}
	}
	return count
}

// points yields the pixels of some runs.
func points(runs []run) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for _, r := range runs {
			for x := r.start; x < r.end; x++ {
				if !yield(image.Pt(x, r.y)) {
					return
				}
			}
		}
	}
}

// rgb is a colour as it was painted, whatever its alpha.
type rgb uint32

func rgbOf(pixel []byte) rgb {
	if pixel[3] == 0xff {
		return rgb(binary.LittleEndian.Uint32(pixel))
	}
	return translucentRGB(pixel)
}

func translucentRGB(pixel []byte) rgb {
	c := Painted(nil).Straight(color.RGBA{R: pixel[0], G: pixel[1], B: pixel[2], A: pixel[3]})
	return rgb(binary.LittleEndian.Uint32([]byte{c.R, c.G, c.B, 0xff}))
}

// distance returns the largest gap in red, green or blue.
func (a rgb) distance(b rgb) (gap int) {
	for shift := 0; shift < 24; shift += 8 {
		d := int(a>>shift&0xff) - int(b>>shift&0xff)
		gap = max(gap, d, -d)
	}
	return gap
}

// colour is how one colour is used.
type colour struct {
	rgb       rgb
	count     int // of pixels
	onOutline int // of those, how many lie beside a pixel that is not solid
	cells     int // that have it

	lastCell *cell
	slot     int // in that cell's colours
}

// palette finds colours by value. Pixel art has so few that nearly every search
// ends in recent, which is much quicker than the map.
type palette struct {
	all    map[rgb]*colour
	recent [256]*colour
}

func (p *palette) find(value rgb) *colour {
	const scatter = 0x9e3779b1
	slot := &p.recent[value*scatter>>24]
	if *slot == nil || (*slot).rgb != value {
		*slot = p.findOrAdd(value)
	}
	return *slot
}

func (p *palette) findOrAdd(value rgb) *colour {
	if p.all == nil {
		p.all = map[rgb]*colour{}
	}
	if p.all[value] == nil {
		p.all[value] = &colour{rgb: value}
	}
	return p.all[value]
}
