// Package game finds the user's copy of the game, and assets within it. It only
// ever reads.
package game

import (
	"io/fs"
	"os"
	"runtime"
)

// Machine is all that the search for the game knows of a computer.
type Machine struct {
	OS   string // as runtime.GOOS spells it
	Home string

	// Folder returns the files under a path, which need not exist.
	Folder func(path string) fs.FS

	// Drives returns the roots of Windows's built-in disks, and Registry a text
	// value under a key that begins HKLM\ or HKCU\, or "". Other systems need neither.
	Drives   func() []string
	Registry func(key, value string) string
}

// ThisMachine returns the computer on which the program runs.
func ThisMachine() Machine {
	home, _ := os.UserHomeDir() // without one, only the shared places are searched
	return withSystem(Machine{OS: runtime.GOOS, Home: home, Folder: os.DirFS})
}
