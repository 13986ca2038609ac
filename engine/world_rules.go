package engine

import (
	"fmt"

	"petpreview/pets"
)

// Rules is the set of points on which a world follows the wiki's description of
// pet data, and not what the game does with it.
type Rules uint16

// The points on which the wiki and the game differ.
const (
	ExactTime    Rules = 1 << iota // a tick is 1000/60 ms, and remainders carry over
	NoneLoops                      // LoopMode None is the same as Loop
	ExactLoops                     // a loop count of N plays N passes, and needs no end list
	HarmlessHold                   // Hold with an end list leaves the next behaviour alone
	FirstEntry                     // the first entry is always shown and heard
	JumpOnEntry                    // Jump hops each time that its entry begins
	RealLanding                    // the landing list fires only as a hop lands
	PetSpeed                       // the pet's own MoveSpeed is the fallback
	QuietTimeout                   // a timer without a timeout list does nothing
	PlainPitch                     // VoicePitch is the playback rate of BARK

	// Game is what the game does.
	Game Rules = 0

	// Wiki is the wiki taken at its word: what most authors believe they wrote.
	Wiki = PlainPitch<<1 - 1
)

func (r Rules) has(point Rules) bool { return r&point != 0 }

// String returns "game" or "wiki", or a number for a mixture.
func (r Rules) String() string {
	switch r {
	case Game:
		return "game"
	case Wiki:
		return "wiki"
	default:
		return fmt.Sprintf("%#x", uint16(r))
	}
}

// MarshalText returns the rule set's name.
func (r Rules) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText accepts "game" and "wiki".
func (r *Rules) UnmarshalText(text []byte) error {
	switch string(text) {
	case "game":
		*r = Game
	case "wiki":
		*r = Wiki
	default:
		return fmt.Errorf("%q is not game or wiki", text)
	}
	return nil
}

// Ticks returns how long a duration from the data lasts, with no remainder
// carried into it.
func (r Rules) Ticks(d pets.Millis) pets.Ticks { return r.ticksFor(thirdsOf(d)) }

// ticksFor returns how long a timer takes to run out.
func (r Rules) ticksFor(left thirds) pets.Ticks {
	return pets.Ticks(max(1, (left+r.tick()-1)/r.tick()))
}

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
