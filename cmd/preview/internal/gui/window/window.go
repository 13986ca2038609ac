// Package window shows an app of the widget kit in a desktop window. It is the
// program's only Ebitengine game.
package window

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"petpreview/cmd/preview/internal/gui/ui"
)

// ErrNoDisplay says that there is no desktop to open a window on.
var ErrNoDisplay = errors.New("there is no display to open a window on")

// The least size of the window in logical units, usually and while it is [ui.Window.Small].
const (
	MinWidth       = 640
	MinHeight      = 480
	SmallMinWidth  = 240
	SmallMinHeight = 180
)

const (
	// restInterval is the time between frames while the app is at rest.
	restInterval = 250 * time.Millisecond

	// After dozeAfter without input, a resting window looks for input only once
	// in each dozeInterval, since looking is all that it still costs.
	dozeAfter    = time.Second
	dozeInterval = 60 * time.Millisecond

	// settleFrames follow any input, since a widget may show its effect a frame or two late.
	settleFrames = 3

	// garbagePercent is how far the heap may outgrow what is in use. That is mostly
	// pixels, which cost the collector nothing to look at, so it can afford to run often.
	garbagePercent = 10
)

// Options is how the window starts.
type Options struct {
	Title string
	Size  image.Point   // in logical units; kept between the minimum and the monitor's size
	Icon  []image.Image // in several sizes
}

// Run shows the app until the window is closed or the process is asked
// to end; in each case the app gets a last frame with [ui.Input.Closing]
// set. The app runs at the display's rate, with or without the focus.
//
// Run must be called from the main goroutine, and only once.
func Run(app ui.App, options Options) error {
	// Without this check, Ebitengine would take over the console's framebuffer.
	monitor := ebiten.Monitor()
	if monitor == nil {
		return ErrNoDisplay
	}
	size, maximized := fitted(options.Size, image.Pt(monitor.Size()))
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetWindowTitle(options.Title)
	ebiten.SetWindowIcon(options.Icon)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	if maximized {
		ebiten.MaximizeWindow()
	}
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetRunnableOnUnfocused(true)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	setSmall(false)

	interrupted, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(interrupted, stop) // A second signal ends the process at once.

	h := &host{app: app, context: ui.NewContext(), interrupted: interrupted.Done()}
	h.context.Window.Title = options.Title
	h.context.Clipboard = systemClipboard{}
	h.applied = h.context.Window
	run := &ebiten.RunGameOptions{X11ClassName: options.Title, X11InstanceName: "preview"}
	if err := ebiten.RunGameWithOptions(h, run); err != nil {
		return fmt.Errorf("window: %w", err)
	}
	return nil
}

// fitted returns a size for the window that keeps its lowest line on the monitor.
// Only the desktop knows how much its own bars take, so a window that was as
// large as the monitor is maximised, and any other leaves room for the usual ones.
func fitted(wanted, monitor image.Point) (size image.Point, maximized bool) {
	const bars = 100 // a title bar and a taskbar
	maximized = wanted.X > monitor.X-bars && wanted.Y > monitor.Y-bars
	if !maximized {
		monitor.Y -= bars
	}
	return image.Pt(max(MinWidth, min(wanted.X, monitor.X)), max(MinHeight, min(wanted.Y, monitor.Y))), maximized
}

// host is the Ebitengine game that runs an app.
type host struct {
	app         ui.App
	context     *ui.Context
	interrupted <-chan struct{}

	devices devices
	screen  screen
	shown   shownStages
	size    image.Point // in device pixels
	scale   float64
	applied ui.Window

	output    *ui.Output
	undrawn   bool
	unsettled int           // frames still owed to the last input
	idle      time.Duration // spent at rest since the last frame
	quiet     time.Duration // since the last input
}

// LayoutF makes one pixel of the game one pixel of the display.
func (h *host) LayoutF(width, height float64) (float64, float64) {
	h.scale = 1
	if monitor := ebiten.Monitor(); monitor != nil {
		h.scale = monitor.DeviceScaleFactor()
	}
	h.size = image.Pt(max(1, int(math.Round(width*h.scale))), max(1, int(math.Round(height*h.scale))))
	return float64(h.size.X), float64(h.size.Y)
}

