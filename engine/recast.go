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
		a.keepOrders(w, func() { a.recast(w, in.Cast) })
	}
}

func (a *Animal) recast(w *World, cast Cast) {
	was := a.cast
	a.cast = cast
	a.carryLifeOver(was)
	a.sprite.setSheet(a.cast.Sheet())
	if a.cast.box != was.box {
		a.position = a.position.Add(was.box.Centre()).Sub(a.cast.box.Centre())
	}
	switch {
	case (was.Pet == nil) != (a.cast.Pet == nil):
		a.changeKind(w)
	case a.cast.Farm != nil:
		a.refit(w, was.Farm)
	default:
		a.rebind(w)
	}
}

// changeKind starts afresh a pet that has become a farm animal, or the reverse.
func (a *Animal) changeKind(w *World) {
	a.pet, a.farm, a.pushing, a.hop = petMind{}, farmMind{}, pushing{}, hop{}
	a.velocity, a.shake, a.onBed = pets.Point{}, countdown{}, false
	a.sprite.show(0)
	w.moveOffScenery(a)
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
			a.setSpeed(w, now)
		}
		a.rebindAnimation(now)
		a.mirror()
	}
}

func sameShape(a, behavior *pets.Behavior) bool {
	if a == nil || behavior == nil {
		return a == behavior
	}
	type shape struct {
		entries               int
		animated, walks, ends bool
		mode                  pets.LoopMode
		direction             pets.Text
		least, most           pets.Millis
		leastLoops, mostLoops int
	}
	of := func(behavior *pets.Behavior) shape {
		least, most, _ := behavior.Timer()
		return shape{
			len(behavior.Animation), behavior.Animation != nil, behavior.WalkInDirection, behavior.AnimationEndBehaviorChanges != nil,
			behavior.LoopMode, behavior.Direction, least, most, behavior.AnimationMinimumLoops, behavior.AnimationMaximumLoops,
		}
	}
	return of(a) == of(behavior)
}

// rebindAnimation swaps in the entries of a behaviour of the same shape.
func (a *Animal) rebindAnimation(behavior *pets.Behavior) {
	anim, showing := &a.pet.animation, &a.sprite.showing
	if len(behavior.Animation) == 0 {
		return
	}
	anim.entries = behavior.Animation
	if showing.Kind != Playing && showing.Kind != Held {
		return
	}
	entry := &behavior.Animation[showing.Entry]
	if anim.running {
		a.setLeft(anim.left + thirdsOf(entry.Duration-showing.Written))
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
	case layoutOf(now) != layoutOf(was), a.loop.on && f.task == eating:
		a.enter(w, Change{To: a.change.To, Cause: ByRequest})
	case f.task == sleeping:
		a.sprite.show(now.SleepFrame)
	}
}
