package ui

import (
	"image"
	"iter"
	"math"
	"sort"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"petpreview/render"
)

// Align is where a line of text lies between the left and the right.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Center
	Right
)

// Style is how text looks. Its zero value is body text on the left.
type Style struct {
	Font  Font
	Color Color
	Align Align
}

// composed joins each letter with its accents. macOS stores the names of files with
// them apart, and the fonts have only whole letters.
func composed(text string) string { return norm.NFC.String(text) }

// TextWidth returns the room that a line of text needs.
func (c *Context) TextWidth(text string, font Font) float64 {
	return math.Ceil(c.face(font).width(text) / c.in.Scale)
}

// WithoutMiddle returns a name that fits a width, with an ellipsis in place of its middle
// if need be. Names in one pack often differ only at their ends.
func (c *Context) WithoutMiddle(name string, font Font, width float64) string {
	if c.TextWidth(name, font) <= width {
		return name
	}
	chars := []rune(composed(name))
	keeping := func(n int) string { return string(chars[:n/2]) + string(ellipsis) + string(chars[len(chars)-(n+1)/2:]) }
	return keeping(sort.Search(len(chars), func(n int) bool { return c.TextWidth(keeping(n+1), font) > width }))
}

// Label draws one line of text, midway between the top and bottom of r. Text
// that is too wide ends in an ellipsis, and shows in full as a tooltip.
func (c *Context) Label(r Rect, text string, style Style) {
	if !c.Visible(r) {
		return
	}
	if c.line(r, text, style) && c.this.tip.text == "" && c.PointsAt(r) {
		c.Tooltip(r, text, 0)
	}
}

// line draws one line of text, and reports whether it had to be shortened.
func (c *Context) line(r Rect, text string, style Style) (shortened bool) {
	if text == "" {
		return false
	}
	text = composed(text)
	f, box := c.face(style.Font), c.Device(r)
	room := r.W*c.in.Scale + 0.5
	shown, width := f.fit(text, room)
	if shown < len(text) {
		dots := f.glyph(ellipsis).advance
		if room < dots {
			return true
		}
		shown, width = f.fit(text, room-dots)
		width += dots
	}
	corner := image.Pt(
		box.Min.X+int(max(0, float64(box.Dx())-width)*float64(style.Align)/2+0.5),
		box.Min.Y+(box.Dy()-f.height+1)>>1,
	)
	item := render.Item{
		Dst:  image.Rectangle{corner, corner.Add(image.Pt(int(math.Ceil(width)), f.height))},
		Tint: pick(style.Color != 0, style.Color, Text).Premultiplied(),
	}
	// Accents and hooks can reach a little beyond the line's box.
	c.emit(item.Dst.Inset(-c.hairline()), &command{kind: drawText, item: item, face: f, text: text, shown: shown})
	return shown < len(text)
}

// Paragraph draws text from the top of r, wrapped to its width, and returns the
// height used, which may be more than that of r.
func (c *Context) Paragraph(r Rect, text string, style Style) float64 {
	row := Rect{r.X, r.Y, r.W, style.Font.LineHeight()}
	for line := range c.wrap(text, style.Font, r.W) {
		if c.Visible(row) {
			c.line(row, line, style)
		}
		row.Y += row.H
	}
	return row.Y - r.Y
}

// ParagraphHeight returns the height of text when it is wrapped to width.
func (c *Context) ParagraphHeight(text string, font Font, width float64) float64 {
	lines := 0.0
	for range c.wrap(text, font, width) {
		lines++
	}
	return lines * font.LineHeight()
}

// wrap breaks text into lines: at line ends, else after a space or a slash,
// else wherever it must.
func (c *Context) wrap(text string, font Font, width float64) iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := composed(text); rest != ""; {
			var line string
			line, rest = c.face(font).breakLine(rest, width*c.in.Scale+0.5)
			if !yield(line) {
				return
			}
		}
	}
}

func (f *face) breakLine(text string, room float64) (line, rest string) {
	n, _ := f.fit(text, room)
	if end := strings.IndexByte(text[:min(n+1, len(text))], '\n'); end >= 0 {
		return text[:end], text[end+1:]
	}
	if n < len(text) && text[n] != ' ' {
		if gap := strings.LastIndexAny(text[:n], ` /\`); gap > 0 {
			n = gap + 1
		}
	}
	if n == 0 {
		_, n = utf8.DecodeRuneInString(text)
	}
	return strings.TrimRight(text[:n], " "), strings.TrimLeft(text[n:], " ")
}

// Heading draws the title of a group of rows.
func (c *Context) Heading(r Rect, text string) {
	c.Label(r, text, Style{Font: SmallBold, Color: Muted})
}

// KeyValue draws a name on the left of r and its value on the right.
func (c *Context) KeyValue(r Rect, key, value string) {
	keyWidth := min(c.TextWidth(key, Body), max(r.W*0.45, r.W-Pad-c.TextWidth(value, Body)))
	c.Label(r.CutLeft(keyWidth), key, Style{Color: Muted})
	r.CutLeft(Pad)
	c.Label(r, value, Style{Align: Right})
}

// BadgeWidth returns the room that a badge needs.
func (c *Context) BadgeWidth(text string) float64 { return c.TextWidth(text, SmallBold) + 10 }

// Badge draws a short word on a tinted ground, across r and midway down it.
func (c *Context) Badge(r Rect, text string, color Color) {
	r = r.Centered(r.W, 16)
	c.Rounded(r, Radius, color.Fade(0.16))
	c.Label(r.InsetXY(Gap, 0), text, Style{Font: SmallBold, Color: color, Align: Center})
}

// Meter draws a thin bar across r, filled to a share from 0 to 1.
func (c *Context) Meter(r Rect, share float64, color Color) {
	r = r.Centered(r.W, min(r.H, 4))
	c.Rounded(r, r.H/2, Strong.Fade(0.6))
	if share > 0 {
		c.Rounded(r.CutLeft(max(r.H, r.W*share)), r.H/2, color)
	}
}
