package uitest

import (
	"time"

	"petpreview/cmd/preview/internal/gui/ui"
)

// MoveTo moves the pointer.
func (d *Driver) MoveTo(p ui.Point) {
	d.Input.Mouse = p
	d.settle()
}

// Hover rests the pointer on the named thing until its tooltip shows, which takes half a second.
func (d *Driver) Hover(name string) {
	d.t.Helper()
	d.MoveTo(ui.Point{X: -1, Y: -1})
	d.MoveTo(d.Find(name).Center())
	d.Advance(time.Second / 2)
}

// Click clicks the middle of the thing that [Driver.Find] finds.
func (d *Driver) Click(name string) {
	d.t.Helper()
	d.ClickAt(d.Find(name).Center())
}

// ClickAt clicks a point. It never counts as a double click.
func (d *Driver) ClickAt(p ui.Point) { d.Drag(p, p) }

// DoubleClick clicks the named thing twice.
func (d *Driver) DoubleClick(name string) {
	d.t.Helper()
	d.Click(name)
	d.Input.Pressed, d.Input.Double = ui.MouseLeft, true
	d.settle()
}

// RightClick clicks the named thing with the right button.
func (d *Driver) RightClick(name string) {
	d.t.Helper()
	d.MoveTo(d.Find(name).Center())
	d.Input.Pressed = ui.MouseRight
	d.settle()
}

// Drag presses the left button at one point and lets it go at another.
func (d *Driver) Drag(from, to ui.Point) {
	d.Input.Mouse, d.Input.Pressed, d.Input.Down = from, ui.MouseLeft, ui.MouseLeft
	d.Frame()
	if to != from {
		d.MoveTo(to)
	}
	d.Input.Down = 0
	d.settle()
}

// Wheel turns the wheel over a point. Up is positive.
func (d *Driver) Wheel(at ui.Point, notches float64) {
	d.Input.Mouse, d.Input.Wheel.Y = at, notches
	d.settle()
}

// Press taps keys, one after another.
func (d *Driver) Press(keys ...ui.Key) {
	for _, key := range keys {
		d.Input.Strokes = []ui.Stroke{{Key: key}}
		d.settle()
	}
}

// Hold keeps keys down until the next call.
func (d *Driver) Hold(keys ...ui.Key) {
	d.Input.Held = keys
	d.Frame()
}

// Type enters text.
func (d *Driver) Type(text string) {
	d.Input.Typed = text
	d.settle()
}

// Fill types text over what the named field holds, and presses Enter.
func (d *Driver) Fill(name, text string) {
	d.t.Helper()
	d.Click(name)
	d.Press(ui.Ctrl|'A', ui.KeyBackspace)
	d.Type(text)
	d.Press(ui.KeyEnter)
}

// ClickWith clicks a point while modifiers are held.
func (d *Driver) ClickWith(modifiers ui.Key, p ui.Point) {
	d.Input.Modifiers = modifiers
	d.ClickAt(p)
	d.Input.Modifiers = 0
}

// DropAt drops files on a point.
func (d *Driver) DropAt(p ui.Point, paths ...string) {
	d.Input.Mouse = p
	d.Drop(paths...)
}

// Drop drops files on the window.
func (d *Driver) Drop(paths ...string) {
	d.Input.Dropped = paths
	d.settle()
}
