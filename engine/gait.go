package engine

import "petpreview/pets"

// fastest returns the behaviour that the animal runs in and its speed, or "" if
// none moves it.
func (a *Animal) fastest(w *World) (string, pets.Pixels) {
	pet := a.cast.Pet
	if pet == nil {
		return pets.Walk, walkSpeed
	}
	if id, ok := pet.CustomFields.Get(RunField); ok {
		if pace := a.paceOf(w, pet.Behavior(id)); pace > 0 {
			return id, pace
		}
		return "", 0
	}
	best, most := "", a.paceOf(w, pet.Behavior(pets.Walk))
	if most > 0 {
		best = pets.Walk
	}
	for i := range pet.Behaviors {
		b := &pet.Behaviors[i]
		if pace := a.paceOf(w, b); pace > most && pet.Behavior(b.ID) == b {
			best, most = b.ID, pace
		}
	}
	return best, most
}

// paceOf returns how far a behaviour, which may be nil, moves the pet in a tick.
func (a *Animal) paceOf(w *World, b *pets.Behavior) pets.Pixels {
	if b == nil {
		return 0
	}
	trial := Animal{cast: a.cast}
	trial.setPace(w, b)
	return trial.Speed()
}

// canFace reports whether one of the animal's behaviours is drawn for a facing.
func (a *Animal) canFace(behavior string, d pets.Direction) bool {
	if a.cast.Pet == nil {
		return true
	}
	b := a.cast.Pet.Behavior(behavior)
	if b.IsSideBehavior {
		return d.Sideways()
	}
	only, fixed := pets.ParseDirection(b.Direction.Value)
	return !fixed || b.RandomizeDirection || d == only
}

// lope keeps a driven animal going one way: in its gait if that can face so,
// and otherwise at a walk.
func (a *Animal) lope(w *World, d pets.Direction) {
	behavior := a.staging.chase.gait
	if !a.canFace(behavior, d) && a.paceOf(w, a.cast.Pet.Behavior(pets.Walk)) > 0 {
		behavior = pets.Walk
	}
	if behavior != a.change.To || a.spent() {
		a.facing = d
		a.request(w, Change{To: behavior, Cause: ByOrder})
	}
	if a.facing = d; a.cast.Farm != nil {
		a.farm.heading = toward(d)
	}
	a.mirror()
}

// spent reports whether a pet's gait has played out, and must start over to go on.
func (a *Animal) spent() bool {
	b := a.pet.behavior
	if b == nil {
		return false
	}
	ended := len(b.Animation) > 0 && !a.pet.animation.running && (b.LoopMode != pets.Hold || len(b.Animation) > 1)
	return !a.walking || ended || a.hop.landed && !a.pet.animation.wraps
}

// stepDriven is an update that animates and moves, and decides nothing.
func (a *Animal) stepDriven(w *World) {
	a.pushing, a.velocity = pushing{}, pets.Point{}
	a.emote.step()
	a.shake.run(w)
	blocked, _ := w.obstacle(a, a.facing.Step(a.speed))
	if a.cast.Farm != nil {
		a.hop = hop{}
		if !blocked && a.move(w, a.facing.Step(a.speed)) {
			a.stride(w)
		}
	} else {
		a.stepHop(w)
		if a.pet.echo.run(w) {
			a.playContent(w)
		}
		if a.animate(w); a.walking && !blocked {
			a.movePet(w)
		}
	}
	a.mirror()
}
