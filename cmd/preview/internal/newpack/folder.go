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

// store writes every file under dir, or none.
func store(dir string, files []file) error {
	all := make([]atomicfile.File, len(files))
	for i, f := range files {
		all[i] = atomicfile.File{Path: filepath.Join(dir, f.name), Data: f.data}
	}
	return atomicfile.CreateAll(all)
}
