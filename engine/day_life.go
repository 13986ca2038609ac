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
func (b *body) dropItem(w *World, item Item, offset pets.Point) {
	feet := pets.Point{X: b.box().Centre().X, Y: b.cell().Max.Y}
	b.dropped = Drop{Item: item, At: feet.Add(offset), Tick: w.tick}
}

// resetLife starts the life of an animal of the age that its cast shows.
func (a *Animal) resetLife() {
	a.life, a.dropped = Life{}, Drop{}
	a.mind().resetLife(&a.body)
}

// Stroke pets an animal. It does not change a pet's behaviour, nor wake it, but
// it stops a farm animal.
//
// Only the day's first stroke counts toward friendship and gifts, and the game
// ignores the rest. Here the emote and the sound come every time, so that they
// can be checked.
type Stroke struct{ Animal ID }

func (in Stroke) apply(w *World) {
	if a := w.Animal(in.Animal); a != nil {
		a.mind().stroke(&a.body, w)
	}
}
