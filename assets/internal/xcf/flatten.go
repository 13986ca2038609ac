package xcf

import (
	"fmt"
	"image"
	"slices"

	"petpreview/assets/internal/layered"
)

// prepare drops the layers of a group that do not show, holds the rest to the
// limits, finds their tiles, and notes what will not be drawn of them.
func (d *document) prepare(group *layer) error {
	group.children = shown(group.children)
	for i, l := range group.children {
		if !(l.opacity < 1) {
			l.opacity = 1
		}
		d.settleMode(l, i == len(group.children)-1)
		if l.filters {
			d.note(l, "a live filter", "the layer is drawn without it")
		}
		err := d.budget.Take(l.name, l.bounds.Size())
		if err == nil && l.maskAt != 0 {
			l.mask, err = d.readMask(l)
		}
		switch {
		case err != nil:
		case l.group:
			err = d.prepare(l)
		default:
			l.pixels, err = d.readTiles(l.pixelsAt, l.bounds.Size(), [...]int{3, 4, 1, 2, 1, 2}[l.kind])
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// shown returns the visible layers, with the children of a group that only passes
// them through in that group's place.
func shown(layers []*layer) (visible []*layer) {
	for _, l := range layers {
		switch {
		case !l.visible || layered.IsGuide(l.name):
		case l.group && l.mode == passThrough && l.opacity == 1 && l.maskAt == 0 && !l.filters:
			visible = append(visible, shown(l.children)...)
		default:
			visible = append(visible, l)
		}
	}
	return visible
}

func (d *document) note(l *layer, feature, instead string) {
	d.undrawn = append(d.undrawn, layered.Undrawn{Layer: l.name, Feature: feature, Instead: instead})
}

// settleMode leaves a layer with a mode that can be drawn.
func (d *document) settleMode(l *layer, lowest bool) {
	m, known := modes[l.mode]
	switch {
	case lowest && l.mode != dissolve: // GIMP draws the lowest layer as Normal.
		l.mode = normal
	case !known:
		d.undrawn = append(d.undrawn, layered.AsNormal(l.name, modeName(l.mode)))
		l.mode = normal
	case l.mode == normal && l.compositeSpace == int(stored) && l.compositeMode <= union:
		l.mode = oldNormal
	case l.mode != oldNormal && m.overriddenBy(l):
		d.note(l, "a composite mode or colour space other than Auto", "it is drawn as with Auto")
	}
}

// surface is an area of the canvas in linear light, with straight alpha.
type surface struct {
	bounds image.Rectangle
	pixels []pixel
}

type pixel struct {
	rgb
	alpha float32
}

// painter flattens a document once.
type painter struct {
	decoder
	pixels, mask tile
}

func (d *document) flatten(int) (*image.NRGBA, error) {
	p := &painter{decoder: decoder{document: d}}
	return p.flattenGroup(&d.root, d.root.bounds)
}

// flattenGroup returns the part of a group that lies in an area, at 8 bits a channel.
func (p *painter) flattenGroup(group *layer, area image.Rectangle) (*image.NRGBA, error) {
	var s surface
	for _, l := range group.children {
		s.bounds = s.bounds.Union(l.bounds.Intersect(area))
	}
	s.pixels = make([]pixel, s.bounds.Dx()*s.bounds.Dy())
	for _, l := range slices.Backward(group.children) {
		if err := p.drawLayer(&s, l); err != nil {
			return nil, err
		}
	}
	flat := image.NewNRGBA(area)
	for y := s.bounds.Min.Y; y < s.bounds.Max.Y; y++ {
		row := flat.Pix[flat.PixOffset(s.bounds.Min.X, y):]
		for x, c := range s.row(s.bounds.Min.X, y, s.bounds.Dx()) {
			if alpha := byte(c.alpha*255 + 0.5); alpha != 0 {
				row[4*x], row[4*x+1], row[4*x+2], row[4*x+3] = toByte(c.rgb[0]), toByte(c.rgb[1]), toByte(c.rgb[2]), alpha
			}
		}
	}
	return flat, nil
}

func (s *surface) row(x, y, length int) []pixel {
	return s.pixels[(y-s.bounds.Min.Y)*s.bounds.Dx()+x-s.bounds.Min.X:][:length]
}

func (p *painter) drawLayer(s *surface, l *layer) (err error) {
	var group *image.NRGBA
	if l.group {
		group, err = p.flattenGroup(l, l.bounds.Intersect(s.bounds))
		if err != nil {
			return err
		}
	}
	across := tilesAcross(l.bounds.Dx())
	for index := range across * tilesAcross(l.bounds.Dy()) {
		corner := l.bounds.Min.Add(image.Pt(index%across, index/across).Mul(tileSide))
		bounds := image.Rect(0, 0, tileSide, tileSide).Add(corner).Intersect(l.bounds)
		if !bounds.Overlaps(s.bounds) {
			continue
		}
		count := bounds.Dx() * bounds.Dy()
		if l.group {
			p.pixels.cut(group, bounds)
		} else {
			err = p.decode(&p.pixels, l.pixels, index, count)
			if err == nil {
				p.widen(l.kind, count)
			}
		}
		if err == nil && l.maskAt != 0 {
			err = p.decode(&p.mask, l.mask, index, count)
		}
		if err != nil {
			return damaged(fmt.Errorf("in the layer %.80q, %w", l.name, err))
		}
		p.drawTile(s, l, bounds)
	}
	return nil
}

// cut fills a tile from a picture.
func (t *tile) cut(from *image.NRGBA, bounds image.Rectangle) {
	for i := range bounds.Dx() * bounds.Dy() {
		c := from.NRGBAAt(bounds.Min.X+i%bounds.Dx(), bounds.Min.Y+i/bounds.Dx())
		t[0][i], t[1][i], t[2][i], t[3][i] = c.R, c.G, c.B, c.A
	}
}

// widen turns the decoded tile of any kind of layer into red, green, blue and alpha.
func (p *painter) widen(kind, count int) {
	t := &p.pixels
	switch {
	case kind%2 == 0:
		for i := range count {
			t[3][i] = 255
		}
	case kind != rgbLayer+1:
		t[3] = t[1]
	}
	switch kind &^ 1 {
	case greyLayer:
		t[1], t[2] = t[0], t[0]
	case indexedLayer:
		for i := range count {
			c := p.palette[t[0][i]]
			t[0][i], t[1][i], t[2][i] = c[0], c[1], c[2]
		}
	}
}

func (p *painter) drawTile(s *surface, l *layer, bounds image.Rectangle) {
	t, m, area := &p.pixels, modes[l.mode], bounds.Intersect(s.bounds)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		below := s.row(area.Min.X, y, area.Dx())
		start := (y-bounds.Min.Y)*bounds.Dx() + area.Min.X - bounds.Min.X
		for x, alpha := range t[3][start:][:len(below)] {
			if alpha == 0 {
				continue
			}
			i, strength := start+x, float32(alpha)/255*l.opacity
			if l.maskAt != 0 {
				strength *= float32(p.mask[0][i]) / 255
			}
			if strength > 0 {
				m.draw(&below[x], [3]byte{t[0][i], t[1][i], t[2][i]}, strength)
			}
		}
	}
}
