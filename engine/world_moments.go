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
		w.update()
		for w.tick < limit && a.Frame() == frame && len(e.Changes)+len(e.Sounds)+len(e.Faults) == 0 {
			if w.canSkipTicks(a) {
				a.pet.skipTicks(&a.body, w, limit-w.tick-1)
			}
			w.update()
		}
	})
}

// canSkipTicks reports whether updates can do nothing in a world but count a pet's
// timers down, draw for its random change and walk it over open ground. That is
// most of its day. A test holds this against [petMind.step], field by field.
func (w *World) canSkipTicks(a *Animal) bool {
	behavior := a.pet.behavior
	return len(w.animals) == 1 && !w.player.present && !w.scene.ClockRuns && w.scene.Time < Bedtime &&
		behavior != nil && behavior.JumpLandBehaviorChanges == nil && !a.pet.asleep && !a.orders.on &&
		a.interruptible() &&
		a.hop == hop{} && a.emote == emote{} && !a.shake.armed && !a.pet.repeatSound.armed && a.pushing.pressure == 0 &&
		(!a.walking || w.scene.Place.endless() && a.velocity == pets.Point{})
}

// skipTicks runs up to so many updates of such a pet, and stops short of the first
// in which a timer would end, its walk cycle move on or the draw be won.
func (p *petMind) skipTicks(b *body, w *World, ticks pets.Ticks) {
	if p.timer.armed {
		ticks = min(ticks, w.rules.ticksFor(p.timer.left)-1)
	}
	if p.animation.running {
		ticks = min(ticks, w.rules.ticksFor(p.animation.left)-1)
	}
	cycling := b.walking && p.behavior.Animation == nil
	if cycling {
		_, ticks = countUp(b.sprite.timer, walkInterval(b.speed), ticks)
	}
	if odds := randomChangeChance(p.behavior); odds > 0 {
		ticks = pets.Ticks(b.chance.Losses(odds, int(ticks)))
	}
	w.tick += ticks
	passed := thirds(ticks) * w.rules.tick()
	if p.timer.armed {
		p.timer.left -= passed
	}
	if p.animation.running {
		p.setLeft(b, p.animation.left-passed)
	}
	if cycling {
		b.sprite.timer, _ = countUp(b.sprite.timer, walkInterval(b.speed), ticks)
	}
	b.position = b.position.Add(b.facing.Step(b.walkingSpeed() * pets.Pixels(ticks)))
}

// countUp adds up to so many ticks to a walk cycle's timer, without passing its interval.
func countUp(timer float32, interval pets.Millis, most pets.Ticks) (_ float32, ticks pets.Ticks) {
	for ; ticks < most && timer+realTick <= float32(interval); ticks++ {
		timer += realTick
	}
	return timer, ticks
}
