package engine

import (
	"iter"
	"slices"
	"sort"

	"petpreview/pets"
)

const (
	// Remembered is how far back a [History] can always go.
	Remembered pets.Ticks = 60 * 60 * pets.TicksPerSecond

	snapshotInterval pets.Ticks = 10 * pets.TicksPerSecond
)

// Timed is an input with the tick at the end of which it applies.
type Timed struct {
	Tick  pets.Ticks
	Input Input
}

// History is a world that can be rewound. It keeps the input and an occasional
// snapshot, and finds any other tick by replaying. Input may lie in the future,
// from a script or after a rewind, and is applied as its tick is reached.
type History struct {
	present   *World
	snapshots []*World // each from before its own tick's input
	inputs    []Timed  // in order of tick
	reached   pets.Ticks
}

// NewHistory takes over a world, and applies the inputs at their ticks.
func NewHistory(start *World, inputs ...Timed) *History {
	if start == nil {
		start = New(Scene{}, Game, 0)
	}
	h := &History{snapshots: []*World{start}, inputs: slices.Clone(inputs), reached: start.tick}
	slices.SortStableFunc(h.inputs, func(a, b Timed) int { return int(a.Tick - b.Tick) })
	h.present = h.worldAt(start.tick)
	return h
}

// World returns the present, to look at. Change it only through the history.
func (h *History) World() *World { return h.present }

// Span returns the earliest tick that is remembered, and the latest that has
// been reached.
func (h *History) Span() (first, last pets.Ticks) { return h.snapshots[0].tick, h.reached }

// Inputs returns the input that is remembered or still to come.
func (h *History) Inputs() []Timed { return slices.Clone(h.inputs) }

// Step moves the present on by one tick, and returns what happened.
func (h *History) Step() *Events {
	w := h.present
	w.Step()
	h.reached = max(h.reached, w.tick)
	if w.tick >= h.snapshots[len(h.snapshots)-1].tick+snapshotInterval {
		h.snapshots = append(h.snapshots, w.Clone())
		h.trim()
	}
	return h.replay(w)
}

// Apply carries out an input now, and remembers it.
func (h *History) Apply(in Input) *Events {
	now := h.present.tick
	h.inputs = slices.Insert(h.inputs, h.firstInputAt(now+1), Timed{now, in})
	h.dropSnapshotsAfter(now)
	return h.present.Apply(in)
}

// Forget drops the input still to come that matches, or with nil, the whole future.
func (h *History) Forget(match func(Input) bool) {
	now := h.present.tick
	if match == nil {
		h.reached = now
	}
	h.inputs = slices.DeleteFunc(h.inputs, func(t Timed) bool {
		return t.Tick > now && (match == nil || match(t.Input))
	})
	h.dropSnapshotsAfter(now)
}

// Seek makes a tick the present. One that is no longer remembered gives the
// earliest that is.
func (h *History) Seek(tick pets.Ticks) {
	h.present = h.worldAt(min(tick, h.reached))
	for h.present.tick < tick {
		h.Step()
	}
}

// Ticks yields the world at each tick from first to last, without moving the
// present. Ticks not yet reached are as they will be if no more input comes. It
// is one world, stepped between yields, and must not be kept or changed.
func (h *History) Ticks(first, last pets.Ticks) iter.Seq[*World] {
	return h.play(first, last, func(w *World, _ pets.Ticks) { w.update() })
}

// play yields the world wherever advance leaves it, which is at least a tick on
// and at most at the limit.
func (h *History) play(first, last pets.Ticks, advance func(w *World, limit pets.Ticks)) iter.Seq[*World] {
	return func(yield func(*World) bool) {
		w := h.worldAt(first)
		for due := h.inputs[h.firstInputAt(w.tick+1):]; w.tick <= last && yield(w) && w.tick < last; {
			limit := last
			if len(due) > 0 {
				limit = min(limit, due[0].Tick)
			}
			for advance(w, limit); len(due) > 0 && due[0].Tick == w.tick; due = due[1:] {
				w.Apply(due[0].Input)
			}
		}
	}
}

// worldAt returns a new world at a tick, replayed from the snapshot before it.
func (h *History) worldAt(tick pets.Ticks) *World {
	w := h.snapshots[max(0, h.firstSnapshotAfter(tick)-1)].Clone()
	for h.replay(w); w.tick < tick; h.replay(w) {
		w.Step()
	}
	return w
}

// replay applies the input that belongs to a world's tick.
func (h *History) replay(w *World) *Events {
	for i := h.firstInputAt(w.tick); i < len(h.inputs) && h.inputs[i].Tick == w.tick; i++ {
		w.Apply(h.inputs[i].Input)
	}
	return &w.events
}

func (h *History) firstInputAt(tick pets.Ticks) int {
	return sort.Search(len(h.inputs), func(i int) bool { return h.inputs[i].Tick >= tick })
}

func (h *History) firstSnapshotAfter(tick pets.Ticks) int {
	return sort.Search(len(h.snapshots), func(i int) bool { return h.snapshots[i].tick > tick })
}

func (h *History) dropSnapshotsAfter(tick pets.Ticks) {
	h.snapshots = slices.Delete(h.snapshots, h.firstSnapshotAfter(tick), len(h.snapshots))
}

// trim forgets what lies more than [Remembered] before the present.
func (h *History) trim() {
	if old := h.firstSnapshotAfter(h.present.tick-Remembered) - 1; old > 0 {
		h.snapshots = slices.Delete(h.snapshots, 0, old)
		h.inputs = slices.Delete(h.inputs, 0, h.firstInputAt(h.snapshots[0].tick))
	}
}
