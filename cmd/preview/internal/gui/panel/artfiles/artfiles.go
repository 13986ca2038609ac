// Package artfiles is the window's dealings with the files that the artist paints in.
// A strip says whether the stage shows a working file or its PNG, and actions export
// the one over the other, open the editor and the folder, take in tags and redraw guides.
package artfiles

import (
	"errors"
	"path/filepath"
	"slices"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/desktop"
	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/newpack"
	"petpreview/cmd/preview/internal/pathname"
	"petpreview/cmd/preview/internal/words"
)

// Panel is the strip, with what its actions have under way.
type Panel struct {
	studio  *studio.Studio
	actions *action.Set

	exportIn *[]string // the packs' folders in which every save is exported
	saves    saveWatch
	exports  exportQueue

	sheet    sheetFiles
	tags     *tagDialog  // nil unless it is open
	outcomes chan notice // of work in the background
}

// notice is something to tell the artist.
type notice struct {
	text  string
	color ui.Color
}

func failure(what string, err error) notice {
	return notice{what + ": " + err.Error(), ui.Error}
}

// sheetFiles is what the chosen animal's sheet is made from.
type sheetFiles struct {
	catalog *assets.Catalog
	asset   string

	picture assets.Picture
	working assets.WorkingFile // the zero value if it has none
	tags    []assets.Tag
	others  int // working files that other pictures are made from
}

// New returns the panel, and binds its actions. It keeps in *exportIn the folders of
// the packs in which every save is exported.
func New(s *studio.Studio, actions *action.Set, exportIn *[]string) *Panel {
	p := &Panel{studio: s, actions: actions, exportIn: exportIn, outcomes: make(chan notice, 16)}
	actions.BindUI(action.ExportPNG, p.exportNow)
	actions.BindUI(action.ExportOnSave, p.switchExportOnSave)
	actions.BindUI(action.TakeTags, p.offerTags)
	actions.BindUI(action.EditSheet, p.editSheet)
	actions.BindUI(action.ShowFolder, p.showFolder)
	actions.BindUI(action.RedrawGuides, p.redrawGuides)
	return p
}

// Update follows the saves, reports finished work and draws the dialog. Call it in every frame.
func (p *Panel) Update(c *ui.Context) {
	p.followSaves()
	p.runExports(c)
	for len(p.outcomes) > 0 {
		n := <-p.outcomes
		c.Toast(n.text, n.color)
	}
	p.drawTags(c)
}

func (p *Panel) files() *sheetFiles {
	catalog, asset := p.studio.Catalog(), p.studio.Cast().Sheet().Asset
	if p.sheet.catalog == catalog && p.sheet.asset == asset {
		return &p.sheet
	}
	f := sheetFiles{catalog: catalog, asset: asset, picture: catalog.Picture(asset)}
	for _, w := range catalog.WorkingFiles() {
		own := w.At.Pack == f.picture.At.Pack &&
			(slices.Contains(f.picture.Files, w.At.File) || slices.Contains(f.picture.Files, w.PNG.File))
		// Of a sheet in several files, the one to speak of is the one that was painted in last.
		if own && (!f.working.At.Known() || w.Saved.After(f.working.Saved)) {
			f.working = w
		}
		if w.Shown {
			f.others++
		}
	}
	if f.working.Shown {
		f.others--
	}
	if f.working.At.Known() && slices.Contains([]string{".aseprite", ".ase"}, pathname.Extension(f.working.At.File)) {
		if art, err := catalog.Art(f.working); err == nil {
			f.tags = art.Tags()
		}
	}
	p.sheet = f
	return &p.sheet
}

// sheetPath returns the file to paint in, or "" if the sheet is not one of the user's files on disk.
func (p *Panel) sheetPath() string {
	f := p.files()
	if f.working.At.Known() {
		return f.working.Path
	}
	if path := filepath.Join(f.picture.At.Pack, f.picture.At.File); f.picture.At.Known() && pathname.Exists(path) {
		return path
	}
	return ""
}

// folder returns that of the chosen animal's pack, or else of what is open, or "".
func (p *Panel) folder() string {
	candidates := []string{p.files().picture.At.Pack}
	for _, pack := range p.studio.Catalog().Packs() {
		candidates = append(candidates, pack.Folder)
	}
	if i := slices.IndexFunc(candidates, pathname.IsFolder); i >= 0 {
		return candidates[i]
	}
	switch paths := p.studio.Library.Paths(); {
	case len(paths) == 0:
		return ""
	case pathname.IsFolder(paths[0]):
		return paths[0]
	default:
		return filepath.Dir(paths[0])
	}
}

// inBackground does work that may take long, and then tells what it returns, if anything.
func (p *Panel) inBackground(c *ui.Context, work func() notice) {
	go func() {
		if n := work(); n.text != "" {
			p.outcomes <- n
			c.Wake()
		}
	}()
}

func (p *Panel) launch(c *ui.Context, open func(string) error, path string) {
	p.inBackground(c, func() notice {
		if err := open(path); err != nil {
			return failure(filepath.Base(path)+" could not be opened", err)
		}
		return notice{}
	})
}

func (p *Panel) editSheet(c *ui.Context) {
	if path := p.sheetPath(); path != "" {
		p.launch(c, desktop.EditPicture, path)
	} else {
		c.Toast("This sheet is not a file in one of your folders. New pack gives you one to paint in.", ui.Note)
	}
}

func (p *Panel) showFolder(c *ui.Context) {
	if dir := p.folder(); dir != "" {
		p.launch(c, desktop.ShowFolder, dir)
	} else {
		c.Toast("No pack is open.", ui.Note)
	}
}

func (p *Panel) redrawGuides(c *ui.Context) {
	catalog := p.studio.Catalog()
	p.inBackground(c, func() notice {
		written, err := newpack.WriteGuides(catalog, document.KeepVersion)
		switch {
		case errors.Is(err, newpack.ErrNoSheets):
			return notice{"Guides are made for the sheets in a pack's folder, and none is open.", ui.Note}
		case err != nil:
			return failure("The guides were not all drawn", err)
		case len(written) == 0:
			return notice{"The guides are up to date.", ui.Success}
		}
		text := "Drew " + words.Count(len(written), "guide") + " again."
		if i := slices.IndexFunc(written, assets.IsWorkingFile); i >= 0 {
			text += " If " + filepath.Base(written[i]) + " is open in your editor, open it again to see its new guide."
		}
		return notice{text, ui.Success}
	})
}

// Buttons cuts the buttons that open the folder and the editor off the right of a row.
func (p *Panel) Buttons(c *ui.Context, row *ui.Rect) {
	p.actions.Icon(c, row.CutRight(ui.ControlHeight), action.ShowFolder, false)
	if p.files().picture.At.Known() {
		p.actions.Icon(c, row.CutRight(ui.ControlHeight), action.EditSheet, false)
	}
}
