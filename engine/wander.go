package engine

import (
	"math/bits"

	"petpreview/pets"
)

const (
	turnChance     = 0.007 // a tick
	stopChance     = 0.014 // a tick
	idleChance     = 0.75  // of a stop
	idleEndChance  = 0.4   // of a period
	turnBackChance = 0.6   // of being blocked

	idlePeriod pets.Millis = 500
)

// directionSet is the set of directions that a farm animal has been told to walk. A
// turn adds to it and only a stop clears it, so an animal that is walking up
// ignores every turn.
type directionSet uint8

func toward(d pets.Direction) directionSet { return 1 << d }

func (h directionSet) has(d pets.Direction) bool { return h&toward(d) != 0 }

// first returns the direction that wins on land.
func (h directionSet) first() pets.Direction { return pets.Direction(bits.TrailingZeros8(uint8(h))) }

// wander makes the rolls for turning and for stopping.
func (a *Animal) wander(w *World) {
	if a.chance.Roll(turnChance) {
		a.turn(w)
	}
	if a.farm.heading != 0 && a.chance.Roll(stopChance) {
		a.stop(w)
		if a.chance.Roll(idleChance) {
			a.startIdling(w)
		}
	}
}

// turn picks one of the four directions, or a stop. Turning right round is a
// stop too, except in water.
func (a *Animal) turn(w *World) {
	d := pets.Direction(a.chance.Below(5))
	if d > pets.Left || d == a.facing.Opposite() && !a.Afloat() {
		a.stop(w)
		return
	}
	if w.scene.Place.indoors {
		if blocked, _ := w.obstacle(a, d.Step(walkSpeed)); blocked {
			return
		}
	}
	a.facing = d
	a.farm.heading |= toward(d)
	a.sprite.show(a.sprite.inRow(layoutOf(a.cast.Farm).turnRow(d)))
}

// stop stands a farm animal on the first frame of whichever row it is in, which
// after idling can be the one that it sleeps on. The cycle's timer runs on.
func (a *Animal) stop(w *World) {
	a.farm.begin(wandering)
	a.farm.heading = 0
	a.stand(w, a.sprite.rowStart())
}

// stand rests on a frame. Stopping again on the same one is nothing new to show.
func (a *Animal) stand(w *World, frame int) {
	if s := &a.sprite; s.showing.Kind == Resting && s.drawn == frame {
		s.show(frame)
	} else {
		s.rest(w, frame)
	}
}

func (a *Animal) startIdling(w *World) {
	a.farm.begin(idling)
	a.sprite.rest(w, layoutOf(a.cast.Farm).idleFrame(a.facing))
	if a.showsIdling(w) {
		a.sprite.pose(w, a.sprite.frame, idlePeriod)
	}
}

func (a *Animal) showsIdling(w *World) bool { return a.Afloat() || w.scene.IdleAlternates }

// idle runs one tick of idling. On land the game changes the frame's number but
// not the picture, so the first frame stays on show until the next turn or stop.
func (a *Animal) idle(w *World) {
	f, period := &a.farm, idlePeriod.Ticks()
	f.taskTicks++
	if f.taskTicks%period != 0 {
		return
	}
	a.sprite.frame = layoutOf(a.cast.Farm).nextIdleFrame(a.sprite.frame, a.facing)
	if a.showsIdling(w) {
		a.sprite.pose(w, a.sprite.frame, idlePeriod)
	}
	if a.loop.on {
		a.loop.over = f.taskTicks == 2*period
	} else if a.chance.Roll(idleEndChance) {
		f.begin(wandering)
		a.sprite.showing.Kind = Resting
	}
}

// idleOrWalk runs the idle timer, or takes one step.
func (a *Animal) idleOrWalk(w *World) {
	f := &a.farm
	if f.task == idling {
		a.idle(w)
	}
	if a.Afloat() {
		a.swim(w)
	} else if f.heading != 0 {
		a.walkOnLand(w)
	}
}

// walkOnLand takes one step on land. An animal that is rehearsing walks on the spot
// when it is blocked.
func (a *Animal) walkOnLand(w *World) {
	f, place := &a.farm, w.scene.Place
	a.facing = f.heading.first()
	ahead := TileAt(a.Box().Centre().Add(a.facing.Step(pets.TileSize)))
	if f.task == wandering && !place.endless() && !place.holds(ahead) && !a.loop.on {
		a.facing = a.facing.Opposite()
		f.heading = toward(a.facing)
		a.sprite.show(a.sprite.inRow(walkRow(a.facing)))
		return
	}
	if a.move(w, a.facing.Step(walkSpeed)) || a.loop.on {
		a.stepWalkCycle(w)
		return
	}
	if a.tryLeap(w, a.facing) {
		return
	}
	a.stop(w)
	if a.chance.Roll(turnBackChance) {
		f.heading = toward(a.facing.Opposite())
	}
}

// stepWalkCycle runs one tick of a farm animal's walk cycle, which makes no sound.
func (a *Animal) stepWalkCycle(w *World) {
	a.sprite.cycle(w, walkRow(a.facing), walkInterval(walkSpeed))
}

// mainDirection returns the direction in which most of an offset lies.
func mainDirection(offset pets.Point) pets.Direction {
	sideways := max(offset.X, -offset.X) > max(offset.Y, -offset.Y)
	switch {
	case sideways && offset.X < 0:
		return pets.Left
	case sideways:
		return pets.Right
	case offset.Y < 0:
		return pets.Up
	default:
		return pets.Down
	}
}

// longerSide returns the longer side of an offset.
func longerSide(offset pets.Point) pets.Pixels { return max(offset.X, -offset.X, offset.Y, -offset.Y) }

// around returns a random point at most so far from p on each axis.
func (d *dice) around(p pets.Point, reach pets.Pixels) pets.Point {
	x, _ := d.Between(-int(reach), int(reach))
	y, _ := d.Between(-int(reach), int(reach))
	return p.Add(pets.Point{X: pets.Pixels(x), Y: pets.Pixels(y)})
}
