package ui

// dragDistance is how far the pointer must travel for a press to become a drag.
const dragDistance = 4.0

// Target is a part of the window that answers the pointer.
type Target struct {
	Name     string // its label or id
	Tip      string
	Rect     Rect // the part that is not clipped
	Disabled bool

	id      id
	pointer bool // takes hovering and buttons
	wheel   bool
	raised  bool // lies above the rest of its layer

	// These are for the keys that stand in for the mouse.
	grip   bool    // is only ever dragged, so they pass it by
	slides bool    // takes Left and Right
	types  bool    // is a text field
	scroll *scroll // that its wheel moves
}

// Hit is what the pointer did to a region in this frame.
type Hit struct {
	Hovered       bool // the pointer is on it, and not busy with anything else
	Pressed       bool // the left button went down on it
	Held          bool // that press goes on, wherever the pointer is; true in its first and last frame too
	Dragging      bool // held, and has moved more than a few units
	Released      bool // that press ended
	Clicked       bool // that press ended on the region
	DoubleClicked bool // pressed for the second time in quick succession
	RightClicked  bool
	Panning       bool // the middle button went down on it and is still held

	Pos   Point // of the pointer
	Start Point // where the press began
	Delta Point // movement since the previous frame, while held or panning
}

// pointer follows the mouse from frame to frame.
type pointer struct {
	hot, wheelHot id
	active        id      // was pressed, and keeps the pointer until the release
	button        Buttons // that pressed it
	start, last   Point
	dragged       bool
}

func (p *pointer) begin(in *Input, targets []Target) {
	p.hot = topmost(targets, in.Mouse, func(t *Target) bool { return t.pointer })
	p.wheelHot = topmost(targets, in.Mouse, func(t *Target) bool { return t.wheel })

	button := in.Pressed & -in.Pressed // the first, if there are several
	if button == 0 || p.active != 0 && button != p.button {
		p.dragged = p.dragged || distance(in.Mouse, p.start) > dragDistance
		return
	}
	p.active, p.button = p.hot, button
	p.start, p.last, p.dragged = in.Mouse, in.Mouse, false
}

func (p *pointer) end(in *Input) {
	p.last = in.Mouse
	if in.Down&p.button == 0 {
		p.active = 0
	}
}

// Region makes r answer the pointer, for a panel that draws its own controls.
func (c *Context) Region(name string, r Rect) Hit {
	return c.hit(c.add(Target{Name: name, Rect: r, pointer: true}))
}

// PointsAt reports whether the pointer lies in r, with no dialog or popup above.
func (c *Context) PointsAt(r Rect) bool {
	return c.hasKeys() && c.clip.Intersect(r).Contains(c.in.Mouse)
}

// Wheel returns the notches turned over r, unless something above took them.
// Up and left are positive.
func (c *Context) Wheel(name string, r Rect) Point {
	return c.wheel(Target{Name: name, Rect: r, wheel: true})
}

func (c *Context) wheel(t Target) Point {
	if c.add(t) != c.pointer.wheelHot {
		return Point{}
	}
	return c.in.Wheel
}

// block keeps the pointer and the wheel from whatever lies under r.
func (c *Context) block(r Rect) id { return c.add(Target{Rect: r, pointer: true, wheel: true}) }

func (c *Context) add(t Target) id {
	widget := c.newID(pick(t.Name != "", t.Name, t.Tip))
	c.addAs(widget, t)
	return widget
}

func (c *Context) addAs(widget id, t Target) {
	t.id, t.Rect = widget, t.Rect.Intersect(c.clip)
	if !t.Rect.Empty() {
		l := &c.layers[c.depth]
		l.targets = append(l.targets, t)
	}
}

func (c *Context) hit(widget id) Hit {
	p := &c.pointer
	h := Hit{Pos: c.in.Mouse, Hovered: p.hot == widget && (p.active == 0 || p.active == widget)}
	if p.active != widget {
		return h
	}
	h.Start, h.Delta = p.start, c.in.Mouse.Sub(p.last)
	pressed := c.in.Pressed&p.button != 0
	switch p.button {
	case MouseLeft:
		h.Held, h.Dragging = true, p.dragged
		h.Pressed, h.DoubleClicked = pressed, pressed && c.in.Double
		h.Released = c.in.Down&MouseLeft == 0
		h.Clicked = h.Released && h.Hovered
	case MouseRight:
		h.RightClicked = pressed
	case MouseMiddle:
		h.Panning = true
	}
	return h
}
