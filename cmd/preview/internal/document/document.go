// Package document holds the artist's unsaved edits: it makes them, undoes them,
// and saves them into the pack. It knows no window.
//
// The document is the artist's own text, and everything else is loaded from it. So
// there is one kind of undo step, the bytes of some files before and after.
package document

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/atomicfile"
	"petpreview/cmd/preview/internal/pathname"
)

// historyRoom is how many bytes of files the undo steps may hold. Past it, the oldest go.
const historyRoom = 256 << 20

// Document is the unsaved state of the open files. It belongs to one goroutine.
type Document struct {
	store        Store
	paths        []string // that are open, absolute
	files        map[string]*file
	done, undone []Step
	journal      *journal // nil while nothing is unsaved
}

// file is one whose text differs from the disk's. Nil bytes stand for no file.
type file struct {
	text  []byte
	saved []byte // what the disk held when the text was last in step with it

	// A clash is a change on disk that could not be merged with the text.
	clash  bool
	onDisk []byte
	about  Clash
}

// Step is what one gesture did.
type Step struct {
	Label   string
	About   Field // what it changed, if that is an animal's data
	Changes []assets.FileChange
}

// New returns a document with nothing unsaved, for the paths that are open.
func New(store Store, paths []string) *Document {
	return &Document{store: store, paths: allAbsolute(paths), files: map[string]*file{}}
}

func allAbsolute(paths []string) (full []string) {
	for _, path := range paths {
		full = append(full, pathname.Absolute(path))
	}
	return full
}

// same tells an empty file from none.
func same(a, b []byte) bool { return (a == nil) == (b == nil) && bytes.Equal(a, b) }

// readDisk returns nil for a file that does not exist.
func readDisk(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err == nil && !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not an ordinary file", path)
	}
	return os.ReadFile(path)
}

// Dirty reports whether anything is unsaved.
func (d *Document) Dirty() bool { return len(d.files) > 0 }

// Unsaved returns the files that differ from the disk's, for [assets.Options].
func (d *Document) Unsaved() map[string][]byte {
	if !d.Dirty() {
		return nil
	}
	unsaved := map[string][]byte{}
	for path, f := range d.files {
		unsaved[path] = f.text
	}
	return unsaved
}

// Files returns the paths of the unsaved files, in order.
func (d *Document) Files() []string { return slices.Sorted(maps.Keys(d.files)) }

// Do adds a step that has been worked out from the document's present text.
func (d *Document) Do(step Step) {
	if len(step.Changes) == 0 {
		return
	}
	d.put(step.Changes)
	d.done, d.undone = append(d.done, step), nil
	room := historyRoom
	for i, s := range slices.Backward(d.done) {
		for _, change := range s.Changes {
			room -= len(change.After)
		}
		if room < 0 {
			d.done = slices.Clone(d.done[i:])
			break
		}
	}
}

// Extend is like [Document.Do], but makes the step a part of the last one.
func (d *Document) Extend(step Step) {
	d.put(step.Changes)
	last := &d.done[len(d.done)-1]
	last.Changes = joined(last.Changes, step.Changes)
}

func (d *Document) put(changes []assets.FileChange) {
	for _, change := range changes {
		f := d.files[change.Path]
		if f == nil {
			f = &file{saved: change.Before}
		}
		f.text, d.files[change.Path] = change.After, f
		if same(f.text, f.saved) {
			delete(d.files, change.Path)
		}
	}
	d.record()
}

// Last returns the step that [Document.Undo] would take back.
func (d *Document) Last() (Step, bool) { return top(d.done) }

// Next returns the step that [Document.Redo] would make again.
func (d *Document) Next() (Step, bool) { return top(d.undone) }

func top(steps []Step) (Step, bool) {
	if len(steps) == 0 {
		return Step{}, false
	}
	return steps[len(steps)-1], true
}

// Undo takes back the last step, even one from before a save. What another program
// has changed since then stays. The error is for a change of the very same text.
func (d *Document) Undo() error { return d.reverse(&d.done, &d.undone) }

// Redo makes the last step that was undone again.
func (d *Document) Redo() error { return d.reverse(&d.undone, &d.done) }

// reverse takes back a step, and notes that as a step of the other history.
func (d *Document) reverse(from, to *[]Step) error {
	step, ok := top(*from)
	if !ok {
		return nil
	}
	var back []assets.FileChange
	for _, change := range step.Changes {
		now, err := d.text(change.Path, change.After)
		if err != nil {
			return err
		}
		text, clean := merge(change.After, change.Before, now, neither)
		if !clean {
			return fmt.Errorf("another program has since changed the same place in %s", filepath.Base(change.Path))
		}
		back = append(back, assets.FileChange{Path: change.Path, Before: now, After: text})
	}
	step.Changes = back
	*from, *to = (*from)[:len(*from)-1], append(*to, step)
	d.put(back)
	return nil
}

