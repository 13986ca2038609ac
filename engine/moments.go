package engine

import (
	"cmp"
	"iter"

	"petpreview/pets"
)

// Moments is like [History.Ticks], but quicker over a long run. It yields only
// the first tick, the last, each whole minute, and each tick with an input, a
// change, a sound, a fault or a new frame of the animal with that id.
func (h *History) Moments(id ID, first, last pets.Ticks) iter.Seq[*World] {
	const minute = 60 * pets.TicksPerSecond
	nobody := new(Animal)
	return h.play(first, last, func(w *World, limit pets.Ticks) {
		limit = min(limit, w.tick-w.tick%minute+minute)
		a, e := cmp.Or(w.Animal(id), nobody), &w.events
		frame := a.Frame()
		for w.update(); w.tick < limit && a.Frame() == frame && len(e.Changes)+len(e.Sounds)+len(e.Faults) == 0; w.update() {
			if w.canSkipTicks(a) {
				a.skipTicks(w, limit-w.tick-1)
			}
		}
	})
}

// canSkipTicks reports whether updates can do nothing in a world but count a pet's
// timers down, draw for its random change and walk it over open ground. That is
// most of its day. A test holds this against [Animal.stepPet], field by field.
func (w *World) canSkipTicks(a *Animal) bool {
	behavior := a.pet.behavior
	return len(w.animals) == 1 && !w.player.present && !w.scene.ClockRuns && w.scene.Time < Bedtime &&
		behavior != nil && behavior.JumpLandBehaviorChanges == nil && !a.pet.asleep && !a.orders.on && a.interruptible() &&
		a.hop == hop{} && a.emote == emote{} && !a.shake.armed && !a.pet.repeatSound.armed && a.pushing.pressure == 0 &&
		(!a.walking || w.scene.Place.endless() && a.velocity == pets.Point{})
}

// skipTicks runs up to so many updates of a lulled pet, and stops short of the first
// in which a timer would end, its walk cycle move on or the draw be won.
func (a *Animal) skipTicks(w *World, ticks pets.Ticks) {
	p := &a.pet
	if p.timer.armed {
		ticks = min(ticks, w.rules.ticksFor(p.timer.left)-1)
	}
	if p.animation.running {
		ticks = min(ticks, w.rules.ticksFor(p.animation.left)-1)
	}
	cycling := a.walking && p.behavior.Animation == nil
	if cycling {
		_, ticks = countUp(a.sprite.timer, walkInterval(a.speed), ticks)
	}
	if behavior := p.behavior; behavior.RandomBehaviorChanges != nil && behavior.RandomBehaviorChangeChance > 0 {
		ticks = pets.Ticks(a.chance.Losses(float64(behavior.RandomBehaviorChangeChance), int(ticks)))
	}
	w.tick += ticks
	passed := thirds(ticks) * w.rules.tick()
	if p.timer.armed {
		p.timer.left -= passed
	}
	if p.animation.running {
		a.setLeft(p.animation.left - passed)
	}
	if cycling {
		a.sprite.timer, _ = countUp(a.sprite.timer, walkInterval(a.speed), ticks)
	}
	a.position = a.position.Add(a.facing.Step(a.Speed() * pets.Pixels(ticks)))
}

// countUp adds up to so many ticks to a walk cycle's timer, without passing its interval.
func countUp(timer float32, interval pets.Millis, most pets.Ticks) (_ float32, ticks pets.Ticks) {
	for ; ticks < most && timer+realTick <= float32(interval); ticks++ {
		timer += realTick
	}
	return timer, ticks
}
