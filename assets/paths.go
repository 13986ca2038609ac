package assets

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"petpreview/assets/internal/disk"
)

func (l *loader) readPaths() error {
	for _, path := range l.paths {
		if _, err := os.Stat(path); err != nil {
			return fmt.Errorf("%s: %w", path, disk.Cause(err))
		}
		switch strings.ToLower(filepath.Ext(path)) {
		case ".png", ".xnb", ".json":
		default:
			return fmt.Errorf("%s: not a sheet (.png, .xnb) or a data file (.json, .xnb)", path)
		}
		s := l.loneFile(l.reader.Lone(path))
		l.patches.Add(s.patches...)
		for _, k := range s.looks {
			l.loadLook(k)
		}
	}
	return nil
}

func (l *loader) review() {
	for _, p := range l.patches.All() {
		l.found.Add(p.Body().Problems...)
	}
}
