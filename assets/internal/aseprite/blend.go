package aseprite

import (
	"image/color"
	"math"

	"petpreview/assets/internal/layered"
)

// The blend modes, as the file numbers them.
const (
	normal = iota
	multiply
	screen
	overlay
	darken
	lighten
	colorDodge
	colorBurn
	hardLight
	softLight
	difference
	exclusion
	hue
	saturation
	colorMode
	luminosity
	addition
	subtract
	divide
	modeCount
)

// blendOf returns a layer's way of blending. An unknown mode is Normal.
func blendOf(mode, depth int) layered.Blend {
	if depth == grey && mode == addition {
		mode = exclusion // as the editor has it
	}
	byColor := mode >= hue && mode <= luminosity
	if mode == normal || mode >= modeCount || byColor && depth == grey {
		return layered.Over
	}
	return func(b, s color.NRGBA, opacity int) color.NRGBA {
		plain := layered.Over(b, s, opacity)
		if b.A == 0 {
			return plain
		}
		blended := s
		if byColor {
			blended.R, blended.G, blended.B = blendColors(mode, fractions(b), fractions(s)).bytes()
		} else {
			blended.R = uint8(blendChannel(mode, int(b.R), int(s.R)))
			blended.G = uint8(blendChannel(mode, int(b.G), int(s.G)))
			blended.B = uint8(blendChannel(mode, int(b.B), int(s.B)))
		}
		blended = layered.Over(b, blended, opacity)
		return mix(mix(plain, blended, int(b.A)), blended, layered.Mul(int(b.A), layered.Mul(int(s.A), opacity)))
	}
}

// mix moves p towards q by a fraction of 255.
func mix(p, q color.NRGBA, by int) color.NRGBA {
	between := func(p, q uint8) uint8 { return uint8(int(p) + layered.Mul(int(q)-int(p), by)) }
	c := color.NRGBA{R: between(p.R, q.R), G: between(p.G, q.G), B: between(p.B, q.B)}
	alpha := between(p.A, q.A)
	switch {
	case alpha == 0:
		return color.NRGBA{}
	case p.A == 0:
		c = q
	case q.A == 0:
		c = p
	}
	c.A = alpha
	return c
}

func blendChannel(mode, b, s int) int {
	switch mode {
	case multiply:
		return layered.Mul(b, s)
	case screen:
		return b + s - layered.Mul(b, s)
	case overlay:
		return blendChannel(hardLight, s, b)
	case darken:
		return min(b, s)
	case lighten:
		return max(b, s)
	case colorDodge:
		return quotient(b, 255-s)
	case colorBurn:
		return 255 - quotient(255-b, s)
	case hardLight:
		if s < 128 {
			return layered.Mul(b, 2*s)
		}
		return blendChannel(screen, b, 2*s-255)
	case softLight:
		return int(float64(soften(float64(b)/255, float64(s)/255)*255) + 0.5)
	case difference:
		return max(b-s, s-b)
	case exclusion:
		return b + s - 2*layered.Mul(b, s)
	case addition:
		return min(255, b+s)
	case subtract:
		return max(0, b-s)
	}
	return quotient(b, s)
}

// quotient divides two fractions of 255, up to 255.
func quotient(a, b int) int {
	switch {
	case a == 0:
		return 0
	case a >= b:
		return 255
	}
	return (a*255 + b/2) / b
}

// The results below are truncated, so their last bit matters. Each float64(x*y) keeps
// a processor from fusing the product with a sum, which would round differently.

func soften(b, s float64) float64 {
	if s <= 0.5 {
		return b - float64((1-2*s)*b*(1-b))
	}
	d := math.Sqrt(b)
	if b <= 0.25 {
		d = float64((float64((16*b-12)*b) + 4) * b)
	}
	return b + float64((2*s-1)*(d-b))
}

// rgb is a colour with channels from 0 to 1.
type rgb [3]float64

func fractions(c color.NRGBA) rgb {
	return rgb{float64(c.R) / 255, float64(c.G) / 255, float64(c.B) / 255}
}

func (c rgb) bytes() (r, g, b uint8) {
	return uint8(int(255 * c[0])), uint8(int(255 * c[1])), uint8(int(255 * c[2]))
}

func blendColors(mode int, b, s rgb) rgb {
	switch mode {
	case hue:
		return s.withSaturation(b.saturation()).withLuminosity(b.luminosity())
	case saturation:
		return b.withSaturation(s.saturation()).withLuminosity(b.luminosity())
	case colorMode:
		return s.withLuminosity(b.luminosity())
	}
	return b.withLuminosity(s.luminosity())
}

func (c rgb) least() float64 { return min(c[0], c[1], c[2]) }

func (c rgb) most() float64 { return max(c[0], c[1], c[2]) }

func (c rgb) saturation() float64 { return c.most() - c.least() }

func (c rgb) luminosity() float64 { return float64(0.3*c[0]) + float64(0.59*c[1]) + float64(0.11*c[2]) }

func (c rgb) withSaturation(to float64) (result rgb) {
	if from := c.saturation(); from > 0 {
		for i, v := range c {
			result[i] = (v - c.least()) * to / from
		}
	}
	return result
}

func (c rgb) withLuminosity(to float64) rgb {
	by := to - c.luminosity()
	c = rgb{c[0] + by, c[1] + by, c[2] + by}
	l, least, most := c.luminosity(), c.least(), c.most()
	for i := range c {
		if least < 0 {
			c[i] = l + (c[i]-l)*l/(l-least)
		}
		if most > 1 {
			c[i] = l + (c[i]-l)*(1-l)/(most-l)
		}
	}
	return c
}
