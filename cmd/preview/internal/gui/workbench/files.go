package workbench

import (
	"path/filepath"
	"slices"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/browse"
	"petpreview/cmd/preview/internal/gui/library"
	"petpreview/cmd/preview/internal/gui/ui"
)

// files is the window's dealings with paths: the dialog, drops and the recent ones.
type files struct {
	dialog *browse.Dialog
	chosen func(c *ui.Context, paths []string)
	seen   *library.Version
}

func (w *Workbench) bindFiles() {
	w.actions.Bind(action.Reload, w.studio.Library.Reload)
	w.actions.Bind(action.Open, func() {
		options := browse.Options{Mode: browse.Open, Title: "Open a pack, a sheet or a data file",
			Extensions: append(assets.Extensions(), ".json", ".zip")}
		w.browse(options, func(_ *ui.Context, paths []string) { w.studio.Library.Open(paths) })
	})
}

// browse opens the file dialog near the paths last opened.
func (w *Workbench) browse(options browse.Options, chosen func(*ui.Context, []string)) {
	options.Recent = w.settings.Recent
	if options.Start == "" && len(options.Recent) > 0 {
		options.Start = filepath.Dir(options.Recent[0])
	}
	options.Inputs = w.studio.Catalog()
	w.files.dialog, w.files.chosen = browse.New(options), chosen
}

// watchFiles takes note of what has been opened.
func (w *Workbench) watchFiles(c *ui.Context) {
	lib := w.studio.Library
	before := w.files.seen
	w.files.seen = lib.Current()
	if before != nil && slices.Equal(before.Catalog.Paths(), lib.Paths()) {
		return
	}
	for _, path := range slices.Backward(lib.Paths()) {
		w.settings.Remember(path)
	}
	if catalog := lib.Current().Catalog; len(catalog.Subjects()) == 0 && len(catalog.Packs()) > 0 && catalog.Err() == nil {
		c.Toast(catalog.Packs()[0].Idle, ui.Warning)
	}
}

func (w *Workbench) dialogs(c *ui.Context) {
	w.help(c)
	w.exporter.Draw(c)
	w.packager.Draw(c)
	w.starter.Draw(c)
	w.artFiles.Update(c)
	if c.Window.Close {
		w.files.dialog = nil // so that the question about unsaved changes can be seen
	}
	w.saver.Draw(c)
	if w.files.dialog == nil {
		return
	}
	if paths, closed := w.files.dialog.Frame(c); closed {
		w.files.dialog = nil
		if len(paths) > 0 {
			w.files.chosen(c, paths)
		}
	}
}
