package picture

import (
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
)

// Painted describes a picture that decodes to the colours that the artist painted,
// with straight alpha. Decode returns new pixels each time; see [NewSource].
func Painted(size image.Point, content []byte, decode func() (*image.NRGBA, error)) (*Source, error) {
	source, err := NewSource(size, content, func() (*image.RGBA, error) {
		straight, err := decode()
		if err != nil {
			return nil, err
		}
		return premultiply(straight), nil
	})
	if err == nil {
		source.painted = decode
	}
	return source, err
}

// Painted returns the source's pixels with straight alpha. They are the caller's own.
func (s *Source) Painted() (*image.NRGBA, error) {
	if s.painted != nil {
		return s.painted()
	}
	pixels, err := s.pixels()
	if err != nil {
		return nil, err
	}
	return Straight(pixels), nil
}

// Resembles reports whether two sources have one size, and premultiplied pixels that
// differ by no more than a tolerance in any channel.
func (s *Source) Resembles(other *Source, tolerance int) (bool, error) {
	if s.Size != other.Size {
		return false, nil
	}
	mine, err := s.pixels()
	if err != nil {
		return false, err
	}
	theirs, err := other.pixels()
	if err != nil {
		return false, err
	}
	for i, v := range mine.Pix {
		if int(max(v, theirs.Pix[i])-min(v, theirs.Pix[i])) > tolerance {
			return false, nil
		}
	}
	return true, nil
}

// premultiply converts a picture in place.
func premultiply(straight *image.NRGBA) *image.RGBA {
	pixels := &image.RGBA{Pix: straight.Pix, Stride: straight.Stride, Rect: straight.Rect}
	draw.Draw(pixels, pixels.Rect, straight, image.Point{}, draw.Src)
	return pixels
}

// StraightPNG decodes a PNG, whose size has been checked, with straight alpha.
func StraightPNG(r io.Reader) (*image.NRGBA, error) {
	decoded, err := png.Decode(r)
	if err != nil {
		return nil, err
	}
	return Straight(decoded), nil
}

// Straight returns a picture as straight 8-bit colour, which is the picture
// itself if it is that already.
func Straight(p image.Image) *image.NRGBA {
	if straight, ok := p.(*image.NRGBA); ok {
		return straight
	}
	straight := image.NewNRGBA(p.Bounds())
	for y := straight.Rect.Min.Y; y < straight.Rect.Max.Y; y++ {
		for x := straight.Rect.Min.X; x < straight.Rect.Max.X; x++ {
			c := p.At(x, y)
			if deep, ok := c.(color.NRGBA64); ok { // Set would go through premultiplied colour
				c = color.NRGBA{R: uint8(deep.R >> 8), G: uint8(deep.G >> 8), B: uint8(deep.B >> 8), A: uint8(deep.A >> 8)}
			}
			straight.Set(x, y, c)
		}
	}
	return straight
}
