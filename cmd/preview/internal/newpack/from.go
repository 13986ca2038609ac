package newpack

import (
	"cmp"
	"fmt"
	"image"
	"os"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/pathname"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/engine"
	"petpreview/pets"
)

// ownArt is the artist's file that a pack starts from.
type ownArt struct {
	*assets.Art
	path string
	data []byte
	cast engine.Cast // that it plays when it is opened by itself
}

// openOwnArt reads the file that the options name, as the animal that they name, or
// else as the one that its size suggests.
func openOwnArt(o Options) (*ownArt, error) {
	art, err := assets.OpenArt(o.From)
	if err != nil {
		return nil, err
	}
	for _, p := range art.Problems() {
		if p.Code == "guide-visible" {
			return nil, p
		}
	}
	as := assets.Options{Game: assets.NoGame, Pet: o.Pet, Animal: o.Animal, Horse: o.Horse}
	if o.Pet+o.Animal == "" && o.Kind == Pet {
		as.Pet = "Cat"
	}
	alone, err := assets.Open([]string{o.From}, as)
	if err == nil {
		err = alone.Err()
	}
	if err != nil {
		return nil, err
	}
	data, err := os.ReadFile(o.From)
	return &ownArt{Art: art, path: o.From, data: data, cast: subject.Default(alone).Cast(alone)}, err
}

// suggest names the animal that the art is for, where the options name none.
func (own *ownArt) suggest(o *Options) {
	if o.Pet+o.Animal != "" || o.Kind == Pet {
		return
	}
	switch own.cast.Kind() {
	case engine.Pet:
		if o.Kind != Animal {
			o.Pet = own.cast.Pet.ID
		}
	case engine.FarmAnimal:
		if o.Kind != Breed && o.Breed == "" {
			o.Animal = own.cast.Farm.ID
		}
	case engine.Horse:
		o.Horse = true
	}
}

// sheet returns the art in place of a stand-in of some size.
func (own *ownArt) sheet(standIn image.Point) (*image.NRGBA, error) {
	return own.Filling(standIn).Sheet()
}

// checkWidth refuses a sheet from which the game would cut the wrong cells.
func (own *ownArt) checkWidth(sheet *image.NRGBA, width int, animal string) error {
	if size := sheet.Rect.Size(); size.X != width {
		return fmt.Errorf("%s is %dx%d, but a sheet for the %s is %d pixels wide", own.path, size.X, size.Y, animal, width)
	}
	return nil
}

// icon returns where the head is on a pet's sheet.
func (own *ownArt) icon() image.Rectangle {
	if own.cast.Kind() == engine.Pet {
		return own.cast.Breed.IconSourceRect.Bounds()
	}
	const side = pets.PetCell / 2
	return image.Rect(0, 0, side, side).Add(image.Pt(side-2, pets.PetCell+side/2-2))
}

// workingExtension returns that of the art, or "" if it is no working file.
func (own *ownArt) workingExtension() string {
	if !assets.IsWorkingFile(own.path) {
		return ""
	}
	return pathname.Extension(own.path)
}

// ownSheets returns the one sheet of a farm animal that the art is for. A new animal
// wears it at every age, since a stand-in's young would not look like it.
func (p *pack) ownSheets() []sheet {
	age := cmp.Or(p.own.cast.Age, pets.Adult)
	if p.kind == Animal {
		age = pets.Adult
	}
	return []sheet{{"sheet", p.Animal.TextureFor(nil, age), "Texture"}}
}

// fitAnimal gives a new farm animal the size of cell that the art has.
func (p *pack) fitAnimal() {
	pixels, err := p.own.Sheet()
	if err != nil || pixels.Rect.Dx()%pets.SheetColumns != 0 || pixels.Rect.Dy() < pixels.Rect.Dx() {
		return // It is refused later, for what it is.
	}
	fitted := *p.Animal
	fitted.SpriteWidth = pixels.Rect.Dx() / pets.SheetColumns
	fitted.SpriteHeight = fitted.SpriteWidth
	p.Animal = &fitted
}
