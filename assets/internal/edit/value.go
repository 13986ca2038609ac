package edit

import (
	"fmt"
	"slices"
	"strings"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/model"
	"petpreview/assets/internal/patcher"
	"petpreview/pets"
)

// clean checks a value for the leaf, and returns it as it should be written.
func (t trail) clean(value *jsontree.Node) (*jsontree.Node, error) {
	var binder model.Binder
	binder.Check(value, t.leaf().schema, t.String())
	switch {
	case len(binder.Problems) > 0:
		return nil, binder.Problems[0]
	case value.IsNull() && !t.parent().isRecord():
		return nil, fmt.Errorf("%s cannot be null; remove it instead", t)
	case hasTokens(value):
		return nil, fmt.Errorf("%s cannot hold {{ or }}, which Content Patcher would take for a token", t)
	}
	value = tidy(value, t.leaf().schema)
	for n := range value.All() {
		if n.Kind == jsontree.Number && strings.ContainsAny(n.Text, "NI") {
			return nil, fmt.Errorf("%s must be an ordinary number, not %s", t, n.Text)
		}
	}
	return value, nil
}

func hasTokens(value *jsontree.Node) bool {
	isToken := func(text string) bool { return strings.Contains(text, "{{") || strings.Contains(text, "}}") }
	for n := range value.All() {
		if isToken(n.Text) || slices.ContainsFunc(n.Members, func(m jsontree.Member) bool { return isToken(m.Key) }) {
			return true
		}
	}
	return false
}

// tidy gives each plain value its proper type. A record that lists all its
// fields, as a program would write it, is cut down to those that say something.
func tidy(n *jsontree.Node, schema *model.Type) *jsontree.Node {
	switch {
	case n.IsNull():
		return jsontree.NewNull()
	case n.IsScalar():
		normal := schema.Normal(n)
		if normal.Kind == jsontree.String && n.Kind == jsontree.Bool {
			normal.Text = n.Text // and not the game's "True"
		}
		return normal
	case n.Kind == jsontree.Array:
		list := jsontree.NewArray()
		for _, item := range n.Items {
			list.Items = append(list.Items, tidy(item, schema.Elem))
		}
		return list
	}
	var defaults *jsontree.Node
	if schema.Kind == model.Record && len(n.Members) == len(schema.Fields) && !schema.HasTextForm() {
		defaults = schema.Normal(jsontree.NewObject())
	}
	object := jsontree.NewObject()
	for _, m := range n.Members {
		held := schema.Elem
		if field := schema.Field(m.Key); field != nil {
			m.Key, held = field.Name, field.Type
		}
		if held != nil {
			m.Value = tidy(m.Value, held)
		}
		expected := model.Is[pets.Entry](schema) && (m.Key == "Frame" || m.Key == "Duration")
		if expected || !jsontree.Equal(m.Value, defaults.Get(m.Key)) {
			object.Add(m.Key, m.Value)
		}
	}
	return object
}

// identify gives an item the Id that its path names it by, and refuses an Id that
// another item of the list has.
func (t trail) identify(value *jsontree.Node) (*jsontree.Node, error) {
	item, id := t, ""
	switch _, byPosition := position(t.leaf().key); {
	case t.parent().hasIDs():
		if value.Get("Id").IsNull() && !byPosition {
			members := slices.Concat([]jsontree.Member{{Key: "Id", Value: jsontree.NewString(t.leaf().key)}}, value.Members)
			value = jsontree.NewObject(members...)
		}
		id = value.Get("Id").String()
		if t.leaf().value == nil && !byPosition && id != t.leaf().key {
			return nil, fmt.Errorf("the new item %s has another Id, %q", t, id)
		}
	case t.depth() > 2 && t.leaf().key == "Id" && t.up().parent().hasIDs():
		item, id = t.up(), value.String()
	case t.parent().isList() && t.leaf().value == nil && !byPosition:
		if patcher.ItemKey(t.parent().schema, value) != t.leaf().key {
			return nil, fmt.Errorf("the items of %s have no Id; name one by #N, or append with #-1", t.up())
		}
	}
	if id != "" && id != item.leaf().value.Get("Id").String() && slices.Contains(item.parent().keys(), id) {
		return nil, fmt.Errorf("%s already has an item %q", item.up(), id)
	}
	return value, nil
}

// parts returns the changes that turn the leaf's list or object into another.
func (t trail) parts(value *jsontree.Node) (changes []Change) {
	leaf := t.leaf()
	old, wanted := leaf.contents(), step{schema: leaf.schema, value: leaf.schema.Normal(value)}.contents()
	path := t.path()
	for i, s := range t.steps[1:] {
		if t.steps[i].isList() {
			path[i] = numbered(s.index) // which holds while an Id changes
		}
	}
	add := func(kind Kind, value *jsontree.Node, index int, key ...string) {
		changes = append(changes, Change{kind, t.asset, slices.Concat(path, key), value, index})
	}
	if !leaf.isList() {
		given := step{schema: leaf.schema, value: wanted, patched: value}
		for _, key := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(leaf.keys(), given.keys())))) {
			switch m := given.member(key); {
			case jsontree.Equal(m.value, leaf.member(key).value):
			case m.patched == nil:
				add(Remove, nil, 0, key)
			default:
				add(Set, m.patched, 0, key)
			}
		}
		return changes
	}
	have, want := old.Len(), wanted.Len()
	for have > 0 && want > 0 && jsontree.Equal(old.Items[have-1], wanted.Items[want-1]) {
		have, want = have-1, want-1
	}
	for i := range min(have, want) {
		if !jsontree.Equal(old.Items[i], wanted.Items[i]) {
			add(Set, value.Items[i], 0, numbered(i))
		}
	}
	for i := have; i < want; i++ {
		add(Insert, value.Items[i], i)
	}
	for i := have - 1; i >= want; i-- {
		add(Remove, nil, 0, numbered(i))
	}
	return changes
}
