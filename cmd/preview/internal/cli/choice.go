package cli

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/words"
	"petpreview/engine"
)

// choose completes a wish in which any field may be empty, with what the paths
// first add or change. Ids must match exactly, as in the game.
func choose(c *assets.Catalog, wish subject.Subject) (subject.Subject, error) {
	typeNoun, lookNoun := subject.Nouns(cmp.Or(wish.Kind, engine.Pet))
	types := slices.DeleteFunc(subject.Types(c), func(s subject.Subject) bool {
		return wish.Kind != 0 && s.Kind != wish.Kind
	})
	found, err := narrow(types, func(s subject.Subject) string { return s.Type }, wish.Type, typeNoun)
	if err == nil && wish.Look != "" {
		var looks []subject.Subject
		for _, s := range found {
			looks = append(looks, s.Looks(c)...)
		}
		lookNoun = strings.TrimSpace(wish.Type + " " + lookNoun)
		found, err = narrow(looks, func(s subject.Subject) string { return s.Look }, wish.Look, lookNoun)
	}
	if err != nil {
		return wish, err
	}
	if len(found) == 0 {
		return wish, errors.New("the data has no " + typeNoun)
	}
	chosen := found[0]
	if wish.Type != "" && wish.Look == "" {
		chosen = preferLone(c, chosen)
	}
	chosen.Age = cmp.Or(wish.Age, chosen.Age)
	return chosen, nil
}

// preferLone returns the first lone sheet of a subject's type, or else the subject.
// Whoever names a type beside a sheet means that sheet, and not a breed that came
// with the type's data.
func preferLone(c *assets.Catalog, s subject.Subject) subject.Subject {
	for _, look := range subject.Changed(c) {
		if cast := look.Cast(c); look.SameType(s) && c.Picture(cast.Sheet().Asset).Lone {
			return subject.Of(cast)
		}
	}
	return s
}

// narrow keeps the subjects that have an id, or all of them if it is empty.
func narrow(all []subject.Subject, idOf func(subject.Subject) string, id, noun string) ([]subject.Subject, error) {
	var kept []subject.Subject
	var others []string
	for _, s := range all {
		if id == "" || idOf(s) == id {
			kept = append(kept, s)
		} else if other := idOf(s); other != "" && !slices.Contains(others, other) {
			others = append(others, other)
		}
	}
	if id != "" && len(kept) == 0 {
		return nil, words.Unknown(noun, id, others)
	}
	return kept, nil
}
