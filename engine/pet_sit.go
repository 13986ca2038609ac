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

func (p *petMind) orderSit(b *body, w *World) Refusal {
	goals := sits(b.cast.Pet)
	if len(goals) == 0 {
		return NoSit
	}
	route, ok := shortestWay(b.cast.Pet, b.change.To, goals, w.scene.Place.indoors)
	if !ok {
		return NoWayToSit
	}
	b.setTask(w, goingToSit)
	b.orders.route = route
	p.advanceToSit(b, w)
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

// advanceToSit takes the route's exits until it comes to one that has to wait.
func (p *petMind) advanceToSit(b *body, w *World) {
	defer p.mirror(b)
	s := &b.orders
	for len(s.route) > 0 {
		if p.leadingIn(b, s.route[0]) {
			anim := &p.animation
			anim.passes = min(anim.passes, 0) // Further passes are only a wait.
			return
		}
		p.takeRoute(b, w)
	}
	b.setTask(w, sitting)
}

// leadingIn reports whether an animation or a hop has to finish before an exit.
func (p *petMind) leadingIn(b *body, exit pets.Exit) bool {
	anim := &p.animation
	switch {
	case exit.From == nil:
		return false
	case exit.Trigger == pets.AnimationEnd:
		return anim.running && !anim.builtIn
	case exit.Trigger == pets.JumpLand:
		return b.hop.offset != 0
	default:
		return anim.running && !anim.wraps && len(anim.entries) > 1
	}
}

// pickRoute stands in for the pick of a pet under orders. Only the end of an
// animation on the way to its sit moves it on from here, so that the next is
// begun as the game would begin it.
func (p *petMind) pickRoute(b *body, w *World, trigger pets.Trigger) bool {
	if trigger != pets.AnimationEnd || len(b.orders.route) == 0 {
		return false
	}
	p.takeRoute(b, w)
	return true
}

// takeRoute takes the next exit, turning the pet first if only another facing has it.
func (p *petMind) takeRoute(b *body, w *World) {
	exit := b.orders.route[0]
	b.orders.route = b.orders.route[1:]
	for exit.From != nil {
		if to, _ := exit.From.Changes(exit.Trigger)[exit.Option].Target(b.facing); to == pets.Some(exit.To) {
			break
		}
		b.facing = (b.facing + 1) % 4
	}
	p.enter(b, w, Change{To: exit.To, Cause: ByOrder})
}
