package assets

import (
	"image"
	"slices"

	"petpreview/pets"
)

// usualSheetSizes returns the sizes of the game's own sheets.
func usualSheetSizes() []image.Point {
	return []image.Point{
		{64, 112}, {64, 224}, {128, 160}, {128, 256}, {128, 288}, {pets.HorseSheetWidth, pets.HorseSheetHeight},
	}
}

// sizeAsDrawn returns the size that a lone sheet had before it was exported at
// 200% or more, so that it still goes to the right type of animal.
func (st *store) sizeAsDrawn(asset string) image.Point {
	s := st.sheet(asset)
	i := slices.IndexFunc(usualSheetSizes(), func(usual image.Point) bool {
		times := s.Size.X / usual.X
		return times > 1 && usual.Mul(times) == s.Size
	})
	if i < 0 {
		return s.Size
	}
	// A coop animal at 200% is as wide as a pet, so only its pixels tell.
	if s.Size.X == pets.SheetColumns*pets.PetCell {
		if pixels, err := st.pixels.Image(s.key, s.recipe); err != nil || !isDoubled(pixels) {
			return s.Size
		}
	}
	return usualSheetSizes()[i]
}

// isDoubled reports whether a picture has detail, all of it in blocks of 2 by 2 pixels.
func isDoubled(pixels *image.RGBA) bool {
	detailed := false
	for y := range pixels.Rect.Dy() {
		for x := range pixels.Rect.Dx() {
			if pixels.RGBAAt(x, y) != pixels.RGBAAt(x&^1, y&^1) {
				return false
			}
			detailed = detailed || pixels.RGBAAt(x, y) != pixels.RGBAAt(0, 0)
		}
	}
	return detailed
}
