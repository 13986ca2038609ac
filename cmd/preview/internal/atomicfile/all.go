package atomicfile

import (
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"petpreview/cmd/preview/internal/pathname"
)

// File is what one file should hold. With nil Data, it should not exist.
type File struct {
	Path string
	Data []byte
}

// WriteAll replaces several files, or none of them. It makes the folders that they
// need, and refuses a file that is marked read-only. Every file is complete on the
// disk before the first takes its name, so a full disk changes nothing.
func WriteAll(files []File) error { return (&batch{publish: rename}).write(files) }

// CreateAll is like [WriteAll], but refuses to replace a file.
func CreateAll(files []File) error {
	b := batch{publish: func(from, to string) error { return publish(from, to, Refuse) }}
	return b.write(files)
}

// batch is the work of one [WriteAll].
type batch struct {
	undo    []func() // run backwards after a failure
	litter  []string // removed in any case
	publish func(from, to string) error
}

// staged is a file whose new and old content both lie ready beside it.
type staged struct {
	path, target string
	fresh, old   string // empty for content that does not exist
}

func (b *batch) write(files []File) (err error) {
	defer func() {
		if err == nil {
			b.undo = nil
		}
		for _, undo := range slices.Backward(b.undo) {
			undo()
		}
		for _, name := range b.litter {
			_ = os.Remove(name)
		}
	}()
	var ready []staged
	for _, f := range files {
		s, err := b.stage(f, len(files) > 1)
		if err != nil {
			return &fs.PathError{Op: "write", Path: f.Path, Err: bareCause(err)}
		}
		ready = append(ready, s)
	}
	for _, s := range ready {
		if err := b.replace(s.fresh, s.target); err != nil {
			return &fs.PathError{Op: "write", Path: s.path, Err: bareCause(err)}
		}
		b.undo = append(b.undo, func() { _ = b.replace(s.old, s.target) })
	}
	return nil
}

func (b *batch) replace(with, target string) error {
	if with != "" {
		return b.publish(with, target)
	}
	if err := os.Remove(target); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func (b *batch) stage(f File, keepOld bool) (s staged, err error) {
	s = staged{path: f.Path, target: pathname.Resolved(f.Path)}
	info, err := os.Stat(s.target)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = b.makeFolder(filepath.Dir(s.target))
	case err != nil:
	case !info.Mode().IsRegular():
		err = errors.New("it is a folder or a device, not a file")
	case info.Mode().Perm()&0o200 == 0:
		err = errors.New("the file is read-only")
	case keepOld:
		var old []byte
		old, err = os.ReadFile(s.target)
		if err == nil {
			s.old, err = b.temporary(s.target, old, info)
		}
	}
	if err == nil && f.Data != nil {
		s.fresh, err = b.temporary(s.target, f.Data, info)
	}
	return s, err
}

func (b *batch) makeFolder(dir string) error {
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) || dir == filepath.Dir(dir) {
		return err
	}
	if err := b.makeFolder(filepath.Dir(dir)); err != nil {
		return err
	}
	b.undo = append(b.undo, func() { _ = os.Remove(dir) })
	return os.Mkdir(dir, 0o777)
}

// temporary writes data beside a file, with its permissions if it exists.
func (b *batch) temporary(beside string, data []byte, like fs.FileInfo) (string, error) {
	name := filepath.Join(filepath.Dir(beside), "."+rand.Text()+".tmp")
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return "", err
	}
	defer file.Close()
	b.litter = append(b.litter, name)
	b.undo = append(b.undo, func() { _ = os.Remove(name) }) // before its folder, if that is new
	if like != nil {
		_ = file.Chmod(like.Mode().Perm()) // Some file systems have no permissions.
	}
	return name, complete(file, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// bareCause strips any file's name from an error.
func bareCause(err error) error {
	if cause := errors.Unwrap(err); cause != nil {
		return cause
	}
	return err
}
