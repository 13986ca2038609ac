package art

import (
	"image"
	"math"

	"petpreview/engine"
	"petpreview/pets"
)

// samePose is the score from which two cells count as one drawing.
const samePose = 0.95

// slips finds walks whose two standing cells have the same drawing, side by side.
func (s *scan) slips() (faults []Fault) {
	if s.sheet.Columns() != pets.SheetColumns {
		return nil // The horse's rows have no standing pose twice.
	}
	for first := 0; first < s.walkCells(); first += pets.SheetColumns {
		third := first + 2
		if !s.Shows(first) || !s.Shows(third) {
			continue
		}
		if slide, ok := s.bestSlide(s.cell(first), s.cell(third), false, 4, samePose); ok && slide.X != 0 {
			faults = append(faults, Fault{Code: Slip, Cells: []int{first, third}, Shift: slide})
		}
	}
	return faults
}

// facesRight finds a pet's left walk that is a copy of its right one, not mirrored.
func (s *scan) facesRight() []Fault {
	const alikeMirrored = 0.5
	right, left := pets.WalkRow(pets.Right), pets.WalkRow(pets.Left)
	if s.kind != engine.Pet || Same(s.pixels, s.sheet.Bounds(right), s.pixels, s.sheet.Bounds(right+1)) {
		return nil
	}
	fault := Fault{Code: FacesRight}
	for step := range pets.SheetColumns {
		if !s.Shows(right+step) || !s.Shows(left+step) {
			return nil
		}
		original, copied := s.cell(right+step), s.cell(left+step)
		if _, same := s.bestSlide(original, copied, false, 2, samePose); !same {
			return nil
		}
		if _, symmetric := s.bestSlide(original, copied, true, 4, alikeMirrored); symmetric {
			return nil
		}
		fault.Cells = append(fault.Cells, left+step)
	}
	return []Fault{fault}
}

// bestSlide lays one cell over another, mirrored or not, and slides it up to reach
// pixels each way. A slide's score is the solid pixels of equal colour, over the
// larger number of solid pixels. It returns the best slide, and of equals the
// shortest, if that scores at least least.
func (s *scan) bestSlide(a, b *cell, mirrored bool, reach int, least float64) (best image.Point, ok bool) {
	needed := int(math.Ceil(least*float64(max(a.solid, b.solid)) - 1e-9))
	if a.solid == 0 || min(a.solid, b.solid) < needed {
		return best, false
	}
	// In order of length, so that a later slide has to be better.
	for length := 0; length <= 2*reach; length++ {
		for dx := -min(length, reach); dx <= min(length, reach); dx++ {
			rest := length - max(dx, -dx)
			for dy := -rest; dy <= rest && rest <= reach && needed <= a.solid; dy += max(1, 2*rest) {
				slide := image.Pt(dx, dy)
				if misses, within := s.misses(a, b, mirrored, slide, a.solid-needed); within {
					best, ok, needed = slide, true, a.solid-misses+1
				}
			}
		}
	}
	return best, ok
}

// misses counts the solid pixels of a that land on no equal pixel of b. It gives
// up once they are more than allowed.
func (s *scan) misses(a, b *cell, mirrored bool, slide image.Point, allowed int) (count int, within bool) {
	offset := b.area.Min.Sub(a.area.Min).Add(slide)
	for p := range points(a.runs) {
		mine, solid := s.solidColour(a, p)
		if !solid {
			continue
		}
		if mirrored {
			p.X = a.area.Min.X + a.area.Max.X - 1 - p.X
		}
		if theirs, solid := s.solidColour(b, p.Add(offset)); !solid || theirs != mine {
			count++
		}
		if count > allowed {
			return count, false
		}
	}
	return count, true
}
