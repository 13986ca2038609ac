package disk

import (
	"path"
	"path/filepath"
	"strings"
	"time"
)

// Beside returns the file in the same folder that has f's name with one of some
// extensions, in any letter case. Of several it returns the one saved last.
func (f File) Beside(extensions []string) (latest File) {
	dir, name := path.Split(f.Path)
	stem := fold(strings.TrimSuffix(name, path.Ext(name)))
	listing := f.folder.listing(strings.TrimSuffix(dir, "/"))
	for _, extension := range extensions {
		for _, e := range listing.folded[stem+extension] {
			file, err := f.folder.Find(dir + e.Name)
			if err != nil {
				continue
			}
			if f.At.Pack == "" { // It belongs to no pack, and so is named by its whole path.
				file.At = f.At
				file.At.File = filepath.Join(filepath.Dir(f.At.File), e.Name)
			}
			if !latest.Found() || file.Modified().After(latest.Modified()) {
				latest = file
			}
		}
	}
	return latest
}

// Modified returns when the file was last saved, as its reader first saw it.
func (f File) Modified() time.Time { return f.folder.store.modified(f.Path) }

// OnDisk returns the file's full path, or "" if it lies in an archive.
func (f File) OnDisk() string {
	if d, ok := f.folder.store.(directory); ok {
		return d.path(f.Path)
	}
	return ""
}

// Modified returns when the file was last saved.
func (s Stamp) Modified() time.Time { return time.Unix(0, s.modified) }

func (d directory) modified(name string) time.Time {
	d.trail.stamp(d.path(name))
	return d.trail.Stamps[d.path(name)].Modified()
}

func (a archived) modified(name string) time.Time {
	if f := a.files[path.Join(a.root, name)]; f != nil {
		return f.Modified
	}
	return time.Time{}
}
