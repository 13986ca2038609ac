package game

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// folder finds names in any letter case, as Windows would.
type folder struct {
	path string
	fsys fs.FS

	mu       sync.Mutex
	listings map[string][]string
}

func (m Machine) folder(path string) *folder {
	return &folder{path: path, fsys: m.Folder(path), listings: map[string][]string{}}
}

// list returns the names in a folder, and none if it cannot be read.
func (f *folder) list(dir string) []string {
	f.mu.Lock()
	defer f.mu.Unlock()
	names, known := f.listings[dir]
	if !known {
		entries, _ := fs.ReadDir(f.fsys, dir)
		for _, entry := range entries {
			names = append(names, entry.Name())
		}
		f.listings[dir] = names
	}
	return names
}

// find returns a path as it is really spelt. Since it goes by listings, no name
// can lead outside the folder.
func (f *folder) find(name string) (string, bool) {
	found := "."
	for part := range strings.FieldsFuncSeq(name, func(r rune) bool { return r == '/' || r == '\\' }) {
		names := f.list(found)
		i := slices.Index(names, part)
		if i < 0 {
			i = slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, part) })
		}
		if i < 0 {
			return "", false
		}
		found = path.Join(found, names[i])
	}
	return found, true
}

// assetName returns a file's name without its extension, if it can hold an asset.
func assetName(file string) (string, bool) {
	extension := path.Ext(file)
	return strings.TrimSuffix(file, extension),
		!strings.HasPrefix(file, ".") && slices.Contains([]string{".xnb", ".png", ".json"}, strings.ToLower(extension))
}

func (f *folder) assets(dir string) (names []string) {
	if dir, ok := f.find(dir); ok {
		for _, file := range f.list(dir) {
			if name, ok := assetName(file); ok && !strings.Contains(name, ".") {
				names = append(names, path.Join(dir, name))
			}
		}
	}
	return names
}

func (f *folder) files(asset, language string) []File {
	dir, wanted := path.Split(strings.ReplaceAll(strings.TrimSpace(asset), `\`, "/"))
	dir, ok := f.find(dir)
	if !ok {
		return nil
	}
	var translated, original []File
	for _, file := range f.list(dir) {
		name, ok := assetName(file)
		if !ok || len(name) < len(wanted) || !strings.EqualFold(name[:len(wanted)], wanted) {
			continue
		}
		found := File{Path: filepath.Join(f.path, dir, file), fsys: f.fsys, name: path.Join(dir, file)}
		if locale := name[len(wanted):]; locale == "" {
			original = append(original, found)
		} else if language != "" && strings.HasPrefix(strings.ToLower(locale+"-"), "."+strings.ToLower(language)+"-") {
			translated = append(translated, found)
		}
	}
	return append(translated, original...)
}

// File is one file of an [Install].
type File struct {
	Path string // for messages

	fsys fs.FS
	name string
}

// maxFile is more than any picture within the limits takes uncompressed.
const maxFile = 96 << 20

// Read returns the file's bytes.
func (f File) Read() ([]byte, error) {
	info, err := fs.Stat(f.fsys, f.name)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a file")
	case info.Size() > maxFile:
		return nil, fmt.Errorf("it is larger than the limit of %d MiB", maxFile>>20)
	}
	return fs.ReadFile(f.fsys, f.name)
}
