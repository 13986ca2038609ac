package encode

import (
	"bytes"
	"compress/lzw"
	"image"
	"maps"
	"slices"
)

// The two ways to write a frame.
const wholeFrame, sparseFrame = 0, 1

// writePixels writes the colour table, if it needs its own, and the pixels of an
// area of the pending frame.
//
// Pixels that the viewer already shows can be left transparent. That makes a
// still background cost nothing, but breaks up the runs in a moving sprite, so
// both ways are tried where the palette allows.
func (g *gifWriter) writePixels(area image.Rectangle) {
	colors, local := g.global, (*palette)(nil)
	if colors == nil {
		local = g.localPalette(area)
		colors = local
	}
	g.out.WriteByte(tableFlags(local))
	g.table(local)

	depth, best := max(2, colors.depth()), &g.streams[sparseFrame]
	g.pack(sparseFrame, area, colors, depth)
	if local == nil && g.frames > 1 { // The two ways are the same for the first frame.
		g.pack(wholeFrame, area, colors, depth)
		if whole := &g.streams[wholeFrame]; whole.packed.Len() < best.packed.Len() {
			best = whole
		}
	}
	g.out.WriteByte(byte(depth))
	for block := range slices.Chunk(best.packed.Bytes(), 255) {
		g.out.WriteByte(byte(len(block)))
		g.out.Write(block)
	}
	g.out.WriteByte(0)
}

// stream compresses one way of writing a frame, a row at a time.
type stream struct {
	indices []byte // of the last row
	packed  bytes.Buffer
	lzw     lzw.Writer
}

func (g *gifWriter) pack(way int, area image.Rectangle, colors *palette, depth int) {
	s := &g.streams[way]
	s.packed.Reset()
	s.lzw.Reset(&s.packed, lzw.LSB, depth)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		if !g.repeats(area, y) {
			s.indices = colors.appendIndices(s.indices[:0], row(g.pending, area, y))
			for x, fresh := range g.freshRow(area, y) {
				if way == sparseFrame && fresh == 0 {
					s.indices[x] = 0
				}
			}
		}
		_, _ = s.lzw.Write(s.indices) // the indices fit the depth, and a buffer takes anything
	}
	_ = s.lzw.Close()
}

// repeats reports whether row y of an area is written just as the one above it.
func (g *gifWriter) repeats(area image.Rectangle, y int) bool {
	return repeats(g.pending, area, y) && bytes.Equal(g.freshRow(area, y), g.freshRow(area, y-1))
}

// localPalette returns a palette for the pixels that change within an area.
func (g *gifWriter) localPalette(area image.Rectangle) *palette {
	counts := map[pixel]int{}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		if g.repeats(area, y) {
			continue
		}
		line := row(g.pending, area, y)
		for x, fresh := range g.freshRow(area, y) {
			if fresh != 0 {
				counts[pixelAt(line, 4*x)]++
			}
		}
	}
	if len(counts) < paletteSize {
		return exactPalette(slices.AppendSeq([]pixel{0}, maps.Keys(counts)))
	}
	g.inexact = true
	return nearPalette(counts)
}

// tableFlags announces a colour table, which may be nil.
func tableFlags(p *palette) byte {
	if p == nil {
		return 0
	}
	return 0x80 | byte(p.depth()-1)
}

func (g *gifWriter) table(p *palette) {
	if p == nil {
		return
	}
	table := make([]byte, 0, 3<<p.depth())
	for _, c := range p.colors {
		table = c.appendRGB(table)
	}
	g.out.Write(table[:cap(table)])
}
