package encode

import (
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

	g.index(area, colors)
	depth, best := max(2, colors.depth()), sparseFrame
	g.pack(sparseFrame, depth)
	if local == nil && !slices.Equal(g.indices[wholeFrame], g.indices[sparseFrame]) {
		if g.pack(wholeFrame, depth); g.packed[wholeFrame].Len() < g.packed[sparseFrame].Len() {
			best = wholeFrame
		}
	}
	g.out.WriteByte(byte(depth))
	for block := range slices.Chunk(g.packed[best].Bytes(), 255) {
		g.out.WriteByte(byte(len(block)))
		g.out.Write(block)
	}
	g.out.WriteByte(0)
}

// index fills in the indices of an area: whole, and with unchanged pixels left out.
func (g *gifWriter) index(area image.Rectangle, colors *palette) {
	whole, sparse, width := g.indices[wholeFrame][:0], g.indices[sparseFrame][:0], area.Dx()
	for y := area.Min.Y; y < area.Max.Y; y++ {
		line, old := row(g.pending, area, y), row(g.shown, area, y)
		same := repeats(g.pending, area, y)
		if same {
			whole = append(whole, whole[len(whole)-width:]...)
		} else {
			whole = colors.appendIndices(whole, line)
		}
		if same && repeats(g.shown, area, y) {
			sparse = append(sparse, sparse[len(sparse)-width:]...)
			continue
		}
		for x, index := range whole[len(whole)-width:] {
			if pixelAt(line, 4*x) == pixelAt(old, 4*x) {
				index = 0
			}
			sparse = append(sparse, index)
		}
	}
	g.indices = [2][]byte{whole, sparse}
}

func (g *gifWriter) pack(way, depth int) {
	g.packed[way].Reset()
	g.lzw.Reset(&g.packed[way], lzw.LSB, depth)
	_, _ = g.lzw.Write(g.indices[way]) // the indices fit the depth, and a buffer takes anything
	_ = g.lzw.Close()
}

// localPalette returns a palette for the pixels that change within an area.
func (g *gifWriter) localPalette(area image.Rectangle) *palette {
	counts := map[pixel]int{}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		if repeats(g.pending, area, y) && repeats(g.shown, area, y) {
			continue
		}
		line, old := row(g.pending, area, y), row(g.shown, area, y)
		for i := 0; i < len(line); i += 4 {
			if p := pixelAt(line, i); p != pixelAt(old, i) {
				counts[p]++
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
