package ui

import (
	"cmp"
	"slices"
)

// Value describes a field whose text counts only once it is finished.
type Value struct {
	Name        string // no two that show at once may share one
	Text        string // that editing starts from
	Shown       string // in place of Text while it is not being edited, such as a number with its unit
	Placeholder string
	Tip         string
}

// ValueField edits a value as text. It calls commit with a changed text when the editing ends: by Enter, by Tab,
// by a click elsewhere, by a shortcut such as Ctrl+S, or because the field or the window goes away. Only Escape
// and Ctrl+Z drop what was typed. So commit may run outside this call, and must hold all that it needs.
func (c *Context) ValueField(r Rect, v Value, commit func(text string)) {
	self, e := c.nameID(v.Name), &c.edit
	inner := r.InsetXY(Pad-1, 0)
	hit := c.hit(self)
	if e.id != self && (hit.Clicked || hit.RightClicked) {
		c.Focus(v.Name)
	}
	c.well(r, e.id == self)
	if e.id != self {
		c.addAs(self, Target{Name: v.Name, Rect: r, pointer: true, types: true})
		c.restingValue(r, inner, v, hit)
		return
	}
	if e.commit == nil {
		e.original, e.text = v.Text, v.Text
	}
	e.commit = commit
	draft := e.text
	edit := c.textLine(r, inner, v.Name, &draft)
	if draft == "" {
		c.line(inner, v.Placeholder, Style{Color: Faint})
	}
	if edit.Submitted {
		c.Blur()
	}
}

func (c *Context) restingValue(r, inner Rect, v Value, hit Hit) {
	if hit.Hovered {
		c.Window.Cursor = CursorText
		if v.Tip != "" {
			c.Tooltip(r, v.Tip, 0)
		}
	}
	if shown := cmp.Or(v.Shown, v.Text); shown != "" {
		c.Label(inner, shown, Style{})
	} else {
		c.line(inner, v.Placeholder, Style{Color: Faint})
	}
}

// leaveField ends the editing if this frame's input is meant for something else. It runs before the app does, so
// that the app has the typed value by the time that it acts on that input.
func (c *Context) leaveField() {
	e := &c.edit
	switch {
	case c.in.Closing || c.Window.Close:
		c.Blur()
	case e.inMenu:
	case c.in.Pressed != 0 && c.pointer.hot != e.id:
		c.Blur()
	case e.commit == nil:
	case e.text != e.original && c.use(Ctrl|'Z', true):
		e.text, e.fresh = e.original, true
	case c.use(KeyTab, true):
		c.focusNext(1)
	case c.use(Shift|KeyTab, true):
		c.focusNext(-1)
	case slices.ContainsFunc(c.strokes, isShortcut):
		c.Blur()
	}
}

// isShortcut reports whether a stroke is Ctrl with a letter that text fields have no use for. With Alt as well it
// is AltGr, which types.
func isShortcut(s Stroke) bool {
	letter := s.Key &^ (Ctrl | Shift)
	ownKeys := []Key{cutKey, copyKey, pasteKey, selectAllKey}
	return s.Key&Ctrl != 0 && letter >= 'A' && letter <= 'Z' && !slices.Contains(ownKeys, s.Key)
}

// focusNext moves the focus so many text fields on, in the order in which they were drawn.
func (c *Context) focusNext(by int) {
	fields := slices.DeleteFunc(reachable(c.out.Targets), func(t Target) bool { return !t.types })
	i := slices.IndexFunc(fields, func(t Target) bool { return t.id == c.edit.id }) + by
	if i < 0 || i >= len(fields) {
		c.Blur()
		return
	}
	c.Focus(fields[i].Name)
}
