package disk

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"petpreview/assets/internal/report"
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
	list(dir string) []Entry
	// admit notes that a path is in use, and refuses a link that leaves the store.
	admit(name string, e Entry) error
	read(name string) ([]byte, error)
	sub(dir string) store
	absolute() string
}

// Folder is a folder on disk or in an archive, which no path may leave.
type Folder struct {
	Name string // for the user, and the Pack of its files' positions

	reader   *Reader
	store    store
	listings map[string]*listing
	identity string
}

type listing struct {
	entries []Entry // sorted by name
	folded  map[string]int
}

func (r *Reader) folder(name string, s store) *Folder {
	return &Folder{Name: name, reader: r, store: s, listings: map[string]*listing{}}
}

// fold makes names equal that differ in case, or in how accents are composed.
func fold(name string) string { return strings.ToLower(norm.NFC.String(name)) }

func (f *Folder) listing(dir string) *listing {
	l := f.listings[dir]
	if l == nil {
		l = &listing{entries: f.store.list(dir)}
		l.folded = make(map[string]int, len(l.entries))
		for i, e := range slices.Backward(l.entries) {
			l.folded[fold(e.Name)] = i
		}
		f.listings[dir] = l
	}
	return l
}

// find prefers the exact name, for a folder that holds it in several cases.
func (l *listing) find(name string) (Entry, bool) {
	i, ok := slices.BinarySearchFunc(l.entries, name, func(e Entry, name string) int { return strings.Compare(e.Name, name) })
	if !ok {
		if i, ok = l.folded[fold(name)]; !ok {
			return Entry{}, false
		}
	}
	return l.entries[i], true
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
	last.Folder = true
	for _, part := range Parts(name) {
		if part == "." {
			continue
		}
		e, ok := Entry{}, false
		if last.Folder {
			e, ok = f.listing(found).find(part)
		}
		if !ok {
			return found, last, fs.ErrNotExist
		}
		found, last = path.Join(found, e.Name), e
		if err := f.store.admit(found, e); err != nil {
			return "", Entry{}, err
		}
	}
	return found, last, nil
}

// Find returns the file that a path names. The error is [fs.ErrNotExist] or [ErrOutside].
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

// Require is like [Folder.Find] for a path that is written at a place. Its error
// is the problem to report there.
func (f *Folder) Require(name string, at pets.Position) (File, error) {
	file, err := f.Find(name)
	switch {
	case errors.Is(err, ErrOutside):
		return file, Refusal(name, at)
	case err != nil:
		return file, report.Hint(report.Errorf("missing-file", at, "The pack has no file %.200q.", path.Join(Parts(name)...)), f.suggest(name))
	}
	return file, nil
}

// Refusal returns the problem of a path that leaves its pack.
func Refusal(name string, at pets.Position) pets.Problem {
	return report.Hint(report.Errorf("unsafe-path", at, "The path %.200q is refused: %v.", name, ErrOutside),
		"Keep the file inside the pack, and give its path from the pack's folder.")
}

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

// suggest returns a hint that names the file nearest to one that does not exist, or "".
func (f *Folder) suggest(name string) string {
	dir, _, _ := f.walk(name)
	parts := Parts(name)
	depth := len(Parts(dir))
	if depth >= len(parts) {
		return ""
	}
	var candidates []string
	for _, e := range f.List(dir) {
		candidates = append(candidates, path.Join(dir, e.Name, path.Join(parts[depth+1:]...)))
	}
	return pets.DidYouMean(path.Join(parts...), candidates)
}

// Sub returns one of f's own entries as a folder of its own. It may be a link to
// anywhere, as a pack in a Mods folder often is.
func (f *Folder) Sub(name string) *Folder {
	return f.reader.folder(filepath.Join(f.Name, name), f.store.sub(name))
}
