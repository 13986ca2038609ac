// Package timing measures and adjusts an animal's animation: what it shows over a
// stretch of ticks, how far a paw slips, and lengths that the user is trying out.
package timing

import (
	"math"
	"slices"

	"petpreview/engine"
	"petpreview/pets"
	"petpreview/render"
)

// Span is a stretch of ticks. It holds From, and stops just short of To.
type Span struct{ From, To pets.Ticks }

// Length returns how many ticks the span holds.
func (s Span) Length() pets.Ticks { return s.To - s.From }

// Contains reports whether the span holds a tick.
func (s Span) Contains(t pets.Ticks) bool { return s.From <= t && t < s.To }

// Overlaps reports whether two spans share a tick.
func (s Span) Overlaps(o Span) bool { return s.From < o.To && o.From < s.To }

// Track is what one animal does over a stretch of ticks. It is worked out by
// replaying, so it can reach into the future.
type Track struct {
	Span
	Moments []Moment // one for each tick
	Runs    []Run
	Frames  []Frame
	Sounds  []Sound
	Marks   []Mark
}

// Moment is an animal on one tick.
type Moment struct {
	Pose     render.Pose
	Position pets.Point
	Hop      pets.Pixels
	Speed    float64 // that it tries to move at, with any fraction
}

// Run is a stay in one behaviour. The first of a track may begin before it.
type Run struct {
	Span
	Behavior string
}

// Frame is a stay on one frame. The first of a track may begin before it.
type Frame struct {
	Span
	Behavior string
	Showing  engine.Showing
	Pose     render.Pose // as it begins
}

// Sound is a cue that plays, or that would but for a reason.
type Sound struct {
	Tick pets.Ticks
	Cue  string
	Rate float64
	Why  engine.Silence // empty if it plays
}

// Mark is an entry that the game skips, or else an error that it raises.
type Mark struct {
	Tick    pets.Ticks
	Skipped *pets.Entry
	Fault   string
}

// Record replays a history, and returns what an animal does in a span of it.
func Record(h *engine.History, id engine.ID, span Span) *Track {
	t := &Track{Moments: make([]Moment, 0, max(0, span.Length()))}
	for w := range h.Ticks(span.From, span.To-1) {
		a := w.Animal(id)
		if a == nil {
			continue
		}
		if len(t.Moments) == 0 {
			t.From = w.Tick()
		}
		t.To = w.Tick() + 1
		t.look(w.Tick(), a)
		t.listen(w, id)
	}
	return t
}

func (t *Track) look(now pets.Ticks, a *engine.Animal) {
	pose, showing, entered := render.PoseOf(a), a.Showing(), a.LastChange().Tick
	first := len(t.Moments) == 0
	t.Moments = append(t.Moments, Moment{Pose: pose, Position: a.Position(), Hop: a.Hop(), Speed: a.ExactSpeed()})

	if first || entered == now {
		t.Runs = append(t.Runs, Run{Span: Span{From: entered}, Behavior: a.Behavior()})
	}
	t.Runs[len(t.Runs)-1].To = now + 1

	if first || entered == now || showing.Since == now || pose.Src != t.Frames[len(t.Frames)-1].Pose.Src {
		from := now
		if first {
			from = showing.Since
		}
		t.Frames = append(t.Frames, Frame{Span: Span{From: from}, Behavior: a.Behavior(), Pose: pose})
	}
	frame := &t.Frames[len(t.Frames)-1]
	frame.To, frame.Showing = now+1, showing
}

func (t *Track) listen(w *engine.World, id engine.ID) {
	now, events := w.Tick(), w.Events()
	for _, s := range events.Sounds {
		if s.Animal == id {
			t.Sounds = append(t.Sounds, Sound{Tick: now, Cue: s.Cue, Rate: s.Rate})
		}
	}
	for _, u := range events.Unheard {
		if u.Animal == id {
			t.Sounds = append(t.Sounds, Sound{Tick: now, Cue: u.Cue, Why: u.Why})
		}
	}
	for _, s := range events.Skips {
		if s.Animal == id {
			t.Marks = append(t.Marks, Mark{Tick: now, Skipped: s.Entry})
		}
	}
	for _, f := range events.Faults {
		if f.Animal == id {
			t.Marks = append(t.Marks, Mark{Tick: now, Fault: f.Why})
		}
	}
}

// At returns the moment at a tick, or the nearest that the track has. The track
// must not be empty.
func (t *Track) At(tick pets.Ticks) Moment {
	return t.Moments[min(max(tick, t.From), t.To-1)-t.From]
}

// FrameAt returns the index in Frames of the one on show at a tick, or -1.
func (t *Track) FrameAt(tick pets.Ticks) int {
	return slices.IndexFunc(t.Frames, func(f Frame) bool { return f.Contains(tick) })
}

// RunAt returns the run that holds a tick.
func (t *Track) RunAt(tick pets.Ticks) (Run, bool) {
	i := slices.IndexFunc(t.Runs, func(r Run) bool { return r.Contains(tick) })
	if i < 0 {
		return Run{}, false
	}
	return t.Runs[i], true
}

// Ground returns how far the animal travels during a frame, in sheet pixels.
func (t *Track) Ground(f Frame) float64 {
	// A tick's step is taken before that tick is drawn.
	from := max(f.From-1, t.From)
	moved := t.At(f.To - 1).Position.Sub(t.At(from).Position)
	pace := float64(max(moved.X, -moved.X)+max(moved.Y, -moved.Y)) / float64(max(1, f.To-1-from))
	// Positions are whole pixels, so they show a speed with a fraction only roughly.
	if speed := t.At(f.From).Speed; speed != math.Round(speed) && math.Abs(speed-pace) < 1 {
		return math.Round(10*speed*float64(f.Length())/float64(pets.SheetScale)) / 10
	}
	return math.Round(pace*float64(f.Length())) / float64(pets.SheetScale)
}

// Neighbour returns the pose so many frames before or after the one at a tick,
// and as far into its own frame. A paw that is planted lies at the same place in
// the world in all such poses.
func (t *Track) Neighbour(tick pets.Ticks, frames int) (render.Pose, bool) {
	i := t.FrameAt(tick)
	if i < 0 || i+frames < 0 || i+frames >= len(t.Frames) {
		return render.Pose{}, false
	}
	other := t.Frames[i+frames]
	return t.At(min(other.From+tick-t.Frames[i].From, other.To-1)).Pose, true
}
