package assets

import (
	"slices"
	"strings"

	"petpreview/pets"
)

// bindHorse returns the horse without its coats and skins.
func bindHorse(st *store) *pets.Horse {
	horse := new(pets.Horse)
	if len(st.patches.Of(pets.HorseAsset)) > 0 {
		horse.Source.At = coatFile(st.sheet(pets.HorseAsset))
	}
	return horse
}

// isForHorse reports whether a sheet that comes without data is the horse's. A pack's
// own animal may be called Horse too, but its sheet is of another width.
func (s *bareSheet) isForHorse(o Options, animals *animalSet, st *store) bool {
	fits := func() bool { return st.sizeAsDrawn(s.patch.Target).X == pets.HorseSheetWidth }
	if s.lone {
		return o.Horse || o.Pet+o.Animal == "" && fits()
	}
	if !strings.EqualFold(s.owner, pets.HorseID) {
		return false
	}
	pet, animal := animals.named(s.owner)
	return pet == nil && animal == nil || fits()
}

func (s *bareSheet) addHorseSkin(horse *pets.Horse) Subject {
	skin := pets.Skin{Source: pets.Source{At: s.patch.At}, ID: s.id, Texture: pets.Some(s.patch.Target)}
	horse.Skins = append(slices.DeleteFunc(horse.Skins, func(k pets.Skin) bool { return k.ID == s.id }), skin)
	return Subject{Horse: true, Skin: s.id, Change: Added}
}
