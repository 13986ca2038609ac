package machine

import (
	"context"
	"slices"

	"petpreview/engine"
	"petpreview/pets"
)

// Trap is a way for things to go wrong: an error in the game, or else a
// behaviour that the pet cannot leave by its own transitions.
type Trap struct {
	Behavior string
	Fault    engine.Fault // the zero Fault if the pet is stuck

	// These describe one case of it.
	Indoors bool
	Facing  pets.Direction
	Entered engine.Change

	at     *node
	search *search
}

// Stuck reports whether the trap is a behaviour that cannot be left.
func (t *Trap) Stuck() bool { return t.Fault.Why == "" }

func (s *search) addTrap(at node, behavior string, fault engine.Fault) {
	if slices.ContainsFunc(s.chart.Traps, func(t *Trap) bool {
		return t.Behavior == behavior && t.Fault.Why == fault.Why
	}) {
		return
	}
	s.chart.Traps = append(s.chart.Traps, &Trap{
		Behavior: behavior, Fault: fault, Indoors: s.setup.Scene.Place.Indoors(), Facing: at.facing, Entered: at.entered,
		at: new(at), search: s,
	})
}

// Witness is an ordinary run, with nothing rigged, in which a trap is sprung.
type Witness struct {
	Setup engine.Setup

	// Tick is that of the error, or that on which the pet enters the behaviour
	// which it then never leaves.
	Tick pets.Ticks
}

// attempt is a way to start, with the fewest ticks that it is known to need.
type attempt struct {
	setup engine.Setup
	ticks pets.Ticks
}

// Witness looks for a seed that springs the trap, first from the start of the
// route that the search took and then from close to its end. It runs a few million
// ticks at most, and so finds none for what takes many hours or has very long odds, or
// once ctx is done. It seeks none once the [Explorer] has sought its limit.
func (t *Trap) Witness(ctx context.Context) (found *Witness, sought bool) {
	const spare, lastEffort pets.Ticks = 16, 1 << 21
	if t.search.witnesses == mostWitnesses {
		return nil, false
	}
	t.search.witnesses++
	attempts := t.attempts()
	for _, effort := range [...]pets.Ticks{1 << 15, 1 << 18} {
		for _, a := range attempts {
			// Long runs give a rare exit its chance, and many short ones a rare start.
			for _, slack := range [...]pets.Ticks{effort / 8, spare} {
				if w := t.try(ctx, a.setup, a.ticks+slack, effort); w != nil {
					return w, true
				}
			}
		}
	}
	nearest := attempts[min(1, len(attempts)-1)]
	return t.try(ctx, nearest.setup, nearest.ticks+spare, lastEffort), true
}

// attempts returns starts on the route to the trap: its first behaviour, and then
// its last few from the end backwards.
func (t *Trap) attempts() []attempt {
	const last = 3
	var starts []attempt
	for n, near := t.at, false; n != nil; n = n.parent {
		if n.parent == nil || n.parent.entered != n.entered {
			setup := t.search.setup
			setup.Behavior, setup.Facing = n.entered.To, n.facing
			if near {
				setup.Player = pets.Some(engine.Tile{X: -1})
			}
			starts = append(starts, attempt{setup, t.at.tick - n.tick})
		}
		near = near || n.near
	}
	root := len(starts) - 1
	return append([]attempt{starts[root]}, starts[:min(last, root)]...)
}

// try runs one seed after another, each for so many ticks, until the effort is spent.
func (t *Trap) try(ctx context.Context, setup engine.Setup, ticks, effort pets.Ticks) *Witness {
	for setup.Seed = 1; effort >= ticks && ctx.Err() == nil; setup.Seed, effort = setup.Seed+1, effort-ticks {
		for w := setup.World(); w.Tick() <= ticks; w.Step() {
			if tick, ok := t.stuckSince(w); ok {
				return &Witness{setup, tick}
			}
		}
	}
	return nil
}

func (t *Trap) stuckSince(w *engine.World) (pets.Ticks, bool) {
	if !t.Stuck() {
		return w.Tick(), slices.Contains(w.Events().Faults, t.Fault)
	}
	a := w.Animal(1)
	if a.Behavior() != t.Behavior || a.Facing() != t.Facing {
		return 0, false
	}
	n := t.search.nodes[w.Situation()]
	return a.LastChange().Tick, n != nil && n.escape == never
}
