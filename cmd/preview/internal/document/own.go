package document

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/engine"
	"petpreview/pets"
)

// Shared returns a type of the game's that some edits change as a whole, and not
// just in one breed or skin. Such a change reaches every animal of that type.
func Shared(c *assets.Catalog, edits []Edit) (subject.Subject, bool) {
	for _, e := range edits {
		who, ok := Field{e.plain.Asset, e.plain.Path}.Type()
		if path := e.plain.Path; !ok || len(path) < 2 || path[1] == "Breeds" || path[1] == "Skins" {
			continue
		}
		pet, animal := c.Pet(who.IDs().Pet), c.Animal(who.IDs().Animal)
		if pet != nil && !pet.Source.At.Known() || animal != nil && !animal.Source.At.Known() {
			return who, true
		}
	}
	return subject.Subject{}, false
}

// OwnType returns the edits that make a new type out of one breed or skin, followed
// by some edits of its old type, which now go to the new one. It also returns the new animal.
func OwnType(c *assets.Catalog, who subject.Subject, packID, name string, edits []Edit) ([]Edit, subject.Subject) {
	stem := packID + "_" + strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, name)
	own := who
	own.Type = stem
	for n := 2; c.Pet(own.Type) != nil || c.Animal(own.Type) != nil; n++ {
		own.Type = fmt.Sprint(stem, n)
	}
	old, _ := TypeOf(who)
	var all []Edit
	switch cast := who.Cast(c); cast.Kind() {
	case engine.Pet:
		pet, breed := *cast.Pet, *cast.Breed
		pet.DisplayName, pet.Breeds, own.Look = pets.Some(name), []pets.Breed{breed}, breed.ID
		all = append(all, Set(Pet(own.Type), pet))
		if breed.Source.At.Line > 0 {
			all = append(all, Remove(old.In("Breeds", breed.ID)))
		}
	case engine.FarmAnimal:
		animal := *cast.Farm
		animal.Texture = pets.Some(animal.TextureFor(cast.Skin, pets.Adult))
		if skin := cast.Skin; skin != nil {
			animal.BabyTexture = skin.BabyTexture.Or(animal.BabyTexture)
			animal.HarvestedTexture = skin.HarvestedTexture.Or(animal.HarvestedTexture)
		}
		animal.DisplayName, animal.ShopDisplayName = pets.Some(name), pets.Some(name)
		// The old type keeps its eggs, and its stand-ins in the shop.
		animal.Skins, animal.EggItemIDs, animal.AlternatePurchaseTypes, own.Look = nil, nil, nil, ""
		all = append(all, Set(Animal(own.Type), animal))
		if skin := cast.Skin; skin != nil && skin.Source.At.Line > 0 {
			all = append(all, Remove(old.In("Skins", skin.ID)))
		}
	case engine.Horse:
	}
	for _, e := range edits {
		if e.plain.Asset == old.asset && e.plain.Path[0] == who.Type {
			e.plain.Path = slices.Concat([]string{own.Type}, e.plain.Path[1:])
		}
		all = append(all, e)
	}
	return all, own
}
