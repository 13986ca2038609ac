package assets

import (
	"image"
	"slices"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/lint"
	"petpreview/assets/internal/model"
	"petpreview/assets/internal/oldanimal"
	"petpreview/assets/internal/patcher"
	"petpreview/assets/internal/report"
	"petpreview/pets"
)

// animalSet holds the definitions of all the animals, in data order.
type animalSet struct {
	pets  []*pets.Pet
	farm  []*pets.FarmAnimal
	horse *pets.Horse
	texts map[string][]string // the keys that their names look up, by asset key
}

func (a *animalSet) pet(id string) *pets.Pet {
	if i := slices.IndexFunc(a.pets, func(p *pets.Pet) bool { return p.ID == id }); i >= 0 {
		return a.pets[i]
	}
	return nil
}

func (a *animalSet) animal(id string) *pets.FarmAnimal {
	if i := slices.IndexFunc(a.farm, func(f *pets.FarmAnimal) bool { return f.ID == id }); i >= 0 {
		return a.farm[i]
	}
	return nil
}

// uses returns the pictures, cues and texts that the animals name.
func (a *animalSet) uses() lint.Uses {
	uses := lint.Uses{Areas: map[string][]image.Rectangle{}, Cues: map[string]bool{}, Texts: a.texts}
	uses.AddSheets(pets.Some("TileSheets/emotes"), pets.Some("LooseSprites/shadow"))
	for _, pet := range a.pets {
		uses.AddCues(pet.Sounds())
		for _, breed := range pet.Breeds {
			uses.AddSheets(breed.Texture)
			uses.AddArea(breed.IconTexture, breed.IconSourceRect.Bounds())
		}
	}
	for _, animal := range a.farm {
		uses.AddCues(animal.Sounds())
		uses.AddSheets(pets.Some(animal.TextureFor(nil, pets.Adult)), animal.BabyTexture, animal.HarvestedTexture)
		uses.AddArea(animal.ShopTexture, animal.ShopSourceRect.Bounds())
		for _, skin := range animal.Skins {
			uses.AddSheets(skin.Texture, skin.BabyTexture, skin.HarvestedTexture)
		}
	}
	uses.AddSheets(pets.Some(pets.HorseAsset))
	for _, skin := range a.horse.Skins {
		uses.AddSheets(skin.Texture)
	}
	return uses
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
func types(st *store, asset string, log *report.Log) []jsontree.Member {
	entries := st.entries(asset)
	if len(entries) > maxTypes {
		log.Add(report.Limitf(entries[maxTypes].At,
			"%s has more than the limit of %d entries. The rest is left out.", asset, maxTypes))
	}
	return entries[:min(len(entries), maxTypes)]
}

// maxItems is how many behaviours a pet may have, and how many exits each for one trigger.
// The engine goes through such a list on every change of behaviour.
const maxItems = 2000

func limitBehaviors(pet *pets.Pet, log *report.Log) {
	limit := func(count int, at pets.Position, owner, items string) int {
		if count > maxItems {
			log.Add(report.Limitf(at, "%s has more than the limit of %d %s. The rest is left out.", owner, maxItems, items))
		}
		return min(count, maxItems)
	}
	pet.Behaviors = pet.Behaviors[:limit(len(pet.Behaviors), pet.Source.Of("Behaviors"), pet.ID, "behaviours")]
	for i := range pet.Behaviors {
		b := &pet.Behaviors[i]
		for _, exits := range []*[]pets.Change{
			&b.AnimationEndBehaviorChanges, &b.TimeoutBehaviorChanges, &b.RandomBehaviorChanges,
			&b.PlayerNearbyBehaviorChanges, &b.JumpLandBehaviorChanges,
		} {
			if len(*exits) > 0 {
				*exits = (*exits)[:limit(len(*exits), (*exits)[0].Source.At, b.ID, "exits in one list")]
			}
		}
	}
}

// bindAnimals reads the patched data into definitions.
func bindAnimals(st *store, log *report.Log) *animalSet {
	set := &animalSet{horse: bindHorse(st), texts: map[string][]string{}}
	names := namer{store: st, texts: set.texts, log: log}
	bindEntries(types(st, patcher.Pets, log), func(m jsontree.Member, pet *pets.Pet) {
		if pet != nil {
			pet.ID, pet.Name = m.Key, names.displayName(pet.DisplayName, pet.Source.Of("DisplayName"), m.Key)
			limitBehaviors(pet, log)
			log.Add(model.NameNotID(pet)...)
			set.pets = append(set.pets, pet)
		}
	})
	bindEntries(types(st, patcher.FarmAnimals, log), func(m jsontree.Member, animal *pets.FarmAnimal) {
		if m.Value.Is(jsontree.String) {
			var problems []pets.Problem
			animal, problems = oldanimal.Parse(m.Key, m.Value.Text, m.Value.At)
			if m.Value.At.Known() {
				log.Add(problems...)
			}
		}
		if animal != nil {
			animal.ID, animal.Name = m.Key, names.displayName(animal.DisplayName, animal.Source.Of("DisplayName"), m.Key)
			set.farm = append(set.farm, animal)
		}
	})
	return set
}
