package assets

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"petpreview/assets/internal/disk"
	"petpreview/assets/internal/lint"
	"petpreview/assets/internal/mod"
	"petpreview/assets/internal/patcher"
	"petpreview/assets/internal/tokens"
	"petpreview/pets"
)

// The limits of a catalogue's variants.
const (
	maxVariants       = 500
	maxVariantPatches = 300_000 // that opening them all goes through
)

// Variant is another way to set the packs' options and Randoms, or another season.
type Variant struct {
	Options Options // for [Catalog.Reopen]
	group   *group
	season  string // if it is not the catalogue's own
}

// Settings returns what the variant changes, for the user, as in "Coat = moss". Given the
// place of a picture file, or of a patch's fault, it returns only the changes that lead there.
func (v Variant) Settings(at pets.Position) (settings []string) {
	if v.season != "" {
		settings = append(settings, "Season = "+v.season)
	}
	if v.group == nil {
		return settings
	}
	changes, known := v.group.leadingTo[at]
	if !known {
		changes = v.group.changes
	}
	for _, key := range slices.Sorted(maps.Keys(changes)) {
		if choice := v.group.choices[key]; choice != nil {
			settings = append(settings, choice.Describe(changes[key]))
		}
	}
	return settings
}

// Variants returns other options for c's paths. Between them they show every breed,
// skin, picture and sound that any value of an option, any choice of a Random or any
// season gives an animal. Choices that do not get in each other's way change together, so
// there are few. Packs that were opened as one of many, in a Mods folder, are left as
// they are. The result is false if there were too many combinations to try. From
// this call on, [Catalog.Watch] follows the variants' files as well.
func (c *Catalog) Variants() (variants []Variant, whole bool) {
	if !slices.ContainsFunc(c.store.mods.all, func(m *mod.Mod) bool {
		return m.Chosen && (m.HasChoices() || m.IsSeasonal())
	}) {
		return nil, true
	}
	// The search reads files and takes its time, so it gets a catalogue of its own.
	options := c.options
	options.Config, options.AllOptions, options.isVariant = c.config, false, true
	own, err := c.Reopen(c.paths, options)
	if err != nil {
		return nil, false
	}
	alternatives, whole := findAlternatives(own.store.mods.all, own.animals.uses())
	c.variantFiles.Store(new(own.filesBeyond(c.trail, alternatives)))
	groups := groupAlternatives(alternatives)
	most := min(maxVariants, 1+maxVariantPatches/(1+len(own.store.patches.All())))
	if !whole {
		most = min(most, maxVariants/10) // They are only a sample anyway.
	}
	// One change at a time comes before two together, so that the limit hides only the latter.
	seasons := own.otherSeasons()
	variants = inSeasons(Variant{Options: options}, seasons)
	var combined []Variant
	for _, g := range groups {
		options.Config = mod.Picks(c.config).With(g.changes)
		v := Variant{Options: options, group: g}
		variants, combined = append(variants, v), append(combined, inSeasons(v, seasons)...)
	}
	variants = append(variants, combined...)
	return variants[:min(len(variants), most)], whole && len(variants) <= most
}

func inSeasons(v Variant, seasons []string) (variants []Variant) {
	for _, season := range seasons {
		v.season, v.Options.Season = season, season
		variants = append(variants, v)
	}
	return variants
}

// otherSeasons returns the seasons in which c's packs may give something else.
func (c *Catalog) otherSeasons() (seasons []string) {
	if !slices.ContainsFunc(c.store.mods.all, func(m *mod.Mod) bool { return m.Chosen && m.IsSeasonal() }) {
		return nil
	}
	for _, season := range tokens.Seasons() {
		if !strings.EqualFold(season, c.options.Season) {
			seasons = append(seasons, strings.ToLower(season))
		}
	}
	return seasons
}

// filesBeyond returns the files that c has looked at or alternatives lack, and that are not on a trail.
func (c *Catalog) filesBeyond(trail disk.Trail, alternatives []mod.Alternative) disk.Trail {
	beyond := c.reader.Trail()
	for _, a := range alternatives {
		if a.Patch == nil {
			continue
		}
		for _, failed := range a.Patch.Body().Failed {
			if failed.Problem.Code == "missing-file" {
				path := c.store.mods.byFolder[failed.File.Pack].PathFor(failed.File.File)
				beyond.Stamps[path] = disk.StampOf(path)
			}
		}
	}
	maps.DeleteFunc(beyond.Stamps, func(path string, stamp disk.Stamp) bool {
		_, known := trail.Stamps[path]
		return known || stamp.Folder
	})
	return beyond
}

