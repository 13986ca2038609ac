// Package exporter is the window's Export dialog: the choices with a preview and
// the file's size, the progress of an export, and repeating the last one.
package exporter

import (
	"sync"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/export"
	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/browse"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/pets"
	"petpreview/render"
)

// Exporter is the dialog, whether or not it is showing.
type Exporter struct {
	studio *studio.Studio
	ask    browse.Ask
	listed func() Listed

	open         bool
	resume       bool // the stage was playing when the dialog opened
	choices      choices
	typingCanvas bool
	previewed    previewKey
	job          export.Job // that the preview is of
	impossible   error      // why there is no such job
	preview      *preview

	last    *target
	running *run
	working sync.WaitGroup
}

// Listed is what the lists and the Gallery show, after the search and the filter.
type Listed struct {
	Looks     []subject.Subject
	Behaviors []string
	Backdrop  render.Backdrop
}

// previewKey changes whenever the preview must be made again.
type previewKey struct {
	choices
	catalog *assets.Catalog
}

// New returns an exporter, and binds its actions.
func New(s *studio.Studio, actions *action.Set, ask browse.Ask, listed func() Listed) *Exporter {
	e := &Exporter{
		studio: s, ask: ask, listed: listed,
		choices: choices{format: export.GIF, scale: int(pets.SheetScale), seconds: 5, fill: true},
	}
	actions.Bind(action.Export, e.show)
	actions.BindUI(action.RepeatExport, e.repeat)
	return e
}

// Draw shows whichever of its dialogs is open. As the window closes, it ends any
// export, so that no part of a file is left.
func (e *Exporter) Draw(c *ui.Context) {
	switch {
	case c.Input().Closing:
		e.close()
		if e.running != nil {
			e.running.cancel()
		}
		e.working.Wait()
	case e.running != nil:
		e.progress(c)
	case e.open:
		if c.Dialog(ui.Dialog{Title: "Export", Width: 860, Height: 540}, func(r ui.Rect) { e.dialog(c, r) }) {
			e.close()
		}
	}
}

// show opens the dialog on what the stage shows, which waits meanwhile.
func (e *Exporter) show() {
	s, ch := e.studio, &e.choices
	ch.who, ch.behavior, ch.facing = s.Subject(), s.Behavior(), s.Facing()
	ch.listed = new(e.listed())
	switch {
	case s.View() == studio.Gallery && s.ByBreed():
		ch.content, ch.background = lineUp, ch.listed.Backdrop
	case s.View() == studio.Gallery:
		ch.content, ch.background = allBehaviors, ch.listed.Backdrop
	case s.View() == studio.Loop && s.AllFacings():
		ch.content = allFacings
	}
	e.open, e.resume = true, s.Playing()
	s.SetPlaying(false)
}

func (e *Exporter) close() {
	if e.open {
		e.studio.SetPlaying(e.resume)
	}
	e.open = false
	e.dropPreview()
}

func (e *Exporter) dropPreview() {
	if e.preview != nil {
		e.preview.cancel()
	}
	e.preview = nil
}

func (e *Exporter) dialog(c *ui.Context, r ui.Rect) {
	if key := (previewKey{e.choices, e.studio.Catalog()}); e.preview == nil || key != e.previewed {
		e.dropPreview()
		e.previewed = key
		e.job, e.impossible = e.choices.job(e.studio)
		sample := e.job
		if e.choices.content == eachBreed {
			sample = sample.First()
		}
		e.preview = e.startPreview(c, sample)
	}
	buttons := r.CutBottom(ui.ControlHeight + ui.Pad)
	possible := true
	c.Scroll("export", r.CutRight(300), func(col *ui.Column) {
		e.form(c, col)
		col.Separator()
		files := 1
		if e.choices.content == eachBreed {
			files = len(e.job.Takes)
		}
		if e.impossible != nil {
			col.Paragraph(e.impossible.Error()+".", ui.Style{Color: ui.Error})
		}
		possible = e.impossible == nil && e.preview.describe(col, files)
	})
	e.preview.draw(c, r)

	repeat := action.RepeatExport.Labelled()
	repeat.Disabled = e.last == nil
	switch clicked := c.DialogButtons(&buttons, repeat, ui.Button{Label: "Cancel"},
		ui.Button{Label: "Export…", Primary: true, Disabled: !possible}); {
	case clicked == 0:
		e.repeat(c)
	case clicked == 1:
		e.close()
	case clicked == 2, possible && c.Pressed(ui.KeyEnter):
		e.choosePath()
	}
}
