package ui

import (
	"hash/maphash"
	"image"
	"math"
	"slices"
	"time"

	"petpreview/render/damage"
)

// App is what a window shows.
type App interface {
	// Frame reads the input and draws everything, once for each frame.
	Frame(c *Context)
}

// Cursor is a shape of the pointer.
type Cursor int

// The pointer's shapes.
const (
	CursorArrow Cursor = iota
	CursorText
	CursorHand
	CursorCrosshair
	CursorMove
	CursorResizeX
	CursorResizeY
)

// Window is what the app asks of its window.
type Window struct {
	Title string // kept until it is changed
	Small bool   // kept until it is changed: on top of others, with a lower minimum size

	Cursor Cursor      // for this frame
	Resize image.Point // if not zero, a new size in logical units

	// Close is set before a frame in which the user asks to close the window. The
	// app may clear it, or set it. If a frame ends with it set, the next is the last.
	Close bool
}

// id tells a widget from the others. Zero is no widget.
type id uint64

// Context builds frames, and remembers what lasts between them. Apart from
// [Context.Wake], it belongs to one goroutine.
type Context struct {
	Window Window

	// Clipboard is what text fields cut to and paste from. At first it is one of the context's own.
	Clipboard Clipboard

	in      Input
	strokes []Stroke // not yet used up
	now     time.Duration
	woken   chan struct{}

	out    Output
	layers []layer // from the bottom
	depth  int     // of the layer being drawn
	clip   Rect
	this   frameFacts
	last   frameFacts

	seed  maphash.Seed
	scope id
	names map[id]uint64 // how often each has been used in this frame

	faces   [fontCount]*face
	pointer pointer
	roamer  roamer
	edit    editor
	popups  []popup
	toasts  []toast
	linger  linger
	scrolls map[id]*scroll
}

// layer is one level of the window: the panels, or a dialog or popup above them.
type layer struct {
	commands []command
	targets  []Target
}

// frameFacts is what a frame learns that the next one needs.
type frameFacts struct {
	keyDepth int // of the topmost dialog or popup
	modal    id  // the lowest of those
	inMenu   bool
	resting  bool
	restless bool
	tip      tip
	carried  carried
}

// NewContext returns a context that has drawn nothing yet.
func NewContext() *Context {
	return &Context{
		Clipboard: new(ownClipboard),
		seed:      maphash.MakeSeed(), woken: make(chan struct{}, 1), layers: make([]layer, 1),
		names: map[id]uint64{}, scrolls: map[id]*scroll{},
	}
}

// Run builds one frame of the app. The output is valid until the next call.
func (c *Context) Run(in Input, app App) *Output {
	c.begin(in)
	app.Frame(c)
	c.end()
	return &c.out
}

func (c *Context) begin(in Input) {
	if in.Scale != c.in.Scale {
		c.faces = [fontCount]*face{}
	}
	c.in, c.now = in, c.now+in.Idle+in.Elapsed
	c.strokes = append(c.strokes[:0], in.Strokes...)
	c.last, c.this = c.this, frameFacts{}
	c.Window.Cursor, c.Window.Resize = CursorArrow, image.Point{}
	c.roam()
	c.pointer.begin(&c.in, c.out.Targets)
	c.leaveField()

	clear(c.names)
	for i := range c.layers {
		l := &c.layers[i]
		l.commands, l.targets = l.commands[:0], l.targets[:0]
	}
	c.out.reset(in.Size, in.Scale)
	c.clip = c.Bounds()
	c.Fill(c.clip, Background)
}

func (c *Context) end() {
	c.depth = len(c.layers) - 1
	c.drawRoamer()
	c.drawCarried()
	c.drawToasts()
	c.drawTip()
	c.depth = 0
	c.closeUndrawnPopups()
	if !c.edit.drawn {
		c.Blur()
	}
	c.edit.drawn = false
	c.pointer.end(&c.in)

	for _, l := range c.layers {
		c.out.commands = append(c.out.commands, l.commands...)
		for _, raised := range []bool{false, true} {
			for _, t := range l.targets {
				if t.raised == raised {
					c.out.Targets = append(c.out.Targets, t)
				}
			}
		}
	}
	c.out.collectStages()
	c.out.AtRest = c.this.resting && !c.this.restless
}

