package subject

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"petpreview/assets"
	"petpreview/engine"
	"petpreview/pets"
)

// Nouns returns what a kind of animal is called, and what one of its looks is.
func Nouns(kind engine.Kind) (animal, look string) {
	switch kind {
	case engine.Pet:
		return "pet", "breed"
	case engine.FarmAnimal:
		return "farm animal", "skin"
	case engine.Horse:
		return "horse", "coat"
	}
	return "animal", "look"
}

// LooksTitle returns the heading over a list of the subject's looks.
func (s Subject) LooksTitle() string {
	_, look := Nouns(s.Kind)
	return strings.ToUpper(look[:1]) + look[1:] + "s"
}

// String names the subject by its ids, as in "Dog, breed 0" or "Duck, baby".
func (s Subject) String() string {
	text := s.Type
	if _, noun := Nouns(s.Kind); s.Look != "" {
		text += ", " + noun + " " + s.Look
	}
	if s.Age != "" && s.Age != pets.Adult {
		text += ", " + string(s.Age)
	}
	return text
}

// Label returns a short name for the look, for a list in which its type is known.
func (s Subject) Label(c *assets.Catalog) string {
	switch look := withoutPackID(c, s.Look); {
	case s == Horse("") && c.Horse().PlainCoat() != "":
		return c.Horse().PlainCoat()
	case s.Kind != engine.Pet && look == "":
		return "Plain"
	case isNumber(look):
		if pet := c.Pet(s.Type); s.Kind == engine.Pet && pet != nil && !hasOtherNumbered(c, pet, s.Look) {
			return cmp.Or(withoutPackID(c, pet.Name), pet.ID)
		}
		return strings.TrimSpace(withoutPackID(c, s.Type) + " " + look)
	default:
		return look
	}
}

func isNumber(id string) bool { return strings.Trim(id, "0123456789") == "" }

// hasOtherNumbered reports whether a breed needs its number to be told from another.
func hasOtherNumbered(c *assets.Catalog, pet *pets.Pet, breed string) bool {
	return len(pet.Breeds) > 1 && slices.ContainsFunc(pet.Breeds, func(b pets.Breed) bool {
		return b.ID != breed && isNumber(withoutPackID(c, b.ID))
	})
}

// Describe is like [Subject.String], but leaves the pack's id off the names, as the lists do.
func (s Subject) Describe(c *assets.Catalog) string {
	s.Type, s.Look = TypeName(c, s.Type), withoutPackID(c, s.Look)
	return s.String()
}

// TypeName returns a type's id, unless that begins with a pack's. Then it returns
// the name on the type's tab.
func TypeName(c *assets.Catalog, id string) string {
	short := withoutPackID(c, id)
	if short == id {
		return id
	}
	var name string
	if pet := c.Pet(id); pet != nil {
		name = pet.Name
	} else if animal := c.Animal(id); animal != nil {
		name = animal.Name
	}
	return cmp.Or(withoutPackID(c, name), short)
}

// IsNamedCoat reports whether a cast is a horse whose pack offers coats. Its plain look
// then has a name like any other: that of the coat which the pack is set to.
func IsNamedCoat(cast engine.Cast) bool {
	return cast.Kind() == engine.Horse && cast.Horse.PlainCoat() != ""
}

// modName is what may follow "Author." in an id that does not spell out its pack's.
var modName = regexp.MustCompile(`^[^._ ]+[._]+([^._ ])`)

// withoutPackID removes the "Author.Mod_" or "Author." with which an open pack keeps
// its ids apart. Any other dot is a part of the name, as in "St. Bernard".
func withoutPackID(c *assets.Catalog, id string) string {
	author, rest, dotted := strings.Cut(id, ".")
	if !dotted {
		return id
	}
	short := id
	for i := range c.Packs() {
		pack := c.Packs()[i].ID
		if len(pack) <= len(author) || pack[len(author)] != '.' || !strings.EqualFold(pack[:len(author)], author) {
			continue
		}
		if len(id) > len(pack)+1 && strings.EqualFold(id[:len(pack)], pack) &&
			strings.ContainsRune("._/", rune(id[len(pack)])) {
			return cmp.Or(strings.TrimLeft(id[len(pack):], "._/"), id)
		}
		short = cmp.Or(modName.ReplaceAllString(rest, "$1"), id)
	}
	return short
}
