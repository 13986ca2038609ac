package assets

import (
	"fmt"
	"io/fs"
	"strings"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/model"
	"petpreview/assets/internal/oldanimal"
	"petpreview/assets/internal/patcher"
	"petpreview/assets/internal/report"
	"petpreview/pets"
)

// DataJSON returns a data asset after all patches, as strict, indented JSON.
// Pets and farm animals are written in full in the model of game 1.6, whatever
// format they were read from. The error is [fs.ErrNotExist] for an asset that
// does not exist or is not data.
func (c *Catalog) DataJSON(asset string) ([]byte, error) {
	root := jsontree.NewObject()
	switch patcher.Key(asset) {
	case patcher.Key(patcher.Pets):
		for _, pet := range c.pets {
			root.Add(pet.ID, model.Encode(pet))
		}
	case patcher.Key(patcher.FarmAnimals):
		for _, animal := range c.animals {
			root.Add(animal.ID, model.Encode(animal))
		}
	default:
		c.mu.Lock()
		defer c.mu.Unlock()
		if c.isPicture(asset) || c.tree(asset) == nil {
			return nil, fmt.Errorf("data asset %s: %w", patcher.Name(asset), fs.ErrNotExist)
		}
		root = c.tree(asset)
	}
	return jsontree.Marshal(root), nil
}

func (c *Catalog) isPicture(asset string) bool {
	for _, p := range c.patches.Of(asset) {
		if p.Action == patcher.EditImage || p.Action == patcher.Load && p.Body().File.Extension() == ".png" {
			return true
		}
	}
	return false
}

// tree returns a data asset after its patches, or nil. One of the game's that
// is not at hand starts empty, so that packs can add to it.
func (c *Catalog) tree(asset string) *jsontree.Node {
	key := patcher.Key(asset)
	root, made := c.data[key]
	if !made {
		root = c.base.data(asset)
		if folder, _, _ := strings.Cut(key, "/"); root == nil && len(c.patches.Of(asset)) > 0 && (folder == "data" || folder == "strings") {
			root = jsontree.NewObject()
		}
		root = c.patches.Data(asset, root)
		c.data[key] = root
	}
	return root
}

// entries returns those of a data asset after its patches, each key once.
func (c *Catalog) entries(asset string) []jsontree.Member {
	return jsontree.Distinct(c.tree(asset).Pairs(), false)
}

// bindEntries reads the records of a data asset. Their values were checked as
// each patch was applied, so nothing is reported again.
func bindEntries[T any](entries []jsontree.Member, each func(m jsontree.Member, record *T)) {
	schema := model.For[T]()
	for _, m := range entries {
		var record *T
		if m.Value.Is(jsontree.Object) {
			record = new(T)
			(&model.Binder{Patch: true}).Bind(m.Value, schema, m.Key, record)
		}
		each(m, record)
	}
}

// maxTypes is how many types of pet there may be, and how many of farm animal.
const maxTypes = 2000

// types returns the entries of Data/Pets or Data/FarmAnimals, up to their limit.
func (l *loader) types(asset string) []jsontree.Member {
	entries := l.entries(asset)
	if len(entries) > maxTypes {
		l.found.Add(report.Errorf("bad-value", entries[maxTypes].At, "%s has more than the limit of %d entries. The rest is left out.", asset, maxTypes))
	}
	return entries[:min(len(entries), maxTypes)]
}

func (l *loader) bindPets() {
	bindEntries(l.types(patcher.Pets), func(m jsontree.Member, pet *pets.Pet) {
		if pet != nil {
			pet.ID, pet.Name = m.Key, l.displayName(pet.DisplayName, pet.Source.Of("DisplayName"), m.Key)
			l.found.Add(model.NameNotID(pet)...)
			l.pets = append(l.pets, pet)
		}
	})
}

func (l *loader) bindAnimals() {
	bindEntries(l.types(patcher.FarmAnimals), func(m jsontree.Member, animal *pets.FarmAnimal) {
		if m.Value.Is(jsontree.String) {
			var problems []pets.Problem
			if animal, problems = oldanimal.Parse(m.Key, m.Value.Text, m.Value.At); m.Value.At.Known() {
				l.found.Add(problems...)
			}
		}
		if animal != nil {
			animal.ID, animal.Name = m.Key, l.displayName(animal.DisplayName, animal.Source.Of("DisplayName"), m.Key)
			l.animals = append(l.animals, animal)
		}
	})
}
