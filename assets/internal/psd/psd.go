// Package psd reads the merged picture that a Photoshop file keeps after its layers.
package psd

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"

	"petpreview/assets/internal/cursor"
	"petpreview/assets/internal/layered"
)

const signature = "8BPS"

// The colour modes that are read.
const (
	grey    = 1
	indexed = 2
	rgb     = 3
)

var otherModes = map[int]string{0: "Bitmap", 4: "CMYK", 7: "Multichannel", 8: "Duotone", 9: "Lab"}

// The resources that are read.
const (
	transparentIndex = 1047
	versionInfo      = 1057
)

// Is reports whether data starts as a Photoshop file does.
func Is(data []byte) bool { return bytes.HasPrefix(data, []byte(signature)) }

// document is what is needed to decode the merged picture.
type document struct {
	size        image.Point
	mode        int
	channels    int
	alpha       bool   // whether the plane after the colours is alpha, and not a saved selection
	palette     []byte // 256 reds, 256 greens and 256 blues
	transparent int    // an index, or -1
	packed      bool
	rows        [][]byte // of the planes that are used, one plane after another
}

// Read describes a Photoshop file. The result keeps data.
func Read(data []byte) (*layered.File, error) {
	c := cursor.NewBigEndian(data)
	d := &document{transparent: -1}
	if err := d.readHeader(&c); err != nil {
		return nil, err
	}
	d.palette = section(&c)
	if d.mode == indexed && len(d.palette) < 3*256 {
		c.Fail("the palette is missing")
	}
	if err := d.readResources(section(&c)); err != nil {
		return nil, err
	}
	layers := cursor.NewBigEndian(section(&c))
	layers.Skip(4)
	count := layers.I16() // stays 0 in a file without layers
	d.alpha = (d.alpha || count < 0) && d.channels > d.colours()
	d.readRows(&c)
	if c.Err() != nil {
		return nil, layered.Damaged("Photoshop", c.Err())
	}
	guide := showsGuide(&layers, max(count, -count))
	return &layered.File{Size: d.size, Flatten: d.decode, Tolerance: 2, GuideDrawn: guide}, nil
}

func section(c *cursor.Cursor) []byte { return c.Bytes(c.I32()) }

func (d *document) colours() int {
	if d.mode == rgb {
		return 3
	}
	return 1
}

func (d *document) readHeader(c *cursor.Cursor) error {
	c.Magic(signature)
	version := c.U16()
	c.Skip(6)
	d.channels, d.size.Y, d.size.X = c.U16(), c.I32(), c.I32()
	bits := c.U16()
	d.mode = c.U16()
	switch {
	case c.Err() != nil:
		return layered.Damaged("Photoshop", c.Err())
	case version != 1:
		return errors.New("it is in Photoshop's Large Document Format (PSB); save it as a PSD")
	case d.mode < grey || d.mode > rgb:
		return fmt.Errorf("its colour mode is %s; choose Image > Mode > RGB Color", cmp.Or(otherModes[d.mode], "unknown"))
	case bits != 8:
		return fmt.Errorf("it has %d bits a channel; choose Image > Mode > 8 Bits/Channel", bits)
	case d.channels < d.colours():
		return layered.Damaged("Photoshop", fmt.Errorf("it has %d channels", d.channels))
	}
	return layered.CheckCanvas(d.size)
}

func (d *document) readResources(data []byte) error {
	const paintNET = "\x00P\x00a\x00i\x00n\x00t\x00.\x00N\x00E\x00T"
	for c := cursor.NewBigEndian(data); c.Left() > 0 && c.Err() == nil; {
		c.Skip(4)
		id := c.U16()
		c.Skip(c.U8() | 1) // a name, which with its length takes an even number of bytes
		body := section(&c)
		c.Skip(len(body) & 1)
		switch {
		case id == transparentIndex && len(body) >= 2:
			d.transparent = int(body[0])<<8 | int(body[1])
		case id == versionInfo && len(body) > 4 && body[4] == 0:
			return errors.New("it was saved without a merged picture; turn on Maximize Compatibility " +
				"in Photoshop's File Handling preferences, and save it again")
		case id == versionInfo:
			// Paint.NET's plug-in writes alpha without marking it in the count of layers.
			d.alpha = bytes.Contains(body, []byte(paintNET))
		}
	}
	return nil
}

func (d *document) readRows(c *cursor.Cursor) {
	compression := c.U16()
	if compression > 1 {
		c.Fail("the merged picture has the unknown compression %d", compression)
	}
	var lengths cursor.Cursor
	d.packed = compression == 1
	if d.packed {
		lengths = cursor.NewBigEndian(c.Bytes(2 * d.channels * d.size.Y))
	}
	planes := d.colours()
	if d.alpha {
		planes++
	}
	for range planes * d.size.Y {
		length := d.size.X
		if d.packed {
			length = lengths.U16()
		}
		d.rows = append(d.rows, c.Bytes(length))
	}
}

// showsGuide looks through the records of the layers for a visible guide.
func showsGuide(c *cursor.Cursor, count int) bool {
	const hidden = 2
	for range count {
		c.Skip(16)          // bounds
		c.Skip(6 * c.U16()) // channels
		c.Skip(10)          // mode, opacity and clipping
		flags := c.U8()
		c.Skip(1)
		extra := cursor.NewBigEndian(section(c))
		section(&extra) // mask
		section(&extra) // blending ranges
		if name := extra.Bytes(extra.U8()); flags&hidden == 0 && layered.IsGuide(string(name)) {
			return true
		}
	}
	return false
}