// Bounds returns the whole window.
func (c *Context) Bounds() Rect {
	return Rect{W: float64(c.in.Size.X) / c.in.Scale, H: float64(c.in.Size.Y) / c.in.Scale}
}

// Scale returns how many device pixels make a logical unit.
func (c *Context) Scale() float64 { return c.in.Scale }

// Elapsed returns the time since the previous frame, not counting any spent at rest.
func (c *Context) Elapsed() time.Duration { return c.in.Elapsed }

// Device returns the device pixels that r covers.
func (c *Context) Device(r Rect) image.Rectangle {
	return image.Rectangle{image.Pt(c.px(r.X), c.px(r.Y)), image.Pt(c.px(r.Right()), c.px(r.Bottom()))}
}

// Logical is the reverse of [Context.Device].
func (c *Context) Logical(r image.Rectangle) Rect { return logical(r, c.in.Scale) }

func logical(r image.Rectangle, scale float64) Rect {
	return Rect{float64(r.Min.X) / scale, float64(r.Min.Y) / scale, float64(r.Dx()) / scale, float64(r.Dy()) / scale}
}

// px turns logical units into whole device pixels.
func (c *Context) px(v float64) int { return int(math.Floor(v*c.in.Scale + 0.5)) }

// Rest says that after this frame nothing changes by itself, so the window may
// idle until there is input or a call of [Context.Wake]. While idle, it still
// builds a few frames a second.
func (c *Context) Rest() { c.this.resting = true }

// KeepAwake overrules [Context.Rest] for this frame.
func (c *Context) KeepAwake() { c.this.restless = true }

// Wake asks an idle window for a frame. Any goroutine may call it.
func (c *Context) Wake() {
	select {
	case c.woken <- struct{}{}:
	default:
	}
}

// Woken returns the channel on which the window hears of [Context.Wake].
func (c *Context) Woken() <-chan struct{} { return c.woken }

// Clip confines what draw draws, and where its widgets can be clicked, to r.
func (c *Context) Clip(r Rect, draw func()) {
	outer := c.clip
	c.clip = outer.Intersect(r)
	draw()
	c.clip = outer
}

// Visible reports whether any of r lies within the clip.
func (c *Context) Visible(r Rect) bool { return !c.clip.Intersect(r).Empty() }

// above runs draw on the next layer up, free of the clip. That layer takes
// the keys, and the pointer, from those below. It reports a press that fell on
// nothing that draw drew.
func (c *Context) above(name string, draw func()) (pressedOutside bool) {
	clip, scope := c.clip, c.scope
	c.depth++
	if c.depth == len(c.layers) {
		c.layers = append(c.layers, layer{})
	}
	c.clip, c.scope = c.Bounds(), c.nameID(name)
	c.this.keyDepth = max(c.this.keyDepth, c.depth)
	if c.depth == 1 {
		c.this.modal = c.scope
	}
	if c.edit.depth < c.depth && !c.edit.inMenu {
		c.Blur()
	}
	outside := c.block(c.clip)
	draw()
	c.depth--
	c.clip, c.scope = clip, scope
	return c.pointer.hot == outside && c.in.Pressed != 0
}

// nameID returns the id that a name has everywhere.
func (c *Context) nameID(name string) id { return id(maphash.String(c.seed, name)) }

// newID returns the id of the next widget with this name in the present scope.
func (c *Context) newID(name string) id {
	base := c.scope.child(uint64(c.nameID(name)))
	c.names[base]++
	return base.child(c.names[base])
}

// topmost returns the highest wanted target at a point.
func topmost(targets []Target, at Point, wanted func(*Target) bool) id {
	for i := range slices.Backward(targets) {
		if t := &targets[i]; t.Rect.Contains(at) && wanted(t) {
			return t.id
		}
	}
	return 0
}

func (i id) child(n uint64) id { return id(damage.Hash(i).With(0).With(n)) }
