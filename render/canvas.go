package render

import (
	"image"
	"image/color"

	"petpreview/engine"
	"petpreview/pets"
)

// Pictures gives pictures by asset name.
type Pictures interface {
	// Image returns the picture, or nil if there is none to show yet.
	Image(asset string) *image.RGBA
}

// Canvas builds a [List]. Call [Canvas.Reset] before each drawing, then draw from
// back to front. Reusing a canvas saves allocation.
type Canvas struct {
	Pictures Pictures
	Hats     bool // put a hat on the pets that can wear one

	camera Camera
	list   List
	light  color.RGBA
	layers []layer
}

// Reset starts a new drawing, and invalidates the last one's list.
func (c *Canvas) Reset(camera Camera) {
	c.camera, c.list, c.light = camera, c.list[:0], untinted
}

// Aim changes the camera for what is drawn next, as for one cell of a gallery.
func (c *Canvas) Aim(camera Camera) { c.camera = camera }

// List returns the drawing so far.
func (c *Canvas) List() List { return c.list }

// Fill covers an area of the world with a colour.
func (c *Canvas) Fill(area engine.Box, with color.Color) { c.fill(c.camera.Rect(area), with) }

func (c *Canvas) fill(r image.Rectangle, with color.Color) {
	r = r.Intersect(image.Rectangle{Max: c.camera.Size})
	if !r.Empty() && with != nil {
		red, green, blue, alpha := with.RGBA()
		tint := color.RGBA{R: byte(red >> 8), G: byte(green >> 8), B: byte(blue >> 8), A: byte(alpha >> 8)}
		c.list = append(c.list, Item{Dst: r, Tint: tint})
	}
}

// sprite is part of a picture, placed in the world.
type sprite struct {
	asset    string
	src      image.Rectangle
	dst      engine.Box
	mirrored bool
	tint     color.RGBA // zero for the scene's light
}

// placed returns part of a picture at the game's scale, with its top-left corner at a point.
func placed(asset string, src image.Rectangle, at pets.Point) sprite {
	size := pets.Point{X: pets.Pixels(src.Dx()), Y: pets.Pixels(src.Dy())}.Mul(pets.SheetScale)
	return sprite{asset: asset, src: src, dst: engine.Box{Min: at, Max: at.Add(size)}}
}

// cell returns the bounds of a cell, by its column and row, in a grid of that size.
func cell(column, row, width, height int) image.Rectangle {
	return image.Rect(column*width, row*height, (column+1)*width, (row+1)*height)
}

// draw adds a sprite, unless it is out of view. It reports false if its picture
// does not have that part.
func (c *Canvas) draw(s sprite) bool {
	dst := c.camera.Rect(s.dst)
	if !dst.Overlaps(image.Rectangle{Max: c.camera.Size}) {
		return true
	}
	if c.Pictures == nil {
		return false
	}
	picture := c.Pictures.Image(s.asset)
	if picture == nil || s.src.Empty() || !s.src.In(picture.Rect) {
		return false
	}
	if s.tint == (color.RGBA{}) {
		s.tint = c.light
	}
	c.list = append(c.list, Item{Picture: picture, Src: s.src, Dst: dst, Mirrored: s.mirrored, Tint: s.tint})
	return true
}

// scatter returns a number that looks random but follows from its arguments, so
// that drawing needs no generator.
func scatter(a, b, c uint64) uint64 {
	x := a*0x9e3779b97f4a7c15 ^ b*0xbf58476d1ce4e5b9 ^ c*0x94d049bb133111eb
	x = (x ^ x>>31) * 0xd6e8feb86659fd93
	return x ^ x>>32
}
