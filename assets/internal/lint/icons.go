package lint

import (
	"fmt"
	"image"
	"slices"

	"petpreview/assets/internal/patcher"
	"petpreview/assets/internal/report"
	"petpreview/pets"
)

// horseIcon is where the menu's horse lies on the cursor sheet, just above the pets' icons.
var horseIcon = image.Rect(192, 192, 208, 208)

// misplacedIcons warns of a patch that paints an icon's worth of the game's shared
// sheets near the pets' icons, but not the icon of the breed that its pack repaints.
func (in Input) misplacedIcons(patches []*patcher.Patch) (problems report.List) {
	repainted := in.repaintedBreeds(patches)
	i := slices.IndexFunc(repainted, func(b repaint) bool { return !slices.ContainsFunc(patches, b.iconIsPaintedBy) })
	if i < 0 {
		return nil
	}
	icon := repainted[i].IconSourceRect
	for _, p := range patches {
		if p.Action != patcher.EditImage || !in.amongIcons(p) ||
			slices.ContainsFunc(repainted, func(b repaint) bool { return b.iconIsPaintedBy(p) }) {
			continue
		}
		area := p.Body().ToArea.Value
		problem := report.Warningf("misplaced-icon", p.At,
			"This patch paints %d, %d of %s, but the icon of %s is not there, so the menus keep its old face.",
			area.X, area.Y, p.Target, repainted[i].name)
		problem.Hint = fmt.Sprintf("That icon is at %d, %d of %s.", icon.X, icon.Y,
			patcher.Name(repainted[i].IconTexture.Value))
		problems.Add(problem)
	}
	return problems
}

// repaint is one of the game's breeds whose sheet a pack replaces.
type repaint struct {
	*pets.Breed
	name string
}

func (in Input) repaintedBreeds(patches []*patcher.Patch) (repainted []repaint) {
	painted := map[string]bool{}
	for _, p := range patches {
		painted[p.Key] = true
	}
	for _, pet := range in.Pets {
		for i := range pet.Breeds {
			if breed := &pet.Breeds[i]; !breed.Source.Of("IconSourceRect").Known() && painted[patcher.Key(breed.Texture.Value)] {
				repainted = append(repainted, repaint{breed, pet.ID + " breed " + breed.ID})
			}
		}
	}
	return repainted
}

func (b repaint) iconIsPaintedBy(p *patcher.Patch) bool {
	if p.Key != patcher.Key(b.IconTexture.Value) {
		return false
	}
	area := p.Body().ToArea
	return !area.Set || b.IconSourceRect.Bounds().In(area.Value.Bounds())
}

// amongIcons reports whether a patch is the size of an icon, and beside a pet's.
func (in Input) amongIcons(p *patcher.Patch) bool {
	const side = pets.PetCell / 2
	areas := in.Uses.Areas[p.Key]
	if areas == nil || p.Body().Verdict.Skipped {
		return false
	}
	area := p.Body().ToArea.Value.Bounds()
	return area.Size() == image.Pt(side, side) && area != horseIcon &&
		slices.ContainsFunc(areas, func(icon image.Rectangle) bool {
			return icon.Size() == area.Size() && icon.Inset(-side).Overlaps(area)
		})
}
