// Package encode encodes a picture for every tick as a GIF, an APNG or a video.
//
// The encoders hold a few pictures at a time, however long the animation is. What a
// file's header must know (its colours, its number of frames) they learn by
// running the animation once before they write.
package encode

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"io"

	"petpreview/cmd/preview/internal/art"
	"petpreview/pets"
)

// Frame is the picture at one tick.
type Frame struct {
	Tick pets.Ticks // from 0

	// Picture has its corner at 0, 0 and no gap between rows. It is valid until the next frame.
	Picture *image.RGBA

	// Changed is empty if the picture is that of the tick before, and otherwise
	// covers every difference. On the first tick it covers everything.
	Changed image.Rectangle
}

// Animation calls show with at least one frame, the same ones each time that it is
// run, and stops at the first error.
type Animation func(show func(Frame) error) error

// longestFrame keeps a frame's delay within the 16 bits that both formats give it.
const longestFrame pets.Ticks = 30_000

// survey is what a first run of an animation finds.
type survey struct {
	bounds  image.Rectangle
	ticks   pets.Ticks
	changes []pets.Ticks // the ticks on which a frame begins

	// colors holds the premultiplied colours, but stops growing once they are
	// too many for a palette.
	colors      map[pixel]bool
	translucent bool // whether any pixel is less than opaque
}

const paletteSize = 256

func (r Animation) survey() (*survey, error) {
	s := &survey{colors: map[pixel]bool{}}
	return s, r(func(f Frame) error {
		s.bounds, s.ticks = f.Picture.Rect, f.Tick+1
		if !f.Changed.Empty() || f.Tick-s.changes[len(s.changes)-1] == longestFrame {
			s.changes = append(s.changes, f.Tick)
		}
		for y := f.Changed.Min.Y; y < f.Changed.Max.Y; y++ {
			if line := row(f.Picture, f.Changed, y); !repeats(f.Picture, f.Changed, y) {
				s.note(line)
			}
		}
		return nil
	})
}

func (s *survey) note(line []byte) {
	var last pixel
	for i := 0; i < len(line); i += 4 {
		if p := pixelAt(line, i); i == 0 || p != last {
			last, s.translucent = p, s.translucent || p.alpha() != 0xff
			if len(s.colors) <= paletteSize {
				s.colors[p] = true
			}
		}
	}
}

// pixel is red, green, blue and alpha, from the lowest byte up.
type pixel uint32

const opaque pixel = 0xff << 24

func pixelAt(line []byte, offset int) pixel { return pixel(binary.LittleEndian.Uint32(line[offset:])) }

func (p pixel) alpha() int { return int(p >> 24) }

func (p pixel) channel(n int) int { return int(p >> (8 * n) & 0xff) }

// straight undoes the multiplication by alpha. The painted colours may be nil.
func (p pixel) straight(painted art.Painted) pixel {
	if p&opaque == opaque {
		return p
	}
	c := painted.Straight(color.RGBA{R: byte(p), G: byte(p >> 8), B: byte(p >> 16), A: byte(p >> 24)})
	return pixel(c.R) | pixel(c.G)<<8 | pixel(c.B)<<16 | pixel(c.A)<<24
}

func (p pixel) appendRGB(b []byte) []byte { return append(b, byte(p), byte(p>>8), byte(p>>16)) }

// appendStraight appends a line of premultiplied pixels with straight alpha.
func appendStraight(b, line []byte, painted art.Painted) []byte {
	for i := 0; i < len(line); i += 4 {
		b = binary.LittleEndian.AppendUint32(b, uint32(pixelAt(line, i).straight(painted)))
	}
	return b
}

// row returns the bytes of a picture's row y that lie within an area.
func row(picture *image.RGBA, area image.Rectangle, y int) []byte {
	return picture.Pix[picture.PixOffset(area.Min.X, y):][:4*area.Dx()]
}

// repeats reports whether row y of an area is the same as the one above it, as
// most rows of enlarged pixel art are.
func repeats(picture *image.RGBA, area image.Rectangle, y int) bool {
	return y > area.Min.Y && bytes.Equal(row(picture, area, y), row(picture, area, y-1))
}

// Differences returns the smallest rectangle that holds all that differs between
// two pictures within an area.
func Differences(a, b *image.RGBA, area image.Rectangle) (found image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		p, q := row(a, area, y), row(b, area, y)
		if bytes.Equal(p, q) {
			continue
		}
		left, right := 0, area.Dx()
		for pixelAt(p, 4*left) == pixelAt(q, 4*left) {
			left++
		}
		for pixelAt(p, 4*right-4) == pixelAt(q, 4*right-4) {
			right--
		}
		found = found.Union(image.Rect(area.Min.X+left, y, area.Min.X+right, y+1))
	}
	return found
}

// atLeastOnePixel returns an area, or one pixel if it is empty: a frame cannot have none.
func atLeastOnePixel(area image.Rectangle) image.Rectangle {
	if area.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return area
}

// drain empties a buffer into a file.
func drain(w io.Writer, ready *bytes.Buffer) error {
	_, err := ready.WriteTo(w)
	return err
}
