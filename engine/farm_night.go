package engine

import (
	"cmp"

	"petpreview/engine/internal/chance"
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

// passNight runs a farm animal's night, and wakes it.
func (f *farmMind) passNight(b *body, w *World, report *DayReport, n night) {
	l, animal, keeping := &b.life, b.cast.Farm, w.calendar.keeping
	keeping.Shelter = w.shelterTonight(b)
	report.Produce = f.applyNightRules(b, keeping, w.dailyChance(b, nightRoll))
	switch {
	case animal.GrassEatAmount < 1:
		l.Fullness = MaxNeed
	case n.festival:
		l.Fullness = festivalFed
	default:
		l.Fullness = 0
	}
	if keeping.Shelter == StayedOut && w.HasBuildings() && !b.loop.on {
		b.atHome = true
		if b.home(w.scene.Place) != nil {
			f.moveIn(b, w)
		}
	}
	l.Petted, l.AutoPetted = false, keeping.AutoPetter && keeping.Shelter != ShutOut
	if l.AutoPetted {
		f.applyPetting(b, autoFriendship)
	}
	report.Baby, report.SellPrice = f.tooYoung(b), SellPrice(animal, l.Friendship)
	f.wake(b, w, report.Produce)
}

// applyNightRules applies the night's rules in the game's order, and returns the produce.
func (f *farmMind) applyNightRules(b *body, keeping Keeping, rolls *chance.Source) Item {
	l, animal := &b.life, b.cast.Farm
	wait := ProduceWait(animal, l.Friendship, keeping)
	outside := keeping.Shelter == ShutOut
	if outside {
		l.Happiness /= 2
	} else if keeping.Shelter == ShutIn && animal.Old == nil {
		l.gainHappiness(2 * animal.HappinessDrain)
	}
	l.SinceProduce++
	if !l.Petted && !l.AutoPetted {
		f.neglect(b)
	}
	if l.Hay && !outside && l.Fullness < wellFed {
		l.Hay, l.Fullness = false, MaxNeed
	}
	var made Item
	if rolls.Roll(float64(l.Fullness-hungryBelow) / (wellFed - hungryBelow)) {
		made = f.grow(b, rolls)
	}
	if l.Fullness < wellFed {
		l.loseHappiness(100)
		f.addFriendship(b, -20)
	}
	if !f.tooYoung(b) && l.SinceProduce >= wait {
		made = cmp.Or(f.produce(b, keeping, rolls), made)
	}
	l.Mood = l.mood(outside)
	return made
}

func (f *farmMind) tooYoung(b *body) bool { return b.life.Age < b.cast.Farm.DaysToMature }

func (f *farmMind) neglect(b *body) {
	loss := 50
	if animal := b.cast.Farm; animal.Old != nil {
		loss = 5 * animal.HappinessDrain
	}
	b.life.loseHappiness(loss)
	f.addFriendship(b, b.life.Friendship/200-10)
}

// grow adds a day to an animal's age. On growing up it is ready to produce, and
// may at once have something to harvest, which is returned.
func (f *farmMind) grow(b *body, rolls *chance.Source) Item {
	const longOverdue = 99
	l, animal := &b.life, b.cast.Farm
	l.gainHappiness(2 * animal.HappinessDrain)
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
func (f *farmMind) wake(b *body, w *World, made Item) {
	f.chooseSheet(b)
	f.follow.leader = 0
	if !b.loop.on {
		f.enter(b, w, Change{To: Standing, Cause: ByMorning})
	}
	if made.ID != "" && b.cast.Farm.HarvestType == pets.DropOvernight {
		beside := pets.Point{X: b.cell().Max.X - b.box().Centre().X + pets.TileSize/2}
		if b.blockedByMap(w.scene.Place, b.box().Add(beside)) {
			beside.X = -beside.X
		}
		b.dropItem(w, made, beside)
	}
}
