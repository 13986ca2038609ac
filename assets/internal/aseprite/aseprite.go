// Package aseprite reads and writes the files of Aseprite and LibreSprite. Where
// the editor's canvas and its PNG export differ, it follows the export.
package aseprite

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"

	"petpreview/assets/internal/cursor"
	"petpreview/assets/internal/layered"
)

const (
	fileMagic  = 0xA5E0
	frameMagic = 0xF1FA

	headerSize      = 128
	frameHeaderSize = 16
	chunkHeaderSize = 6

	layerOpacityValid = 1 // a flag of the header
)

// The bytes of a pixel in each colour mode.
const (
	indexed = 1
	grey    = 2
	rgba    = 4
)

// Is reports whether data starts as an Aseprite file does.
func Is(data []byte) bool { return len(data) >= 6 && int(data[4])|int(data[5])<<8 == fileMagic }

// IsSwatches reports whether data is one of Adobe's palettes, which also end in .ase.
func IsSwatches(data []byte) bool { return bytes.HasPrefix(data, []byte("ASEF")) }

// sprite is a file whose cels have not been expanded.
type sprite struct {
	size        image.Point
	depth       int // bytes a pixel
	flags       uint32
	transparent byte     // an index
	layers      []*layer // bottom first, with the groups
	frames      []frame
	cels        int // in all frames
	tilesets    map[int]*tileset
	tags        []layered.Tag
	newPalette  bool // whether a chunk of the newer kind has been seen
}

type frame struct {
	offset   int // of its header in the file
	duration int
	cels     map[int]*cel // by layer
	palette  *palette     // shared with the frame before, unless this one changes it
}

// Read describes an Aseprite file. The result keeps data.
func Read(data []byte) (*layered.File, error) {
	s, err := parse(data)
	if err != nil {
		return nil, err
	}
	if err := s.checkLimits(); err != nil {
		return nil, err
	}
	file := &layered.File{Size: s.size, Flatten: s.flatten, Tags: s.tags, Undrawn: s.undrawn()}
	for _, f := range s.frames {
		file.Durations = append(file.Durations, f.duration)
	}
	return file, nil
}

func parse(data []byte) (*sprite, error) {
	c := cursor.New(data)
	s := &sprite{tilesets: map[int]*tileset{}}
	length := int(c.U32())
	c.Skip(2)
	frames := c.U16()
	s.size = image.Pt(c.U16(), c.U16())
	bits := c.U16()
	s.depth, s.flags = bits/8, c.U32()
	usualDuration := c.U16()
	s.transparent = byte(c.Seek(28).U8())
	colors := &palette{size: cmp.Or(c.Seek(32).U16(), 256)}
	c.Seek(headerSize)
	switch {
	case length == 0 || length > len(data): // The editor writes the length last.
		return nil, errors.New("the Aseprite file is cut off, or is still being saved")
	case c.Err() != nil:
		return nil, damaged(c.Err())
	case bits != 8 && bits != 16 && bits != 32:
		return nil, damaged(fmt.Errorf("it has %d bits a pixel", bits))
	case frames == 0:
		return nil, damaged(errors.New("it has no frame"))
	}
	if err := layered.CheckCanvas(s.size); err != nil {
		return nil, err
	}
	s.frames = make([]frame, frames)
	for i := range s.frames {
		s.frames[i] = frame{offset: c.Offset(), duration: usualDuration, palette: colors}
		if err := s.readFrame(&c, i); err != nil {
			return nil, err
		}
		colors = s.frames[i].palette
	}
	return s, nil
}

func damaged(err error) error { return layered.Damaged("Aseprite", err) }

func (s *sprite) readFrame(c *cursor.Cursor, index int) error {
	f := &s.frames[index]
	size := c.I32()
	if c.U16() != frameMagic || size < frameHeaderSize {
		c.Fail("frame %d does not start as a frame does", index+1)
	}
	chunks, duration := c.U16(), c.U16()
	c.Skip(2)
	if many := c.I32(); chunks == 0xFFFF && many != 0 {
		chunks = many
	}
	if duration != 0 {
		f.duration = duration
	}
	for ; chunks > 0 && c.Err() == nil; chunks-- {
		start := c.Offset()
		size, kind := c.I32(), c.U16()
		body := chunk{Cursor: cursor.New(c.Bytes(size - chunkHeaderSize)), frame: index, start: start, end: c.Offset()}
		if c.Err() != nil {
			break
		}
		if err := s.readChunk(kind, &body); err != nil {
			return err
		}
		if body.Err() != nil {
			return damaged(fmt.Errorf("in the chunk at byte %d: %w", start, body.Err()))
		}
	}
	if c.Offset() > f.offset+size {
		c.Fail("frame %d is longer than it says", index+1)
	}
	if c.Seek(f.offset+size).Err() != nil {
		return damaged(c.Err())
	}
	return nil
}
