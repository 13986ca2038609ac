package workbench

import (
	"fmt"
	"path/filepath"
	"slices"

	"petpreview/cmd/preview/internal/atomicfile"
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
			Extensions: []string{".png", ".json", ".xnb", ".zip"}}
		w.browse(options, func(_ *ui.Context, paths []string) { w.studio.Library.Open(paths) })
	})
	w.actions.Bind(action.SaveTrial, func() {
		if len(w.studio.Trial()) > 0 {
			options := browse.Options{Mode: browse.Save, Title: action.SaveTrial.Name(), Name: "timings.json",
				Extensions: []string{".json"}}
			if paths := w.studio.Library.Paths(); len(paths) > 0 {
				options.Start = paths[0] // A pack can include only what is in its own folder.
			}
			w.browse(options, w.saveTrial)
		}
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

func (w *Workbench) saveTrial(c *ui.Context, paths []string) {
	patch, err := w.studio.Trial().Patch(w.studio.Subject().Type)
	if err == nil {
		err = atomicfile.Write(paths[0], patch, atomicfile.Replace)
	}
	if err != nil {
		c.Toast("The patch was not saved: "+err.Error(), ui.Error)
		return
	}
	name := filepath.Base(paths[0])
	c.Toast(fmt.Sprintf(`Saved %s. With it beside content.json, add {"Action": "Include", "FromFile": %q} to the Changes there.`, name, name), ui.Success)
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
