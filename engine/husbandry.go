package engine

import "petpreview/pets"

// Keeping is how the player keeps farm animals. The zero value is a farmer with
// no profession and no luck, who shuts them in at night.
type Keeping struct {
	Shelter    Shelter
	Skilled    bool // has every profession that an animal's data names
	AutoPetter bool
	Heater     bool
	BlueGrass  bool
	DailyLuck  float64 // from about -0.1 to 0.1
	LuckLevel  int     // counts only for old entries
}

// Shelter is where farm animals are as the day ends.
type Shelter uint8

// The kinds of shelter.
const (
	ShutIn    Shelter = iota // indoors, with the door shut
	DoorOpen                 // indoors, with the door open
	ShutOut                  // outside, with the door shut
	StayedOut                // outside, with the door open
)

// has reports whether the player has a profession, which is negative for none.
func (k Keeping) has(profession int) bool { return k.Skilled && profession >= 0 }

// Keeping returns how farm animals are kept.
func (w *World) Keeping() Keeping { return w.calendar.keeping }

// SetKeeping changes how farm animals are kept.
type SetKeeping struct{ Keeping Keeping }

func (in SetKeeping) apply(w *World) { w.calendar.keeping = in.Keeping }

// graze gives a farm animal the good of a meal outdoors.
func (a *Animal) graze(w *World) {
	const grassFriendship = 8
	a.life.Fullness = maxMood
	if w.scene.Weather.Wet() || a.life.Mood == LeftOut {
		return
	}
	a.life.Happiness = maxMood
	a.befriend(grassFriendship)
	if w.calendar.keeping.BlueGrass {
		a.befriend(grassFriendship)
	}
}

// unearth leaves what an animal has dug up on the tile ahead. The fonder it is
// of the player, the likelier it is to dig again.
func (a *Animal) unearth(w *World) {
	const sureToDigAgain = 1500
	if a.life.Holding.ID == "" {
		return
	}
	a.drop(w, a.life.Holding, a.facing.Step(pets.TileSize+pets.TileSize/4))
	if !a.dice.chance(float64(a.life.Friendship) / sureToDigAgain) {
		a.life.Holding = Item{}
		a.dress()
	}
}

// The hours of a farm animal's evening.
const (
	evening TimeOfDay = 1800
	dusk    TimeOfDay = 1900
)

// passTenMinutes changes farm animals' happiness as the evening wears on.
func (w *World) passTenMinutes() {
	const feelsTheCold = 150 // the happiness above which a heater matters
	s := &w.scene
	for a := range w.Animals() {
		if a.cast.Farm == nil || s.Time < evening {
			continue
		}
		comfortable := s.Time <= dusk && !s.Weather.Wet() && s.Season != Winter
		if s.Place.indoors {
			if s.Season != Winter || a.life.Happiness <= feelsTheCold {
				continue
			}
			comfortable = w.calendar.keeping.Heater
		}
		if comfortable {
			a.life.cheer(a.cast.Farm.HappinessDrain)
		} else {
			a.life.cheer(-a.cast.Farm.HappinessDrain)
		}
	}
}
