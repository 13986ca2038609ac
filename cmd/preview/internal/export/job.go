// Package export writes pictures, animations, sound and video of a run, from the
// same engine and draw list as the window, and without a display.
//
// A [Take] says what happens, a [Job] says how it is framed and encoded, and a
// [Shot] is the drawing for each tick that results.
package export

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"maps"
	"slices"

	"petpreview/assets"
	"petpreview/audio"
	"petpreview/cmd/preview/internal/art"
	"petpreview/cmd/preview/internal/export/encode"
	"petpreview/pets"
	"petpreview/render"
)

// Limits on a job, which are checked before memory is taken for its pictures.
const (
	MaxScale            = 32
	MaxTicks pets.Ticks = 60 * 60 * pets.TicksPerSecond
)

// Layout is how a job's takes are arranged in the picture.
type Layout int

// The layouts.
const (
	// Cell keeps the first take's subject in place, cropped to its cell, or
	// taller where it hops or emotes.
	Cell Layout = iota

	// Stage shows the first take's whole scene.
	Stage

	// LineUp shows every take's subject as Cell does, in a grid, over its name.
	LineUp

	// ContactSheet is a still of every frame of every take, with its timing. See [Behaviors].
	ContactSheet
)

// Job is one file to export. It can be run from any goroutine, any number of times.
type Job struct {
	Assets *assets.Catalog
	Takes  []Take // the first gives the sound
	Format Format
	Layout Layout
	Scale  int  // output pixels to a sheet pixel; on a page with a canvas, 0 for as many as fit
	Hats   bool // put a stand-in hat on the pets that can wear one
	Page   Page

	// Background, if empty, is the scene's own ground on a stage, grass in a
	// video, and otherwise none.
	Background render.Backdrop

	// Progress, if set, is often told the share of the work that is done.
	Progress func(share float64)
}

// Write encodes the job. To learn a file's size beforehand, write to [io.Discard].
func (j Job) Write(ctx context.Context, w io.Writer) (Result, error) {
	if err := cmp.Or(j.check(), j.Format.Available()); err != nil {
		return Result{}, err
	}
	r := Result{Ticks: j.ticks()}
	if j.Takes[0].staged(ctx, r.Ticks) {
		r.note("This run is staged: under orders, animals do what they would not in the game.")
	}
	out := &counter{w: w, total: &r.Bytes}
	var err error
	if j.Format == WAV {
		err = j.writeSound(ctx, out, &r, j.Progress)
	} else {
		err = j.writePictures(ctx, out, &r)
	}
	return r, err
}

func (j Job) check() error {
	switch {
	case len(j.Takes) == 0 ||
		slices.ContainsFunc(j.Takes, func(t Take) bool { return t.start == nil || t.start.Animal(t.animal) == nil }):
		return errors.New("there is no animal to export")
	case j.Scale < 0 || j.Scale > MaxScale || j.Scale == 0 && j.Page.Canvas == image.Point{}:
		return fmt.Errorf("the scale is %d; it must be 1 to %d", j.Scale, MaxScale)
	case j.ticks() < 1 || j.ticks() > MaxTicks:
		return fmt.Errorf("the length is %d ticks; it must be 1 to %d, which is an hour", j.ticks(), MaxTicks)
	case j.Layout == ContactSheet && j.Format != PNG:
		return errors.New("a contact sheet is a still picture, so its name must end in .png")
	}
	return nil
}

func (j Job) ticks() pets.Ticks {
	switch {
	case j.Format == PNG:
		return 1
	case j.Layout == LineUp:
		return commonLength(j.Takes)
	}
	return j.Takes[0].ticks
}

