package disk

import (
	"cmp"
	"slices"

	"petpreview/assets/internal/jsontree"
	"petpreview/pets"
)

// Garbled returns a warning for each of some JSON files that has text which is not UTF-8.
func (r *Reader) Garbled(matters func(file pets.Position) bool) (problems []pets.Problem) {
	for at, t := range r.texts {
		if found := jsontree.Garbled(t.data, t.root); len(found) > 0 && matters(at) {
			problems = append(problems, found...)
		}
	}
	slices.SortFunc(problems, func(a, b pets.Problem) int {
		return cmp.Or(cmp.Compare(a.At.Pack, b.At.Pack), cmp.Compare(a.At.File, b.At.File))
	})
	return problems
}
