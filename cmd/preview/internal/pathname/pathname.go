// Package pathname answers small questions about the paths of files. Where the
// system cannot answer, a path stands for itself and is taken not to exist.
package pathname

import (
	"os"
	"path/filepath"
	"strings"
)

// Extension returns the end of a name in lower case, such as ".png".
func Extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

// Stem returns a file's name without its folder and its extension.
func Stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

// Exists reports whether a path leads to a file or a folder.
func Exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// IsFolder reports whether a path leads to a folder.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// IsFile reports whether a path leads to something other than a folder.
func IsFile(path string) bool { return Exists(path) && !IsFolder(path) }

// Absolute returns a path that does not depend on the working folder.
func Absolute(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		return absolute
	}
	return path
}

// Resolved returns a path without links.
func Resolved(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// Relative returns a path from a folder, and whether it is [Within] that folder.
func Relative(dir, path string) (string, bool) {
	relative, err := filepath.Rel(dir, path)
	return relative, err == nil && filepath.IsLocal(relative)
}

// Within reports whether a path is a folder or lies in it, going by the names alone.
func Within(dir, path string) bool {
	_, ok := Relative(dir, path)
	return ok
}
