package engine

import "petpreview/pets"

// fastestGait returns the behaviour that the animal runs in and its speed, or "" if
// none moves it.
func (a *Animal) fastestGait(w *World) (string, pets.Pixels) {
	pet := a.cast.Pet
	if pet == nil {
		return pets.Walk, walkSpeed
	}
	if id, ok := pet.CustomFields.Get(RunField); ok {
		if pace := a.speedIn(w, pet.Behavior(id)); pace > 0 {
			return id, pace
		}
		return "", 0
	}
	best, most := "", a.speedIn(w, pet.Behavior(pets.Walk))
	if most > 0 {
		best = pets.Walk
	}
	for i := range pet.Behaviors {
		behavior := &pet.Behaviors[i]
		if pace := a.speedIn(w, behavior); pace > most && pet.Behavior(behavior.ID) == behavior {
			best, most = behavior.ID, pace
		}
	}
	return best, most
}

// speedIn returns how far a behaviour, which may be nil, moves the pet in a tick.
func (a *Animal) speedIn(w *World, behavior *pets.Behavior) pets.Pixels {
	if behavior == nil {
		return 0
	}
	trial := Animal{cast: a.cast}
	trial.setSpeed(w, behavior)
	return trial.Speed()
}

// canFace reports whether one of the animal's behaviours is drawn for a facing.
func (a *Animal) canFace(id string, d pets.Direction) bool {
	if a.cast.Pet == nil {
		return true
	}
	behavior := a.cast.Pet.Behavior(id)
	if behavior.IsSideBehavior {
		return d.Sideways()
	}
	only, fixed := pets.ParseDirection(behavior.Direction.Value)
	return !fixed || behavior.RandomizeDirection || d == only
}

// keepRunning keeps a driven animal going one way: in its gait if that can face so,
// and otherwise at a walk.
func (a *Animal) keepRunning(w *World, d pets.Direction) {
	behavior := a.orders.chase.gait
	if !a.canFace(behavior, d) && a.speedIn(w, a.cast.Pet.Behavior(pets.Walk)) > 0 {
		behavior = pets.Walk
	}
	if behavior != a.change.To || a.gaitEnded() {
		a.facing = d
		a.request(w, Change{To: behavior, Cause: ByOrder})
	}
	a.facing = d
	if a.cast.Farm != nil {
		a.farm.heading = toward(d)
	}
	a.mirror()
}

// gaitEnded reports whether a pet's gait has played out, and must start over to go on.
func (a *Animal) gaitEnded() bool {
	behavior := a.pet.behavior
	if behavior == nil {
		return false
	}
	ended := len(behavior.Animation) > 0 && !a.pet.animation.running && (behavior.LoopMode != pets.Hold || len(behavior.Animation) > 1)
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
			a.stepWalkCycle(w)
		}
	} else {
		a.stepHop(w)
		if a.pet.repeatSound.run(w) {
			a.playContent(w)
		}
		a.animate(w)
		if a.walking && !blocked {
			a.movePet(w)
		}
	}
	a.mirror()
}
