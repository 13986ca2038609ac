// Package edit turns a change to an animal's data into changes to a pack's text.
//
// Patches, tokens and conditions make it hard to foresee what a change of text
// will do, so the package does not try. It works out the data that is wanted, and
// then tries ways to write it, from the least intrusive on: where the pack spells
// the value out, in a translation, in a patch that is there, in a new patch. It
// loads each attempt, and keeps the first that gives exactly the wanted data.
package edit

import (
	"errors"
	"fmt"
	"slices"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/patcher"
	"petpreview/pets"
)

// Loaded is the open files at one moment, with what they resolve to.
type Loaded interface {
	// Tree returns a data asset after its patches. Its values keep their positions.
	Tree(asset string) *jsontree.Node
	// Entry returns one entry of a data asset in its normal form, or nil.
	Entry(asset, id string) *jsontree.Node
	// Patches returns the patches of an asset in order, or all patches for "".
	Patches(asset string) []*patcher.Patch
	// PackID returns the UniqueID of a pack.
	PackID(pack string) string
	// Translations returns a pack's translation files, of which a later one wins.
	Translations(pack string) []pets.Position
	// Open returns a file's position as it is spelt on disk, and the file, with no splices yet.
	Open(file pets.Position) (pets.Position, *jsontree.File, error)
	// With loads the same paths with other bytes in some files.
	With(files map[pets.Position][]byte) (Loaded, error)
}

// Kind is what a [Change] does.
type Kind uint8

// The kinds of change.
const (
	Set    Kind = iota // gives Path the Value, or appends it to a list
	Remove             // takes Path away
	Insert             // puts Value at Index in the list at Path
	Move               // moves the item at Path to Index
)

// Change is one change to a data asset.
type Change struct {
	Kind  Kind
	Asset string
	Path  []string // from the id of the entry down
	Value *jsontree.Node
	Index int
}

// Editor makes one change after another.
type Editor struct {
	Now  Loaded
	Pack string // the folder of the pack that takes new patches
}

// Apply makes changes in order. After an error, Now is of no use.
func (e *Editor) Apply(changes ...Change) error {
	for len(changes) > 0 {
		run := slices.IndexFunc(changes, func(c Change) bool {
			return c.Kind != Set || !c.Value.IsScalar() || c.Asset != changes[0].Asset || c.Path[0] != changes[0].Path[0]
		})
		if run < 0 {
			run = len(changes)
		}
		if run < 2 || !e.setTogether(changes[:run]) {
			run = max(run, 1)
			for _, c := range changes[:run] {
				if err := e.apply(c); err != nil {
					return err
				}
			}
		}
		changes = changes[run:]
	}
	return nil
}

// setTogether sets several plain values of one entry with one loading, which is
// what keeps a drag smooth. It reports whether the likeliest ways all worked.
func (e *Editor) setTogether(changes []Change) bool {
	asset, id := changes[0].Asset, changes[0].Path[0]
	d, wanted := e.draft(), e.Now.Entry(asset, id)
	var last trail
	for _, c := range changes {
		t, err := e.follow(asset, wanted, c.Path)
		if err != nil || !t.parent().isRecord() || !t.parent().isOpen() || t.leaf().key == "Id" {
			return false
		}
		value, err := t.clean(c.Value)
		if err != nil {
			return false
		}
		next := t.entryWith(value)
		if !jsontree.Equal(next, wanted) && !d.translate(t, value) && !d.setInPlace(t, value) &&
			!d.extendPatch(t, value) && !d.addPatch(t.up(), entries(t, value), placing{}) {
			return false
		}
		wanted, last = next, t
	}
	return len(d.files) == 0 || e.keep(d, goal{last, wanted}, false)
}

func (e *Editor) apply(c Change) error {
	t, err := e.follow(c.Asset, e.Now.Entry(c.Asset, c.Path[0]), c.Path)
	if err != nil {
		return err
	}
	leaf := t.leaf()
	switch {
	case c.Kind == Insert:
		if !leaf.isList() || c.Index < 0 || c.Index > leaf.value.Len() {
			return fmt.Errorf("%s is not a list with a position %d", t, c.Index)
		}
		return e.put(t.down(newItem(leaf, c.Index)), c.Value)
	case c.Kind == Set:
		return e.put(t, c.Value)
	case leaf.value == nil:
		return t.notFound()
	case c.Kind == Remove:
		return e.outcome(t, e.remove(t))
	case !t.parent().isList() || c.Index < 0 || c.Index >= t.parent().value.Len():
		return fmt.Errorf("%s is not a list with a position %d", t.up(), c.Index)
	}
	return e.outcome(t, e.move(t, c.Index))
}

// put sets a value that is there, or adds one that is not.
func (e *Editor) put(t trail, value *jsontree.Node) error {
	value, err := t.clean(value)
	if err == nil {
		value, err = t.identify(value)
	}
	switch {
	case err != nil:
		return err
	case t.parent().isList() && t.leaf().value == nil:
		return e.outcome(t, e.insert(t, value))
	}
	return e.outcome(t, e.set(t, value))
}

func (e *Editor) outcome(t trail, done bool) error {
	if done {
		return nil
	}
	if _, err := e.draft().content(); err != nil {
		return fmt.Errorf("%s needs a patch, but %w", t, err)
	}
	return fmt.Errorf("%s cannot be changed: the game would skip a patch for it, or another patch would undo it", t)
}

// goal is what an entry should be after a change. A nil entry is to be gone.
type goal struct {
	trail trail
	entry *jsontree.Node
}

// try writes a change in one way, and keeps it if it reaches the goal.
func (e *Editor) try(g goal, write func(*draft) bool) bool {
	d := e.draft()
	return write(d) && e.keep(d, g, false)
}

// keep loads a draft and goes on from it, if that gives the goal and leaves the
// other entries alone. Only a last resort may give the patches a new problem.
func (e *Editor) keep(d *draft, g goal, lastResort bool) bool {
	next, err := d.load()
	asset, id := g.trail.asset, g.trail.id()
	if err != nil || !jsontree.Equal(next.Entry(asset, id), g.entry) {
		return false
	}
	others := func(l Loaded) *jsontree.Node {
		members := slices.Clone(jsontree.Distinct(l.Tree(asset).Pairs(), false))
		return jsontree.NewObject(slices.DeleteFunc(members, func(m jsontree.Member) bool { return m.Key == id })...)
	}
	if !jsontree.Equal(others(e.Now), others(next)) || !lastResort && problems(next, asset) > problems(e.Now, asset) {
		return false
	}
	e.Now = next
	return true
}

func problems(l Loaded, asset string) (count int) {
	for _, p := range l.Patches(asset) {
		count += len(p.Body().Problems)
	}
	return count
}

var errFormat = errors.New(`the pack's Format is too old for it, and raising it would change other patches`)
