package engine

import (
	"slices"

	"petpreview/engine/internal/chance"
	"petpreview/pets"
)

// SellPrice returns what a farm animal sells for at any age. The game's rounding
// can cost a coin: at friendship 600 the factor falls just short of 0.9.
func SellPrice(animal *pets.FarmAnimal, friendship int) int {
	if animal == nil {
		return 0
	}
	return int(float64(animal.SellPrice) * (float64(friendship)/MaxFriendship + 0.3))
}

// ProduceWait returns how many days a farm animal takes to produce.
func ProduceWait(animal *pets.FarmAnimal, friendship int, keeping Keeping) int {
	if animal == nil {
		return 0
	}
	wait := animal.DaysToProduce
	if faster := animal.FriendshipForFasterProduce; faster >= 0 && friendship >= faster {
		wait--
	}
	if keeping.has(animal.ProfessionForFasterProduce) {
		wait--
	}
	return wait
}

// ProduceOdds are the odds for a farm animal's produce, given that it is happy
// enough on the night to be rolled for.
type ProduceOdds struct {
	Deluxe                        float64
	Normal, Silver, Gold, Iridium float64
}

// OddsOfProduce returns the odds at a life's friendship and happiness.
func OddsOfProduce(animal *pets.FarmAnimal, l Life, keeping Keeping) ProduceOdds {
	if animal == nil {
		return ProduceOdds{}
	}
	const skillBonus, iridiumFrom = 0.33, 0.95
	q := float64(l.Friendship)/MaxFriendship + float64(l.Happiness)/225 - 1
	if keeping.has(animal.ProfessionForQualityBoost) {
		q += skillBonus
	}
	left := 1.0
	roll := func(chance float64) float64 {
		share := float64(left * clampChance(chance))
		left -= share
		return share
	}
	odds := ProduceOdds{Deluxe: deluxeChance(animal, l, keeping)}
	if q >= iridiumFrom {
		odds.Iridium = roll(q / 2)
	}
	odds.Gold = roll(q / 2)
	odds.Silver = roll(q)
	odds.Normal = left
	return odds
}

func deluxeChance(animal *pets.FarmAnimal, l Life, keeping Keeping) float64 {
	least := animal.DeluxeProduceMinimumFriendship
	luck := float64(keeping.DailyLuck * float64(animal.DeluxeProduceLuckMultiplier))
	// The old game knew these two by name.
	if perLevel, named := map[string]float64{"Duck": 0.01, "Rabbit": 0.02}[animal.ID]; named && animal.Old != nil {
		least, luck = 0, keeping.DailyLuck+float64(perLevel*float64(keeping.LuckLevel))
	}
	anyDeluxe := slices.ContainsFunc(animal.DeluxeProduceItemIDs, func(p pets.Produce) bool {
		return offered(p, l.Friendship)
	})
	if !anyDeluxe || l.Friendship < least || animal.DeluxeProduceCareDivisor < 0 {
		return 0
	}
	care := float64(l.Friendship)
	switch happiness := float64(l.Happiness); {
	case happiness > happyFrom:
		care += float64(1.5 * happiness)
	case happiness <= 100:
		care += happiness - 100
	}
	if care != 0 { // a divisor of 0 makes any other care infinite
		care /= float64(animal.DeluxeProduceCareDivisor)
	}
	return clampChance(care + luck)
}

// produce makes the rolls of an adult whose wait is over, and returns what it made.
func (f *farmMind) produce(b *body, keeping Keeping, rolls *chance.Source) Item {
	const willing, thriving = 70, 150 // the happiness at which each roll is certain
	l, animal := &b.life, b.cast.Farm
	if !rolls.Roll(float64(l.Fullness)/wellFed) || !rolls.Roll(float64(l.Happiness)/willing) {
		return Item{}
	}
	made := pickProduce(animal.ProduceItemIDs, l.Friendship, rolls)
	// If this roll fails the quality stays as it was, and the wait does not start
	// over, so an unhappy animal can produce more often than a happy one.
	if rolls.Roll(float64(l.Happiness) / thriving) {
		odds := OddsOfProduce(animal, *l, keeping)
		if rolls.Roll(odds.Deluxe) {
			made = pickProduce(animal.DeluxeProduceItemIDs, l.Friendship, rolls)
			made.Deluxe = true
		}
		l.SinceProduce, l.Quality = 0, odds.quality(rolls.Fraction())
	}
	if made.ID == "" {
		return Item{}
	}
	made.Quality, made.Stack = l.Quality, f.produceStack(b)
	if animal.HarvestType != pets.DropOvernight {
		l.Holding = made
	}
	return made
}

// quality returns the quality on which an even draw from 0 to 1 falls.
func (o ProduceOdds) quality(draw float64) Quality {
	switch {
	case draw < o.Iridium:
		return Iridium
	case draw < o.Iridium+o.Gold:
		return Gold
	case draw < o.Iridium+o.Gold+o.Silver:
		return Silver
	default:
		return Normal
	}
}

// produceStack returns how many of its produce the animal gives at a time.
func (f *farmMind) produceStack(b *body) int {
	if b.life.Cracker && b.cast.Farm.HarvestType != pets.DigUp {
		return 2
	}
	return 1
}

func offered(p pets.Produce, friendship int) bool {
	return friendship >= p.MinimumFriendship && evaluate(p.Condition) != fails
}

// pickProduce returns an even pick among the entries on offer, if there are any.
func pickProduce(entries []pets.Produce, friendship int, rolls *chance.Source) Item {
	entries = slices.DeleteFunc(slices.Clone(entries), func(p pets.Produce) bool { return !offered(p, friendship) })
	if len(entries) == 0 {
		return Item{}
	}
	picked := entries[rolls.Below(len(entries))]
	return Item{ID: picked.ItemID.Value, Stack: 1, Assumed: NeedsGame(picked.Condition)}
}
