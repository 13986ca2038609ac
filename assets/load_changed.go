package assets

import (
	"cmp"
	"slices"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/patcher"
	"petpreview/pets"
)

// touched is a subject with the order of the first patch that changed it.
type touched struct {
	order int
	Subject
}

// findChanged returns what the patches add, change and repaint, in order and each
// once. It is given the breeds and skins that bare sheets added.
func findChanged(st *store, animals *animalSet, added []touched) (changed []Subject) {
	breed := func(id, part string) (Subject, bool) { return Subject{Pet: id, Breed: part}, animals.pet(id) != nil }
	skin := func(id, part string) (Subject, bool) {
		return Subject{Animal: id, Skin: part, Age: pets.Adult}, animals.animal(id) != nil
	}
	all := slices.Concat(added, findEdits(st, patcher.Pets, "Breeds", breed),
		findEdits(st, patcher.FarmAnimals, "Skins", skin), findRepaints(st, animals))
	slices.SortStableFunc(all, func(a, b touched) int { return cmp.Compare(a.order, b.order) })
	seen := map[Subject]bool{}
	for _, t := range all {
		if who := (Subject{Pet: t.Pet, Breed: t.Breed, Animal: t.Animal, Skin: t.Skin, Horse: t.Horse}); !seen[who] {
			seen[who] = true
			changed = append(changed, t.Subject)
		}
	}
	return changed
}

// firstTouches returns, by entry key, the order of the first patch that changed it.
func firstTouches(patches []*patcher.Patch) map[string]int {
	orders := map[string]int{}
	for _, p := range slices.Backward(patches) {
		for _, key := range p.Body().Touched {
			orders[key] = p.Order
		}
	}
	return orders
}

// findEdits returns the entries of an asset that patches changed, and their parts:
// the breeds or skins. Whatever the user wrote has a position, and base data has none.
func findEdits(st *store, asset, parts string, subject func(id, part string) (Subject, bool)) (edits []touched) {
	orders := firstTouches(st.patches.Of(asset))
	if len(orders) == 0 {
		return nil
	}
	unpatched, _ := st.base.Data(asset)
	before := map[string]*jsontree.Node{}
	for _, m := range unpatched.Pairs() {
		before[m.Key] = m.Value
	}
	for _, m := range st.entries(asset) {
		order, ok := orders[m.Key]
		if _, exists := subject(m.Key, ""); !ok || !exists {
			continue
		}
		for _, e := range editsOf(before[m.Key], m.Value, parts) {
			s, _ := subject(m.Key, e.part)
			s.Change = e.change
			edits = append(edits, touched{order, s})
		}
	}
	return edits
}

type partEdit struct {
	part   string // empty for the entry itself
	change Change
}

func editsOf(before, after *jsontree.Node, parts string) []partEdit {
	known := map[string]bool{}
	for _, part := range before.Get(parts).Elements() {
		known[part.Get("Id").String()] = true
	}
	var added, edited []partEdit
	for _, part := range after.Get(parts).Elements() {
		switch id := part.Get("Id").String(); {
		case id == "":
		case !known[id]:
			added = append(added, partEdit{id, Added})
		case !after.At.Known() && written(part):
			edited = append(edited, partEdit{id, Edited})
		}
	}
	editedField := func(m jsontree.Member) bool { return m.Value != after.Get(parts) && written(m.Value) }
	switch edits := slices.Concat(added, edited); {
	case before == nil && parts == "Skins": // a new animal's plain look comes first
		return append([]partEdit{{"", Added}}, edits...)
	case before == nil:
		return append(edits, partEdit{"", Added})
	case len(edits) == 0 || slices.ContainsFunc(after.Members, editedField):
		return append(edits, partEdit{"", Edited})
	default:
		return edits
	}
}

// written reports whether any of a value comes from the user's files.
func written(n *jsontree.Node) bool {
	return n.At.Known() || slices.ContainsFunc(n.Items, written) ||
		slices.ContainsFunc(n.Members, func(m jsontree.Member) bool { return written(m.Value) })
}

// findRepaints returns the base's breeds, animals and skins whose sheets the paths supply.
func findRepaints(st *store, animals *animalSet) (repaints []touched) {
	repaint := func(source pets.Source, asset string, s Subject) {
		isWritten := func(field string) bool { return source.Of(field).Known() }
		if source.At.Known() || len(st.patches.Of(asset)) == 0 ||
			slices.ContainsFunc([]string{"Texture", "BabyTexture", "HarvestedTexture"}, isWritten) {
			return
		}
		if sheet := st.sheet(asset); sheet.Origin == FromPack {
			s.Change = Repainted
			repaints = append(repaints, touched{sheet.order, s})
		}
	}
	for _, pet := range animals.pets {
		for _, breed := range pet.Breeds {
			repaint(breed.Source, breed.Texture.Value, Subject{Pet: pet.ID, Breed: breed.ID})
		}
	}
	for _, animal := range animals.farm {
		for _, age := range []pets.Age{pets.Adult, pets.Harvested, pets.Baby} {
			repaint(animal.Source, animal.TextureFor(nil, age), Subject{Animal: animal.ID, Age: age})
		}
	}
	repaint(pets.Source{}, pets.HorseAsset, Subject{Horse: true})
	return append(repaints, otherCoats(st, animals.horse)...)
}
