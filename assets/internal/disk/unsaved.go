package disk

import (
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"petpreview/pets"
)

// Overlay has the reader see other bytes in some files, by absolute path. Such a
// file need not be on disk, and nil stands for one that is gone.
func (r *Reader) Overlay(files map[string][]byte) { r.unsaved = files }

// Carry has a new reader take the pictures and sounds that an earlier one read, without
// a look at the disk. Its trail starts as the earlier one, so a watcher still sees any change.
func (r *Reader) Carry(trail Trail, contents func(pets.Position) ([]byte, bool)) {
	maps.Copy(r.trail.Stamps, trail.Stamps)
	r.carried = make(map[pets.Position][]byte, len(trail.digests))
	for file := range trail.digests {
		if data, ok := contents(file); ok && r.previous[file] == nil {
			r.carried[file] = data
		}
	}
}

// overlaid is a store with unsaved files laid over it.
type overlaid struct {
	store
	files map[string][]byte
}

func (r *Reader) overlay(s store) store {
	if len(r.unsaved) == 0 {
		return s
	}
	return overlaid{s, r.unsaved}
}

func (o overlaid) path(name string) string {
	return filepath.Join(o.absolute(), filepath.FromSlash(name))
}

func (o overlaid) list(dir string) ([]Entry, error) {
	entries, err := o.store.list(dir)
	prefix := o.path(dir) + string(filepath.Separator)
	for path, data := range o.files {
		rest, within := strings.CutPrefix(path, prefix)
		if !within {
			continue
		}
		name, _, deeper := strings.Cut(rest, string(filepath.Separator))
		i, listed := slices.BinarySearchFunc(entries, name, func(e Entry, name string) int {
			return strings.Compare(e.Name, name)
		})
		switch {
		case data != nil && !listed:
			entries, err = slices.Insert(slices.Clone(entries), i, Entry{Name: name, Folder: deeper}), nil
		case data == nil && listed && !deeper:
			entries = slices.Delete(slices.Clone(entries), i, i+1)
		}
	}
	return entries, err
}

func (o overlaid) read(name string, allow func(uint64) error) ([]byte, error) {
	data, unsaved := o.files[o.path(name)]
	switch {
	case !unsaved:
		return o.store.read(name, allow)
	case data == nil:
		return nil, fs.ErrNotExist
	}
	return data, allow(uint64(len(data)))
}

// Absolute returns the file's full path. That of a file in an archive leads through the archive.
func (f File) Absolute() string {
	return filepath.Join(f.folder.Absolute(), filepath.FromSlash(f.Path))
}

// PathFor returns the full path for a new file, in the letter case of the folders that are there.
func (f *Folder) PathFor(name string) string {
	found, _, _ := f.walk(name)
	return filepath.Join(append([]string{f.Absolute(), filepath.FromSlash(found)}, Parts(name)[len(Parts(found)):]...)...)
}
