package render

import (
	"image/color"

	"petpreview/engine"
	"petpreview/pets"
)

// The light is this project's own impression of the game's.
var (
	nightLight = color.RGBA{R: 0x78, G: 0x80, B: 0xc0, A: 0xff}
	rainLight  = color.RGBA{R: 0xc4, G: 0xcc, B: 0xe0, A: 0xff}
)

const dusk engine.TimeOfDay = 1800

// daylight returns the colour by which a scene's pictures are multiplied.
func daylight(s engine.Scene) color.RGBA {
	if s.Place.Indoors() {
		return untinted
	}
	day := untinted
	if s.Weather.Wet() {
		day = rainLight
	}
	const span = int(engine.Bedtime - dusk)
	dark := min(max(int(s.Time-dusk), 0), span)
	mix := func(a, b byte) byte { return byte((int(a)*(span-dark) + int(b)*dark) / span) }
	return color.RGBA{R: mix(day.R, nightLight.R), G: mix(day.G, nightLight.G), B: mix(day.B, nightLight.B), A: 0xff}
}

// Weather draws falling rain or snow, one drop to every few tiles.
func (c *Canvas) Weather(w *engine.World) {
	scene := w.Scene()
	var size, fall pets.Point
	var life uint64
	switch {
	case scene.Place.Indoors():
		return
	case scene.Weather.Wet():
		size, fall, life = pets.Point{X: 4, Y: 20}, pets.Point{Y: 12}, 16
	case scene.Weather == engine.Snow:
		size, fall, life = pets.Point{X: 4, Y: 4}, pets.Point{Y: 1}, 128
	default:
		return
	}
	for t := range c.tiles() {
		phase := uint64(w.Tick()) + scatter(uint64(t.X), uint64(t.Y), 4)%life
		n := scatter(uint64(t.X), uint64(t.Y), phase/life)
		if n%2 == 0 {
			continue
		}
		at := t.Box().Min.Add(pets.Point{X: pets.Pixels(n >> 8 % 64), Y: pets.Pixels(n>>16%64) - 2*pets.TileSize})
		at = at.Add(fall.Mul(pets.Pixels(phase % life)))
		c.Fill(engine.Box{Min: at, Max: at.Add(size)}, color.RGBA{R: 0x98, G: 0xa4, B: 0xb0, A: 0xb0})
	}
}
