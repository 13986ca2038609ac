package disk

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"petpreview/pets"
)

// directory is a store on disk.
type directory struct {
	root  string // absolute
	trail Trail
}

// Directory returns a folder on disk, which need not exist.
func (r *Reader) Directory(name string) *Folder {
	return r.folder(filepath.Clean(name), directory{root: absolute(name), trail: r.trail})
}

// Lone returns a file that the user named, which belongs to no pack.
func (r *Reader) Lone(name string) File {
	r.noteWithTarget(absolute(name))
	return File{Path: filepath.Base(name), At: pets.Position{File: name}, folder: r.Directory(filepath.Dir(name))}
}

func (r *Reader) noteWithTarget(path string) {
	r.trail.stamp(path)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		r.trail.stamp(target)
	}
}

func absolute(name string) string {
	if abs, err := filepath.Abs(name); err == nil {
		return abs
	}
	return name
}

func (d directory) path(name string) string { return filepath.Join(d.root, filepath.FromSlash(name)) }

func (d directory) absolute() string { return d.root }

func (d directory) sub(dir string) store { return directory{root: d.path(dir), trail: d.trail} }

func (d directory) list(dir string) ([]Entry, error) {
	d.trail.stamp(d.path(dir))
	found, err := os.ReadDir(d.path(dir))
	entries := make([]Entry, len(found))
	for i, e := range found {
		entries[i] = Entry{Name: e.Name(), Folder: e.IsDir(), Link: e.Type()&(fs.ModeSymlink|fs.ModeIrregular) != 0}
		if entries[i].Link {
			entries[i].Folder = StampOf(filepath.Join(d.path(dir), e.Name())).Folder
		}
	}
	return entries, Cause(err)
}

func (d directory) admit(name string, e Entry) error {
	if !e.Folder {
		d.trail.stamp(d.path(name))
	}
	if !e.Link {
		return nil
	}
	root, rootErr := filepath.EvalSymlinks(d.root)
	target, err := filepath.EvalSymlinks(d.path(name))
	if errors.Is(err, fs.ErrPermission) {
		return Cause(err)
	}
	if rootErr != nil || err != nil {
		return &linkError{name: name, err: fs.ErrNotExist}
	}
	if within, err := filepath.Rel(root, target); err != nil || !filepath.IsLocal(within) {
		return &linkError{name: name, err: ErrOutside}
	}
	d.trail.stamp(target)
	return nil
}

// linkError is a link that cannot be followed.
type linkError struct {
	name string
	err  error // ErrOutside or fs.ErrNotExist
}

func (e *linkError) Error() string { return e.name + " is a link: " + e.err.Error() }
func (e *linkError) Unwrap() error { return e.err }

func (d directory) read(name string, allow func(uint64) error) ([]byte, error) {
	file, size, err := openOrdinary(d.path(name))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if err := allow(uint64(size)); err != nil {
		return nil, err
	}
	data := make([]byte, size)
	n, err := io.ReadFull(file, data)
	if err != nil && !errors.Is(err, io.ErrUnexpectedEOF) && !errors.Is(err, io.EOF) {
		return nil, Cause(err)
	}
	return data[:n], nil // a file that is being saved may have shrunk
}

// openOrdinary refuses a pipe or a device, which could keep the reader waiting for ever.
func openOrdinary(path string) (_ *os.File, size int64, _ error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, 0, Cause(err)
	}
	if !info.Mode().IsRegular() {
		return nil, 0, errors.New("it is not an ordinary file")
	}
	file, err := os.Open(path)
	return file, info.Size(), Cause(err)
}

// Cause returns an error of the file system without its operation and path.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
