package edit

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/model"
	"petpreview/assets/internal/patcher"
	"petpreview/pets"
)

// trail is the way from the root of a data asset down to one value.
type trail struct {
	asset string
	steps []step // the root comes first
}

// step is one value on a trail.
type step struct {
	key     string // as a patch names it
	index   int    // among the items or members of the parent's value
	schema  *model.Type
	value   *jsontree.Node // in normal form; nil for an item or entry that is not there yet
	patched *jsontree.Node // as the patches left it, with its position; nil if they leave it out
}

func (t trail) leaf() step        { return t.steps[len(t.steps)-1] }
func (t trail) parent() step      { return t.steps[len(t.steps)-2] }
func (t trail) id() string        { return t.steps[1].key }
func (t trail) depth() int        { return len(t.steps) - 1 }
func (t trail) up() trail         { return trail{t.asset, t.steps[:len(t.steps)-1]} }
func (t trail) down(s step) trail { return trail{t.asset, append(slices.Clip(t.steps), s)} }

func (t trail) path() (keys []string) {
	for _, s := range t.steps[1:] {
		keys = append(keys, s.key)
	}
	return keys
}

func (t trail) String() string { return cmp.Or(strings.Join(t.path(), "/"), t.asset) }

func (s step) isList() bool   { return s.schema.Kind == model.List }
func (s step) isRecord() bool { return s.schema.Kind == model.Record }

// isOpen reports whether the patches left a list or an object here, and not null or text.
func (s step) isOpen() bool { return s.patched.Is(jsontree.Array) || s.patched.Is(jsontree.Object) }

// hasIDs reports whether the value is a list of records that have ids.
func (s step) hasIDs() bool { return s.isList() && s.schema.Elem.Field("Id") != nil }

// contents returns the value as a list or an object, even if it is null or text.
func (s step) contents() *jsontree.Node {
	switch {
	case s.value.Is(jsontree.String):
		object, _ := s.schema.Expand(s.value)
		return object
	case !s.value.IsNull():
		return s.value
	case s.isList():
		return jsontree.NewArray()
	}
	return s.schema.Normal(jsontree.NewObject())
}

// patchedIndex returns where an item stands among the patched ones, which may have empty slots.
func (s step) patchedIndex(index int) int {
	for i, item := range s.patched.Elements() {
		if item.IsNull() && s.schema.Elem.Kind == model.Record {
			continue
		}
		index--
		if index < 0 {
			return i
		}
	}
	return s.patched.Len()
}

// follow finds a path in an entry. Only its last step may be missing.
func (e *Editor) follow(asset string, entry *jsontree.Node, path []string) (trail, error) {
	root := step{schema: patcher.Schema(asset), value: jsontree.NewObject(), patched: e.Now.Tree(asset)}
	if root.schema == nil {
		root.schema = model.For[map[string]string]()
	}
	if entry != nil {
		root.value.Add(path[0], entry)
	}
	t := trail{asset, []step{root}}
	for _, name := range path {
		from := t.leaf()
		switch {
		case from.value == nil:
			return t, t.notFound()
		case from.schema.Kind == model.Scalar:
			return t, fmt.Errorf("%s is a single value, and has no %s", t, name)
		case from.isList():
			t = t.down(from.item(name))
		case from.isRecord() && from.schema.Field(name) == nil:
			return t, t.lacks(name, from.schema.FieldNames())
		default:
			t = t.down(from.member(name))
		}
		if n, numbered := position(name); from.isList() && t.leaf().value == nil && numbered && n != -1 {
			return t, fmt.Errorf("%s has no item %s: it has %d, counted from #0", t.up(), name, from.value.Len())
		}
	}
	return t, nil
}

// position reads a key such as "#2".
func position(key string) (int, bool) {
	digits, ok := strings.CutPrefix(key, "#")
	n, err := strconv.Atoi(digits)
	return n, ok && err == nil
}

func numbered(n int) string { return "#" + strconv.Itoa(n) }

