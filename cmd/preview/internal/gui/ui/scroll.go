package ui

import "math"

const (
	notch    = 48.0 // how far one notch of the wheel scrolls
	barWidth = Pad
	minThumb = 24.0
)

// scroll is what a scrolling area remembers.
type scroll struct {
	offset   float64
	height   float64 // of the content, when it was last drawn
	grab     float64 // the offset at which a drag of the thumb began
	selected int     // the row that was last brought into view
}

func (c *Context) scroll(name string) *scroll {
	key := c.nameID(name)
	if c.scrolls[key] == nil {
		c.scrolls[key] = &scroll{selected: -1}
	}
	return c.scrolls[key]
}

// reveal scrolls just far enough to show a part of the content in a view of the given height.
func (s *scroll) reveal(top, height, view float64) {
	s.offset = min(top, max(s.offset, top+height-view))
}

// hasMore reports whether content is hidden above (-1) or below (1) a view of the given height.
func (s *scroll) hasMore(way, view float64) bool {
	return way < 0 && s.offset > 0 || way > 0 && s.offset < s.height-view-0.5
}

// ScrollTo moves the named scroll area or list to a distance from its top.
func (c *Context) ScrollTo(name string, offset float64) {
	*c.scroll(name) = scroll{offset: offset, height: math.Inf(1), selected: -1}
}

// Scroll shows in r, with padding around it, as much as fits of the column that
// content fills. It returns the height that would show all of it.
func (c *Context) Scroll(name string, r Rect, content func(col *Column)) float64 {
	s := c.scroll(name)
	c.scrolled(name, r, s, func(top float64) {
		col := c.Column(Rect{r.X + Pad, top + Pad, max(0, r.W-2*Pad), 0})
		content(col)
		s.height = col.Y + Pad - top
	})
	return s.height
}

// List describes a list of rows of one height.
type List struct {
	Name      string
	Count     int
	RowHeight float64 // zero is [RowHeight]
	Selected  int     // is brought into view whenever it changes; -1 is none
}

// List calls row for each row that shows in r, however many there are in all.
// See [Context.Row] for the usual ground of a row.
func (c *Context) List(r Rect, list List, row func(i int, r Rect)) {
	s, height := c.scroll(list.Name), pick(list.RowHeight > 0, list.RowHeight, RowHeight)
	s.height = float64(list.Count)*height + 2*Gap
	if choose(&s.selected, list.Selected) && list.Selected >= 0 {
		s.reveal(float64(list.Selected)*height, height+2*Gap, r.H)
	}
	width := r.W - Gap - pick(s.height > r.H, barWidth, Gap)
	c.scrolled(list.Name, r, s, func(top float64) {
		scope := c.scope
		for i := max(0, int((s.offset-Gap)/height)); i < list.Count && float64(i)*height+Gap < s.offset+r.H; i++ {
			c.scope = scope.child(uint64(i))
			row(i, Rect{r.X + Gap, top + Gap + float64(i)*height, max(0, width), height})
		}
	})
}

// scrolled handles the wheel and the bar around content, which is drawn from top.
func (c *Context) scrolled(name string, r Rect, s *scroll, content func(top float64)) {
	scope := c.scope
	c.scope = c.nameID(name)
	// An area with nothing to scroll leaves the wheel to the one around it.
	if s.height > r.H {
		s.offset -= c.wheel(Target{Name: name, Rect: r, wheel: true, scroll: s}).Y * notch
		s.offset += c.pages() * (r.H - RowHeight)
	}
	s.offset = clamp(s.offset, 0, s.height-r.H)
	c.Clip(r, func() { content(r.Y - float64(c.px(s.offset))/c.in.Scale) })
	c.scope = c.nameID(name)
	if s.height > r.H+0.5 {
		c.scrollBar(r.CutRight(barWidth), s)
	}
	c.scope = scope
}

// pages returns how many pages down the keys ask for. They do so only in a dialog
// or popup, where it is plain what is meant.
func (c *Context) pages() float64 {
	if c.depth == 0 {
		return 0
	}
	return pick(c.Intercept(KeyPageDown), 1.0, 0) - pick(c.Intercept(KeyPageUp), 1.0, 0)
}

func (c *Context) scrollBar(track Rect, s *scroll) {
	length := clamp(track.H*track.H/s.height, min(minThumb, track.H/2), track.H)
	rate := (s.height - track.H) / (track.H - length) // of the content to the thumb
	hit := c.hit(c.add(Target{Name: "scroll bar", Rect: track, pointer: true, grip: true}))
	if hit.Pressed {
		s.grab = s.offset
		if at := hit.Pos.Y - track.Y; at < s.offset/rate || at > s.offset/rate+length {
			s.grab = (at - length/2) * rate
		}
	}
	if hit.Held {
		s.offset = clamp(s.grab+(hit.Pos.Y-hit.Start.Y)*rate, 0, s.height-track.H)
	}
	thumb := Rect{track.X, track.Y + s.offset/rate, track.W, length}
	c.Rounded(thumb.Inset(2), 2, pick(hit.Hovered || hit.Held, Faint, Strong))
}
