// Package render turns a world into a [List] of things to draw, and paints such
// a list on the CPU. Package render/gpu paints the same list in a window, with the
// same pixels but for rounding where they are translucent. Drawing never changes a world.
package render

import (
	"image"
	"image/color"
)

// Item is one rectangle of a drawing: part of a picture, or a flat colour.
// Items can be compared, so a back end can tell what changed between frames.
type Item struct {
	// Picture is never changed once it is in a list; a new version of a
	// picture is a new pointer. If it is nil, Dst is filled with Tint.
	Picture *image.RGBA

	// Src is the part of Picture to show, and lies within its bounds. It is
	// stretched over Dst: an output pixel takes the texel under its centre.
	Src image.Rectangle

	// Dst is in output pixels, from the drawing's top-left corner.
	Dst image.Rectangle

	// Mirrored flips the picture left to right within Dst.
	Mirrored bool

	// Tint multiplies the picture's colours. Like them, it is premultiplied.
	Tint color.RGBA
}

// List is a drawing, from back to front. Each item is blended over those
// before it.
type List []Item

// untinted leaves a picture's colours as they are.
var untinted = color.RGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}
