package xcf

import (
	"errors"
	"image"

	"petpreview/assets/internal/cursor"
	"petpreview/assets/internal/layered"
)

const tileSide = 64

// The ways in which tiles are stored.
const (
	rawTiles = iota
	runTiles
	zlibTiles
)

// tiles says where the pixels of a layer or mask lie in the file.
type tiles struct {
	depth   int   // bytes a pixel
	offsets []int // by rows
}

func tilesAcross(pixels int) int { return (pixels + tileSide - 1) / tileSide }

// readTiles follows the pointer to the pixels of something that has a known size and depth.
func (d *document) readTiles(offset int, size image.Point, depth int) (tiles, error) {
	c := d.at(offset)
	if image.Pt(c.I32(), c.I32()) != size || c.I32() != depth {
		c.Fail("the pixels are not those that their layer describes")
	}
	c.Seek(d.pointer(c)).Skip(8)
	t := tiles{depth: depth}
	for range tilesAcross(size.X) * tilesAcross(size.Y) {
		at := d.pointer(c)
		if at == 0 || at >= len(d.data) { // GIMP fills the pointers in last.
			c.Fail("a tile is missing")
			break
		}
		t.offsets = append(t.offsets, at)
	}
	if c.Err() != nil {
		return t, damaged(c.Err())
	}
	return t, nil
}

// readMask follows the pointer to a mask, which has its layer's size.
func (d *document) readMask(l *layer) (tiles, error) {
	c := d.at(l.maskAt)
	c.Skip(8)
	name(c)
	d.properties(c, func(int, *cursor.Cursor) {})
	return d.readTiles(d.pointer(c), l.bounds.Size(), 1)
}

// tile is decoded pixels, one plane for each byte of a pixel.
type tile [4][tileSide * tileSide]byte

var errShortTile = errors.New("a tile ends too soon")

// decoder decodes one tile after another.
type decoder struct {
	*document
	inflater layered.Inflater
	mixed    [4 * tileSide * tileSide]byte
}

// decode fills the planes of a tile that has so many pixels.
func (d *decoder) decode(into *tile, t tiles, index, pixels int) error {
	data := d.data[t.offsets[index]:]
	switch d.compression {
	case runTiles:
		for plane := range t.depth {
			data = expandRuns(into[plane][:pixels], data)
			if data == nil {
				return errShortTile
			}
		}
		return nil
	case zlibTiles:
		if err := d.inflater.Fill(d.mixed[:pixels*t.depth], data); err != nil {
			return err
		}
		data = d.mixed[:]
	}
	if len(data) < pixels*t.depth {
		return errShortTile
	}
	for plane := range t.depth {
		for i := range pixels {
			into[plane][i] = data[i*t.depth+plane]
		}
	}
	return nil
}

// expandRuns fills a plane, and returns the data after it, or nil if that is damaged.
func expandRuns(plane, data []byte) []byte {
	for len(plane) > 0 {
		if len(data) < 2 {
			return nil
		}
		code := int(data[0])
		literal, n, head := code >= 128, min(code+1, 256-code), 1
		if n == 128 && len(data) > 3 { // The codes 127 and 128 are followed by a count.
			n, head = int(data[1])<<8|int(data[2]), 3
		}
		data = data[head:]
		switch {
		case n == 0 || n > len(plane) || literal && n > len(data) || head == 1 && n == 128:
			return nil
		case literal:
			data = data[copy(plane[:n], data):]
		case data[0] == 0:
			clear(plane[:n])
			data = data[1:]
		default:
			for i := range plane[:n] {
				plane[i] = data[0]
			}
			data = data[1:]
		}
		plane = plane[n:]
	}
	return data
}
