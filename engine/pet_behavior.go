package engine

import "petpreview/pets"

// changeTo asks for a behaviour as the game's own rules do: asking for the active
// one does nothing at all. It reports whether the behaviour changed.
func (p *petMind) changeTo(b *body, w *World, c Change) bool {
	if c.To == b.change.To {
		return false
	}
	if b.loop.on {
		b.loop.over = true
		return false
	}
	p.enter(b, w, c)
	return true
}

// enter starts a behaviour. A hop, shake or emote in progress goes on.
func (p *petMind) enter(b *body, w *World, c Change) {
	b.record(w, c)
	p.halt(b, w)
	p.timer = countdown{}
	p.behavior = w.behavior(b.cast.Pet, c.To)
	p.asleep = c.To == pets.Sleep
	if p.asleep {
		p.startSleep(b, w)
	} else {
		b.getOffBed(w)
	}
	// Without data the pet stands there, and the game says nothing.
	if p.behavior != nil {
		p.startBehavior(b, w, p.behavior)
	}
	p.mirror(b)
}

func (p *petMind) startBehavior(b *body, w *World, behavior *pets.Behavior) {
	p.chooseFacing(b, behavior)
	p.setSpeed(b, w, behavior)
	p.startTimer(b, w, behavior)
	p.playData(b, w, behavior.SoundOnStart, behavior.SoundIsVoice, behavior.SoundRange, behavior.SoundRangeFromBorder)
	if behavior.Shake > 0 {
		b.shake.start(w, behavior.Shake)
	}
	if behavior.Animation != nil {
		p.startAnimation(b, w, behavior)
	}
}

// halt stops the pet's walk and animation, and shows its rest frame.
func (p *petMind) halt(b *body, w *World) {
	b.walking, b.speed = false, walkSpeed
	if anim := &p.animation; anim.running {
		anim.running = false
		b.sprite.rest(w, anim.rest)
	} else {
		b.sprite.rest(w, b.sprite.rowStart())
	}
}

func (p *petMind) chooseFacing(b *body, behavior *pets.Behavior) {
	if !b.pushing.timer.armed {
		if d, ok := pets.ParseDirection(behavior.Direction.Value); ok {
			b.facing = d
		}
		if behavior.RandomizeDirection {
			b.facing = p.randomFacing(b, behavior.IsSideBehavior)
		}
	}
	if behavior.IsSideBehavior && !b.facing.Sideways() {
		b.facing = p.randomFacing(b, true)
	}
}

func (p *petMind) randomFacing(b *body, sideways bool) pets.Direction {
	d := pets.Direction(b.chance.Below(4))
	if b.loop.on {
		d = b.loop.facing
	}
	if sideways && !d.Sideways() {
		d = (d + 3) % 4
	}
	return d
}

// setSpeed sets the speed. The game ignores the pet's own MoveSpeed.
func (p *petMind) setSpeed(b *body, w *World, behavior *pets.Behavior) {
	b.walking = behavior.WalkInDirection
	switch {
	case b.walking && behavior.MoveSpeed >= 0:
		b.speed = behavior.MoveSpeed
	case w.rules.has(PetSpeed):
		b.speed = max(0, b.cast.Pet.MoveSpeed)
	default:
		b.speed = walkSpeed
	}
}

func (p *petMind) startTimer(b *body, w *World, behavior *pets.Behavior) {
	least, most, ok := behavior.Timer()
	if !ok {
		return
	}
	d, ok := b.chance.Between(int(least), int(most))
	if !ok {
		b.reportFault(w, behavior, "MinimumDuration", "MinimumDuration is greater than MaximumDuration")
	}
	p.timer.start(w, pets.Millis(d))
}
