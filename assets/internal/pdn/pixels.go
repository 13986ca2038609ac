package pdn

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"image"
	"image/color"
	"io"
	"slices"

	"petpreview/assets/internal/cursor"
	"petpreview/assets/internal/layered"
)

// block is a layer's pixels as they are stored.
type block struct {
	length    int
	plain     bool // or else gzip
	chunkSize int
	chunks    []chunk
}

type chunk struct {
	number int
	data   []byte
}

// readBlocks reads what follows the stream: the bytes of each of its MemoryBlock objects.
func readBlocks(s *stream) (map[*value]block, error) {
	c := cursor.NewBigEndian(s.Bytes(s.Left()))
	blocks := map[*value]block{}
	for _, object := range s.objects {
		if object.class.name != "PaintDotNet.MemoryBlock" {
			continue
		}
		b := block{length: s.get(object, "length64").number, plain: c.U8() == 1, chunkSize: c.I32()}
		const smallestChunk = 16 // Paint.NET's hold 256 KiB.
		if b.chunkSize < smallestChunk {
			c.Fail("the pixels come in chunks of %d bytes", b.chunkSize)
		}
		for left := b.length; left > 0 && c.Err() == nil; left -= b.chunkSize {
			k := chunk{number: c.I32(), data: c.Bytes(c.I32())}
			if k.number < 0 || k.number*b.chunkSize >= b.length || len(k.data) == 0 {
				c.Fail("a chunk of pixels is empty or lies outside its layer")
			}
			b.chunks = append(b.chunks, k)
		}
		blocks[object] = b
	}
	return blocks, failure(&c)
}

func (b block) expand(into []byte) error {
	var z gzip.Reader
	for _, k := range b.chunks {
		part := into[k.number*b.chunkSize:]
		var r io.Reader = bytes.NewReader(k.data)
		if !b.plain {
			if err := z.Reset(r); err != nil {
				return err
			}
			r = &z
		}
		if _, err := io.ReadFull(r, part[:min(len(part), b.chunkSize)]); err != nil {
			return err
		}
	}
	return nil
}

func (d *document) flatten(int) (*image.NRGBA, error) {
	bounds := image.Rectangle{Max: d.size}
	canvas, pixels := image.NewNRGBA(bounds), image.NewNRGBA(bounds)
	for _, l := range d.layers {
		if err := l.pixels.expand(pixels.Pix); err != nil {
			return nil, layered.Damaged(editor, fmt.Errorf("in the layer %.80q: %w", l.name, err))
		}
		layered.Draw(canvas, pixels, l.opacity, normal)
	}
	for pixel := range slices.Chunk(canvas.Pix, 4) { // The layers are stored blue first.
		pixel[0], pixel[2] = pixel[2], pixel[0]
	}
	return canvas, nil
}

// normal is Paint.NET's Normal mode, which rounds differently from [layered.Over].
func normal(b, s color.NRGBA, opacity int) color.NRGBA {
	above := layered.Mul(int(s.A), opacity)
	below := layered.Mul(int(b.A), 255-above)
	switch {
	case above == 255:
		return s
	case above+below == 0:
		return color.NRGBA{}
	}
	channel := func(b, s uint8) uint8 { return uint8((int(b)*below + int(s)*above) / (above + below)) }
	return color.NRGBA{R: channel(b.R, s.R), G: channel(b.G, s.G), B: channel(b.B, s.B), A: uint8(above + below)}
}
