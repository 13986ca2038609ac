package assets

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"petpreview/assets/internal/disk"
	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/model"
	"petpreview/assets/internal/patcher"
	"petpreview/pets"
)

// look is a sheet that comes without data, and so is given a breed or skin of
// its own: a lone file, or a variation in an Alternative Textures pack.
type look struct {
	id    string
	file  disk.File
	area  pets.Optional[pets.Rectangle]
	owner string // the type's name, for a variation
	lone  bool

	patch *patcher.Patch
}

// loadLook gives a look an id and an asset that no other has.
func (l *loader) loadLook(k *look) {
	name := k.id
	for n := 2; len(l.patches.Of("Sheets/"+k.id)) > 0; n++ {
		k.id = fmt.Sprintf("%s (%d)", name, n)
	}
	k.patch = loadOf(patcher.Name("Sheets/"+k.id), &patcher.Body{File: k.file, FromArea: k.area, Direct: k.lone})
	l.patches.Add(k.patch)
	l.looks = append(l.looks, k)
}

// wear adds a look to its type. That happens after all patches, so that a data
// file given after a sheet does not take the sheet away.
func (l *loader) wear(k *look) error {
	pet, animal, err := l.ownerOf(k)
	if k.lone {
		l.sheet(k.patch.Target).Lone = true
	}
	texture, source := pets.Some(k.patch.Target), pets.Source{At: k.file.At}
	switch {
	case pet != nil:
		breed := withDefaults[pets.Breed]()
		breed.Source, breed.ID, breed.Texture = source, k.id, texture
		breed.IconTexture, breed.IconSourceRect = texture, l.icon(k)
		pet.Breeds = append(slices.DeleteFunc(pet.Breeds, func(b pets.Breed) bool { return b.ID == k.id }), breed)
		l.touch(k.patch.Order, Subject{Pet: pet.ID, Breed: k.id, Change: Added})
	case animal != nil:
		skin := withDefaults[pets.Skin]()
		skin.Source, skin.ID, skin.Texture = source, k.id, texture
		age := pets.Adult
		if name := cmp.Or(k.owner, k.id); !strings.EqualFold(name, animal.ID) {
			age, _ = ageOf(name)
		}
		switch age {
		case pets.Baby:
			skin.BabyTexture = texture
		case pets.Harvested:
			skin.HarvestedTexture = texture
		}
		animal.Skins = append(slices.DeleteFunc(animal.Skins, func(s pets.Skin) bool { return s.ID == k.id }), skin)
		l.touch(k.patch.Order, Subject{Animal: animal.ID, Skin: k.id, Age: age, Change: Added})
	}
	return err
}

func withDefaults[T any]() (record T) {
	new(model.Binder).Bind(jsontree.NewObject(), model.For[T](), "", &record)
	return record
}

// ageOf reads the prefix by which the game names the sheets of other ages.
func ageOf(name string) (age pets.Age, rest string) {
	name = strings.ToLower(name)
	if rest, ok := strings.CutPrefix(name, "baby"); ok {
		return pets.Baby, strings.TrimSpace(rest)
	}
	if rest, ok := strings.CutPrefix(name, "sheared"); ok {
		return pets.Harvested, strings.TrimSpace(rest)
	}
	return pets.Adult, name
}

func (l *loader) ownerOf(k *look) (*pets.Pet, *pets.FarmAnimal, error) {
	o := l.options
	switch {
	case !k.lone:
		pet, animal := l.named(k.owner)
		return pet, animal, nil
	case o.Pet != "" && l.Pet(o.Pet) == nil:
		return nil, nil, unknownType("pet", o.Pet, l.tree(patcher.Pets))
	case o.Pet != "":
		return l.Pet(o.Pet), nil, nil
	case o.Animal != "" && l.Animal(o.Animal) == nil:
		return nil, nil, unknownType("farm animal", o.Animal, l.tree(patcher.FarmAnimals))
	case o.Animal != "":
		return nil, l.Animal(o.Animal), nil
	}
	// Several types share a size, so a file that bears the name of one goes to it.
	size := l.sheet(k.patch.Target).Size
	pet, animal := l.named(strings.TrimRight(k.id, "0123456789"))
	if pet != nil && len(pet.Breeds) > 0 && l.sheet(pet.Breeds[0].Texture.Value).Size == size {
		return pet, nil, nil
	}
	if age, _ := ageOf(k.id); animal != nil && l.sheet(animal.TextureFor(nil, age)).Size == size {
		return nil, animal, nil
	}
	pet, animal = l.named(typeBySize(size))
	return pet, animal, nil
}

// named returns the type of a name in any letter case, and of any age.
func (l *loader) named(name string) (*pets.Pet, *pets.FarmAnimal) {
	for _, pet := range l.pets {
		if strings.EqualFold(pet.ID, name) {
			return pet, nil
		}
	}
	for _, animal := range l.animals {
		if strings.EqualFold(animal.ID, name) {
			return nil, animal
		}
	}
	if age, adult := ageOf(name); age != pets.Adult {
		return l.named(adult)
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
