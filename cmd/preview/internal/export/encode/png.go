package encode

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image"
	"io"
	"maps"
	"slices"

	"petpreview/cmd/preview/internal/art"
	"petpreview/pets"
)

// WriteAPNG writes an animated PNG that loops, with every tick and every level of
// transparency kept. The painted colours, which may be nil, are written exactly.
func (r Animation) WriteAPNG(w io.Writer, painted art.Painted) error {
	return r.writePNG(w, painted, true)
}

// WritePNG writes an animation that is one tick long as a plain PNG.
func (r Animation) WritePNG(w io.Writer, painted art.Painted) error {
	return r.writePNG(w, painted, false)
}

func (r Animation) writePNG(w io.Writer, painted art.Painted, animated bool) error {
	s, err := r.survey()
	if err != nil {
		return err
	}
	p := newPNGWriter(s, painted)
	if animated {
		p.chunk("acTL", integers(len(s.changes), 0))
	}
	starts := slices.Concat(s.changes, []pets.Ticks{s.ticks})
	err = r(func(f Frame) error {
		if f.Tick != starts[0] {
			return nil
		}
		area := atLeastOnePixel(f.Changed)
		starts = starts[1:]
		if animated {
			p.control(area, starts[0]-f.Tick)
		}
		if f.Tick == 0 {
			p.chunk("IDAT", p.compress(f.Picture, area))
		} else {
			p.chunk("fdAT", p.nextNumber(), p.compress(f.Picture, area))
		}
		return drain(w, &p.out)
	})
	if err != nil {
		return err
	}
	p.chunk("IEND")
	return drain(w, &p.out)
}

type pngWriter struct {
	out      bytes.Buffer // what is ready for the file
	palette  *palette     // nil if there are too many colours for one
	painted  art.Painted
	sequence int
	line     []byte
	packed   bytes.Buffer
	zlib     *zlib.Writer
}

func newPNGWriter(s *survey, painted art.Painted) *pngWriter {
	const indexed, trueColor = 3, 6
	p := &pngWriter{painted: painted, zlib: zlib.NewWriter(nil)}
	p.out.WriteString("\x89PNG\r\n\x1a\n")
	size := integers(s.bounds.Dx(), s.bounds.Dy())
	if len(s.colors) > paletteSize {
		p.chunk("IHDR", size, []byte{8, trueColor, 0, 0, 0})
		return p
	}
	p.palette = exactPalette(slices.Collect(maps.Keys(s.colors)))
	var colors, alphas []byte
	for _, c := range p.palette.colors {
		colors, alphas = c.straight(painted).appendRGB(colors), append(alphas, byte(c.alpha()))
	}
	p.chunk("IHDR", size, []byte{8, indexed, 0, 0, 0})
	p.chunk("PLTE", colors)
	if s.translucent {
		p.chunk("tRNS", alphas)
	}
	return p
}

// control announces a frame that replaces an area, alpha included, and then stays.
func (p *pngWriter) control(area image.Rectangle, lasts pets.Ticks) {
	const keep, replace = 0, 0
	p.chunk("fcTL", p.nextNumber(), integers(area.Dx(), area.Dy(), area.Min.X, area.Min.Y),
		[]byte{byte(lasts >> 8), byte(lasts), 0, pets.TicksPerSecond, keep, replace})
}

func (p *pngWriter) nextNumber() []byte {
	p.sequence++
	return integers(p.sequence - 1)
}

// compress returns an area's pixels as PNG stores them, valid until the next call.
func (p *pngWriter) compress(picture *image.RGBA, area image.Rectangle) []byte {
	const unfiltered, sameAsAbove = 0, 2
	p.packed.Reset()
	p.zlib.Reset(&p.packed)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		switch line := row(picture, area, y); {
		case repeats(picture, area, y):
			clear(p.line)
			p.line[0] = sameAsAbove
		case p.palette != nil:
			p.line = p.palette.appendIndices(append(p.line[:0], unfiltered), line)
		default:
			p.line = appendStraight(append(p.line[:0], unfiltered), line, p.painted)
		}
		_, _ = p.zlib.Write(p.line) // a buffer takes anything
	}
	_ = p.zlib.Close()
	return p.packed.Bytes()
}

func (p *pngWriter) chunk(kind string, parts ...[]byte) {
	body := slices.Concat(append([][]byte{[]byte(kind)}, parts...)...)
	p.out.Write(integers(len(body) - len(kind)))
	p.out.Write(body)
	p.out.Write(integers(int(crc32.ChecksumIEEE(body))))
}

func integers(values ...int) (b []byte) {
	for _, v := range values {
		b = binary.BigEndian.AppendUint32(b, uint32(v))
	}
	return b
}
