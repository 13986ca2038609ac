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

func (l *loader) touch(order int, s Subject) { l.subjects = append(l.subjects, touched{order, s}) }

// listChanged puts the subjects in order, each once.
func (l *loader) listChanged() {
	slices.SortStableFunc(l.subjects, func(a, b touched) int { return cmp.Compare(a.order, b.order) })
	seen := map[Subject]bool{}
	for _, t := range l.subjects {
		if who := (Subject{Pet: t.Pet, Breed: t.Breed, Animal: t.Animal, Skin: t.Skin}); !seen[who] {
			seen[who] = true
			l.changed = append(l.changed, t.Subject)
		}
	}
}

// firstTouches returns, by entry key, the order of the first patch that changed it.
func (l *loader) firstTouches(asset string) map[string]int {
	orders := map[string]int{}
	for _, p := range slices.Backward(l.patches.Of(asset)) {
		for _, key := range p.Body().Touched {
			orders[key] = p.Order
		}
	}
	return orders
}

// findEdits notes the entries of an asset that patches changed, and their parts:
// the breeds or skins. Whatever the user wrote has a position, and base data has none.
func (l *loader) findEdits(asset, parts string, subject func(id, part string) Subject) {
	orders := l.firstTouches(asset)
	if len(orders) == 0 {
		return
	}
	before := map[string]*jsontree.Node{}
	for _, m := range l.base.data(asset).Pairs() {
		before[m.Key] = m.Value
	}
	for _, m := range l.types(asset) {
		order, ok := orders[m.Key]
		if whole := subject(m.Key, ""); !ok || l.Pet(whole.Pet) == nil && l.Animal(whole.Animal) == nil {
			continue
		}
		for _, e := range editsOf(before[m.Key], m.Value, parts) {
			s := subject(m.Key, e.part)
			s.Change = e.change
			l.touch(order, s)
		}
	}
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
	switch edits := slices.Concat(added, edited); {
	case before == nil && parts == "Skins": // a new animal's plain look comes first
		return append([]partEdit{{"", Added}}, edits...)
	case before == nil:
		return append(edits, partEdit{"", Added})
	case len(edits) == 0 || slices.ContainsFunc(after.Members, func(m jsontree.Member) bool { return m.Value != after.Get(parts) && written(m.Value) }):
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

// findRepaints notes the base's breeds, animals and skins whose sheets the paths supply.
func (l *loader) findRepaints() {
	repaint := func(source pets.Source, asset string, s Subject) {
		if source.At.Known() || len(l.patches.Of(asset)) == 0 || slices.ContainsFunc(
			[]string{"Texture", "BabyTexture", "HarvestedTexture"}, func(field string) bool { return source.Of(field).Known() }) {
			return
		}
		if sheet := l.sheet(asset); sheet.Origin == FromPack {
			s.Change = Repainted
			l.touch(sheet.order, s)
		}
	}
	for _, pet := range l.pets {
		for _, breed := range pet.Breeds {
			repaint(breed.Source, breed.Texture.Value, Subject{Pet: pet.ID, Breed: breed.ID})
		}
	}
	for _, animal := range l.animals {
		for _, age := range []pets.Age{pets.Adult, pets.Harvested, pets.Baby} {
			repaint(animal.Source, animal.TextureFor(nil, age), Subject{Animal: animal.ID, Age: age})
		}
	}
}

func (l *loader) findChanged() {
	l.findEdits(patcher.Pets, "Breeds", func(id, part string) Subject { return Subject{Pet: id, Breed: part} })
	l.findEdits(patcher.FarmAnimals, "Skins", func(id, part string) Subject { return Subject{Animal: id, Skin: part, Age: pets.Adult} })
	l.findRepaints()
	l.listChanged()
}
