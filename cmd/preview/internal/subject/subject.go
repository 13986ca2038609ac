// Package subject names one animal of a catalogue by its ids, so that a choice
// outlives a reload.
package subject

import (
	"cmp"
	"image"
	"regexp"
	"slices"
	"strings"

	"petpreview/assets"
	"petpreview/engine"
	"petpreview/pets"
)

// Subject is a breed of a pet, or else a farm animal with a skin and an age.
// Those that this package returns are complete, and so can be compared with ==.
type Subject struct {
	Pet, Breed   string
	Animal, Skin string // no skin is the plain look
	Age          pets.Age
}

// Of returns the subject that a cast plays.
func Of(cast engine.Cast) Subject {
	kind, look := cast.IDs()
	if cast.Pet != nil {
		return Subject{Pet: kind, Breed: look}
	}
	return Subject{Animal: kind, Skin: look, Age: cast.Age}
}

// Changed returns what a catalogue's paths add or change, in order.
func Changed(c *assets.Catalog) []Subject {
	var all []Subject
	for _, s := range c.Changed() {
		all = append(all, Subject{s.Pet, s.Breed, s.Animal, s.Skin, s.Age})
	}
	return all
}

// Default returns the first thing that a catalogue's paths add or change, or
// else its first pet.
func Default(c *assets.Catalog) Subject { return Subject{}.Nearest(c) }

// Kinds returns a subject for each type of pet and farm animal. Those that the
// paths add or change come first, each in the first look that they change.
func Kinds(c *assets.Catalog) []Subject {
	var kinds []Subject
	add := func(s Subject) {
		if !slices.ContainsFunc(kinds, s.SameKind) && s.known(c) {
			kinds = append(kinds, s.Nearest(c))
		}
	}
	for _, s := range Changed(c) {
		add(s)
	}
	for _, pet := range c.Pets() {
		add(Subject{Pet: pet.ID})
	}
	for _, animal := range c.Animals() {
		add(Subject{Animal: animal.ID})
	}
	return kinds
}

// Kind returns the id of the pet or farm animal.
func (s Subject) Kind() string { return s.Pet + s.Animal }

// Look returns the id of the breed or skin.
func (s Subject) Look() string { return s.Breed + s.Skin }

// SameKind reports whether two subjects are the same type of pet or farm animal.
func (s Subject) SameKind(o Subject) bool { return s.Pet == o.Pet && s.Animal == o.Animal }

func (s Subject) known(c *assets.Catalog) bool {
	return s.Animal == "" && c.Pet(s.Pet) != nil || c.Animal(s.Animal) != nil
}

// Nearest returns s as the catalogue has it. A look that is not there gives the
// one that the game falls back on, and a type that is not there the default.
func (s Subject) Nearest(c *assets.Catalog) Subject { return Of(s.Cast(c)) }

// Cast returns what [Subject.Nearest] names, ready for the engine.
func (s Subject) Cast(c *assets.Catalog) engine.Cast {
	sizes := func(asset string) image.Point { return c.Picture(asset).Size }
	if animal := c.Animal(s.Animal); animal != nil && s.Pet == "" {
		return engine.CastFarmAnimal(animal, s.Skin, cmp.Or(s.Age, pets.Adult), sizes)
	}
	if pet := c.Pet(s.Pet); pet != nil {
		return engine.CastPet(pet, s.Breed, sizes)
	}
	if kinds := Kinds(c); len(kinds) > 0 {
		return kinds[0].Cast(c)
	}
	// The paths have removed every animal, and the game draws a dog for that.
	return engine.CastPet(&pets.Pet{Name: "Nothing"}, "", sizes)
}

// Looks returns each breed of the subject's pet, or each skin of its farm animal
// after the plain look. There is always at least one.
func (s Subject) Looks(c *assets.Catalog) []Subject {
	var looks []Subject
	seen := map[Subject]bool{}
	add := func(look Subject) {
		if !seen[look] {
			seen[look], looks = true, append(looks, look)
		}
	}
	cast := s.Cast(c)
	s = Of(cast)
	if cast.Farm != nil {
		add(Subject{Animal: s.Animal, Age: s.Age})
		for i := range cast.Farm.Skins {
			add(Subject{Animal: s.Animal, Skin: cast.Farm.Skins[i].ID, Age: s.Age})
		}
		return looks
	}
	for i := range cast.Pet.Breeds {
		add(Subject{Pet: s.Pet, Breed: cast.Pet.Breeds[i].ID})
	}
	add(s)
	return looks
}

// String names the subject by its ids, as in "Dog, breed 0" or "Duck, baby".
func (s Subject) String() string {
	text := s.Kind()
	if s.Breed != "" {
		text += ", breed " + s.Breed
	}
	if s.Skin != "" {
		text += ", skin " + s.Skin
	}
	if s.Age != "" && s.Age != pets.Adult {
		text += ", " + string(s.Age)
	}
	return text
}

// modPrefix is the "Author." or "Author.Mod_" with which packs keep their ids apart.
var modPrefix = regexp.MustCompile(`^[^._ ]+\.([^._ ]+[._]+)?`)

// Label returns a short name for the look, for a list in which its type is known.
func (s Subject) Label() string {
	short := func(id string) string { return cmp.Or(modPrefix.ReplaceAllString(id, ""), id) }
	switch look := short(s.Look()); {
	case s.Animal != "" && look == "":
		return "Plain"
	case strings.Trim(look, "0123456789") == "":
		return strings.TrimSpace(short(s.Kind()) + " " + look)
	default:
		return look
	}
}
