package engine

import "petpreview/pets"

// changeTo asks for a behaviour as the game's own rules do: asking for the active
// one does nothing at all. It reports whether the behaviour changed.
func (a *Animal) changeTo(w *World, c Change) bool {
	if c.To == a.change.To {
		return false
	}
	if a.rehearsal.on {
		a.rehearsal.over = true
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
	if a.staging.on {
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
	if p.asleep = c.To == pets.Sleep; p.asleep {
		a.startSleep(w)
	} else {
		a.getUp(w)
	}
	b := p.behavior
	if b == nil {
		return // The pet stands there, and the game says nothing.
	}
	a.chooseFacing(b)
	a.setPace(w, b)
	a.startTimer(w, b)
	a.playData(w, b.SoundOnStart, b.SoundIsVoice, b.SoundRange, b.SoundRangeFromBorder)
	if b.Shake > 0 {
		a.shake.start(w, b.Shake)
	}
	if b.Animation != nil {
		a.startAnimation(w, b)
	}
}

// halt stops the pet's walk and animation, and shows its rest frame.
func (a *Animal) halt(w *World) {
	a.walking, a.speed = false, walkSpeed
	if an := &a.pet.animation; an.running {
		an.running = false
		a.sprite.rest(w, an.rest)
	} else {
		a.sprite.rest(w, a.sprite.rowStart())
	}
}

func (a *Animal) chooseFacing(b *pets.Behavior) {
	if !a.pushing.timer.armed {
		if d, ok := pets.ParseDirection(b.Direction.Value); ok {
			a.facing = d
		}
		if b.RandomizeDirection {
			a.facing = a.randomFacing(b.IsSideBehavior)
		}
	}
	if b.IsSideBehavior && !a.facing.Sideways() {
		a.facing = a.randomFacing(true)
	}
}

func (a *Animal) randomFacing(sideways bool) pets.Direction {
	d := pets.Direction(a.dice.below(4))
	if a.rehearsal.on {
		d = a.rehearsal.facing
	}
	if sideways && !d.Sideways() {
		d = (d + 3) % 4
	}
	return d
}

// setPace sets the speed. The game ignores the pet's own MoveSpeed.
func (a *Animal) setPace(w *World, b *pets.Behavior) {
	a.walking = b.WalkInDirection
	switch {
	case a.walking && b.MoveSpeed >= 0:
		a.speed = b.MoveSpeed
	case w.rules.has(PetSpeed):
		a.speed = max(0, a.cast.Pet.MoveSpeed)
	default:
		a.speed = walkSpeed
	}
}

func (a *Animal) startTimer(w *World, b *pets.Behavior) {
	least, most, ok := b.Timer()
	if !ok {
		return
	}
	d, ok := a.dice.between(int(least), int(most))
	if !ok {
		a.fault(w, b, "MinimumDuration", "MinimumDuration is greater than MaximumDuration")
	}
	a.pet.timer.start(w, pets.Millis(d))
}
