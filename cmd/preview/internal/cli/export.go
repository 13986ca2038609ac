package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/export"
	"petpreview/cmd/preview/internal/script"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/timing"
	"petpreview/cmd/preview/internal/words"
	"petpreview/engine"
	"petpreview/pets"
	"petpreview/render"
)

type exportCommand struct {
	runFlags
	outFlags

	Ticks *ticks `placeholder:"N" help:"The length, at 60 a second, or for a .png the tick to show. If left out, a .gif or .apng is one loop of the behaviour."`

	Scale      scale           `group:"Picture" placeholder:"N" help:"Output pixels to a sheet pixel. If left out: 4, or as many as fit on --canvas."`
	Background render.Backdrop `group:"Picture" placeholder:"NAME" help:"grass, dirt, snow, floorboards, water, night, checkerboard, none, #rrggbb or #rgb."`
	Frame      frame           `group:"Picture" placeholder:"KIND" default:"cell" help:"cell (the default) keeps the animal in place; stage shows the scene."`
	Hat        bool            `group:"Picture" help:"Put a stand-in hat on a cat or dog."`

	ContactSheet bool `group:"Picture" xor:"layout" help:"Show every cell of every behaviour with its timing, in a .png."`
	LineUp       bool `group:"Picture" xor:"layout" aliases:"lineup" help:"Show all the breeds or skins side by side."`
	Each         bool `group:"Picture" xor:"layout" help:"Write a file for each breed or skin, named after --out."`

	pageFlags
}

type scale int

func (s *scale) UnmarshalText(text []byte) (err error) {
	*s, err = within[scale](text, 1, export.MaxScale)
	return err
}

type frame string

func (f *frame) UnmarshalText(text []byte) (err error) {
	*f, err = words.OneOf[frame](string(text), "cell", "stage")
	return err
}

func (c *exportCommand) Run(con *console) error {
	job, err := c.job(con)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	show, wipe := con.progress("Exporting")
	job.Progress = show
	results, err := c.save(ctx, job)
	wipe()
	reportExports(con, results)
	if err != nil && ctx.Err() != nil {
		return errors.New("cancelled; the unfinished file was not kept")
	}
	return adviseForce(err)
}

func (c *exportCommand) job(con *console) (job export.Job, err error) {
	job = export.Job{Scale: int(c.Scale), Background: c.Background, Hats: c.Hat}
	job.Format, err = export.FormatOf(c.Out)
	if err != nil {
		return job, err
	}
	job.Page, err = c.page()
	if err != nil {
		return job, err
	}
	if job.Page.Canvas == (image.Point{}) {
		job.Scale = cmp.Or(job.Scale, int(pets.SheetScale))
	}
	job.Layout, err = c.layout()
	if err != nil {
		return job, err
	}
	if c.Ticks != nil && pets.Ticks(*c.Ticks) > export.MaxTicks {
		return job, fmt.Errorf("--ticks: an export can have at most %s, which is an hour", words.Number(export.MaxTicks))
	}
	catalog, run, err := c.start(con)
	if err != nil {
		return job, err
	}
	setup, err := c.setup(catalog)
	if err != nil {
		return job, err
	}
	job.Assets, setup.Seed, setup.Rules, setup.Cast = catalog, run.Seed, run.Rules, run.FirstAnimal()
	playScript(con, run, export.MaxTicks)
	casts := c.casts(catalog, setup)
	for _, setup.Cast = range casts {
		takes, err := c.takes(job, setup, run.WithFirstAnimal(setup.Cast))
		if err != nil {
			return job, err
		}
		job.Takes = append(job.Takes, takes...)
	}
	if job.Format == export.WAV {
		return job, nil
	}
	return job, checkSheets(con, catalog, casts)
}

func (c *exportCommand) layout() (export.Layout, error) {
	switch spread := c.spread() != export.Once; {
	case c.Backdrop != "" && c.Background != "":
		return 0, errors.New("--backdrop takes the place of --background, so give only one of them")
	case spread && (c.Frame == "stage" || c.ContactSheet || c.staged()):
		return 0, errors.New("--all-behaviors, --all-facings, --all-ages and --with-original cannot go with " +
			"--frame stage, --contact-sheet, --script or --scene")
	case c.Columns > 0 && !spread && !c.LineUp:
		return 0, errors.New("--columns needs several animals: add --line-up or --all-behaviors, for example")
	case c.Frame == "stage" && (c.LineUp || c.ContactSheet):
		return 0, errors.New("--frame stage cannot go with --line-up or --contact-sheet")
	case c.Frame == "stage":
		return export.Stage, nil
	case c.LineUp || spread:
		return export.LineUp, nil
	case c.ContactSheet:
		return export.ContactSheet, nil
	}
	return export.Cell, nil
}

