package art

import (
	"image"
	"maps"
	"slices"
)

// island is visible pixels of one cell that are joined by sides or corners.
type island struct {
	runs   []run
	size   int
	bounds image.Rectangle
}

// touches reports whether two runs are joined by a side or a corner.
func (r run) touches(o run) bool {
	return max(r.y-o.y, o.y-r.y) <= 1 && r.start <= o.end && o.start <= r.end
}

// findIslands returns a cell's islands. The first is the largest: the body.
func (c *cell) findIslands() []island {
	if c.islands != nil || len(c.runs) == 0 {
		return c.islands
	}
	// Each run leads to an earlier one of its island, and the first to itself.
	leads := make([]int, len(c.runs))
	first := func(i int) int {
		for leads[i] != i {
			leads[i] = leads[leads[i]]
			i = leads[i]
		}
		return i
	}
	above := 0 // the first run that this or a later one can touch
	for i, r := range c.runs {
		leads[i] = i
		for c.runs[above].y < r.y-1 || c.runs[above].y < r.y && c.runs[above].end < r.start {
			above++
		}
		for j := above; c.runs[j].y < r.y && r.touches(c.runs[j]); j++ {
			a, b := first(i), first(j)
			leads[max(a, b)] = min(a, b)
		}
	}
	numbers := make([]int, len(c.runs))
	for i, r := range c.runs {
		if first(i) == i {
			numbers[i] = len(c.islands)
			c.islands = append(c.islands, island{})
		}
		in := &c.islands[numbers[first(i)]]
		in.runs = append(in.runs, r)
		in.size += r.end - r.start
		in.bounds = in.bounds.Union(image.Rect(r.start, r.y, r.end, r.y+1))
	}
	slices.SortStableFunc(c.islands, func(a, b island) int { return b.size - a.size })
	return c.islands
}

// islandFaults finds what has spilt in from the next cell, and lone specks.
func (s *scan) islandFaults() (faults []Fault) {
	const largestSpeck, largestSparkle = 2, 12
	for _, c := range s.judged {
		spilt := map[int][]image.Point{}
		var specks []island
		small := 0
		for i, in := range c.findIslands() {
			if in.size <= largestSparkle {
				small++
			}
			if from, ok := s.spiltFrom(c, in); ok && i > 0 {
				spilt[from] = slices.AppendSeq(spilt[from], points(in.runs))
			} else if in.size <= largestSpeck {
				specks = append(specks, in)
			}
		}
		for _, from := range slices.Sorted(maps.Keys(spilt)) {
			faults = append(faults, Fault{Code: Bleed, Cells: []int{c.number}, Pixels: spilt[from], From: from})
		}
		// Several small islands are sparkles, and are meant.
		if small == 1 && len(specks) == 1 && s.standsApart(c, specks[0]) {
			pixels := slices.Collect(points(specks[0].runs))
			faults = append(faults, Fault{Code: Stray, Cells: []int{c.number}, Pixels: pixels})
		}
	}
	return faults
}

// standsApart reports whether no other visible pixel lies within two of a speck.
func (s *scan) standsApart(c *cell, speck island) bool {
	for p := range points(speck.runs) {
		if s.visibleNear(c, p) > speck.size {
			return false
		}
	}
	return true
}

// spiltFrom returns the next cell whose body an island touches, if the island
// lies wholly along the edge between them.
func (s *scan) spiltFrom(c *cell, in island) (neighbour int, ok bool) {
	const depth = 2
	columns := s.sheet.Columns()
	column := c.number % columns
	for _, edge := range [...]struct {
		along     bool
		neighbour int
	}{
		{in.bounds.Max.Y <= c.area.Min.Y+depth, c.number - columns},
		{in.bounds.Min.Y >= c.area.Max.Y-depth, c.number + columns},
		{in.bounds.Max.X <= c.area.Min.X+depth && column > 0, c.number - 1},
		{in.bounds.Min.X >= c.area.Max.X-depth && column < columns-1, c.number + 1},
	} {
		if !edge.along || edge.neighbour < 0 || edge.neighbour >= len(s.cells) {
			continue
		}
		if across := s.cell(edge.neighbour).findIslands(); len(across) > 0 && in.touches(across[0]) {
			return edge.neighbour, true
		}
	}
	return 0, false
}

func (in island) touches(other island) bool {
	// The other's runs are in reading order, so only three rows of them need a look.
	return slices.ContainsFunc(in.runs, func(r run) bool {
		byRow := func(o run, y int) int { return o.y - y }
		from, _ := slices.BinarySearchFunc(other.runs, r.y-1, byRow)
		to, _ := slices.BinarySearchFunc(other.runs, r.y+2, byRow)
		return slices.ContainsFunc(other.runs[from:to], r.touches)
	})
}

// dust finds nearly clear pixels that lie away from the art, as a soft eraser leaves them.
func (s *scan) dust() (faults []Fault) {
	const noticeable = 8
	for _, c := range s.judged {
		var dust []image.Point
		var strongest uint8
		for _, p := range c.faint {
			if s.visibleNear(c, p) == 0 {
				dust = append(dust, p)
				strongest = max(strongest, s.alpha(c, p))
			}
		}
		if strongest >= noticeable {
			faults = append(faults, Fault{Code: Faint, Cells: []int{c.number}, Pixels: dust})
		}
	}
	return faults
}
