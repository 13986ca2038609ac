package check

import (
	"image"
	"reflect"
	"slices"
	"strings"

	"petpreview/cmd/preview/internal/subject"
	"petpreview/pets"
)

// This file judges a farm animal's data, as opposed to its sheets.

func (c *checker) checkAnimalFields(animal *pets.FarmAnimal, who subject.Subject) {
	if !c.changed[who.WholeType()] || animal.Old != nil {
		return
	}
	if animal.DisplayName.Value == "" && c.isForSale(animal) {
		c.add(pets.Error, "missing-field", firstKnown(animal.Source.Of("DisplayName"), animal.Source.Of("PurchasePrice")),
			"%s is for sale but has no DisplayName, so the game has nothing to call it in the shop.", c.typeName(animal.ID)).
			hint(`Add "DisplayName".`).about(who, "").sharing(animal.ID, "DisplayName")
	}
	for _, produce := range slices.Concat(animal.ProduceItemIDs, animal.DeluxeProduceItemIDs) {
		if produce.ItemID.Value == "" {
			c.add(pets.Error, "missing-field", produce.Source.Of("ItemID"),
				"A produce of %s has no ItemId, so the animal gives nothing on the days when the game picks it.",
				c.typeName(animal.ID)).
				hint(`Add "ItemId" with the item's id. "Id" only names the entry.`).about(who, "").sharing(animal.ID, "ItemId")
		}
	}
	c.checkReplacement(animal, who)
}

// isForSale reports whether the shop sells an animal, by itself or in another's place.
func (c *checker) isForSale(animal *pets.FarmAnimal) bool {
	offers := func(p pets.AlternatePurchase) bool { return slices.Contains(p.AnimalIDs, animal.ID) }
	return animal.PurchasePrice >= 0 || slices.ContainsFunc(c.catalog.Animals(), func(other *pets.FarmAnimal) bool {
		return other.PurchasePrice >= 0 && slices.ContainsFunc(other.AlternatePurchaseTypes, offers)
	})
}

// checkReplacement reports a pack's entry that takes the place of one of the game's animals.
func (c *checker) checkReplacement(animal *pets.FarmAnimal, who subject.Subject) {
	original := c.base.Animal(animal.ID)
	if original == nil || animal.Source.At.Pack == "" {
		return
	}
	var lost []string
	now := reflect.ValueOf(animal).Elem()
	for field, was := range reflect.ValueOf(original).Elem().Fields() {
		if field.Tag.Get("game") != "-" && !animal.Source.Has(field.Name) &&
			!reflect.DeepEqual(was.Interface(), now.FieldByIndex(field.Index).Interface()) {
			lost = append(lost, strings.Replace(field.Name, "ID", "Id", 1))
		}
	}
	severity, loss := pets.Note, "What other packs have changed in it is lost, such as their skins."
	if lost != nil {
		severity, loss = pets.Warning, "What it leaves out is lost: "+firstFew(lost)+"."
	}
	c.add(severity, "replaces-whole-animal", animal.Source.At, "This entry replaces the whole of the game's %s. %s",
		c.typeName(animal.ID), loss).
		hint(`To change some fields, give the patch "TargetField": [%q], and list only those in Entries.`, animal.ID).
		about(who, "").sharing(animal.ID, lost == nil)
}

// shopIcon is the size of an animal's picture in the shop.
var shopIcon = image.Pt(32, 16)

func (c *checker) checkShopIcon(animal *pets.FarmAnimal, who subject.Subject) {
	p, ok := c.find(animal.ShopTexture.Value, who, animal.Source, "ShopTexture")
	switch {
	case !ok:
	case !animal.ShopSourceRect.Bounds().Empty():
		c.checkIcon(p, animal.ShopSourceRect, animal.Source, "ShopSourceRect")
	case p.Size.X > shopIcon.X || p.Size.Y > shopIcon.Y:
		c.add(pets.Warning, "missing-field", firstKnown(p.named, animal.Source.Of("ShopSourceRect")),
			"%s has no ShopSourceRect, so the shop draws the whole of %s, which is %dx%d, where a %dx%d icon belongs.",
			c.typeName(animal.ID), p.name(), p.Size.X, p.Size.Y, shopIcon.X, shopIcon.Y).
			hint(`Write "ShopSourceRect": { "X": 0, "Y": 0, "Width": 32, "Height": 16 }, with the icon's own X and Y.`).
			about(who, "").sharing(animal.ID, "ShopSourceRect")
	}
}
