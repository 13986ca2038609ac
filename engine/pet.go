package engine

import "petpreview/pets"

const (
	wakeChance  = 0.001 // a tick
	snoreChance = 0.002 // a tick

	walkSpeed pets.Pixels = 2

	// NearbyTiles is how far a player may be, on each axis, to count as nearby.
	NearbyTiles pets.Tiles = 2
)

// petMind is the state of a pet's state machine.
type petMind struct {
	behavior    *pets.Behavior // nil if the active id is not in the data
	asleep      bool
	timer       countdown
	animation   animation
	repeatSound countdown // until the content sound repeats
}

// step is one update of a pet. A change of behaviour takes effect at once, so
// the steps after it already apply to the new behaviour.
func (p *petMind) step(b *body, w *World) {
	b.stepHop(w)
	b.emote.step()
	b.pushing.relax()
	if p.repeatSound.run(w) {
		p.playContent(b, w)
	}
	if p.animation.running {
		p.animate(b, w)
	}
	b.shake.run(w)
	if b.pushing.due {
		p.yieldToPush(b, w)
	}
	if p.asleep || w.scene.Time >= Bedtime {
		p.applyBedtime(b, w)
	}
	b.pushing.timer.run(w)
	p.decide(b, w)
	if b.loop.on {
		p.keepLooping(b, w)
	}
	if b.walking {
		p.walk(b, w)
	}
	p.mirror(b)
	if b.orders.task == goingToSit {
		p.advanceToSit(b, w)
	}
}

// applyBedtime applies the rules of sleep, which need no data.
func (p *petMind) applyBedtime(b *body, w *World) {
	late := w.scene.Time >= Bedtime
	if late && !p.animation.running && b.velocity == (pets.Point{}) && !b.loop.on {
		p.changeTo(b, w, Change{To: pets.Sleep, Cause: ByBedtime})
	}
	if !p.asleep || b.loop.on {
		return
	}
	if !late && b.orders.task != keptAsleep && b.chance.Roll(wakeChance) {
		p.changeTo(b, w, Change{To: pets.Walk, Cause: ByWaking})
	} else if b.chance.Roll(snoreChance) {
		b.emote.start(sleepEmote)
	}
}

// decide tests the triggers other than an animation's end. The first that fires
// uses up the tick, even if its pick changes nothing.
func (p *petMind) decide(b *body, w *World) {
	behavior := p.behavior
	if behavior == nil {
		return
	}
	odds := randomChangeChance(behavior)
	switch {
	case p.timer.run(w):
		p.timeOut(b, w)
	case odds > 0 && b.interruptible() && b.chance.Roll(odds):
		p.pick(b, w, pets.Random)
	case behavior.PlayerNearbyBehaviorChanges != nil && b.interruptible() && w.player.near(b, NearbyTiles):
		p.pick(b, w, pets.PlayerNearby)
	case behavior.JumpLandBehaviorChanges != nil && p.onGround(b, w):
		p.pick(b, w, pets.JumpLand)
	}
}

// randomChangeChance returns a behaviour's chance, on each tick, of a random change.
func randomChangeChance(behavior *pets.Behavior) float64 {
	if behavior.RandomBehaviorChanges == nil {
		return 0
	}
	return float64(behavior.RandomBehaviorChangeChance)
}

// interruptible reports whether chance and the player can end the active behaviour.
func (b *body) interruptible() bool { return !b.pushing.timer.armed && !b.loop.on }

func (p *petMind) timeOut(b *body, w *World) {
	if behavior := p.behavior; behavior.TimeoutBehaviorChanges == nil && !w.rules.has(QuietTimeout) {
		b.reportFault(w, behavior, pets.Timeout.Field(),
			"the behaviour's time ran out, and it has no TimeoutBehaviorChanges")
	}
	p.pick(b, w, pets.Timeout)
}

// onGround is the game's test for a landing, which needs no hop before it.
func (p *petMind) onGround(b *body, w *World) bool {
	if w.rules.has(RealLanding) {
		return b.hop.landed
	}
	return b.hop.offset == 0
}

// pick draws an option from one of the active behaviour's lists and follows it.
// It reports whether the behaviour changed.
func (p *petMind) pick(b *body, w *World, trigger pets.Trigger) bool {
	if b.orders.task == goingToSit || b.orders.driven() {
		return p.pickRoute(b, w, trigger)
	}
	options := p.behavior.Changes(trigger)
	indoors := w.scene.Place.indoors
	winner := b.chance.Weighted(len(options), func(i int) (float32, bool) {
		return options[i].Weight, !indoors || !options[i].OutsideOnly
	})
	if winner < 0 {
		return false
	}
	target, _ := options[winner].Target(b.facing)
	return target.Set && p.changeTo(b, w, Change{To: target.Value, Cause: ByData, Trigger: trigger, Option: winner})
}

// mirror also flips the built-in sleep, if its coin says so.
func (p *petMind) mirror(b *body) {
	b.mirror()
	if p.animation.flipped && p.animation.running {
		b.sprite.mirrored = true
	}
}

// TimeLeft returns how long it is until the active behaviour's timer expires, if
// it has one that is still running.
func (w *World) TimeLeft(a *Animal) (pets.Ticks, bool) {
	if a == nil {
		return 0, false
	}
	return w.rules.ticksFor(a.pet.timer.left), a.pet.timer.armed
}

// Take follows one option of the active behaviour's lists, as if its trigger had
// fired and it had won.
type Take struct {
	Animal  ID
	Trigger pets.Trigger
	Option  int
}

func (in Take) apply(w *World) {
	a := w.Animal(in.Animal)
	if a == nil || a.pet.behavior == nil {
		return
	}
	options := a.pet.behavior.Changes(in.Trigger)
	if in.Option < 0 || in.Option >= len(options) {
		return
	}
	target, _ := options[in.Option].Target(a.facing)
	change := Change{To: target.Value, Cause: ByTaking, Trigger: in.Trigger, Option: in.Option}
	if target.Set && a.pet.changeTo(&a.body, w, change) && in.Trigger == pets.AnimationEnd {
		a.pet.skipFirstEntry(&a.body, w)
	}
	a.pet.mirror(&a.body)
}

func (p *petMind) face(b *body, _ *World) { p.mirror(b) }

func (*petMind) leavePlace(*body, *World) {}

func (*petMind) resetLife(*body) {}
