package assets

import (
	"path/filepath"
	"slices"
	"strings"
)

var workingExtensions = []string{".aseprite", ".ase", ".psd", ".xcf", ".kra", ".ora", ".pdn"}

// IsWorkingFile reports whether a name ends as the layered files of Aseprite,
// Photoshop, GIMP, Krita, OpenRaster or Paint.NET do. The game loads none of them.
func IsWorkingFile(name string) bool {
	return slices.Contains(workingExtensions, strings.ToLower(filepath.Ext(name)))
}
