package engine

// Kind says which of the game's rules an animal follows.
type Kind uint8

// The kinds of animal. The zero Kind is that of the zero [Cast].
const (
	Pet Kind = iota + 1
	FarmAnimal
)

// Kind returns the kind of animal that the cast is.
func (c Cast) Kind() Kind {
	switch {
	case c.Pet != nil:
		return Pet
	case c.Farm != nil:
		return FarmAnimal
	default:
		return 0
	}
}
