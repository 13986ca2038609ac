package engine

// Kind says which of the game's rules an animal follows.
type Kind uint8

// The kinds of animal. The zero Kind is that of the zero [Cast]. A later release may add more.
const (
	Pet Kind = iota + 1
	FarmAnimal
	Horse
)

// Kind returns the kind of animal that the cast is.
func (c Cast) Kind() Kind {
	switch {
	case c.Pet != nil:
		return Pet
	case c.Farm != nil:
		return FarmAnimal
	case c.Horse != nil:
		return Horse
	default:
		return 0
	}
}

// mind is the rules of one kind of animal, with the state that only they use. It
// acts on a body, and cannot see the mind of another kind.
type mind interface {
	step(*body, *World)                 // runs one update
	enter(*body, *World, Change)        // starts a behaviour at once
	repeat(*body, *World, string)       // starts a looped behaviour over; see [body.rewindLoop]
	face(*body, *World)                 // follows a change of facing from outside
	reload(b *body, w *World, was Cast) // goes on with new data of the same kind
	leavePlace(*body, *World)           // ends whatever tied it to the last place

	stroke(*body, *World)
	speak(*body, *World)
	tend(*body, *World, Tend)
	addFriendship(*body, int)
	resetLife(*body) // fills in a new life
	passNight(*body, *World, *DayReport, night)
}

func (a *Animal) mind() mind {
	switch a.kind {
	case Pet:
		return &a.pet
	case FarmAnimal:
		return &a.farm
	case Horse:
		return &a.horse
	}
	return nil // A world admits no animal without a kind.
}

func (a *Animal) enter(w *World, c Change) { a.mind().enter(&a.body, w, c) }
