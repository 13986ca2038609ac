package engine

import (
	"slices"

	"petpreview/pets"
)

// Recast gives an animal new data or another look, as after a file is saved. It
// keeps its place, and its behaviour and progress wherever those still make sense.
type Recast struct {
	Animal ID
	Cast   Cast
}

func (in Recast) apply(w *World) {
	if a := w.Animal(in.Animal); a != nil {
		a.restage(w, func() { a.recast(w, in.Cast) })
	}
}

func (a *Animal) recast(w *World, cast Cast) {
	was := a.cast
	a.cast = cast
	a.carryLifeOver(was)
	a.sprite.wear(a.cast.Sheet())
	if a.cast.box != was.box {
		a.position = a.position.Add(was.box.Centre()).Sub(a.cast.box.Centre())
	}
	switch {
	case (was.Pet == nil) != (a.cast.Pet == nil):
		a.transform(w)
	case a.cast.Farm != nil:
		a.refit(w, was.Farm)
	default:
		a.rebind(w)
	}
}

// transform starts afresh a pet that has become a farm animal, or the reverse.
func (a *Animal) transform(w *World) {
	a.pet, a.farm, a.pushing, a.hop = petMind{}, farmMind{}, pushing{}, hop{}
	a.velocity, a.shake, a.onBed = pets.Point{}, countdown{}, false
	a.sprite.show(0)
	w.makeRoom(a)
	behavior := a.change.To
	if !slices.Contains(a.cast.Behaviors(), behavior) {
		behavior = pets.Walk
	}
	a.request(w, Change{To: behavior, Cause: ByRequest})
}

// rebind points a pet at its newly cast data. The behaviour goes on from where
// it was if only its frames, lengths, speed or exits changed, and restarts if it
// changed shape.
func (a *Animal) rebind(w *World) {
	p := &a.pet
	was, now := p.behavior, a.cast.Pet.Behavior(a.change.To)
	switch {
	case was != nil && now == nil && !p.asleep:
		a.request(w, Change{To: pets.Walk, Cause: ByRequest})
	case !sameShape(was, now):
		a.request(w, Change{To: a.change.To, Cause: ByRequest})
	case now != nil:
		p.behavior = now
		if a.walking {
			a.setPace(w, now)
		}
		a.rebindAnimation(now)
		a.mirror()
	}
}

func sameShape(a, b *pets.Behavior) bool {
	if a == nil || b == nil {
		return a == b
	}
	type shape struct {
		entries               int
		animated, walks, ends bool
		mode                  pets.LoopMode
		direction             pets.Text
		least, most           pets.Millis
		leastLoops, mostLoops int
	}
	of := func(b *pets.Behavior) shape {
		least, most, _ := b.Timer()
		return shape{
			len(b.Animation), b.Animation != nil, b.WalkInDirection, b.AnimationEndBehaviorChanges != nil,
			b.LoopMode, b.Direction, least, most, b.AnimationMinimumLoops, b.AnimationMaximumLoops,
		}
	}
	return of(a) == of(b)
}

// rebindAnimation swaps in the entries of a behaviour of the same shape.
func (a *Animal) rebindAnimation(b *pets.Behavior) {
	an, showing := &a.pet.animation, &a.sprite.showing
	if len(b.Animation) == 0 {
		return
	}
	an.entries = b.Animation
	if showing.Kind != Playing && showing.Kind != Held {
		return
	}
	entry := &b.Animation[showing.Entry]
	if an.running {
		a.setLeft(an.left + thirdsOf(entry.Duration-showing.Written))
	}
	showing.Written = entry.Duration
	a.sprite.show(entry.Frame)
}

// refit carries a farm animal on with new data, or with another sheet.
func (a *Animal) refit(w *World, was *pets.FarmAnimal) {
	now, f := a.cast.Farm, &a.farm
	switch {
	case f.water.afloat && !now.CanSwim, f.task == digging && !a.cast.digs():
		a.enter(w, Change{To: Standing, Cause: ByRequest})
	case layoutOf(now) != layoutOf(was), a.rehearsal.on && f.task == eating:
		a.enter(w, Change{To: a.change.To, Cause: ByRequest})
	case f.task == sleeping:
		a.sprite.show(now.SleepFrame)
	}
}
