package engine

import (
	"iter"
	"math"

	"petpreview/pets"
)

const (
	leapLength pets.Pixels = 128
	leapSpeed  pets.Pixels = 4

	// A swimmer's velocity changes by a fortieth of a pixel a tick, so it is kept
	// in fortieths, and no CPU rounds it differently.
	fortieths = 40
	swimSpeed = walkSpeed * fortieths

	// A ripple spreads every two seconds, or four times as often on the move.
	rippleEvery  pets.Millis = 2000
	rippleLength pets.Ticks  = 56

	splash = "dropItemInWater"
)

// swimming is what a farm animal knows of water.
type swimming struct {
	afloat   bool // in water, or leaping into it
	velocity pets.Point
	drift    pets.Point // the part of a pixel that it has moved
	phase    int        // of its bobbing
	bob      pets.Pixels

	calm    pets.Millis // since the last ripple
	ripples [2]ripple   // the newest first
}

type ripple struct {
	at   pets.Point
	gone pets.Ticks
}

// Afloat reports whether the animal is in water, where its frames are shifted by
// its SwimOffset.
func (a *Animal) Afloat() bool { return a.farm.water.afloat && a.farm.task != leaping }

// Lift returns how far the animal and its emote are drawn from where they would
// be at rest, by hopping and by bobbing on water. Up is negative.
func (a *Animal) Lift() pets.Pixels {
	if a.Afloat() {
		return a.farm.water.bob
	}
	return a.hop.offset * a.cast.hopScale()
}

// hopScale is 2 for a farm animal, whose hop game 1.6 draws doubled.
func (c *Cast) hopScale() pets.Pixels {
	if c.Farm != nil && c.Farm.Old == nil {
		return 2
	}
	return 1
}

// Ripples yields the middle of each ring that the animal has made on the water,
// and how far it has spread, from 0 to 1.
func (w *World) Ripples(a *Animal) iter.Seq2[pets.Point, float64] {
	return func(yield func(pets.Point, float64) bool) {
		for _, r := range a.farm.water.ripples {
			if left := r.gone - w.tick; left > 0 && !yield(r.at, 1-float64(left)/float64(rippleLength)) {
				return
			}
		}
	}
}

// bobAndRipple runs one tick of bobbing and rippling.
func (a *Animal) bobAndRipple(w *World) {
	if !a.Afloat() {
		return
	}
	s := &a.farm.water
	angle := float64(4*w.tick)/pets.TicksPerSecond + float64(s.phase)
	s.bob = pets.Pixels(3 * (math.Sin(angle) + 0.5))

	s.calm += pets.MillisPerTick
	if a.farm.heading != 0 {
		s.calm += 3 * pets.MillisPerTick
	}
	if s.calm >= rippleEvery {
		s.calm, s.ripples = 0, [...]ripple{{a.Box().Centre(), w.tick + rippleLength}, s.ripples[0]}
	}
}

// swim runs one tick of swimming, in which the velocity lags behind the heading.
func (a *Animal) swim(w *World) {
	s, h := &a.farm.water, a.farm.heading
	s.velocity.X = approach(s.velocity.X, h.pull(pets.Left).X)
	s.velocity.Y = approach(s.velocity.Y, h.pull(pets.Up).Y)
	if s.velocity == (pets.Point{}) {
		if a.farm.task != idling {
			a.stand(w, a.sprite.frame)
		}
		return
	}
	drift := s.drift.Add(s.velocity)
	step := pets.Point{X: drift.X / fortieths, Y: drift.Y / fortieths}
	switch {
	case a.move(w, step) || a.loop.on:
		s.drift, a.facing = drift.Sub(step.Mul(fortieths)), mainDirection(s.velocity)
		a.stepWalkCycle(w)
	case !a.tryLeap(w, mainDirection(s.velocity)):
		a.stop(w)
		s.velocity, s.drift = s.velocity.Mul(-1), pets.Point{}
	}
}

// pull returns the velocity that a swimmer wants along the axis of a direction,
// which wins over its opposite.
func (h directionSet) pull(d pets.Direction) pets.Point {
	switch {
	case h.has(d):
		return d.Step(swimSpeed)
	case h.has(d.Opposite()):
		return d.Step(-swimSpeed)
	default:
		return pets.Point{}
	}
}

func approach(v, wanted pets.Pixels) pets.Pixels { return v + min(max(wanted-v, -1), 1) }

// tryLeap hops across the shore that the animal has bumped into, if it may, and
// reports whether it has. Only an animal that has been petted today does.
func (a *Animal) tryLeap(w *World, d pets.Direction) bool {
	s, place := &a.farm.water, w.scene.Place
	if !a.cast.Farm.CanSwim || !a.life.Petted || !place.pond || !a.blockedByMap(place, a.Box().Add(d.Step(walkSpeed))) {
		return false
	}
	s.afloat = !s.afloat
	if blocked, _ := w.obstacle(a, d.Step(leapLength)); blocked {
		s.afloat = !s.afloat
		return false
	}
	if !s.afloat {
		a.playOnScreen(w, splash, hearingMargin)
	}
	a.facing = d
	a.farm.begin(leaping)
	a.farm.heading = toward(d)
	a.sprite.rest(w, a.sprite.inRow(walkRow(d)))
	a.hop.offset, a.hop.speed = 1, hopSpeed
	return true
}

func (a *Animal) leap(w *World) {
	f := &a.farm
	a.position = a.position.Add(f.heading.first().Step(leapSpeed))
	f.taskTicks++
	if f.taskTicks < pets.Ticks(leapLength/leapSpeed) {
		return
	}
	f.begin(wandering)
	if f.water.afloat {
		a.startSwimming()
		a.playOnScreen(w, splash, hearingMargin)
	}
}

func (a *Animal) startSwimming() {
	a.farm.water = swimming{afloat: true, phase: a.chance.Below(1000), calm: rippleEvery}
}

// moveToWater puts an animal on the nearest free water. In a place that has none, it
// swims where it is.
func (a *Animal) moveToWater(w *World) {
	if !a.Afloat() {
		a.startSwimming()
		a.hop = hop{}
		w.moveOffScenery(a)
	}
	if a.loop.on {
		a.farm.water.velocity = a.facing.Step(swimSpeed)
	}
}

// moveToLand puts an animal that is in or over water on the nearest free ground.
func (a *Animal) moveToLand(w *World) {
	if a.farm.water.afloat || a.farm.task == leaping {
		a.farm.water, a.hop = swimming{}, hop{}
		w.moveOffScenery(a)
	}
}

// blockedByMap reports whether the map keeps an animal out of a box: a swimmer needs
// water under all of it.
func (a *Animal) blockedByMap(p *Place, b Box) bool {
	if !a.farm.water.afloat || !p.pond {
		return p.blocks(b)
	}
	first, last := TileAt(b.Min), TileAt(b.Max.Sub(pets.Point{X: 1, Y: 1}))
	for _, corner := range [...]Tile{first, {first.X, last.Y}, {last.X, first.Y}, last} {
		if p.Ground(corner) != Water {
			return true
		}
	}
	return false
}
