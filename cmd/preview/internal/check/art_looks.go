package check

import (
	"fmt"
	"image"
	"slices"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/engine"
	"petpreview/pets"
)

// reportSameSheets notes breeds or skins of one type that look exactly alike.
// The young and the sheared often share a sheet on purpose, and so does a skin with
// the plain look. A pack that loads one file over several of the game's breeds means to.
func (c *checker) reportSameSheets() {
	type key struct {
		pack   string
		who    subject.Subject
		digest uint64
	}
	grown := slices.DeleteFunc(slices.Clone(c.worn), func(s *wornSheet) bool {
		return s.catalog == nil || s.who.Look == "" || s.who.Age == pets.Baby || s.who.Age == pets.Harvested
	})
	keyOf := func(s *wornSheet) key { return key{s.At.Pack, s.who.WholeType(), s.digest} }
	for _, twins := range groupBy(grown, keyOf) {
		first, last := twins[0], twins[len(twins)-1]
		meant := func(s *wornSheet) bool { return s.At == first.At && c.isRepaint(s) }
		if len(twins) == 1 || !slices.ContainsFunc(twins, func(s *wornSheet) bool { return !meant(s) }) {
			continue
		}
		const code = "same-sheet"
		f := c.addAboutSheets(pets.Note, code, twins,
			fmt.Sprintf("%s have the same sheet, so they look alike in the game.", namesOf(twins)))
		if first.At == last.At {
			f.hint("They are made from the same file. Check their Texture, and the FromFile of its Load.")
		} else {
			f.hint("%s is a copy of %s. One may have been saved over the other.", last.name(), first.name())
		}
		for _, s := range twins {
			f.MeantKeys = append(f.MeantKeys, c.meantKey(s.At, code, s.who.String()))
		}
	}
}

// isRepaint reports whether a sheet takes the place of one of the game's own looks.
func (c *checker) isRepaint(s *wornSheet) bool {
	return s.who.Nearest(c.base).SameType(s.who) && s.who.Nearest(c.base).Look == s.who.Look
}

// reportOldIcons notes the game's own looks that a pack has painted anew, but whose
// icons it has not. A patch that only adds to the game's sheet needs no new icon.
func (c *checker) reportOldIcons() {
	old := slices.DeleteFunc(slices.Clone(c.worn), func(s *wornSheet) bool {
		plain := s.who.Kind == engine.Pet || s.who.Look == "" && s.who.Age == pets.Adult
		return s.catalog == nil || !plain || s.Under != "" || !c.isRepaint(s) || !c.keepsOldIcon(s)
	})
	type key struct {
		pack string
		kind engine.Kind
	}
	for _, sheets := range groupBy(old, func(s *wornSheet) key { return key{s.At.Pack, s.who.Kind} }) {
		const code = "old-icon"
		menus := "the menus still show the old icon"
		if sheets[0].who.Kind == engine.FarmAnimal {
			menus = "Marnie's shop still shows the old picture"
		}
		message := fmt.Sprintf("The pack repaints %s, but %s.", namesOf(sheets), menus)
		f := c.addAboutSheets(pets.Note, code, sheets, message).hint("%s", howToReplaceIcon(sheets[0]))
		for _, s := range sheets {
			f.MeantKeys = append(f.MeantKeys, c.meantKey(s.At, code, s.who.String()))
		}
	}
}

// howToReplaceIcon names the file to repaint or, if the pack has none, the patch that it lacks.
func howToReplaceIcon(s *wornSheet) string {
	asset, area := subject.Icon(s.who.Cast(s.catalog))
	to := pets.Rectangle{X: area.Min.X, Y: area.Min.Y, Width: area.Dx(), Height: area.Dy()}
	if icon := s.catalog.PictureIn(asset, to); icon.At.Known() {
		return fmt.Sprintf("Repaint %s too. It still holds the old picture of %s.", icon.At.File, s.label())
	}
	return fmt.Sprintf(
		`For %s, add an EditImage patch of %s with "ToArea": { "X": %d, "Y": %d, "Width": %d, "Height": %d }.`,
		s.label(), asset, to.X, to.Y, to.Width, to.Height)
}

func (c *checker) keepsOldIcon(s *wornSheet) bool {
	original := s.who.Cast(c.base)
	oldAsset, oldArea := subject.Icon(original)
	asset, area := subject.Icon(s.who.Cast(s.catalog))
	if asset == "" || area.Empty() || !sameAsset(asset, oldAsset) || area != oldArea {
		return false
	}
	if was, ok := c.digest(c.base, original.Sheet().Asset, image.Rectangle{Max: s.Size}); ok && was == s.digest {
		return false // The sheet has yet to be repainted.
	}
	if s.catalog.Picture(asset).Origin != assets.FromPack {
		return true
	}
	was, known := c.digest(c.base, asset, area)
	now, _ := c.digest(s.catalog, asset, area)
	return known && was == now
}

func (c *checker) digest(catalog *assets.Catalog, asset string, area image.Rectangle) (digest uint64, ok bool) {
	pixels, err := c.session.pixelsOf(catalog, asset)
	if err != nil {
		return 0, false
	}
	return pixels.digest(area), true
}

// enlargedBy returns how many times a sheet is enlarged, or 0 if it does not seem
// to be. Its pixels tell, unless they were smoothed: then its size alone must.
func enlargedBy(p picture, pixels *pixels, width int, cell image.Point, sizeTells bool) int {
	times := p.Size.X / width
	if times < 2 || p.Size.X%width != 0 || p.Size.Y%times != 0 {
		return 0
	}
	if sizeTells && p.Size.Y%(times*cell.Y) == 0 {
		return times
	}
	if pixels == nil {
		return 0
	}
	// Blocks as large as a cell are not pixel art at all.
	if side := pixels.enlargement(); side > 0 && side%times == 0 && side < cell.X {
		return times
	}
	return 0
}

// ifEnlarged gives a finding of the wrong size the hint for an enlarged sheet, unless times is 0.
func (f *finding) ifEnlarged(times int) {
	if times > 0 {
		f.hint("It looks enlarged %d times. Export it at 100%%.", times)
	}
}