// commonLength returns the first length in which all the takes fit a whole number
// of times, so that loops close together. If that is too long, it is the longest.
func commonLength(takes []Take) pets.Ticks {
	const patience = 30 * pets.TicksPerSecond
	longest := slices.MaxFunc(takes, func(a, b Take) int { return cmp.Compare(a.ticks, b.ticks) }).ticks
	for n := longest; 0 < n && n <= patience; n += longest {
		if !slices.ContainsFunc(takes, func(t Take) bool { return n%max(1, t.ticks) != 0 }) {
			return n
		}
	}
	return longest
}

func (j Job) background() render.Backdrop {
	switch {
	case j.Page.Backdrop != nil:
		return render.None
	case j.Background != "" || j.Layout == Stage:
		return j.Background
	case j.Format.video():
		return render.Grass
	}
	return render.None
}

func (j Job) transparent() bool { return j.background() == render.None && j.Page.Backdrop == nil }

func (j Job) writePictures(ctx context.Context, w io.Writer, r *Result) error {
	shot, err := j.Shot(ctx)
	if err != nil {
		return err
	}
	r.Size = shot.Size
	for _, t := range j.Takes {
		if asset := t.cast().Sheet().Asset; t.catalogOr(j.Assets).Image(asset) == nil {
			r.note("The picture %s is missing, so an outline marks the animal.", asset)
		}
		if t.caption == standInCaption {
			r.note("The game was not found, so a built-in stand-in takes the place of the original.")
		}
	}
	if j.Format.video() {
		transparent := j.transparent()
		if transparent && j.Format == MP4 {
			r.note("An MP4 cannot be transparent, so the background is black. A WebM can.")
		}
		return shot.animation(ctx, 1, j.Progress).WriteVideo(ctx, w, encode.Video{
			Size: shot.Size, WebM: j.Format == WebM, Transparent: transparent,
			Sound: func(w io.Writer) error { return j.writeSound(ctx, w, r, nil) },
		})
	}
	pictures := shot.animation(ctx, 2, j.Progress)
	switch j.Format {
	case PNG:
		return pictures.WritePNG(w, j.painted())
	case APNG:
		return pictures.WriteAPNG(w, j.painted())
	default:
		exact, err := pictures.WriteGIF(w)
		if !exact {
			r.note("A GIF's frame holds 255 colours, so some were replaced by near ones. An APNG keeps them all.")
		}
		return err
	}
}

// painted returns the translucent colours of the takes' sheets, which show
// as such only where there is no background.
func (j Job) painted() art.Painted {
	if !j.transparent() {
		return nil
	}
	painted, seen := art.Painted{}, map[string]bool{}
	for _, t := range j.Takes {
		if asset := t.cast().Sheet().Asset; !seen[asset] {
			seen[asset] = true
			maps.Copy(painted, t.catalogOr(j.Assets).Translucent(asset))
		}
	}
	return painted
}

func (j Job) writeSound(ctx context.Context, w io.Writer, r *Result, progress func(float64)) error {
	take, ticks := j.Takes[0], j.ticks()
	library, mixer := audio.NewLibrary(j.Assets), audio.NewMixer(take.start.Seed())
	recorder, err := audio.NewRecorder(w, mixer, ticks)
	if err != nil {
		return err
	}
	advance, heard := progressCounter(ticks, progress), false
	for world := range take.worlds(ctx, ticks) {
		for _, s := range world.Events().Sounds {
			heard = true
			if err := mixer.Play(library, s.Cue, s.Rate, s.Gain); err != nil {
				r.note("The cue %s is not heard as it should be: %v.", s.Cue, err)
			}
		}
		if err := recorder.Tick(); err != nil {
			return err
		}
		advance()
	}
	if !heard && j.Format == WAV {
		r.note("No cue plays in these ticks, so the file is silent.")
	}
	return ctx.Err()
}

// progressCounter returns a function to call after each of so many ticks of work.
func progressCounter(total pets.Ticks, progress func(float64)) (advance func()) {
	done := 0
	return func() {
		done++
		if progress != nil {
			progress(float64(done) / float64(total))
		}
	}
}
