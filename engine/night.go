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
	starving    = 30
	festivalFed = 250
	contented   = 200
	miserable   = 30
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
		report.Produce = a.sleepOn(keeping, w.luck(a, nightMatter))
		switch {
		case animal.GrassEatAmount < 1:
			l.Fullness = MaxNeed
		case festival:
			l.Fullness = festivalFed
		default:
			l.Fullness = 0
		}
	}
	if l.Petted, l.AutoPetted = false, keeping.AutoPetter; l.AutoPetted {
		a.please(autoFriendship)
	}
	report.Baby, report.SellPrice = a.young(), SellPrice(animal, l.Friendship)
	a.rise(w, report.Produce)
}

// sleepOn applies the night's rules in the game's order, and returns the produce.
func (a *Animal) sleepOn(keeping Keeping, luck *dice) Item {
	l, animal := &a.life, a.cast.Farm
	wait := ProduceWait(animal, l.Friendship, keeping)
	outside := keeping.Shelter == ShutOut
	if outside {
		l.Happiness /= 2
	} else if keeping.Shelter == ShutIn && animal.Old == nil {
		l.cheer(2 * animal.HappinessDrain)
	}
	l.SinceProduce++
	if !l.Petted && !l.AutoPetted {
		a.neglect()
	}
	if l.Hay && !outside && l.Fullness < wellFed {
		l.Hay, l.Fullness = false, MaxNeed
	}
	var made Item
	if luck.chance(float64(l.Fullness-starving) / (wellFed - starving)) {
		made = a.grow(luck)
	}
	if l.Fullness < wellFed {
		l.cheer(-100)
		a.befriend(-20)
	}
	if !a.young() && l.SinceProduce >= wait {
		made = cmp.Or(a.produce(keeping, luck), made)
	}
	l.Mood = l.mood(outside)
	return made
}

func (a *Animal) young() bool { return a.life.Age < a.cast.Farm.DaysToMature }

func (a *Animal) neglect() {
	loss := 50
	if animal := a.cast.Farm; animal.Old != nil {
		loss = 5 * animal.HappinessDrain
	}
	a.life.cheer(-loss)
	a.befriend(a.life.Friendship/200 - 10)
}

// grow adds a day to an animal's age. On growing up it is ready to produce, and
// may at once have something to harvest, which is returned.
func (a *Animal) grow(luck *dice) Item {
	const longOverdue = 99
	l, animal := &a.life, a.cast.Farm
	l.cheer(2 * animal.HappinessDrain)
	if l.Age++; l.Age != animal.DaysToMature {
		return Item{}
	}
	l.SinceProduce = longOverdue
	if animal.ProduceOnMature {
		l.Holding = pickProduce(animal.ProduceItemIDs, l.Friendship, luck)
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
	case l.Fullness < starving:
		return Hungry
	case l.Happiness < miserable:
		return Sad
	case l.Happiness < contented:
		return Fine
	default:
		return Happy
	}
}

// rise starts a farm animal's day, beside anything that it dropped in the night.
func (a *Animal) rise(w *World, made Item) {
	a.dress()
	if !a.rehearsal.on {
		a.request(w, Change{To: Standing, Cause: ByMorning})
	}
	if made.ID != "" && a.cast.Farm.HarvestType == pets.DropOvernight {
		a.drop(w, made, pets.Point{X: a.Cell().Max.X - a.Box().Centre().X + pets.TileSize/2})
	}
}
