package ui

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"unicode"

	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// Font is a typeface at a size.
type Font uint8

// The fonts.
const (
	Body Font = iota
	Bold
	Small
	SmallBold
	Mono
	Title

	fontCount
)

func (f Font) source() (ttf []byte, size float64) {
	switch f {
	case Bold:
		return gomedium.TTF, 12.5
	case Small:
		return goregular.TTF, 11
	case SmallBold:
		return gomedium.TTF, 11
	case Mono:
		return gomono.TTF, 11.5
	case Title:
		return gomedium.TTF, 15
	default:
		return goregular.TTF, 12.5
	}
}

// LineHeight returns the distance from one line of text to the next.
func (f Font) LineHeight() float64 {
	_, size := f.source()
	return math.Ceil(size * 1.4)
}

const (
	phases   = 4 // positions within a pixel at which a glyph can start
	ellipsis = '…'

	// missingLetter stands for one that no font has, which would otherwise be a gap.
	missingLetter = '〓'

	// The heights of the Go fonts' letters, as shares of the size.
	xHeight   = 1086.0 / 2048
	capHeight = 1480.0 / 2048
)

// face is a font at a display scale. Its lengths are in device pixels. Glyphs
// are measured and drawn when first needed.
type face struct {
	font     Font
	scale    float64
	size     float64
	height   int // of a line
	baseline int // below the top of a line

	outlines *sfnt.Font
	buffer   sfnt.Buffer
	ascii    [unicode.MaxASCII + 1]*glyph
	others   map[rune]*glyph
}

type glyph struct {
	char    rune
	index   sfnt.GlyphIndex // zero if it comes from the bitmap font
	advance float64
	masks   [phases]*image.Alpha // placed around the pen
}

func (c *Context) face(f Font) *face {
	if c.faces[f] == nil {
		ttf, size := f.source()
		outlines, err := sfnt.Parse(ttf)
		if err != nil {
			panic(err) // The font is part of the program.
		}
		size *= c.in.Scale
		height := c.px(f.LineHeight())
		c.faces[f] = &face{
			font: f, scale: c.in.Scale, size: size, outlines: outlines, others: map[rune]*glyph{},
			height: height, baseline: (height + int(math.Round(size*capHeight))) / 2,
		}
	}
	return c.faces[f]
}

func (f *face) glyph(char rune) *glyph {
	if char <= unicode.MaxASCII {
		if f.ascii[char] == nil {
			f.ascii[char] = f.measure(char)
		}
		return f.ascii[char]
	}
	if f.others[char] == nil {
		f.others[char] = f.measure(char)
	}
	return f.others[char]
}

func (f *face) measure(char rune) *glyph {
	if unicode.IsControl(char) {
		char = ' '
	}
	// A glyph that cannot be read has index zero, and so falls back too.
	index, _ := f.outlines.GlyphIndex(&f.buffer, char)
	if index == 0 {
		advance, _ := bitmapfont.Face.GlyphAdvance(char)
		return &glyph{char: char, advance: math.Round(float64(advance.Round()) * f.scale)}
	}
	advance, _ := f.outlines.GlyphAdvance(&f.buffer, index, fixed.Int26_6(f.size*64), font.HintingNone)
	return &glyph{char: char, index: index, advance: float64(advance) / 64}
}

func (f *face) width(text string) (width float64) {
	for _, char := range composed(text) {
		width += f.glyph(char).advance
	}
	return width
}

// fit returns how many bytes of text fit in room, and how wide they are.
func (f *face) fit(text string, room float64) (n int, width float64) {
	for i, char := range text {
		advance := f.glyph(char).advance
		if width+advance > room {
			return i, width
		}
		width += advance
	}
	return len(text), width
}

// paint draws a line of text whose top-left corner is at corner.
func (f *face) paint(dst *image.RGBA, corner image.Point, text string, shortened bool, c color.RGBA) {
	pen := 0.0
	put := func(char rune) {
		g, at := f.glyph(char), int(pen*phases+0.5)
		paintMask(dst, f.mask(g, at%phases), corner.Add(image.Pt(at/phases, f.baseline)), c)
		pen += g.advance
	}
	for _, char := range text {
		put(char)
	}
	if shortened {
		put(ellipsis)
	}
}

