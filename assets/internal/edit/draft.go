package edit

import (
	"regexp"
	"slices"
	"strings"

	"petpreview/assets/internal/jsontree"
	"petpreview/pets"
)

// draft is one attempt to write a change: some files with their splices. Its
// methods report whether their way of writing applies at all.
type draft struct {
	*Editor
	files  map[pets.Position]*jsontree.File
	raised bool // the pack's Format is among the splices
}

func (e *Editor) draft() *draft {
	return &draft{Editor: e, files: map[pets.Position]*jsontree.File{}}
}

// open returns the file in which a position lies.
func (d *draft) open(at pets.Position) (*jsontree.File, error) {
	at = pets.Position{Pack: at.Pack, File: at.File}
	if f := d.files[at]; f != nil {
		return f, nil
	}
	name, f, err := d.Now.Open(at)
	if err == nil && d.files[name] == nil {
		d.files[name] = f
	}
	return d.files[name], err
}

// load returns what the files resolve to with the draft's splices.
func (d *draft) load() (Loaded, error) {
	changed := map[pets.Position][]byte{}
	for name, f := range d.files {
		if f.Changed() {
			changed[name] = f.Bytes()
		}
	}
	next, err := d.Now.With(changed)
	if err == nil && d.raised && !samePatches(d.Now, next) {
		return nil, errFormat
	}
	return next, err
}

// written is the place of a value in a file.
type written struct {
	file *jsontree.File
	jsontree.Slot
}

// at returns the key or value that starts at a position.
func (d *draft) at(at pets.Position) (written, bool) {
	if at.Line == 0 {
		return written{}, false
	}
	f, err := d.open(at)
	if err != nil {
		return written{}, false
	}
	slot, ok := f.Find(at)
	return written{f, slot}, ok
}

// find returns where a patched value is written.
func (d *draft) find(patched *jsontree.Node) (written, bool) {
	if patched == nil {
		return written{}, false
	}
	w, ok := d.at(patched.At)
	return w, ok && w.Value().Kind == patched.Kind
}

// spellsOut reports whether a written value is the patched one, and not a token's recipe for it.
func (w written) spellsOut(patched *jsontree.Node) bool { return w.Value().Text == patched.Text }

func (d *draft) setInPlace(t trail, value *jsontree.Node) bool {
	leaf, parent := t.leaf(), t.parent()
	if leaf.patched == nil {
		holder, ok := d.find(parent.patched)
		if !ok || holder.Value().Kind != jsontree.Object {
			return false
		}
		slot := jsontree.Slot{Parent: holder.Value(), Index: placeOf(leaf.key, holder.Value(), parent)}
		holder.file.Insert(slot, jsontree.Member{Key: leaf.key, Value: value})
		return true
	}
	w, ok := d.find(leaf.patched)
	if !ok || !w.spellsOut(leaf.patched) {
		return false
	}
	if w.Value().Is(jsontree.String) && leaf.schema.HasTextForm() && value.Len() == 2 {
		value = jsontree.NewString(value.Get("X").String() + ", " + value.Get("Y").String())
	}
	w.file.Replace(w.Slot, value)
	if t.depth() > 2 && leaf.key == "Id" && t.up().parent().hasIDs() {
		d.followRename(t.up(), value.String())
	}
	return true
}

// placeOf returns where a new member goes: in a record, after the last field that
// the game lists before it.
func placeOf(key string, object *jsontree.Node, holder step) int {
	if !holder.isRecord() {
		return object.Len()
	}
	rank := func(key string) int { return slices.Index(holder.schema.Fields, holder.schema.Field(key)) }
	for i, m := range slices.Backward(object.Members) {
		if rank(m.Key) < rank(key) {
			return i + 1
		}
	}
	return object.Len()
}

func (d *draft) insertInPlace(t trail, value *jsontree.Node) bool {
	list, ok := d.find(t.parent().patched)
	at := t.parent().patchedIndex(t.leaf().index)
	if !ok || list.Value().Kind != jsontree.Array {
		return false
	}
	list.file.Insert(jsontree.Slot{Parent: list.Value(), Index: min(at, list.Value().Len())},
		jsontree.Member{Value: value})
	d.renumber(t.up(), func(i int) int {
		if i >= at {
			return i + 1
		}
		return i
	})
	return true
}

func (d *draft) removeInPlace(t trail) bool {
	w, ok := d.find(t.leaf().patched)
	if !ok {
		return false
	}
	w.file.Remove(w.Slot)
	if t.parent().isList() {
		d.followRemoval(t)
	}
	for i, m := range w.Parent.Members {
		if t.parent().isRecord() && t.parent().names(m.Key, t.leaf().key) { // a field may be written twice
			w.file.Remove(jsontree.Slot{Parent: w.Parent, Index: i})
		}
	}
	d.dropEmptyPatches(t.asset)
	return true
}

func (d *draft) moveInPlace(t trail, index int) bool {
	list, ok := d.find(t.parent().patched)
	from, to := t.parent().patchedIndex(t.leaf().index), t.parent().patchedIndex(index)
	if !ok || max(from, to) >= len(list.Value().Items) {
		return false
	}
	list.file.Move(jsontree.Slot{Parent: list.Value(), Index: from}, to)
	d.renumber(t.up(), func(i int) int {
		switch {
		case i == from:
			return to
		case from < i && i <= to:
			return i - 1
		case to <= i && i < from:
			return i + 1
		}
		return i
	})
	return true
}

// translated matches text that is one translation and nothing else, and gives its key.
var translated = regexp.MustCompile(`(?i)^\s*\{\{\s*i18n\s*:\s*([^{}|]*?)\s*(\|[^{}]*)?\}\}\s*$`)

// translate changes the translation that a value comes from.
func (d *draft) translate(t trail, value *jsontree.Node) bool {
	patched := t.leaf().patched
	w, ok := d.find(patched)
	if !ok || !value.Is(jsontree.String) {
		return false
	}
	match, names := translated.FindStringSubmatch(w.Value().Text), d.Now.Translations(patched.At.Pack)
	if match == nil || len(names) == 0 {
		return false
	}
	var f *jsontree.File
	for _, name := range slices.Backward(names) {
		var err error
		f, err = d.open(name)
		if err != nil || f.Root.Kind != jsontree.Object {
			return false
		}
		if i := lastMember(f.Root, match[1]); i >= 0 {
			f.Replace(jsontree.Slot{Parent: f.Root, Index: i}, value)
			return true
		}
	}
	setMember(f, f.Root, match[1], value)
	return true
}

// lastMember returns the position of the last member of a key in any letter case, or -1.
func lastMember(object *jsontree.Node, key string) int {
	for i, m := range slices.Backward(object.Pairs()) {
		if strings.EqualFold(m.Key, key) {
			return i
		}
	}
	return -1
}

// setMember replaces the value of a key, or appends the key.
func setMember(f *jsontree.File, object *jsontree.Node, key string, value *jsontree.Node) {
	if i := lastMember(object, key); i >= 0 {
		f.Replace(jsontree.Slot{Parent: object, Index: i}, value)
		return
	}
	f.Insert(jsontree.Slot{Parent: object, Index: object.Len()}, jsontree.Member{Key: key, Value: value})
}
