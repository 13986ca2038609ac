package export

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/timing"
	"petpreview/engine"
	"petpreview/pets"
	"petpreview/render"
)

// Take is a stretch of a run, with one animal as its subject. It shares nothing
// with the history that it came from, so it can be exported while that goes on.
type Take struct {
	start  *engine.World
	inputs []engine.Timed // those after the start
	animal engine.ID
	ticks  pets.Ticks

	// A [Spread] sets these.
	group   subject.Subject // the look that the take is one view of
	caption string          // which view
	catalog *assets.Catalog // of its pictures, if that is not the job's
}

// Cut returns a span of a history. A still shows the first tick of it.
func Cut(h *engine.History, animal engine.ID, span timing.Span) Take {
	t := Take{animal: animal, ticks: span.Length()}
	for w := range h.Ticks(span.From, span.From+MaxTicks) {
		t.start = w.Clone()
		break
	}
	if t.start == nil { // the span is no longer remembered
		return Take{}
	}
	t.inputs = slices.DeleteFunc(h.Inputs(), func(in engine.Timed) bool { return in.Tick <= t.start.Tick() })
	return t
}

// Loop returns whole passes of a setup's behaviour, so that the end leads into the start.
func Loop(setup engine.Setup) Take {
	setup.Rehearse = true
	h := engine.NewHistory(setup.World())
	return Cut(h, 1, wholeCycles(h, timing.FindPeriod(h, 1).Pass))
}

// wholeCycles narrows a run of a timed behaviour to its last whole pass, since the timer
// may run out anywhere in one. A run that begins with a hop or a shake is left whole.
func wholeCycles(h *engine.History, run timing.Span) timing.Span {
	var frame, entry int
	pass, start := run, run.From
	for w := range h.Ticks(run.From, run.To-1) {
		a := w.Animal(1)
		now := a.Showing()
		begins := now.Since == w.Tick() && (now.Kind == engine.Playing || now.Kind == engine.Cycling)
		switch _, timed := w.TimeLeft(a); {
		case !timed || a.Hop() != 0 || a.Shaking():
			return run
		case w.Tick() == run.From:
			frame, entry = a.Frame(), now.Entry
		case begins && a.Frame() == frame && now.Entry == entry:
			pass, start = timing.Span{From: start, To: w.Tick()}, w.Tick()
		}
	}
	return pass
}

// Midway returns a loop from the middle of its pass, where a still shows more of a behaviour than at its start.
func Midway(setup engine.Setup) Take {
	t := Loop(setup)
	middle := t.start.Tick() + t.ticks/2
	return Cut(engine.NewHistory(t.start, t.inputs...), t.animal, timing.Span{From: middle, To: middle + t.ticks})
}

// worlds yields the take's first ticks, or fewer once ctx is done. It is one
// world, stepped between yields.
func (t Take) worlds(ctx context.Context, ticks pets.Ticks) iter.Seq[*engine.World] {
	return func(yield func(*engine.World) bool) {
		first := t.start.Tick()
		for w := range engine.NewHistory(t.start, t.inputs...).Ticks(first, first+ticks-1) {
			if ctx.Err() != nil || !yield(w) {
				return
			}
		}
	}
}

// staged reports whether any animal does what the game would not, in the take's first ticks.
func (t Take) staged(ctx context.Context, ticks pets.Ticks) bool {
	for w := range t.worlds(ctx, ticks) {
		for a := range w.Animals() {
			if a.Staged() {
				return true
			}
		}
		if len(t.inputs) == 0 { // Only an input can start it.
			break
		}
	}
	return false
}

func (t Take) cast() engine.Cast { return t.start.Animal(t.animal).Cast() }

func (t Take) who() subject.Subject { return subject.Of(t.cast()) }

// Caption returns what tells a take from the others of its [Spread], such as its behaviour.
func (t Take) Caption() string { return t.caption }

// look returns the breed or skin that the take was made to show.
func (t Take) look() subject.Subject { return cmp.Or(t.group, t.who()) }

func (t Take) catalogOr(c *assets.Catalog) *assets.Catalog { return cmp.Or(t.catalog, c) }

// id joins the ids of the animal's type and of its breed or skin.
func (t Take) id() string {
	who := t.look()
	if who.Look == "" {
		return who.Type
	}
	return who.Type + "-" + who.Look
}

// reach returns all that an animal covers, with its hop and its emote.
func reach(a *engine.Animal) engine.Box {
	box := union(a.Cell(), render.PoseOf(a).Cell)
	if _, ok := a.Emote(); ok {
		box = union(box, render.EmoteBox(a))
	}
	return box
}

func union(a, b engine.Box) engine.Box {
	if a.Empty() {
		return b
	}
	return engine.Box{
		Min: pets.Point{X: min(a.Min.X, b.Min.X), Y: min(a.Min.Y, b.Min.Y)},
		Max: pets.Point{X: max(a.Max.X, b.Max.X), Y: max(a.Max.Y, b.Max.Y)},
	}
}

// snapped returns a box grown to whole multiples of a length.
func snapped(b engine.Box, to pets.Pixels) engine.Box {
	down := func(p pets.Pixels) pets.Pixels { return p - (p%to+to)%to }
	return engine.Box{
		Min: pets.Point{X: down(b.Min.X), Y: down(b.Min.Y)},
		Max: pets.Point{X: -down(-b.Max.X), Y: -down(-b.Max.Y)},
	}
}

// camera returns a camera that shows exactly a box.
func camera(b engine.Box, scale int) render.Camera {
	c := render.Camera{Origin: b.Min, Scale: scale}
	c.Size = c.ToScreen(b.Max)
	return c
}
