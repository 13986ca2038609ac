package xcf

import (
	"fmt"
	"math"
)

// The modes that are treated apart.
const (
	oldNormal   = 0
	dissolve    = 1
	normal      = 28
	passThrough = 61
)

// The composite modes of Normal and of the other modes.
const (
	union          = 1
	clipToBackdrop = 2
)

// space is what a mode's arithmetic works on, numbered as in the file.
type space int

const (
	linear space = iota + 1
	stored
	lab
)

type mode struct {
	space space
	blend func(backdrop, source rgb) rgb // nil for Normal
}

var modes = map[int]mode{
	oldNormal: {space: stored},
	normal:    {space: linear},

	23: {stored, byChannel(func(b, s float32) float32 { return contrast(b < 0.5, b, s) })}, // Overlay
	24: {lab, lchHue},
	25: {lab, lchChroma},
	26: {lab, func(b, s rgb) rgb { return rgb{b[0], s[1], s[2]} }},       // LCh colour
	27: {lab, func(b, s rgb) rgb { return rgb{s[0], b[1], b[2]} }},       // LCh lightness
	30: {linear, byChannel(func(b, s float32) float32 { return b * s })}, // Multiply
	31: {stored, byChannel(screen)},
	32: {stored, byChannel(func(b, s float32) float32 { return max(b-s, s-b) })}, // Difference
	33: {linear, byChannel(func(b, s float32) float32 { return b + s })},         // Addition
	34: {linear, byChannel(func(b, s float32) float32 { return b - s })},         // Subtract
	35: {linear, byChannel(func(b, s float32) float32 { return min(b, s) })},     // Darken only
	36: {linear, byChannel(func(b, s float32) float32 { return max(b, s) })},     // Lighten only
	37: {stored, hsvHue},
	38: {stored, hsvSaturation},
	39: {stored, hslColor},
	40: {stored, hsvValue},
	44: {stored, byChannel(func(b, s float32) float32 { return contrast(s <= 0.5, b, s) })},   // Hard light
	45: {stored, byChannel(func(b, s float32) float32 { return (1-b)*b*s + b*screen(b, s) })}, // Soft light
}

// modeName names a mode that is not drawn, as GIMP's menu does.
func modeName(number int) string {
	name := map[int]string{
		dissolve: "Dissolve", 29: "Behind", 41: "Divide", 42: "Dodge", 43: "Burn", 46: "Grain extract",
		47: "Grain merge", 48: "Vivid light", 49: "Pin light", 50: "Linear light", 51: "Hard mix", 52: "Exclusion",
		53: "Linear burn", 54: "Luma darken only", 55: "Luma lighten only", 56: "Luminance", 57: "Color erase",
		58: "Erase", 59: "Merge", 60: "Split", passThrough: "Pass through, with an opacity or a mask",
	}[number]
	legacy := []string{
		"Behind", "Multiply", "Screen", "Overlay", "Difference", "Addition", "Subtract", "Darken only", "Lighten only",
		"HSV Hue", "HSV Saturation", "HSL Color", "HSV Value", "Divide", "Dodge", "Burn", "Hard light", "Soft light",
		"Grain extract", "Grain merge", "Color erase",
	}
	switch i := number - 2; {
	case i >= 0 && i < len(legacy):
		name = "legacy " + legacy[i]
	case name == "":
		return fmt.Sprint(number)
	}
	return fmt.Sprintf("%s (%d)", name, number)
}

// overriddenBy reports whether a layer asks for other ways than the mode's own.
func (m mode) overriddenBy(l *layer) bool {
	differs := func(chosen, own int) bool { return chosen > 0 && chosen != own }
	if m.blend == nil {
		return differs(l.compositeMode, union) || differs(l.compositeSpace, int(linear))
	}
	return differs(l.compositeMode, clipToBackdrop) || differs(l.compositeSpace, int(linear)) ||
		differs(l.blendSpace, int(m.space))
}

// draw lays a stored colour on a pixel, with a strength above 0.
func (m mode) draw(b *pixel, source [3]byte, strength float32) {
	s := rgb{linearOf[source[0]], linearOf[source[1]], linearOf[source[2]]}
	switch {
	case m.blend == nil && (strength == 1 || b.alpha == 0):
		*b = pixel{s, strength}
	case m.blend == nil:
		b.alpha = strength + b.alpha*(1-strength)
		b.rgb = m.space.toLinear(m.space.of(b.rgb).towards(m.space.of(s), strength/b.alpha))
	case b.alpha > 0: // The other modes keep the backdrop's alpha.
		blended := m.space.toLinear(m.blend(m.space.of(b.rgb), m.space.of(s)))
		b.rgb = b.towards(blended, strength) // GIMP lets it leave the range from 0 to 1 until the end.
	}
}

func byChannel(f func(b, s float32) float32) func(b, s rgb) rgb {
	return func(b, s rgb) rgb { return rgb{f(b[0], s[0]), f(b[1], s[1]), f(b[2], s[2])} }
}

func screen(b, s float32) float32 { return 1 - (1-b)*(1-s) }

func contrast(dark bool, b, s float32) float32 {
	if dark {
		return 2 * b * s
	}
	return 1 - 2*(1-b)*(1-s)
}

// faint is the spread of channels, or the chroma, below which a colour counts as grey.
const faint = 1e-4

// stretched returns a colour of c's hue whose channels run from least to most.
func (c rgb) stretched(least, most float32) rgb {
	from, spread := c.least(), c.spread()
	return c.each(func(v float32) float32 { return least + (v-from)*(most-least)/spread })
}

func hsvHue(b, s rgb) rgb {
	if s.spread() < faint {
		return b
	}
	return s.stretched(b.least(), b.most())
}

func hsvSaturation(b, s rgb) rgb {
	if b.spread() < faint {
		return b
	}
	if s.most() == 0 {
		return b.stretched(b.most(), b.most())
	}
	return b.stretched(b.most()*s.least()/s.most(), b.most())
}

func hsvValue(b, s rgb) rgb {
	if b.most() < faint {
		return rgb{s.most(), s.most(), s.most()}
	}
	return b.each(func(v float32) float32 { return v * s.most() / b.most() })
}

func hslColor(b, s rgb) rgb {
	to, from := (b.least()+b.most())/2, (s.least()+s.most())/2
	if s.spread() < faint {
		return rgb{to, to, to}
	}
	half := s.spread() / 2 * min(to, 1-to) / min(from, 1-from)
	return s.stretched(to-half, to+half)
}

func chroma(c rgb) float32 { return float32(math.Hypot(float64(c[1]), float64(c[2]))) }

// withChroma returns a colour of that lightness and chroma in the hue of c.
func withChroma(lightness, to float32, c rgb) rgb {
	return rgb{lightness, c[1] * to / chroma(c), c[2] * to / chroma(c)}
}

func lchHue(b, s rgb) rgb {
	if chroma(s) < faint {
		return b
	}
	return withChroma(b[0], chroma(b), s)
}

func lchChroma(b, s rgb) rgb {
	if chroma(b) < faint {
		return b
	}
	return withChroma(b[0], chroma(s), b)
}
