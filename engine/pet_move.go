package engine

import (
	"math"

	"petpreview/pets"
)

// walk walks a pet. Pets never turn at walls.
func (p *petMind) walk(b *body, w *World) {
	step := b.facing.Step(b.speed)
	switch {
	case p.behavior.Animation != nil:
		// It keeps animating when blocked, and goes on once the way is clear.
		b.move(w, step)
	case b.velocity != pets.Point{}:
		p.slide(b, w)
	case b.move(w, step):
		p.walkCycle(b, w, pets.WalkRow(b.facing))
	default:
		// It stops for the rest of the behaviour, even if the way clears.
		p.halt(b, w)
	}
}

// walkCycle runs one tick of the built-in walk, in the row that starts at first.
func (p *petMind) walkCycle(b *body, w *World, first int) {
	if b.sprite.cycle(w, first, walkInterval(b.speed)) && b.sprite.frame%2 == 1 {
		b.playOnScreen(w, "Cowboy_Footstep", 1)
	}
}

// yieldToPush sends a pushed pet off the way that its pusher faces.
func (p *petMind) yieldToPush(b *body, w *World) {
	push := &b.pushing
	push.due = false
	if b.change.To == pets.Sprint || b.loop.on {
		return
	}
	push.timer.start(w, pushTime)
	// Coming from another behaviour, the game enters Walk twice over.
	walk := Change{To: pets.Walk, Cause: ByPush}
	p.changeTo(b, w, walk)
	p.enter(b, w, walk)

	p.halt(b, w)
	b.facing = push.facing
	b.sprite.rest(w, pets.WalkRow(b.facing))
	b.walking = p.behavior != nil && p.behavior.WalkInDirection
	b.velocity = p.pushVelocity(b, b.box().Centre().Sub(push.from))
}

// pushVelocity returns a random velocity along an offset.
func (p *petMind) pushVelocity(b *body, away pets.Point) pets.Point {
	length := math.Sqrt(float64(away.X*away.X + away.Y*away.Y))
	if length == 0 {
		return pets.Point{}
	}
	axis := func(d pets.Pixels) pets.Pixels {
		strength, _ := b.chance.Between(30, 69)
		return pets.Pixels(float64(d)/length*float64(strength)) / 2
	}
	return pets.Point{X: axis(away.X), Y: axis(away.Y)}
}

// slide spends a push's velocity, which replaces walking while any is left.
func (p *petMind) slide(b *body, w *World) {
	b.move(w, b.velocity)
	b.velocity = pets.Point{X: b.velocity.X / 2, Y: b.velocity.Y / 2}
}
