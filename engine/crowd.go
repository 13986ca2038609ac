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

// crowd finds animals by where they stand, so that a tick's cost grows in step
// with their number. It lists them by the patch of ground on which their box
// begins, in a square grid that wraps around. Its zero value lists nobody, and
// then each animal is looked at in turn, with the same result.
type crowd struct {
	shift   int     // the grid is 1<<shift patches a side
	first   []int32 // by patch: an animal's id, or 0
	members []member
	largest pets.Point // the greatest width and height of any box
}

// member is an animal's entry in a crowd. It is small, so that a search reads
// only the animals that it finds.
type member struct {
	box  Box
	next int32 // the next id on its patch, or 0
}

// forget is for when animals may have been added or moved outside their own updates.
func (c *crowd) forget() { c.members = c.members[:0] }

// gather lists the animals, unless they are listed already.
func (c *crowd) gather(animals []Animal) {
	n := len(animals)
	if len(c.members) == n {
		return
	}
	c.shift, c.largest = bits.Len(uint(n))/2+1, pets.Point{}
	patches := 1 << (2 * c.shift)
	c.first = slices.Grow(c.first[:0], patches)[:patches]
	c.members = slices.Grow(c.members, n)[:n]
	clear(c.first)
	for i := range animals {
		c.list(animals[i].id, animals[i].Box())
	}
}

func (c *crowd) patch(x, y pets.Pixels) *int32 {
	mask := 1<<c.shift - 1
	return &c.first[int(y)&mask<<c.shift|int(x)&mask]
}

func (c *crowd) patchOf(box Box) *int32 { return c.patch(box.Min.X>>patchShift, box.Min.Y>>patchShift) }

func (c *crowd) list(id ID, box Box) {
	first, size := c.patchOf(box), box.Max.Sub(box.Min)
	c.members[id-1], *first = member{box, *first}, int32(id)
	c.largest = pets.Point{X: max(c.largest.X, size.X), Y: max(c.largest.Y, size.Y)}
}

// follow keeps up with an animal that has moved in its update.
func (c *crowd) follow(a *Animal) {
	if len(c.members) == 0 {
		return
	}
	m := &c.members[a.id-1]
	link := c.patchOf(m.box)
	for *link != int32(a.id) {
		link = &c.members[*link-1].next
	}
	*link = m.next
	c.list(a.id, a.Box())
}

// find returns the first animal that overlaps a box and is wanted, or nil. It
// may be called only during an update.
func (c *crowd) find(w *World, box Box, wanted func(*Animal) bool) (found *Animal) {
	if len(c.members) == 0 {
		for i := range w.animals {
			if a := &w.animals[i]; a.Box().Overlaps(box) && wanted(a) {
				return a
			}
		}
		return nil
	}
	from := box.Min.Sub(c.largest)
	for y := from.Y >> patchShift; y <= box.Max.Y>>patchShift; y++ {
		for x := from.X >> patchShift; x <= box.Max.X>>patchShift; x++ {
			for id := *c.patch(x, y); id != 0; id = c.members[id-1].next {
				if a := &w.animals[id-1]; c.members[id-1].box.Overlaps(box) && (found == nil || ID(id) < found.id) && wanted(a) {
					found = a
				}
			}
		}
	}
	return found
}
