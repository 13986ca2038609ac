package check

import (
	"cmp"
	"image"
	"slices"

	"petpreview/cmd/preview/internal/subject"
	"petpreview/engine"
	"petpreview/pets"
)

// checkBreedPictures holds each breed's sheet and icon against the pet's data.
// Either side may be the user's.
func (c *checker) checkBreedPictures(pet *pets.Pet) {
	// On a sheet of the right width, every breed has the same uses.
	uses := engine.CastPet(pet, "", func(string) image.Point { return image.Point{} }).Uses()
	written := slices.ContainsFunc(uses, func(u engine.Use) bool {
		return u.Entry != nil && u.Entry.Source.Of("Frame").Known()
	})
	for i := range pet.Breeds {
		breed := &pet.Breeds[i]
		who := subject.Pet(pet.ID, breed.ID)
		lacks := func(field, outcome, hint string) {
			c.add(pets.Error, "missing-field", breed.Source.Of(field), "Breed %s of %s has no %s, so %s.", quoted(breed.ID),
				c.typeName(pet.ID), field, outcome).
				hint("%s", hint).about(who, "").sharing(cmp.Or(breed.ID, "another"), field)
		}
		if breed.Texture.Value == "" {
			lacks("Texture", "the game cannot draw it", "Name the asset that holds its sheet.")
		} else if p, ok := c.find(breed.Texture.Value, who, breed.Source, "Texture"); ok && (written || p.at().Known()) {
			c.checkPetSheet(pet, p, uses)
		}
		if breed.IconTexture.Value == "" {
			lacks("IconTexture", "the menus that offer it fail",
				"Name the asset that holds its icon, which may be its own sheet.")
		} else if p, ok := c.find(breed.IconTexture.Value, who, breed.Source,
			"IconTexture"); breed.IconSourceRect.Bounds().Empty() {
			lacks("IconSourceRect", "it has no icon in the menus",
				`Write { "X": 0, "Y": 0, "Width": 16, "Height": 16 }, with the icon's own X and Y.`)
		} else if ok {
			c.checkIcon(p, breed.IconSourceRect, breed.Source, "IconSourceRect")
		}
	}
}

func (c *checker) checkPetSheet(pet *pets.Pet, p picture, uses []engine.Use) {
	const width = pets.SheetColumns * pets.PetCell
	pixels, cut := c.pixels(p), pets.PetSheet(p.Asset, p.Size)
	if p.Size.X != width {
		f := c.add(pets.Error, "sheet-size", p.at(),
			"%s is %dx%d, but a pet's sheet must be %d wide, so the game cuts its cells from the wrong places.", p.name(),
			p.Size.X, p.Size.Y, width).
			hint("Lay it out as 4 cells to a row, each %dx%[1]d.", pets.PetCell).about(p.who, pets.Walk).
			sharing(p.name(), p.Size.X)
		f.ifEnlarged(enlargedBy(p, pixels, width, cut.Cell, p.Size.Y > p.Size.X))
		return
	}
	if m, ok := misuses(uses, func(u engine.Use) bool { return u.Frame < 0 }); ok {
		c.add(pets.Error, "frame-off-sheet", m.at,
			"%s asks for %s in %s, and the game does not say what it draws for a cell below 0.",
			c.typeName(pet.ID), cellList(m.frames), firstFew(m.behaviors)).
			hint("Cells count from 0, four to a row.").about(p.who, m.behaviors[0])
	}
	if m, ok := misuses(uses, func(u engine.Use) bool { return u.Frame >= 0 && !p.holds(u.Src) }); ok {
		rows := m.frames[len(m.frames)-1]/pets.SheetColumns + 1
		c.add(pets.Error, "frame-off-sheet", firstKnown(m.at, p.at()),
			"%s is %dx%d and so has no %s, which %s needs in %s. The game shows cell 0 instead.",
			p.name(), p.Size.X, p.Size.Y, cellList(m.frames), c.typeName(pet.ID), firstFew(m.behaviors)).
			hint("Make the sheet %d high, or use cells that it has.", rows*pets.PetCell).about(p.who, m.behaviors[0]).
			sharing(p.name(), pet.ID, m.frames)
	}
	if pixels != nil {
		c.checkBlanks(p, pixels, uses)
		c.checkArt(p, pixels, cut, uses)
	}
}
