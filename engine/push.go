package engine

import (
	"math"

	"petpreview/pets"
)

const (
	// Each collision test against a pet adds to its pressure, which drains by
	// one a tick. Above the limit it is pushed.
	pressurePerTest = 2
	pressureLimit   = 100

	pushTime pets.Millis = 250
)

// pushing is what an animal knows of being leant on.
type pushing struct {
	pressure int
	timer    countdown // while it runs, the pet does not turn or choose

	due    bool
	facing pets.Direction
	from   pets.Point
}

func (p *pushing) relax() {
	if p.pressure > 0 {
		p.pressure--
	}
}

// addPressure notes collision tests made against the animal by someone who stands at
// from and has that facing.
func (a *Animal) addPressure(tests int, facing pets.Direction, from pets.Point) {
	p := &a.pushing
	p.pressure += tests * pressurePerTest
	if p.pressure > pressureLimit {
		p.pressure = 0
		p.due, p.facing, p.from = true, facing, from
	}
}

// yieldToPush sends a pushed pet off the way that its pusher faces.
func (a *Animal) yieldToPush(w *World) {
	p := &a.pushing
	p.due = false
	if a.change.To == pets.Sprint || a.loop.on {
		return
	}
	p.timer.start(w, pushTime)
	// Coming from another behaviour, the game enters Walk twice over.
	walk := Change{To: pets.Walk, Cause: ByPush}
	a.changeTo(w, walk)
	a.enter(w, walk)

	a.halt(w)
	a.facing = p.facing
	a.sprite.rest(w, pets.WalkRow(a.facing))
	a.walking = a.pet.behavior != nil && a.pet.behavior.WalkInDirection
	a.velocity = a.pushVelocity(a.Box().Centre().Sub(p.from))
}

// pushVelocity returns a random velocity along an offset.
func (a *Animal) pushVelocity(away pets.Point) pets.Point {
	length := math.Sqrt(float64(away.X*away.X + away.Y*away.Y))
	if length == 0 {
		return pets.Point{}
	}
	axis := func(d pets.Pixels) pets.Pixels {
		strength, _ := a.chance.Between(30, 69)
		return pets.Pixels(float64(d)/length*float64(strength)) / 2
	}
	return pets.Point{X: axis(away.X), Y: axis(away.Y)}
}

// slide spends a push's velocity, which replaces walking while any is left.
func (a *Animal) slide(w *World) {
	a.move(w, a.velocity)
	a.velocity = pets.Point{X: a.velocity.X / 2, Y: a.velocity.Y / 2}
}