// Layout is never called, since there is LayoutF.
func (h *host) Layout(width, height int) (int, int) { return width, height }

// Update runs a frame of the app, unless it is at rest and nothing has happened.
func (h *host) Update() error {
	in, eventful := h.devices.read(h.size, h.scale, time.Now())
	in.Closing, in.FPS = h.closing(), ebiten.ActualFPS()
	if ebiten.IsWindowBeingClosed() {
		h.context.Window.Close, eventful = true, true
	}
	h.quiet += in.Elapsed
	if eventful || in.Closing {
		h.unsettled, h.quiet = settleFrames, 0
	}
	if h.unsettled == 0 && h.output.AtRest && h.idle < restInterval {
		h.idle += in.Elapsed
		h.rest()
		return nil
	}
	if h.idle > 0 { // The time since the last update was spent at rest too.
		h.idle, in.Elapsed = h.idle+in.Elapsed, 0
	}
	in.Idle, h.idle = h.idle, 0
	h.unsettled = max(0, h.unsettled-1)
	background := h.quiet > backgroundAfter && !ebiten.IsFocused()
	if background {
		in.FPS = 0
	}
	h.output, h.undrawn = h.context.Run(in, h.app), true
	if background {
		h.playUntilNewPicture(in)
	}
	if in.Closing {
		return ebiten.Termination
	}
	h.apply(h.context.Window)
	return nil
}

// rest passes the time at rest, unless the app asks for a frame.
func (h *host) rest() {
	var span time.Duration
	if h.quiet > dozeAfter {
		span = dozeInterval
	}
	select {
	case <-h.context.Woken():
		h.unsettled = settleFrames
	case <-time.After(span):
	}
}

func (h *host) closing() bool {
	select {
	case <-h.interrupted:
		return true
	default:
		return h.context.Window.Close
	}
}

// Draw touches the screen only where it changed. Ebitengine presents nothing
// while the screen is untouched.
func (h *host) Draw(target *ebiten.Image) {
	if h.screen.target == nil {
		defer debug.SetGCPercent(garbagePercent) // Any sooner, it would hold up the first frame.
	}
	if h.undrawn || h.output != nil && target != h.screen.target {
		h.screen.draw(target, h.output)
		h.undrawn = false
	}
}

// DrawFinalScreen copies the frame to the display. The frame is opaque, and
// blending it, as Ebitengine would, is slow without a graphics card.
func (h *host) DrawFinalScreen(display ebiten.FinalScreen, frame *ebiten.Image, place ebiten.GeoM) {
	display.DrawImage(frame, &ebiten.DrawImageOptions{GeoM: place, Blend: ebiten.BlendCopy})
}

// apply passes on what the app has changed about its window.
func (h *host) apply(w ui.Window) {
	if w.Title != h.applied.Title {
		ebiten.SetWindowTitle(w.Title)
	}
	if w.Cursor != h.applied.Cursor {
		ebiten.SetCursorShape(cursorShape(w.Cursor))
	}
	if w.Small != h.applied.Small {
		setSmall(w.Small)
	}
	if w.Resize.X > 0 && w.Resize.Y > 0 {
		if ebiten.IsWindowMaximized() {
			ebiten.RestoreWindow()
		}
		ebiten.SetWindowSize(w.Resize.X, w.Resize.Y)
	}
	h.applied = w
}

func setSmall(small bool) {
	ebiten.SetWindowFloating(small)
	if small {
		ebiten.SetWindowSizeLimits(SmallMinWidth, SmallMinHeight, -1, -1)
	} else {
		ebiten.SetWindowSizeLimits(MinWidth, MinHeight, -1, -1)
	}
}

func cursorShape(cursor ui.Cursor) ebiten.CursorShapeType {
	return [...]ebiten.CursorShapeType{
		ui.CursorArrow:     ebiten.CursorShapeDefault,
		ui.CursorText:      ebiten.CursorShapeText,
		ui.CursorHand:      ebiten.CursorShapePointer,
		ui.CursorCrosshair: ebiten.CursorShapeCrosshair,
		ui.CursorMove:      ebiten.CursorShapeMove,
		ui.CursorResizeX:   ebiten.CursorShapeEWResize,
		ui.CursorResizeY:   ebiten.CursorShapeNSResize,
	}[cursor]
}
