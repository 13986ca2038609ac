package render

import (
	"image"
	"image/color"

	"petpreview/engine"
	"petpreview/pets"
)

// Adoption draws a pet as a cutscene stands it on the tile at the origin, which
// is outlined, with the farmer two tiles to the left.
func (c *Canvas) Adoption(cast engine.Cast) {
	var mark engine.Tile
	c.Backdrop(Grass)
	c.Outline(mark.Box(), nearbyColor)
	c.farmerAt(mark.Add(engine.Tile{X: -2}).Box().Min, pets.WalkRow(pets.Right))
	c.drawOrMark(sprite{asset: cast.Sheet().Asset, src: cast.Source(0, false), dst: cast.EventCell(mark)})
}

// Summit draws one tick of the summit slideshow, against an evening sky.
func (c *Canvas) Summit(slide engine.Slide) {
	const bands = 8
	size := c.camera.Size
	for i := range bands {
		sky := color.RGBA{R: byte(0x3c + 0x12*i), G: byte(0x58 + 0x0a*i), B: byte(0xa8 + 0x04*i), A: 0xff}
		c.fill(image.Rect(0, size.Y*i/bands, size.X, size.Y*(i+1)/bands), sky)
	}
	c.drawOrMark(sprite{asset: slide.Asset, src: slide.Src, dst: slide.Dst, mirrored: slide.Mirrored})
}
