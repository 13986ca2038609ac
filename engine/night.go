package engine

import (
	"cmp"

	"petpreview/pets"
)

// Mood is how a farm animal woke.
type Mood string

// The moods.
const (
	LeftOut Mood = "left out"
	Hungry  Mood = "hungry"
	Sad     Mood = "sad"
	Fine    Mood = "fine"
	Happy   Mood = "happy"
)

// Levels of fullness and happiness at which the night's rules change.
const (
	wellFed     = 200
	hungryBelow = 30
	festivalFed = 250
	happyFrom   = 200
	sadBelow    = 30
)

// passFarmNight runs a farm animal's night, and wakes it.
func (a *Animal) passFarmNight(w *World, report *DayReport, late, festival bool) {
	l, animal, keeping := &a.life, a.cast.Farm, w.calendar.keeping
	if keeping.Shelter == StayedOut {
		// It is moved in, and the game skips the rest of its night.
		if late {
			l.Happiness /= 2
		}
	} else {
		report.Produce = a.applyNightRules(keeping, w.dailyChance(a, nightRoll))
		switch {
		case animal.GrassEatAmount < 1:
			l.Fullness = MaxNeed
		case festival:
			l.Fullness = festivalFed
		default:
			l.Fullness = 0
		}
	}
	l.Petted, l.AutoPetted = false, keeping.AutoPetter
	if l.AutoPetted {
		a.applyPetting(autoFriendship)
	}
	report.Baby, report.SellPrice = a.tooYoung(), SellPrice(animal, l.Friendship)
	a.wake(w, report.Produce)
}

// applyNightRules applies the night's rules in the game's order, and returns the produce.
func (a *Animal) applyNightRules(keeping Keeping, rolls *dice) Item {
	l, animal := &a.life, a.cast.Farm
	wait := ProduceWait(animal, l.Friendship, keeping)
	outside := keeping.Shelter == ShutOut
	if outside {
		l.Happiness /= 2
	} else if keeping.Shelter == ShutIn && animal.Old == nil {
		l.addHappiness(2 * animal.HappinessDrain)
	}
	l.SinceProduce++
	if !l.Petted && !l.AutoPetted {
		a.neglect()
	}
	if l.Hay && !outside && l.Fullness < wellFed {
		l.Hay, l.Fullness = false, MaxNeed
	}
	var made Item
	if rolls.Roll(float64(l.Fullness-hungryBelow) / (wellFed - hungryBelow)) {
		made = a.grow(rolls)
	}
	if l.Fullness < wellFed {
		l.addHappiness(-100)
		a.addFriendship(-20)
	}
	if !a.tooYoung() && l.SinceProduce >= wait {
		made = cmp.Or(a.produce(keeping, rolls), made)
	}
	l.Mood = l.mood(outside)
	return made
}

func (a *Animal) tooYoung() bool { return a.life.Age < a.cast.Farm.DaysToMature }

func (a *Animal) neglect() {
	loss := 50
	if animal := a.cast.Farm; animal.Old != nil {
		loss = 5 * animal.HappinessDrain
	}
	a.life.addHappiness(-loss)
	a.addFriendship(a.life.Friendship/200 - 10)
}

// grow adds a day to an animal's age. On growing up it is ready to produce, and
// may at once have something to harvest, which is returned.
func (a *Animal) grow(rolls *dice) Item {
	const longOverdue = 99
	l, animal := &a.life, a.cast.Farm
	l.addHappiness(2 * animal.HappinessDrain)
	l.Age++
	if l.Age != animal.DaysToMature {
		return Item{}
	}
	l.SinceProduce = longOverdue
	if animal.ProduceOnMature {
		l.Holding = pickProduce(animal.ProduceItemIDs, l.Friendship, rolls)
	}
	if animal.HarvestType == pets.DropOvernight {
		return Item{} // What it holds is never dropped.
	}
	return l.Holding
}

func (l *Life) mood(leftOut bool) Mood {
	switch {
	case leftOut:
		return LeftOut
	case l.Fullness < hungryBelow:
		return Hungry
	case l.Happiness < sadBelow:
		return Sad
	case l.Happiness < happyFrom:
		return Fine
	default:
		return Happy
	}
}

// wake starts a farm animal's day, beside anything that it dropped in the night.
func (a *Animal) wake(w *World, made Item) {
	a.chooseSheet()
	if !a.loop.on {
		a.request(w, Change{To: Standing, Cause: ByMorning})
	}
	if made.ID != "" && a.cast.Farm.HarvestType == pets.DropOvernight {
		a.dropItem(w, made, pets.Point{X: a.Cell().Max.X - a.Box().Centre().X + pets.TileSize/2})
	}
}
