// Package atomicfile writes files whole or not at all. The content goes to a
// temporary file beside the target, which takes the target's name only once it
// is complete, so a failure leaves the old file as it was and nothing else behind.
package atomicfile

import (
	"bufio"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"petpreview/cmd/preview/internal/pathname"
)

// Policy says what happens when the target already exists.
type Policy int

const (
	// Replace overwrites the target and keeps its permissions. If the target
	// is a link, the file that it leads to is replaced.
	Replace Policy = iota

	// Refuse fails with an error that matches [fs.ErrExist].
	Refuse
)

// Write stores data at path. The folder must exist.
func Write(path string, data []byte, policy Policy) error {
	return Stream(path, policy, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Stream stores at path what fill writes, which is buffered. The folder must
// exist. An error names path, never the temporary file, and wraps its cause.
func Stream(path string, policy Policy, fill func(io.Writer) error) error {
	if err := stream(path, policy, fill); err != nil {
		return &fs.PathError{Op: "write", Path: path, Err: err}
	}
	return nil
}

func stream(path string, policy Policy, fill func(io.Writer) error) error {
	path = pathname.Resolved(path)
	old, err := os.Stat(path)
	switch {
	case err != nil:
		old = nil
	case policy == Refuse:
		return fs.ErrExist
	case !old.Mode().IsRegular():
		return errors.New("it is a folder or a device, not a file")
	}

	name := filepath.Join(filepath.Dir(path), "."+rand.Text()+".tmp")
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return cause(err, name)
	}
	defer os.Remove(name)
	defer file.Close()

	if old != nil {
		_ = file.Chmod(old.Mode().Perm()) // Some file systems have no permissions.
	}
	if err := complete(file, fill); err != nil {
		return cause(err, name)
	}
	return cause(publish(name, path, policy), name)
}

// complete fills the file, sends it to the disk and closes it.
func complete(file *os.File, fill func(io.Writer) error) error {
	buffer := bufio.NewWriterSize(file, 64<<10)
	if err := fill(buffer); err != nil {
		return err
	}
	if err := buffer.Flush(); err != nil {
		return err
	}
	if err := file.Sync(); err != nil {
		return err
	}
	return file.Close()
}

// publish gives the temporary file its final name.
func publish(temporary, path string, policy Policy) error {
	if policy == Refuse {
		// A hard link cannot replace a file that has appeared meanwhile. Where
		// there are no hard links, a last look has to do.
		if os.Link(temporary, path) == nil {
			return nil
		}
		if _, err := os.Lstat(path); err == nil {
			return fs.ErrExist
		}
	}
	return rename(temporary, path)
}

// rename is patient on Windows, which refuses for as long as a virus scanner or
// a thumbnailer has either file open.
func rename(from, to string) error {
	const tries, pause = 20, 25 * time.Millisecond
	err := os.Rename(from, to)
	for try := 1; err != nil && runtime.GOOS == "windows" && try < tries; try++ {
		time.Sleep(pause)
		err = os.Rename(from, to)
	}
	return err
}

// cause strips the temporary file's name from an error.
func cause(err error, temporary string) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok && e.Path == temporary {
		return e.Err
	}
	if e, ok := errors.AsType[*os.LinkError](err); ok && e.Old == temporary {
		return e.Err
	}
	return err
}