// casts returns who is exported. "All breeds" are those that the paths add or
// repaint, as far as they have the behaviour, or else all of the chosen type's.
func (c *exportCommand) casts(catalog *assets.Catalog, setup engine.Setup) (casts []engine.Cast) {
	if !c.LineUp && !c.Each {
		return []engine.Cast{setup.Cast}
	}
	chosen := subject.Of(setup.Cast)
	var looks []subject.Subject
	for _, look := range subject.Changed(catalog) {
		if look.Kind == engine.FarmAnimal {
			look.Age = cmp.Or(pets.Age(c.Age), pets.Adult)
		}
		if (c.Pet+c.Animal == "" && !c.Horse || look.SameType(chosen)) && look.Nearest(catalog) == look &&
			!slices.Contains(looks, look) {
			looks = append(looks, look)
		}
	}
	if len(looks) == 0 {
		looks = chosen.Looks(catalog)
	}
	for _, look := range looks {
		if cast := look.Cast(catalog); setup.Behavior == cast.Gait() || slices.Contains(cast.Behaviors(), setup.Behavior) {
			casts = append(casts, cast)
		}
	}
	return casts
}

// takes returns what is exported of one look.
func (c *exportCommand) takes(job export.Job, setup engine.Setup, run script.Run) ([]export.Take, error) {
	if job.Layout == export.ContactSheet {
		return export.Behaviors(setup), nil
	}
	return c.spread().Takes(job.Assets, setup, func(setup engine.Setup) export.Take {
		if c.spread() != export.Once {
			setup.Rehearse = true // Each keeps to what its label says.
			run = script.RunOf(setup)
		}
		return c.take(job, setup, run)
	})
}

func (c *exportCommand) take(job export.Job, setup engine.Setup, run script.Run) export.Take {
	const usual = 10 * pets.TicksPerSecond
	var span timing.Span
	switch {
	case job.Format == export.PNG && c.Ticks == nil && c.AllBehaviors:
		return export.Midway(setup)
	case job.Format == export.PNG && c.Ticks != nil:
		span.From = pets.Ticks(*c.Ticks)
	case c.Ticks != nil:
		span.To = pets.Ticks(*c.Ticks)
	case c.staged():
		span.To = min(cmp.Or(run.Ticks, usual), export.MaxTicks)
	case job.Format.Loops() && job.Layout != export.Stage, job.Format == export.PNG && job.Layout == export.LineUp:
		return export.Loop(setup)
	default:
		span.To = usual
	}
	return export.Cut(run.History(), 1, span)
}

// checkSheets says when stand-ins are shown, and refuses a lone animal with no picture.
func checkSheets(con *console, catalog *assets.Catalog, casts []engine.Cast) error {
	if len(casts) == 1 {
		asset := casts[0].Sheet().Asset
		if _, err := catalog.DecodeImage(asset); errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("%v: there is no picture called %q", subject.Of(casts[0]), asset)
		} else if err != nil {
			return err
		}
	}
	var standIns []string
	for _, cast := range casts {
		if asset := cast.Sheet().Asset; catalog.Picture(asset).Origin == assets.FromStandIn {
			standIns = append(standIns, asset)
		}
	}
	if len(standIns) > 0 {
		con.warn("Built-in stand-ins, not the game's own pictures: %s.", words.List(standIns, "and", 3))
	}
	return nil
}

func (c *exportCommand) save(ctx context.Context, job export.Job) ([]export.Result, error) {
	if c.Each {
		return job.SaveEach(ctx, c.Out, c.policy())
	}
	result, err := job.Save(ctx, c.Out, c.policy())
	if err != nil {
		return nil, err
	}
	return []export.Result{result}, nil
}

func reportExports(con *console, results []export.Result) {
	said := map[string]bool{}
	for _, r := range results {
		for _, note := range r.Notes {
			if !said[note] {
				con.warn("%s", note)
			}
			said[note] = true
		}
		con.say("Wrote %s: %v.", r.Path, r)
	}
}
