package encode

import (
	"bytes"
	"compress/lzw"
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

	// These hold only opaque pixels and zeros.
	shown   *image.RGBA // what a viewer has before the pending frame
	pending *image.RGBA
	next    *image.RGBA
	stale   image.Rectangle // outside it, shown and pending are the same
	delay   int             // of the pending frame; 0 before the first

	indices [2][]byte
	packed  [2]bytes.Buffer
	lzw     lzw.Writer
}

func newGIFWriter(s *survey) *gifWriter {
	g := &gifWriter{
		translucent: s.translucent,
		shown:       image.NewRGBA(s.bounds), pending: image.NewRGBA(s.bounds), next: image.NewRGBA(s.bounds),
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
	vanishing := g.dropTranslucency(picture, changed)
	if g.delay > 0 {
		g.writePending(vanishing)
	}
	g.stale = g.stale.Union(changed)
	draw.Draw(g.pending, changed, g.next, changed.Min, draw.Src)
	g.delay = delay
}

func (g *gifWriter) finish() {
	var wipe image.Rectangle
	if g.translucent {
		wipe = g.shown.Rect // not every viewer starts the next pass afresh
	}
	g.writePending(wipe)
	g.out.WriteByte(';')
}

// bayer is the order in which the pixels of a square fill in as alpha rises.
var bayer = [4][4]int{{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}

// dropTranslucency copies an area of a picture to next, with each pixel made opaque or
// absent. It returns where pixels of the pending frame are now absent.
func (g *gifWriter) dropTranslucency(picture *image.RGBA, area image.Rectangle) (vanishing image.Rectangle) {
	draw.Draw(g.next, area, picture, area.Min, draw.Src)
	for y := area.Min.Y; y < area.Max.Y && g.translucent; y++ {
		line, old := row(g.next, area, y), row(g.pending, area, y)
		for i, x := 0, area.Min.X; i < len(line); i, x = i+4, x+1 {
			if p := pixelAt(line, i); p.alpha() > 16*bayer[y%4][x%4]+7 {
				binary.LittleEndian.PutUint32(line[i:], uint32(p.straight(nil)|opaque))
				continue
			}
			binary.LittleEndian.PutUint32(line[i:], 0)
			if pixelAt(old, i) != 0 {
				vanishing = vanishing.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return vanishing
}

// writePending writes the pending frame, and has at least the area wipe cleared after it.
func (g *gifWriter) writePending(wipe image.Rectangle) {
	const keep, clearAfter, hasTransparency = 1 << 2, 2 << 2, 1
	area := atLeastOnePixel(Differences(g.shown, g.pending, g.stale).Union(wipe))
	g.frames++
	if g.frames == 1 {
		area = g.shown.Rect // some viewers take the first frame for the whole picture
	}
	disposal := byte(keep)
	if !wipe.Empty() {
		disposal = clearAfter
	}
	g.out.Write([]byte{0x21, 0xf9, 4, disposal | hasTransparency, byte(g.delay), byte(g.delay >> 8), 0, 0, ','})
	g.words(area.Min.X, area.Min.Y, area.Dx(), area.Dy())
	g.writePixels(area)

	g.stale = (image.Rectangle{})
	if wipe.Empty() {
		draw.Draw(g.shown, area, g.pending, area.Min, draw.Src)
	} else {
		draw.Draw(g.shown, area, image.Transparent, image.Point{}, draw.Src)
		g.stale = area
	}
}

func (g *gifWriter) words(values ...int) {
	for _, v := range values {
		g.out.Write([]byte{byte(v), byte(v >> 8)})
	}
}
