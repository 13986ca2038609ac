package assets

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"petpreview/assets/internal/disk"
	"petpreview/assets/internal/edit"
	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/model"
	"petpreview/assets/internal/patcher"
	"petpreview/pets"
)

// EditKind is what an [Edit] does.
type EditKind uint8

// The kinds of edit. The first four change a data asset, wherever its text is.
const (
	SetValue    EditKind = iota // gives Path the Value; a new Id or "#-1" appends it to a list
	RemoveValue                 // takes away a list's item, or gives a field its default
	InsertItem                  // puts Value at Index in the list at Path
	MoveItem                    // moves the item at Path to Index
	AddPatch                    // appends the patch in Value to content.json
	SetManifest                 // gives the field of manifest.json that Path names the Value
	PutFile                     // gives the pack's file at Path the bytes in Value
	Respell                     // replaces Path[0] with Path[1] in the key or text that starts At
)

// Edit is one change to the open files.
type Edit struct {
	Kind  EditKind
	Asset string   // such as "Data/Pets"
	Path  []string // in an asset: an entry's id, then names of fields, and items by Id or as "#2"
	Value []byte   // JSON, read as leniently as a pack's
	Index int
	At    pets.Position
}

// FileChange is what edits do to one file. Nil stands for a file that does not exist.
type FileChange struct {
	Path          string // absolute, as [Options.Unsaved] has it
	Before, After []byte
}

// Edit returns the catalogue that some edits lead to, and the files that they
// change. It writes nothing: the new catalogue has the files among its
// [Options.Unsaved].
//
// An edit of data changes what it names and nothing else, or else is an error.
// Where a file spells the value out, only those bytes change. Otherwise a patch
// goes into the pack of that [Pack.Folder]. A folder that is not open becomes
// the [Options.Draft].
func (c *Catalog) Edit(pack string, edits ...Edit) (*Catalog, []FileChange, error) {
	start := edited{Catalog: c, draft: c.options.Draft}
	if pack != "" && c.store.mods.byFolder[pack] == nil {
		start.draft = pack
	}
	editor := &edit.Editor{Now: start, Pack: pack}
	for len(edits) > 0 {
		done, err := applyEdits(editor, edits)
		if err != nil {
			return nil, nil, err
		}
		edits = edits[done:]
	}
	end := editor.Now.(edited)
	changes := slices.DeleteFunc(end.changes, func(f FileChange) bool {
		return f.Before != nil && bytes.Equal(f.Before, f.After)
	})
	return end.Catalog, changes, nil
}

// applyEdits makes the first of some edits, with any that can be made along with it, and returns how many.
func applyEdits(editor *edit.Editor, edits []Edit) (int, error) {
	var changes []edit.Change
	var respellings []edit.Respelling
	files := map[pets.Position][]byte{}
	first, count := edits[0], 0
	for _, e := range edits {
		if e.Kind != first.Kind && max(e.Kind, first.Kind) > MoveItem {
			break
		}
		count++
		value, err := e.value()
		switch {
		case err != nil:
			return 0, err
		case editor.Pack == "" && (e.Kind == SetManifest || e.Kind == PutFile):
			return 0, errors.New("no pack is open to hold the file")
		case e.Kind == AddPatch:
			return 1, editor.AddPatch(value)
		case e.Kind == SetManifest:
			return 1, editor.SetManifest(e.Path[0], value)
		case e.Kind == PutFile:
			files[pets.Position{Pack: editor.Pack, File: filepath.ToSlash(filepath.Join(e.Path...))}] = append([]byte{},
				e.Value...)
		case e.Kind == Respell:
			respellings = append(respellings, edit.Respelling{At: e.At, Wrong: e.Path[0], Right: e.Path[1]})
		default:
			changes = append(changes,
				edit.Change{Kind: edit.Kind(e.Kind), Asset: e.Asset, Path: e.Path, Value: value, Index: e.Index})
		}
	}
	switch first.Kind {
	case PutFile:
		next, err := editor.Now.With(files)
		editor.Now = next
		return count, err
	case Respell:
		return count, editor.Respell(respellings...)
	default:
		return count, editor.Apply(changes...)
	}
}

// value checks an edit's form, and returns its JSON if it is of a kind that has any.
func (e Edit) value() (*jsontree.Node, error) {
	switch {
	case e.Kind > Respell || e.Kind == Respell && len(e.Path) != 2 || e.Kind != AddPatch && len(e.Path) == 0:
		return nil, errors.New("the edit does not say what to change")
	case e.Kind == RemoveValue || e.Kind == MoveItem || e.Kind == PutFile || e.Kind == Respell:
		return nil, nil
	}
	return jsontree.Parse(e.Value, pets.Position{})
}

// edited is a catalogue as the editor sees it, with the changes that led to it.
type edited struct {
	*Catalog
	draft   string
	changes []FileChange
}

func (e edited) Tree(asset string) *jsontree.Node {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.store.data(asset)
}

