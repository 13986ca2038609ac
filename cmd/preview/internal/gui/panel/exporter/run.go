package exporter

import (
	"context"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"sync/atomic"

	"petpreview/cmd/preview/internal/atomicfile"
	"petpreview/cmd/preview/internal/export"
	"petpreview/cmd/preview/internal/gui/browse"
	"petpreview/cmd/preview/internal/gui/ui"
)

// target is an export that has been asked for, and can be asked for again.
type target struct {
	choices
	path string
}

// run is an export that is being written.
type run struct {
	target
	cancel  context.CancelFunc
	share   atomic.Uint64 // the bits of a float64
	outcome atomic.Pointer[outcome]
}

// choosePath asks where to write what was previewed.
func (e *Exporter) choosePath() {
	ch, job := e.choices, e.job
	e.close()
	options := browse.Options{Mode: browse.Save, Title: "Export", Name: ch.fileName(job.Assets),
		Extensions: []string{string(ch.format)}}
	if e.last != nil {
		options.Start = filepath.Dir(e.last.path)
	}
	e.ask(options, func(c *ui.Context, paths []string) { e.start(c, target{ch, paths[0]}, job) })
}

// repeat writes the last export again, over its files, from the files as they are now.
func (e *Exporter) repeat(c *ui.Context) {
	if e.last == nil {
		e.show()
		return
	}
	e.close()
	again := *e.last
	again.replace = true
	job, err := again.job(e.studio)
	if err != nil {
		e.report(c, again, &outcome{err: err})
		return
	}
	e.start(c, again, job)
}

func (e *Exporter) start(c *ui.Context, t target, job export.Job) {
	ctx, cancel := context.WithCancel(context.Background())
	r := &run{target: t, cancel: cancel}
	job.Progress = func(share float64) { r.share.Store(math.Float64bits(share)) }
	e.running = r
	e.working.Go(func() {
		defer cancel()
		results, err := t.save(ctx, job)
		r.outcome.Store(&outcome{results, err})
		c.Wake()
	})
}

func (t target) save(ctx context.Context, job export.Job) ([]export.Result, error) {
	if t.content != eachBreed {
		// The file dialog has asked before naming a file that exists.
		result, err := job.Save(ctx, t.path, atomicfile.Replace)
		return []export.Result{result}, err
	}
	if t.replace {
		return job.SaveEach(ctx, t.path, atomicfile.Replace)
	}
	return job.SaveEach(ctx, t.path, atomicfile.Refuse)
}

func (e *Exporter) progress(c *ui.Context) {
	r := e.running
	if done := r.outcome.Load(); done != nil {
		e.running = nil
		e.report(c, r.target, done)
		return
	}
	c.KeepAwake()
	cancelled := false
	dialog := ui.Dialog{Title: "Exporting " + filepath.Base(r.path), Width: 400, Height: ui.DialogFrame + 64}
	dismissed := c.Dialog(dialog, func(area ui.Rect) {
		cancelled = c.DialogButtons(&area, ui.Button{Label: "Cancel"}) == 0
		c.Meter(area, math.Float64frombits(r.share.Load()), ui.Accent)
	})
	if dismissed || cancelled {
		r.cancel()
	}
}

func (e *Exporter) report(c *ui.Context, t target, done *outcome) {
	switch {
	case errors.Is(done.err, context.Canceled):
		c.Toast("Cancelled. The unfinished file was not kept.", ui.Note)
		return
	case done.err != nil:
		c.Toast("Not exported: "+done.err.Error(), ui.Error)
		return
	case len(done.results) > 1:
		c.Toast(fmt.Sprintf("Exported %d files to %s", len(done.results), filepath.Dir(t.path)), ui.Success)
	default:
		c.Toast(fmt.Sprintf("Exported %s: %v", filepath.Base(done.results[0].Path), done.results[0]), ui.Success)
	}
	e.last = &t
}
