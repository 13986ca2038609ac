package engine

import (
	"iter"
	"slices"

	"petpreview/engine/internal/chance"
	"petpreview/pets"
)

// A pet's state machine can be searched in full: start from [Setup.Openings],
// follow [World.Futures], and stop at each [Situation] that has been seen. All
// three are for a world with one pet in an endless place, by day, under the
// [Game] rules.

// Situation is everything about a pet that bears on which behaviours it can go
// on to enter, and which entries it can show. Situations can be compared.
type Situation struct {
	progress
	timer, entry pets.Ticks // until each runs out
}

// progress is a situation without its countdowns.
type progress struct {
	behavior                string
	facing                  pets.Direction
	hop                     int // its speed, which tells its progress
	airborne                bool
	timed, running, counted bool
	index, passes           int
}

// onlyLaterThan reports whether an update did no more than run the countdowns down.
func (s Situation) onlyLaterThan(before Situation) bool {
	return s.progress == before.progress && !s.airborne && (!s.running || s.entry < before.entry)
}

// Situation returns that of the world's pet.
func (w *World) Situation() Situation {
	if len(w.animals) == 0 {
		return Situation{}
	}
	a := &w.animals[0]
	s := Situation{progress: progress{behavior: a.change.To, facing: a.facing}}
	s.hop, s.airborne = a.hop.speed, a.hop.offset != 0
	if left, timed := w.TimeLeft(a); timed {
		s.timed, s.timer = true, left
	}
	if anim := &a.pet.animation; anim.running && !a.pet.onlyRepeats(&a.body, w) {
		s.running, s.counted, s.index, s.passes = true, anim.counted, anim.index, anim.passes
		s.entry = w.rules.ticksFor(anim.left)
	}
	return s
}

// onlyRepeats reports whether a running animation has shown all of its entries,
// and will only ever repeat them.
func (p *petMind) onlyRepeats(b *body, w *World) bool {
	anim, behavior := &p.animation, p.behavior
	if anim.builtIn {
		return true
	}
	if behavior.LoopMode != pets.Loop || anim.counted || behavior.AnimationEndBehaviorChanges != nil {
		return false
	}
	elapsed := w.tick - b.change.Tick
	for i := range anim.entries {
		elapsed -= w.rules.Ticks(anim.entries[i].Duration)
		if elapsed < 0 {
			return false
		}
	}
	return true
}

// behaviorIndex finds a pet's behaviours by id, without going through them all.
type behaviorIndex struct {
	pet  *pets.Pet
	byID map[string]*pets.Behavior
}

func indexBehaviors(pet *pets.Pet) *behaviorIndex {
	if pet == nil {
		return nil
	}
	index := &behaviorIndex{pet, make(map[string]*pets.Behavior, len(pet.Behaviors))}
	for i := range slices.Backward(pet.Behaviors) { // so that the first of an id wins
		index.byID[pet.Behaviors[i].ID] = &pet.Behaviors[i]
	}
	delete(index.byID, "")
	return index
}

// behavior is [pets.Pet.Behavior]. A search enters every behaviour many times, and so uses an index.
func (w *World) behavior(pet *pets.Pet, id string) *pets.Behavior {
	if w.searched != nil && w.searched.pet == pet {
		return w.searched.byID[id]
	}
	return pet.Behavior(id)
}

// Openings yields each world that the setup can start with, whatever the seed.
func (s Setup) Openings() iter.Seq[*World] {
	return func(yield func(*World) bool) {
		idle, index := s, indexBehaviors(s.Cast.Pet)
		idle.Behavior = "" // which no data has, so that nothing is drawn yet
		for r, more := new(chance.Enumerator), s.Cast.Kind() != 0; more; more = r.Next() {
			w := idle.World()
			w.searched = index
			w.events.clear()
			a := &w.animals[0]
			a.chance.Use(r)
			a.enter(w, Change{To: s.Behavior, Cause: ByRequest})
			a.chance.Use(nil)
			if !yield(w) {
				return
			}
		}
	}
}

// Futures yields a new world for each way that the next update can go, and
// whether that takes a player nearby. Those that do not come first.
//
// After an update in which only time passes, more such updates can follow. They
// are left out, up to the one before a countdown ends, so the tick may leap.
func (w *World) Futures() iter.Seq2[*World, bool] {
	return func(yield func(*World, bool) bool) {
		if len(w.animals) == 0 {
			return
		}
		before := w.Situation()
		behavior := w.animals[0].pet.behavior
		playerMatters := behavior != nil && behavior.PlayerNearbyBehaviorChanges != nil
		for _, near := range [...]bool{false, true} {
			for r, more := new(chance.Enumerator), !near || playerMatters; more; more = r.Next() {
				next := w.stepOneWay(r, near)
				if len(next.events.Changes) > 0 {
					playerMatters = true // The next behaviour may look for one on this same tick.
				} else if now := next.Situation(); now.onlyLaterThan(before) {
					next.wait(now)
				}
				if !yield(next, near) {
					return
				}
			}
		}
	}
}

func (w *World) stepOneWay(r *chance.Enumerator, near bool) *World {
	next := *w
	next.animals, next.events = []Animal{w.animals[0]}, Events{}
	a := &next.animals[0]
	next.player = Player{present: near, position: a.Tile().Box().Min}
	a.chance.Use(r)
	next.Step()
	a.chance.Use(nil)
	return &next
}

// wait lets time pass until one tick is left on the first countdown to end.
func (w *World) wait(s Situation) {
	ticks := max(s.timer, s.entry)
	if s.timed && s.running {
		ticks = min(s.timer, s.entry)
	}
	ticks--
	if ticks <= 0 {
		return
	}
	w.tick += ticks
	p, passed := &w.animals[0].pet, thirds(ticks)*w.rules.tick()
	if s.timed {
		p.timer.left -= passed
	}
	if s.running {
		p.animation.left -= passed
	}
}

// Stuck reports whether no exit in a pet's data can ever take it out of its
// behaviour, whatever chance brings and however near the player comes. A push or
// nightfall still can. It is false for a farm animal, for a pet that is staged,
// rehearsing or up after bedtime, under the [Wiki] rules, and wherever a short
// search cannot tell.
func (w *World) Stuck(a *Animal) bool {
	const mostSituations = 500
	if a == nil || a.kind != Pet || a.Staged() || a.Rehearsing() ||
		w.rules != Game || w.scene.Time >= Bedtime {
		return false
	}
	seen := map[Situation]bool{}
	for queue := []*World{w.withOnly(a)}; len(queue) > 0; queue = queue[1:] {
		for next := range queue[0].Futures() {
			if len(next.events.Changes) > 0 || len(seen) == mostSituations {
				return false
			}
			if situation := next.Situation(); !seen[situation] {
				seen[situation], queue = true, append(queue, next)
			}
		}
	}
	return true
}

// withOnly returns a world that can be searched, with nothing but a copy of one pet.
func (w *World) withOnly(a *Animal) *World {
	place := Field()
	if w.scene.Place.Indoors() {
		place = Floor()
	}
	alone := New(Scene{Place: place}, w.rules, w.seed)
	alone.tick, alone.animals = w.tick, []Animal{*a}
	alone.animals[0].id = 1
	return alone
}
