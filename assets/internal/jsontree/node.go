// Package jsontree reads JSON as leniently as the game's mod loader does, into
// a tree that keeps the order of keys and the place of every value.
//
// A tree is immutable once built, so trees may share nodes. An edit copies the
// nodes on its path.
package jsontree

import (
	"iter"
	"strconv"
	"strings"

	"petpreview/pets"
)

// Kind is the type of a JSON value.
type Kind uint8

// The kinds of value.
const (
	Null Kind = iota
	Bool
	Number
	String
	Array
	Object
)

// Node is one JSON value. Its methods treat a nil Node as an absent value.
type Node struct {
	Kind Kind
	Gap  bool // a null that stands for an empty slot, as in [1, , 2]

	straightened bool // of a root: its file could be read only with its curly quotes made straight

	// Text is a string's value, "true" or "false", or a number in the decimal
	// notation that strconv reads.
	Text string

	Items   []*Node  // of an array
	Members []Member // of an object, as written: a key may be repeated
	At      pets.Position

	start, end int32 // in the text that was parsed; a [File] finds them in the raw bytes
}

// Member is a key of an object with its value.
type Member struct {
	Key   string
	Value *Node
	At    pets.Position // of the key

	start int32 // of the key, in the text that was parsed
}

// NewNull returns a null.
func NewNull() *Node { return &Node{} }

// NewBool returns true or false.
func NewBool(b bool) *Node { return &Node{Kind: Bool, Text: strconv.FormatBool(b)} }

// NewInt returns a whole number.
func NewInt(n int) *Node { return &Node{Kind: Number, Text: strconv.Itoa(n)} }

// NewFloat returns the shortest number that reads back as f.
func NewFloat(f float32) *Node {
	return &Node{Kind: Number, Text: strconv.FormatFloat(float64(f), 'f', -1, 32)}
}

// NewString returns a string.
func NewString(s string) *Node { return &Node{Kind: String, Text: s} }

// NewArray returns an array of the items.
func NewArray(items ...*Node) *Node { return &Node{Kind: Array, Items: items} }

// NewObject returns an object of the members.
func NewObject(members ...Member) *Node { return &Node{Kind: Object, Members: members} }

// Add appends a member to an object that is still being built, and returns the object.
func (n *Node) Add(key string, value *Node) *Node {
	n.Members = append(n.Members, Member{Key: key, Value: value, At: value.At})
	return n
}

// Is reports whether n is present and of that kind.
func (n *Node) Is(kind Kind) bool { return n != nil && n.Kind == kind }

// IsNull reports whether n is absent or null.
func (n *Node) IsNull() bool { return n == nil || n.Kind == Null }

// IsScalar reports whether n is a string, number or boolean, all of which the
// game accepts as text.
func (n *Node) IsScalar() bool { return n != nil && n.Kind >= Bool && n.Kind <= String }

// Get returns the last value of an object whose key matches in any letter
// case, or nil.
func (n *Node) Get(key string) *Node {
	if n == nil {
		return nil
	}
	for i := len(n.Members) - 1; i >= 0; i-- {
		if strings.EqualFold(n.Members[i].Key, key) {
			return n.Members[i].Value
		}
	}
	return nil
}

// String returns a scalar's text, and "" for anything else.
func (n *Node) String() string {
	if n == nil {
		return ""
	}
	return n.Text
}

// Elements returns an array's items, and nil for anything else.
func (n *Node) Elements() []*Node {
	if n == nil {
		return nil
	}
	return n.Items
}

// Pairs returns an object's members as written, and nil for anything else.
func (n *Node) Pairs() []Member {
	if n == nil {
		return nil
	}
	return n.Members
}

// All returns n and every value within it, in the order in which they are written.
func (n *Node) All() iter.Seq[*Node] {
	return func(yield func(*Node) bool) { n.visit(yield) }
}

func (n *Node) visit(yield func(*Node) bool) bool {
	if !yield(n) {
		return false
	}
	for i := range n.Len() {
		if !n.Child(i).visit(yield) {
			return false
		}
	}
	return true
}

// Len returns how many items or members n has.
func (n *Node) Len() int { return len(n.Elements()) + len(n.Pairs()) }

// Child returns an array's item or the value of an object's member, by position.
func (n *Node) Child(i int) *Node {
	if n.Kind == Array {
		return n.Items[i]
	}
	return n.Members[i].Value
}

// Equal reports whether two trees hold the same values in the same order,
// wherever they were written.
func Equal(a, b *Node) bool {
	switch {
	case a == b:
		return true
	case a == nil || b == nil || a.Kind != b.Kind || a.Text != b.Text || a.Len() != b.Len():
		return false
	}
	for i := range a.Len() {
		if a.Kind == Object && a.Members[i].Key != b.Members[i].Key || !Equal(a.Child(i), b.Child(i)) {
			return false
		}
	}
	return true
}

// Count returns how many values a tree has in all, and how many of them are objects.
func (n *Node) Count() (values, objects int) {
	if n == nil {
		return 0, 0
	}
	values = 1
	if n.Kind == Object {
		objects = 1
	}
	add := func(v, o int) { values, objects = values+v, objects+o }
	for _, item := range n.Items {
		add(item.Count())
	}
	for _, m := range n.Members {
		add(m.Value.Count())
	}
	return values, objects
}

// Describe names the value for a message: a scalar as it would be written, cut
// short if it is long, or else "a list" or "an object".
func (n *Node) Describe() string {
	const longest = 40
	switch {
	case n.IsNull():
		return "null"
	case n.Kind == Array:
		return "a list"
	case n.Kind == Object:
		return "an object"
	}
	text := n.Text
	if runes := []rune(text[:min(len(text), 4*longest+4)]); len(runes) > longest {
		text = string(runes[:longest]) + "…"
	}
	if n.Kind == String {
		return string(appendString(nil, text))
	}
	return text
}

// Distinct returns the members with repeated keys merged as the game merges
// them: the first spelling and place stay, with the last value. Keys are
// compared exactly, or in any letter case if foldCase is set.
func Distinct(members []Member, foldCase bool) []Member {
	if len(members) < 2 {
		return members
	}
	merged := make([]Member, 0, len(members))
	index := make(map[string]int, len(members))
	for _, m := range members {
		key := m.Key
		if foldCase {
			key = strings.ToLower(key)
		}
		if i, seen := index[key]; seen {
			merged[i].Value = m.Value
			continue
		}
		index[key] = len(merged)
		merged = append(merged, m)
	}
	return merged
}
