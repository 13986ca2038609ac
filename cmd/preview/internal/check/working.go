package check

import (
	"path"
	"slices"

	"petpreview/assets"
	"petpreview/pets"
)

// StalePNG is the code of a PNG that its working file has left behind.
const StalePNG = "stale-png"

// checkWorkingFiles notes each PNG that is older than its working file and differs from it.
func (c *checker) checkWorkingFiles() {
	for _, file := range c.catalog.WorkingFiles() {
		if !file.Newer || c.ctx.Err() != nil {
			continue
		}
		if f := c.compareWithPNG(file); f != nil {
			f.sharing("", file.PNG).Name = file.At.File
		}
	}
}

// compareWithPNG returns nil if there is nothing to say.
func (c *checker) compareWithPNG(file assets.WorkingFile) *finding {
	name := path.Base(file.At.File)
	art, err := c.catalog.Art(file)
	differs := false
	if err == nil {
		differs, err = art.Differs()
	}
	switch {
	case err != nil && slices.ContainsFunc(c.catalog.Problems(), func(p pets.Problem) bool { return p.At == file.At }):
		return nil // The loader has said why it cannot be read.
	case err != nil:
		return c.add(pets.Note, "working-file-unread", file.PNG,
			"This PNG is older than %s, and could not be compared with it.", name).hint("%v", err)
	case !differs:
		return nil
	case len(art.Problems()) > 0:
		return c.add(pets.Note, StalePNG, file.PNG, "This PNG is older than %s, and may differ from it: Pet Preview "+
			"cannot draw the layer %q as the editor exports it.", name, art.Problems()[0].Name).
			hint("If you have painted since, export the PNG again from your editor.")
	}
	return c.add(pets.Note, StalePNG, file.PNG,
		"This PNG is older than %s and differs from it. The game loads only the PNG.", name).
		hint("Export it again from your editor, or with Export PNG in the window.")
}
