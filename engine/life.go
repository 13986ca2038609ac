package engine

import "petpreview/pets"

const (
	// MaxFriendship is the most that an animal can like the player.
	MaxFriendship = 1000

	// MaxNeed is the most that happiness and fullness can be.
	MaxNeed = 255
)

// Life is what an animal carries from one day to the next.
type Life struct {
	Friendship int    // a pet's can fall below 0
	Petted     bool   // by hand, today
	Remark     string // what the game would last have told the player, if anything

	// These are a pet's.
	Bowl    BowlState
	Devoted bool      // friendship has been at its most
	Gift    Item      // given today
	SleptAt SleepSpot // tonight; empty until it has been put to bed

	// These are a farm animal's.
	Age          int // in days
	Happiness    int
	Fullness     int
	Mood         Mood // as it woke; empty on its first day
	AutoPetted   bool // today
	Hay          bool // there is some in its trough
	Cracker      bool // it has eaten a golden cracker
	Holding      Item // to be dug up, or taken with a tool
	Quality      Quality
	SinceProduce int // in days
}

// Item is a gift or a piece of produce. The zero value is nothing.
type Item struct {
	ID      string // as the data writes it, which may be an item query
	Stack   int
	Quality Quality
	Deluxe  bool

	// Assumed says that a condition or an item query, which only the game can
	// evaluate, was taken to hold.
	Assumed bool
}

// Quality is an item's star, numbered as the game numbers it.
type Quality int

// The qualities.
const (
	Normal  Quality = 0
	Silver  Quality = 1
	Gold    Quality = 2
	Iridium Quality = 4
)

// String returns "normal", "silver", "gold" or "iridium".
func (q Quality) String() string {
	return [...]string{"normal", "silver", "gold", "iridium", "iridium"}[min(max(q, Normal), Iridium)]
}

// Drop is an item that an animal has left on the ground.
type Drop struct {
	Item Item
	At   pets.Point // where it touches the ground
	Tick pets.Ticks // when it appeared
}

// Life returns the animal's standing with the player, and its needs.
func (a *Animal) Life() Life { return a.life }

// Dropped returns the last item that the animal left, if it is still lying there.
func (a *Animal) Dropped() (Drop, bool) { return a.dropped, a.dropped.Item.ID != "" }

// dropItem leaves an item on the ground, an offset away from the animal's feet.
func (a *Animal) dropItem(w *World, item Item, offset pets.Point) {
	feet := pets.Point{X: a.Box().Centre().X, Y: a.Cell().Max.Y}
	a.dropped = Drop{Item: item, At: feet.Add(offset), Tick: w.tick}
}

// addFriendship changes friendship. Only a farm animal's stops at 0.
func (a *Animal) addFriendship(by int) {
	l := &a.life
	l.Friendship = min(l.Friendship+by, MaxFriendship)
	if a.cast.Farm != nil {
		l.Friendship = max(l.Friendship, 0)
	} else if l.Friendship == MaxFriendship && !l.Devoted {
		l.Devoted, l.Remark = true, "It loves you, and Marnie writes about adopting more pets."
	}
}

func (l *Life) addHappiness(by int) { l.Happiness = min(max(l.Happiness+by, 0), MaxNeed) }

// resetLife starts the life of an animal of the age that its cast shows.
func (a *Animal) resetLife() {
	a.life, a.dropped = Life{}, Drop{}
	if a.cast.Farm != nil {
		a.life.Happiness, a.life.Fullness = MaxNeed, MaxNeed
		a.matchLifeToAge()
	}
}

// carryLifeOver keeps what it can of an animal's life after it has been recast.
func (a *Animal) carryLifeOver(was Cast) {
	kind, _ := a.cast.IDs()
	wasKind, _ := was.IDs()
	switch {
	case kind != wasKind || (was.Pet == nil) != (a.cast.Pet == nil):
		a.resetLife()
	case a.cast.Age != was.Age:
		a.matchLifeToAge()
	}
}

// matchLifeToAge makes a farm animal's life agree with the age that it was cast at.
func (a *Animal) matchLifeToAge() {
	animal, l := a.cast.Farm, &a.life
	l.Holding = Item{}
	if a.cast.Age == pets.Baby {
		l.Age = 0
		return
	}
	l.Age = max(l.Age, animal.DaysToMature)
	if a.cast.Age != pets.Harvested && animal.HarvestType != pets.DropOvernight && len(animal.ProduceItemIDs) > 0 {
		l.Holding = Item{ID: animal.ProduceItemIDs[0].ItemID.Value, Stack: 1}
	}
}

// chooseSheet puts on the sheet that a farm animal's life calls for.
func (a *Animal) chooseSheet() {
	switch c := &a.cast; {
	case a.tooYoung():
		c.Age = pets.Baby
	case a.life.Holding.ID == "" && c.harvested.Asset != c.adult.Asset:
		c.Age = pets.Harvested
	default:
		c.Age = pets.Adult
	}
	a.sprite.setSheet(a.cast.Sheet())
}
