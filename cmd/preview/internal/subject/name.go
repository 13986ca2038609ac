package subject

import (
	"cmp"
	"regexp"
	"strings"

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

// modPrefix is the "Author." or "Author.Mod_" with which packs keep their ids apart.
var modPrefix = regexp.MustCompile(`^[^._ ]+\.([^._ ]+[._]+)?`)

// Label returns a short name for the look, for a list in which its type is known.
func (s Subject) Label() string {
	short := func(id string) string { return cmp.Or(modPrefix.ReplaceAllString(id, ""), id) }
	switch look := short(s.Look); {
	case s.Kind != engine.Pet && look == "":
		return "Plain"
	case strings.Trim(look, "0123456789") == "":
		return strings.TrimSpace(short(s.Type) + " " + look)
	default:
		return look
	}
}
