package assets

import (
	"reflect"
	"slices"

	"petpreview/pets"
)

// HoldBack returns c's paths with an earlier catalogue's bytes in place of each file that has
// broken since, so that a half-written file does not keep saves of the others from showing.
// It also returns the problems of the files that were held back. If nothing else differs,
// the catalogue is the earlier one itself. Without an earlier one, it is c.
//
// Damage that only decoding finds is given as the errors of [Catalog.DecodeImage]. A file that
// is gone is not held back, and so stays in [Catalog.BrokenSince].
func (c *Catalog) HoldBack(earlier *Catalog, damaged ...pets.Problem) (*Catalog, []pets.Problem, error) {
	if earlier == nil {
		return c, nil, nil
	}
	held := map[pets.Position][]byte{}
	var problems []pets.Problem
	hold := func(p pets.Problem, file pets.Position) {
		earlier.mu.Lock()
		defer earlier.mu.Unlock()
		if data, ok := earlier.contents(file); ok && held[file] == nil && p.Code != "missing-file" &&
			p.Code != "missing-manifest" {
			held[file], problems = data, append(problems, p)
		}
	}
	for _, p := range damaged {
		hold(p, fileOf(p.At))
	}
	// A file that is mended so may lead to another that is broken.
	for shown, count := c, 0; ; count = len(problems) {
		for _, failed := range shown.failedSince(earlier) {
			hold(failed.Problem, fileOf(failed.File))
		}
		if len(problems) == count {
			if count > 0 && shown.trail.SameContents(earlier.trail) && slices.Equal(c.paths, earlier.paths) &&
				reflect.DeepEqual(c.options, earlier.options) {
				shown = earlier
			}
			return shown, problems, nil
		}
		c.mu.Lock()
		reader := c.reader.Next()
		c.mu.Unlock()
		reader.Hold(held)
		var err error
		shown, err = load(c.paths, c.options, reader, c.base, c.store.pixels)
		if err != nil {
			return nil, nil, err
		}
	}
}
