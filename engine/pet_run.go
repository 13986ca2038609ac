package engine

import "petpreview/pets"

// fastestGait returns the behaviour that the animal runs in and its speed, or "" if
// none moves it.
func (p *petMind) fastestGait(b *body, w *World) (string, pets.Pixels) {
	pet := b.cast.Pet
	if id, ok := pet.CustomFields.Get(RunField); ok {
		if speed := speedIn(pet, pet.Behavior(id), w.rules); speed > 0 {
			return id, speed
		}
		return "", 0
	}
	best, most := "", speedIn(pet, pet.Behavior(pets.Walk), w.rules)
	if most > 0 {
		best = pets.Walk
	}
	for i := range pet.Behaviors {
		behavior := &pet.Behaviors[i]
		if speed := speedIn(pet, behavior, w.rules); speed > most && pet.Behavior(behavior.ID) == behavior {
			best, most = behavior.ID, speed
		}
	}
	return best, most
}

// speedIn returns how far a behaviour, which may be nil, moves a pet in a tick.
func speedIn(pet *pets.Pet, behavior *pets.Behavior, rules Rules) pets.Pixels {
	switch {
	case behavior == nil || !behavior.WalkInDirection:
		return 0
	case behavior.MoveSpeed >= 0:
		return behavior.MoveSpeed
	case rules.has(PetSpeed):
		return max(0, pet.MoveSpeed)
	default:
		return walkSpeed
	}
}

// canFace reports whether one of the animal's behaviours is drawn for a facing.
func (p *petMind) canFace(b *body, id string, d pets.Direction) bool {
	behavior := b.cast.Pet.Behavior(id)
	if behavior.IsSideBehavior {
		return d.Sideways()
	}
	only, fixed := pets.ParseDirection(behavior.Direction.Value)
	return !fixed || behavior.RandomizeDirection || d == only
}

// keepRunning uses the pet's gait if that can face the way, and otherwise its walk.
func (p *petMind) keepRunning(b *body, w *World, d pets.Direction) {
	behavior := b.orders.chase.gait
	if !p.canFace(b, behavior, d) && speedIn(b.cast.Pet, b.cast.Pet.Behavior(pets.Walk), w.rules) > 0 {
		behavior = pets.Walk
	}
	if behavior != b.change.To || p.gaitEnded(b) {
		b.facing = d
		p.enter(b, w, Change{To: behavior, Cause: ByOrder})
	}
	b.facing = d
	p.mirror(b)
}

// canTurn reports whether the pet is on the ground, or as near to it as a gait
// comes whose loop hops again before it lands.
func (p *petMind) canTurn(b *body) bool {
	return b.hop.offset == 0 || b.hop.speed == hopSpeed && p.animation.wraps
}

// gaitEnded reports whether a pet's gait has played out, and must start over to go on.
func (p *petMind) gaitEnded(b *body) bool {
	behavior := p.behavior
	if behavior == nil {
		return false
	}
	ended := len(behavior.Animation) > 0 && !p.animation.running &&
		(behavior.LoopMode != pets.Hold || len(behavior.Animation) > 1)
	return !b.walking || ended || b.hop.landed && !p.animation.wraps
}

func (p *petMind) stepRunning(b *body, w *World, blocked bool) {
	b.stepHop(w)
	if p.repeatSound.run(w) {
		p.playContent(b, w)
	}
	p.animate(b, w)
	if b.walking && !blocked {
		p.walk(b, w)
	}
	p.mirror(b)
}
