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
	if cast.Kind() != engine.FarmAnimal {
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

// occupied reports whether any animal is inside a building.
func occupied(w *engine.World, building engine.Prop) bool {
	for a := range w.Animals() {
		if home, inside, _ := w.Home(a); inside && home == building {
			return true
		}
	}
	return false
}

// building returns the picture of the coop or the barn. With its roof off, the
// animals inside can be seen.
func building(scene engine.Scene, prop engine.Prop, roofOff bool) sprite {
	asset, column, row := "Preview/barn", 0, 0
	if prop.Kind == engine.Coop {
		asset = "Preview/coop"
	}
	if !scene.DoorsShut {
		column++
	}
	if roofOff {
		column += 2
	}
	if scene.Season == engine.Winter {
		row++
	}
	box := prop.Box()
	size := box.Max.Sub(box.Min)
	return placed(asset, cell(column, row, int(size.X)/sheetScale, int(size.Y)/sheetScale), box.Min)
}

// addGrass adds a layer for each tuft of tall grass. An animal that eats it stands in front.
func (c *Canvas) addGrass(w *engine.World) {
	const size = 20 // sheet pixels, so that neighbours overlap
	for tile, blades := range w.Grass() {
		at := tile.Box().Min
		src := cell(blades, seasonRow(w.Scene().Season), size, size)
		tuft := placed("Preview/grass", src, at.Sub(pets.Point{X: 8, Y: 8}))
		c.layers = append(c.layers, layer{depth: at.Y, prop: tuft})
	}
}
