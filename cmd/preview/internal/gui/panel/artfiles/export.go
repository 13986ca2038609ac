package artfiles

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/art"
	"petpreview/cmd/preview/internal/atomicfile"
	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/gui/job"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/pathname"
)

// saveWatch tells a save that has just happened from a working file that was newer all
// along. Many of those differ from their PNG on purpose, and must not replace it unasked.
type saveWatch struct {
	catalog *assets.Catalog
	since   time.Time            // when its paths were opened
	saved   map[string]time.Time // by path
}

// take returns the working files that have been saved since the last catalogue.
func (w *saveWatch) take(catalog *assets.Catalog) (saved []assets.WorkingFile) {
	if catalog == w.catalog {
		return nil
	}
	opened := w.catalog == nil || !slices.Equal(w.catalog.Paths(), catalog.Paths())
	if opened {
		w.since, w.saved = time.Now(), map[string]time.Time{}
	}
	w.catalog = catalog
	for _, file := range catalog.WorkingFiles() {
		last, known := w.saved[file.Path]
		if !known {
			last = w.since
		}
		if !opened && file.PNGPath != "" && file.Saved.After(last) {
			saved = append(saved, file)
		}
		w.saved[file.Path] = file.Saved
	}
	return saved
}

func (p *Panel) followSaves() {
	lib := p.studio.Library
	if lib.LoadError().Cause != nil { // A save may be half written.
		return
	}
	for _, file := range p.saves.take(p.studio.Catalog()) {
		if lib.Options().WorkingFiles == assets.NoWorkingFiles {
			p.setRule(assets.NewerWorkingFiles) // Whoever paints wants to see it.
		}
		if p.exportsOnSave(file) {
			p.exports.add(export{catalog: p.studio.Catalog(), file: file, automatic: true})
		}
	}
}

func (p *Panel) setRule(rule assets.WorkingRule) {
	options := p.studio.Library.Options()
	options.WorkingFiles = rule
	p.studio.Library.SetOptions(options)
}

func (p *Panel) exportsOnSave(file assets.WorkingFile) bool {
	return file.PNGPath != "" && slices.Contains(*p.exportIn, pathname.Absolute(file.At.Pack))
}

// exportable returns the chosen sheet's working file, or says why it cannot be exported.
func (p *Panel) exportable(c *ui.Context) (assets.WorkingFile, bool) {
	switch file := p.files().working; {
	case !file.At.Known():
		c.Toast("This sheet has no working file. Save one beside its PNG, under the same name.", ui.Note)
	case !file.PNG.Known():
		c.Toast("This working file is in no pack. New pack makes one from it, with its PNG.", ui.Note)
	case file.PNGPath == "":
		c.Toast("Pet Preview does not change a zip. Unpack it first.", ui.Note)
	default:
		return file, true
	}
	return assets.WorkingFile{}, false
}

func (p *Panel) exportNow(c *ui.Context) {
	if file, ok := p.exportable(c); ok {
		p.exports.add(export{catalog: p.studio.Catalog(), file: file})
	}
}

func (p *Panel) switchExportOnSave(c *ui.Context) {
	file, ok := p.exportable(c)
	pack := pathname.Absolute(file.At.Pack)
	switch {
	case !ok:
	case p.exportsOnSave(file):
		*p.exportIn = slices.DeleteFunc(slices.Clone(*p.exportIn), func(dir string) bool { return dir == pack })
	default:
		*p.exportIn = append([]string{pack}, *p.exportIn...)
		if file.Newer {
			p.exports.add(export{catalog: p.studio.Catalog(), file: file, automatic: true})
		}
	}
}

// export is the wish to write a working file over its PNG.
type export struct {
	catalog   *assets.Catalog
	file      assets.WorkingFile
	automatic bool
}

type exported struct {
	export
	sum     [sha256.Size]byte // of what was written
	warning string
	err     error
}

// exportQueue writes one PNG at a time, so that an earlier save cannot land on a later one.
type exportQueue struct {
	waiting []export
	running job.Latest[exported]
	written map[string][sha256.Size]byte // the last export to each PNG
}

func (q *exportQueue) add(e export) {
	q.waiting = append(slices.DeleteFunc(q.waiting, func(old export) bool { return old.file.Path == e.file.Path }), e)
}

func (p *Panel) runExports(c *ui.Context) {
	q := &p.exports
	if done, ok := q.running.Poll(); ok {
		p.report(c, done)
	}
	if q.running.Running() || len(q.waiting) == 0 {
		return
	}
	next := q.waiting[0]
	q.waiting = q.waiting[1:]
	last := q.written[next.file.PNGPath]
	p.studio.Library.ExpectOwnSave(true)
	q.running.Start(c.Wake, func(context.Context) exported { return next.run(last) })
}

func (p *Panel) report(c *ui.Context, done exported) {
	from, to := filepath.Base(done.file.Path), filepath.Base(done.file.PNGPath)
	if done.err != nil {
		p.studio.Library.ExpectOwnSave(false)
		c.Toast(from+" was not exported. "+done.err.Error(), ui.Error)
		return
	}
	if p.exports.written == nil {
		p.exports.written = map[string][sha256.Size]byte{}
	}
	p.exports.written[done.file.PNGPath] = done.sum
	switch {
	case done.warning != "":
		c.Toast("Exported "+from+" over "+to+". "+done.warning+" The old PNG is under Earlier versions.", ui.Warning)
	case !done.automatic:
		c.Toast("Exported "+from+" over "+to+". The old PNG is under Earlier versions.", ui.Success)
	}
}

// run writes the PNG. It keeps the one that it replaces, unless that is the last export
// and this one is automatic: a version for every stroke would push out the artist's own.
func (e export) run(last [sha256.Size]byte) exported {
	done := exported{export: e}
	data, err := done.encode()
	if err == nil {
		old, _ := os.ReadFile(e.file.PNGPath)
		if !bytes.Equal(old, data) && (!e.automatic || sha256.Sum256(old) != last) {
			err = document.KeepVersion(e.file.PNGPath)
		}
	}
	if err == nil {
		err = atomicfile.Write(e.file.PNGPath, data, atomicfile.Replace)
	}
	done.sum, done.err = sha256.Sum256(data), err
	return done
}

// encode refuses a picture that is not the editor's own, unless the artist has asked for this one.
func (e *exported) encode() ([]byte, error) {
	working, err := e.catalog.Art(e.file)
	if err != nil {
		return nil, err
	}
	for _, p := range working.Problems() {
		if e.automatic || p.Code == "guide-visible" {
			return nil, errors.New(p.Message + " " + p.Hint)
		}
		e.warning = p.Message
	}
	sheet, err := working.Sheet()
	if err != nil {
		return nil, err
	}
	return art.PNG(sheet)
}