// keys returns those of a list's items, or of an object's members.
func (s step) keys() (keys []string) {
	for _, item := range s.contents().Items {
		keys = append(keys, patcher.ItemKey(s.schema, item))
	}
	for _, m := range s.contents().Members {
		keys = append(keys, m.Key)
	}
	return keys
}

func (s step) item(name string) step {
	keys := s.keys()
	i, byPosition := position(name)
	if !byPosition {
		i = slices.Index(keys, name)
	}
	if i < 0 || i >= len(keys) || name == "" {
		item := newItem(s, len(keys))
		item.key = name
		return item
	}
	item := step{key: keys[i], index: i, schema: s.schema.Elem, value: s.value.Items[i]}
	at := s.patchedIndex(i)
	if at < len(s.patched.Elements()) {
		item.patched = s.patched.Items[at]
	}
	_, looksNumbered := position(item.key)
	if !s.hasIDs() || item.key == "" || looksNumbered || slices.Index(keys, item.key) != i {
		item.key = numbered(at)
	}
	return item
}

func newItem(list step, index int) step {
	return step{key: numbered(-1), index: index, schema: list.schema.Elem}
}

func (s step) member(name string) step {
	m := step{key: name, schema: s.schema.Elem}
	if s.isRecord() {
		m.key, m.schema = s.schema.Field(name).Name, s.schema.Field(name).Type
	}
	m.index = slices.Index(s.keys(), m.key)
	if m.index >= 0 {
		m.value = s.contents().Child(m.index)
	}
	for _, written := range s.patched.Pairs() {
		if s.names(written.Key, m.key) && (m.patched == nil || strings.EqualFold(written.Key, m.key)) {
			m.patched = written.Value
		}
	}
	return m
}

// names reports whether a key, as someone wrote it, names a member of this value.
func (s step) names(written, key string) bool {
	if s.isRecord() {
		return s.schema.Field(written) == s.schema.Field(key)
	}
	return written == key
}

func (t trail) notFound() error {
	keys := t.parent().keys()
	if t.depth() == 1 {
		keys = step{schema: t.parent().schema, value: t.parent().patched}.keys()
	}
	return t.up().lacks(t.leaf().key, keys)
}

func (t trail) lacks(name string, known []string) error {
	return pets.Problem{Message: fmt.Sprintf("%s has no %q.", t, name), Hint: pets.DidYouMean(name, known), Name: name}
}

// parentWith returns the parent's value with another in the leaf's place, or none for nil.
func (t trail) parentWith(value *jsontree.Node) *jsontree.Node {
	leaf, old := t.leaf(), t.parent().contents()
	n := &jsontree.Node{Kind: old.Kind, Items: slices.Clone(old.Items), Members: slices.Clone(old.Members)}
	switch list := n.Kind == jsontree.Array; {
	case list && leaf.value == nil:
		n.Items = slices.Insert(n.Items, leaf.index, value)
	case list && value == nil:
		n.Items = slices.Delete(n.Items, leaf.index, leaf.index+1)
	case list:
		n.Items[leaf.index] = value
	case leaf.value == nil:
		n.Add(leaf.key, value)
	case value == nil:
		n.Members = slices.Delete(n.Members, leaf.index, leaf.index+1)
	default:
		n.Members[leaf.index].Value = value
	}
	return n
}

// entryWith returns the whole entry, in normal form, with a value in the leaf's place.
func (t trail) entryWith(value *jsontree.Node) *jsontree.Node {
	if value != nil {
		value = t.leaf().schema.Normal(value)
	}
	for ; t.depth() > 1; t = t.up() {
		parent, removed := t.parent(), value == nil
		value = t.parentWith(value)
		if parent.value.Kind != value.Kind || removed && parent.isRecord() { // else it is normal already
			value = parent.schema.Normal(value)
		}
	}
	return value
}

func (t trail) goal(value *jsontree.Node) goal { return goal{t, t.entryWith(value)} }

func (g goal) isMet() bool { return jsontree.Equal(g.entry, g.trail.steps[1].value) }
