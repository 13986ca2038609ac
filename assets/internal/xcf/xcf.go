// Package xcf reads GIMP's files. They hold no merged picture, so the layers are
// flattened here, as GIMP 2.10 flattens them.
package xcf

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"strconv"

	"petpreview/assets/internal/cursor"
	"petpreview/assets/internal/layered"
)

const signature = "gimp xcf "

// The versions of the format in which something that matters here was added.
const (
	withPrecision    = 4
	withLongPointers = 11
	withFilters      = 20
)

// The properties that are read.
const (
	propertyEnd            = 0
	propertyPalette        = 1
	propertyOpacity        = 6
	propertyMode           = 7
	propertyVisible        = 8
	propertyApplyMask      = 11
	propertyOffset         = 15
	propertyCompression    = 17
	propertyGroup          = 29
	propertyPath           = 30
	propertyFloatOpacity   = 33
	propertyCompositeMode  = 35
	propertyCompositeSpace = 36
	propertyBlendSpace     = 37
)

// The kinds of layer. One more than each has alpha too.
const (
	rgbLayer     = 0
	greyLayer    = 2
	indexedLayer = 4
)

const (
	maxDepth      = 64        // of groups within groups
	maxProperties = 1_000_000 // of all layers, which may point at one long list
	maxName       = 200       // bytes that are kept of a layer's name
)

// Is reports whether data starts as a GIMP file does.
func Is(data []byte) bool { return bytes.HasPrefix(data, []byte(signature)) }

// document is a file whose tiles have not been decoded.
type document struct {
	data        []byte
	version     int
	compression int
	palette     [256][3]byte
	root        layer // a group of the canvas's size

	propertyCount int
	budget        layered.Budget
	undrawn       []layered.Undrawn
}

type layer struct {
	name     string
	bounds   image.Rectangle // on the canvas
	kind     int
	visible  bool
	opacity  float32
	mode     int
	group    bool
	children []*layer // top first
	filters  bool

	// What the artist has chosen in place of the mode's own ways. Below 1 is automatic.
	compositeMode, compositeSpace, blendSpace int

	pixelsAt, maskAt int // in the file; 0 for no mask, or one that is switched off
	pixels, mask     tiles
}

// Read describes a GIMP file. The result keeps data.
func Read(data []byte) (*layered.File, error) {
	d := &document{data: data}
	c := cursor.NewBigEndian(data)
	if err := d.readHeader(&c); err != nil {
		return nil, err
	}
	count := 0
	for at := d.pointer(&c); at != 0; at = d.pointer(&c) {
		count++
		if err := cmp.Or(layered.CheckCount(count), d.readLayer(at)); err != nil {
			return nil, err
		}
	}
	if count == 0 {
		c.Fail("there is no layer")
	}
	if c.Err() != nil {
		return nil, damaged(c.Err())
	}
	if err := d.prepare(&d.root); err != nil {
		return nil, err
	}
	return &layered.File{Size: d.root.bounds.Size(), Flatten: d.flatten, Undrawn: d.undrawn, Tolerance: 2}, nil
}

func damaged(err error) error { return layered.Damaged("GIMP", err) }

// at returns a cursor at an offset in the file.
func (d *document) at(offset int) *cursor.Cursor {
	c := cursor.NewBigEndian(d.data)
	return c.Seek(offset)
}

func (d *document) pointer(c *cursor.Cursor) int {
	if d.version >= withLongPointers && c.U32() != 0 {
		c.Fail("a pointer leads outside the file")
	}
	return int(c.U32())
}

func name(c *cursor.Cursor) string {
	text := c.Bytes(c.I32())
	return string(bytes.TrimRight(text[:min(len(text), maxName)], "\x00"))
}