// variantsAreStale reports whether a file that only other options read has changed.
func (c *Catalog) variantsAreStale() bool {
	files := c.variantFiles.Load()
	return files != nil && files.Stale()
}

// findAlternatives returns the forms that patches for animals take under other choices.
// Those with a fault come first, so that no limit hides them.
func findAlternatives(mods []*mod.Mod, uses lint.Uses) (all []mod.Alternative, whole bool) {
	whole = true
	search := func(wanted func(key string) bool) (found []mod.Alternative) {
		for _, m := range mods {
			if m.Chosen {
				own, ok := m.Alternatives(wanted)
				found, whole = append(found, own...), whole && ok
			}
		}
		return found
	}
	all = search(func(key string) bool { return patcher.Schema(key) != nil })
	namedBy := map[string]mod.Alternative{} // the patch that gives an animal each picture
	for _, a := range slices.Backward(all) {
		if a.Patch == nil {
			continue
		}
		for key := range lint.AssetKeys(a.Patch.Body()) {
			namedBy[key] = a
		}
	}
	for _, a := range search(func(key string) bool { return uses.Areas[key] != nil || namedBy[key].Patch != nil }) {
		if a.Patch == nil {
			continue // The first search has it.
		}
		if key := patcher.Key(a.Patch.Target); uses.Areas[key] == nil && len(a.Needs) > 0 {
			// The breed that wears the picture has to be switched on as well.
			owner := namedBy[key]
			a.Needs, a.Changes = owner.Needs.With(a.Needs), owner.Changes.With(a.Changes)
			a.Choices = slices.Concat(a.Choices, owner.Choices)
		} else if !uses.Shows(key, a.Patch.Body()) {
			continue
		}
		all = append(all, a)
	}
	sound := func(a mod.Alternative) int {
		if a.Patch == nil || a.Patch.Body().Verdict.Skipped {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(all, func(a, b mod.Alternative) int { return sound(a) - sound(b) })
	return all, whole
}

// group is alternatives that can all be on show at once.
type group struct {
	needs, changes mod.Picks
	choices        map[string]*tokens.Choice // by key
	pictures       map[string]bool           // that they paint, by asset key
	leadingTo      map[pets.Position]mod.Picks
}

// groupAlternatives puts each alternative that changes anything into the first group that it fits.
func groupAlternatives(alternatives []mod.Alternative) (groups []*group) {
	for _, a := range alternatives {
		if len(a.Changes) == 0 {
			continue
		}
		picture := ""
		if a.Patch != nil && a.Patch.Action != patcher.EditData {
			picture = patcher.Key(a.Patch.Target)
		}
		i := slices.IndexFunc(groups, func(g *group) bool { return g.fits(a, picture) })
		if i < 0 && len(groups) > maxVariants {
			continue
		}
		if i < 0 {
			i = len(groups)
			groups = append(groups, &group{
				needs: mod.Picks{}, changes: mod.Picks{}, choices: map[string]*tokens.Choice{},
				pictures: map[string]bool{}, leadingTo: map[pets.Position]mod.Picks{},
			})
		}
		groups[i].add(a, picture)
	}
	return groups
}

// fits keeps apart two patches of one picture that different choices switch on, since
// one would hide or cancel the other.
func (g *group) fits(a mod.Alternative, picture string) bool {
	for key := range a.Changes {
		if _, shared := g.changes[key]; !shared && g.pictures[picture] {
			return false
		}
	}
	return g.needs.Agrees(a.Needs)
}

func (g *group) add(a mod.Alternative, picture string) {
	maps.Copy(g.needs, a.Needs)
	maps.Copy(g.changes, a.Changes)
	for _, choice := range a.Choices {
		g.choices[choice.Key] = choice
	}
	if picture == "" {
		return
	}
	g.pictures[picture] = true
	if at := cmp.Or(a.Patch.Body().File.At, a.Patch.Body().Verdict.At); at.Known() && g.leadingTo[at] == nil {
		g.leadingTo[at] = a.Changes
	}
}
