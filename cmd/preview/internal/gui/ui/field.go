package ui

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxText is the most that a text field takes, in bytes.
const maxText = 4096

// Field describes a text field.
type Field struct {
	Name        string // no two that show at once may share one
	Placeholder string
	Search      bool // has a magnifier, and a button that clears it
}

// Edit is what happened to a text field in this frame.
type Edit struct {
	Changed   bool
	Submitted bool // Enter was pressed
}

// editor is the state of the one field that has the focus.
type editor struct {
	id            id
	depth         int
	drawn         bool
	caret, anchor int     // byte offsets; the selection lies between them
	scroll        float64 // of the text, to the left
	text          string  // as the field last left it
	fresh         bool    // has just been given the focus by the app
	inMenu        bool    // its menu is open, and has the keys
	draft         string  // of a stepper

	// These are for a value field.
	original string
	commit   func(text string)
}

// Focus gives the keys to the named text field, with all its text selected.
func (c *Context) Focus(name string) {
	c.Blur()
	c.edit = editor{id: c.nameID(name), depth: len(c.layers), drawn: true, fresh: true}
}

// Focused reports whether the named text field has the focus.
func (c *Context) Focused(name string) bool { return c.edit.id == c.nameID(name) }

// Blur takes the focus from whichever text field has it. A value field hands over what was typed.
func (c *Context) Blur() {
	left := c.edit
	c.edit = editor{}
	if left.commit != nil && left.text != left.original {
		left.commit(left.text)
	}
}

// well draws the sunken ground of a field.
func (c *Context) well(r Rect, focused bool) {
	c.Rounded(r, Radius, Background)
	c.Outline(r, Radius, 1, pick(focused, Accent, Border))
}

// TextField edits one line of text. Escape, or a click elsewhere, ends the
// editing; so does Enter in a search field.
func (c *Context) TextField(r Rect, f Field, text *string) Edit {
	c.well(r, c.Focused(f.Name))
	inner := r.InsetXY(Pad-1, 0)
	if f.Search {
		c.Icon(inner.CutLeft(IconSize-2), IconSearch, Faint)
		inner.CutLeft(Gap + 1)
		inner.CutRight(pick(*text != "", IconSize, 0))
	}
	edit := c.textLine(r, inner, f.Name, text)
	if *text == "" {
		c.line(inner, f.Placeholder, Style{Color: Faint})
	} else if f.Search && c.IconButton(r.CutRight(r.H).Inset(2), IconClose, "Clear", 0) {
		*text, edit.Changed = "", true
	}
	if f.Search && edit.Submitted {
		c.Blur()
	}
	return edit
}

// textLine edits text that is drawn in inner, and answers the pointer in outer.
func (c *Context) textLine(outer, inner Rect, name string, text *string) (edit Edit) {
	self, e := c.nameID(name), &c.edit
	c.addAs(self, Target{Name: name, Rect: outer, pointer: true, types: true})
	hit := c.hit(self)
	if hit.Hovered || hit.Held {
		c.Window.Cursor = CursorText
	}
	if (hit.Pressed || hit.RightClicked) && e.id != self {
		*e = editor{id: self}
	}
	if e.id != self {
		c.Label(inner, *text, Style{})
		return edit
	}

	e.adopt(*text)
	e.drawn, e.depth = true, c.depth
	c.pointAtText(hit, inner)
	c.textMenu(hit)
	submitted, escaped := c.typeText()
	edit = Edit{Changed: e.text != *text, Submitted: submitted}
	*text = e.text
	c.drawEditor(inner)
	if escaped {
		e.commit = nil
		c.Blur()
	}
	return edit
}

// adopt takes over text that the app may have changed since the last frame.
func (e *editor) adopt(text string) {
	if e.fresh || text != e.text {
		e.text, e.caret, e.anchor = text, len(text), pick(e.fresh, 0, len(text))
		e.fresh = false
	}
}

func (c *Context) pointAtText(hit Hit, inner Rect) {
	e, f := &c.edit, c.face(Body)
	switch {
	case hit.DoubleClicked:
		e.anchor, e.caret = 0, len(e.text)
	case hit.Pressed || hit.Dragging:
		at, _ := f.fit(e.text, (hit.Pos.X-inner.X+e.scroll)*c.in.Scale+f.size/4)
		e.move(at, hit.Dragging || c.in.Modifiers&Shift != 0)
	}
}

