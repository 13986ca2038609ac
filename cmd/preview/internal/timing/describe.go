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

// Describe returns a frame's written length and its real one, such as
// "100 ms = 7 ticks, 117 ms".
func (f Frame) Describe(rules engine.Rules) string {
	lasts := f.Lasts(rules)
	truly := fmt.Sprintf("%s, %d ms", Ticks(lasts), lasts.Millis())
	switch f.Showing.Kind {
	case engine.Playing:
		return fmt.Sprintf("%d ms = %s", f.Showing.Written, truly)
	case engine.Cycling:
		if (lasts + 1).Millis() < f.Showing.Written { // by a stop, a turn or another behaviour
			return fmt.Sprintf("built-in %d ms, cut to %s", f.Showing.Written, truly)
		}
		return fmt.Sprintf("built-in %d ms = %s", f.Showing.Written, truly)
	case engine.Held:
		return fmt.Sprintf("%d ms, held", f.Showing.Written)
	default:
		return "at rest"
	}
}
