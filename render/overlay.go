package render

import (
	"image"
	"image/color"

	"petpreview/engine"
	"petpreview/pets"
)

// Overlays is a set of guides to draw over an animal.
type Overlays uint8

// The overlays.
const (
	BoundingBox  Overlays = 1 << iota // what it collides with, its frame's edge, and where a farm animal is petted
	NearbySquare                      // where a player counts as nearby
	SoundRange                        // where the active behaviour's sounds are heard
	HopArc                            // the path of a hop in progress
	EmotePlace                        // where its emote shows
)

var (
	gridColor   = color.NRGBA{A: 0x38}
	boxColor    = color.NRGBA{R: 0xff, G: 0x50, B: 0x50, A: 0xff}
	frameColor  = color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0x70}
	nearbyColor = color.NRGBA{R: 0xff, G: 0xe0, B: 0x60, A: 0xff}
	rangeColor  = color.NRGBA{R: 0x50, G: 0xd8, B: 0xff, A: 0xff}
	arcColor    = color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}
)

// Outline draws a thin line just inside an area's edge.
func (c *Canvas) Outline(area engine.Box, with color.Color) {
	r := c.camera.Rect(area)
	in := r.Inset(min(max(c.camera.Scale/2, 1), 2))
	c.fill(image.Rect(r.Min.X, r.Min.Y, r.Max.X, in.Min.Y), with)
	c.fill(image.Rect(r.Min.X, in.Max.Y, r.Max.X, r.Max.Y), with)
	c.fill(image.Rect(r.Min.X, in.Min.Y, in.Min.X, in.Max.Y), with)
	c.fill(image.Rect(in.Max.X, in.Min.Y, r.Max.X, in.Max.Y), with)
}

// Grid rules the world with lines that lie so far apart.
func (c *Canvas) Grid(spacing pets.Pixels) {
	if spacing <= 0 {
		return
	}
	view, size := c.camera.View(), c.camera.Size
	before := func(p pets.Pixels) pets.Pixels { return pets.Pixels(floorDiv(int(p), int(spacing))) * spacing }
	for x := before(view.Min.X); x <= view.Max.X; x += spacing {
		at := c.camera.ToScreen(pets.Point{X: x}).X
		c.fill(image.Rect(at, 0, at+1, size.Y), gridColor)
	}
	for y := before(view.Min.Y); y <= view.Max.Y; y += spacing {
		at := c.camera.ToScreen(pets.Point{Y: y}).Y
		c.fill(image.Rect(0, at, size.X, at+1), gridColor)
	}
}

// Overlay draws guides over an animal.
func (c *Canvas) Overlay(w *engine.World, a *engine.Animal, show Overlays) {
	if a == nil {
		return
	}
	if show&BoundingBox != 0 {
		c.Outline(PoseOf(a).Cell, frameColor)
		c.Outline(a.Box(), boxColor)
		if a.Cast().Kind() == engine.FarmAnimal {
			c.Outline(a.PettingBox(), nearbyColor)
		}
	}
	if show&EmotePlace != 0 {
		c.Outline(EmoteBox(a), frameColor)
	}
	if show&HopArc != 0 {
		for _, p := range a.HopPath() {
			c.Fill(engine.Box{Min: p, Max: p}.Grow(2), arcColor)
		}
	}
	pet := a.Cast().Pet
	if pet == nil {
		return
	}
	if show&NearbySquare != 0 {
		c.Outline(a.Tile().Box().Grow(engine.NearbyTiles.Pixels()), nearbyColor)
	}
	if b := pet.Behavior(a.Behavior()); b != nil && show&SoundRange != 0 {
		c.soundRange(w, a, b.SoundOnStart, b.SoundRange, b.SoundRangeFromBorder)
		for i := range b.Animation {
			e := &b.Animation[i]
			c.soundRange(w, a, e.Sound, e.SoundRange, e.SoundRangeFromBorder)
		}
	}
}

// soundRange outlines where the player must be to hear a sound, or for a range
// from the border, where the animal must be.
func (c *Canvas) soundRange(w *engine.World, a *engine.Animal, sound pets.Text, near, border pets.Tiles) {
	switch screen := w.Scene().Screen; {
	case !sound.Set:
	case near > 0:
		c.Outline(a.Tile().Box().Grow(near.Pixels()), rangeColor)
	case border > 0 && !screen.Empty():
		c.Outline(screen.Grow(border.Pixels()), rangeColor)
	}
}
