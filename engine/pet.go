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

// stepPet is one update of a pet. A change of behaviour takes effect at once, so
// the steps after it already apply to the new behaviour.
func (a *Animal) stepPet(w *World) {
	a.stepHop(w)
	a.emote.step()
	a.pushing.relax()
	if a.pet.repeatSound.run(w) {
		a.playContent(w)
	}
	a.animate(w)
	a.shake.run(w)
	if a.pushing.due {
		a.yieldToPush(w)
	}
	if a.pet.asleep || w.scene.Time >= Bedtime {
		a.applyBedtime(w)
	}
	a.pushing.timer.run(w)
	a.decide(w)
	if a.loop.on {
		a.keepLooping(w)
	}
	if a.walking {
		a.movePet(w)
	}
	a.mirror()
}

// applyBedtime applies the rules of sleep, which need no data.
func (a *Animal) applyBedtime(w *World) {
	late := w.scene.Time >= Bedtime
	if late && !a.pet.animation.running && a.velocity == (pets.Point{}) && !a.loop.on {
		a.changeTo(w, Change{To: pets.Sleep, Cause: ByBedtime})
	}
	if !a.pet.asleep || a.loop.on {
		return
	}
	if !late && a.orders.task != keptAsleep && a.chance.Roll(wakeChance) {
		a.changeTo(w, Change{To: pets.Walk, Cause: ByWaking})
	} else if a.chance.Roll(snoreChance) {
		a.emote.start(sleepEmote)
	}
}

// decide tests the triggers other than an animation's end. The first that fires
// uses up the tick, even if its pick changes nothing.
func (a *Animal) decide(w *World) {
	behavior := a.pet.behavior
	if behavior == nil {
		return
	}
	switch {
	case a.pet.timer.run(w):
		a.timeOut(w)
	case behavior.RandomBehaviorChanges != nil && behavior.RandomBehaviorChangeChance > 0 && a.interruptible() && a.chance.Roll(float64(behavior.RandomBehaviorChangeChance)):
		a.pick(w, pets.Random)
	case w.player.present && behavior.PlayerNearbyBehaviorChanges != nil && a.interruptible() && w.player.near(a, NearbyTiles):
		a.pick(w, pets.PlayerNearby)
	case behavior.JumpLandBehaviorChanges != nil && a.onGround(w):
		a.pick(w, pets.JumpLand)
	}
}

// interruptible reports whether chance and the player can end the active behaviour.
func (a *Animal) interruptible() bool { return !a.pushing.timer.armed && !a.loop.on }

func (a *Animal) timeOut(w *World) {
	if behavior := a.pet.behavior; behavior.TimeoutBehaviorChanges == nil && !w.rules.has(QuietTimeout) {
		a.reportFault(w, behavior, pets.Timeout.Field(), "the behaviour's time ran out, and it has no TimeoutBehaviorChanges")
	}
	a.pick(w, pets.Timeout)
}

// onGround is the game's test for a landing, which needs no hop before it.
func (a *Animal) onGround(w *World) bool {
	if w.rules.has(RealLanding) {
		return a.hop.landed
	}
	return a.hop.offset == 0
}

// pick draws an option from one of the active behaviour's lists and follows it.
// It reports whether the behaviour changed.
func (a *Animal) pick(w *World, trigger pets.Trigger) bool {
	if a.orders.task == goingToSit || a.orders.driven() {
		return a.pickRoute(w, trigger)
	}
	options := a.pet.behavior.Changes(trigger)
	indoors := w.scene.Place.indoors
	winner := a.chance.Weighted(len(options), func(i int) (float32, bool) {
		return options[i].Weight, !indoors || !options[i].OutsideOnly
	})
	if winner < 0 {
		return false
	}
	target, _ := options[winner].Target(a.facing)
	return target.Set && a.changeTo(w, Change{To: target.Value, Cause: ByData, Trigger: trigger, Option: winner})
}

// mirror applies the game's rule: facing left flips a pet's frames from 16 up and
// all of a farm animal's, and the built-in sleep is flipped if its coin says so.
func (a *Animal) mirror() {
	anim := &a.pet.animation
	a.sprite.mirrored = a.facing == pets.Left && a.sprite.frame >= a.cast.firstMirrored || anim.running && anim.flipped
}

// TimeLeft returns how long it is until the active behaviour's timer expires, if
// it has one that is still running.
func (w *World) TimeLeft(a *Animal) (pets.Ticks, bool) {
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
	if target.Set && a.changeTo(w, change) && in.Trigger == pets.AnimationEnd {
		a.skipFirstEntry(w)
	}
	a.mirror()
}