func (e edited) Entry(asset, id string) *jsontree.Node {
	schema := patcher.Schema(asset)
	for _, m := range slices.Backward(e.Tree(asset).Pairs()) {
		switch {
		case m.Key != id:
		case schema == nil:
			return m.Value
		case m.Value.Is(jsontree.String) && e.Animal(id) != nil: // in the format of game 1.5
			return model.Encode(e.Animal(id))
		default:
			return e.normal(m.Value, schema.Elem)
		}
	}
	return nil
}

// normal remembers its results, since each edit starts from the entry that the last one checked.
func (e edited) normal(entry *jsontree.Node, schema *model.Type) *jsontree.Node {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.store.normal[entry] == nil {
		e.store.normal[entry] = schema.Normal(entry)
	}
	return e.store.normal[entry]
}

func (e edited) Patches(asset string) []*patcher.Patch {
	e.mu.Lock()
	defer e.mu.Unlock()
	patches := e.store.patches.All()
	if asset != "" {
		patches = e.store.patches.Of(asset)
	}
	for _, p := range patches {
		p.Body() // which is made on demand, and so under the lock
	}
	return patches
}

func (e edited) PackID(pack string) string {
	for _, p := range e.packs {
		if p.Folder == pack {
			return p.ID
		}
	}
	return pack
}

func (e edited) Translations(pack string) (files []pets.Position) {
	e.mu.Lock()
	defer e.mu.Unlock()
	for _, m := range e.store.mods.all {
		if m.Folder.Name != pack {
			continue
		}
		for _, name := range m.TranslationFiles(e.options.Language) {
			files = append(files, pets.Position{Pack: pack, File: name})
		}
	}
	return files
}

// find returns one of the open files, with its bytes.
func (e edited) find(at pets.Position) (file disk.File, data []byte, err error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	switch folder := e.store.mods.byFolder[at.Pack]; {
	case at.Pack == "":
		file = e.reader.Lone(at.File)
	case folder == nil:
		return file, nil, fmt.Errorf("%s is not an open pack", at.Pack)
	default:
		file, err = folder.Require(at.File, pets.Position{})
	}
	if err == nil {
		data, err = file.Bytes()
	}
	return file, data, err
}

func (e edited) Open(at pets.Position) (pets.Position, *jsontree.File, error) {
	file, data, err := e.find(at)
	if err != nil {
		return at, nil, err
	}
	e.mu.Lock()
	root, err := file.JSON()
	e.mu.Unlock()
	if err != nil {
		return at, nil, err
	}
	return file.At, jsontree.NewFile(data, root), nil
}

// locate returns a change that starts from a file as it is, whether or not it exists.
func (e edited) locate(at pets.Position) (FileChange, error) {
	file, data, err := e.find(at)
	folder := e.store.mods.byFolder[at.Pack]
	switch p, _ := errors.AsType[pets.Problem](err); {
	case file.Found():
		return FileChange{Path: file.Absolute(), Before: data}, err
	case !filepath.IsLocal(at.File):
		return FileChange{}, disk.Refusal(at.File, pets.Position{})
	case folder == nil && at.Pack == e.draft && at.Pack != "":
		return FileChange{Path: filepath.Join(e.draft, at.File)}, nil
	case p.Code != "missing-file":
		return FileChange{}, err
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	return FileChange{Path: folder.PathFor(at.File)}, nil
}

func (e edited) With(files map[pets.Position][]byte) (edit.Loaded, error) {
	o, changes := e.options, slices.Clone(e.changes)
	o.Draft, o.Unsaved = e.draft, map[string][]byte{}
	maps.Copy(o.Unsaved, e.options.Unsaved)
	onlyText := true
	for at, data := range files {
		onlyText = onlyText && strings.EqualFold(filepath.Ext(at.File), ".json")
		change, err := e.locate(at)
		if err != nil {
			return nil, err
		}
		i := slices.IndexFunc(changes, func(f FileChange) bool { return f.Path == change.Path })
		if i < 0 {
			i, changes = len(changes), append(changes, change)
		}
		changes[i].After, o.Unsaved[change.Path] = data, data
	}
	next, err := e.reload(o, onlyText)
	return edited{Catalog: next, draft: e.draft, changes: changes}, err
}

// reload is a quicker [Catalog.Reopen] for an edit, which has to keep up with a drag.
func (e edited) reload(o Options, onlyText bool) (*Catalog, error) {
	e.mu.Lock()
	reader := e.reader.Next()
	if onlyText && !e.reader.IsHolding() {
		reader.Carry(e.trail, e.contents)
	}
	e.mu.Unlock()
	settled := o // The options that AllOptions switched on need not be searched for again.
	settled.Config, settled.AllOptions = e.config, false
	next, err := load(e.paths, settled, reader, e.base, e.store.pixels)
	if err != nil {
		return e.Reopen(e.paths, o) // as when the edit has renamed one of them
	}
	next.options = o
	return next, nil
}
