package window

import (
	"image"
	"iter"

	"github.com/hajimehoshi/ebiten/v2"
)

// tileSide is the side of an overlay's tiles, in pixels.
const tileSide = 32

// overlay keeps on the graphics card what the canvas has above the stages. That
// is little, so it is kept in small tiles, and the empty ones cost nothing.
type overlay struct {
	tiles map[image.Rectangle]*ebiten.Image // nil for one that is known to be empty
	spare []*ebiten.Image                   // for reuse, which costs the driver far less than new ones
}

// tilesOf yields the tiles that touch an area.
func tilesOf(area image.Rectangle) iter.Seq[image.Rectangle] {
	return func(yield func(image.Rectangle) bool) {
		for y := area.Min.Y - area.Min.Y%tileSide; y < area.Max.Y; y += tileSide {
			for x := area.Min.X - area.Min.X%tileSide; x < area.Max.X; x += tileSide {
				if !yield(image.Rect(x, y, x+tileSide, y+tileSide)) {
					return
				}
			}
		}
	}
}

// reset forgets the whole canvas.
func (o *overlay) reset() {
	for tile := range o.tiles {
		o.forget(tile)
	}
	o.tiles = map[image.Rectangle]*ebiten.Image{}
}

// forget notes that an area of the canvas has changed.
func (o *overlay) forget(area image.Rectangle) {
	for tile := range tilesOf(area) {
		if texture := o.tiles[tile]; texture != nil {
			o.spare = append(o.spare, texture)
		}
		delete(o.tiles, tile)
	}
}

// draw blends an area of the canvas over the same area of dst.
func (o *overlay) draw(dst *ebiten.Image, canvas *image.RGBA, area image.Rectangle) {
	part := dst.RecyclableSubImage(area)
	defer part.Recycle()
	for tile := range tilesOf(area) {
		texture, known := o.tiles[tile]
		if !known {
			texture = o.upload(canvas, tile.Intersect(canvas.Rect))
			o.tiles[tile] = texture
		}
		if texture != nil {
			var options ebiten.DrawImageOptions
			options.GeoM.Translate(float64(tile.Min.X), float64(tile.Min.Y))
			part.DrawImage(texture, &options)
		}
	}
}

// upload returns a texture of an area of the canvas, or nil if there is nothing in it.
func (o *overlay) upload(canvas *image.RGBA, area image.Rectangle) (texture *ebiten.Image) {
	var pixels, empty [4 * tileSide * tileSide]byte
	for y := range area.Dy() {
		copy(pixels[4*tileSide*y:], row(canvas, area, area.Min.Y+y))
	}
	if pixels == empty {
		return nil
	}
	if last := len(o.spare) - 1; last >= 0 {
		texture, o.spare = o.spare[last], o.spare[:last]
	} else {
		texture = ebiten.NewImage(tileSide, tileSide)
	}
	texture.WritePixels(pixels[:])
	return texture
}
