package engine

import (
	"math"

	"petpreview/pets"
)

const (
	// patience is how long an animal hunts what it cannot reach.
	patience pets.Ticks = 60 * pets.TicksPerSecond

	// flightTicks is how long a wild animal runs on once the player is no longer close.
	flightTicks pets.Ticks = 40

	// A follower sets off when the player is farther than the one, and stops
	// within the other.
	heelFar  = 2 * pets.TileSize
	heelNear = pets.TileSize / 2

	// touch is the gap at which a hunter has reached its target.
	touch pets.Pixels = 8
)

// Target is what an animal hunts: the player, the toy, or any other animal as
// Target(id).
type Target int

// The targets that are not animals.
const (
	ThePlayer Target = -1
	TheToy    Target = -2
)

// Nip is a wild hunter's bite at the player.
type Nip struct{ Animal ID }

// chase is the state of a driven animal. It moves along one axis at a time, as
// the game's animals do.
type chase struct {
	gait   string      // the behaviour that it runs in
	pace   pets.Pixels // that behaviour's, and how far it looks ahead
	target Target
	left   pets.Ticks

	// While detouring, it goes along an obstacle until it can go the way it wants.
	detouring bool
	wants     pets.Direction
}

// Quarry returns what the animal is hunting, if anything.
func (a *Animal) Quarry() (Target, bool) { return a.staging.chase.target, a.staging.errand == hunting }

// locate returns where a target is, if it is in the scene.
func (w *World) locate(t Target) (Box, bool) {
	switch a := w.Animal(ID(t)); {
	case a != nil:
		return a.Box(), true
	case t == ThePlayer:
		return w.player.Box(), w.player.present
	case t == TheToy:
		tile, ok := w.Thing(Toy)
		return tile.Box().Grow(-pets.TileSize / 2), ok
	}
	return Box{}, false
}

// setOff begins a driven errand, unless the animal cannot move.
func (a *Animal) setOff(w *World, e errand, c chase, way pets.Direction) Refusal {
	if c.gait, c.pace = a.fastest(w); c.gait == "" {
		return NoRun
	}
	a.assign(w, e)
	a.staging.chase = c
	a.lope(w, way)
	return ""
}

func (a *Animal) goRun(w *World, seconds float64) Refusal {
	way := a.facing
	for gait, _ := a.fastest(w); gait != "" && !a.canFace(gait, way); {
		way = (way + 3) % 4
	}
	ticks := min(max(1, math.Round(seconds*pets.TicksPerSecond)), math.MaxInt32)
	return a.setOff(w, running, chase{left: pets.Ticks(ticks)}, way)
}

func (a *Animal) goHunt(w *World, owner string, target Target) Refusal {
	box, ok := w.locate(target)
	switch {
	case !ok:
		return NoTarget
	case target == Target(a.id):
		return OwnTarget
	case a.pushing.timer.armed:
		return GivingWay
	}
	if now, hunts := a.Quarry(); hunts && now == target {
		a.staging.chase.left = patience
	} else if refusal := a.setOff(w, hunting, chase{target: target, left: patience}, a.wayTo(box)); refusal != "" {
		return refusal
	}
	w.addHold(Hold{Verb: Hunt, Owner: owner, Animal: a.id})
	return ""
}

// drive runs one tick of a driven animal, unless its errand is over.
func (a *Animal) drive(w *World) bool {
	c := &a.staging.chase
	way, goesOn := a.course(w)
	if !goesOn {
		a.dismiss(w)
		return false
	}
	if a.canTurn() {
		a.lope(w, a.round(w, way))
	}
	a.stepDriven(w)
	if c.left--; c.left <= 0 {
		a.dismiss(w)
	}
	return true
}

// canTurn reports whether the animal is on the ground, or as near to it as a gait
// comes whose loop hops again before it lands.
func (a *Animal) canTurn() bool {
	return a.hop.offset == 0 || a.hop.speed == hopSpeed && a.pet.animation.wraps
}

// course returns the way that a driven animal wants to go, or false if it has
// nowhere left to go.
func (a *Animal) course(w *World) (pets.Direction, bool) {
	s := &a.staging
	if s.errand == running || s.errand == fleeing {
		return a.facing, true
	}
	box, ok := w.locate(s.chase.target)
	switch apart := span(gap(a.Box(), box)); {
	case !ok, s.errand == heeling && apart <= heelNear:
		return 0, false
	case s.errand == hunting && apart <= max(touch, s.chase.pace):
		a.pounce(w)
		return 0, false
	}
	return a.wayTo(box), true
}

// pounce is the end of a hunt that has reached its target.
func (a *Animal) pounce(w *World) {
	if !a.staging.wild {
		a.emote.start(heartEmote)
	} else if a.staging.chase.target == ThePlayer {
		w.events.Nips = append(w.events.Nips, Nip{Animal: a.id})
		a.emote = emote{first: angryEmote}
		Speak{Animal: a.id}.apply(w)
	}
}

// wayTo returns the way toward a box. The animal keeps to its present way for
// as long as that gains ground, so that it does not zigzag.
func (a *Animal) wayTo(box Box) pets.Direction {
	g, ahead := gap(a.Box(), box), a.facing.Step(1)
	if a.staging.driven() && g.X*ahead.X+g.Y*ahead.Y > 0 {
		return a.facing
	}
	return bearing(g)
}

// round returns the way to go when the animal wants to go one way: that, or else
// along whatever is in it.
func (a *Animal) round(w *World, way pets.Direction) pets.Direction {
	s, c := &a.staging, &a.staging.chase
	open := func(d pets.Direction) bool {
		blocked, _ := w.obstacle(a, d.Step(max(a.speed, c.pace)))
		return !blocked
	}
	if c.detouring {
		way = c.wants
	}
	switch {
	case open(way):
		c.detouring = false
		return way
	case s.errand == running:
		if back := way.Opposite(); open(back) && a.canFace(c.gait, back) {
			return back
		}
		return way
	case c.detouring && open(a.facing):
		return a.facing
	}
	side := a.facing.Opposite()
	if !c.detouring {
		side = a.sidestep(w, way)
	}
	if !open(side) {
		side = side.Opposite()
	}
	if !open(side) {
		c.detouring = false
		return way
	}
	c.detouring, c.wants = s.errand != fleeing, way
	return side
}

// sidestep returns the better of the two ways at right angles to one that is blocked.
func (a *Animal) sidestep(w *World, way pets.Direction) pets.Direction {
	box, _ := w.locate(a.staging.chase.target)
	offset := box.Centre().Sub(a.Box().Centre())
	if a.staging.errand == fleeing {
		offset = offset.Mul(-1)
	}
	side := (way + 1) % 4
	if step := side.Step(1); offset.X*step.X+offset.Y*step.Y < 0 {
		return side.Opposite()
	}
	return side
}

// gap returns how far one box must move on each axis to touch another.
func gap(from, to Box) pets.Point {
	return pets.Point{
		X: max(0, to.Min.X-from.Max.X) - max(0, from.Min.X-to.Max.X),
		Y: max(0, to.Min.Y-from.Max.Y) - max(0, from.Min.Y-to.Max.Y),
	}
}
