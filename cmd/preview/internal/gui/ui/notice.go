package ui

import (
	"slices"
	"time"
)

const (
	tipDelay  = 450 * time.Millisecond
	tipWidth  = 300.0
	toastTime = 3 * time.Second
	maxToasts = 3
)

// tip is the tooltip that a frame asked for.
type tip struct {
	anchor Rect
	text   string
	key    Key
}

// linger is the pointer's stay on one widget.
type linger struct {
	on      id
	since   time.Duration
	clicked bool // which puts its tooltip away
}

// Tooltip shows text and the name of a key, which may be zero, beside anchor
// once the pointer has lingered. Call it in each frame in which the pointer is
// on the thing that it explains.
func (c *Context) Tooltip(anchor Rect, text string, key Key) {
	c.this.tip = tip{anchor, text, key}
}

func (c *Context) drawTip() {
	t := c.this.tip
	if t.text == "" || c.linger.on != c.pointer.hot {
		c.linger = linger{on: c.pointer.hot, since: c.now}
	}
	c.linger.clicked = c.linger.clicked || c.in.Down|c.in.Pressed != 0
	if t.text == "" || c.linger.clicked {
		return
	}
	if c.last.tip.text == "" {
		c.linger.since = c.now
	}
	if c.now-c.linger.since < tipDelay {
		c.KeepAwake()
		return
	}
	key := t.key.String()
	keyWidth := pick(key != "", c.BadgeWidth(key)+Pad, 0)
	width := c.wrappedWidth(t.text, min(tipWidth, c.Bounds().W-3*Pad-keyWidth))
	r := c.beside(t.anchor, width+keyWidth+2*Pad, c.ParagraphHeight(t.text, Body, width)+2*Gap)
	c.card(r, Raised)
	r = r.InsetXY(Pad, Gap)
	c.Paragraph(r.CutLeft(width), t.text, Style{})
	if key != "" {
		r.CutLeft(Pad)
		c.Badge(r.CutTop(Body.LineHeight()), key, Muted)
	}
}

// wrappedWidth returns the width of the longest line of text, wrapped to limit.
func (c *Context) wrappedWidth(text string, limit float64) (width float64) {
	for line := range c.wrap(text, Body, limit) {
		width = max(width, c.TextWidth(line, Body))
	}
	return width
}

// toast is a message that shows for a while.
type toast struct {
	text  string
	color Color
	until time.Duration
}

// Toast shows a message near the bottom of the window for a few seconds; a long
// one stays longer. Its colour is [Success], [Note], [Warning] or [Error].
func (c *Context) Toast(text string, color Color) {
	const readingTime = 40 * time.Millisecond // of a character
	c.DropToast(text)
	c.toasts = append(c.toasts, toast{text, color, c.now + toastTime + time.Duration(min(len(text), 200))*readingTime})
	c.toasts = c.toasts[max(0, len(c.toasts)-maxToasts):]
}

// DropToast takes a message away before its time, as when it no longer holds.
func (c *Context) DropToast(text string) {
	c.toasts = slices.DeleteFunc(c.toasts, func(t toast) bool { return t.text == text })
}

func (c *Context) drawToasts() {
	c.toasts = slices.DeleteFunc(c.toasts, func(t toast) bool { return t.until <= c.now })
	room := c.Bounds()
	room.CutBottom(BarHeight + Pad)
	for _, t := range slices.Backward(c.toasts) {
		const margins = IconSize + 4*Pad
		width := c.wrappedWidth(t.text, min(480, room.W-margins-2*Pad))
		r := room.CutBottom(c.ParagraphHeight(t.text, Body, width) + 2*Pad)
		r = r.Centered(width+margins, r.H)
		room.CutBottom(Pad)
		c.card(r, Raised)
		r = r.InsetXY(Pad+Gap, Pad)
		c.Icon(Rect{r.X, r.Y, IconSize, Body.LineHeight()}, t.icon(), t.color)
		r.CutLeft(IconSize + Pad)
		c.Paragraph(r, t.text, Style{})
	}
}

func (t toast) icon() Icon {
	switch t.color {
	case Error:
		return IconError
	case Warning:
		return IconWarning
	case Success:
		return IconCheck
	default:
		return IconInfo
	}
}
