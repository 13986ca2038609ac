package ui

import "slices"

// Choices returns a button for each label, for a segmented control or tabs.
func Choices(labels ...string) []Button {
	buttons := make([]Button, len(labels))
	for i, label := range labels {
		buttons[i].Label = label
	}
	return buttons
}

// choose sets *selected to i, and reports whether that changed it.
func choose(selected *int, i int) bool {
	changed := *selected != i
	*selected = i
	return changed
}

// SegmentedWidth returns the room that a segmented control needs.
func (c *Context) SegmentedWidth(choices []Button) (width float64) {
	for _, b := range choices {
		width += c.ButtonWidth(b)
	}
	return width
}

// Segmented draws choices side by side across r, and reports a change of
// *selected. Where they cannot fit, it becomes a dropdown.
func (c *Context) Segmented(r Rect, choices []Button, selected *int) (changed bool) {
	if len(choices) == 0 {
		return false
	}
	spare := (r.W - c.SegmentedWidth(choices)) / float64(len(choices))
	if spare < -Pad-Gap && choices[0].Icon == 0 {
		labels := make([]string, len(choices))
		for i, b := range choices {
			labels[i] = b.Label
		}
		return c.Dropdown(r, labels[0], labels, selected)
	}
	c.Rounded(r, Radius+1, Background)
	for i, b := range choices {
		part := r.CutLeft(c.ButtonWidth(b) + spare)
		hit := c.control(part, b)
		changed = hit.Clicked && choose(selected, i) || changed
		if i == *selected {
			c.Rounded(part.Inset(2), Radius-1, Strong.Fade(0.8))
		}
		c.content(part, b, choiceInk(b, i == *selected || hit.Hovered))
	}
	return changed
}

func choiceInk(b Button, lit bool) Color { return pick(b.Disabled, Faint, pick(lit, Text, Muted)) }

// Tabs draws a row of tabs over a line, and reports a change of *selected. With
// too little room the tabs close up, and then the last move into a menu; the
// selected one always shows.
func (c *Context) Tabs(r Rect, name string, tabs []Button, selected *int) (changed bool) {
	c.HLine(r.X, r.Bottom()-1, r.W, Border)
	if len(tabs) == 0 {
		return false
	}
	spare := clamp((r.W-c.SegmentedWidth(tabs))/float64(len(tabs)), -Pad, 0)
	width := func(i int) float64 { return c.ButtonWidth(tabs[i]) + spare }
	crowded := c.SegmentedWidth(tabs)+spare*float64(len(tabs)) > r.W+0.01
	if crowded {
		changed = c.moreTabs(r.CutRight(ControlHeight), name, tabs, selected)
	}
	current := clamp(*selected, 0, len(tabs)-1)
	room := r.W - width(current)
	for i, b := range tabs {
		if i != current {
			room -= width(i)
			if crowded && room < 0 {
				continue
			}
		}
		part := r.CutLeft(width(i))
		hit := c.control(part, b)
		changed = hit.Clicked && choose(selected, i) || changed
		c.content(part, b, choiceInk(b, i == *selected || hit.Hovered))
		if i == *selected {
			c.Rounded(part.CutBottom(2).InsetXY(Gap, 0), 1, Accent)
		}
	}
	return changed
}

func (c *Context) moreTabs(r Rect, name string, tabs []Button, selected *int) bool {
	if c.IconButton(r.Centered(r.W, ControlHeight), IconMore, "More tabs", 0) {
		c.OpenPopup(name, r)
	}
	return c.choiceMenu(name, len(tabs), func(i int) Button { return tabs[i] }, selected)
}

// Dropdown shows the selected option, offers all of them in a menu when it is
// clicked, and reports a change. No two that show at once may share a name.
func (c *Context) Dropdown(r Rect, name string, options []string, selected *int) bool {
	var shown string
	if *selected >= 0 && *selected < len(options) {
		shown = options[*selected]
	}
	c.Opener(r, name, shown, false)
	return c.choiceMenu(name, len(options), func(i int) Button { return Button{Label: options[i]} }, selected)
}

// Opener draws the face of a dropdown, which opens the named popup, and reports that it did. A faint label stands
// for no value.
func (c *Context) Opener(r Rect, name, label string, faint bool) bool {
	hit := c.Region(name, r)
	if hit.Clicked {
		c.OpenPopup(name, r)
	}
	c.Rounded(r, Radius, Control)
	c.highlight(r, hit)
	c.Icon(r.CutRight(IconSize+Gap), IconDown, Muted)
	r.CutLeft(Pad)
	c.Label(r, label, Style{Color: pick(faint, Muted, Text)})
	return hit.Clicked
}

// Option is one of the values that [Choose] offers.
type Option[T comparable] struct {
	Name  string
	Value T
}

// Choose adds a labelled dropdown to a column, and reports a change of *value.
// One that is not among the options is shown as "Other".
func Choose[T comparable](col *Column, label string, value *T, options []Option[T]) bool {
	selected := slices.IndexFunc(options, func(o Option[T]) bool { return o.Value == *value })
	if selected < 0 {
		selected, options = len(options), append(slices.Clip(options), Option[T]{"Other", *value})
	}
	names := make([]string, len(options))
	for i, o := range options {
		names[i] = o.Name
	}
	changed := col.c.Dropdown(col.Labeled(label), label, names, &selected)
	*value = options[selected].Value
	return changed
}

// choiceMenu is a menu of count choices, with the selected one ticked.
func (c *Context) choiceMenu(name string, count int, choice func(int) Button, selected *int) bool {
	if !c.PopupOpen(name) {
		return false
	}
	items := make([]Button, count)
	for i := range items {
		items[i] = choice(i)
		items[i].On = i == *selected
	}
	i, ok := c.Menu(name, items)
	return ok && choose(selected, i)
}
