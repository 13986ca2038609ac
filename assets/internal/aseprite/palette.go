package aseprite

import (
	"cmp"
	"image/color"
)

// palette holds only the first 256 colours, since a pixel's index is one byte.
type palette struct {
	colors [256]color.NRGBA
	size   int
}

// changePalette returns a frame's palette, which it then shares with no earlier frame.
func (s *sprite) changePalette(frame int) *palette {
	f := &s.frames[frame]
	if frame > 0 && f.palette == s.frames[frame-1].palette {
		own := *f.palette
		f.palette = &own
	}
	return f.palette
}

func (s *sprite) readPalette(c *chunk) {
	const named = 1
	p := s.changePalette(c.frame)
	p.size, s.newPalette = c.I32(), true
	first, last := int(c.U32()), int(c.U32())
	c.Skip(8)
	for i := first; i <= min(last, len(p.colors)-1); i++ {
		flags := c.U16()
		p.colors[i] = color.NRGBA{R: byte(c.U8()), G: byte(c.U8()), B: byte(c.U8()), A: byte(c.U8())}
		if flags&named != 0 {
			c.text()
		}
	}
}

// readOldPalette reads the chunk that the editor writes for a palette without alpha.
func (s *sprite) readOldPalette(c *chunk, widen func(int) uint8) {
	if s.newPalette {
		return
	}
	p, first := s.changePalette(c.frame), 0
	for packets := c.U16(); packets > 0 && c.Err() == nil; packets-- {
		first += c.U8()
		count := cmp.Or(c.U8(), len(p.colors))
		for i := first; i < first+count; i++ {
			if entry := (color.NRGBA{R: widen(c.U8()), G: widen(c.U8()), B: widen(c.U8()), A: 255}); i < len(p.colors) {
				p.colors[i] = entry
			}
		}
		p.size = max(p.size, first+count)
	}
}
