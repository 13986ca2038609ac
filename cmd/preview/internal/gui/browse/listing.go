package browse

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"petpreview/cmd/preview/internal/pathname"
)

// maxEntries is the most that is read of one folder.
const maxEntries = 20000

// listing is what a folder holds: folders first, then files.
type listing struct {
	dir     string
	entries []entry
	partial bool // the folder holds more than maxEntries
}

type entry struct {
	name         string
	folder, pack bool
	key          string // to sort by
}

func (l listing) path(i int) string { return filepath.Join(l.dir, l.entries[i].name) }

// list reads a folder, leaving out hidden entries and files that are not wanted.
func list(dir string, options Options) (listing, error) {
	folder, err := os.Open(dir)
	if err != nil {
		return listing{}, err
	}
	defer folder.Close()
	found, err := folder.ReadDir(maxEntries + 1)
	if err != nil && !errors.Is(err, io.EOF) {
		return listing{}, err
	}

	l := listing{dir: dir, partial: len(found) > maxEntries}
	for _, item := range found[:min(len(found), maxEntries)] {
		name, path := item.Name(), filepath.Join(dir, item.Name())
		// A link, or a junction on Windows, may lead to a folder.
		isDir := item.IsDir() || item.Type()&(fs.ModeSymlink|fs.ModeIrregular) != 0 && pathname.IsFolder(path)
		if !strings.HasPrefix(name, ".") && (isDir || options.Mode != Folder && options.accepts(name)) {
			l.entries = append(l.entries,
				entry{name: name, folder: isDir, pack: isDir && isPack(path), key: sortKey(name, isDir)})
		}
	}
	slices.SortFunc(l.entries, func(a, b entry) int {
		return cmp.Or(cmp.Compare(a.key, b.key), cmp.Compare(a.name, b.name))
	})
	return l, nil
}

// sortKey puts folders first, ignores case, and puts "cat2" before "cat10" by
// marking each number with its length.
func sortKey(name string, folder bool) string {
	key := []byte{'f'}
	if folder {
		key[0] = 'd'
	}
	for rest := strings.ToLower(name); rest != ""; {
		digits := len(rest) - len(strings.TrimLeft(rest, "0123456789"))
		if digits > 0 {
			key = append(key, '0', byte(digits))
		}
		n := max(digits, 1)
		key, rest = append(key, rest[:n]...), rest[n:]
	}
	return string(key)
}

// isPack reports whether a folder looks like a mod. It tries the usual spellings,
// since listing every folder in a folder would be slow.
func isPack(dir string) bool {
	return slices.ContainsFunc([]string{"manifest.json", "content.json", "Manifest.json", "Content.json"},
		func(name string) bool {
			_, err := os.Stat(filepath.Join(dir, name))
			return err == nil
		})
}

// nearestFolder returns path if it is a folder, or else the nearest one above it.
func nearestFolder(path string) string {
	dir, err := filepath.Abs(cmp.Or(path, home()))
	for err == nil && !pathname.IsFolder(dir) && dir != filepath.Dir(dir) {
		dir = filepath.Dir(dir)
	}
	if !pathname.IsFolder(dir) {
		return home()
	}
	return dir
}
