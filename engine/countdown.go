package engine

import "petpreview/pets"

// thirds counts thirds of a millisecond, in which a tick is a whole number
// under both rule sets.
type thirds int64

func thirdsOf(d pets.Millis) thirds { return 3 * thirds(d) }

// tick returns what one tick takes off a timer.
func (r Rules) tick() thirds {
	if r.has(ExactTime) {
		return 3 * 1000 / pets.TicksPerSecond
	}
	return thirdsOf(pets.MillisPerTick)
}

// countdown is a timer that expires once, on reaching zero or less.
type countdown struct {
	left  thirds
	armed bool
	since pets.Ticks
}

func (c *countdown) start(w *World, d pets.Millis) {
	*c = countdown{left: thirdsOf(d), armed: true, since: w.tick}
}

// run takes a tick off the timer, and reports whether it has just expired.
func (c *countdown) run(w *World) bool {
	// In the game, a timer started earlier in this same tick already loses it.
	if !c.armed || c.since == w.tick && w.rules.has(ExactTime) {
		return false
	}
	c.left -= w.rules.tick()
	c.armed = c.left > 0
	return !c.armed
}
