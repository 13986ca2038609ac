package mod

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"petpreview/assets/internal/base"
	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/patcher"
)

// This file shows the art of mods that the preview cannot run.

// BetterFarmAnimalVariety added farm animals to game 1.5, in that game's slash format.
const BetterFarmAnimalVariety = "Paritee.BetterFarmAnimalVariety"

// IsRead reports whether the mod is a pack for a framework whose files the preview reads.
func (m *Mod) IsRead() bool {
	return slices.ContainsFunc([]string{ContentPatcher, AlternativeTextures, BetterFarmAnimalVariety},
		func(framework string) bool { return strings.EqualFold(m.For, framework) })
}

// loadCategories turns a Better Farm Animal Variety pack into the patches that would do the same.
func (m *Mod) loadCategories() error {
	content, err := m.read("content.json", m.at("content.json"))
	if err != nil {
		return err
	}
	for _, category := range content.Get("Categories").Elements() {
		if strings.EqualFold(category.Get("Action").String(), "Remove") {
			continue
		}
		for _, animal := range category.Get("Types").Elements() {
			m.loadOldAnimal(animal)
		}
	}
	return nil
}

// loadOldAnimal reads one type. One of the game's own may have new sheets and no data.
func (m *Mod) loadOldAnimal(animal *jsontree.Node) {
	id := animal.Get("Type").String()
	if id == "" {
		return
	}
	if data := animal.Get("Data"); data.String() != "" {
		body := &patcher.Body{Entries: []jsontree.Member{{Key: id, Value: data, At: data.At}}}
		m.Patches = append(m.Patches, patcher.New(patcher.EditData, patcher.FarmAnimals, animal.At, body))
	}
	for _, sheet := range []struct{ field, prefix string }{
		{"Adult", ""}, {"Baby", "Baby"}, {"ReadyForHarvest", "Sheared"},
	} {
		name := animal.Get("Sprites").Get(sheet.field)
		if name.String() == "" {
			continue
		}
		file, err := m.Folder.Require(name.Text, name.At)
		body := &patcher.Body{File: file}
		if err != nil {
			body.FailFile(m.at(name.Text), err)
		}
		m.Patches = append(m.Patches, patcher.New(patcher.Load, patcher.Name("Animals/"+sheet.prefix+id), name.At, body))
	}
}

// loadSkins finds the sheets of a code mod such as Adopt & Skin, which are
// named TYPE_NUMBER.png, at any depth.
func (m *Mod) loadSkins(dir string, depth int) {
	for _, e := range m.Folder.List(dir) {
		name := path.Join(dir, e.Name)
		if e.Folder && !e.Link && depth < MaxDepth {
			m.loadSkins(name, depth+1)
			continue
		}
		stem := strings.TrimSuffix(e.Name, path.Ext(e.Name))
		cut := strings.LastIndexByte(stem, '_')
		number, err := strconv.Atoi(stem[cut+1:])
		if cut < 1 || err != nil || len(m.Variations) >= MaxPackVariations {
			continue
		}
		if file, err := m.Folder.Find(name); err == nil && (file.Extension() == ".png" || file.Extension() == ".xnb") {
			m.Variations = append(m.Variations, Variation{Owner: gameName(stem[:cut]), Number: number, File: file})
		}
	}
}

// gameName returns the game's spelling of a type that is written without spaces, or else the name itself.
func gameName(name string) string {
	for _, sheet := range base.VanillaSheets() {
		if spaced := path.Base(sheet); spaced != name && strings.Contains(spaced, " ") &&
			strings.EqualFold(strings.ReplaceAll(spaced, " ", ""), name) {
			return spaced
		}
	}
	return name
}

// Nested returns the mods that lie within this one, up to so many folders down. The
// game's mod loader stops at the first manifest.json on each path, and never sees them.
func (m *Mod) Nested(depth int) (nested []*Mod) {
	var search func(dir string, depth int)
	search = func(dir string, depth int) {
		for _, e := range m.Folder.List(dir) {
			name := path.Join(dir, e.Name)
			switch {
			case dir != "" && strings.EqualFold(e.Name, "manifest.json"):
				nested = append(nested, Open(m.Folder.Within(dir)))
			case e.Folder && !e.Link && depth > 0 && !strings.EqualFold(e.Name, "assets") && !strings.EqualFold(e.Name, "i18n"):
				search(name, depth-1)
			}
		}
	}
	search("", depth)
	return nested
}
