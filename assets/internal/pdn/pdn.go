// Package pdn reads Paint.NET's files.
//
// The thumbnail of a file of at most 256 pixels a side is its flattened picture, in
// every blend mode. A larger file is flattened here, in the Normal mode.
package pdn

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"encoding/xml"
	"errors"
	"image"
	"image/png"
	"strings"

	"petpreview/assets/internal/cursor"
	"petpreview/assets/internal/layered"
	"petpreview/assets/internal/picture"
)

const (
	signature = "PDN3"
	editor    = "Paint.NET"
)

// Is reports whether data starts as a Paint.NET file does.
func Is(data []byte) bool { return bytes.HasPrefix(data, []byte(signature)) }

type header struct {
	Width     int `xml:"width,attr"`
	Height    int `xml:"height,attr"`
	Thumbnail struct {
		PNG string `xml:"png,attr"`
	} `xml:"custom>thumb"`
}

// document is a file's visible layers.
type document struct {
	size       image.Point
	layers     []layer // bottom first
	showsGuide bool
}

type layer struct {
	name    string
	mode    string
	opacity int
	pixels  block
}

// Read describes a Paint.NET file. The result keeps data.
func Read(data []byte) (*layered.File, error) {
	c := cursor.New(data)
	c.Magic(signature)
	var h header
	text := c.Bytes(c.U16() | c.U8()<<16)
	if err := cmp.Or(c.Err(), xml.Unmarshal(text, &h)); err != nil {
		return nil, layered.Damaged(editor, err)
	}
	d := &document{size: image.Pt(h.Width, h.Height)}
	if err := layered.CheckCanvas(d.size); err != nil {
		return nil, err
	}
	err := d.readLayers(&c)
	// The thumbnail also stands in for layers that are stored in an unknown way.
	if thumbnail := h.wholeThumbnail(); thumbnail != nil && !d.showsGuide && !errors.Is(err, errCutOff) {
		flatten := func(int) (*image.NRGBA, error) { return picture.StraightPNG(bytes.NewReader(thumbnail)) }
		return &layered.File{Size: d.size, Flatten: flatten}, nil
	}
	if err != nil {
		return nil, err
	}
	return d.file()
}

var errCutOff = errors.New("the " + editor + " file is cut off")

func failure(c *cursor.Cursor) error {
	switch {
	case c.Err() == nil:
		return nil
	case c.Short() || c.Left() == 0:
		return errCutOff
	}
	return layered.Damaged(editor, c.Err())
}

// wholeThumbnail returns the thumbnail's PNG if it has the canvas's size, or else nil.
func (h header) wholeThumbnail() []byte {
	data, _ := base64.StdEncoding.DecodeString(h.Thumbnail.PNG)
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil || config.Width != h.Width || config.Height != h.Height {
		return nil
	}
	return data
}

func (d *document) readLayers(c *cursor.Cursor) error {
	if form := c.Bytes(2); form != nil && string(form) != "\x00\x01" {
		return errors.New("it was saved by a version of Paint.NET before 3.5; open it in a newer one, and save it again")
	}
	s := readStream(c)
	if err := failure(c); err != nil {
		return err
	}
	blocks, err := readBlocks(s)
	if err != nil {
		return err
	}
	list := s.get(s.byID[1], "layers")
	items, count := s.get(list, "ArrayList+_items").items, s.get(list, "ArrayList+_size").number
	if count < 1 || count > len(items) {
		return layered.Damaged(editor, errors.New("its layers are missing"))
	}
	for _, item := range items[:count] {
		properties := s.get(item, "Layer+properties")
		l := layer{
			name:    s.get(properties, "name").text,
			opacity: s.get(properties, "opacity").number & 255,
			mode:    modeName(s.get(item, "properties", "blendOp").class),
			pixels:  blocks[s.get(item, "surface", "scan0")],
		}
		switch {
		case s.get(properties, "visible").number == 0:
		case layered.IsGuide(l.name):
			d.showsGuide = true
		default:
			d.layers = append(d.layers, l)
		}
	}
	return layered.CheckCount(count)
}

// modeName takes "Multiply" from the class "PaintDotNet.UserBlendOps+MultiplyBlendOp".
func modeName(blendOp *class) string {
	if blendOp == nil {
		return "Normal"
	}
	return strings.TrimSuffix(blendOp.name[strings.LastIndexByte(blendOp.name, '+')+1:], "BlendOp")
}

func (d *document) file() (*layered.File, error) {
	file := &layered.File{Size: d.size, Flatten: d.flatten}
	var budget layered.Budget
	for i, l := range d.layers {
		if err := budget.Take(l.name, d.size); err != nil {
			return nil, err
		}
		if l.pixels.length != 4*d.size.X*d.size.Y {
			return nil, layered.Damaged(editor, errors.New("a layer is not the size of the canvas"))
		}
		if l.mode != "Normal" && i > 0 { // Over nothing, every mode is Normal.
			file.Undrawn = append(file.Undrawn, layered.AsNormal(l.name, l.mode))
		}
	}
	return file, nil
}
