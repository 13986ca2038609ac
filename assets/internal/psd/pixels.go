package psd

import (
	"fmt"
	"image"
	"slices"

	"petpreview/assets/internal/layered"
)

func (d *document) decode(int) (*image.NRGBA, error) {
	p := image.NewNRGBA(image.Rectangle{Max: d.size})
	unpacked := make([]byte, d.size.X)
	for i, row := range d.rows {
		plane, y := i/d.size.Y, i%d.size.Y
		if d.packed {
			if !unpack(unpacked, row) {
				return nil, layered.Damaged("Photoshop", fmt.Errorf("row %d of the merged picture is too short", y))
			}
			row = unpacked
		}
		for x, v := range row {
			d.set(p.Pix[p.PixOffset(x, y):], plane, v)
		}
	}
	if d.alpha && overWhite(p) {
		removeWhite(p)
	}
	return p, nil
}

// set gives a pixel its value in one plane. The planes come in order.
func (d *document) set(pixel []byte, plane int, v byte) {
	switch {
	case plane == d.colours():
		pixel[3] = v
	case d.mode == rgb:
		pixel[plane], pixel[3] = v, 255
	case d.mode == grey:
		pixel[0], pixel[1], pixel[2], pixel[3] = v, v, v, 255
	case int(v) != d.transparent:
		pixel[0], pixel[1], pixel[2], pixel[3] = d.palette[v], d.palette[256+int(v)], d.palette[512+int(v)], 255
	}
}

// unpack expands a row of PackBits, and reports whether that filled it.
func unpack(row, packed []byte) bool {
	for len(row) > 0 && len(packed) > 1 {
		n := int(packed[0])
		packed = packed[1:]
		switch {
		case n < 128:
			n = copy(row, packed[:min(n+1, len(packed))])
			row, packed = row[n:], packed[n:]
		case n > 128:
			n = min(257-n, len(row))
			for i := range n {
				row[i] = packed[0]
			}
			row, packed = row[n:], packed[1:]
		}
	}
	return len(row) == 0
}

// overWhite reports whether the colours can have been blended over white, as
// Photoshop and GIMP store them and Krita does not.
func overWhite(p *image.NRGBA) bool {
	for pixel := range slices.Chunk(p.Pix, 4) {
		if int(min(pixel[0], pixel[1], pixel[2]))+int(pixel[3]) < 254 {
			return false
		}
	}
	return true
}

func removeWhite(p *image.NRGBA) {
	for pixel := range slices.Chunk(p.Pix, 4) {
		switch a := int(pixel[3]); a {
		case 255:
		case 0:
			clear(pixel)
		default:
			for i, m := range pixel[:3] {
				pixel[i] = byte(min(255, max(0, ((int(m)+a-255)*255+a/2)/a)))
			}
		}
	}
}
