package check

import (
	"fmt"
	"image"

	"petpreview/cmd/preview/internal/art"
	"petpreview/cmd/preview/internal/words"
	"petpreview/pets"
)

// describeFaults words some faults of one code, on the sheets of those named.
func describeFaults(faults []art.Fault, names string, cut pets.Sheet) (severity pets.Severity, message, hint string) {
	first := faults[0]
	each := func(describe func(art.Fault) string) string {
		parts := make([]string, len(faults))
		for i, f := range faults {
			parts[i] = describe(f)
		}
		return firstFew(parts)
	}
	places := each(func(f art.Fault) string { return cellList(f.Cells) + pixelPlace(f.Pixels) })
	switch first.Code {
	case art.Guide:
		return pets.Warning, fmt.Sprintf("The guide layer is still showing on the sheet of %s.", names),
			"Hide the guide layer, and export the sheet again."
	case art.Background:
		hint = "Hide or delete the background layer, and export with transparency."
		if first.Alpha < 0xff {
			hint = "A film of colour covers them. Select the space around the animal, and delete it."
		}
		return pets.Warning, fmt.Sprintf(
			"No pixel is clear in %s of %s (the lowest alpha is %d), so the game draws a box around the animal.",
			places, names, first.Alpha), hint
	case art.OffGrid:
		return pets.Warning, fmt.Sprintf(
				"The art of %s crosses the borders of its cells, so the game cuts the animal apart.", names),
			fmt.Sprintf("Each pose must lie within a cell of %dx%d. Try moving the whole picture %s.",
				cut.Cell.X, cut.Cell.Y, movement(first.Shift.Mul(-1)))
	case art.FacesRight:
		return pets.Warning, fmt.Sprintf("The left walk of %s faces right, so the pet walks backwards.", names),
			fmt.Sprintf("The game does not mirror %s. Flip each of them.", places)
	case art.Bleed:
		return pets.Warning, fmt.Sprintf("The art of %s spills %s.", names, each(func(f art.Fault) string {
				return fmt.Sprintf("from cell %d into cell %d%s", f.From, f.Cells[0], pixelPlace(f.Pixels))
			})),
			"In the game that flickers at the edge of the other pose. Erase it, or move the pose into its own cell."
	case art.Stray:
		return pets.Warning, fmt.Sprintf("A speck floats beside %s, in %s.", names, places), "Erase it."
	case art.Slip:
		return pets.Note, fmt.Sprintf("The standing pose of %s moves %s.", names, each(func(f art.Fault) string {
				sideways := movement(image.Pt(f.Shift.X, 0))
				return fmt.Sprintf("%s from cell %d to cell %d", sideways, f.Cells[0], f.Cells[1])
			})),
			"The animal wobbles as it walks. Line the two cells up, unless it is meant to waddle."
	case art.OtherPalette:
		var cells []int
		for _, f := range faults {
			cells = append(cells, f.Cells...)
		}
		return pets.Note,
			fmt.Sprintf("The colours in %s of %s are unlike the rest of the sheet.", cellList(cells), names),
			"That is how a cell looks that was missed in a repaint."
	case art.OddColour:
		return pets.Note, fmt.Sprintf("There is an odd colour on %s, in %s.", names, places),
			"It is used nowhere else, so it blinks as the animal walks. It may have been missed in a recolour."
	case art.Pinhole:
		return pets.Note, fmt.Sprintf("The ground shows through a hole in %s, in %s.", names, places),
			"Fill it with the colour around it."
	case art.Faint:
		return pets.Note, fmt.Sprintf("Nearly clear pixels lie beside %s, in %s.", names, places),
			"A soft eraser leaves such dust. Select it and delete it."
	}
	return pets.Note, fmt.Sprintf("Look at %s of %s.", places, names), ""
}

// pixelPlace says where some pixels are, as an editor counts them: from the sheet's corner.
func pixelPlace(pixels []image.Point) string {
	switch len(pixels) {
	case 0:
		return ""
	case 1:
		return fmt.Sprintf(" (x %d, y %d)", pixels[0].X, pixels[0].Y)
	}
	return fmt.Sprintf(" (%s from x %d, y %d)", words.Count(len(pixels), "pixel"), pixels[0].X, pixels[0].Y)
}

// movement returns "2 pixels left and 1 pixel down".
func movement(by image.Point) string {
	var parts []string
	add := func(distance int, back, forth string) {
		if distance < 0 {
			parts = append(parts, words.Count(-distance, "pixel")+" "+back)
		} else if distance > 0 {
			parts = append(parts, words.Count(distance, "pixel")+" "+forth)
		}
	}
	add(by.X, "left", "right")
	add(by.Y, "up", "down")
	return firstFew(parts)
}
