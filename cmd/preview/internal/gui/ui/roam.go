package ui

import (
	"cmp"
	"math"
	"slices"
)

// RoamKey hands the pointer to the keys, and takes it back. See [Context.Roam].
const RoamKey = KeyF10

const roamHint = "The arrows move among the controls. " +
	"Enter clicks, Page Up and Page Down are the wheel, and Esc ends it."

// roamer is the keys standing in for the mouse. It only rewrites the frame's
// input, so every widget can be worked by key without knowing of it.
type roamer struct {
	spots []spot // one for each layer that is open, or none while the mouse has the pointer
	mouse Point  // where the real pointer lies
	guest id     // the dialog in which Tab began it, and with which it ends
	nudge int    // Left or Right on a slider, in this frame
}

// spot is the control that the keys are on. Its place outlasts a control that has gone.
type spot struct {
	id   id
	rect Rect
}

// Roam hands the pointer to the keys, until Escape or the mouse takes it back.
func (c *Context) Roam() {
	c.startRoaming(0)
	c.Toast(roamHint, Note)
}

// startRoaming starts on the text field that has the focus, or else near the mouse.
func (c *Context) startRoaming(guest id) {
	c.roamer.guest = guest
	c.roamer.spots = []spot{{c.edit.id, Rect{X: c.roamer.mouse.X, Y: c.roamer.mouse.Y}}}
}

// roam turns this frame's keys into what the mouse would have done.
func (c *Context) roam() {
	r := &c.roamer
	if c.in.Pressed != 0 || distance(c.in.Mouse, r.mouse) > dragDistance || r.guest != 0 && r.guest != c.last.modal {
		r.spots = nil
	}
	r.nudge = 0
	if r.spots == nil {
		r.mouse = c.in.Mouse
	}
	switch inDialog := c.last.keyDepth > 0; {
	case c.last.inMenu: // A menu has keys of its own.
	case r.spots == nil:
		if c.use(RoamKey, false) {
			c.Roam()
		} else if inDialog && slices.Contains(c.strokes, Stroke{Key: KeyTab}) {
			c.startRoaming(c.last.modal)
		}
	case c.use(RoamKey, false) || !inDialog && !c.Typing() && c.use(KeyEscape, false):
		r.spots = nil
	}
	if r.spots == nil || c.last.inMenu {
		return
	}
	at, controls := c.spotInLayer(), reachable(c.out.Targets)
	away := func(t Target) float64 { return distance(at.rect.Center(), t.Rect.Center()) }
	if i := slices.IndexFunc(controls, func(t Target) bool { return t.id == at.id }); i >= 0 {
		at.rect = controls[i].Rect
		c.roamKeys(at, controls[i], controls)
	} else if t, ok := cheapest(controls, away); ok {
		*at = spot{t.id, t.Rect}
		if c.use(KeyTab, false) {
			c.land(at, t)
		}
	}
	c.in.Mouse = at.rect.Center()
}

// spotInLayer returns the spot in the topmost layer. Those beneath are kept, so
// that a popup hands back to the button that opened it.
func (c *Context) spotInLayer() *spot {
	r := &c.roamer
	for len(r.spots) <= c.last.keyDepth {
		r.spots = append(r.spots, r.spots[len(r.spots)-1])
	}
	r.spots = r.spots[:c.last.keyDepth+1]
	return &r.spots[c.last.keyDepth]
}

// roamKeys carries out a key on a control. A text field that is being typed in
// keeps those that it has a use for.
func (c *Context) roamKeys(at *spot, on Target, controls []Target) {
	switch {
	case c.use(KeyUp, true):
		c.step(at, controls, Point{Y: -1})
	case c.use(KeyDown, true):
		c.step(at, controls, Point{Y: 1})
	case c.use(KeyTab, true):
		c.land(at, after(controls, on, 1))
	case c.use(Shift|KeyTab, true):
		c.land(at, after(controls, on, -1))
	case c.Typing():
	case on.slides && c.use(KeyLeft, true):
		c.roamer.nudge = -1
	case on.slides && c.use(KeyRight, true):
		c.roamer.nudge = 1
	case c.use(KeyLeft, true):
		c.step(at, controls, Point{X: -1})
	case c.use(KeyRight, true):
		c.step(at, controls, Point{X: 1})
	case c.use(KeyEnter, false):
		c.in.Pressed = pick(on.slides, 0, MouseLeft)
	case c.use(Shift|KeyEnter, false):
		c.in.Pressed = MouseRight
	case c.use(KeyPageUp, true):
		c.in.Wheel.Y = 1
	case c.use(KeyPageDown, true):
		c.in.Wheel.Y = -1
	}
}

