// Package exporter is the window's Export dialog: the choices with a preview and
// the file's size, the progress of an export, and repeating the last one.
package exporter

import (
	"slices"
	"strings"
	"sync"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/export"
	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/browse"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/pets"
	"petpreview/render"
)

// Exporter is the dialog, whether or not it is showing.
type Exporter struct {
	studio *studio.Studio
	ask    browse.Ask

	open      bool
	resume    bool // the stage was playing when the dialog opened
	choices   choices
	previewed previewKey
	job       export.Job // that the preview is of
	preview   *preview

	last    *target
	running *run
	working sync.WaitGroup
}

// previewKey changes whenever the preview must be made again.
type previewKey struct {
	choices
	catalog *assets.Catalog
}

// New returns an exporter, and binds its actions.
func New(s *studio.Studio, actions *action.Set, ask browse.Ask) *Exporter {
	e := &Exporter{
		studio: s, ask: ask,
		choices: choices{format: export.GIF, scale: int(pets.SheetScale), seconds: 5},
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
		if c.Dialog(ui.Dialog{Title: "Export", Width: 760, Height: 460}, func(r ui.Rect) { e.dialog(c, r) }) {
			e.close()
		}
	}
}

// show opens the dialog on what the stage shows, which waits meanwhile.
func (e *Exporter) show() {
	s, ch := e.studio, &e.choices
	ch.who, ch.behavior, ch.facing = s.Subject(), s.Behavior(), s.Facing()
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
		e.previewed, e.job = key, e.choices.job(e.studio)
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
		possible = e.preview.describe(col, files)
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

func (e *Exporter) form(c *ui.Context, col *ui.Column) {
	ch := &e.choices
	selected := int(ch.content)
	c.Dropdown(col.Control(), "What", contentNames, &selected)
	ch.content = content(selected)

	ch.format = choose(c, col.Labeled("Format"), "Format", ch.formats(), ch.format, func(f export.Format) string {
		return strings.ToUpper(string(f[1:]))
	})
	if _, looping := e.studio.Section(); ch.recorded() && ch.format != export.PNG && looping {
		col.KeyValue("Length", "the looped section")
	} else if ch.recorded() && ch.format != export.PNG {
		limit := float64(export.MaxTicks / pets.TicksPerSecond)
		c.IntStepper(col.Labeled("The last"), "Seconds", &ch.seconds, ui.Range{Min: 1, Max: limit, Unit: " s"})
	}
	if ch.format != export.WAV {
		c.IntStepper(col.Labeled("Scale"), "Scale", &ch.scale, ui.Range{Min: 1, Max: export.MaxScale, Unit: "×"})
		backgrounds := append([]render.Backdrop{""}, render.Backdrops()...)
		ch.background = choose(c, col.Labeled("Background"), "Background", backgrounds, ch.background,
			func(b render.Backdrop) string {
				if b == "" {
					return "automatic"
				}
				return string(b)
			})
	}
	if ch.content == eachBreed {
		c.Checkbox(col.Control(), "Replace files that exist", &ch.replace)
	}
}

// choose draws a dropdown of values, and returns the selected one. A value that
// is not on offer becomes the first.
func choose[T comparable](c *ui.Context, r ui.Rect, name string, values []T, value T, label func(T) string) T {
	labels := make([]string, len(values))
	for i, v := range values {
		labels[i] = label(v)
	}
	selected := max(0, slices.Index(values, value))
	c.Dropdown(r, name, labels, &selected)
	return values[selected]
}
