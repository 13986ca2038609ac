package engine

import "petpreview/pets"

// Keeping is how the player keeps farm animals. The zero value is a farmer with
// no profession and no luck, who shuts them in at night.
type Keeping struct {
	Shelter    Shelter // ignored on the [Ranch], where it follows from the doors
	Skilled    bool    // has every profession that an animal's data names
	AutoPetter bool    // pets each animal as the day begins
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

// SetNeeds sets a farm animal's happiness and fullness, within their limits.
type SetNeeds struct {
	Animal              ID
	Happiness, Fullness int
}

func (in SetNeeds) apply(w *World) {
	if a := w.farmAnimal(in.Animal); a != nil {
		a.life.Happiness, a.life.Fullness = min(max(in.Happiness, 0), MaxNeed), min(max(in.Fullness, 0), MaxNeed)
	}
}

// Feed puts hay in a farm animal's trough. It eats that on the first night that
// it is indoors and hungry.
type Feed struct{ Animal ID }

func (in Feed) apply(w *World) {
	if a := w.farmAnimal(in.Animal); a != nil {
		a.life.Hay = true
	}
}

// Harvest picks up what a farm animal has dropped or dug up, and uses its
// HarvestTool on it if that is how its produce is collected.
type Harvest struct{ Animal ID }

func (in Harvest) apply(w *World) {
	if a := w.farmAnimal(in.Animal); a != nil {
		a.farm.harvest(&a.body, w)
	}
}

func (f *farmMind) harvest(b *body, w *World) {
	const friendship, milking = 5, 1500
	b.dropped = Drop{}
	if b.cast.Farm.HarvestType != pets.HarvestWithTool || b.life.Holding.ID == "" {
		return
	}
	b.life.Holding = Item{}
	f.addFriendship(b, friendship)
	f.chooseSheet(b)
	if b.cast.Farm.HarvestTool.Value == "Milk Pail" {
		b.emote.start(heartEmote)
		f.pause.start(w, milking)
	}
}

// GiveCracker offers a farm animal a golden cracker, which doubles its produce
// for good, unless that is dug up.
type GiveCracker struct{ Animal ID }

func (in GiveCracker) apply(w *World) {
	switch a := w.farmAnimal(in.Animal); {
	case a == nil || a.life.Cracker:
	case a.cast.Farm.CanEatGoldenCrackers:
		a.life.Cracker = true
		a.life.Holding.Stack *= a.farm.produceStack(&a.body)
		a.emote.start(noteEmote)
		a.play(w, "give_gift")
	default:
		a.life.Remark = "It will not eat a golden cracker."
		a.emote.start(questionEmote)
		a.play(w, "cancel")
	}
}

// farmAnimal returns the animal with that id, or nil unless it is a farm animal.
func (w *World) farmAnimal(id ID) *Animal {
	if a := w.Animal(id); a != nil && a.kind == FarmAnimal {
		return a
	}
	return nil
}

// applyMeal gives a farm animal the good of a meal outdoors.
func (f *farmMind) applyMeal(b *body, w *World) {
	const grassFriendship = 8
	b.life.Fullness = MaxNeed
	if w.scene.Weather.Wet() || b.life.Mood == LeftOut {
		return
	}
	b.life.Happiness = MaxNeed
	f.addFriendship(b, grassFriendship)
	if w.calendar.keeping.BlueGrass {
		f.addFriendship(b, grassFriendship)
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
		if a.kind != FarmAnimal || s.Time < evening {
			continue
		}
		comfortable := s.Time <= dusk && !s.Weather.Wet() && s.Season != Winter
		if a.indoors(s.Place) {
			if s.Season != Winter || a.life.Happiness <= feelsTheCold {
				continue
			}
			comfortable = w.calendar.keeping.Heater
		}
		if comfortable {
			a.life.gainHappiness(a.cast.Farm.HappinessDrain)
		} else {
			a.life.loseHappiness(a.cast.Farm.HappinessDrain)
		}
	}
}

func (f *farmMind) tend(b *body, w *World, chores Tend) {
	if chores.Pet && !f.refusesPetting(b, w) {
		f.countPetting(b, w)
	}
	if chores.Feed {
		b.life.Hay = true
	}
	if chores.Harvest {
		f.harvest(b, w)
	}
}
