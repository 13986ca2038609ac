package engine

import (
	"math/bits"
	"slices"

	"petpreview/pets"
)

const (
	// fewAnimals is the number up to which looking at each is the quickest search.
	fewAnimals = 16

	// patchShift makes a patch of ground 128 pixels square.
	patchShift = 7
)

// spatialIndex finds animals by where they stand, so that a tick's cost grows in step
// with their number. It lists them by the patch of ground on which their box
// begins, in a square grid that wraps around. Its zero value lists nobody, and
// then each animal is looked at in turn, with the same result.
type spatialIndex struct {
	shift   int     // the grid is 1<<shift patches a side
	first   []int32 // by patch: an animal's id, or 0
	entries []indexEntry
	largest pets.Point // the greatest width and height of any box
}

// indexEntry is an animal's entry in the index. It is small, so that a search reads
// only the animals that it finds.
type indexEntry struct {
	box  Box
	next int32 // the next id on its patch, or 0
}

// invalidate is for when animals may have been added or moved outside their own updates.
func (s *spatialIndex) invalidate() { s.entries = s.entries[:0] }

// build lists the animals, unless they are listed already.
func (s *spatialIndex) build(animals []Animal) {
	n := len(animals)
	if len(s.entries) == n {
		return
	}
	s.shift, s.largest = bits.Len(uint(n))/2+1, pets.Point{}
	patches := 1 << (2 * s.shift)
	s.first = slices.Grow(s.first[:0], patches)[:patches]
	s.entries = slices.Grow(s.entries, n)[:n]
	clear(s.first)
	for i := range animals {
		s.insert(animals[i].id, animals[i].Box())
	}
}

func (s *spatialIndex) patch(x, y pets.Pixels) *int32 {
	mask := 1<<s.shift - 1
	return &s.first[int(y)&mask<<s.shift|int(x)&mask]
}

func (s *spatialIndex) patchOf(box Box) *int32 {
	return s.patch(box.Min.X>>patchShift, box.Min.Y>>patchShift)
}

func (s *spatialIndex) insert(id ID, box Box) {
	first, size := s.patchOf(box), box.Max.Sub(box.Min)
	s.entries[id-1], *first = indexEntry{box, *first}, int32(id)
	s.largest = pets.Point{X: max(s.largest.X, size.X), Y: max(s.largest.Y, size.Y)}
}

// update keeps up with an animal that has moved in its update.
func (s *spatialIndex) update(a *Animal) {
	if len(s.entries) == 0 {
		return
	}
	m := &s.entries[a.id-1]
	link := s.patchOf(m.box)
	if box := a.box(); s.patchOf(box) == link {
		m.box = box
		return
	}
	for *link != int32(a.id) {
		link = &s.entries[*link-1].next
	}
	*link = m.next
	s.insert(a.id, a.Box())
}

// find returns the first animal that overlaps a box and is wanted, or nil. It
// may be called only during an update.
func (s *spatialIndex) find(w *World, box Box, wanted func(*Animal) bool) (found *Animal) {
	if len(s.entries) == 0 {
		for i := range w.animals {
			if a := &w.animals[i]; a.Box().Overlaps(box) && wanted(a) {
				return a
			}
		}
		return nil
	}
	from := box.Min.Sub(s.largest)
	for y := from.Y >> patchShift; y <= box.Max.Y>>patchShift; y++ {
		for x := from.X >> patchShift; x <= box.Max.X>>patchShift; x++ {
			for id := *s.patch(x, y); id != 0; id = s.entries[id-1].next {
				a := &w.animals[id-1]
				if s.entries[id-1].box.Overlaps(box) && (found == nil || ID(id) < found.id) && wanted(a) {
					found = a
				}
			}
		}
	}
	return found
}
