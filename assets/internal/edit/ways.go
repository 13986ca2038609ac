package edit

import (
	"slices"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/model"
)

// Each function here lists the ways to write one kind of change, in the order in
// which they are tried, and reports whether one worked.

func (e *Editor) set(t trail, value *jsontree.Node) bool {
	g := t.goal(value)
	return g.isMet() ||
		e.setByParts(t, value, g) ||
		e.try(g, func(d *draft) bool { return d.translate(t, value) }) ||
		e.try(g, func(d *draft) bool { return d.setInPlace(t, value) }) ||
		e.setByPatch(t, value, g)
}

// setByParts changes only what differs within a list or an object that the pack
// spells out, which keeps the comments and tokens inside it.
func (e *Editor) setByParts(t trail, value *jsontree.Node, g goal) bool {
	if leaf := t.leaf(); !leaf.isOpen() || !leaf.patched.At.Known() || value.Kind != leaf.patched.Kind {
		return false
	}
	attempt := *e
	if attempt.Apply(t.parts(value)...) != nil || !jsontree.Equal(attempt.Now.Entry(t.asset, t.id()), g.entry) {
		return false
	}
	*e = attempt
	return true
}

func (e *Editor) insert(t trail, value *jsontree.Node) bool {
	g, list := t.goal(value), t.parent()
	if e.try(g, func(d *draft) bool { return d.insertInPlace(t, value) }) {
		return true
	}
	id := value.Get("Id").String()
	if !list.hasIDs() || id == "" {
		return e.setParent(t, value, g)
	}
	item := t.leaf()
	item.key = id
	t = t.up().down(item)
	if item.index == list.value.Len() {
		return e.setByPatch(t, value, g)
	}
	operations := entries(t, value).Add("MoveEntries", moveEntry(id, "BeforeID", list.item(numbered(item.index)).key))
	return e.newPatch(t.up(), operations, g) || e.setParent(t, value, g)
}

func (e *Editor) remove(t trail) bool {
	g, parent := t.goal(nil), t.parent()
	switch {
	case e.try(g, func(d *draft) bool { return d.removeInPlace(t) }) || g.isMet():
		return true
	case parent.isRecord():
		// A patch cannot take a field away, but it can give it its default.
		blank := step{schema: parent.schema}.member(t.leaf().key).value
		return e.set(t, tidy(blank, t.leaf().schema))
	case parent.isList() && !parent.hasIDs():
		return e.setParent(t, nil, g)
	}
	return e.patch(t, jsontree.NewNull(), g) || parent.isList() && e.setParent(t, nil, g)
}

func (e *Editor) move(t trail, to int) bool {
	list, item := t.parent(), t.leaf()
	moved := t.parentWith(nil)
	moved.Items = slices.Insert(moved.Items, to, item.value)
	g := t.up().goal(moved)
	side := "BeforeID"
	if to > item.index {
		side = "AfterID"
	}
	operations := jsontree.NewObject().Add("MoveEntries", moveEntry(item.key, side, list.item(numbered(to)).key))
	return g.isMet() ||
		e.try(g, func(d *draft) bool { return d.moveInPlace(t, to) }) ||
		list.hasIDs() && e.newPatch(t.up(), operations, g) ||
		e.setByPatch(t.up(), tidy(moved, list.schema), g)
}

func moveEntry(id, side, anchor string) *jsontree.Node {
	return jsontree.NewArray(jsontree.NewObject().Add("ID", jsontree.NewString(id)).Add(side, jsontree.NewString(anchor)))
}

// setByPatch has a patch set a value, unless there is nothing yet for it to go in.
func (e *Editor) setByPatch(t trail, value *jsontree.Node, g goal) bool {
	parent := t.parent()
	if parent.schema.HasTextForm() { // The game patches a copy of a point or a rectangle, and drops it.
		return e.setParent(t, value, g)
	}
	if parent.isOpen() || t.depth() == 1 {
		return e.patch(t, value, g) || parent.isList() && e.setParent(t, value, g)
	}
	// To set the whole of a list of the game's would drop what other mods add to it.
	shared := (parent.hasIDs() || parent.schema.Kind == model.Dictionary) && t.up().parent().isOpen() &&
		!t.up().parent().patched.At.Known()
	return shared && e.patch(t, value, g) || e.setParent(t, value, g)
}

// setParent writes the whole of what holds a value.
func (e *Editor) setParent(t trail, value *jsontree.Node, g goal) bool {
	whole := tidy(t.parentWith(value), t.parent().schema)
	if t.parent().isOpen() {
		return e.setByPatch(t.up(), whole, g)
	}
	return e.set(t.up(), whole)
}

// patch has a patch give a key a value: one that is there, or else a new one.
func (e *Editor) patch(t trail, value *jsontree.Node, g goal) bool {
	return e.try(g, func(d *draft) bool { return d.extendPatch(t, value) }) ||
		e.newPatch(t.up(), entries(t, value), g)
}

func (e *Editor) newPatch(target trail, operations *jsontree.Node, g goal) bool {
	oldFormat := e.draft().formatBelow(targetFieldFormat)
	if oldFormat && target.depth() == 1 && e.patchWholeFields(target, g) {
		return true
	}
	for _, p := range []placing{{}, {last: true}, {last: true, later: true}} {
		if d := e.draft(); d.addPatch(target, operations, p) && e.keep(d, g, p.last) {
			return true
		}
	}
	return oldFormat && target.depth() > 1 && e.patchWholeFields(target, g)
}

// patchWholeFields is the one way to patch an entry in a Format from before TargetField.
func (e *Editor) patchWholeFields(target trail, g goal) bool {
	fields := jsontree.NewObject()
	for i, m := range g.entry.Members {
		if entry := target.steps[1]; !jsontree.Equal(m.Value, entry.value.Child(i)) {
			fields.Add(m.Key, tidy(m.Value, entry.schema.Field(m.Key).Type))
		}
	}
	operations := jsontree.NewObject().Add("Fields", jsontree.NewObject().Add(target.id(), fields))
	return e.newPatch(trail{target.asset, target.steps[:1]}, operations, g)
}
