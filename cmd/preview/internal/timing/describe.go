package timing

import (
	"fmt"

	"petpreview/engine"
	"petpreview/pets"
)

// Ticks returns a count of ticks in words, such as "1 tick".
func Ticks(t pets.Ticks) string {
	if t == 1 {
		return "1 tick"
	}
	return fmt.Sprintf("%d ticks", t)
}

// Clock returns the time of a tick as a stopwatch shows it, such as "1:05.50".
func Clock(t pets.Ticks) string {
	ms := t.Millis()
	return fmt.Sprintf("%d:%02d.%02d", ms/60_000, ms/1000%60, ms%1000/10)
}

// Lasts returns how long a frame really stays. For an entry that is cut short or
// goes on beyond its track, that differs from its span.
func (f Frame) Lasts(rules engine.Rules) pets.Ticks {
	full := rules.Ticks(f.Showing.Written)
	// With exact time a carried remainder can take one tick off.
	if f.Showing.Kind != engine.Playing || rules != engine.Game && f.Length() == full-1 {
		return f.Length()
	}
	return full
}

// Written returns the length that a frame has in the data or in the game, such as "100 ms".
func (f Frame) Written() string {
	switch f.Showing.Kind {
	case engine.Playing:
		return fmt.Sprintf("%d ms", f.Showing.Written)
	case engine.Cycling:
		return fmt.Sprintf("built-in %d ms", f.Showing.Written)
	case engine.Held:
		return "held"
	default:
		return "at rest"
	}
}

// Timed reports whether a frame ends after a length of its own, and does not just stay.
func (f Frame) Timed() bool {
	return f.Showing.Kind == engine.Playing || f.Showing.Kind == engine.Cycling
}

// Describe returns a frame's written length and its real one, such as "150 ms, shown for 10 ticks".
func (f Frame) Describe(rules engine.Rules) string {
	lasts := f.Lasts(rules)
	switch {
	case f.Showing.Kind == engine.Held:
		return "held until the behaviour ends"
	case !f.Timed():
		return f.Written()
	case f.Showing.Kind == engine.Cycling && (lasts+1).Millis() < f.Showing.Written:
		// A stop, a turn or another behaviour came first.
		return f.Written() + ", cut to " + Ticks(lasts)
	}
	return f.Written() + ", shown for " + Ticks(lasts)
}
