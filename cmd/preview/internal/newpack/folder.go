package newpack

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"petpreview/cmd/preview/internal/atomicfile"
	"petpreview/cmd/preview/internal/pathname"
)

// file is one file of a pack, named from the pack's top with forward slashes.
type file struct {
	name string
	data []byte
}

// checkEmpty fails unless dir is absent, or holds only what file managers leave.
func checkEmpty(dir string) error {
	if pathname.IsFile(dir) {
		return fmt.Errorf("%s is a file; name a new or empty folder", dir)
	}
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for _, entry := range entries {
		if !slices.Contains([]string{".DS_Store", "desktop.ini", "Thumbs.db"}, entry.Name()) {
			return fmt.Errorf("%s is not empty; name a new or empty folder", dir)
		}
	}
	return nil
}

// store writes every file under dir, or else removes all that it has made.
func store(dir string, files []file) error {
	var made madePaths
	for _, f := range files {
		if err := made.write(filepath.Join(dir, f.name), f.data); err != nil {
			for _, path := range slices.Backward(made) {
				err = errors.Join(err, os.Remove(path))
			}
			return err
		}
	}
	return nil
}

// madePaths lists the files and folders that have been made, in order.
type madePaths []string

func (t *madePaths) write(path string, data []byte) error {
	if err := t.makeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	return t.note(path, atomicfile.Write(path, data, atomicfile.Refuse))
}

func (t *madePaths) makeFolder(dir string) error {
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) || filepath.Dir(dir) == dir {
		return err
	}
	if err := t.makeFolder(filepath.Dir(dir)); err != nil {
		return err
	}
	return t.note(dir, os.Mkdir(dir, 0o777))
}

func (t *madePaths) note(path string, err error) error {
	if err == nil {
		*t = append(*t, path)
	}
	return err
}
