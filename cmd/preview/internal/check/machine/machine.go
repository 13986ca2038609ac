// Package machine searches a pet's state machine for everything that it can do.
//
// It knows none of the game's rules. It steps the engine itself down every turn
// that chance and the player can take, indoors and out and from every facing,
// which makes a graph of situations. What can happen is then a matter of which
// situations can be reached, and of which others can be reached from those.
package machine

import (
	"context"

	"petpreview/engine"
	"petpreview/pets"
)

// These bound the search. It takes a loop count in the thousands to come near them.
const (
	mostInBehavior = 30_000  // situations, in one place
	mostSteps      = 300_000 // for all pets together; one like the game's cat takes under 2,000
	mostWitnesses  = 50      // for all pets together, since each may take millions of ticks
)

// Chart is all that a pet can do from the start of a day.
type Chart struct {
	Visits map[string]*Visit // by the id of each behaviour that can be entered
	Traps  []*Trap           // one for each behaviour and cause, nearest the start first

	// Partial is set if some [Visit] is, so that more may be reachable.
	Partial bool
}

// Visit is all that can happen in one behaviour.
type Visit struct {
	Shown     map[int]bool // the indexes of the entries that are ever drawn
	Skips     bool         // it can be entered with its first entry skipped
	Rests     bool         // it can show the rest frame
	Airborne  bool         // the pet can be in the air
	NeedsHelp bool         // it can come to where only a player nearby ends it
	Partial   bool         // it has too many situations to search
}

// Explorer charts pets, within a limit on its work for all of them. The zero value is ready to use.
type Explorer struct {
	steps     int // of the engine, so far
	witnesses int // that have been sought
}

// Explore charts a pet. It gives up with the context's error once that is done.
func (e *Explorer) Explore(ctx context.Context, cast engine.Cast) (*Chart, error) {
	chart := &Chart{Visits: map[string]*Visit{}}
	if e.steps > mostSteps {
		chart.Visits[pets.Walk], chart.Partial = &Visit{Partial: true}, true
		return chart, nil
	}
	for _, place := range []*engine.Place{engine.Field(), engine.Floor()} {
		s := &search{
			Explorer: e, chart: chart, setup: engine.Setup{Scene: engine.Scene{Place: place}, Cast: cast},
			nodes: map[engine.Situation]*node{}, sizes: map[string]int{},
		}
		if err := s.run(ctx); err != nil {
			return nil, err
		}
		s.findDeadEnds()
	}
	return chart, nil
}

// node is one situation.
type node struct {
	situation engine.Situation
	facing    pets.Direction
	entered   engine.Change

	// These say how the search first came here.
	parent *node
	tick   pets.Ticks
	near   bool

	before []edge // from situations in the same stay in the behaviour
	escape escape
}

type edge struct {
	from  *node
	needs escape
}

// escape is how readily a behaviour can be left.
type escape uint8

const (
	never escape = iota
	withPlayer
	alone
)

// search is the graph of one place.
type search struct {
	*Explorer
	chart *Chart
	setup engine.Setup
	nodes map[engine.Situation]*node
	order []*node
	sizes map[string]int // how many nodes each behaviour has
	queue []pending
}

type pending struct {
	node  *node
	world *engine.World
}

func (s *search) run(ctx context.Context) error {
	// A day starts in Sleep, and a player's arrival or a push can bring the pet
	// to that or to Walk whichever way it faces.
	for _, behavior := range [...]string{pets.Walk, pets.Sleep} {
		for _, facing := range [...]pets.Direction{pets.Down, pets.Right, pets.Up, pets.Left} {
			setup := s.setup
			setup.Behavior, setup.Facing = behavior, facing
			for w := range setup.Openings() {
				s.steps++
				s.arrive(w, nil, false)
			}
		}
	}
	for ; len(s.queue) > 0 && ctx.Err() == nil; s.queue = s.queue[1:] {
		from := s.queue[0].node
		for w, near := range s.queue[0].world.Futures() {
			s.steps++
			if s.steps > mostSteps {
				s.giveUp(from, s.visit(s.queue[0].world.Animal(1).Behavior()))
				break
			}
			needs := alone
			if near {
				needs = withPlayer
			}
			if to := s.arrive(w, from, near); len(w.Events().Changes) > 0 {
				from.escape = max(from.escape, needs)
			} else if to != from {
				to.before = append(to.before, edge{from, needs})
			}
		}
		s.queue[0].world = nil
	}
	return ctx.Err()
}

// arrive takes note of a world, and returns the node of its situation.
func (s *search) arrive(w *engine.World, parent *node, near bool) *node {
	a, situation := w.Animal(1), w.Situation()
	visit := s.observe(w)
	here := node{situation: situation, facing: a.Facing(), entered: a.LastChange(), parent: parent,
		tick: w.Tick(), near: near}
	for _, fault := range w.Events().Faults {
		s.addTrap(here, fault.Behavior.ID, fault)
	}
	if known := s.nodes[situation]; known != nil {
		return known
	}
	n := new(here)
	s.nodes[situation], s.order = n, append(s.order, n)
	s.sizes[a.Behavior()]++
	if s.sizes[a.Behavior()] > mostInBehavior {
		s.giveUp(n, visit)
	} else {
		s.queue = append(s.queue, pending{n, w})
	}
	return n
}

// giveUp leaves a situation unsearched, with the benefit of the doubt.
func (s *search) giveUp(n *node, visit *Visit) {
	n.escape, visit.Partial, s.chart.Partial = alone, true, true
}

func (s *search) visit(behavior string) *Visit {
	visit := s.chart.Visits[behavior]
	if visit == nil {
		visit = &Visit{Shown: map[int]bool{}}
		s.chart.Visits[behavior] = visit
	}
	return visit
}

// observe adds what a world shows to the chart, and returns the active behaviour's part.
func (s *search) observe(w *engine.World) *Visit {
	for _, change := range w.Events().Changes {
		if visit := s.visit(change.To); len(w.Events().Skips) > 0 && change.Trigger == pets.AnimationEnd &&
			change.Cause == engine.ByData {
			visit.Skips = true
		}
	}
	a := w.Animal(1)
	visit := s.visit(a.Behavior())
	visit.Airborne = visit.Airborne || a.Hop() != 0
	switch showing := a.Showing(); showing.Kind {
	case engine.Playing, engine.Held:
		visit.Shown[showing.Entry] = true
	case engine.Resting:
		visit.Rests = true
	case engine.Cycling: // The game's own frames are no part of the data.
	}
	return visit
}

// findDeadEnds spreads each way out back over the situations that lead to it.
// Whatever that does not reach has none.
func (s *search) findDeadEnds() {
	for work := append([]*node(nil), s.order...); len(work) > 0; {
		n := work[len(work)-1]
		work = work[:len(work)-1]
		for _, e := range n.before {
			if through := min(n.escape, e.needs); through > e.from.escape {
				e.from.escape, work = through, append(work, e.from)
			}
		}
	}
	for _, n := range s.order {
		switch n.escape {
		case never:
			s.addTrap(*n, n.entered.To, engine.Fault{})
		case withPlayer:
			s.visit(n.entered.To).NeedsHelp = true
		case alone:
		}
	}
}
