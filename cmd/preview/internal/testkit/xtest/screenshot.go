package xtest

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/png"
	"io"
	"os"
	"testing"

	"petpreview/cmd/preview/internal/atomicfile"
)

// dumpHeader starts the X window dump in which Xvfb keeps its screen. A table of
// colours follows it, and then rows of blue, green, red and a spare byte.
type dumpHeader struct {
	Size          uint32
	_             [3]uint32
	Width, Height uint32
	_             [6]uint32
	Stride        uint32
	_             [6]uint32
	Colors        uint32
}

func readHeader(t testing.TB, dump io.Reader) (header dumpHeader) {
	t.Helper()
	must(t, binary.Read(dump, binary.BigEndian, &header))
	return header
}

// pixels returns where in the dump the rows start.
func (h dumpHeader) pixels() uint32 {
	const colorSize = 12
	return h.Size + h.Colors*colorSize
}

// Screenshot returns what the window shows, with its corner at 0, 0.
func (a *App) Screenshot() *image.RGBA {
	a.t.Helper()
	window := a.Bounds()
	dump, err := os.ReadFile(a.display.framebuffer)
	must(a.t, err)
	header := readHeader(a.t, bytes.NewReader(dump))
	pixels := dump[header.pixels():]

	shot := image.NewRGBA(window.Sub(window.Min))
	visible := window.Intersect(image.Rect(0, 0, int(header.Width), int(header.Height)))
	for y := visible.Min.Y; y < visible.Max.Y; y++ {
		for x := visible.Min.X; x < visible.Max.X; x++ {
			p := pixels[y*int(header.Stride)+4*x:]
			shot.SetRGBA(x-window.Min.X, y-window.Min.Y, color.RGBA{R: p[2], G: p[1], B: p[0], A: 0xff})
		}
	}
	return shot
}

// SavePNG writes a screenshot.
func (a *App) SavePNG(path string) {
	a.t.Helper()
	shot := a.Screenshot()
	must(a.t, atomicfile.Stream(path, atomicfile.Replace, func(w io.Writer) error { return png.Encode(w, shot) }))
}

// WaitForScreen waits until done accepts a screenshot, and returns that one.
func (a *App) WaitForScreen(what string, done func(shot *image.RGBA) bool) (shot *image.RGBA) {
	a.t.Helper()
	a.WaitUntil(what, func() bool {
		shot = a.Screenshot()
		return done(shot)
	})
	return shot
}

// Differences counts the pixels that differ between two pictures, or lie in only one.
func Differences(a, b *image.RGBA) (count int) {
	both := a.Rect.Union(b.Rect)
	for y := both.Min.Y; y < both.Max.Y; y++ {
		for x := both.Min.X; x < both.Max.X; x++ {
			if a.RGBAAt(x, y) != b.RGBAAt(x, y) {
				count++
			}
		}
	}
	return count
}

// blank reports whether a screenshot is all black, as a window is before its first frame.
func blank(shot *image.RGBA) bool {
	for i, value := range shot.Pix {
		if i%4 != 3 && value != 0 {
			return false
		}
	}
	return true
}
