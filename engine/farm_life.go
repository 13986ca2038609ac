package engine

import "petpreview/pets"

func (f *farmMind) resetLife(b *body) {
	b.life.Happiness, b.life.Fullness = MaxNeed, MaxNeed
	f.matchLifeToAge(b)
}

// matchLifeToAge makes a farm animal's life agree with the age that it was cast at.
func (f *farmMind) matchLifeToAge(b *body) {
	animal, l := b.cast.Farm, &b.life
	l.Holding = Item{}
	if b.cast.Age == pets.Baby {
		l.Age = 0
		return
	}
	l.Age = max(l.Age, animal.DaysToMature)
	if b.cast.Age != pets.Harvested && animal.HarvestType != pets.DropOvernight && len(animal.ProduceItemIDs) > 0 {
		l.Holding = Item{ID: animal.ProduceItemIDs[0].ItemID.Value, Stack: 1}
	}
}

// chooseSheet puts on the sheet that a farm animal's life calls for.
func (f *farmMind) chooseSheet(b *body) {
	switch c := &b.cast; {
	case f.tooYoung(b):
		c.Age = pets.Baby
	case b.life.Holding.ID == "" && c.harvested.Asset != c.adult.Asset:
		c.Age = pets.Harvested
	default:
		c.Age = pets.Adult
	}
	b.sprite.setSheet(b.cast.Sheet())
}

func (*farmMind) addFriendship(b *body, by int) {
	b.life.Friendship = min(max(b.life.Friendship+by, 0), MaxFriendship)
}

// gainHappiness is capped, but has no floor. The game keeps happiness in a byte, so a
// negative HappinessDrain can wrap it round.
func (l *Life) gainHappiness(by int) { l.Happiness = int(uint8(min(l.Happiness+by, MaxNeed))) }

func (l *Life) loseHappiness(by int) { l.Happiness = min(max(l.Happiness-by, 0), MaxNeed) }
