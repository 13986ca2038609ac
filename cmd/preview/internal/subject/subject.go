// Package subject names one animal of a catalogue by its ids, so that a choice
// outlives a reload.
package subject

import (
	"cmp"
	"image"
	"iter"
	"slices"

	"petpreview/assets"
	"petpreview/engine"
	"petpreview/pets"
)

// Subject is one look of one type of animal. Those that come from a catalogue or
// a cast are complete, and so can be compared with ==.
type Subject struct {
	Kind engine.Kind
	Type string   // the id of the pet or farm animal, or [pets.HorseID]
	Look string   // the id of the breed or skin; no skin is the plain look
	Age  pets.Age // of a farm animal
}

// Pet returns a breed of a pet. No breed stands for the type as a whole.
func Pet(id, breed string) Subject { return Subject{Kind: engine.Pet, Type: id, Look: breed} }

// FarmAnimal returns a skin of a farm animal, at no age in particular.
func FarmAnimal(id, skin string) Subject {
	return Subject{Kind: engine.FarmAnimal, Type: id, Look: skin}
}

// Horse returns a skin of the horse.
func Horse(skin string) Subject { return Subject{Kind: engine.Horse, Type: pets.HorseID, Look: skin} }

// HorseIn is like [Horse], but knows that the coat to which a pack's option is set is the plain look.
func HorseIn(c *assets.Catalog, skin string) Subject {
	if skin == c.Horse().PlainCoat() {
		return Horse("")
	}
	return Horse(skin)
}

// Of returns the subject that a cast plays.
func Of(cast engine.Cast) Subject {
	id, look := cast.IDs()
	return Subject{Kind: cast.Kind(), Type: id, Look: look, Age: cast.Age}
}

// Changed returns what a catalogue's paths add or change, in order.
func Changed(c *assets.Catalog) []Subject {
	var all []Subject
	for _, s := range c.Subjects() {
		all = append(all, FromIDs(s))
	}
	return all
}

// FromIDs returns the subject that the loader, the flags and the saved files name
// with a field for each kind.
func FromIDs(ids assets.Subject) Subject {
	switch {
	case ids.Horse:
		return Horse(ids.Skin)
	case ids.Pet+ids.Breed != "":
		return Pet(ids.Pet, ids.Breed)
	case ids != assets.Subject{}:
		return FarmAnimal(ids.Animal, ids.Skin).At(ids.Age)
	default:
		return Subject{}
	}
}

// IDs is the reverse of [FromIDs].
func (s Subject) IDs() assets.Subject {
	switch s.Kind {
	case engine.Pet:
		return assets.Subject{Pet: s.Type, Breed: s.Look}
	case engine.FarmAnimal:
		return assets.Subject{Animal: s.Type, Skin: s.Look, Age: s.Age}
	case engine.Horse:
		return assets.Subject{Horse: true, Skin: s.Look}
	}
	return assets.Subject{}
}

// Default returns the first thing that a catalogue's paths add or change, or
// else its first pet.
func Default(c *assets.Catalog) Subject { return Subject{}.Nearest(c) }

// Types returns a subject for each type of animal. Those that the paths add or
// change come first, each in the first look that they change.
func Types(c *assets.Catalog) []Subject {
	var types []Subject
	listed := map[Subject]bool{}
	add := func(s Subject) {
		if listed[s.WholeType()] {
			return
		}
		if cast, ok := s.find(c); ok {
			types, listed[s.WholeType()] = append(types, Of(cast)), true
		}
	}
	for _, s := range Changed(c) {
		add(s)
	}
	for _, pet := range c.Pets() {
		add(Pet(pet.ID, ""))
	}
	for _, animal := range c.Animals() {
		add(FarmAnimal(animal.ID, ""))
	}
	add(Horse(""))
	return types
}

// At returns the subject at another age.
func (s Subject) At(age pets.Age) Subject {
	s.Age = age
	return s
}

// WholeType returns the subject without its look and its age.
func (s Subject) WholeType() Subject { return Subject{Kind: s.Kind, Type: s.Type} }

// SameType reports whether two subjects are the same type of animal.
func (s Subject) SameType(o Subject) bool { return s.WholeType() == o.WholeType() }

// Nearest returns s as the catalogue has it. A look that is not there gives the
// one that the game falls back on, and a type that is not there the default.
func (s Subject) Nearest(c *assets.Catalog) Subject { return Of(s.Cast(c)) }

// Cast returns what [Subject.Nearest] names, ready for the engine.
func (s Subject) Cast(c *assets.Catalog) engine.Cast {
	if cast, ok := s.find(c); ok {
		return cast
	}
	return Types(c)[0].Cast(c) // There is always the horse.
}

// find casts the subject, if the catalogue has its type.
func (s Subject) find(c *assets.Catalog) (engine.Cast, bool) {
	switch s.Kind {
	case engine.Pet:
		if pet := c.Pet(s.Type); pet != nil {
			return engine.CastPet(pet, s.Look, sizesIn(c)), true
		}
	case engine.FarmAnimal:
		if animal := c.Animal(s.Type); animal != nil {
			return engine.CastFarmAnimal(animal, s.Look, cmp.Or(s.Age, pets.Adult), sizesIn(c)), true
		}
	case engine.Horse:
		return engine.CastHorse(c.Horse(), s.Look, sizesIn(c)), true
	}
	return engine.Cast{}, false
}

func sizesIn(c *assets.Catalog) engine.Sizes {
	return func(asset string) image.Point { return c.Picture(asset).Size }
}

// Looks returns each breed of the subject's pet, or each skin of its farm animal
// after the plain look. There is always at least one.
func (s Subject) Looks(c *assets.Catalog) []Subject {
	cast := s.Cast(c)
	s = Of(cast)
	var looks []Subject
	seen := map[string]bool{}
	add := func(id string) {
		if !seen[id] {
			seen[id] = true
			looks = append(looks, Subject{Kind: s.Kind, Type: s.Type, Look: id, Age: s.Age})
		}
	}
	switch s.Kind {
	case engine.Pet:
		for i := range cast.Pet.Breeds {
			add(cast.Pet.Breeds[i].ID)
		}
	case engine.FarmAnimal:
		add("")
		for i := range cast.Farm.Skins {
			add(cast.Farm.Skins[i].ID)
		}
	case engine.Horse:
		if cast.Horse.PlainCoat() == "" {
			add("")
		}
		for _, skin := range slices.Concat(cast.Horse.Coats, cast.Horse.Skins) {
			add(HorseIn(c, skin.ID).Look)
		}
	}
	add(s.Look)
	return looks
}

// Sounds yields every field of an animal's type that names a cue.
func Sounds(cast engine.Cast) iter.Seq[pets.SoundField] {
	switch cast.Kind() {
	case engine.Pet:
		return cast.Pet.Sounds()
	case engine.FarmAnimal:
		return cast.Farm.Sounds()
	case engine.Horse:
		return cast.Horse.Sounds()
	}
	return func(func(pets.SoundField) bool) {}
}
