package window

import (
	"image"
	"io/fs"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"petpreview/cmd/preview/internal/gui/ui"
)

const (
	doubleClickTime     = 400 * time.Millisecond
	doubleClickDistance = 4.0
)

// devices turns Ebitengine's view of the mouse and keyboard into the kit's input.
type devices struct {
	keyboard keyboard
	last     ui.Input
	lastRead time.Time

	clickedAt time.Time // zero once the click has been doubled
	clicked   ui.Point
}

// read returns the input since the last call, and whether there was any.
func (d *devices) read(size image.Point, scale float64, now time.Time) (in ui.Input, eventful bool) {
	in = ui.Input{Size: size, Scale: scale, Dropped: dropped()}
	if !d.lastRead.IsZero() {
		in.Elapsed = now.Sub(d.lastRead)
	}
	d.readMouse(&in, now)
	d.keyboard.read(&in, now)

	was := d.last
	d.last, d.lastRead = in, now
	moved := in.Size != was.Size || in.Scale != was.Scale || in.Mouse != was.Mouse || in.Wheel != ui.Point{}
	keyed := len(in.Held)+len(in.Strokes)+len(in.Typed) > 0 || in.Modifiers != was.Modifiers
	return in, moved || keyed || in.Down|in.Pressed != 0 || len(in.Dropped) > 0
}

func (d *devices) readMouse(in *ui.Input, now time.Time) {
	x, y := ebiten.CursorPositionF()
	in.Mouse = ui.Point{X: x / in.Scale, Y: y / in.Scale}
	in.Wheel.X, in.Wheel.Y = ebiten.Wheel()
	for button, bit := range [...]ui.Buttons{
		ebiten.MouseButtonLeft: ui.MouseLeft, ebiten.MouseButtonRight: ui.MouseRight,
		ebiten.MouseButtonMiddle: ui.MouseMiddle,
	} {
		// A click that began and ended between two frames counts as held for one.
		if ebiten.IsMouseButtonPressed(ebiten.MouseButton(button)) {
			in.Down |= bit
		}
		if inpututil.IsMouseButtonJustPressed(ebiten.MouseButton(button)) {
			in.Pressed |= bit
		}
	}
	if in.Pressed&ui.MouseLeft != 0 {
		in.Double = d.click(in.Mouse, now)
	}
}

// click notes a press of the left button, and reports whether it makes a double click.
func (d *devices) click(at ui.Point, now time.Time) bool {
	travel := at.Sub(d.clicked)
	if now.Sub(d.clickedAt) < doubleClickTime && math.Hypot(travel.X, travel.Y) <= doubleClickDistance {
		d.clickedAt = time.Time{}
		return true
	}
	d.clickedAt, d.clicked = now, at
	return false
}

func dropped() (paths []string) {
	files := ebiten.DroppedFiles()
	if files == nil {
		return nil
	}
	entries, _ := fs.ReadDir(files, ".") // What could be listed is still worth opening.
	for _, entry := range entries {
		if file, ok := entry.(ebiten.AbsPather); ok {
			paths = append(paths, file.AbsPath())
		}
	}
	return paths
}
