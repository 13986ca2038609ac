package document

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/atomicfile"
	"petpreview/cmd/preview/internal/pathname"
)

// KeptVersions is how many earlier versions of each file are kept.
const KeptVersions = 10

// Store is the folder, outside any pack, that holds unsaved edits and earlier
// versions of files. The zero Store keeps nothing.
type Store struct{ Dir string }

// DefaultStore returns the store in the system's configuration folder, beside the settings.
func DefaultStore() Store {
	dir, err := os.UserConfigDir()
	if err != nil {
		return Store{}
	}
	return Store{filepath.Join(dir, "petpreview")}
}

// KeepVersion copies what a file now holds to the default store. Call it before the file is replaced.
func KeepVersion(path string) error {
	data, err := readDisk(path)
	if err != nil || data == nil {
		return err
	}
	return DefaultStore().keep(pathname.Absolute(path), data)
}

// Each file has a folder in "versions", with its path in pathNote and a copy for
// each time that it was replaced.
const (
	pathNote   = "path.txt"
	timeLayout = "2006-01-02T15.04.05.000000000Z"
)

func (s Store) versionsOf(path string) string {
	sum := sha256.Sum256([]byte(path))
	return filepath.Join(s.Dir, "versions", fmt.Sprintf("%s-%x", atomicfile.SafeName(filepath.Base(path)), sum[:8]))
}

func (s Store) keep(path string, data []byte) error {
	if s.Dir == "" {
		return errors.New("the system names no folder for settings")
	}
	dir := s.versionsOf(path)
	name := filepath.Join(dir, time.Now().UTC().Format(timeLayout)+filepath.Ext(path))
	err := atomicfile.WriteAll([]atomicfile.File{{Path: filepath.Join(dir, pathNote), Data: []byte(path)},
		{Path: name, Data: data}})
	versions := versionsIn(dir, path)
	for _, v := range versions[min(len(versions), KeptVersions):] {
		_ = os.Remove(v.copy) // it will be tried again next time
	}
	return err
}

// Version is what a file held until it was replaced.
type Version struct {
	Path     string
	Replaced time.Time

	copy string
}

// versionsIn returns the newest first.
func versionsIn(dir, path string) (versions []Version) {
	entries, _ := os.ReadDir(dir)
	for _, e := range slices.Backward(entries) {
		if at, err := time.Parse(timeLayout, strings.TrimSuffix(e.Name(), filepath.Ext(path))); err == nil {
			versions = append(versions, Version{Path: path, Replaced: at, copy: filepath.Join(dir, e.Name())})
		}
	}
	return versions
}

// places returns the folders of a catalogue's packs, and its paths.
func places(c *assets.Catalog) []string {
	all := c.Paths()
	for _, p := range c.Packs() {
		all = append(all, p.Folder)
	}
	return allAbsolute(all)
}

// Versions returns the kept versions of the files that a catalogue's paths hold, the newest first.
func (d *Document) Versions(c *assets.Catalog) (versions []Version) {
	if d.store.Dir == "" {
		return nil
	}
	root, open := filepath.Join(d.store.Dir, "versions"), places(c)
	folders, _ := os.ReadDir(root)
	for _, folder := range folders {
		dir := filepath.Join(root, folder.Name())
		path, err := os.ReadFile(filepath.Join(dir, pathNote))
		if err == nil && slices.ContainsFunc(open, func(place string) bool { return pathname.Within(place, string(path)) }) {
			versions = append(versions, versionsIn(dir, string(path))...)
		}
	}
	slices.SortFunc(versions, func(a, b Version) int { return b.Replaced.Compare(a.Replaced) })
	return versions
}

// Restore brings a version back as an unsaved step, which can be undone.
func (d *Document) Restore(v Version) error {
	old, err := os.ReadFile(v.copy)
	if err != nil {
		return err
	}
	now, err := d.text(v.Path, nil)
	if err == nil && !same(now, old) {
		change := assets.FileChange{Path: v.Path, Before: now, After: old}
		d.Do(Step{Label: "Restore " + filepath.Base(v.Path), Changes: []assets.FileChange{change}})
	}
	return err
}
