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
func (a *Animal) followAdult(w *World) {
	if a.cast.Age != pets.Baby || !a.cast.Farm.BabiesFollowAdults || w.scene.Place.indoors || w.scene.Solitary {
		return
	}
	f := &a.farm.follow
	f.look--
	if f.look <= 0 {
		a.lookForAdult(w)
	}
	leader := w.Animal(f.leader)
	if leader == nil || a.farm.task != wandering {
		return
	}
	left := f.goal.Sub(a.Box().Centre())
	if longerSide(left) <= closeEnough {
		a.aimNear(leader)
	} else if f.steer--; f.steer <= 0 {
		a.farm.heading, f.steer = toward(mainDirection(left)), steerOnLand.Ticks()
		if a.Afloat() {
			f.steer = steerInWater.Ticks()
		}
	}
}

func (a *Animal) lookForAdult(w *World) {
	f, at := &a.farm.follow, a.Box().Centre()
	wait, _ := a.chance.Between(pets.TicksPerSecond, 3*pets.TicksPerSecond)
	f.look, f.leader = pets.Ticks(wait), 0
	adult := w.index.find(w, Box{at, at}.Grow(followSight), func(other *Animal) bool {
		return other.cast.Farm != nil && other.cast.Farm.ID == a.cast.Farm.ID && other.cast.Age != pets.Baby
	})
	if adult != nil {
		f.leader = adult.id
		a.aimNear(adult)
	}
}

func (a *Animal) aimNear(leader *Animal) {
	reach := followReach
	if leader.Afloat() && leader.walking {
		reach /= 2
	}
	a.farm.follow.goal = a.chance.around(leader.Box().Centre(), reach)
}
