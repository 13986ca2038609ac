package document

import (
	"slices"

	"petpreview/assets"
	"petpreview/pets"
)

// Curable reports whether a problem is a name with one plain cure.
func Curable(p pets.Problem) bool { return p.At.Line > 0 && p.Name != "" && p.Meant != "" }

// Cure puts the name that was meant in place of a [Curable] problem's, wherever
// the same slip was made.
func Cure(p pets.Problem) Edit {
	const mostRounds = 200
	var round func(p pets.Problem, left int) Edit
	round = func(p pets.Problem, left int) Edit {
		return Edit{derive: func(c *assets.Catalog, _ assets.Edit) (edits []Edit, _ error) {
			for _, at := range samePlaces(c, p) {
				edits = append(edits, Edit{plain: assets.Edit{Kind: assets.Respell, At: at, Path: []string{p.Name, p.Meant}}})
			}
			// The loader lists a slip once, at its first place, so the next shows only now.
			return append(edits, Edit{derive: func(c *assets.Catalog, _ assets.Edit) ([]Edit, error) {
				i := slices.IndexFunc(c.Problems(), func(next pets.Problem) bool {
					return next.Code == p.Code && next.Name == p.Name && next.Meant == p.Meant && next.At.Pack == p.At.Pack &&
						next.At != p.At
				})
				if i < 0 || left == 0 {
					return nil, nil
				}
				return []Edit{round(c.Problems()[i], left-1)}, nil
			}}), nil
		}}
	}
	return round(p, mostRounds)
}

// samePlaces returns a problem's place, with the others in its pet's data that have the same slip.
func samePlaces(c *assets.Catalog, p pets.Problem) []pets.Position {
	for _, pet := range c.Pets() {
		var exits, cues, keys []pets.Position
		for exit := range pet.Exits() {
			if exit.To == p.Name {
				exits = append(exits, exit.From.Changes(exit.Trigger)[exit.Option].Source.Of(exit.Field))
			}
		}
		for sound := range pet.Sounds() {
			if sound.Cue == p.Name {
				cues = append(cues, sound.At)
			}
		}
		for i := range pet.Behaviors {
			keys = append(keys, pet.Behaviors[i].Source.Fields["Name"])
		}
		// A behaviour whose own Id is the slip takes its exits along.
		if b := pet.Behavior(p.Name); b != nil && b.Source.Of("ID") == p.At {
			exits = append(exits, p.At)
		}
		for _, places := range [][]pets.Position{exits, cues, keys} {
			if slices.Contains(places, p.At) {
				return slices.DeleteFunc(places, func(at pets.Position) bool { return at.Line == 0 || at.Pack != p.At.Pack })
			}
		}
	}
	return []pets.Position{p.At}
}
