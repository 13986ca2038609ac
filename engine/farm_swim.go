package engine

import (
	"iter"
	"math"
	"slices"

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
	shown    bool // the picture is from the swimming half of the sheet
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

// Afloat reports whether the animal is in water. Its frames are then shifted by its
// SwimOffset, except while it eats: see [Animal.Source].
func (a *Animal) Afloat() bool { return a.farm.afloat(&a.body) }

func (f *farmMind) afloat(b *body) bool { return b.inWater && f.act != leaping }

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
		if a == nil {
			return
		}
		for _, r := range a.farm.water.ripples {
			if left := r.gone - w.tick; left > 0 && !yield(r.at, 1-float64(left)/float64(rippleLength)) {
				return
			}
		}
	}
}

// bobAndRipple runs one tick of bobbing and rippling.
func (f *farmMind) bobAndRipple(b *body, w *World) {
	if !f.afloat(b) {
		return
	}
	s := &f.water
	angle := float64(4*w.tick)/pets.TicksPerSecond + float64(s.phase)
	s.bob = pets.Pixels(3 * (math.Sin(angle) + 0.5))

	s.calm += pets.MillisPerTick
	if f.heading != 0 {
		s.calm += 3 * pets.MillisPerTick
	}
	if s.calm >= rippleEvery {
		s.calm, s.ripples = 0, [...]ripple{{b.box().Centre(), w.tick + rippleLength}, s.ripples[0]}
	}
}

// swim runs one tick of swimming, in which the velocity lags behind the heading.
func (f *farmMind) swim(b *body, w *World) {
	s, h := &f.water, f.heading
	s.velocity.X = approach(s.velocity.X, h.pull(pets.Left).X)
	s.velocity.Y = approach(s.velocity.Y, h.pull(pets.Up).Y)
	if s.velocity == (pets.Point{}) {
		if f.task != idling {
			f.stand(b, w, b.sprite.frame)
		}
		return
	}
	drift := s.drift.Add(s.velocity)
	step := pets.Point{X: drift.X / fortieths, Y: drift.Y / fortieths}
	switch {
	case b.move(w, step) || b.loop.on:
		s.drift, b.facing = drift.Sub(step.Mul(fortieths)), mainDirection(s.velocity)
		f.stepWalkCycle(b, w)
	case !f.tryLeap(b, w, mainDirection(s.velocity)):
		f.stop(b, w)
		f.follow.leader = 0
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
func (f *farmMind) tryLeap(b *body, w *World, d pets.Direction) bool {
	place := w.scene.Place
	if !b.cast.Farm.CanSwim || !b.life.Petted || !place.pond || b.atHome {
		return false
	}
	ahead := b.box().Add(d.Step(walkSpeed)).cornerTiles()
	if !slices.ContainsFunc(ahead[:], func(t Tile) bool { return (place.Ground(t) == Water) != b.inWater }) {
		return false
	}
	b.inWater = !b.inWater
	if blocked, _ := w.obstacle(b, d.Step(leapLength)); blocked {
		b.inWater = !b.inWater
		return false
	}
	if !b.inWater {
		b.playOnScreen(w, splash, hearingMargin)
	}
	b.facing = d
	f.begin(wandering)
	f.interrupt(leaping)
	f.heading = toward(d)
	b.sprite.rest(w, b.sprite.inRow(walkRow(d)))
	b.hop.offset, b.hop.speed = 1, hopSpeed
	return true
}

func (f *farmMind) leap(b *body, w *World) {
	b.position = b.position.Add(f.heading.first().Step(leapSpeed))
	f.actTicks++
	if f.actTicks < pets.Ticks(leapLength/leapSpeed) {
		return
	}
	f.act = uninterrupted
	if b.inWater {
		f.startSwimming(b)
		f.water.velocity = f.heading.first().Step(swimSpeed)
		b.playOnScreen(w, splash, hearingMargin)
	}
}

func (f *farmMind) startSwimming(b *body) {
	b.inWater, b.atHome = true, false
	f.water = swimming{phase: b.chance.Below(1000), calm: rippleEvery}
}

// moveToWater puts an animal on the nearest free water. In a place that has none, it
// swims where it is.
func (f *farmMind) moveToWater(b *body, w *World) {
	if !f.afloat(b) {
		f.startSwimming(b)
		b.hop = hop{}
		w.moveOffScenery(b)
	}
	if b.loop.on {
		f.water.velocity = b.facing.Step(swimSpeed)
	}
}

// moveToLand puts an animal that is in or over water on the nearest free ground.
func (f *farmMind) moveToLand(b *body, w *World) {
	if b.inWater || f.act == leaping {
		f.water, b.hop, b.inWater = swimming{}, hop{}, false
		w.moveOffScenery(b)
	}
}
