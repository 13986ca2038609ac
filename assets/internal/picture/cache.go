package picture

import (
	"container/list"
	"image"
	"sync"
)

// Cache keeps the pictures that were used last, by content. It is safe for
// concurrent use, and a picture that is being decoded holds up no other.
type Cache struct {
	mu      sync.Mutex
	room    int // bytes
	recent  list.List
	entries map[Key]*list.Element
}

type entry struct {
	key    Key
	bytes  int
	pixels func() (*image.RGBA, error)
}

// NewCache returns a cache that holds about so many bytes of pixels.
func NewCache(bytes int) *Cache { return &Cache{room: bytes, entries: map[Key]*list.Element{}} }

// Image returns the picture of a recipe whose key is given. It is the same
// pointer for as long as it stays in the cache. An error is a [*DecodeError].
func (c *Cache) Image(key Key, r *Recipe) (*image.RGBA, error) { return c.entry(key, r).pixels() }

func (c *Cache) entry(key Key, r *Recipe) *entry {
	c.mu.Lock()
	defer c.mu.Unlock()
	if element, ok := c.entries[key]; ok {
		c.recent.MoveToFront(element)
		return element.Value.(*entry)
	}
	e := &entry{key: key, bytes: 4 * r.Size.X * r.Size.Y, pixels: sync.OnceValues(r.paint)}
	for c.room -= e.bytes; c.room < 0 && c.recent.Len() > 0; {
		oldest := c.recent.Remove(c.recent.Back()).(*entry)
		delete(c.entries, oldest.key)
		c.room += oldest.bytes
	}
	c.entries[key] = c.recent.PushFront(e)
	return e
}
