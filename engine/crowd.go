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
	first   []int32 // by bucket: an animal's id, or 0
	members []member
}

// member is an animal's entry in a crowd. It is small, so that a search reads
// only the animals that are really near.
type member struct {
	at   pets.Point // the middle of its box
	next int32      // the next id in its bucket, or 0
}

func (c *crowd) index(w *World) {
	c.members = c.members[:0]
	if !w.scene.Solitary {
		c.rebuild(w.animals)
	}
}

func (c *crowd) rebuild(animals []Animal) {
	n := len(animals)
	buckets := 2 << bits.Len(uint(n))
	c.first = slices.Grow(c.first[:0], buckets)[:buckets]
	c.members = slices.Grow(c.members, n)[:n]
	clear(c.first)
	for i := n - 1; i >= 0; i-- {
		at := animals[i].Box().Centre()
		bucket := c.bucket(at.X>>patchShift, at.Y>>patchShift)
		c.members[i], c.first[bucket] = member{at, c.first[bucket]}, int32(i+1)
	}
}

func (c *crowd) bucket(x, y pets.Pixels) int {
	return int(uint32(x)*73856093^uint32(y)*19349663) & (len(c.first) - 1)
}

// find returns an animal that overlaps a box and is wanted, or nil. It may be
// called only during an update.
func (c *crowd) find(w *World, box Box, wanted func(*Animal) bool) *Animal {
	if len(c.members) == 0 {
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
			for id := c.first[c.bucket(x, y)]; id != 0; id = c.members[id-1].next {
				if a := &w.animals[id-1]; area.Contains(c.members[id-1].at) && a.Box().Overlaps(box) && wanted(a) {
					return a
				}
			}
		}
	}
	return nil
}
