package disk

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"petpreview/pets"
)

// ErrOutside is the error for a path that leaves its pack.
var ErrOutside = errors.New("it leads outside the pack")

// Entry is a name within a folder.
type Entry struct {
	Name   string
	Folder bool
	Link   bool
}

// store is a tree of files, named by exact paths with forward slashes.
type store interface {
	list(dir string) ([]Entry, error)
	// admit notes that a path is in use, and refuses a link that leaves the store.
	admit(name string, e Entry) error
	// read asks allow about a file's size before it takes any memory.
	read(name string, allow func(size uint64) error) ([]byte, error)
	sub(dir string) store
	absolute() string
	modified(name string) time.Time
}

// Folder is a folder on disk or in an archive, which no path may leave.
type Folder struct {
	Name string // for the user, and the Pack of its files' positions

	reader   *Reader
	store    store
	quota    *quota
	listings map[string]*listing
	identity string
	hints    int // how many have been worked out
}

type listing struct {
	entries []Entry // sorted by name
	folded  map[string][]Entry
	err     error
}

func (r *Reader) folder(name string, s store) *Folder {
	return &Folder{
		Name: name, reader: r, store: r.overlay(s), quota: newQuota(&r.room),
		listings: map[string]*listing{},
	}
}

// fold makes names equal that differ in case, or in how accents are composed.
func fold(name string) string { return strings.ToLower(norm.NFC.String(name)) }

func (f *Folder) listing(dir string) *listing {
	l := f.listings[dir]
	if l == nil {
		l = &listing{}
		l.entries, l.err = f.store.list(dir)
		l.folded = make(map[string][]Entry, len(l.entries))
		for _, e := range l.entries {
			key := fold(e.Name)
			l.folded[key] = append(l.folded[key], e)
		}
		f.listings[dir] = l
	}
	return l
}

// find returns the entries that bear a name in any case, the exact one first.
func (l *listing) find(name string) []Entry {
	entries := l.folded[fold(name)]
	if i := slices.IndexFunc(entries, func(e Entry) bool { return e.Name == name }); i > 0 {
		return slices.Concat(entries[i:i+1], entries[:i], entries[i+1:])
	}
	return entries
}

// Parts splits a path or an asset name at either slash, without empty parts.
func Parts(name string) []string {
	return strings.FieldsFunc(strings.TrimSpace(name), func(r rune) bool { return r == '/' || r == '\\' })
}

// leaves reports whether a path is absolute on any system, or climbs.
func leaves(name string) bool {
	name = strings.TrimSpace(name)
	return strings.IndexAny(name, `/\`) == 0 || len(name) > 1 && name[1] == ':' || slices.Contains(Parts(name), "..")
}

// walk follows a path as far as it exists, and returns that much as it is spelt
// on disk.
func (f *Folder) walk(name string) (found string, last Entry, err error) {
	if leaves(name) {
		return "", Entry{}, ErrOutside
	}
	return f.descend("", slices.DeleteFunc(Parts(name), func(part string) bool { return part == "." }))
}

// descend is walk from one folder. Folders whose names differ only in case are one
// on most players' disks, so it tries each; but none after a link, which may loop.
func (f *Folder) descend(dir string, parts []string) (found string, last Entry, err error) {
	if len(parts) == 0 {
		return dir, Entry{Folder: true}, nil
	}
	found, err = dir, fs.ErrNotExist
	if denied := f.listing(dir).err; errors.Is(denied, fs.ErrPermission) {
		return dir, Entry{}, denied
	}
	for _, e := range f.listing(dir).find(parts[0]) {
		found, last = path.Join(dir, e.Name), e
		if err = f.store.admit(found, e); err != nil {
			return "", Entry{}, err
		}
		if e.Folder {
			found, last, err = f.descend(found, parts[1:])
		} else if len(parts) > 1 {
			err = fs.ErrNotExist
		}
		if e.Link || !errors.Is(err, fs.ErrNotExist) {
			break
		}
	}
	return found, last, err
}

// Find returns the file that a path names. The error matches
// [fs.ErrNotExist], [fs.ErrPermission] or [ErrOutside].
func (f *Folder) Find(name string) (File, error) {
	found, last, err := f.walk(name)
	if err == nil && last.Folder {
		err = fs.ErrNotExist
	}
	if err != nil {
		return File{}, err
	}
	return File{Path: found, At: pets.Position{Pack: f.Name, File: found}, folder: f}, nil
}

// Err returns why the folder cannot be listed, or nil.
func (f *Folder) Err() error { return f.listing("").err }

// Absolute returns the folder's full path. That of a folder in an archive leads
// through the archive.
func (f *Folder) Absolute() string { return f.store.absolute() }

// Identity returns a name that is the same however the folder was reached.
func (f *Folder) Identity() string {
	if f.identity == "" {
		target, _ := filepath.EvalSymlinks(f.Absolute())
		f.identity = cmp.Or(target, f.Absolute())
	}
	return f.identity
}

// List returns what a folder within f holds, sorted by name, but for the
// hidden entries that the game's loader ignores.
func (f *Folder) List(dir string) []Entry {
	found, last, err := f.walk(dir)
	if err != nil || !last.Folder {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(f.listing(found).entries), func(e Entry) bool {
		return strings.HasPrefix(e.Name, ".") || e.Name == "__MACOSX"
	})
}

// Sub returns one of f's own entries as a folder of its own. It may be a link to
// anywhere, as a pack in a Mods folder often is.
func (f *Folder) Sub(e Entry) *Folder {
	sub := f.reader.folder(filepath.Join(f.Name, e.Name), f.store.sub(e.Name))
	if f.quota.archive {
		sub.quota = f.quota
	}
	if !e.Link { // which spares a look at every folder above it
		sub.identity = filepath.Join(f.Identity(), e.Name)
	}
	return sub
}

// Within returns a folder that lies within f, and is no link, as a folder of its own.
func (f *Folder) Within(dir string) *Folder {
	within := f.reader.folder(filepath.Join(f.Name, filepath.FromSlash(dir)), f.store.sub(dir))
	within.quota = f.quota
	return within
}
