package assets

import (
	"cmp"
	"slices"

	"petpreview/assets/internal/mod"
	"petpreview/assets/internal/patcher"
	"petpreview/assets/internal/report"
	"petpreview/assets/internal/tokens"
	"petpreview/pets"
)

// A farm has one horse sheet, so a pack with many coats offers them as the values of an
// option. No schema says which option that is: it may work through a file's name, a
// condition or another token. So it is found by trying values, and each coat is then made
// as the game would make it, with the saddle and whatever else the other options add.

// maxCoatPatches bounds the patches that are read again in the search for coats.
const maxCoatPatches = 200_000

// coatSearch makes the horse's sheet under other values of options.
type coatSearch struct {
	store    *store
	settings mod.Settings
	room     int // how many more patches may be read
}

// findCoats gives the horse the coats of the pack whose sheet it wears.
func findCoats(st *store, horse *pets.Horse, settings mod.Settings, log *report.Log) {
	search := coatSearch{store: st, settings: settings, room: maxCoatPatches}
	for _, m := range slices.Backward(st.mods.all) {
		if !slices.ContainsFunc(st.patches.Of(pets.HorseAsset), inMod(m)) {
			continue
		}
		for _, o := range choices(m) {
			if search.changesCoat(m, o) {
				search.addCoats(horse, m, o, log)
				return
			}
		}
	}
}

func inMod(m *mod.Mod) func(*patcher.Patch) bool {
	return func(p *patcher.Patch) bool { return p.At.Pack == m.Folder.Name }
}

// choices returns a mod's options that choose one of several things, the longest list first.
func choices(m *mod.Mod) []mod.Option {
	options := slices.DeleteFunc(slices.Clone(m.Options), func(o mod.Option) bool {
		return o.Multiple || len(o.Allowed) < 2 || len(o.Allowed) == 2 && tokens.Contains(o.Allowed, "true")
	})
	slices.SortStableFunc(options, func(a, b mod.Option) int { return cmp.Compare(len(b.Allowed), len(a.Allowed)) })
	return options
}

// changesCoat reports whether the first few values of an option give more than one coat.
func (s *coatSearch) changesCoat(m *mod.Mod, o mod.Option) bool {
	const tried = 4
	var first pets.Position
	for _, value := range o.Allowed[:min(tried, len(o.Allowed))] {
		sheet, _ := s.sheetWith(m, o, value)
		file := coatFile(sheet)
		first = cmp.Or(first, file)
		if file.Known() && file != first {
			return true
		}
	}
	return false
}

func (s *coatSearch) addCoats(horse *pets.Horse, m *mod.Mod, o mod.Option, log *report.Log) {
	for _, value := range o.Allowed {
		asset, sheet := pets.HorseAsset, s.store.sheet(pets.HorseAsset)
		if !tokens.Contains(o.Value, value) {
			var failed []report.FailedFile
			asset = "Coats/" + value
			sheet, failed = s.sheetWith(m, o, value)
			log.Failed = append(log.Failed, failed...)
		}
		if file := coatFile(sheet); file.Known() {
			s.store.sheets[patcher.Key(asset)] = sheet
			log.Needed = append(log.Needed, file)
			horse.Coats = append(horse.Coats, pets.Skin{Source: pets.Source{At: file}, ID: value, Texture: pets.Some(asset)})
		}
	}
}

// sheetWith makes the horse's sheet with one option changed, and returns it with the files
// that could not be read. It is empty once the search has no more room.
func (s *coatSearch) sheetWith(changed *mod.Mod, o mod.Option, value string) (*sheet, []report.FailedFile) {
	s.room -= len(changed.Patches)
	if s.room < 0 {
		return new(sheet), nil
	}
	patches := s.store.patches.Emptied()
	for _, m := range s.store.mods.all {
		if m == changed {
			patches.Add(m.PatchesWith(s.settings, o, value, pets.HorseAsset)...)
			continue
		}
		for _, p := range s.store.patches.Of(pets.HorseAsset) {
			if inMod(m)(p) {
				body := *p.Body() // Making a picture notes in each body what came of it.
				body.Problems, body.Failed = nil, nil
				patches.Add(patcher.New(p.Action, p.Target, p.At, &body))
			}
		}
	}
	other := *s.store
	other.patches = patches
	made := other.makeSheet(pets.HorseAsset)
	var failed []report.FailedFile
	for _, p := range patches.All() {
		failed = append(failed, p.Body().Failed...)
	}
	return made, failed
}

// coatFile returns the lowest of the packs' files that shows in a sheet.
func coatFile(s *sheet) pets.Position {
	if s.recipe != nil {
		for _, layer := range s.recipe.Visible() {
			if layer.File.Known() {
				return layer.File
			}
		}
	}
	return pets.Position{}
}

// otherCoats returns the coats that a pack offers beside the one that the horse wears.
func otherCoats(st *store, horse *pets.Horse) (coats []touched) {
	worn := horse.PlainCoat()
	for _, coat := range horse.Coats {
		if worn != "" && coat.ID != worn {
			added := Subject{Horse: true, Skin: coat.ID, Change: Added}
			coats = append(coats, touched{st.sheet(pets.HorseAsset).order, added})
		}
	}
	return coats
}