// typeText applies this frame's typing. The keys that it has no use for are left.
func (c *Context) typeText() (submitted, escaped bool) {
	if c.edit.inMenu {
		return false, false
	}
	c.edit.insert(c.in.Typed)
	left := c.strokes[:0]
	for _, stroke := range c.strokes {
		switch {
		case stroke.Key == KeyEnter:
			submitted = submitted || !stroke.Repeat
		case stroke.Key == KeyEscape:
			escaped = true
		case !c.clipboardKey(stroke.Key) && !c.edit.press(stroke.Key):
			left = append(left, stroke)
		}
	}
	c.strokes = left
	return submitted, escaped
}

// insert puts what can be printed of text in place of the selection, and reports whether there was room.
func (e *editor) insert(text string) bool {
	text = strings.Map(printable, text)
	from, to := e.selection()
	if len(e.text)-(to-from)+len(text) > maxText {
		return false
	}
	if text != "" {
		e.replace(text)
	}
	return true
}

func printable(char rune) rune { return pick(unicode.IsControl(char), -1, char) }

// press applies a key, and reports whether it belongs to the field.
func (e *editor) press(key Key) bool {
	selecting, byWord := key&Shift != 0, key&(Ctrl|Alt) != 0
	from, to := e.selection()
	switch base := key &^ modifiers; {
	case key == selectAllKey:
		e.anchor, e.caret = 0, len(e.text)
	case base == KeyHome || base == KeyEnd:
		e.move(pick(base == KeyHome, 0, len(e.text)), selecting)
	case (base == KeyLeft || base == KeyRight) && from != to && !selecting:
		e.move(pick(base == KeyLeft, from, to), false)
	case base == KeyLeft || base == KeyRight:
		e.move(e.step(base == KeyRight, byWord), selecting)
	case base == KeyBackspace || base == KeyDelete:
		if from == to {
			e.move(e.step(base == KeyDelete, byWord), true)
		}
		e.replace("")
	default:
		return !byWord && (base < KeyEnter || base == KeySpace)
	}
	return true
}

// step returns the place one character, or one word, from the caret.
func (e *editor) step(forward, byWord bool) int {
	inWord := func(char rune) bool { return unicode.IsLetter(char) || unicode.IsDigit(char) }
	between := func(char rune) bool { return !inWord(char) }
	before, after := e.text[:e.caret], e.text[e.caret:]
	switch {
	case forward && byWord:
		return len(e.text) - len(strings.TrimLeftFunc(strings.TrimLeftFunc(after, between), inWord))
	case byWord:
		return len(strings.TrimRightFunc(strings.TrimRightFunc(before, between), inWord))
	case forward:
		_, size := utf8.DecodeRuneInString(after)
		return e.caret + size
	}
	_, size := utf8.DecodeLastRuneInString(before)
	return e.caret - size
}

func (e *editor) selection() (from, to int) { return min(e.caret, e.anchor), max(e.caret, e.anchor) }

func (e *editor) move(to int, selecting bool) {
	e.caret, e.anchor = to, pick(selecting, e.anchor, to)
}

// replace puts text in place of the selection.
func (e *editor) replace(text string) {
	from, to := e.selection()
	e.text = e.text[:from] + text + e.text[to:]
	e.move(from+len(text), false)
}

// drawEditor draws the text, scrolled to show the caret, which does not blink
// so that the window can rest.
func (c *Context) drawEditor(r Rect) {
	e := &c.edit
	offset := func(n int) float64 { return c.face(Body).width(e.text[:n]) / c.in.Scale }
	caret, width := offset(e.caret), offset(len(e.text))
	e.scroll = clamp(clamp(e.scroll, caret-r.W+1, caret), 0, width-r.W+1)
	c.Clip(r.InsetXY(-1, 0), func() {
		x, mark := r.X-e.scroll, r.Centered(r.W, Body.LineHeight()-2)
		from, to := e.selection()
		c.Fill(Rect{x + offset(from), mark.Y, offset(to) - offset(from), mark.H}, Accent.Fade(0.35))
		c.line(Rect{x, r.Y, width + 1, r.H}, e.text, Style{})
		c.VLine(x+caret, mark.Y, mark.H, Text)
	})
}
