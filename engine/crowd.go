package engine

import (
	"math/bits"
	"slices"

	"petpreview/pets"
)

const (
	// fewAnimals is the number up to which looking at each is the quickest search.
	fewAnimals = 16

	// patchShift makes a patch of ground 256 pixels square.
	patchShift = 8

	// reach covers half of the widest box, and a tick's walk since the index
	// was built.
	reach pets.Pixels = 96
)

// crowd finds animals by where they stand, so that a tick's cost grows in step
// with their number. It is a hash table of patches of ground, rebuilt each tick.
type crowd struct {
	first []int32 // by bucket: an animal's id, or 0
	next  []int32 // by animal's index: the next id in its bucket, or 0
}

func (c *crowd) index(w *World) {
	n := len(w.animals)
	if n <= fewAnimals || w.scene.Solitary {
		c.next = c.next[:0]
		return
	}
	buckets := 2 << bits.Len(uint(n))
	c.first = slices.Grow(c.first[:0], buckets)[:buckets]
	c.next = slices.Grow(c.next[:0], n)[:n]
	clear(c.first)
	for i := n - 1; i >= 0; i-- {
		at := w.animals[i].Box().Centre()
		bucket := c.bucket(at.X>>patchShift, at.Y>>patchShift)
		c.next[i], c.first[bucket] = c.first[bucket], int32(i+1)
	}
}

func (c *crowd) bucket(x, y pets.Pixels) int {
	return int(uint32(x)*73856093^uint32(y)*19349663) & (len(c.first) - 1)
}

// find returns an animal that overlaps a box and is wanted, or nil. It may be
// called only during an update.
func (c *crowd) find(w *World, box Box, wanted func(*Animal) bool) *Animal {
	if len(c.next) == 0 {
		for i := range w.animals {
			if a := &w.animals[i]; a.Box().Overlaps(box) && wanted(a) {
				return a
			}
		}
		return nil
	}
	area := box.Grow(reach)
	for y := area.Min.Y >> patchShift; y <= area.Max.Y>>patchShift; y++ {
		for x := area.Min.X >> patchShift; x <= area.Max.X>>patchShift; x++ {
			for id := c.first[c.bucket(x, y)]; id != 0; id = c.next[id-1] {
				if a := &w.animals[id-1]; a.Box().Overlaps(box) && wanted(a) {
					return a
				}
			}
		}
	}
	return nil
}
