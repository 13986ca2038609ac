package engine

import (
	"cmp"
	"image"

	"petpreview/pets"
)

// Cast says what an animal is: a breed of pet, a farm animal with a skin and an
// age, or the horse. Make one with [CastPet], [CastFarmAnimal] or [CastHorse].
type Cast struct {
	Pet   *pets.Pet // nil for any other kind
	Breed *pets.Breed

	Farm *pets.FarmAnimal // nil for any other kind
	Skin *pets.Skin       // nil for the plain look
	Age  pets.Age

	Horse *pets.Horse // nil for any other kind; it may have a Skin too

	firstMirrored int         // the first frame that is flipped while it faces left
	box, cell     Box         // from the animal's position
	leftShift     pets.Pixels // moves the cell while it faces left

	home PropKind // a farm animal's building

	adult, baby, harvested pets.Sheet
}

// Sizes gives the size of a picture by its asset name, or zero if there is none.
// The size matters to the rules, since a frame beyond the sheet becomes frame 0.
type Sizes func(asset string) image.Point

func (s Sizes) of(asset string) image.Point {
	if s == nil {
		return image.Point{}
	}
	return s(asset)
}

// missingRows is how many rows are assumed for a sheet that does not exist, so
// that timing can still be judged.
const missingRows = 9

// CastPet returns a breed of a pet. An unknown breed is the pet's first, as in
// the game.
func CastPet(pet *pets.Pet, breedID string, sizes Sizes) Cast {
	if pet == nil {
		return Cast{}
	}
	breed, _ := pet.Breed(breedID)
	asset := breed.Texture.Value
	const size, firstSidePose = pets.PetCell * pets.SheetScale, 16
	return Cast{
		Pet: pet, Breed: breed, adult: withAssumedSize(pets.PetSheet(asset, sizes.of(asset))),
		cell: boxAt(pets.Point{Y: -80}, size, size), box: boxAt(pets.Point{X: 16, Y: 16}, 96, 32),
		firstMirrored: firstSidePose,
	}
}

// CastFarmAnimal returns a farm animal. An unknown skin is the plain look.
func CastFarmAnimal(animal *pets.FarmAnimal, skinID string, age pets.Age, sizes Sizes) Cast {
	if animal == nil {
		return Cast{}
	}
	skin := animal.Skin(skinID)
	sheet := func(age pets.Age) pets.Sheet {
		asset := animal.TextureFor(skin, age)
		return withAssumedSize(animal.Sheet(asset, sizes.of(asset)))
	}
	c := Cast{
		Farm: animal, Skin: skin, Age: cmp.Or(age, pets.Adult), home: homeFor(animal),
		adult: sheet(pets.Adult), baby: sheet(pets.Baby), harvested: sheet(pets.Harvested),
	}
	c.cell, c.box = farmShape(c.adult)
	return c
}

// withBreed gives a pet that was cast by hand the breed that the game falls back on.
func (c Cast) withBreed() Cast {
	if c.Pet != nil && c.Breed == nil {
		c.Breed, _ = c.Pet.Breed("")
	}
	return c
}

func withAssumedSize(s pets.Sheet) pets.Sheet {
	if s.Size == (image.Point{}) {
		s.Size = image.Pt(pets.SheetColumns*s.Cell.X, missingRows*s.Cell.Y)
	}
	return s
}

// Sheet returns the sheet that the animal wears.
func (c Cast) Sheet() pets.Sheet {
	switch c.Age {
	case pets.Baby:
		return c.baby
	case pets.Harvested:
		return c.harvested
	default:
		return c.adult
	}
}

// IDs returns the id of the animal's type, and that of its breed or skin.
func (c Cast) IDs() (kind, look string) {
	switch c.Kind() {
	case Pet:
		return c.Pet.ID, c.withBreed().Breed.ID
	case FarmAnimal:
		return c.Farm.ID, c.skinID()
	case Horse:
		return pets.HorseID, c.skinID()
	}
	return "", ""
}

func (c Cast) skinID() string {
	if c.Skin == nil {
		return ""
	}
	return c.Skin.ID
}

// Name returns the display name of the animal's type.
func (c Cast) Name() string {
	switch c.Kind() {
	case Pet:
		return c.Pet.Name
	case FarmAnimal:
		return c.Farm.Name
	case Horse:
		return pets.HorseID
	}
	return ""
}

// Behaviors returns the behaviours that the animal can be asked to enter.
func (c Cast) Behaviors() []string {
	switch c.Kind() {
	case Pet:
		return c.Pet.BehaviorIDs()
	case FarmAnimal:
		return c.farmBehaviors()
	case Horse:
		return []string{Standing, Idling, Eating, Riding, Galloping}
	}
	return nil
}

// Gait returns the behaviour in which the animal usually moves: [pets.Walk], or
// [Galloping] for the horse.
func (c Cast) Gait() string {
	if c.Kind() == Horse {
		return Galloping
	}
	return pets.Walk
}

// TakesOrders reports whether the animal can be given an [Order], made wild or
// told to follow. The horse moves only for its rider.
func (c Cast) TakesOrders() bool { return c.Kind() != Horse }

// Voice returns how a pet's bark sounds, as it does in a cutscene too, or a farm
// animal's call at its middle pitch. The cue is empty if there is none.
func (c Cast) Voice(rules Rules) Sound {
	switch c.Kind() {
	case Pet:
		return c.voice(rules, pets.Some(pets.Bark))
	case FarmAnimal:
		return Sound{Cue: c.farmCue(), Rate: 1, Gain: 1}
	case Horse: // It has none.
	}
	return Sound{}
}
