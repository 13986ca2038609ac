package assets

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"petpreview/assets/internal/base"
	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/model"
	"petpreview/assets/internal/patcher"
	"petpreview/assets/internal/report"
	"petpreview/pets"
)

// bareSheet is a sheet that comes without data, and so is given a breed or skin
// of its own: a lone file, or a variation in an Alternative Textures pack.
type bareSheet struct {
	id    string
	body  *patcher.Body
	owner string // the type's name, for a variation
	lone  bool
	// skinID gives the id that a variation shares with those of its number at other ages.
	skinID func(animal string) string

	patch *patcher.Patch
}

// addTo gives the sheet an id and an asset that no other has, and returns it.
func (s *bareSheet) addTo(patches *patcher.Assets) *bareSheet {
	name := s.id
	for n := 2; len(patches.Of("Sheets/"+s.id)) > 0; n++ {
		s.id = fmt.Sprintf("%s (%d)", name, n)
	}
	s.patch = patcher.New(patcher.Load, patcher.Name("Sheets/"+s.id), s.body.File.At, s.body)
	patches.Add(s.patch)
	return s
}

// addBareSheets adds each sheet to its type, and returns the new breeds and skins. That
// happens after all patches, so that a data file given after a sheet does not take it away.
func addBareSheets(sheets []*bareSheet, o Options, animals *animalSet, st *store, log *report.Log) ([]touched, error) {
	var added []touched
	for _, s := range sheets {
		if o.Horse {
			s.body.Fill(image.Pt(pets.HorseSheetWidth, pets.HorseSheetHeight))
		}
		pet, animal, err := s.findOwner(o, animals, st)
		if err != nil {
			return nil, err
		}
		if s.lone {
			st.sheet(s.patch.Target).Lone = true
		}
		switch {
		case s.isForHorse(o, animals, st):
			added = append(added, touched{s.patch.Order, s.addHorseSkin(animals.horse)})
		case pet != nil:
			added = append(added, touched{s.patch.Order, s.addBreed(pet, s.icon(st, log))})
		case animal != nil:
			added = append(added, touched{s.patch.Order, s.addSkin(animal)})
		}
	}
	return added, nil
}

func (s *bareSheet) addBreed(pet *pets.Pet, icon pets.Rectangle) Subject {
	breed := withDefaults[pets.Breed]()
	breed.Source, breed.ID, breed.Texture = pets.Source{At: s.patch.At}, s.id, pets.Some(s.patch.Target)
	breed.IconTexture, breed.IconSourceRect = breed.Texture, icon
	if own, ok := pet.Breed(s.id); !ok || own.Texture != breed.Texture { // else data already describes this sheet
		pet.Breeds = append(slices.DeleteFunc(pet.Breeds, func(b pets.Breed) bool { return b.ID == s.id }), breed)
	}
	return Subject{Pet: pet.ID, Breed: s.id, Change: Added}
}

// addSkin gives the animal a skin with the sheet. A lone sheet shows at every age that has
// no sheet of its own. An animal keeps a variation's number as it grows or is sheared, so
// the variations of one number are one skin, in which each is for its own age alone.
func (s *bareSheet) addSkin(animal *pets.FarmAnimal) Subject {
	age := pets.Adult
	if name := cmp.Or(s.owner, s.id); !strings.EqualFold(name, animal.ID) {
		age, _ = base.AgeOf(name)
	}
	skin, texture := withDefaults[pets.Skin](), pets.Some(s.patch.Target)
	skin.Source, skin.ID = pets.Source{At: s.patch.At}, s.id
	if s.skinID == nil {
		skin.Texture = texture
	} else if shared := animal.Skin(s.skinID(animal.ID)); shared == nil {
		skin.ID = s.skinID(animal.ID)
	} else if !textureAt(shared, age).Set {
		skin = *shared
	}
	*textureAt(&skin, age) = texture
	if old := animal.Skin(skin.ID); old == nil {
		animal.Skins = append(animal.Skins, skin)
	} else if old.Texture != texture && *textureAt(old, age) != texture { // else data already describes this sheet
		*old = skin
	}
	return Subject{Animal: animal.ID, Skin: skin.ID, Age: age, Change: Added}
}

func textureAt(skin *pets.Skin, age pets.Age) *pets.Text {
	switch age {
	case pets.Baby:
		return &skin.BabyTexture
	case pets.Harvested:
		return &skin.HarvestedTexture
	default:
		return &skin.Texture
	}
}

func withDefaults[T any]() (record T) {
	new(model.Binder).Bind(jsontree.NewObject(), model.For[T](), "", &record)
	return record
}

func (s *bareSheet) findOwner(o Options, animals *animalSet, st *store) (*pets.Pet, *pets.FarmAnimal, error) {
	switch {
	case !s.lone:
		pet, animal := animals.named(s.owner)
		return pet, animal, nil
	case o.Pet != "" && animals.pet(o.Pet) == nil:
		return nil, nil, unknownType("pet", o.Pet, st.data(patcher.Pets))
	case o.Pet != "":
		return animals.pet(o.Pet), nil, nil
	case o.Animal != "" && animals.animal(o.Animal) == nil:
		return nil, nil, unknownType("farm animal", o.Animal, st.data(patcher.FarmAnimals))
	case o.Animal != "":
		return nil, animals.animal(o.Animal), nil
	}
	// Several types share a size, so a file that bears the name of one goes to it.
	size := st.sizeAsDrawn(s.patch.Target)
	pet, animal := animals.named(strings.TrimRight(s.id, "0123456789"))
	if pet != nil && len(pet.Breeds) > 0 && st.sheet(pet.Breeds[0].Texture.Value).Size == size {
		return pet, nil, nil
	}
	if age, _ := base.AgeOf(s.id); animal != nil && st.sheet(animal.TextureFor(nil, age)).Size == size {
		return nil, animal, nil
	}
	name := typeBySize(size)
	if name == "White Cow" && s.body.IsCells() && size.Y != st.sheet("Animals/White Cow").Size.Y {
		name = "Cat" // It is a pet whose frames are not all drawn yet.
	}
	pet, animal = animals.named(name)
	return pet, animal, nil
}

// named returns the type of a name in any letter case, and of any age.
func (a *animalSet) named(name string) (*pets.Pet, *pets.FarmAnimal) {
	for _, pet := range a.pets {
		if strings.EqualFold(pet.ID, name) {
			return pet, nil
		}
	}
	for _, animal := range a.farm {
		if strings.EqualFold(animal.ID, name) {
			return nil, animal
		}
	}
	if age, adult := base.AgeOf(name); age != pets.Adult {
		return a.named(adult)
	}
	return nil, nil
}

func unknownType(kind, id string, data *jsontree.Node) error {
	var ids []string
	for _, m := range data.Pairs() {
		ids = append(ids, m.Key)
	}
	return pets.Problem{Message: fmt.Sprintf("There is no %s %q.", kind, id), Hint: pets.DidYouMean(id, ids)}
}

// typeBySize returns the type whose sheets are most like one of that size.
func typeBySize(size image.Point) string {
	switch narrow := size.X < 96; {
	case narrow && size.Y >= 192:
		return "Duck"
	case narrow:
		return "White Chicken"
	case size.Y >= 288:
		return "Dog"
	case size.Y >= 224:
		return "Cat"
	}
	return "White Cow"
}
