package picture

import (
	"image"
	"maps"
	"slices"
	"sync"
	"weak"
)

// Cache finds pictures by content. It holds on only to the few that were used
// last, but knows every other for as long as someone else holds it. It is safe for
// concurrent use, and a picture that is being decoded holds up no other.
type Cache struct {
	mu      sync.Mutex
	keep    int
	recent  []*image.RGBA // the latest last
	entries map[Key]*entry
	sweepAt int // the number of entries at which those of lost pictures are removed
}

type entry struct {
	decoding sync.Mutex
	pixels   weak.Pointer[image.RGBA]
	err      error
}

// keptPixels bounds what a cache holds on to, however few pictures that is.
const keptPixels = 2 * MaxPixels

// NewCache returns a cache that holds on to so many pictures at most.
func NewCache(keep int) *Cache { return &Cache{keep: keep, entries: map[Key]*entry{}} }

// Image returns the picture of a recipe whose key is given. It is the same
// pointer for as long as anyone holds it. An error is a [*DecodeError].
func (c *Cache) Image(key Key, r *Recipe) (*image.RGBA, error) {
	pixels, err := c.entry(key).image(r)
	if err == nil {
		c.hold(pixels)
	}
	return pixels, err
}

func (c *Cache) entry(key Key) *entry {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.entries[key] == nil {
		if len(c.entries) >= c.sweepAt {
			maps.DeleteFunc(c.entries, func(_ Key, e *entry) bool { return e.lost() })
			c.sweepAt = 2*len(c.entries) + 64
		}
		c.entries[key] = &entry{}
	}
	return c.entries[key]
}

func (c *Cache) hold(pixels *image.RGBA) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.recent = append(slices.DeleteFunc(c.recent, func(p *image.RGBA) bool { return p == pixels }), pixels)
	held := 0
	for i, p := range slices.Backward(c.recent) {
		held += p.Rect.Dx() * p.Rect.Dy()
		if held > keptPixels || len(c.recent)-i > c.keep {
			c.recent = slices.Delete(c.recent, 0, i+1)
			break
		}
	}
}

func (e *entry) image(r *Recipe) (*image.RGBA, error) {
	e.decoding.Lock()
	defer e.decoding.Unlock()
	pixels := e.pixels.Value()
	if pixels == nil && e.err == nil {
		pixels, e.err = r.paint()
		e.pixels = weak.Make(pixels)
	}
	return pixels, e.err
}

// lost reports whether the entry has been decoded, and has nothing to show for it.
func (e *entry) lost() bool {
	if !e.decoding.TryLock() {
		return false
	}
	defer e.decoding.Unlock()
	return e.err != nil || e.pixels != weak.Pointer[image.RGBA]{} && e.pixels.Value() == nil
}
