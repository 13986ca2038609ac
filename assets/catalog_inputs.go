package assets

import (
	"os"
	"path/filepath"

	"petpreview/assets/internal/disk"
)

// MadeOf reports whether an existing file is one that the paths are made of: one that was
// read, or one that an open pack would read with other options or in another season.
// Nothing but the user's own edits should replace such a file.
func (c *Catalog) MadeOf(path string) bool {
	info, err := os.Stat(path)
	if err != nil {
		return false
	}
	if c.trail.Holds(info) {
		return true
	}
	path, _ = filepath.Abs(path)
	path, _ = filepath.EvalSymlinks(path)
	for _, pack := range c.packs {
		dir, _ := filepath.Abs(pack.Folder)
		if dir, err := filepath.EvalSymlinks(dir); err == nil && disk.MayUse(dir, path) {
			return true
		}
	}
	return false
}
