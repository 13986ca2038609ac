package aseprite

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"image"
	"slices"

	"petpreview/assets/internal/layered"
)

// Write returns a file of one frame with layers, bottom first, of which there is at
// least one. Its grid shows the cells, and its palette has the bottom layer's colours.
// The guide is a locked reference layer, which the editor shows but never exports.
func Write(layers []layered.Layer, cell image.Point) []byte {
	colors := colorsOf(layers[0].Pixels)
	palette := record{}.u32(len(colors), 0, len(colors)-1).zeros(8)
	for _, c := range colors {
		palette = append(palette.u16(0), c[:]...)
	}
	chunks := []record{palette.chunk(chunkPalette)}
	for _, l := range layers {
		flags := visible | editable
		if layered.IsGuide(l.Name) {
			flags = visible | reference
		}
		chunks = append(chunks, record{}.u16(flags, 0, 0, 0, 0, normal).u8(255).zeros(3).text(l.Name).chunk(chunkLayer))
	}
	for i, l := range layers {
		chunks = append(chunks, celChunk(i, l.Pixels))
	}
	const duration = 100
	body, size := slices.Concat(chunks...), layers[0].Pixels.Rect.Size()
	frame := record{}.u32(frameHeaderSize+len(body)).u16(frameMagic, len(chunks), duration, 0).u32(len(chunks))
	header := record{}.u32(headerSize+len(frame)+len(body)).u16(fileMagic, 1, size.X, size.Y, 32).
		u32(layerOpacityValid).u16(duration).zeros(12).u16(len(colors)).u8(1, 1).u16(0, 0, cell.X, cell.Y)
	return slices.Concat(header.zeros(headerSize-len(header)), frame, body)
}

// ReplaceGuide returns a file with new pixels in the first frame of its guide layer,
// and every other byte as it was but for two lengths. A file without a guide is unchanged.
func ReplaceGuide(data []byte, guide *image.NRGBA) ([]byte, error) {
	s, err := parse(data)
	if err != nil {
		return nil, err
	}
	layer := slices.IndexFunc(s.layers, func(l *layer) bool { return layered.IsGuide(l.name) })
	old := s.frames[0].cels[layer]
	if old == nil || s.depth != rgba {
		return data, nil
	}
	result := slices.Concat(data[:old.start], celChunk(layer, guide), data[old.end:])
	for _, length := range [][]byte{result, result[s.frames[0].offset:]} {
		binary.LittleEndian.PutUint32(length, binary.LittleEndian.Uint32(length)+uint32(len(result)-len(data)))
	}
	return result, nil
}

func celChunk(layer int, p *image.NRGBA) record {
	var stream bytes.Buffer
	z := zlib.NewWriter(&stream)
	for y := p.Rect.Min.Y; y < p.Rect.Max.Y; y++ {
		_, _ = z.Write(p.Pix[p.PixOffset(p.Rect.Min.X, y):][:4*p.Rect.Dx()]) // A buffer takes everything.
	}
	_ = z.Close()
	head := record{}.u16(layer, 0, 0).u8(255).u16(compressedCel, 0).zeros(5).u16(p.Rect.Dx(), p.Rect.Dy())
	return append(head, stream.Bytes()...).chunk(chunkCel)
}

// colorsOf returns clear, and then a picture's first 255 colours.
func colorsOf(p *image.NRGBA) [][4]byte {
	colors := [][4]byte{{}}
	for pixel := range slices.Chunk(p.Pix, 4) {
		if c := [4]byte(pixel); c[3] != 0 && len(colors) < 256 && !slices.Contains(colors, c) {
			colors = append(colors, c)
		}
	}
	return colors
}

// record is little-endian bytes in the making.
type record []byte

func (r record) u8(values ...byte) record { return append(r, values...) }

func (r record) u16(values ...int) record {
	for _, v := range values {
		r = binary.LittleEndian.AppendUint16(r, uint16(v))
	}
	return r
}

func (r record) u32(values ...int) record {
	for _, v := range values {
		r = binary.LittleEndian.AppendUint32(r, uint32(v))
	}
	return r
}

func (r record) zeros(n int) record { return append(r, make([]byte, n)...) }

func (r record) text(s string) record { return append(r.u16(len(s)), s...) }

// chunk returns r as the body of a chunk.
func (r record) chunk(kind int) record {
	return append(record{}.u32(chunkHeaderSize+len(r)).u16(kind), r...)
}
