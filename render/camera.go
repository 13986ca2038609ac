package render

import (
	"image"

	"petpreview/engine"
	"petpreview/pets"
)

// Camera says which part of the world a drawing shows.
type Camera struct {
	Origin pets.Point  // what lies at the drawing's top-left corner
	Size   image.Point // of the drawing, in output pixels
	Scale  int         // output pixels to a sheet pixel, at least 1; the game's is 4
}

// Centred returns the camera moved to have p in the middle.
func (c Camera) Centred(p pets.Point) Camera {
	c.Origin = pets.Point{}
	c.Origin = p.Sub(c.ToWorld(c.Size.Div(2)))
	return c
}

// ToScreen returns the output pixel on which a point of the world falls.
func (c Camera) ToScreen(p pets.Point) image.Point {
	d := p.Sub(c.Origin)
	return image.Pt(floorDiv(int(d.X)*c.Scale, sheetScale), floorDiv(int(d.Y)*c.Scale, sheetScale))
}

// ToWorld returns the point of the world that an output pixel shows.
func (c Camera) ToWorld(p image.Point) pets.Point {
	return c.Origin.Add(pets.Point{
		X: pets.Pixels(floorDiv(p.X*sheetScale, max(1, c.Scale))),
		Y: pets.Pixels(floorDiv(p.Y*sheetScale, max(1, c.Scale))),
	})
}

// Rect returns the output pixels that an area of the world covers.
func (c Camera) Rect(b engine.Box) image.Rectangle {
	return image.Rectangle{Min: c.ToScreen(b.Min), Max: c.ToScreen(b.Max)}
}

// View returns the area of the world that is in the drawing.
func (c Camera) View() engine.Box { return engine.Box{Min: c.Origin, Max: c.ToWorld(c.Size)} }

const sheetScale = int(pets.SheetScale)

func floorDiv(a, b int) int {
	if a < 0 {
		a -= b - 1
	}
	return a / b
}