// land puts the keys on a control. A text field takes typing at once only while a form
// is being filled in: another field just had the keys, or Tab was pressed in a dialog.
func (c *Context) land(at *spot, t Target) {
	filling := c.Typing() || c.roamer.guest != 0
	*at = spot{t.id, t.Rect}
	if c.Blur(); filling && t.types {
		c.Focus(t.Name)
	}
}

// step moves to the next control in a direction. It leaves a scrolling area only
// at the end of the content, and scrolls to keep some of that in sight.
func (c *Context) step(at *spot, controls []Target, way Point) {
	for _, area := range slices.Backward(c.out.Targets) {
		if area.scroll == nil || !area.Rect.Contains(at.rect.Center()) || !area.scroll.hasMore(way.Y, area.Rect.H) {
			continue
		}
		controls = slices.DeleteFunc(controls, func(t Target) bool { return !area.Rect.Contains(t.Rect.Center()) })
		next, ok := towards(controls, at.rect, way)
		if !ok || !area.Rect.Contains(next.Rect.Center().Add(way.Mul(next.Rect.H/2+RowHeight))) {
			area.scroll.offset += way.Y * min(notch, area.Rect.H/4)
		}
		break
	}
	if next, ok := towards(controls, at.rect, way); ok {
		c.land(at, next)
	}
}

// reachable returns the controls that a click in their middle would reach.
func reachable(targets []Target) (controls []Target) {
	for _, t := range targets {
		named := t.Name != "" || t.Tip != ""
		if named && !t.grip && topmost(targets, t.Rect.Center(), func(t *Target) bool { return t.pointer }) == t.id {
			controls = append(controls, t)
		}
	}
	return controls
}

// after returns the control so many places on from one in reading order, wrapping round.
func after(controls []Target, from Target, by int) Target {
	slices.SortStableFunc(controls, func(a, b Target) int {
		return cmp.Or(cmp.Compare(a.Rect.Center().Y, b.Rect.Center().Y), cmp.Compare(a.Rect.X, b.Rect.X))
	})
	i := slices.IndexFunc(controls, func(t Target) bool { return t.id == from.id })
	return controls[(i+by+len(controls))%len(controls)]
}

// towards returns the nearest control that lies one way, favouring those straight ahead.
func towards(controls []Target, from Rect, way Point) (Target, bool) {
	return cheapest(controls, func(t Target) float64 {
		apart, shift := between(from, t.Rect), t.Rect.Center().Sub(from.Center())
		ahead, aside := pick(way.X != 0, apart.X, apart.Y), pick(way.X != 0, apart.Y, apart.X)
		if shift.dot(way) <= 0 || ahead < -Gap {
			return math.Inf(1)
		}
		return ahead + pick(aside > -Gap, 2*(aside+ControlHeight), 0) + distance(shift, Point{})/16
	})
}

// between returns the space between two rectangles on each axis, which is negative where they overlap.
func between(a, b Rect) Point {
	return Point{max(a.X-b.Right(), b.X-a.Right()), max(a.Y-b.Bottom(), b.Y-a.Bottom())}
}

// cheapest returns the control with the least cost, if any has a finite one.
func cheapest(controls []Target, cost func(Target) float64) (best Target, ok bool) {
	least := math.Inf(1)
	for _, t := range controls {
		if n := cost(t); n < least {
			best, least, ok = t, n, true
		}
	}
	return best, ok
}

// drawRoamer rings the control that the keys are on.
func (c *Context) drawRoamer() {
	if spots := c.roamer.spots; spots != nil && !c.this.inMenu {
		c.Outline(spots[len(spots)-1].rect.Inset(-1), Radius+1, 2, White)
	}
}
