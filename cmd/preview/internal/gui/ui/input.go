package ui

import (
	"image"
	"slices"
	"time"
)

// Buttons is a set of mouse buttons.
type Buttons uint8

// The mouse buttons.
const (
	MouseLeft Buttons = 1 << iota
	MouseRight
	MouseMiddle
)

// Stroke is one press of a key, with the modifiers held at the time.
type Stroke struct {
	Key    Key
	Repeat bool // made by holding the key down
}

// Input is all that happened since the previous frame.
type Input struct {
	Size    image.Point   // of the window, in device pixels
	Scale   float64       // device pixels in a logical unit
	Elapsed time.Duration // since the previous frame, apart from Idle
	Idle    time.Duration // that the window skipped because the app was at rest
	FPS     float64       // 0 while another window has the focus, and only new pictures are drawn

	Mouse   Point   // in logical units
	Down    Buttons // held now
	Pressed Buttons // went down, even if they are up again
	Double  bool    // that press is the second of a double click
	Wheel   Point   // in notches; up and left are positive

	Strokes   []Stroke
	Held      []Key // without modifiers, and by their places on an American keyboard
	Modifiers Key
	Typed     string

	Dropped []string // paths of files and folders
	Closing bool     // the window closes after this frame
}

// Input returns this frame's input. Widgets and [Context.Pressed] are the
// better way to the mouse and keys, since they heed dialogs and the focus.
func (c *Context) Input() *Input { return &c.in }

// Pressed reports whether the key has just gone down, with exactly its
// modifiers, and uses the press up. It is false while a text field has the
// focus, and outside an open dialog or popup.
func (c *Context) Pressed(key Key) bool { return !c.Typing() && c.take(key, false) }

// Repeated is like [Context.Pressed], but fires again while the key is held.
func (c *Context) Repeated(key Key) bool { return !c.Typing() && c.take(key, true) }

// Intercept is like [Context.Repeated], but works while a text field has the
// focus. Called before the field, it keeps the key from it.
func (c *Context) Intercept(key Key) bool { return c.take(key, true) }

// Held reports whether a key is down, with neither Ctrl nor Alt. It is false
// wherever [Context.Pressed] is.
func (c *Context) Held(key Key) bool {
	return !c.Typing() && c.hasKeys() && c.in.Modifiers&(Ctrl|Alt) == 0 && slices.Contains(c.in.Held, key)
}

// Typing reports whether a text field has the focus.
func (c *Context) Typing() bool { return c.edit.id != 0 && !c.edit.inMenu }

func (c *Context) hasKeys() bool { return c.depth >= c.last.keyDepth }

func (c *Context) take(key Key, repeats bool) bool { return c.hasKeys() && c.use(key, repeats) }

// use uses up a press of the key, whichever layer has the keys.
func (c *Context) use(key Key, repeats bool) bool {
	i := slices.IndexFunc(c.strokes, func(s Stroke) bool { return s.Key == key && (repeats || !s.Repeat) })
	if i < 0 {
		return false
	}
	c.strokes = slices.Delete(c.strokes, i, i+1)
	return true
}
