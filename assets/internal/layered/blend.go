package layered

import (
	"image"
	"image/color"
)

// Mul multiplies two fractions of 255, rounding to the nearest. a may be negative.
func Mul(a, b int) int {
	t := a*b + 128
	return (t + t>>8) >> 8
}

// Blend returns a source pixel, which is not clear, laid over a backdrop at an
// opacity from 0 to 255.
type Blend func(backdrop, source color.NRGBA, opacity int) color.NRGBA

// Over is the Normal mode on stored values.
func Over(b, s color.NRGBA, opacity int) color.NRGBA {
	a := Mul(int(s.A), opacity)
	if b.A == 0 || a == 255 {
		s.A = uint8(a)
		return s
	}
	alpha := a + int(b.A) - Mul(int(b.A), a)
	channel := func(b, s uint8) uint8 { return uint8(int(b) + (int(s)-int(b))*a/alpha) }
	return color.NRGBA{R: channel(b.R, s.R), G: channel(b.G, s.G), B: channel(b.B, s.B), A: uint8(alpha)}
}

// Draw lays a layer, whose bounds say where it lies, over a canvas.
func Draw(canvas, layer *image.NRGBA, opacity int, blend Blend) {
	area := canvas.Rect.Intersect(layer.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		above := layer.Pix[layer.PixOffset(area.Min.X, y):][:4*area.Dx()]
		below := canvas.Pix[canvas.PixOffset(area.Min.X, y):]
		for x := 0; x+3 < len(above); x += 4 {
			if above[x+3] == 0 {
				continue
			}
			b, s := below[x:x+4:x+4], above[x:x+4:x+4]
			c := blend(color.NRGBA{R: b[0], G: b[1], B: b[2], A: b[3]},
				color.NRGBA{R: s[0], G: s[1], B: s[2], A: s[3]}, opacity)
			b[0], b[1], b[2], b[3] = c.R, c.G, c.B, c.A
		}
	}
}
