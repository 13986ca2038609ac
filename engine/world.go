package engine

import (
	"iter"
	"slices"

	"petpreview/pets"
)

// World is a scene with its animals and its player. It is not safe for
// concurrent use, but its clones are independent of it.
type World struct {
	scene    Scene
	rules    Rules
	seed     uint64
	tick     pets.Ticks
	clock    pets.Ticks // since the time of day last changed
	player   Player
	animals  []Animal
	calendar calendar
	orders   orderBook
	index    spatialIndex
	events   Events

	// searched is set only in a search, whose worlds all share it. See [World.behavior].
	searched *behaviorIndex
}

// New returns an empty world at tick 0, with the player far away.
func New(scene Scene, rules Rules, seed uint64) *World {
	return &World{scene: scene.withDefaults(), rules: rules, seed: seed}
}

// Step runs one update, then applies the inputs in order. It returns what
// happened, which stays valid until the next step.
func (w *World) Step(inputs ...Input) *Events {
	w.update()
	if len(inputs) > 0 {
		w.Apply(inputs...)
	}
	return &w.events
}

func (w *World) update() {
	w.tick++
	w.events.clear()
	if w.scene.ClockRuns {
		w.runClock()
	}
	if len(w.animals) > fewAnimals && !w.scene.Solitary {
		w.index.build(w.animals)
	}
	if w.player.present {
		w.player.step(w)
	}
	for i := range w.animals {
		a := &w.animals[i]
		from := a.position
		if !a.orders.on || !a.stepOrders(w) {
			a.mind().step(&a.body, w)
		}
		if a.position != from {
			w.index.update(a)
		}
	}
}

// Apply carries out inputs without advancing time, so they count as the last
// thing that happened on the present tick. It returns that tick's events.
func (w *World) Apply(inputs ...Input) *Events {
	for _, in := range inputs {
		if in != nil {
			w.index.invalidate()
			in.apply(w)
		}
	}
	return &w.events
}

// Clone returns a world that goes on exactly as w would, and shares nothing
// mutable with it.
func (w *World) Clone() *World {
	c := *w
	c.animals = slices.Clone(w.animals)
	c.calendar = w.calendar.clone()
	c.orders = w.orders.clone()
	c.index = spatialIndex{}
	c.events = w.events.clone()
	return &c
}

// Tick returns how many updates have run.
func (w *World) Tick() pets.Ticks { return w.tick }

// Seed returns the seed from which all of the world's chance follows.
func (w *World) Seed() uint64 { return w.seed }

// Rules returns the rule set in force.
func (w *World) Rules() Rules { return w.rules }

// Scene returns the scene as it is now.
func (w *World) Scene() Scene { return w.scene }

// Events returns what happened on the present tick.
func (w *World) Events() *Events { return &w.events }

// Player returns the farmer.
func (w *World) Player() *Player { return &w.player }

// Animal returns the animal with that id, or nil. The pointer stays valid until
// another animal is added.
func (w *World) Animal(id ID) *Animal {
	if id < 1 || int(id) > len(w.animals) {
		return nil
	}
	return &w.animals[id-1]
}

// Animals yields the scene's animals in the order in which they were added.
func (w *World) Animals() iter.Seq[*Animal] {
	return func(yield func(*Animal) bool) {
		for i := range w.animals {
			if !yield(&w.animals[i]) {
				return
			}
		}
	}
}

// Input is something done to a world from outside: by the player, by a script or
// by a file being saved. Inputs are plain values that can be recorded and
// replayed. One that names an animal that is not there, or of a kind that it
// does not fit, does nothing. So does one whose [Cast] has no kind.
type Input interface {
	apply(*World)
}