func (f *face) mask(g *glyph, phase int) *image.Alpha {
	switch {
	case g.masks[phase] != nil:
	case g.index == 0:
		g.masks[phase] = f.bitmapMask(g.char)
	default:
		g.masks[phase] = f.outlineMask(g.index, float64(phase)/phases)
	}
	return g.masks[phase]
}

// snap moves a height above the baseline so that the tops of small letters and
// of capitals fall on whole pixels, which keeps small text sharp.
func (f *face) snap(y float64) float64 {
	small, capital := f.size*xHeight, f.size*capHeight
	smallTo, capitalTo := math.Round(small), math.Round(capital)
	switch {
	case y <= small:
		return y * smallTo / small
	case y <= capital:
		return smallTo + (y-small)*(capitalTo-smallTo)/(capital-small)
	}
	return y + capitalTo - capital
}

func (f *face) outlineMask(index sfnt.GlyphIndex, shift float64) *image.Alpha {
	segments, _ := f.outlines.LoadGlyph(&f.buffer, index, fixed.Int26_6(f.size*64), nil)
	b := segments.Bounds()
	bounds := image.Rect(b.Min.X.Floor(), b.Min.Y.Floor()-1, b.Max.X.Ceil()+1, b.Max.Y.Ceil()+1)
	raster := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	for _, s := range segments {
		var x, y [3]float32
		for i, p := range s.Args {
			x[i] = float32(float64(p.X)/64 + shift - float64(bounds.Min.X))
			y[i] = float32(-f.snap(float64(-p.Y)/64) - float64(bounds.Min.Y))
		}
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			raster.MoveTo(x[0], y[0])
		case sfnt.SegmentOpLineTo:
			raster.LineTo(x[0], y[0])
		case sfnt.SegmentOpQuadTo:
			raster.QuadTo(x[0], y[0], x[1], y[1])
		case sfnt.SegmentOpCubeTo:
			raster.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	return finishMask(raster, bounds)
}

// bitmapMask scales a glyph of the bitmap font by drawing each dot as a square.
func (f *face) bitmapMask(char rune) *image.Alpha {
	box, dots, origin, _, ok := bitmapfont.Face.Glyph(fixed.Point26_6{}, char)
	if !ok {
		return &image.Alpha{}
	}
	inked := false
	size := image.Pt(int(float64(box.Dx())*f.scale)+1, int(float64(box.Dy())*f.scale)+1)
	raster, side := vector.NewRasterizer(size.X, size.Y), float32(f.scale)
	for row := range box.Dy() {
		for column := range box.Dx() {
			if _, _, _, a := dots.At(origin.X+column, origin.Y+row).RGBA(); a != 0 {
				inked = true
				x, y := float32(column)*side, float32(row)*side
				raster.MoveTo(x, y)
				raster.LineTo(x+side, y)
				raster.LineTo(x+side, y+side)
				raster.LineTo(x, y+side)
				raster.ClosePath()
			}
		}
	}
	if !inked && unicode.IsLetter(char) {
		return f.bitmapMask(missingLetter)
	}
	corner := image.Pt(int(float64(box.Min.X)*f.scale), int(float64(box.Min.Y)*f.scale))
	return finishMask(raster, image.Rectangle{corner, corner.Add(size)})
}

// finishMask returns what was drawn, with partly covered pixels strengthened:
// blended in sRGB, light text on a dark ground would otherwise look thin.
func finishMask(raster *vector.Rasterizer, bounds image.Rectangle) *image.Alpha {
	mask := image.NewAlpha(raster.Bounds())
	raster.DrawOp = draw.Src
	raster.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	for i, share := range mask.Pix {
		mask.Pix[i] = share + times(share, 0xff-share)/3
	}
	mask.Rect = bounds
	return mask
}
