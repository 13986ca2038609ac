// Package disk reads the user's folders and archives as the game's mod loader
// does: in any letter case, with either slash, and never outside the pack. It
// writes nothing, keeps no file open, and remembers what it has looked at, so
// that a watcher knows what matters.
package disk

import (
	"bytes"
	"hash/crc32"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"petpreview/assets/internal/jsontree"
	"petpreview/pets"
)

// Reader is one reading of the user's files. It is not safe for concurrent use.
type Reader struct {
	room     int
	texts    map[pets.Position]*text
	previous map[pets.Position]*text
	contents map[pets.Position][]byte
	held     map[pets.Position][]byte
	unsaved  map[string][]byte
	carried  map[pets.Position][]byte
	trail    Trail
	earlier  map[string]Stamp // of the reader that this one follows
}

// text is a JSON file that has been parsed.
type text struct {
	data   []byte
	root   *jsontree.Node
	values int
	err    error
}

// NewReader returns a reader that has looked at nothing.
func NewReader() *Reader {
	return &Reader{
		room:     MaxTotal,
		texts:    map[pets.Position]*text{},
		contents: map[pets.Position][]byte{},
		trail:    Trail{Stamps: map[string]Stamp{}, digests: map[pets.Position]uint32{}},
	}
}

// Next returns a new reader that does not parse again what r has parsed, where
// the bytes are the same.
func (r *Reader) Next() *Reader {
	next := NewReader()
	next.previous = maps.Clone(r.texts)
	next.earlier = maps.Clone(r.trail.Stamps)
	return next
}

// Contents returns the bytes of a file that has been read.
func (r *Reader) Contents(file pets.Position) ([]byte, bool) {
	data, ok := r.contents[file]
	return data, ok
}

// Hold has files read as the given bytes, whatever they hold now. The next reader does not inherit that.
func (r *Reader) Hold(files map[pets.Position][]byte) { r.held = maps.Clone(files) }

// IsHolding reports whether any file is read as other bytes than it holds.
func (r *Reader) IsHolding() bool { return len(r.held) > 0 }

// Await reports whether the reader before this one looked at a path that is gone. If
// so the path goes on the trail, so that its return is seen.
func (r *Reader) Await(name string) bool {
	_, known := r.earlier[absolute(name)]
	if known {
		r.trail.stamp(absolute(name))
	}
	return known
}

// Text returns the bytes of a JSON file that has been read, or nil.
func (r *Reader) Text(at pets.Position) []byte {
	if t := r.texts[pets.Position{Pack: at.Pack, File: at.File}]; t != nil {
		return t.data
	}
	return nil
}

// Trail returns what has been looked at so far.
func (r *Reader) Trail() Trail {
	return Trail{Stamps: maps.Clone(r.trail.Stamps), digests: maps.Clone(r.trail.digests)}
}

func (r *Reader) parse(at pets.Position, data []byte, q *quota) *text {
	t := r.previous[at]
	if t == nil || !bytes.Equal(t.data, data) {
		t = &text{data: data}
		t.root, t.err = jsontree.Parse(data, at)
		t.values, _ = t.root.Count()
		if t.err != nil { // The attempt took its time all the same.
			t.values = min(bytes.Count(data, []byte(",")), jsontree.MaxValues)
		}
	}
	delete(r.previous, at)
	if err := q.takeValues(t.values, at); err != nil {
		t = &text{err: err}
	}
	r.texts[at] = t
	return t
}

// Stamp tells one state of a file or folder from another. The zero Stamp is
// that of a path that does not exist.
type Stamp struct {
	Folder   bool
	size     int64
	modified int64
}

// StampOf returns the present stamp of a path.
func StampOf(path string) Stamp {
	info, err := os.Stat(path)
	if err != nil {
		return Stamp{}
	}
	return Stamp{Folder: info.IsDir(), size: info.Size(), modified: info.ModTime().UnixNano()}
}

// Trail is the files and folders that a [Reader] has looked at.
type Trail struct {
	Stamps map[string]Stamp // by absolute path, as it was before it was read
	// A checksum tells apart two saves of one size within a tick of the clock.
	digests map[pets.Position]uint32
}

func (t Trail) stamp(path string) {
	if _, seen := t.Stamps[path]; !seen {
		t.Stamps[path] = StampOf(path)
	}
}

// Restamped returns a copy of the trail on which some paths, and their folders, are as they are now.
func (t Trail) Restamped(paths []string) Trail {
	next := Trail{Stamps: maps.Clone(t.Stamps), digests: maps.Clone(t.digests)}
	for _, path := range paths {
		for _, changed := range []string{path, filepath.Dir(path)} {
			if _, known := t.Stamps[changed]; known {
				next.Stamps[changed] = StampOf(changed)
			}
		}
	}
	return next
}

// Including returns a copy of the trail that also has another's paths, as they are now.
func (t Trail) Including(other Trail) Trail {
	both := Trail{Stamps: maps.Clone(t.Stamps), digests: t.digests}
	for path := range other.Stamps {
		both.stamp(path)
	}
	return both
}

// Reread notes that a file has been read again.
func (t Trail) Reread(file File, data []byte) { t.digests[file.At] = crc32.ChecksumIEEE(data) }

// SameAt reports whether two trails read the same bytes, and found some files in the same state.
func (t Trail) SameAt(other Trail, paths []string) bool {
	differs := func(path string) bool { return t.Stamps[path] != other.Stamps[path] }
	return !slices.ContainsFunc(paths, differs) && t.SameContents(other)
}

// Stale reports whether anything on the trail has changed on disk since.
func (t Trail) Stale() bool {
	for path, stamp := range t.Stamps {
		if StampOf(path) != stamp {
			return true
		}
	}
	return false
}

// SameFiles reports whether two trails found the same files in the same state,
// whatever else their folders held.
func (t Trail) SameFiles(other Trail) bool {
	files := func(t Trail) map[string]Stamp {
		stamps := maps.Clone(t.Stamps)
		maps.DeleteFunc(stamps, func(_ string, s Stamp) bool { return s.Folder })
		return stamps
	}
	return maps.Equal(files(t), files(other)) && t.SameContents(other)
}

// SameContents reports whether two trails read the same bytes from the same files.
func (t Trail) SameContents(other Trail) bool { return maps.Equal(t.digests, other.digests) }
