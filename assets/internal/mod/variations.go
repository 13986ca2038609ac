package mod

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"petpreview/assets/internal/disk"
	"petpreview/assets/internal/model"
	"petpreview/assets/internal/report"
	"petpreview/pets"
)

// MaxVariations is the most that one texture.json may have.
const MaxVariations = 1000

// Variation is one sheet of an Alternative Textures pack.
type Variation struct {
	Owner  string // the name of its pet or farm animal
	Number int
	File   disk.File
	Area   pets.Optional[pets.Rectangle] // where variations are stacked in one file
}

type texture struct {
	ItemName, ItemID            string
	CollectiveNames             []string
	TextureWidth, TextureHeight int
	Variations                  int `default:"1"`
}

func (m *Mod) loadVariations(dir string, depth int) {
	for _, e := range m.Folder.List(dir) {
		switch name := path.Join(dir, e.Name); {
		case e.Folder && !e.Link && depth < MaxDepth:
			m.loadVariations(name, depth+1)
		case strings.EqualFold(e.Name, "texture.json"):
			if err := m.loadTexture(name); err != nil {
				m.Problems.Add(report.From(err, m.at(name)))
			}
		}
	}
}

func (m *Mod) loadTexture(name string) error {
	root, err := m.read(name, m.at(name))
	if err != nil || !strings.EqualFold(root.Get("Type").String(), "Character") {
		return err
	}
	var t texture
	var binder model.Binder
	binder.Bind(root, model.For[texture](), "The file", &t)
	if p, refused := binder.Problems.FirstError(); refused {
		return p
	}
	if t.Variations > MaxVariations {
		return report.Errorf("bad-value", root.Get("Variations").At, "There are more than the limit of %d variations.", MaxVariations)
	}
	variations, err := m.variations(path.Dir(name), t, root.At)
	for _, owner := range append(t.CollectiveNames[:min(len(t.CollectiveNames), 100)], cmp.Or(t.ItemName, t.ItemID)) {
		for _, v := range variations {
			if v.Owner = owner; owner != "" {
				m.Variations = append(m.Variations, v)
			}
		}
	}
	return err
}

// variations returns the sheets of a folder: those stacked in texture.png, or
// else its numbered files in the order of their numbers.
func (m *Mod) variations(dir string, t texture, at pets.Position) (variations []Variation, err error) {
	stack, err := m.Folder.Require(path.Join(dir, "texture.png"), at)
	if err == nil {
		for i := range max(1, t.Variations) {
			area := pets.Rectangle{Y: i * t.TextureHeight, Width: t.TextureWidth, Height: t.TextureHeight}
			variations = append(variations, Variation{Number: i, File: stack, Area: pets.Optional[pets.Rectangle]{Value: area, Set: area.Width > 0 && area.Height > 0}})
		}
		return variations, nil
	}
	for _, e := range m.Folder.List(dir) {
		digits, _ := strings.CutPrefix(strings.ToLower(e.Name), "texture_")
		number, notNumbered := strconv.Atoi(strings.TrimSuffix(digits, ".png"))
		if notNumbered != nil || e.Folder {
			continue
		}
		file, err := m.Folder.Require(path.Join(dir, e.Name), at)
		if err != nil {
			return nil, err
		}
		variations = append(variations, Variation{Number: number, File: file})
	}
	if variations == nil {
		return nil, err
	}
	slices.SortStableFunc(variations, func(a, b Variation) int { return cmp.Compare(a.Number, b.Number) })
	return variations, nil
}
