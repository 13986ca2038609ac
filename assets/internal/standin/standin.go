// Package standin holds what is shown and played when the game's own files are
// not at hand: data with the game's figures, and pictures and sounds that were
// made for this project.
package standin

import (
	"embed"
	"io/fs"
)

//go:embed content
var embedded embed.FS

// Content returns the stand-ins, laid out like the game's "Content (unpacked)"
// folder: Data/Pets.json, Animals/cat.png and so on.
func Content() fs.FS {
	content, err := fs.Sub(embedded, "content")
	if err != nil {
		panic(err) // fs.Sub fails only on an invalid path
	}
	return content
}