// text returns what a file holds now. One in a zip is taken to hold what it did.
func (d *Document) text(path string, last []byte) ([]byte, error) {
	switch {
	case d.files[path] != nil:
		return d.files[path].text, nil
	case archiveOf(path) != "":
		return last, nil
	}
	return readDisk(path)
}

// Sync takes in what other programs have saved into the unsaved files, and reports
// whether that changed any text. Where both changed one place, the file has a clash.
func (d *Document) Sync() (changed bool) {
	for path, f := range d.files {
		onDisk, err := readDisk(path)
		f.clash = false
		if err != nil || onDisk == nil || same(onDisk, f.saved) {
			continue
		}
		text, clean := merge(f.saved, f.text, onDisk, neither)
		if !clean {
			f.clash, f.onDisk = true, onDisk
			f.about = Clash{Path: path, Broken: isJSON(f.text) && !isJSON(onDisk)}
			f.about.Mine, f.about.Theirs = firstDifference(f.resolved(mine), f.resolved(theirs))
			continue
		}
		f.saved, changed = onDisk, true
		d.put([]assets.FileChange{{Path: path, Before: f.text, After: text}})
	}
	return changed
}

// Clash is a file that another program changed where the document did.
type Clash struct {
	Path         string
	Broken       bool   // the file on disk is not whole JSON, so it may be only half written
	Mine, Theirs string // the first lines that differ
}

// Clashes returns what the last [Document.Sync] could not merge.
func (d *Document) Clashes() (clashes []Clash) {
	for _, path := range d.Files() {
		if f := d.files[path]; f.clash {
			clashes = append(clashes, f.about)
		}
	}
	return clashes
}

func (f *file) resolved(winner side) []byte {
	text, _ := merge(f.saved, f.text, f.onDisk, winner)
	return text
}

// Resolve ends a file's clash in favour of the document or of the disk, and keeps
// whatever does not clash from both. Undo then gives the other choice.
func (d *Document) Resolve(path string, keepMine bool) {
	f := d.files[path]
	if f == nil || !f.clash {
		return
	}
	label, winner, loser := "Take the other program's change", theirs, mine
	if keepMine {
		label, winner, loser = "Keep my change", mine, theirs
	}
	change := assets.FileChange{Path: path, Before: f.resolved(loser), After: f.resolved(winner)}
	f.saved, f.clash = f.onDisk, false
	d.Do(Step{Label: label, Changes: []assets.FileChange{change}})
}

// The errors of [Document.Save] that the user has to settle.
var (
	ErrClash  = errors.New("another program has changed the same place in the file")
	ErrNoPack = errors.New("the changes are not in a pack's folder yet")
)

// Save writes every unsaved file, or none. It first takes in what other programs
// have saved, and keeps the versions that it replaces. After an error, the edits
// are still in the document.
func (d *Document) Save() error {
	if d.NeedsPack() {
		return ErrNoPack
	}
	d.Sync()
	if len(d.Clashes()) > 0 {
		return ErrClash
	}
	return d.write(d.Unsaved())
}

// write saves some files in place of the unsaved ones.
func (d *Document) write(files map[string][]byte) error {
	// A new file comes first, so that no patch ever names one that is not there yet.
	var added, replaced []atomicfile.File
	old := map[string][]byte{}
	for _, path := range slices.Sorted(maps.Keys(files)) {
		onDisk, err := readDisk(path)
		switch f := (atomicfile.File{Path: path, Data: files[path]}); {
		case err != nil:
			return err
		case onDisk == nil:
			added = append(added, f)
		default:
			replaced, old[path] = append(replaced, f), onDisk
		}
	}
	if err := atomicfile.WriteAll(append(added, replaced...)); err != nil {
		return err
	}
	var failures []error
	for path, data := range old {
		failures = append(failures, d.store.keep(path, data))
	}
	d.Discard()
	if err := errors.Join(failures...); err != nil {
		return &NotKeptError{err}
	}
	return nil
}

// SaveNow saves changes for a command, which has no later to keep them for.
func SaveNow(store Store, changes []assets.FileChange) error {
	d := New(store, nil)
	for _, change := range changes {
		d.files[change.Path] = &file{text: change.After, saved: change.Before}
	}
	defer d.Discard()
	return d.Save()
}

// NotKeptError says that a save worked, but that the versions which it replaced could not be kept.
type NotKeptError struct{ cause error }

func (e *NotKeptError) Error() string {
	return "saved, but the earlier version could not be kept: " + e.cause.Error()
}

// Revert goes back to the files on disk, as one step.
func (d *Document) Revert() {
	step := Step{Label: "Discard the unsaved changes"}
	for path, f := range d.files {
		if f.clash {
			f.saved = f.onDisk
		}
		step.Changes = append(step.Changes, assets.FileChange{Path: path, Before: f.text, After: f.saved})
	}
	d.Do(step)
}

// Discard forgets what is unsaved, here and in the store.
func (d *Document) Discard() {
	clear(d.files)
	d.record()
}
