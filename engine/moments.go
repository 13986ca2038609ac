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
			if w.lulled(a) {
				a.coast(w, limit-w.tick-1)
			}
		}
	})
}

// lulled reports whether updates can do nothing in a world but count a pet's
// timers down, draw for its random change and walk it over open ground. That is
// most of its day. A test holds this against [Animal.stepPet], field by field.
func (w *World) lulled(a *Animal) bool {
	b := a.pet.behavior
	return len(w.animals) == 1 && !w.player.present && !w.scene.ClockRuns && w.scene.Time < Bedtime &&
		b != nil && b.JumpLandBehaviorChanges == nil && !a.pet.asleep && !a.staging.on && a.free() &&
		a.hop == hop{} && a.emote == emote{} && !a.shake.armed && !a.pet.echo.armed && a.pushing.pressure == 0 &&
		(!a.walking || w.scene.Place.endless() && a.velocity == pets.Point{})
}

// coast runs up to so many updates of a lulled pet, and stops short of the first
// in which a timer would end, its walk cycle move on or the draw be won.
func (a *Animal) coast(w *World, ticks pets.Ticks) {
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
	if b := p.behavior; b.RandomBehaviorChanges != nil && b.RandomBehaviorChangeChance > 0 {
		ticks = pets.Ticks(a.dice.losses(float64(b.RandomBehaviorChangeChance), int(ticks)))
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
