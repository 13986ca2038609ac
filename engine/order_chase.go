package engine

import (
	"math"

	"petpreview/pets"
)

const (
	// huntTicks is how long an animal hunts what it cannot reach.
	huntTicks pets.Ticks = 60 * pets.TicksPerSecond

	// flightTicks is how long a wild animal runs on once the player is no longer close.
	flightTicks pets.Ticks = 40

	// A follower sets off when the player is farther than the one, and stops
	// within the other.
	followFar  = 2 * pets.TileSize
	followNear = pets.TileSize / 2

	// touchGap is the gap at which a hunter has reached its target.
	touchGap pets.Pixels = 8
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

// runner is a [mind] that orders can drive. An animal of any other kind refuses to run.
type runner interface {
	// fastestGait returns the behaviour to run in and its speed, or "" if none moves it.
	fastestGait(*body, *World) (string, pets.Pixels)

	// canFace reports whether a behaviour is drawn for a facing.
	canFace(b *body, behavior string, d pets.Direction) bool

	canTurn(*body) bool
	keepRunning(*body, *World, pets.Direction)

	// stepRunning is an update that animates and moves, and decides nothing.
	stepRunning(b *body, w *World, blocked bool)
}

func (a *Animal) runner() runner {
	r, _ := a.mind().(runner)
	return r
}

func (a *Animal) fastestGait(w *World) (string, pets.Pixels) {
	if r := a.runner(); r != nil {
		return r.fastestGait(&a.body, w)
	}
	return "", 0
}

// chase is the state of a driven animal. It moves along one axis at a time, as
// the game's animals do.
type chase struct {
	gait   string      // the behaviour that it runs in
	speed  pets.Pixels // that behaviour's, and how far it looks ahead
	target Target
	left   pets.Ticks

	// While detouring, it goes along an obstacle until it can go the way it wants.
	detouring bool
	wants     pets.Direction
}

// Quarry returns what the animal is hunting, if anything.
func (a *Animal) Quarry() (Target, bool) { return a.orders.chase.target, a.orders.task == hunting }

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

// startChase begins a driven task, unless the animal cannot move.
func (a *Animal) startChase(w *World, task orderTask, c chase, way pets.Direction) Refusal {
	c.gait, c.speed = a.fastestGait(w)
	if c.gait == "" {
		return NoRun
	}
	a.setTask(w, task)
	a.orders.chase = c
	a.runner().keepRunning(&a.body, w, way)
	return ""
}

func (a *Animal) orderRun(w *World, seconds float64) Refusal {
	way := a.facing
	for gait, _ := a.fastestGait(w); gait != "" && !a.runner().canFace(&a.body, gait, way); {
		way = (way + 3) % 4
	}
	ticks := min(max(1, math.Round(seconds*pets.TicksPerSecond)), math.MaxInt32)
	return a.startChase(w, running, chase{left: pets.Ticks(ticks)}, way)
}

func (a *Animal) orderHunt(w *World, owner string, target Target) Refusal {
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
		a.orders.chase.left = huntTicks
	} else if refusal := a.startChase(w, hunting, chase{target: target, left: huntTicks}, a.wayTo(box)); refusal != "" {
		return refusal
	}
	w.addHold(Hold{Verb: Hunt, Owner: owner, Animal: a.id})
	return ""
}

// drive runs one tick of a driven animal, unless its task is over.
func (a *Animal) drive(w *World) bool {
	c := &a.orders.chase
	way, goesOn := a.wantedWay(w)
	if !goesOn {
		a.endTask(w)
		return false
	}
	r := a.runner()
	if r.canTurn(&a.body) {
		r.keepRunning(&a.body, w, a.avoidObstacle(w, way))
	}
	a.pushing, a.velocity = pushing{}, pets.Point{}
	a.emote.step()
	a.shake.run(w)
	blocked, _ := w.obstacle(&a.body, a.facing.Step(a.speed))
	r.stepRunning(&a.body, w, blocked)
	c.left--
	if c.left <= 0 {
		a.endTask(w)
	}
	return true
}

// wantedWay returns the way that a driven animal wants to go, or false if it has
// nowhere left to go.
func (a *Animal) wantedWay(w *World) (pets.Direction, bool) {
	s := &a.orders
	if s.task == running || s.task == fleeing {
		return a.facing, true
	}
	box, ok := w.locate(s.chase.target)
	switch apart := longerSide(gap(a.Box(), box)); {
	case !ok, s.task == catchingUp && apart <= followNear:
		return 0, false
	case s.task == hunting && apart <= max(touchGap, s.chase.speed):
		a.reachTarget(w)
		return 0, false
	}
	return a.wayTo(box), true
}

// reachTarget is the end of a hunt that has reached its target.
func (a *Animal) reachTarget(w *World) {
	if !a.orders.wild {
		a.emote.start(heartEmote)
	} else if a.orders.chase.target == ThePlayer {
		w.events.Nips = append(w.events.Nips, Nip{Animal: a.id})
		a.emote = emote{first: angryEmote}
		Speak{Animal: a.id}.apply(w)
	}
}

// wayTo returns the way toward a box. The animal keeps to its present way for
// as long as that gains ground, so that it does not zigzag.
func (b *body) wayTo(box Box) pets.Direction {
	g, ahead := gap(b.box(), box), b.facing.Step(1)
	if b.orders.driven() && g.X*ahead.X+g.Y*ahead.Y > 0 {
		return b.facing
	}
	return mainDirection(g)
}

// avoidObstacle returns the way to go when the animal wants to go one way: that, or else
// along whatever is in it.
func (a *Animal) avoidObstacle(w *World, way pets.Direction) pets.Direction {
	s, c := &a.orders, &a.orders.chase
	open := func(d pets.Direction) bool {
		blocked, _ := w.obstacle(&a.body, d.Step(max(a.speed, c.speed)))
		return !blocked
	}
	if c.detouring {
		way = c.wants
	}
	switch {
	case open(way):
		c.detouring = false
		return way
	case s.task == running:
		if back := way.Opposite(); open(back) && a.runner().canFace(&a.body, c.gait, back) {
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
	c.detouring, c.wants = s.task != fleeing, way
	return side
}

// sidestep returns the better of the two ways at right angles to one that is blocked.
func (b *body) sidestep(w *World, way pets.Direction) pets.Direction {
	box, _ := w.locate(b.orders.chase.target)
	offset := box.Centre().Sub(b.box().Centre())
	if b.orders.task == fleeing {
		offset = offset.Mul(-1)
	}
	side := (way + 1) % 4
	if step := side.Step(1); offset.X*step.X+offset.Y*step.Y < 0 {
		return side.Opposite()
	}
	return side
}
