package mod

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"petpreview/assets/internal/disk"
	"petpreview/assets/internal/model"
	"petpreview/assets/internal/report"
	"petpreview/assets/internal/tokens"
	"petpreview/pets"
)

// The limits of an Alternative Textures pack.
const (
	MaxVariations     = 1000 // of one texture.json
	MaxPackVariations = 10_000
)

// Variation is one sheet of an Alternative Textures pack.
type Variation struct {
	Owner  string // the name of its pet or farm animal
	Number int
	File   disk.File
	Area   pets.Optional[pets.Rectangle] // its rows, where variations are stacked in one file
}

type texture struct {
	ItemName, ItemID               string
	CollectiveNames, CollectiveIDs []string
	TextureHeight                  int
	Seasons                        []string
	Variations                     int `default:"1"`
	ManualVariations               []struct{ ID int }
}

// count returns how many variations are stacked. A list of them decides if there
// is one, in which the id -1 stands for the game's own look.
func (t texture) count() int {
	listed := 0
	for _, v := range t.ManualVariations {
		if v.ID >= 0 {
			listed++
		}
	}
	return max(1, cmp.Or(listed, t.Variations))
}

// owners returns the names of the types that the texture is for, each once.
func (t texture) owners() []string {
	return tokens.Split(strings.Join(slices.Concat([]string{t.ItemName, t.ItemID}, t.CollectiveNames, t.CollectiveIDs),
		","))
}

func (m *Mod) loadVariations(dir string, depth int, season string) {
	for _, e := range m.Folder.List(dir) {
		switch name := path.Join(dir, e.Name); {
		case e.Folder && !e.Link && depth < MaxDepth:
			m.loadVariations(name, depth+1, season)
		case strings.EqualFold(e.Name, "texture.json"):
			if err := m.loadTexture(name, season); err != nil {
				m.Problems.Add(report.From(err, m.at(name)))
			}
		}
	}
}

func (m *Mod) loadTexture(name, season string) error {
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
	variations, err := m.variations(path.Dir(name), t, root.At)
	if len(t.Seasons) > 0 && !tokens.Contains(t.Seasons, season) {
		m.OutOfSeason = true
		return err
	}
	owners := t.owners()
	if len(variations) > MaxVariations || len(m.Variations)+len(variations)*len(owners) > MaxPackVariations {
		return report.Limitf(cmp.Or(root.Get("Variations"), root).At,
			"There are more than the limit of %d variations in a texture, or %d in a pack.", MaxVariations, MaxPackVariations)
	}
	for _, owner := range owners {
		for _, v := range variations {
			v.Owner = owner
			m.Variations = append(m.Variations, v)
		}
	}
	return err
}

// variations returns the sheets of a folder: those stacked in texture.png, or
// else as many of its numbered files as the texture counts, in the order of their numbers.
func (m *Mod) variations(dir string, t texture, at pets.Position) (variations []Variation, err error) {
	stack, err := m.Folder.Require(path.Join(dir, "texture.png"), at)
	if err == nil {
		for i := range min(t.count(), MaxVariations+1) {
			area := pets.Rectangle{Y: i * t.TextureHeight, Height: t.TextureHeight}
			variations = append(variations, Variation{Number: i, File: stack,
				Area: pets.Optional[pets.Rectangle]{Value: area, Set: area.Height > 0}})
		}
		return variations, nil
	}
	for _, e := range m.Folder.List(dir) {
		digits, named := strings.CutPrefix(strings.ToLower(e.Name), "texture_")
		number, notNumbered := strconv.Atoi(strings.TrimSuffix(digits, ".png"))
		if !named || notNumbered != nil || e.Folder {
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
	if count := t.count(); len(variations) > count {
		p := report.Warningf("unused-asset", at, "The folder has %s, but the game loads only the first %d.",
			report.Count(len(variations), "numbered picture"), count)
		m.Problems.Add(report.Hint(p, fmt.Sprintf(`Write "Variations": %d.`, len(variations))))
		variations = variations[:count]
	}
	return variations, nil
}
