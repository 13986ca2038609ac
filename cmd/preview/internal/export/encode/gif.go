package encode

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/draw"
	"io"
)

// WriteGIF writes a GIF that loops. It reports whether the colours are exact,
// which they are unless one frame changes to more than 255 of them.
//
// A GIF's pixel is either opaque or absent, so a translucent one, such as a soft
// shadow, becomes a fine pattern of the two that covers as much.
func (r Animation) WriteGIF(w io.Writer) (exact bool, err error) {
	s, err := r.survey()
	if err != nil {
		return false, err
	}
	g := newGIFWriter(s)
	cuts := schedule(s.changes, s.ticks)
	var changed image.Rectangle // since the last cut
	err = r(func(f Frame) error {
		changed = changed.Union(f.Changed)
		if len(cuts) == 0 || f.Tick != cuts[0].tick {
			return nil
		}
		g.add(f.Picture, changed, cuts[0].delay)
		cuts, changed = cuts[1:], image.Rectangle{}
		return drain(w, &g.out)
	})
	if err != nil {
		return false, err
	}
	g.finish()
	return !g.inexact, drain(w, &g.out)
}

// gifWriter runs one frame behind, because the only way to make a pixel
// transparent again is to have the frame before it wiped away afterwards.
type gifWriter struct {
	out         bytes.Buffer // what is ready for the file
	global      *palette     // nil if the whole animation has too many colours for one
	translucent bool
	inexact     bool
	frames      int // written so far

	pending *image.RGBA     // holds only opaque pixels and zeros
	fresh   []byte          // for each of its pixels, 1 if the viewer does not show it yet
	stale   image.Rectangle // holds all that are fresh
	delay   int             // of the pending frame; 0 before the first

	line    []byte // one row of pixels
	streams [2]stream
}

func newGIFWriter(s *survey) *gifWriter {
	g := &gifWriter{
		translucent: s.translucent, pending: image.NewRGBA(s.bounds), fresh: make([]byte, s.bounds.Dx()*s.bounds.Dy()),
	}
	colors := []pixel{0}
	for c := range s.colors {
		if c.alpha() != 0 {
			colors = append(colors, c.straight(nil)|opaque)
		}
	}
	if len(s.colors) <= paletteSize && len(colors) <= paletteSize {
		g.global = exactPalette(colors)
	}
	g.out.WriteString("GIF89a")
	g.words(s.bounds.Dx(), s.bounds.Dy())
	const eightBitChannels = 0x70
	g.out.Write([]byte{tableFlags(g.global) | eightBitChannels, 0, 0})
	g.table(g.global)
	g.out.WriteString("\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00") // loop for ever
	return g
}

func (g *gifWriter) add(picture *image.RGBA, changed image.Rectangle, delay int) {
	if g.delay > 0 {
		wiped := g.writePending(g.vanishing(picture, changed))
		changed = changed.Union(wiped)
	}
	for y := changed.Min.Y; y < changed.Max.Y; y++ {
		line, old, fresh := g.solidRow(picture, changed, y), row(g.pending, changed, y), g.freshRow(changed, y)
		if bytes.Equal(line, old) {
			continue
		}
		for x := range fresh {
			if pixelAt(line, 4*x) != pixelAt(old, 4*x) {
				fresh[x] = 1
			}
		}
		left, right := changed.Min.X+bytes.IndexByte(fresh, 1), changed.Min.X+bytes.LastIndexByte(fresh, 1)
		g.stale = g.stale.Union(image.Rect(left, y, right+1, y+1))
		copy(old, line)
	}
	g.delay = delay
}

func (g *gifWriter) freshRow(area image.Rectangle, y int) []byte {
	return g.fresh[y*g.pending.Rect.Dx()+area.Min.X:][:area.Dx()]
}

func (g *gifWriter) finish() {
	var wipe image.Rectangle
	if g.translucent {
		wipe = g.pending.Rect // not every viewer starts the next pass afresh
	}
	g.writePending(wipe)
	g.out.WriteByte(';')
}

// bayer is the order in which the pixels of a square fill in as alpha rises.
var bayer = [4][4]int{{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}

// present reports whether a pixel at a place is drawn, in a format that has no translucency.
func (p pixel) present(x, y int) bool { return p.alpha() > 16*bayer[y%4][x%4]+7 }

// solidRow returns row y of an area with each pixel made opaque or absent. It is valid until the next call.
func (g *gifWriter) solidRow(picture *image.RGBA, area image.Rectangle, y int) []byte {
	line := row(picture, area, y)
	if !g.translucent {
		return line
	}
	g.line = append(g.line[:0], line...)
	for i, x := 0, area.Min.X; i < len(line); i, x = i+4, x+1 {
		switch p := pixelAt(line, i); {
		case p == 0 || p&opaque == opaque:
		case p.present(x, y):
			binary.LittleEndian.PutUint32(g.line[i:], uint32(p.straight(nil)|opaque))
		default:
			binary.LittleEndian.PutUint32(g.line[i:], 0)
		}
	}
	return g.line
}

// vanishing returns where, within an area, pixels of the pending frame are absent from the next picture.
func (g *gifWriter) vanishing(picture *image.RGBA, area image.Rectangle) (found image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y && g.translucent; y++ {
		line, old := row(picture, area, y), row(g.pending, area, y)
		for i, x := 0, area.Min.X; i < len(line); i, x = i+4, x+1 {
			if pixelAt(old, i) != 0 && !pixelAt(line, i).present(x, y) {
				found = found.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return found
}

// writePending writes the pending frame, and has at least the area wipe cleared after it.
// It returns what is cleared, and leaves in pending what the viewer then shows.
func (g *gifWriter) writePending(wipe image.Rectangle) (wiped image.Rectangle) {
	const keep, clearAfter, hasTransparency = 1 << 2, 2 << 2, 1
	area := atLeastOnePixel(g.stale.Union(wipe))
	g.frames++
	if g.frames == 1 {
		area = g.pending.Rect // some viewers take the first frame for the whole picture
	}
	disposal := byte(keep)
	if !wipe.Empty() {
		disposal, wiped = clearAfter, area
	}
	g.out.Write([]byte{0x21, 0xf9, 4, disposal | hasTransparency, byte(g.delay), byte(g.delay >> 8), 0, 0, ','})
	g.words(area.Min.X, area.Min.Y, area.Dx(), area.Dy())
	g.writePixels(area)

	for y := g.stale.Min.Y; y < g.stale.Max.Y; y++ {
		clear(g.freshRow(g.stale, y))
	}
	g.stale = image.Rectangle{}
	draw.Draw(g.pending, wiped, image.Transparent, image.Point{}, draw.Src)
	return wiped
}

func (g *gifWriter) words(values ...int) {
	for _, v := range values {
		g.out.Write([]byte{byte(v), byte(v >> 8)})
	}
}
