package assets

import (
	"fmt"
	"maps"
	"slices"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/mod"
	"petpreview/assets/internal/patcher"
)

// mostSwitchTries bounds how often the paths are loaded to switch everything on.
const mostSwitchTries = 30

// switchAllOn returns the catalogue of c's paths in which the options that the user has not
// set add all the breeds and skins that they can without taking any away. It tries all
// the changes together, and then each that is still needed. Nobody else may hold c yet.
func switchAllOn(c *Catalog) *Catalog {
	var adding []mod.Alternative
	looks := c.animals.looks()
	for i, m := range c.store.mods.all {
		if len(m.Options) == 0 || !slices.ContainsFunc(c.packs[i].Patches, func(p Patch) bool { return !p.Applied }) {
			continue
		}
		found, _ := m.Alternatives(patcher.IsAnimalData)
		adding = append(adding, slices.DeleteFunc(found, func(a mod.Alternative) bool {
			return a.Patch == nil || !onlyFreeOptions(a, m, c.options.Config) || !looks.lackAnyOf(a.Patch.Body())
		})...)
	}
	best, options := c, c.options
	options.AllOptions = false
	tried := map[string]bool{fmt.Sprint(c.config): true}
	try := func(changes mod.Picks) {
		options.Config = mod.Picks(best.config).With(changes)
		key := fmt.Sprint(options.Config)
		if tried[key] || len(tried) > mostSwitchTries {
			return
		}
		tried[key] = true
		if next, err := best.Reopen(c.paths, options); err == nil && next.animals.looks().exceed(looks) {
			best, looks = next, next.animals.looks()
		}
	}
	if groups := groupAlternatives(adding); len(groups) > 0 {
		try(groups[0].changes)
	}
	for _, a := range adding {
		if looks.lackAnyOf(a.Patch.Body()) {
			try(a.Changes)
		}
	}
	best.options = c.options
	return best
}

// reopenSwitchedOn spares a reload the search, by starting from the values that it found
// for c. It returns nil if those do not apply.
func (c *Catalog) reopenSwitchedOn(paths []string, o Options) *Catalog {
	if !o.AllOptions || !c.options.AllOptions || !slices.Equal(paths, c.paths) || !maps.Equal(o.Config, c.options.Config) {
		return nil
	}
	o.Config, o.AllOptions = c.config, false
	next, err := c.Reopen(paths, o)
	if err != nil {
		return nil // The pack no longer has one of the values.
	}
	next.options.Config, next.options.AllOptions = c.options.Config, true
	return switchAllOn(next)
}

// onlyFreeOptions reports whether all that an alternative changes is options that are not in config.
func onlyFreeOptions(a mod.Alternative, m *mod.Mod, config map[string]string) bool {
	for key := range a.Changes {
		i := slices.IndexFunc(m.Options, func(o mod.Option) bool { return o.Key == key })
		if i < 0 || slices.ContainsFunc(slices.Collect(maps.Keys(config)), m.Options[i].Named) {
			return false
		}
	}
	return true
}

// lookSet holds breeds and skins, and each type as a look without an id.
type lookSet map[look]bool

func (a *animalSet) looks() lookSet {
	looks := lookSet{}
	for _, pet := range a.pets {
		looks[look{owner: pet.ID}] = true
		for i := range pet.Breeds {
			looks[look{pet.ID, pet.Breeds[i].ID}] = true
		}
	}
	for _, animal := range a.farm {
		looks[look{owner: animal.ID}] = true
		for i := range animal.Skins {
			looks[look{animal.ID, animal.Skins[i].ID}] = true
		}
	}
	return looks
}

// exceed reports whether s has all of another set, and more.
func (s lookSet) exceed(other lookSet) bool {
	for l := range other {
		if !s[l] {
			return false
		}
	}
	return len(s) > len(other)
}

// lackAnyOf reports whether a patch would add a type, breed or skin.
func (s lookSet) lackAnyOf(b *patcher.Body) bool {
	isNewType := func(m jsontree.Member) bool { return !m.Value.IsNull() && !s[look{owner: m.Key}] }
	return len(b.TargetField) == 0 && slices.ContainsFunc(b.Entries, isNewType) ||
		slices.ContainsFunc(slices.Concat(looksOf(b, "Breeds"), looksOf(b, "Skins")), func(l look) bool { return !s[l] })
}