func (d *document) readHeader(c *cursor.Cursor) error {
	c.Magic(signature)
	if version := c.Padded(5); len(version) == 4 {
		d.version, _ = strconv.Atoi(version[1:]) // The first version is named "file".
	}
	d.root.bounds.Max = image.Pt(c.I32(), c.I32())
	c.Skip(4) // the colour mode, which each layer repeats
	if d.version >= withPrecision {
		if precision := c.I32(); precision != 150 && (precision != 0 || d.version != withPrecision) && c.Err() == nil {
			return fmt.Errorf("its precision is %s; in GIMP, choose Image > Precision (or Encoding) > "+
				"8-bit integer, with perceptual gamma", precisionName(precision))
		}
	}
	d.properties(c, func(id int, body *cursor.Cursor) {
		switch id {
		case propertyCompression:
			d.compression = body.U8()
		case propertyPalette:
			for i := range min(body.I32(), len(d.palette)) {
				copy(d.palette[i][:], body.Bytes(3))
			}
		}
	})
	switch {
	case c.Err() != nil:
		return damaged(c.Err())
	case d.compression > zlibTiles:
		return fmt.Errorf("its tiles have the unknown compression %d", d.compression)
	}
	return layered.CheckCanvas(d.root.bounds.Max)
}

func precisionName(precision int) string {
	name := map[int]string{
		1: "8-bit integer", 2: "16-bit integer", 3: "32-bit integer",
		5: "16-bit floating point", 6: "32-bit floating point", 7: "64-bit floating point",
	}[precision/100]
	switch {
	case name == "":
		return fmt.Sprintf("of the unknown kind %d", precision)
	case precision%100 == 0:
		return name + " in linear light"
	}
	return name
}

// properties calls read for each property of a list.
func (d *document) properties(c *cursor.Cursor, read func(id int, body *cursor.Cursor)) {
	for c.Err() == nil {
		id, length := c.I32(), c.I32()
		if id == propertyEnd {
			return
		}
		d.propertyCount++
		if d.propertyCount > maxProperties {
			c.Fail("there are too many properties")
		}
		if id == propertyPalette { // Early versions wrote a wrong length.
			count := *c
			length = 4 + 3*count.I32()
		}
		body := cursor.NewBigEndian(c.Bytes(length))
		read(id, &body)
	}
}

func (d *document) readLayer(offset int) error {
	c := d.at(offset)
	size := image.Pt(c.I32(), c.I32())
	l := &layer{kind: c.I32(), name: name(c), visible: true, opacity: 1}
	var path []byte
	maskApplies, exactOpacity := true, false
	d.properties(c, func(id int, body *cursor.Cursor) {
		switch id {
		case propertyOpacity:
			if !exactOpacity {
				l.opacity = float32(body.U32()) / 255
			}
		case propertyFloatOpacity:
			l.opacity, exactOpacity = body.F32(), true
		case propertyMode:
			l.mode = body.I32()
		case propertyVisible:
			l.visible = body.U32() != 0
		case propertyApplyMask:
			maskApplies = body.U32() != 0
		case propertyOffset:
			l.bounds.Min = image.Pt(body.I32(), body.I32())
		case propertyGroup:
			l.group = true
		case propertyPath:
			path = body.Bytes(body.Left())
		case propertyCompositeMode:
			l.compositeMode = body.I32()
		case propertyCompositeSpace:
			l.compositeSpace = body.I32()
		case propertyBlendSpace:
			l.blendSpace = body.I32()
		}
	})
	l.bounds.Max = l.bounds.Min.Add(size)
	l.pixelsAt, l.maskAt = d.pointer(c), d.pointer(c)
	l.filters = d.version >= withFilters && d.pointer(c) != 0
	if !maskApplies {
		l.maskAt = 0
	}
	if l.kind < rgbLayer || l.kind > indexedLayer+1 {
		c.Fail("a layer has the unknown type %d", l.kind)
	}
	if c.Err() != nil {
		return damaged(c.Err())
	}
	return cmp.Or(layered.CheckLayer(l.name, size), d.place(l, path))
}

// place adds a layer to its group. A path is positions from the top level down,
// of which the last is the layer's own.
func (d *document) place(l *layer, path []byte) error {
	parent := &d.root
	for c := cursor.NewBigEndian(path); c.Left() >= 8; {
		i := int(c.U32())
		if i >= len(parent.children) || !parent.children[i].group || len(path) > 4*maxDepth {
			return damaged(errors.New("a layer's group is missing, or lies too deep"))
		}
		parent = parent.children[i]
	}
	parent.children = append(parent.children, l)
	return nil
}
