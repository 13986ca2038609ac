package encode

import (
	"cmp"
	"maps"
	"math/bits"
	"slices"
)

// palette numbers colours.
type palette struct {
	colors []pixel
	index  map[pixel]byte
}

// exactPalette takes at most paletteSize colours. The most transparent come first.
func exactPalette(colors []pixel) *palette {
	p := &palette{colors: slices.Compact(slices.Sorted(slices.Values(colors))), index: map[pixel]byte{}}
	for i, c := range p.colors {
		p.index[c] = byte(i)
	}
	return p
}

// depth returns how many bits an index needs.
func (p *palette) depth() int { return max(1, bits.Len(uint(len(p.colors)-1))) }

// appendIndices appends the index of each pixel of a line.
func (p *palette) appendIndices(b, line []byte) []byte {
	var last pixel
	var index byte
	for i := 0; i < len(line); i += 4 {
		if c := pixelAt(line, i); i == 0 || c != last {
			last, index = c, p.index[c]
		}
		b = append(b, index)
	}
	return b
}

// nearPalette fits any number of opaque colours, each with a count of its pixels,
// into a palette whose first colour is transparent. It splits them into groups,
// always the group that is served worst, and lets the commonest colour of each
// stand for it, so that large flat areas stay exact.
func nearPalette(counts map[pixel]int) *palette {
	groups := []colorGroup{newColorGroup(slices.Sorted(maps.Keys(counts)), counts)}
	for len(groups) < paletteSize-1 {
		worst := &groups[0]
		for i := range groups {
			if groups[i].loss > worst.loss {
				worst = &groups[i]
			}
		}
		if worst.loss == 0 {
			break
		}
		low, high := worst.split()
		*worst = newColorGroup(low, counts)
		groups = append(groups, newColorGroup(high, counts))
	}
	p := exactPalette([]pixel{0})
	for _, g := range groups {
		for _, c := range g.colors {
			p.index[c] = byte(len(p.colors))
		}
		p.colors = append(p.colors, g.commonest)
	}
	return p
}

type colorGroup struct {
	colors    []pixel
	commonest pixel
	channel   int // in which the colours stray furthest from the commonest
	loss      int // how far, squared and summed over the pixels
}

func newColorGroup(colors []pixel, counts map[pixel]int) colorGroup {
	g := colorGroup{colors: colors}
	g.commonest = slices.MaxFunc(colors, func(a, b pixel) int { return counts[a] - counts[b] })
	for channel := range 3 {
		loss := 0
		for _, c := range colors {
			d := c.channel(channel) - g.commonest.channel(channel)
			loss += d * d * counts[c]
		}
		if loss > g.loss {
			g.channel, g.loss = channel, loss
		}
	}
	return g
}

// split divides the group at the middle of its worst channel's range.
func (g colorGroup) split() (low, high []pixel) {
	slices.SortStableFunc(g.colors, func(a, b pixel) int {
		return cmp.Compare(a.channel(g.channel), b.channel(g.channel))
	})
	middle := (g.colors[0].channel(g.channel) + g.colors[len(g.colors)-1].channel(g.channel)) / 2
	at := slices.IndexFunc(g.colors, func(c pixel) bool { return c.channel(g.channel) > middle })
	return g.colors[:at], g.colors[at:]
}
