package engine

import "petpreview/pets"

// A baby's distances from its adult are between the centres of their boxes, on each axis.
const (
	followSight = 4 * pets.TileSize
	followReach = 2 * pets.TileSize // halved behind an adult that is swimming along
	closeEnough = pets.TileSize

	steerOnLand  pets.Millis = 500
	steerInWater pets.Millis = 100
)

// following is a baby's pursuit of an adult. It keeps that adult at any distance,
// until it bumps into something, sets off along a path or sleeps.
type following struct {
	leader ID // 0 for none
	goal   pets.Point
	look   pets.Ticks  // until it next looks for an adult, or checks its goal
	steer  pets.Millis // until it next chooses a direction
}

// keepSightOfAdult finds a baby an adult of its type, and keeps its goal near that adult.
func (f *farmMind) keepSightOfAdult(b *body, w *World) {
	if !b.cast.Farm.BabiesFollowAdults || b.indoors(w.scene.Place) || w.scene.Solitary {
		f.follow.leader = 0
		return
	}
	f.follow.look--
	if f.follow.look > 0 {
		return
	}
	wait, _ := b.chance.Between(pets.TicksPerSecond, 3*pets.TicksPerSecond)
	f.follow.look = pets.Ticks(wait)

	if adult := w.Animal(f.follow.leader); adult != nil && b.mayFollow(adult) {
		if longerSide(f.follow.goal.Sub(adult.box().Centre())) > followReach {
			f.aimNear(b, adult)
		}
		return
	}
	f.follow.leader = 0
	at := b.box().Centre()
	adult := w.index.find(w, Box{at, at}.Grow(followSight), func(other *Animal) bool {
		return b.mayFollow(other) && longerSide(other.box().Centre().Sub(at)) <= followSight
	})
	if adult != nil {
		f.follow.leader = adult.id
		f.aimNear(b, adult)
	}
}

func (b *body) mayFollow(other *Animal) bool {
	return other.kind == FarmAnimal && other.cast.Farm.ID == b.cast.Farm.ID &&
		other.cast.Age != pets.Baby && other.atHome == b.atHome
}

func (f *farmMind) aimNear(b *body, adult *Animal) {
	reach := followReach
	if adult.Afloat() && adult.walking {
		reach /= 2
	}
	f.follow.goal = b.pointNear(adult.box().Centre(), reach)
}

// adultHasLeft reports whether a baby's adult is too far away for it to idle.
func (f *farmMind) adultHasLeft(b *body, w *World) bool {
	adult := w.Animal(f.follow.leader)
	return adult != nil && longerSide(adult.box().Centre().Sub(b.box().Centre())) > closeEnough
}

// steerToward comes just before each step. The game counts a goal as reached once
// it is near on either axis, so a baby moves in short bursts.
func (f *farmMind) steerToward(b *body, adult *Animal) {
	switch left := f.follow.goal.Sub(b.box().Centre()); {
	case min(max(left.X, -left.X), max(left.Y, -left.Y)) <= closeEnough:
		f.heading = 0
		b.sprite.showing.Kind = Resting
		f.aimNear(b, adult)
	case f.follow.steer >= 0:
		f.follow.steer -= pets.MillisPerTick
	case f.afloat(b):
		f.heading, f.follow.steer = toward(mainDirection(left)), steerInWater
	default:
		f.heading, f.follow.steer = toward(mainDirection(left)), steerOnLand
	}
}
