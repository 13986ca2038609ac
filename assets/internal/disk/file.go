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
func (f File) Fetch() ([]byte, error) {
	room := MaxTotal
	return f.read(&room)
}

// read takes the file's size from the room that is left.
func (f File) read(room *int) ([]byte, error) {
	data, err := f.folder.store.read(f.Path, func(size uint64) error {
		switch {
		case size > MaxFile:
			return report.Limitf(f.At, "The file is larger than the limit of %d MiB.", MaxFile>>20)
		case int(size) > *room:
			return noRoom(f.At)
		}
		*room -= int(size)
		return nil
	})
	if err != nil {
		return nil, report.From(err, f.At)
	}
	return data, nil
}

func noRoom(at pets.Position) error {
	return report.Limitf(at, "The open files come to more than the limit of %d MiB.", MaxTotal>>20)
}

// Bytes returns the file's bytes as its reader first saw them.
func (f File) Bytes() ([]byte, error) {
	r := f.folder.reader
	if data, ok := r.contents[f.At]; ok {
		return data, nil
	}
	data, held := r.held[f.At]
	if !held {
		var err error
		data, err = f.read(&r.room)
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
		data, err := f.Bytes()
		if err != nil {
			return nil, err
		}
		t = f.folder.reader.parse(f.At, data)
	}
	return t.root, t.err
}
