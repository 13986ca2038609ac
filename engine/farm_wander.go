package engine

import "petpreview/pets"

const (
	turnChance     = 0.007 // a tick
	stopChance     = 0.014 // a tick
	idleChance     = 0.75  // of a stop
	idleEndChance  = 0.4   // of a period
	turnBackChance = 0.6   // of being blocked

	idlePeriod pets.Millis = 500
)

// wander makes the rolls for turning and for stopping.
func (f *farmMind) wander(b *body, w *World) {
	if b.chance.Roll(turnChance) {
		f.turn(b, w)
	}
	if f.moving() && b.chance.Roll(stopChance) {
		f.stop(b, w)
		if b.chance.Roll(idleChance) {
			f.startIdling(b, w)
		}
	}
}

// moving reports whether the animal has a direction, or a swimmer's velocity. The
// game keeps that velocity after a hop onto land, where it moves nothing.
func (f *farmMind) moving() bool { return f.heading != 0 || f.water.velocity != pets.Point{} }

// turn picks one of the four directions, or a stop. Turning right round is a
// stop too, except in water.
func (f *farmMind) turn(b *body, w *World) {
	d := pets.Direction(b.chance.Below(5))
	if d > pets.Left || d == b.facing.Opposite() && !f.afloat(b) {
		f.stop(b, w)
		return
	}
	if b.indoors(w.scene.Place) {
		if blocked, _ := w.obstacle(b, d.Step(walkSpeed)); blocked {
			return
		}
	}
	b.facing = d
	f.heading |= toward(d)
	b.sprite.show(b.sprite.inRow(layoutOf(b.cast.Farm).turnRow(d)))
}

// stop stands a farm animal still. The cycle's timer runs on.
func (f *farmMind) stop(b *body, w *World) {
	f.begin(wandering)
	f.heading = 0
	f.stand(b, w, layoutOf(b.cast.Farm).stopFrame(b.sprite))
}

// stand rests on a frame. Stopping again on the same one is nothing new to show.
func (f *farmMind) stand(b *body, w *World, frame int) {
	if s := &b.sprite; s.showing.Kind == Resting && s.drawn == frame {
		s.show(frame)
	} else {
		s.rest(w, frame)
	}
}

func (f *farmMind) startIdling(b *body, w *World) {
	f.begin(idling)
	b.sprite.rest(w, layoutOf(b.cast.Farm).idleFrame(b.facing))
	if f.showsIdling(b, w) {
		b.sprite.pose(w, b.sprite.frame, idlePeriod)
	}
}

func (f *farmMind) showsIdling(b *body, w *World) bool { return f.afloat(b) || w.scene.IdleAlternates }

// idle runs one tick of idling. On land the game changes the frame's number but
// not the picture, so the first frame stays on show until the next turn or stop.
func (f *farmMind) idle(b *body, w *World) {
	period := idlePeriod.Ticks()
	if f.adultHasLeft(b, w) {
		f.endIdling(b)
		return
	}
	f.taskTicks++
	if f.taskTicks%period != 0 {
		return
	}
	b.sprite.frame = layoutOf(b.cast.Farm).nextIdleFrame(b.sprite.frame, b.facing)
	if f.showsIdling(b, w) {
		b.sprite.pose(w, b.sprite.frame, idlePeriod)
	}
	if b.loop.on {
		b.loop.over = f.taskTicks == 2*period
	} else if b.chance.Roll(idleEndChance) {
		f.endIdling(b)
	}
}

func (f *farmMind) endIdling(b *body) {
	f.begin(wandering)
	b.sprite.showing.Kind = Resting
}

// idleOrWalk runs the idle timer, or takes one step.
func (f *farmMind) idleOrWalk(b *body, w *World) {
	if f.task == idling {
		f.idle(b, w)
		if !f.afloat(b) {
			return
		}
	}
	if adult := w.Animal(f.follow.leader); adult != nil {
		f.steerToward(b, adult)
	}
	if f.afloat(b) {
		f.swim(b, w)
	} else if f.heading != 0 {
		f.walkOnLand(b, w)
	}
}

// walkOnLand takes one step on land. An animal that is rehearsing walks on the spot
// when it is blocked.
func (f *farmMind) walkOnLand(b *body, w *World) {
	place := w.scene.Place
	b.facing = f.heading.first()
	ahead := TileAt(b.box().Centre().Add(b.facing.Step(pets.TileSize)))
	if !place.endless() && !place.holds(ahead) && !b.loop.on {
		b.facing = b.facing.Opposite()
		f.heading = toward(b.facing)
		b.sprite.show(b.sprite.inRow(walkRow(b.facing)))
		return
	}
	if b.move(w, b.facing.Step(walkSpeed)) || b.loop.on {
		f.stepWalkCycle(b, w)
		return
	}
	if f.tryLeap(b, w, b.facing) {
		return
	}
	f.stop(b, w)
	f.follow.leader = 0
	if b.chance.Roll(turnBackChance) {
		f.heading = toward(b.facing.Opposite())
	}
}

// stepWalkCycle runs one tick of a farm animal's walk cycle, which makes no sound.
func (f *farmMind) stepWalkCycle(b *body, w *World) {
	row := walkRow(b.facing)
	advanced := b.sprite.cycle(w, row, walkInterval(walkSpeed))
	if advanced && f.dig.overruns && b.facing == pets.Left && b.sprite.frame == row {
		b.sprite.show(overrunFrame)
	}
}
