// Package uitest drives an app of the widget kit without a display.
//
//	d := uitest.New(t, app, 640, 480)
//	d.Click("Play")
//	d.Press(ui.Ctrl | 'E')
//	d.WantText("Export")
//	d.SavePNG("export.png")
//
// Each action runs the frames that it takes, and one more to show its result.
// Those frames take no time, so an app's clock moves only in [Driver.Advance].
package uitest

import (
	"image"
	"image/png"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"petpreview/cmd/preview/internal/atomicfile"
	"petpreview/cmd/preview/internal/gui/ui"
)

// Func makes an app of a function.
type Func func(c *ui.Context)

// Frame calls f.
func (f Func) Frame(c *ui.Context) { f(c) }

// Driver stands in for the window and the user.
type Driver struct {
	Context *ui.Context
	Input   ui.Input   // of the next frame; its events are cleared after it
	Output  *ui.Output // of the last frame

	t      testing.TB
	app    ui.App
	canvas ui.Canvas
}

// New shows an app in a window of the given size, at a scale of 1.
func New(t testing.TB, app ui.App, width, height int) *Driver {
	d := &Driver{Context: ui.NewContext(), Input: ui.Input{Mouse: ui.Point{X: -1, Y: -1}, FPS: 60}, t: t, app: app}
	d.Resize(width, height, 1)
	return d
}

// Resize sets the window's size in logical units, and the display scale.
func (d *Driver) Resize(width, height int, scale float64) {
	d.Input.Size, d.Input.Scale = image.Pt(int(float64(width)*scale), int(float64(height)*scale)), scale
	d.settle()
}

// Frame runs one frame.
func (d *Driver) Frame() {
	d.Output = d.Context.Run(d.Input, d.app)
	in := &d.Input
	in.Pressed, in.Double, in.Wheel = 0, false, ui.Point{}
	in.Elapsed, in.Strokes, in.Typed, in.Dropped = 0, nil, "", nil
}

func (d *Driver) settle() {
	d.Frame()
	d.Frame()
}

// Advance lets time pass, in frames of a sixtieth of a second.
func (d *Driver) Advance(span time.Duration) {
	for ; span > 0; span -= time.Second / 60 {
		d.Input.Elapsed = min(span, time.Second/60)
		d.Frame()
	}
}

// Until runs frames until done is true, for work on other goroutines. It fails
// the test after ten seconds.
func (d *Driver) Until(what string, done func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(10 * time.Second); !done(); d.Frame() {
		if time.Now().After(deadline) {
			d.t.Fatalf("gave up waiting for %s; the window shows %q", what, d.Texts())
		}
		time.Sleep(time.Millisecond)
	}
	d.Frame()
}

// Texts returns every line of text that is drawn, from the bottom layer up.
func (d *Driver) Texts() (texts []string) {
	for caption := range d.Output.Captions() {
		texts = append(texts, caption.Text)
	}
	return texts
}

// Shortened returns the lines of text that did not fit and end in an ellipsis.
func (d *Driver) Shortened() (texts []string) {
	for caption := range d.Output.Captions() {
		if caption.Shortened {
			texts = append(texts, caption.Text)
		}
	}
	return texts
}

// Shows reports whether text is drawn, within a line or wrapped over several.
func (d *Driver) Shows(text string) bool { return strings.Contains(strings.Join(d.Texts(), " "), text) }

// WantText fails the test unless the window shows each of the texts.
func (d *Driver) WantText(texts ...string) {
	d.t.Helper()
	for _, text := range texts {
		if !d.Shows(text) {
			d.t.Errorf("the window does not show %q, only %q", text, d.Texts())
		}
	}
}

// Lookup returns the topmost widget with the given label, name or tooltip, or
// else the topmost line of text that reads so.
func (d *Driver) Lookup(name string) (r ui.Rect, found bool) {
	for _, target := range slices.Backward(d.Output.Targets) {
		if target.Name == name || target.Tip == name {
			return target.Rect, true
		}
	}
	for caption := range d.Output.Captions() {
		if caption.Text == name {
			r, found = caption.Rect, true
		}
	}
	return r, found
}

// Find is like [Driver.Lookup], but fails the test if there is no such thing.
func (d *Driver) Find(name string) ui.Rect {
	d.t.Helper()
	r, found := d.Lookup(name)
	if !found {
		d.t.Fatalf("nothing is called %q; the window shows %q", name, d.Texts())
	}
	return r
}

// Image paints the last frame. The picture is reused by the next call.
func (d *Driver) Image() *image.RGBA {
	d.canvas.Paint(d.Output)
	return d.canvas.Image()
}

// SavePNG writes a picture of the last frame.
func (d *Driver) SavePNG(path string) {
	d.t.Helper()
	err := atomicfile.Stream(path, atomicfile.Replace, func(w io.Writer) error { return png.Encode(w, d.Image()) })
	if err != nil {
		d.t.Fatal(err)
	}
}
