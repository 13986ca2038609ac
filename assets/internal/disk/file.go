package disk

import (
	"hash/crc32"
	"path"
	"strings"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/report"
	"petpreview/pets"
)

// File is a file that was found. Its errors are [pets.Problem] values.
type File struct {
	Path string        // within its folder, as spelt on disk, with forward slashes
	At   pets.Position // the file as a whole

	folder *Folder
}

// Found reports whether f is not the zero File.
func (f File) Found() bool { return f.folder != nil }

// Extension returns the end of the file's name in lower case, such as ".png".
func (f File) Extension() string { return strings.ToLower(path.Ext(f.Path)) }

// Fetch returns the file's present bytes. Unlike the rest of the package, it is
// safe for concurrent use.
func (f File) Fetch() ([]byte, error) { return f.read(newQuota(new(MaxTotal))) }

func (f File) read(q *quota) ([]byte, error) {
	data, err := f.folder.store.read(f.Path, func(size uint64) error { return q.takeFile(size, f.At) })
	if err != nil {
		return nil, report.From(err, f.At)
	}
	return data, nil
}

// Bytes returns the file's bytes as its reader first saw them.
func (f File) Bytes() ([]byte, error) {
	r := f.folder.reader
	if data, ok := r.contents[f.At]; ok {
		return data, nil
	}
	data, held := r.held[f.At]
	if !held {
		data, held = r.carried[f.At]
	}
	if !held {
		var err error
		data, err = f.read(f.folder.quota)
		if err != nil {
			return nil, err
		}
	}
	r.contents[f.At], r.trail.digests[f.At] = data, crc32.ChecksumIEEE(data)
	return data, nil
}

// JSON returns the file's tree.
func (f File) JSON() (*jsontree.Node, error) {
	t := f.folder.reader.texts[f.At]
	if t == nil {
		if err := f.folder.quota.takeValues(0, f.At); err != nil {
			return nil, err
		}
		data, err := f.Bytes()
		if err != nil {
			return nil, err
		}
		t = f.folder.reader.parse(f.At, data, f.folder.quota)
	}
	return t.root, t.err
}
