package art

import (
	"image"
	"slices"
)

// otherPalettes finds cells that are mostly of colours which the other cells lack.
func (s *scan) otherPalettes() (faults []Fault) {
	const foreign, usual = 0.7, 0.1
	drawn := slices.DeleteFunc(slices.Clone(s.judged), func(c *cell) bool { return c.solid == 0 })
	if len(drawn) == 0 {
		return nil
	}
	shares := make([]float64, len(drawn))
	for i, c := range drawn {
		rare := 0
		for _, used := range c.colours {
			if used.colour.cells <= max(1, len(drawn)/4) {
				rare += used.count
			}
		}
		shares[i] = float64(rare) / float64(c.solid)
	}
	if median := slices.Sorted(slices.Values(shares))[len(shares)/2]; median >= usual {
		return nil
	}
	for i, c := range drawn {
		if shares[i] >= foreign {
			faults = append(faults, Fault{Code: OtherPalette, Cells: []int{c.number}})
		}
	}
	return faults
}

// oddColours finds a pixel or two of a colour like no other. Only the walk is
// looked at, since elsewhere those are tongues and eyes.
func (s *scan) oddColours() (faults []Fault) {
	const mostColours, mostPixels = 64, 2
	if len(s.palette.all) > mostColours {
		return nil
	}
	for _, c := range s.judged {
		if c.number >= s.walkCells() {
			break
		}
		var odd []rgb
		for _, used := range c.colours {
			if k := used.colour; k.count <= mostPixels && k.cells == 1 && !s.palette.hasCommonNear(k.rgb) {
				odd = append(odd, k.rgb)
			}
		}
		if odd == nil {
			continue
		}
		fault := Fault{Code: OddColour, Cells: []int{c.number}}
		for p := range points(c.runs) {
			if value, solid := s.solidColour(c, p); solid && slices.Contains(odd, value) {
				fault.Pixels = append(fault.Pixels, p)
			}
		}
		faults = append(faults, fault)
	}
	return faults
}

func (p *palette) hasCommonNear(value rgb) bool {
	const common, far = 8, 48
	for _, k := range p.all {
		if k.count >= common && k.rgb.distance(value) < far {
			return true
		}
	}
	return false
}

// pinholes finds single pixels that are not solid, in the middle of a fill.
func (s *scan) pinholes() (faults []Fault) {
	for _, c := range s.judged {
		var holes []image.Point
		for _, r := range c.runs {
			// A hole is a translucent pixel within a run, or the one after its end.
			alpha := s.pixels.PixOffset(r.start, r.y) + 3
			for x := r.start + 1; x <= r.end && x < c.area.Max.X-1; x++ {
				alpha += 4
				pix := s.pixels.Pix
				if pix[alpha] < solidAlpha && pix[alpha+4] >= solidAlpha && s.isPinhole(c, image.Pt(x, r.y)) {
					holes = append(holes, image.Pt(x, r.y))
				}
			}
		}
		if holes != nil {
			faults = append(faults, Fault{Code: Pinhole, Cells: []int{c.number}, Pixels: holes})
		}
	}
	return faults
}

// isPinhole tells a hole from a gap between legs, which has the outline's colour around it.
func (s *scan) isPinhole(c *cell, p image.Point) bool {
	fills := 0
	for i, step := range [...]image.Point{{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
		value, solid := s.solidColour(c, p.Add(step))
		if !solid {
			return false
		}
		if beside := i < 4; beside && s.palette.find(value).isFill() {
			fills++
		}
	}
	return fills >= 3
}

func (k *colour) isFill() bool { return k.onOutline*20 < k.count }
