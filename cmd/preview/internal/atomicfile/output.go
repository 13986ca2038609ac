package atomicfile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
)

// Inputs are the files that are open. An [assets.Catalog] is one.
type Inputs interface {
	MadeOf(path string) bool
}

// Files are inputs that are known by their paths.
type Files []string

// MadeOf reports whether a path is one of the files, under any of its names.
func (files Files) MadeOf(path string) bool {
	target, err := os.Stat(path)
	return err == nil && slices.ContainsFunc(files, func(file string) bool {
		source, err := os.Stat(file)
		return err == nil && os.SameFile(source, target)
	})
}

// ErrInput is the error for an output that would replace one of the [Inputs].
var ErrInput = errors.New("it is one of the files being read, so give the new file another name")

// Guard refuses a path at which no output may be written, whatever the user has agreed to.
func Guard(in Inputs, path string) error {
	if in.MadeOf(path) {
		return &fs.PathError{Op: "write", Path: path, Err: ErrInput}
	}
	return nil
}

// Output is [Stream] behind [Guard]. Everything that is made from the open files and
// saved under a name of the user's choice is written by it.
func Output(in Inputs, path string, policy Policy, fill func(io.Writer) error) error {
	if err := Guard(in, path); err != nil {
		return err
	}
	return Stream(path, policy, fill)
}
