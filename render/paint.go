package render

import (
	"image"
	"image/color"
	"image/draw"
)

// Paint draws the list over dst, with the drawing's top-left corner at origin.
// To clip the drawing, pass a sub-image.
func (l List) Paint(dst *image.RGBA, origin image.Point) {
	if dst == nil {
		return
	}
	var columns []int
	for _, item := range l {
		item.Dst = item.Dst.Add(origin)
		area := item.Dst.Intersect(dst.Rect)
		switch {
		case area.Empty():
		case item.Picture == nil:
			draw.Draw(dst, area, image.NewUniform(item.Tint), image.Point{}, draw.Over)
		case !item.Src.Empty() && item.Src.In(item.Picture.Rect):
			columns = item.columns(columns[:0], area)
			item.paint(dst, area, columns)
		}
	}
}

// texel returns which of n texels lies under the centre of output pixel i, when
// they are stretched over size pixels.
func texel(i, size, n int) int { return (2*i + 1) * n / (2 * size) }

// columns appends, for each column of area, its texel's offset in a row of Src.
func (it *Item) columns(offsets []int, area image.Rectangle) []int {
	for x := area.Min.X; x < area.Max.X; x++ {
		column := texel(x-it.Dst.Min.X, it.Dst.Dx(), it.Src.Dx())
		if it.Mirrored {
			column = it.Src.Dx() - 1 - column
		}
		offsets = append(offsets, 4*column)
	}
	return offsets
}

func (it *Item) paint(dst *image.RGBA, area image.Rectangle, columns []int) {
	tinted := it.Tint != untinted
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := it.Src.Min.Y + texel(y-it.Dst.Min.Y, it.Dst.Dy(), it.Src.Dy())
		from := it.Picture.Pix[it.Picture.PixOffset(it.Src.Min.X, row):]
		to := dst.Pix[dst.PixOffset(area.Min.X, y):]
		for x, offset := range columns {
			c := [4]byte(from[offset:])
			if tinted {
				c = multiply(c, it.Tint)
			}
			blend((*[4]byte)(to[4*x:]), c)
		}
	}
}

func multiply(c [4]byte, by color.RGBA) [4]byte {
	return [4]byte{scale(c[0], by.R), scale(c[1], by.G), scale(c[2], by.B), scale(c[3], by.A)}
}

func blend(under *[4]byte, c [4]byte) {
	switch c[3] {
	case 0:
	case 0xff:
		*under = c
	default:
		for i := range under {
			under[i] = byte(min(0xff, int(c[i])+int(scale(under[i], 0xff-c[3]))))
		}
	}
}

// scale returns a*b/255, rounded to the nearest as a graphics card rounds it.
func scale(a, b byte) byte { return byte((int(a)*int(b) + 127) / 255) }
