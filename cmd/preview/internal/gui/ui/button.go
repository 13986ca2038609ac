package ui

// Button describes a button. It needs a label, or an icon and a tip.
type Button struct {
	Label string
	Icon  Icon
	Tip   string
	Key   Key // named in the tooltip

	Primary  bool // the main action, in the accent colour
	Flat     bool // has no face until the pointer is on it, as in a toolbar
	On       bool // shown as switched on
	Disabled bool
}

// ButtonWidth returns the room that a button needs.
func (c *Context) ButtonWidth(b Button) float64 {
	if b.Label == "" {
		return ControlHeight
	}
	return c.contentWidth(b) + 2*Pad + Gap
}

func (c *Context) contentWidth(b Button) float64 {
	return c.TextWidth(b.Label, b.font()) + pick(b.Icon != 0, IconSize+Gap, 0)
}

func (b Button) font() Font { return pick(b.Primary, Bold, Body) }

func (b Button) colors(hovered bool) (ground, ink Color) {
	switch {
	case b.Disabled:
		return pick(b.Flat, 0, Control.Fade(0.5)), Faint
	case b.Primary:
		return Accent, OnAccent
	case b.On:
		return Selection, Accent
	case b.Flat:
		return 0, pick(hovered, Text, Muted)
	}
	return Control, Text
}

// Button draws a button and reports a click.
func (c *Context) Button(r Rect, b Button) bool {
	hit := c.control(r, b)
	ground, ink := b.colors(hit.Hovered)
	c.Rounded(r, Radius, ground)
	c.highlight(r, hit)
	c.content(r, b, ink)
	return hit.Clicked
}

// control makes r answer the pointer as the button b would, with its tooltip.
func (c *Context) control(r Rect, b Button) Hit {
	hit := c.hit(c.add(Target{Name: b.Label, Tip: b.Tip, Rect: r, Disabled: b.Disabled, pointer: true}))
	if hit.Hovered && (b.Tip != "" || b.Key != 0) {
		c.Tooltip(r, pick(b.Tip != "", b.Tip, b.Label), b.Key)
	}
	return pick(b.Disabled, Hit{}, hit)
}

// highlight shows that the pointer is on a control, or pressing it.
func (c *Context) highlight(r Rect, hit Hit) {
	if hit.Hovered {
		c.Rounded(r, Radius, pick(hit.Held, shade.Fade(0.3), Hover))
	}
}

// content draws a button's icon and label in the middle of r. If both do not
// fit, the icon stands alone.
func (c *Context) content(r Rect, b Button, ink Color) {
	width := c.contentWidth(b)
	if b.Icon != 0 && (b.Label == "" || width > r.W-Gap) {
		c.Icon(r, b.Icon, ink)
		return
	}
	r = r.Centered(min(width, r.W-Gap), r.H)
	if b.Icon != 0 {
		c.Icon(r.CutLeft(IconSize), b.Icon, ink)
		r.CutLeft(Gap)
	}
	c.Label(r, b.Label, Style{Font: b.font(), Color: ink})
}

// IconButton draws a toolbar button and reports a click. The key may be zero.
func (c *Context) IconButton(r Rect, icon Icon, tip string, key Key) bool {
	return c.Button(r, Button{Icon: icon, Tip: tip, Key: key, Flat: true})
}

// Toggle draws a toolbar button that switches *on, and reports a change.
func (c *Context) Toggle(r Rect, icon Icon, tip string, key Key, on *bool) bool {
	clicked := c.Button(r, Button{Icon: icon, Tip: tip, Key: key, Flat: true, On: *on})
	*on = *on != clicked
	return clicked
}

// Checkbox draws a box with a label that switches *on, and reports a change.
func (c *Context) Checkbox(r Rect, label string, on *bool) bool {
	hit := c.Region(label, r)
	*on = *on != hit.Clicked
	box := c.Logical(c.square(r.CutLeft(IconSize).Center(), 14))
	if *on {
		c.Rounded(box, 3, Accent)
		c.Icon(box, IconCheck, OnAccent)
	} else {
		c.Rounded(box, 3, Background)
		c.Outline(box, 3, 1, pick(hit.Hovered, Muted, Strong))
	}
	r.CutLeft(6)
	c.Label(r, label, Style{})
	return hit.Clicked
}

// CheckboxWidth returns the room that a checkbox needs.
func (c *Context) CheckboxWidth(label string) float64 { return IconSize + 6 + c.TextWidth(label, Body) }

// Row draws the ground of a row of a list, and makes it answer the pointer.
// The caller then draws its content.
func (c *Context) Row(r Rect, name string, selected bool) Hit {
	hit := c.Region(name, r)
	if selected {
		c.Rounded(r, Radius, Selection)
	} else if hit.Hovered {
		c.Rounded(r, Radius, Hover)
	}
	return hit
}
