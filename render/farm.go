package render

import (
	"cmp"
	"image"
	"image/color"

	"petpreview/engine"
	"petpreview/pets"
)

// ripples draws the rings that a swimmer has left behind.
func (c *Canvas) ripples(w *engine.World, a *engine.Animal) {
	for at, progress := range w.Ripples(a) {
		c.draw(placed("Preview/ripple", cell(int(progress*4), 0, 16, 16), at.Sub(pets.Point{X: 32, Y: 32})))
	}
}

// shadow draws a farm animal's shadow, which lies under everything that stands.
func (c *Canvas) shadow(a *engine.Animal) {
	box, ok := shadowBox(a)
	if !ok {
		return
	}
	s := sprite{asset: "LooseSprites/shadow", src: image.Rect(0, 0, shadowWidth, shadowHeight), dst: box}
	if a.Afloat() {
		s.tint = color.RGBA{R: c.light.R / 2, G: c.light.G / 2, B: c.light.B / 2, A: 0x80}
	}
	c.draw(s)
}

// The game's picture of a shadow, and the pixel by which it is placed.
const (
	shadowWidth, shadowHeight    = 12, 7
	shadowAnchorX, shadowAnchorY = 6, 3
)

// largestShadow is the greatest scale that is drawn. One pixel of such a shadow covers any screen.
const largestShadow = 10_000

// shadowBox returns where the game draws an animal's shadow, if it draws one. It
// stays on the ground during a hop.
func shadowBox(a *engine.Animal) (engine.Box, bool) {
	cast := a.Cast()
	if cast.Farm == nil {
		return engine.Box{}, false
	}
	shadow, scale := shadowOf(cast.Farm, cast.Age == pets.Baby, a.Afloat())
	scale = shadow.Scale.Or(pets.Some(scale)).Value
	if !(scale > 0 && scale <= largestShadow) { // which NaN is not either
		return engine.Box{}, false
	}
	times := func(n float32) pets.Pixels { return pets.Pixels(n * scale) }

	frame := a.Cell()
	corner := pets.Point{X: frame.Centre().X - times(1+shadowAnchorX), Y: frame.Max.Y - times(1+shadowAnchorY)}
	box := engine.Box{Min: corner, Max: corner.Add(pets.Point{X: times(shadowWidth), Y: times(shadowHeight)})}
	return box.Add(shadow.Offset.Value), shadow.Visible && !box.Empty()
}

// shadowOf returns the settings that apply, and the scale if they give none.
func shadowOf(animal *pets.FarmAnimal, baby, afloat bool) (pets.Shadow, float32) {
	onLand, inWater, scale := animal.ShadowWhenAdult, animal.ShadowWhenAdultSwims, float32(4)
	if baby {
		onLand, inWater, scale = animal.ShadowWhenBaby, animal.ShadowWhenBabySwims, 3
	}
	if afloat {
		scale -= 0.5
	} else {
		inWater = nil
	}
	if shadow := cmp.Or(inWater, onLand, animal.Shadow); shadow != nil {
		return *shadow, scale
	}
	return pets.Shadow{Visible: true}, scale
}
