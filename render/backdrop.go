package render

import (
	"encoding/hex"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"

	"petpreview/engine"
	"petpreview/pets"
)

// Backdrop is what an animal is shown against: one of the names below, or a
// colour written "#rrggbb" or "#rgb".
type Backdrop string

// The named backdrops.
const (
	Grass        Backdrop = "grass"
	Dirt         Backdrop = "dirt"
	Snow         Backdrop = "snow"
	Floorboards  Backdrop = "floorboards"
	Water        Backdrop = "water"
	Night        Backdrop = "night"
	Checkerboard Backdrop = "checkerboard"
	None         Backdrop = "none" // transparent
)

// Backdrops returns the named backdrops.
func Backdrops() []Backdrop {
	return []Backdrop{Grass, Dirt, Snow, Floorboards, Water, Night, Checkerboard, None}
}

// UnmarshalText accepts a backdrop's name or a colour, in any letter case.
func (b *Backdrop) UnmarshalText(text []byte) error {
	parsed := Backdrop(strings.ToLower(strings.TrimSpace(string(text))))
	if _, ok := parsed.Color(); !ok && !slices.Contains(Backdrops(), parsed) {
		return fmt.Errorf("%q is neither a colour such as #88cc66 nor one of %v", text, Backdrops())
	}
	*b = parsed
	return nil
}

// Color returns the backdrop's colour, if it is a plain one.
func (b Backdrop) Color() (color.RGBA, bool) {
	digits, ok := strings.CutPrefix(string(b), "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	rgb, err := hex.DecodeString(digits)
	if !ok || err != nil || len(rgb) != 3 {
		return color.RGBA{}, false
	}
	return color.RGBA{R: rgb[0], G: rgb[1], B: rgb[2], A: 0xff}, true
}

// Backdrop covers the drawing. [Night] also darkens what is drawn after it.
func (c *Canvas) Backdrop(b Backdrop) {
	switch b {
	case Night:
		c.light = nightLight
		c.pave(seasonRow(engine.Spring))
	case Grass:
		c.pave(seasonRow(engine.Spring))
	case Snow:
		c.pave(seasonRow(engine.Winter))
	case Dirt:
		c.pave(groundRows[engine.Dirt])
	case Floorboards:
		c.pave(groundRows[engine.Floorboard])
	case Water:
		for t := range c.tiles() {
			c.tile(t, 0, groundRows[engine.Water]) // still, so that a loop has no seam
		}
	case Checkerboard:
		c.chequer()
	default:
		if plain, ok := b.Color(); ok {
			c.fill(image.Rectangle{Max: c.camera.Size}, plain)
		}
	}
}

// BackdropFor is like [Canvas.Backdrop], but puts water in place of any kind of
// ground while everyone in a world is swimming.
func (c *Canvas) BackdropFor(w *engine.World, b Backdrop) {
	if _, plain := b.Color(); plain || b == Checkerboard || b == None || !atSea(w) {
		c.Backdrop(b)
		return
	}
	if b == Night {
		c.light = nightLight
	}
	c.Backdrop(Water)
}

// pave covers the drawing with plain tiles, whose details would only distract.
func (c *Canvas) pave(row int) {
	for t := range c.tiles() {
		c.tile(t, variation(t)%2, row)
	}
}

func (c *Canvas) chequer() {
	const half = pets.TileSize / 2
	c.fill(image.Rectangle{Max: c.camera.Size}, color.Gray{Y: 0xc0})
	for t := range c.tiles() {
		box := t.Box()
		middle := box.Min.Add(pets.Point{X: half, Y: half})
		c.Fill(engine.Box{Min: box.Min, Max: middle}, color.Gray{Y: 0x9c})
		c.Fill(engine.Box{Min: middle, Max: box.Max}, color.Gray{Y: 0x9c})
	}
}
