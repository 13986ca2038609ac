// Package stats runs an animal for a long time and adds up what it does.
package stats

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"petpreview/engine"
	"petpreview/pets"
)

// Hour is an hour of play, which is long enough for most totals to settle.
const Hour pets.Ticks = 60 * 60 * pets.TicksPerSecond

// Totals is what one animal did in a run. Time is counted at the end of each
// update, so the behaviours' ticks and the frames' each add up to Ticks. What
// happened as the first behaviour was entered counts too.
type Totals struct {
	Ticks     pets.Ticks
	Behaviors []Behavior // most time first, with those never entered
	Cues      []Tally    // most played first
	Faults    []Tally    // the errors that the game would raise, by reason
	Frames    map[int]pets.Ticks
	Sheet     pets.Sheet
	Pieces    []engine.Piece // of the sheet, whose cells are no frames

	shown map[int]bool // the sheet's cells, which for a swimmer are not its Frames
}

// Behavior is the time spent in one behaviour.
type Behavior struct {
	ID      string
	Ticks   pets.Ticks
	Entries int
}

// MeanStay returns how long the behaviour lasted on average.
func (b Behavior) MeanStay() pets.Ticks { return b.Ticks / pets.Ticks(max(1, b.Entries)) }

// Tally is how often something happened.
type Tally struct {
	Name  string
	Count int
}

// Share returns the fraction of the run that some ticks are.
func (t *Totals) Share(ticks pets.Ticks) float64 { return float64(ticks) / float64(max(1, t.Ticks)) }

// PerMinute returns a count as a rate.
func (t *Totals) PerMinute(count int) float64 {
	return float64(count) / max(1, t.Ticks).Duration().Minutes()
}

// NeverShown returns the cells of the sheet that were not drawn in this run, in order.
func (t *Totals) NeverShown() []int {
	var frames []int
	for frame := range t.Sheet.Frames() {
		holdsPiece := func(p engine.Piece) bool { return p.Src.Overlaps(t.Sheet.Bounds(frame)) }
		if !t.shown[frame] && !slices.ContainsFunc(t.Pieces, holdsPiece) {
			frames = append(frames, frame)
		}
	}
	return frames
}

// Run follows the first animal of a history from tick 0 for so many ticks, and
// leaves the history as it is. After each [Hour] it calls progress, which may be
// nil, and gives up with the context's error if that is done.
func Run(ctx context.Context, h *engine.History, ticks pets.Ticks, progress func(done pets.Ticks)) (*Totals, error) {
	var c *counter
	for w := range h.Moments(followed, 0, ticks) {
		if c == nil {
			c = newCounter(w.Animal(followed))
		}
		c.count(w)
		if tick := w.Tick(); tick%Hour == 0 && tick > 0 {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			if progress != nil {
				progress(tick)
			}
		}
	}
	return c.totals(ticks), nil
}

const followed engine.ID = 1

// counter touches its maps only when something changes, which few ticks see.
type counter struct {
	sheet     pets.Sheet
	pieces    []engine.Piece
	behaviors []Behavior
	index     map[string]int // into behaviors
	cues      map[string]int
	faults    map[string]int
	frames    map[int]pets.Ticks

	shown map[int]bool

	active, frame, cell     int
	activeSince, frameSince pets.Ticks // the first tick that counts for each
}

func newCounter(a *engine.Animal) *counter {
	c := &counter{
		sheet: a.Cast().Sheet(), pieces: a.Cast().Pieces(), frame: a.Frame(), cell: a.SheetCell(),
		activeSince: 1, frameSince: 1, shown: map[int]bool{},
		index: map[string]int{}, cues: map[string]int{}, faults: map[string]int{}, frames: map[int]pets.Ticks{},
	}
	for _, id := range a.Cast().Behaviors() {
		c.find(id)
	}
	c.active = c.find(a.Behavior())
	return c
}

// find returns the index of a behaviour, which need not be in the data.
func (c *counter) find(id string) int {
	i, ok := c.index[id]
	if !ok {
		i = len(c.behaviors)
		c.index[id], c.behaviors = i, append(c.behaviors, Behavior{ID: id})
	}
	return i
}

func (c *counter) count(w *engine.World) {
	if a := w.Animal(followed); a.Frame() != c.frame || a.SheetCell() != c.cell {
		c.closeFrame(w.Tick())
		c.frame, c.cell = a.Frame(), a.SheetCell()
	}
	events := w.Events()
	for i := range events.Changes {
		if change := &events.Changes[i]; change.Animal == followed {
			c.closeBehavior(w.Tick())
			c.active = c.find(change.To)
			c.behaviors[c.active].Entries++
		}
	}
	for i := range events.Sounds {
		if sound := &events.Sounds[i]; sound.Animal == followed {
			c.cues[sound.Cue]++
		}
	}
	for i := range events.Faults {
		if fault := &events.Faults[i]; fault.Animal == followed {
			c.faults[fault.Why]++
		}
	}
}

// closeFrame credits the frame on show with the ticks before this one.
func (c *counter) closeFrame(tick pets.Ticks) {
	if tick > c.frameSince {
		c.frames[c.frame] += tick - c.frameSince
		c.frameSince, c.shown[c.cell] = tick, true
	}
}

// closeBehavior credits the active behaviour with the ticks before this one.
func (c *counter) closeBehavior(tick pets.Ticks) {
	if tick > c.activeSince {
		c.behaviors[c.active].Ticks += tick - c.activeSince
		c.activeSince = tick
	}
}

func (c *counter) totals(ticks pets.Ticks) *Totals {
	c.closeFrame(ticks + 1)
	c.closeBehavior(ticks + 1)
	slices.SortStableFunc(c.behaviors, func(a, b Behavior) int { return cmp.Compare(b.Ticks, a.Ticks) })
	return &Totals{
		Ticks: ticks, Behaviors: c.behaviors, Cues: ranked(c.cues), Faults: ranked(c.faults),
		Frames: c.frames, Sheet: c.sheet, Pieces: c.pieces, shown: c.shown,
	}
}

func ranked(counts map[string]int) []Tally {
	var tallies []Tally
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		tallies = append(tallies, Tally{name, counts[name]})
	}
	slices.SortStableFunc(tallies, func(a, b Tally) int { return cmp.Compare(b.Count, a.Count) })
	return tallies
}
