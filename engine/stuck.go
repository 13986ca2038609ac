package engine

// Stuck reports whether no exit in a pet's data can ever take it out of its
// behaviour, whatever chance brings and however near the player comes. A push or
// nightfall still can. It is false for a farm animal, for a pet that is staged,
// rehearsing or up after bedtime, under the [Wiki] rules, and wherever a short
// search cannot tell.
func (w *World) Stuck(a *Animal) bool {
	const mostSituations = 500
	if a.cast.Pet == nil || a.Staged() || a.Rehearsing() || w.rules != Game || w.scene.Time >= Bedtime {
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
