package assets

import (
	"image"

	"petpreview/assets/internal/report"
	"petpreview/pets"
)

const iconSide = pets.PetCell / 2

// icon returns where a pet's head is likely to be. Only a lone sheet is decoded
// to find it.
func (s *bareSheet) icon(st *store, log *report.Log) pets.Rectangle {
	// From the front a raised tail stands above the face, so the head is taken
	// from the first frame that faces right.
	cell := image.Rect(0, pets.PetCell, pets.PetCell, 2*pets.PetCell)
	sheet := st.sheet(s.patch.Target)
	if sheet.Size.Y < cell.Max.Y {
		cell = cell.Sub(cell.Min)
	}
	corner := cell.Min.Add(image.Pt(iconSide-2, iconSide/2-2))
	if s.lone {
		if pixels, err := sheet.decode(s.patch.Target, st.pixels); err != nil {
			log.FailPath(err, s.patch.At)
		} else if body := solidBounds(pixels, cell); !body.Empty() {
			corner = headCorner(pixels, cell, body)
		}
	}
	return pets.Rectangle{X: corner.X, Y: corner.Y, Width: iconSide, Height: iconSide}
}

// headCorner places an icon just past the nose, and just above the front of the body.
func headCorner(pixels *image.RGBA, cell, body image.Rectangle) image.Point {
	front := body
	front.Min.X = body.Max.X - max(1, body.Dx()/3)
	return image.Pt(
		min(max(body.Max.X+1-iconSide, cell.Min.X), cell.Max.X-iconSide),
		min(max(solidBounds(pixels, front).Min.Y-1, cell.Min.Y), cell.Max.Y-iconSide))
}

// solidBounds returns the bounds of what is solid in an area, which leaves out a shadow.
func solidBounds(pixels *image.RGBA, area image.Rectangle) (bounds image.Rectangle) {
	const solid = 200
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if pixels.RGBAAt(x, y).A >= solid {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}
