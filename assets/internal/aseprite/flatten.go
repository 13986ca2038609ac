package aseprite

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"image"
	"slices"

	"petpreview/assets/internal/layered"
	"petpreview/assets/internal/picture"
)

// drawn returns the cels of a frame that the export has, from the bottom up.
func (s *sprite) drawn(frame int) []*cel {
	var cels []*cel
	for _, k := range s.frames[frame].cels {
		if s.layers[k.layer].shown && s.obstacle(k) == "" {
			cels = append(cels, k)
		}
	}
	order := func(k *cel) int {
		if s.layers[k.layer].background {
			return -1 << 20
		}
		return k.layer + k.z
	}
	slices.SortFunc(cels, func(a, b *cel) int { return cmp.Or(order(a)-order(b), a.z-b.z, a.layer-b.layer) })
	return cels
}

// obstacle names the feature that keeps a cel from being drawn, or returns "".
func (s *sprite) obstacle(k *cel) string {
	if k.kind > tilemapCel {
		return fmt.Sprintf("a cel of the unknown kind %d", k.kind)
	}
	if t := s.tilesetOf(k); k.kind == tilemapCel && (t == nil || t.data == nil) {
		return "tiles that are kept in another file"
	}
	return ""
}

func (s *sprite) tilesetOf(k *cel) *tileset { return s.tilesets[s.layers[k.layer].tileset] }

func (s *sprite) undrawn() []layered.Undrawn {
	byLayer := make([]layered.Undrawn, len(s.layers))
	for _, f := range s.frames {
		for i, k := range f.cels {
			switch l := s.layers[i]; {
			case !l.shown:
			case s.obstacle(k) != "":
				byLayer[i] = layered.Undrawn{Layer: l.name, Feature: s.obstacle(k), Instead: "the layer is left out"}
			case l.mode >= modeCount && s.depth != indexed:
				byLayer[i] = layered.AsNormal(l.name, fmt.Sprint(l.mode))
			}
		}
	}
	return slices.DeleteFunc(byLayer, func(u layered.Undrawn) bool { return u.Feature == "" })
}

// checkLimits holds each frame to the limit of a picture, and all frames together
// to the limit on the work of making one.
func (s *sprite) checkLimits() error {
	work := 0
	for frame := range s.frames {
		var budget layered.Budget
		for _, k := range s.drawn(frame) {
			if err := s.charge(&budget, k); err != nil {
				return err
			}
		}
		work += budget.Pixels
		if work > picture.MaxWork {
			return fmt.Errorf("the cels of all its frames pass the limit of %d pixels", picture.MaxWork)
		}
	}
	return nil
}

func (s *sprite) charge(budget *layered.Budget, k *cel) error {
	name := s.layers[k.layer].name
	if k.kind != tilemapCel {
		return budget.Take(name, k.size)
	}
	t := s.tilesetOf(k)
	if err := budget.TakeMany(name, t.tile, t.count); err != nil {
		return err
	}
	return budget.Take(name, image.Pt(k.size.X*t.tile.X, k.size.Y*t.tile.Y))
}

// painter flattens one frame. Its buffers serve one cel after another.
type painter struct {
	*sprite
	inflater layered.Inflater
	expanded []byte
	widened  []byte
}

func (s *sprite) flatten(frame int) (*image.NRGBA, error) {
	p := &painter{sprite: s}
	canvas := image.NewNRGBA(image.Rectangle{Max: s.size})
	colors, paletteSize := s.frames[frame].palette.colors, s.frames[frame].palette.size
	if s.depth == indexed {
		if !slices.ContainsFunc(s.layers, func(l *layer) bool { return l.background && l.shown }) {
			colors[s.transparent].A = 0
		}
		c := colors[s.transparent]
		canvas.Pix = bytes.Repeat([]byte{c.R, c.G, c.B, c.A}, s.size.X*s.size.Y)
	}
	for _, k := range s.drawn(frame) {
		l := s.layers[k.layer]
		pixels, size, err := p.pixels(k)
		if err != nil {
			return nil, damaged(fmt.Errorf("in the layer %.80q of frame %d: %w", l.name, frame+1, err))
		}
		bounds := image.Rectangle{Min: k.at, Max: k.at.Add(size)}
		if s.depth != indexed {
			above := &image.NRGBA{Pix: p.widen(pixels), Stride: 4 * size.X, Rect: bounds}
			layered.Draw(canvas, above, layered.Mul(k.opacity, l.opacity), blendOf(l.mode, s.depth))
			continue
		}
		// An index replaces what is below it, whatever the mode and the opacity.
		for i, index := range pixels {
			if index != s.transparent && int(index) < paletteSize {
				canvas.SetNRGBA(k.at.X+i%size.X, k.at.Y+i/size.X, colors[index])
			}
		}
	}
	return canvas, nil
}

// pixels returns a cel's pixels in the file's colour mode. They hold until the next call.
func (p *painter) pixels(k *cel) ([]byte, image.Point, error) {
	switch k.kind {
	case rawCel:
		return k.data, k.size, nil
	case tilemapCel:
		return p.layTiles(k, p.tilesetOf(k))
	}
	length := k.size.X * k.size.Y * p.depth
	p.expanded = slices.Grow(p.expanded[:0], length)[:length]
	return p.expanded, k.size, p.inflater.Fill(p.expanded, k.data)
}

func (p *painter) widen(pixels []byte) []byte {
	if p.depth == rgba {
		return pixels
	}
	p.widened = p.widened[:0]
	for pixel := range slices.Chunk(pixels, grey) {
		p.widened = append(p.widened, pixel[0], pixel[0], pixel[0], pixel[1])
	}
	return p.widened
}

func (p *painter) layTiles(k *cel, t *tileset) ([]byte, image.Point, error) {
	size := image.Pt(k.size.X*t.tile.X, k.size.Y*t.tile.Y)
	tileLength := t.tile.X * t.tile.Y * p.depth
	tiles, grid := make([]byte, t.count*tileLength), make([]byte, 4*k.size.X*k.size.Y)
	if err := cmp.Or(p.inflater.Fill(tiles, t.data), p.inflater.Fill(grid, k.data)); err != nil {
		return nil, size, err
	}
	var blank byte
	if p.depth == indexed {
		blank = p.transparent
	}
	pixels := bytes.Repeat([]byte{blank}, size.X*size.Y*p.depth)
	for n := range k.size.X * k.size.Y {
		bits := binary.LittleEndian.Uint32(grid[4*n:])
		id := int(bits & k.idMask)
		if bits == 0 && t.firstEmpty || id >= t.count {
			continue
		}
		corner := image.Pt(n%k.size.X*t.tile.X, n/k.size.X*t.tile.Y)
		for i := range t.tile.X * t.tile.Y {
			to := image.Pt(i%t.tile.X, i/t.tile.X)
			if from := k.flip(to, t.tile, bits); from.In(image.Rectangle{Max: t.tile}) {
				to = to.Add(corner)
				source := tiles[id*tileLength+(from.Y*t.tile.X+from.X)*p.depth:]
				copy(pixels[(to.Y*size.X+to.X)*p.depth:], source[:p.depth])
			}
		}
	}
	return pixels, size, nil
}

// flip returns the pixel of a tile that shows at a point of it.
func (c *content) flip(at, tile image.Point, bits uint32) image.Point {
	if bits&c.xFlip != 0 {
		at.X = tile.X - 1 - at.X
	}
	if bits&c.yFlip != 0 {
		at.Y = tile.Y - 1 - at.Y
	}
	if bits&c.diagonal != 0 {
		at.X, at.Y = at.Y, at.X
	}
	return at
}
