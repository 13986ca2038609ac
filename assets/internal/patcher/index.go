package patcher

import "slices"

// index finds a container's values by key, and follows its changes.
type index struct {
	keys    []string       // in the container's order
	first   map[string]int // has every key that was ever among them
	shifted bool           // the positions in first no longer hold
}

func newIndex(keys []string) *index {
	x := &index{keys: keys, first: make(map[string]int, len(keys))}
	for i, key := range slices.Backward(keys) {
		x.first[key] = i
	}
	return x
}

// find returns the first position of a key, or -1.
func (x *index) find(key string) int {
	switch i, known := x.first[key]; {
	case !known:
		return -1
	case x.shifted:
		return slices.Index(x.keys, key)
	default:
		return i
	}
}

func (x *index) insert(i int, key string) {
	if _, known := x.first[key]; !known {
		x.first[key] = i
	}
	x.shifted = x.shifted || i < len(x.keys)
	x.keys = slices.Insert(x.keys, i, key)
}

func (x *index) remove(i int) { x.keys, x.shifted = slices.Delete(x.keys, i, i+1), true }
