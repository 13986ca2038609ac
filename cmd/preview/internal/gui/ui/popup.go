package ui

import "slices"

// popup is an open popup. Each lies above those before it.
type popup struct {
	name   string
	anchor Rect
	depth  int // of the layer that opened it
	drawn  bool
	cursor int // the item of a menu that the keys or the pointer are on
}

// OpenPopup opens the named popup or menu, beside anchor. It stays open for as
// long as it is drawn in every frame, until Escape or a click outside it.
func (c *Context) OpenPopup(name string, anchor Rect) {
	c.popups = slices.DeleteFunc(c.popups, func(p popup) bool { return p.depth >= c.depth })
	// A message that only tells of something done would cover the popup.
	c.toasts = slices.DeleteFunc(c.toasts, func(t toast) bool { return t.color == Note || t.color == Success })
	c.popups = append(c.popups, popup{name: name, anchor: anchor, depth: c.depth, drawn: true, cursor: -1})
	c.ScrollTo(name+" menu", 0)
}

// OpenMenu opens the named popup or menu at the pointer, as for a right click.
func (c *Context) OpenMenu(name string) { c.OpenPopup(name, Rect{X: c.in.Mouse.X, Y: c.in.Mouse.Y}) }

// PopupOpen reports whether the named popup or menu is open.
func (c *Context) PopupOpen(name string) bool { return c.findPopup(name) >= 0 }

// ClosePopup closes the named popup or menu, and those opened from it.
func (c *Context) ClosePopup(name string) {
	if i := c.findPopup(name); i >= 0 {
		c.popups = c.popups[:i]
	}
}

func (c *Context) findPopup(name string) int {
	return slices.IndexFunc(c.popups, func(p popup) bool { return p.name == name })
}

func (c *Context) closeUndrawnPopups() {
	c.popups = slices.DeleteFunc(c.popups, func(p popup) bool { return !p.drawn })
	for i := range c.popups {
		c.popups[i].drawn = false
	}
}

// Popup draws the named popup if it is open, and has content fill it. It is
// smaller than asked for if the window is.
func (c *Context) Popup(name string, width, height float64, content func(r Rect)) {
	i := c.findPopup(name)
	if i < 0 {
		return
	}
	c.popups[i].drawn = true
	r, escaped := c.beside(c.popups[i].anchor, width, height), false
	outside := c.above(name, func() {
		c.card(r, Raised)
		c.block(r)
		c.Clip(r, func() { content(r) })
		escaped = c.Pressed(KeyEscape)
	})
	if outside || escaped {
		c.ClosePopup(name)
	}
}

// beside places a box under anchor, or over it if there is more room there.
func (c *Context) beside(anchor Rect, width, height float64) Rect {
	window := c.Bounds().Inset(Gap)
	r := Rect{anchor.X, anchor.Bottom() + Gap, width, height}
	if r.Bottom() > window.Bottom() && anchor.Y-window.Y > window.Bottom()-anchor.Bottom() {
		r.Y = anchor.Y - Gap - height
	}
	return r.Within(window)
}

// card draws the ground of something that floats, with its shadow.
func (c *Context) card(r Rect, ground Color) {
	const radius = Radius + 2
	for spread := 2.0; spread <= 6; spread += 2 {
		c.Outline(Rect{r.X, r.Y + 2, r.W, r.H}.Inset(-spread), radius+spread, spread+2, shade.Fade(0.14))
	}
	c.Rounded(r, radius, ground)
	c.Outline(r, radius, 1, Strong.Fade(0.7))
}

// Menu draws the named menu if it is open, and returns the item that was
// chosen, by the pointer or with Up, Down and Enter. An item that is On is
// ticked, and one with no label is a line between groups.
func (c *Context) Menu(name string, items []Button) (chosen int, ok bool) {
	at := c.findPopup(name)
	if at < 0 {
		return 0, false
	}
	c.this.inMenu = true
	width, height := c.menuSize(items)
	cursor := c.popups[at].cursor
	if cursor < 0 || cursor >= len(items) {
		cursor = slices.IndexFunc(items, func(b Button) bool { return b.On })
	}
	c.Popup(name, max(width, c.popups[at].anchor.W), height, func(r Rect) {
		cursor = c.moveInMenu(items, cursor)
		if cursor >= 0 && !items[cursor].Disabled && c.Pressed(KeyEnter) {
			chosen, ok = cursor, true
		}
		c.menuItems(r, name, items, &cursor, func(i int) { chosen, ok = i, true })
		c.popups[at].cursor = cursor
	})
	if ok {
		c.ClosePopup(name)
	}
	return chosen, ok
}

func itemHeight(item Button) float64 { return pick(item.Label == "", Pad+1, ControlHeight) }

func (c *Context) menuSize(items []Button) (width, height float64) {
	for _, item := range items {
		key := pick(item.Key != 0, 2*Pad+c.TextWidth(item.Key.String(), Small), 0)
		width = max(width, c.TextWidth(item.Label, Body)+key)
		height += itemHeight(item)
	}
	return width + ControlHeight + 3*Pad, height + 2*Gap
}

// moveInMenu returns the item that Up or Down leads to.
func (c *Context) moveInMenu(items []Button, cursor int) int {
	step := pick(c.Repeated(KeyDown), 1, 0) - pick(c.Repeated(KeyUp), 1, 0)
	for i := cursor + step; step != 0 && i >= 0 && i < len(items); i += step {
		if items[i].Label != "" && !items[i].Disabled {
			return i
		}
	}
	return cursor
}

func (c *Context) menuItems(r Rect, name string, items []Button, cursor *int, clicked func(i int)) {
	s := c.scroll(name + " menu")
	c.scrolled(name+" menu", r, s, func(top float64) {
		col := c.Column(Rect{r.X + Gap, top + Gap, r.W - 2*Gap, 0})
		for i, item := range items {
			row := col.Row(itemHeight(item))
			if i == *cursor && choose(&s.selected, i) {
				s.reveal(row.Y-Gap-top, row.H+2*Gap, r.H)
			}
			if item.Label == "" {
				c.HLine(row.X, row.Y+Gap, row.W, Strong.Fade(0.7))
				continue
			}
			hit := c.control(row, Button{Label: item.Label, Tip: item.Tip, Disabled: item.Disabled})
			if hit.Hovered && c.in.Mouse != c.pointer.last {
				*cursor, s.selected = i, i
			}
			if hit.Clicked {
				clicked(i)
			}
			c.menuItem(row, item, i == *cursor)
		}
		s.height = col.Y + Gap - top
	})
}

func (c *Context) menuItem(row Rect, item Button, lit bool) {
	if lit {
		c.Rounded(row, Radius, Selection)
	}
	icon, ink := pick(item.On, IconCheck, item.Icon), pick(item.On, Accent, choiceInk(item, false))
	c.Icon(row.CutLeft(ControlHeight), icon, ink)
	row.CutRight(Pad)
	key := item.Key.String()
	c.Label(row.CutRight(c.TextWidth(key, Small)), key, Style{Font: Small, Color: Muted})
	c.Label(row, item.Label, Style{Color: choiceInk(item, true)})
}
