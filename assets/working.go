package assets

import (
	"cmp"
	"slices"
	"time"

	"petpreview/assets/internal/format"
	"petpreview/assets/internal/patcher"
	"petpreview/assets/internal/report"
	"petpreview/pets"
)

// IsWorkingFile reports whether a name ends as the layered files of Aseprite,
// Photoshop, GIMP, Krita, OpenRaster or Paint.NET do. The game loads none of them.
func IsWorkingFile(name string) bool { return format.IsWorkingName(name) }

// WorkingRule says when a working file is read in place of the PNG beside it.
type WorkingRule int

// The rules. Whichever is set, a working file that is one of the paths is read.
const (
	NoWorkingFiles    = WorkingRule(patcher.Never)
	NewerWorkingFiles = WorkingRule(patcher.IfNewer) // in packs, where it was saved after the PNG and can be read
	AllWorkingFiles   = WorkingRule(patcher.Always)
)

// WorkingFile is an editor's file that was opened as a sheet, or that has the name of
// a pack's PNG and lies beside it.
type WorkingFile struct {
	At   pets.Position
	Path string // on disk; empty in a zip

	// PNG and PNGPath say the same of the PNG. They are empty if the working file itself was opened.
	PNG     pets.Position
	PNGPath string

	Saved time.Time
	Newer bool // it was saved after the PNG
	Shown bool // the catalogue's pictures are made from it
}

// WorkingFiles returns those of the pictures that animals use, and of any others that
// have been asked for.
func (c *Catalog) WorkingFiles() []WorkingFile {
	c.mu.Lock()
	defer c.mu.Unlock()
	var files []WorkingFile
	for _, w := range c.store.patches.Working() {
		file := WorkingFile{At: w.File.At, Path: w.File.OnDisk(), Saved: w.File.Modified(), Newer: w.Newer, Shown: w.Shown}
		if resaved, ok := c.resaved[file.At]; ok {
			file.Saved = resaved.saved
		}
		if w.PNG.Found() {
			file.PNG, file.PNGPath = w.PNG.At, w.PNG.OnDisk()
		}
		files = append(files, file)
	}
	return files
}

// Art returns the content of one of the catalogue's working files. An error is a [pets.Problem].
func (c *Catalog) Art(file WorkingFile) (*Art, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	all := c.store.patches.Working()
	i := slices.IndexFunc(all, func(w *patcher.Working) bool { return w.File.At == file.At })
	if i < 0 {
		return nil, report.Errorf("missing-file", file.At, "The working file is not open.")
	}
	content, err := all[i].Read()
	if err != nil {
		return nil, err
	}
	content = cmp.Or(c.resaved[file.At].art, content)
	return &Art{at: file.At, content: content, like: all[i].Like, exported: all[i].Exported}, nil
}
