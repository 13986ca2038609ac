package edit

import (
	"slices"
	"strings"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/model"
	"petpreview/assets/internal/patcher"
	"petpreview/pets"
)

// Other patches name a list's items by Id or by position. When an item is renamed,
// moved or removed where it is written, they follow it.

// mention is a place where a patch names an item of a list.
type mention struct {
	patch  *patcher.Patch
	name   string
	at     pets.Position
	isKey  bool // of Entries or Fields
	inside bool // the whole patch works within the item
}

func (d *draft) mentions(list trail) (all []mention) {
	for _, p := range d.Now.Patches(list.asset) {
		b := p.Body()
		if !list.leadsTo(b.TargetField) {
			continue
		}
		if len(b.TargetField) > list.depth() {
			n := b.TargetField[list.depth()]
			all = append(all, mention{patch: p, name: n.Text, at: n.At, inside: true})
			continue
		}
		for _, m := range slices.Concat(b.Entries, b.Fields) {
			all = append(all, mention{patch: p, name: m.Key, at: m.At, isKey: true})
		}
		for _, move := range b.MoveEntries {
			for _, key := range []string{"ID", "BeforeID", "AfterID"} {
				if n := move.Get(key); n != nil {
					all = append(all, mention{patch: p, name: n.Text, at: n.At})
				}
			}
		}
	}
	return all
}

func (d *draft) respell(m mention, name string) {
	switch w, ok := d.at(m.at); {
	case !ok || name == m.name:
	case m.isKey:
		w.file.Rename(w.Slot, name)
	default:
		w.file.Replace(w.Slot, jsontree.NewString(name))
	}
}

func (d *draft) followRename(item trail, id string) {
	for _, m := range d.mentions(item.up()) {
		if m.name == item.leaf().value.Get("Id").String() {
			d.respell(m, id)
		}
	}
	if model.Is[pets.Behavior](item.leaf().schema) {
		d.followDormantExits(item, id)
	}
}

// behaviorNames are the fields whose text is a behaviour's Id.
var behaviorNames = []string{"id", "behavior", "upbehavior", "downbehavior", "leftbehavior", "rightbehavior"}

// followDormantExits renames a behaviour where the data does not show it now: in a patch
// that is switched off, and in text that a later patch overrides.
func (d *draft) followDormantExits(item trail, id string) {
	old, settled := item.leaf().value.Get("Id").String(), map[pets.Position]bool{}
	for n := range item.steps[1].patched.All() {
		settled[n.At] = true
	}
	for _, p := range d.Now.Patches(item.asset) {
		for n := range behaviorsIn(p.Body(), item.id()).All() {
			for _, m := range n.Members {
				if m.Value.Text == old && !settled[m.Value.At] && slices.Contains(behaviorNames, strings.ToLower(m.Key)) {
					settled[m.Value.At] = true
					d.respellLiteral(m.Value, id)
				}
			}
		}
	}
}

func (d *draft) respellLiteral(n *jsontree.Node, text string) {
	if w, ok := d.find(n); ok && w.spellsOut(n) {
		w.file.Replace(w.Slot, jsontree.NewString(text))
	}
}

// behaviorsIn returns a list of all that a patch writes to the behaviours of a pet.
func behaviorsIn(b *patcher.Body, pet string) *jsontree.Node {
	written := jsontree.NewObject(slices.Concat(b.Entries, b.Fields)...)
	for _, step := range slices.Backward(b.TargetField) {
		written = jsontree.NewObject().Add(step.Text, written)
	}
	found := jsontree.NewArray()
	for _, entry := range written.Members {
		if behaviors := entry.Value.Get("Behaviors"); entry.Key == pet && behaviors != nil {
			found.Items = append(found.Items, behaviors)
		}
	}
	return found
}

func (d *draft) renumber(list trail, moved func(int) int) {
	for _, m := range d.mentions(list) {
		if i, ok := position(m.name); ok && i >= 0 && i < list.leaf().patched.Len() {
			d.respell(m, numbered(moved(i)))
		}
	}
}

// followRemoval takes out what the patches in force do to an item, since they would now fail.
func (d *draft) followRemoval(item trail) {
	at := item.parent().patchedIndex(item.leaf().index)
	for _, m := range d.mentions(item.up()) {
		if m.patch.Body().Verdict.Skipped || m.name != item.leaf().key && m.name != numbered(at) {
			continue
		}
		if m.inside {
			m.at = m.patch.At
		}
		if w, ok := d.at(m.at); ok && (m.inside || m.isKey) {
			w.file.Remove(w.Slot)
		}
	}
	d.renumber(item.up(), func(i int) int {
		if i > at {
			return i - 1
		}
		return i
	})
}

// dropEmptyPatches removes the patches whose last entry the draft has removed.
func (d *draft) dropEmptyPatches(asset string) {
	for _, p := range d.Now.Patches(asset) {
		if d.files[pets.Position{Pack: p.At.Pack, File: p.At.File}] == nil {
			continue
		}
		w, ok := d.at(p.At)
		if !ok {
			continue
		}
		had, removed := 0, 0
		for _, name := range []string{"Entries", "Fields", "TextOperations", "MoveEntries"} {
			block := w.Value().Get(name)
			had, removed = had+block.Len(), removed+w.file.Removed(block)
		}
		if had > 0 && had == removed {
			w.file.Remove(w.Slot)
		}
	}
}
