package main

import (
	"image"
	"image/draw"
	"io/fs"
	"slices"
	"strings"
)

// paintAll paints every sheet of the sources, and returns them by asset name.
func paintAll(sources fs.FS) (map[string]*image.NRGBA, error) {
	lib, err := readLibrary(sources)
	if err != nil {
		return nil, err
	}
	sheets := map[string]*image.NRGBA{}
	for _, b := range lib.sheets {
		picture, err := lib.sheet(b)
		if err != nil {
			return nil, err
		}
		switch earlier, ok := sheets[b.name()]; {
		case !ok:
			sheets[b.name()] = picture
		case earlier.Rect != picture.Rect:
			return nil, b.errorf("%s is elsewhere of size %v", b.name(), earlier.Rect.Size())
		default:
			stamp(earlier, picture, image.Point{})
		}
	}
	return sheets, nil
}

func (lib *library) sheet(b *block) (*image.NRGBA, error) {
	size, err := b.numbers(2, 2)
	if err != nil {
		return nil, err
	}
	p := palette{}
	if len(b.words) > 4 {
		p, err = lib.palette(b.words[4], b.line)
		if err != nil {
			return nil, err
		}
	}
	return lib.compose(b, image.Pt(size[0], size[1]), 0, p, 0)
}

// shape paints the part or group that a line names.
func (lib *library) shape(at line, p palette, depth int) (*image.NRGBA, error) {
	name := at.words[0]
	b := lib.shapes[name]
	for _, variant := range slices.Backward(p.lineage) {
		if own, ok := lib.shapes[name+"@"+variant]; ok {
			b = own
		}
	}
	switch {
	case b == nil:
		return nil, at.errorf("there is no part or group %q", name)
	case depth > maxDepth:
		return nil, at.errorf("group %q contains itself", name)
	case b.kind() == "part":
		return part(b, p)
	}
	size, err := b.numbers(2, max(2, len(b.words)-2))
	if err != nil {
		return nil, err
	}
	columns := append(size, 0)[2]
	return lib.compose(b, image.Pt(size[0], size[1]), columns, p, depth+1)
}

func part(b *block, p palette) (*image.NRGBA, error) {
	width := 0
	for _, row := range b.body {
		width = max(width, len([]rune(row.words[0])))
	}
	symmetric := slices.Contains(b.words[2:], "symmetric")
	if symmetric {
		width *= 2
	}
	picture := blank(image.Pt(width, len(b.body)))
	for y, row := range b.body {
		for x, key := range strings.Split(row.words[0], "") {
			c, err := p.colour(key, row)
			if err != nil {
				return nil, err
			}
			picture.SetNRGBA(x, y, c)
			if symmetric {
				picture.SetNRGBA(width-1-x, y, c)
			}
		}
	}
	return picture, nil
}

// compose paints a block's lines in order, clipping each to its cell. With no
// columns there is just one cell.
func (lib *library) compose(b *block, size image.Point, columns int, p palette, depth int) (*image.NRGBA, error) {
	if size.X <= 0 || size.Y <= 0 {
		return nil, b.errorf("the size must be positive")
	}
	cell := image.Rectangle{Max: size}
	picture := blank(size)
	for _, l := range b.body {
		if l.words[0] != "cell" {
			if err := lib.place(picture.SubImage(cell).(*image.NRGBA), l, p, depth); err != nil {
				return nil, err
			}
			continue
		}
		n, err := l.numbers(1, 1)
		if err != nil {
			return nil, err
		}
		if columns <= 0 || n[0] < 0 {
			return nil, l.errorf("%s has no cell %d", b.name(), n[0])
		}
		cell = image.Rectangle{Max: size}.Add(image.Pt(n[0]%columns*size.X, n[0]/columns*size.Y))
		grown := image.NewNRGBA(picture.Rect.Union(cell))
		draw.Draw(grown, picture.Rect, picture, image.Point{}, draw.Src)
		picture = grown
	}
	return picture, nil
}

// place draws one "NAME X Y OPTION..." line in a cell.
func (lib *library) place(cell *image.NRGBA, l line, p palette, depth int) error {
	offset, err := l.numbers(1, 2)
	if err != nil {
		return err
	}
	s, err := lib.style(l, p)
	if err != nil {
		return err
	}
	picture, err := lib.shape(l, s.palette, depth)
	if err != nil {
		return err
	}
	picture = mirrored(picture, s.flip, s.flipV)
	if s.outline.A != 0 {
		picture = outlined(picture, s.outline)
	}
	at := cell.Rect.Min.Add(image.Pt(offset[0], offset[1]))
	if s.crease.A != 0 {
		stain(cell, outlined(picture, s.crease), at)
	}
	stamp(cell, picture, at)
	return nil
}
