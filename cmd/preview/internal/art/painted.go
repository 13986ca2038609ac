package art

import (
	"image"
	"image/color"
)

// Painted gives translucent colours as an artist painted them, by their premultiplied colour.
type Painted map[color.RGBA]color.NRGBA

// Straight undoes a colour's multiplication by its alpha: exactly if it is
// among the painted ones, and otherwise to the nearest.
func (p Painted) Straight(c color.RGBA) color.NRGBA {
	if c.A == 0 || c.A == 0xff {
		return color.NRGBA(c)
	}
	if straight, ok := p[c]; ok {
		return straight
	}
	undo := func(v byte) byte { return byte(min(0xff, (int(v)*0xff+int(c.A)/2)/int(c.A))) }
	return color.NRGBA{R: undo(c.R), G: undo(c.G), B: undo(c.B), A: c.A}
}

// AsPainted returns a picture with straight alpha.
func AsPainted(picture *image.RGBA, painted Painted) *image.NRGBA {
	straight := image.NewNRGBA(picture.Rect)
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			straight.SetNRGBA(x, y, painted.Straight(picture.RGBAAt(x, y)))
		}
	}
	return straight
}
