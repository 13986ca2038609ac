package engine

import "petpreview/pets"

// BowlState is the state of a pet's own water bowl.
type BowlState uint8

// The states of a bowl.
const (
	DryBowl BowlState = iota
	FullBowl
	NoBowl
)

// What the state of its bowl does to a pet's friendship each morning.
const (
	wateredFriendship  = 6
	homelessFriendship = -10
)

// SetBowl fills or empties a pet's bowl, or takes it away.
type SetBowl struct {
	Animal ID
	Bowl   BowlState
}

func (in SetBowl) apply(w *World) {
	if a := w.Animal(in.Animal); a != nil && a.cast.Pet != nil {
		a.life.Bowl = in.Bowl
	}
}

// morningPlace returns where a day begins: on the farm if any pet wakes there.
func (w *World) morningPlace() *Place {
	for a := range w.Animals() {
		if a.cast.Pet != nil && a.life.Bowl != NoBowl && !w.scene.Weather.Wet() {
			return sharedFarm()
		}
	}
	return w.scene.Place
}

// passPetNight scores a pet's bowl, and puts the pet where it wakes.
func (a *Animal) passPetNight(w *World, report *DayReport) {
	l := &a.life
	report.Gift, report.SleptAt, report.WokeAt = l.Gift, l.SleptAt, AtBowl
	l.Petted, l.Gift, l.SleptAt, a.dropped = false, Item{}, "", Drop{}

	switch l.Bowl {
	case FullBowl:
		a.addFriendship(wateredFriendship)
		l.Bowl = DryBowl
	case NoBowl:
		a.addFriendship(homelessFriendship)
		a.emote = emote{first: sadEmote}
	}
	// Rain fills the bowl after it is scored, and so counts a morning later.
	if l.Bowl == DryBowl && w.scene.Weather.Wet() {
		l.Bowl = FullBowl
	}

	if bowl := w.scene.Place.prop(Bowl); bowl != nil {
		below := TileAt(pets.Point{X: bowl.Box().Min.X, Y: bowl.Box().Max.Y})
		a.position, a.facing = w.nearestFreeSpot(a, below, w.animals), pets.Down
	} else {
		report.WokeAt = a.findSpot(w, w.dailyChance(a, morningRoll), false)
	}
	a.placeAsleep(w, ByMorning)
}
