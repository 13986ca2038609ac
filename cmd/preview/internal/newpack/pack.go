package newpack

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/png"
	"strings"

	"golang.org/x/image/draw"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/words"
	"petpreview/pets"
)

// pack is a pack in the making. The templates read its exported fields.
type pack struct {
	Name, Author, ID, Description string

	// What it starts from: a pet and breed, or a farm animal.
	Pet    *pets.Pet
	Breed  *pets.Breed
	Animal *pets.FarmAnimal

	Sheets   []sheet
	Pictures []string // the names of the files in assets, sheets included

	kind     Kind
	standIns *assets.Catalog
	files    []file
	err      error // the first failure
}

// sheet is a picture to paint over.
type sheet struct {
	Name  string // of its file
	Asset string // that it starts from
	Field string // of the record that names it
}

func (p *pack) planPet(id, breed string) error {
	p.Pet = p.standIns.Pet(id)
	if p.Pet == nil {
		return words.Unknown("pet", id, ids(p.standIns.Pets(), func(p *pets.Pet) string { return p.ID }))
	}
	var known bool
	p.Breed, known = p.Pet.Breed(breed)
	if !known && breed != "" {
		return words.Unknown("breed", breed, ids(p.Pet.Breeds, func(b pets.Breed) string { return b.ID }))
	}
	shown := p.Pet
	switch p.kind {
	case Pet:
		p.Description, shown = "Adds a new type of pet.", p.newPet()
		p.addVoice(p.Pet.BarkSound.Value)
	case Repaint:
		p.Description = fmt.Sprintf("Repaints a %s.", strings.ToLower(id))
	default:
		p.Description = fmt.Sprintf("Adds a breed of %s.", strings.ToLower(id))
	}
	p.addSheet(sheet{"sheet", p.Breed.Texture.Value, "Texture"}, pets.PetSheet, petLabels(shown))
	p.addPicture("icon", p.image(p.Breed.IconTexture.Value).SubImage(p.Breed.IconSourceRect.Bounds()))
	return nil
}

// newPet reads back the pet that the template defines, so that its guide cannot
// disagree with it.
func (p *pack) newPet() *pets.Pet {
	type patch struct{ Entries map[string]pets.Pet }
	content, _, err := assets.ParseJSON[struct{ Changes []patch }]("content.json", p.render(string(Pet)))
	p.err = cmp.Or(p.err, err)
	var pet pets.Pet
	for _, change := range content.Changes {
		pet = change.Entries["{{ModId}}"] // the last patch has it
	}
	return &pet
}

func (p *pack) planAnimal(id string) error {
	a := p.standIns.Animal(id)
	if a == nil {
		return words.Unknown("farm animal", id, ids(p.standIns.Animals(), func(a *pets.FarmAnimal) string { return a.ID }))
	}
	p.Animal = a
	for _, s := range []sheet{
		{"sheet", a.Texture.Value, "Texture"},
		{"baby", a.BabyTexture.Value, "BabyTexture"},
		{"harvested", a.HarvestedTexture.Value, "HarvestedTexture"},
	} {
		// The duckling wears the chick's sheet, which a duck's repaint must leave alone.
		if s.Asset != "" && (p.kind == Animal || strings.HasSuffix(s.Asset, id)) {
			p.addSheet(s, a.Sheet, animalLabels(a, p.image(s.Asset).Rect.Size()))
		}
	}
	if p.kind == Repaint {
		p.Description = fmt.Sprintf("Repaints the %s.", strings.ToLower(id))
		return nil
	}
	p.Description = "Adds a farm animal."
	p.addPicture("shop", p.shopPicture())
	if a.Sound.Set {
		p.addVoice(a.Sound.Value)
	}
	return nil
}

// shopPicture returns the animal from the side, at the size that the shop shows.
func (p *pack) shopPicture() image.Image {
	from, shop := p.image(p.Animal.Texture.Value), image.NewRGBA(image.Rect(0, 0, 32, 16))
	side := p.Animal.Sheet("", from.Rect.Size()).Bounds(pets.WalkRow(pets.Right))
	draw.NearestNeighbor.Scale(shop, image.Rect(8, 0, 24, 16), from, side, draw.Src, nil)
	return shop
}

func (p *pack) image(asset string) *image.RGBA {
	pixels, err := p.standIns.DecodeImage(asset)
	p.err = cmp.Or(p.err, err)
	return cmp.Or(pixels, &image.RGBA{})
}

func (p *pack) add(name string, data []byte) { p.files = append(p.files, file{name, data}) }

func (p *pack) addPNG(name string, picture image.Image) {
	var data bytes.Buffer
	p.err = cmp.Or(p.err, png.Encode(&data, picture))
	p.add(name+".png", data.Bytes())
}

func (p *pack) addPicture(name string, picture image.Image) {
	p.Pictures = append(p.Pictures, name)
	p.addPNG("assets/"+name, picture)
}

func (p *pack) addSheet(s sheet, cut func(asset string, size image.Point) pets.Sheet, labels map[int]label) {
	picture := p.image(s.Asset)
	p.Sheets = append(p.Sheets, s)
	p.addPicture(s.Name, picture)
	p.addPNG("guides/"+s.Name, drawGuide(cut(s.Asset, picture.Rect.Size()), labels))
}

func (p *pack) addVoice(id string) {
	cue, ok := p.standIns.Cue(id)
	if !ok {
		p.err = cmp.Or(p.err, fmt.Errorf("there is no built-in sound %s", id))
		return
	}
	wav, err := p.standIns.SoundFile(cue.Variants[0].Waves[0].File)
	p.err = cmp.Or(p.err, err)
	p.add("assets/voice.wav", wav)
}
