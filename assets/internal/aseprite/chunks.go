package aseprite

import (
	"fmt"
	"image"

	"petpreview/assets/internal/cursor"
	"petpreview/assets/internal/layered"
)

// The kinds of chunk that bear on pixels or on playing. The rest is skipped.
const (
	chunkOldPalette    = 0x0004
	chunkOldestPalette = 0x000B
	chunkOldestAsNoted = 0x0011 // the same, under the number that the format's notes give it
	chunkLayer         = 0x2004
	chunkCel           = 0x2005
	chunkTags          = 0x2018
	chunkPalette       = 0x2019
	chunkTileset       = 0x2023
)

// The flags of a layer.
const (
	visible    = 1
	editable   = 2
	background = 8
	reference  = 64
)

const tilemapLayer = 2 // a kind of layer

// The kinds of cel.
const (
	rawCel = iota
	linkedCel
	compressedCel
	tilemapCel
)

// The limits on what takes memory even if it is empty, over all frames.
const (
	maxCels = 250_000
	maxTags = 65_535
)

type layer struct {
	name       string
	depth      int
	parent     *layer
	shown      bool // it is visible, as are its groups, and is no reference or guide
	background bool
	mode       int
	opacity    int
	tileset    int
}

type cel struct {
	layer      int
	at         image.Point
	opacity    int
	z          int
	start, end int // of its chunk in the file
	*content       // which linked cels share
}

type content struct {
	kind int
	size image.Point // in pixels, or for a tilemap in tiles
	data []byte

	idMask, xFlip, yFlip, diagonal uint32 // the bits of a tile
}

type tileset struct {
	count      int
	tile       image.Point
	data       []byte // nil if the tiles are in another file
	firstEmpty bool
}

// chunk is the body of a chunk.
type chunk struct {
	cursor.Cursor
	frame      int
	start, end int // in the file, with the chunk's header
}

func (c *chunk) text() string { return string(c.Bytes(c.U16())) }

func (s *sprite) readChunk(kind int, c *chunk) error {
	switch kind {
	case chunkLayer:
		s.readLayer(c)
		return layered.CheckCount(len(s.layers))
	case chunkCel:
		return s.readCel(c)
	case chunkTileset:
		s.readTileset(c)
		return layered.CheckCount(len(s.tilesets))
	case chunkTags:
		s.readTags(c)
		if len(s.tags) > maxTags {
			return fmt.Errorf("it has more than the limit of %d tags", maxTags)
		}
	case chunkPalette:
		s.readPalette(c)
	case chunkOldPalette:
		s.readOldPalette(c, func(v int) uint8 { return uint8(v) })
	case chunkOldestPalette, chunkOldestAsNoted:
		s.readOldPalette(c, func(v int) uint8 { return uint8(v<<2 | v>>4) })
	}
	return nil
}

func (s *sprite) readLayer(c *chunk) {
	flags, kind := c.U16(), c.U16()
	l := &layer{depth: c.U16(), background: flags&background != 0}
	c.Skip(4)
	l.mode, l.opacity = c.U16(), c.U8()
	c.Skip(3)
	l.name = c.text()
	if kind == tilemapLayer {
		l.tileset = c.I32()
	}
	if s.flags&layerOpacityValid == 0 {
		l.opacity = 255
	}
	if l.background {
		l.mode, l.opacity = normal, 255
	}
	if len(s.layers) > 0 {
		l.parent = s.layers[len(s.layers)-1]
	}
	for l.parent != nil && l.parent.depth >= l.depth {
		l.parent = l.parent.parent
	}
	l.shown = flags&(visible|reference) == visible && !layered.IsGuide(l.name) && (l.parent == nil || l.parent.shown)
	s.layers = append(s.layers, l)
}

func (s *sprite) readCel(c *chunk) error {
	k := &cel{layer: c.U16(), at: image.Pt(c.I16(), c.I16()), opacity: c.U8(), start: c.start, end: c.end}
	k.content = &content{kind: c.U16()}
	k.z = c.I16()
	c.Skip(5)
	s.cels++
	if s.cels > maxCels {
		return fmt.Errorf("it has more than the limit of %d cels", maxCels)
	}
	if k.layer >= len(s.layers) {
		c.Fail("a cel has no layer")
		return nil
	}
	switch k.kind {
	case linkedCel:
		earlier := c.U16()
		if earlier >= c.frame || s.frames[earlier].cels[k.layer] == nil {
			return nil // The editor, too, leaves such a cel empty.
		}
		k.content = s.frames[earlier].cels[k.layer].content
	case rawCel:
		k.size = image.Pt(c.U16(), c.U16())
		k.data = c.Bytes(k.size.X * k.size.Y * s.depth)
	case compressedCel:
		k.size = image.Pt(c.U16(), c.U16())
		k.data = c.Bytes(c.Left())
	case tilemapCel:
		k.size = image.Pt(c.U16(), c.U16())
		if bits := c.U16(); bits != 32 {
			c.Fail("a tile has %d bits", bits)
		}
		k.idMask, k.xFlip, k.yFlip, k.diagonal = c.U32(), c.U32(), c.U32(), c.U32()
		c.Skip(10)
		k.data = c.Bytes(c.Left())
	}
	f := &s.frames[c.frame]
	if f.cels == nil {
		f.cels = map[int]*cel{}
	}
	f.cels[k.layer] = k
	return layered.CheckLayer(s.layers[k.layer].name, k.size)
}

func (s *sprite) readTileset(c *chunk) {
	const external, included, firstEmpty = 1, 2, 4
	id, flags := c.I32(), c.U32()
	t := &tileset{count: int(c.U32()), tile: image.Pt(c.U16(), c.U16()), firstEmpty: flags&firstEmpty != 0}
	if t.tile.X == 0 || t.tile.Y == 0 {
		c.Fail("a tile has no size")
	}
	c.Skip(16)
	c.text() // its name
	if flags&external != 0 {
		c.Skip(8)
	}
	if flags&included != 0 {
		t.data = c.Bytes(c.I32())
	}
	s.tilesets[id] = t
}

func (s *sprite) readTags(c *chunk) {
	count := c.U16()
	c.Skip(8)
	for ; count > 0 && c.Err() == nil; count-- {
		t := layered.Tag{First: c.U16(), Last: min(c.U16(), len(s.frames)-1)}
		direction := c.U8()
		t.Reverse, t.PingPong, t.Repeat = direction&1 != 0, direction&2 != 0, c.U16()
		c.Skip(10)
		t.Name = c.text()
		if t.First <= t.Last {
			s.tags = append(s.tags, t)
		}
	}
}
