package engine

import "petpreview/pets"

// changeTo asks for a behaviour as the game's own rules do: asking for the active
// one does nothing at all. It reports whether the behaviour changed.
func (a *Animal) changeTo(w *World, c Change) bool {
	if c.To == a.change.To {
		return false
	}
	if a.loop.on {
		a.loop.over = true
		return false
	}
	a.enter(w, c)
	return true
}

// request enters a behaviour from outside an update.
func (a *Animal) request(w *World, c Change) {
	a.enter(w, c)
	a.mirror()
}

// record makes c the animal's latest change, and reports it.
func (a *Animal) record(w *World, c Change) {
	c.Animal, c.Tick, c.From = a.id, w.tick, a.change.To
	a.change = c
	if a.orders.on {
		a.noteChange(w, c)
	}
	w.events.Changes = append(w.events.Changes, c)
}

// enter starts a behaviour. A hop, shake or emote in progress goes on.
func (a *Animal) enter(w *World, c Change) {
	if a.cast.Farm != nil {
		a.enterFarm(w, c)
		return
	}
	a.record(w, c)
	a.halt(w)
	p := &a.pet
	p.timer = countdown{}
	p.behavior = a.cast.Pet.Behavior(c.To)
	p.asleep = c.To == pets.Sleep
	if p.asleep {
		a.startSleep(w)
	} else {
		a.getOffBed(w)
	}
	behavior := p.behavior
	if behavior == nil {
		return // The pet stands there, and the game says nothing.
	}
	a.chooseFacing(behavior)
	a.setSpeed(w, behavior)
	a.startTimer(w, behavior)
	a.playData(w, behavior.SoundOnStart, behavior.SoundIsVoice, behavior.SoundRange, behavior.SoundRangeFromBorder)
	if behavior.Shake > 0 {
		a.shake.start(w, behavior.Shake)
	}
	if behavior.Animation != nil {
		a.startAnimation(w, behavior)
	}
}

// halt stops the pet's walk and animation, and shows its rest frame.
func (a *Animal) halt(w *World) {
	a.walking, a.speed = false, walkSpeed
	if anim := &a.pet.animation; anim.running {
		anim.running = false
		a.sprite.rest(w, anim.rest)
	} else {
		a.sprite.rest(w, a.sprite.rowStart())
	}
}

func (a *Animal) chooseFacing(behavior *pets.Behavior) {
	if !a.pushing.timer.armed {
		if d, ok := pets.ParseDirection(behavior.Direction.Value); ok {
			a.facing = d
		}
		if behavior.RandomizeDirection {
			a.facing = a.randomFacing(behavior.IsSideBehavior)
		}
	}
	if behavior.IsSideBehavior && !a.facing.Sideways() {
		a.facing = a.randomFacing(true)
	}
}

func (a *Animal) randomFacing(sideways bool) pets.Direction {
	d := pets.Direction(a.chance.Below(4))
	if a.loop.on {
		d = a.loop.facing
	}
	if sideways && !d.Sideways() {
		d = (d + 3) % 4
	}
	return d
}

// setSpeed sets the speed. The game ignores the pet's own MoveSpeed.
func (a *Animal) setSpeed(w *World, behavior *pets.Behavior) {
	a.walking = behavior.WalkInDirection
	switch {
	case a.walking && behavior.MoveSpeed >= 0:
		a.speed = behavior.MoveSpeed
	case w.rules.has(PetSpeed):
		a.speed = max(0, a.cast.Pet.MoveSpeed)
	default:
		a.speed = walkSpeed
	}
}

func (a *Animal) startTimer(w *World, behavior *pets.Behavior) {
	least, most, ok := behavior.Timer()
	if !ok {
		return
	}
	d, ok := a.chance.Between(int(least), int(most))
	if !ok {
		a.reportFault(w, behavior, "MinimumDuration", "MinimumDuration is greater than MaximumDuration")
	}
	a.pet.timer.start(w, pets.Millis(d))
}
