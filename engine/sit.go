package engine

import (
	"slices"

	"petpreview/pets"
)

// The keys under which a pet's CustomFields may name the behaviours for orders.
const (
	SitField = "PetPreview/Sit"
	RunField = "PetPreview/Run"
)

// sits returns the behaviours that count as a pet's sit, the preferred one first.
func sits(pet *pets.Pet) []string {
	if pet == nil {
		return nil
	}
	ids := []string{"SitDown", "SitSide"}
	if id, ok := pet.CustomFields.Get(SitField); ok {
		ids = []string{id}
	}
	return slices.DeleteFunc(ids, func(id string) bool { return pet.Behavior(id) == nil })
}

func (a *Animal) orderSit(w *World) Refusal {
	goals := sits(a.cast.Pet)
	if len(goals) == 0 {
		return NoSit
	}
	route, ok := shortestWay(a.cast.Pet, a.change.To, goals, w.scene.Place.indoors)
	if !ok {
		return NoWayToSit
	}
	a.setTask(w, goingToSit)
	a.orders.route = route
	a.advanceToSit(w)
	return ""
}

// shortestWay returns the fewest exits that lead from a behaviour to one of the
// goals, whatever the pet's facing. Waking is an exit with no From.
func shortestWay(pet *pets.Pet, from string, goals []string, indoors bool) ([]pets.Exit, bool) {
	exits := map[string][]pets.Exit{pets.Sleep: {{To: pets.Walk}}}
	for exit := range pet.Exits() {
		open := !indoors || !exit.From.Changes(exit.Trigger)[exit.Option].OutsideOnly
		if open && pet.Behavior(exit.From.ID) == exit.From {
			exits[exit.From.ID] = append(exits[exit.From.ID], exit)
		}
	}
	ways := map[string][]pets.Exit{from: nil}
	for ring := []string{from}; len(ring) > 0; {
		for _, goal := range goals {
			if way, ok := ways[goal]; ok {
				return way, true
			}
		}
		var next []string
		for _, id := range ring {
			for _, exit := range exits[id] {
				if _, seen := ways[exit.To]; !seen {
					ways[exit.To] = append(slices.Clip(ways[id]), exit)
					next = append(next, exit.To)
				}
			}
		}
		ring = next
	}
	return nil, false
}

// stepToSit is a pet's ordinary update, after which it moves on along its route.
func (a *Animal) stepToSit(w *World) {
	a.stepPet(w)
	if a.orders.task == goingToSit {
		a.advanceToSit(w)
	}
}

// advanceToSit takes the route's exits until it comes to one that has to wait.
func (a *Animal) advanceToSit(w *World) {
	defer a.mirror()
	s := &a.orders
	for len(s.route) > 0 {
		if a.leadingIn(s.route[0]) {
			anim := &a.pet.animation
			anim.passes = min(anim.passes, 0) // Further passes are only a wait.
			return
		}
		a.takeRoute(w)
	}
	a.setTask(w, sitting)
}

// leadingIn reports whether an animation or a hop has to finish before an exit.
func (a *Animal) leadingIn(exit pets.Exit) bool {
	anim := &a.pet.animation
	switch {
	case exit.From == nil:
		return false
	case exit.Trigger == pets.AnimationEnd:
		return anim.running && !anim.builtIn
	case exit.Trigger == pets.JumpLand:
		return a.hop.offset != 0
	default:
		return anim.running && !anim.wraps && len(anim.entries) > 1
	}
}

// pickRoute stands in for the pick of a pet under orders. Only the end of an
// animation on the way to its sit moves it on from here, so that the next is
// begun as the game would begin it.
func (a *Animal) pickRoute(w *World, trigger pets.Trigger) bool {
	if trigger != pets.AnimationEnd || len(a.orders.route) == 0 {
		return false
	}
	a.takeRoute(w)
	return true
}

// takeRoute takes the next exit, turning the pet first if only another facing has it.
func (a *Animal) takeRoute(w *World) {
	exit := a.orders.route[0]
	a.orders.route = a.orders.route[1:]
	for exit.From != nil {
		if to, _ := exit.From.Changes(exit.Trigger)[exit.Option].Target(a.facing); to == pets.Some(exit.To) {
			break
		}
		a.facing = (a.facing + 1) % 4
	}
	a.enter(w, Change{To: exit.To, Cause: ByOrder})
}
