package engine

import "petpreview/pets"

const (
	followSight = 4 * pets.TileSize
	followReach = 2 * pets.TileSize // halved behind an adult that is swimming along
	closeEnough = pets.TileSize / 2

	steerOnLand  pets.Millis = 500
	steerInWater pets.Millis = 100
)

// following is a baby's pursuit of an adult.
type following struct {
	leader ID // 0 for none
	goal   pets.Point
	look   pets.Ticks // until it next looks for an adult
	steer  pets.Ticks // until it next chooses a direction
}

// followAdult steers a baby toward random points near an adult of its type.
func (f *farmMind) followAdult(b *body, w *World) {
	if b.cast.Age != pets.Baby || !b.cast.Farm.BabiesFollowAdults || w.scene.Place.indoors || w.scene.Solitary {
		return
	}
	follow := &f.follow
	follow.look--
	if follow.look <= 0 {
		f.lookForAdult(b, w)
	}
	leader := w.Animal(follow.leader)
	if leader == nil || f.task != wandering {
		return
	}
	left := follow.goal.Sub(b.box().Centre())
	if longerSide(left) <= closeEnough {
		f.aimNear(b, leader)
		return
	}
	follow.steer--
	if follow.steer <= 0 {
		f.heading, follow.steer = toward(mainDirection(left)), steerOnLand.Ticks()
		if f.afloat(b) {
			follow.steer = steerInWater.Ticks()
		}
	}
}

func (f *farmMind) lookForAdult(b *body, w *World) {
	follow, at := &f.follow, b.box().Centre()
	wait, _ := b.chance.Between(pets.TicksPerSecond, 3*pets.TicksPerSecond)
	follow.look, follow.leader = pets.Ticks(wait), 0
	adult := w.index.find(w, Box{at, at}.Grow(followSight), func(other *Animal) bool {
		return other.cast.Farm != nil && other.cast.Farm.ID == b.cast.Farm.ID && other.cast.Age != pets.Baby
	})
	if adult != nil {
		follow.leader = adult.id
		f.aimNear(b, adult)
	}
}

func (f *farmMind) aimNear(b *body, leader *Animal) {
	reach := followReach
	if leader.Afloat() && leader.walking {
		reach /= 2
	}
	f.follow.goal = b.pointNear(leader.Box().Centre(), reach)
}
