package xtest

import (
	"image"
	"strconv"
	"time"
)

// pause follows each step of input. A window sees the devices once a frame, and
// cannot tell the order of steps that fall within one. On a busy machine a frame
// can outlast any pause, so wait for a step's effect where the order matters.
const pause = 120 * time.Millisecond

func (a *App) step(args ...string) {
	a.t.Helper()
	a.xdotool(args...)
	time.Sleep(pause)
}

// Key taps keys, one after another. They have xdotool's names: "Return", "ctrl+o".
func (a *App) Key(keys ...string) {
	a.t.Helper()
	for _, key := range keys {
		a.step("key", key)
	}
}

// Hold keeps a key down while during runs.
func (a *App) Hold(key string, during func()) {
	a.t.Helper()
	a.step("keydown", key)
	during()
	a.step("keyup", key)
}

// Type types text.
func (a *App) Type(text string) {
	a.t.Helper()
	a.step("type", "--", text)
}

// MoveTo moves the pointer. Positions are in pixels from the window's corner.
func (a *App) MoveTo(p image.Point) {
	a.t.Helper()
	a.step("mousemove", "--window", a.window, strconv.Itoa(p.X), strconv.Itoa(p.Y))
}

// Button is a mouse button, or a notch of the wheel.
type Button string

// The buttons.
const (
	Left      Button = "1"
	Right     Button = "3"
	WheelUp   Button = "4"
	WheelDown Button = "5"
)

// Click clicks a button at a position.
func (a *App) Click(button Button, p image.Point) {
	a.t.Helper()
	a.MoveTo(p)
	a.step("click", string(button))
}

// Drag presses the left button at one position and lets it go at another.
func (a *App) Drag(from, to image.Point) {
	a.t.Helper()
	a.MoveTo(from)
	a.step("mousedown", string(Left))
	a.MoveTo(from.Add(to).Div(2))
	a.MoveTo(to)
	a.step("mouseup", string(Left))
}

// Scroll turns the wheel down over a position, by thirty notches a second.
func (a *App) Scroll(p image.Point, notches int) {
	a.t.Helper()
	a.MoveTo(p)
	a.step("click", "--repeat", strconv.Itoa(notches), "--delay", "33", string(WheelDown))
}
