package newpack

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"golang.org/x/image/draw"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/art"
	"petpreview/cmd/preview/internal/words"
	"petpreview/pets"
)

// pack is a pack in the making. The templates read its exported fields.
type pack struct {
	Name, Author, ID, Description string

	// What it starts from: a pet and breed, a farm animal, or the horse.
	Pet    *pets.Pet
	Breed  *pets.Breed
	Animal *pets.FarmAnimal
	Horse  bool

	Sheets   []sheet
	Pictures []string // the names of the files in assets, sheets included

	kind     Kind
	layers   string  // the format of the layered files, or empty
	own      *ownArt // nil unless the pack starts from the artist's art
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
	s := sheet{"sheet", p.Breed.Texture.Value, "Texture"}
	pixels := p.pixels(s, pets.SheetColumns*pets.PetCell, strings.ToLower(id))
	p.addSheet(s, pixels, pets.PetSheet(s.Asset, pixels.Rect.Size()), petLabels(shown))
	if p.own != nil {
		p.addPicture("icon", cut(pixels, p.own.icon()))
	} else {
		p.addPicture("icon", cut(p.image(p.Breed.IconTexture.Value), p.Breed.IconSourceRect.Bounds()))
	}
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
	if p.own != nil && p.kind == Animal {
		p.fitAnimal()
	}
	var adult image.Image
	for _, s := range p.animalSheets() {
		pixels := p.pixels(s, pets.SheetColumns*p.Animal.SpriteWidth, strings.ToLower(id))
		size := pixels.Rect.Size()
		age := pets.Adult
		if s.Field == "BabyTexture" {
			age = pets.Baby
		}
		p.addSheet(s, pixels, p.Animal.Sheet(s.Asset, size), animalLabels(p.Animal, age, size))
		if adult == nil {
			adult = pixels
		}
	}
	if p.kind == Repaint {
		p.Description = fmt.Sprintf("Repaints the %s.", strings.ToLower(id))
		return nil
	}
	p.Description = "Adds a farm animal."
	p.addPicture("shop", shopPicture(p.Animal, adult))
	if a.Sound.Set {
		p.addVoice(a.Sound.Value)
	}
	return nil
}

// animalSheets returns the sheets of a farm animal that the pack has, the adult's first.
func (p *pack) animalSheets() []sheet {
	if p.own != nil {
		return p.ownSheets()
	}
	a := p.Animal
	return slices.DeleteFunc([]sheet{
		{"sheet", a.Texture.Value, "Texture"},
		{"baby", a.BabyTexture.Value, "BabyTexture"},
		{"harvested", a.HarvestedTexture.Value, "HarvestedTexture"},
	}, func(s sheet) bool {
		// The duckling wears the chick's sheet, which a duck's repaint must leave alone.
		return s.Asset == "" || p.kind != Animal && !strings.HasSuffix(s.Asset, a.ID)
	})
}

// shopPicture returns an animal from the side, at the size that the shop shows.
func shopPicture(a *pets.FarmAnimal, sheet image.Image) image.Image {
	shop := image.NewRGBA(image.Rect(0, 0, 32, 16))
	side := a.Sheet("", sheet.Bounds().Size()).Bounds(pets.WalkRow(pets.Right))
	draw.NearestNeighbor.Scale(shop, image.Rect(8, 0, 24, 16), sheet, side, draw.Src, nil)
	return shop
}

// cut returns an area of a picture, with its corner at 0, 0.
func cut(from image.Image, area image.Rectangle) *image.NRGBA {
	part := image.NewNRGBA(image.Rectangle{Max: area.Size()})
	draw.Draw(part, part.Rect, from, area.Min, draw.Src)
	return part
}

// image returns a stand-in.
func (p *pack) image(asset string) *image.NRGBA {
	pixels, err := p.standIns.DecodeImage(asset)
	if err != nil {
		p.err = cmp.Or(p.err, err)
		return &image.NRGBA{}
	}
	return cut(pixels, pixels.Rect)
}

// pixels returns what a sheet starts as: the artist's art, which must have the width
// that the animal needs, or else the stand-in.
func (p *pack) pixels(s sheet, width int, animal string) *image.NRGBA {
	standIn := p.image(s.Asset)
	if p.own == nil {
		return standIn
	}
	own, err := p.own.sheet(image.Pt(width, standIn.Rect.Dy()*width/max(1, standIn.Rect.Dx())))
	if err == nil {
		err = p.own.checkWidth(own, width, animal)
	}
	if err != nil {
		p.err = cmp.Or(p.err, err)
		return standIn
	}
	return own
}

func (p *pack) add(name string, data []byte) { p.files = append(p.files, file{name, data}) }

func (p *pack) addPNG(name string, picture image.Image) {
	data, err := art.PNG(picture)
	p.err = cmp.Or(p.err, err)
	p.add(name+".png", data)
}

func (p *pack) addPicture(name string, picture image.Image) {
	p.Pictures = append(p.Pictures, name)
	p.addPNG("assets/"+name, picture)
}

// addSheet adds a sheet with its guide. A working file is written before its PNG, which
// is then not the older of the two.
func (p *pack) addSheet(s sheet, pixels *image.NRGBA, cells pets.Sheet, labels map[int]label) {
	name, guide := "assets/"+s.Name, drawGuide(cells, labels)
	switch {
	case p.layers != "":
		data, err := assets.EncodeLayers("."+p.layers, pixels, guide, cells.Cell)
		p.err = cmp.Or(p.err, err)
		p.add(name+"."+p.layers, data)
	case p.own != nil && p.own.workingExtension() != "":
		p.add(name+p.own.workingExtension(), p.own.data)
	}
	p.Sheets, p.Pictures = append(p.Sheets, s), append(p.Pictures, s.Name)
	if p.own != nil && art.IsPNG(p.own.data) {
		p.add(name+".png", p.own.data)
	} else {
		p.addPNG(name, pixels)
	}
	p.addPNG("guides/"+s.Name, guide)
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
