package main

import (
	"image"
	"image/color"
	"path/filepath"
	"testing"

	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/settings"
	"petpreview/cmd/preview/internal/gui/studio/studiotest"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/gui/ui/uitest"
	"petpreview/cmd/preview/internal/gui/workbench"
	"petpreview/cmd/preview/internal/testkit/xtest"
)

const width, height = 1280, 800

// pair is the real program beside a twin that needs no display. The twin tells
// where the widgets are and what the screen should show, so that these tests
// hold no coordinates and no pictures.
type pair struct {
	*xtest.App
	t    *testing.T
	twin *uitest.Driver
}

func start(t *testing.T, display *xtest.Display, program string, paths ...string) pair {
	app := display.Run(program, append([]string{"--game", "none"}, paths...)...)
	app.WaitForWindow()
	s, _ := studiotest.Open(t, paths...)
	return pair{app, t, uitest.New(t, workbench.New(s, settings.Default()), width, height)}
}

// press taps a key in both, and waits for the real one to describe the same frame.
func (p pair) press(keys ...ui.Key) {
	p.t.Helper()
	for _, key := range keys {
		p.Key(xtest.KeyName(key))
		p.twin.Press(key)
		p.agree("after " + key.String())
	}
}

// click is [pair.press] for a widget.
func (p pair) click(names ...string) {
	p.t.Helper()
	for _, name := range names {
		p.Click(xtest.Left, p.middle(name))
		p.twin.Click(name)
		p.agree("after a click on " + name)
	}
}

func (p pair) middle(name string) image.Point {
	p.t.Helper()
	centre := p.twin.Find(name).Center()
	return image.Pt(int(centre.X), int(centre.Y))
}

// rewind pauses both at tick 0. Until then they differ, since only the real one plays.
func (p pair) rewind() {
	p.t.Helper()
	p.Key("Return")
	p.twin.Press(ui.KeyEnter)
	p.waitUntilStill()
	p.Key("Home")
	p.twin.Press(ui.KeyHome)
	p.waitUntilStill()
	p.press(action.Fit.Key()) // The camera is where the play left it.
}

// agree waits until the stage and the start of the status line are the twin's.
func (p pair) agree(when string) {
	p.t.Helper()
	status := image.Rect(0, height-24, width/3, height)
	stage := p.stage().Inset(100) // clear of tooltips and notices
	agreed := false
	defer func() {
		if !agreed {
			dir := p.t.ArtifactDir()
			p.twin.SavePNG(filepath.Join(dir, "expected.png"))
			p.SavePNG(filepath.Join(dir, "shown.png"))
			p.t.Log("go test -artifacts keeps both screens")
		}
	}()
	p.WaitForScreen("the expected screen "+when, func(shot *image.RGBA) bool {
		p.twin.Frame() // Its pictures, too, load in the background.
		want := p.twin.Image()
		agreed = alike(shot, want, status) && alike(shot, want, stage)
		return agreed
	})
}

func (p pair) stage() image.Rectangle { return p.twin.Output.Stages[0].Area }

// waitUntilStill waits for several screenshots running to show the same stage.
func (p pair) waitUntilStill() *image.RGBA {
	p.t.Helper()
	last, repeats := p.Screenshot(), 0
	return p.WaitForScreen("the stage to be still", func(shot *image.RGBA) bool {
		if repeats++; !alike(shot, last, p.stage()) {
			last, repeats = shot, 0
		}
		return repeats == 8
	})
}

func (p pair) waitForChange(what string, from *image.RGBA) {
	p.t.Helper()
	p.WaitForScreen(what, func(shot *image.RGBA) bool { return !alike(shot, from, p.stage()) })
}

// waitForCoat waits until the stage shows an animal's worth of a colour.
func (p pair) waitForCoat(what string, coat color.RGBA) {
	p.t.Helper()
	p.WaitForScreen(what, func(shot *image.RGBA) bool { return count(shot, p.stage(), coat) > 200 })
}

// alike allows for a graphics card's rounding of translucent layers.
func alike(a, b *image.RGBA, area image.Rectangle) bool {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		other := b.Pix[b.PixOffset(area.Min.X, y):]
		for i, value := range a.Pix[a.PixOffset(area.Min.X, y):][:4*area.Dx()] {
			if max(value, other[i])-min(value, other[i]) > 2 {
				return false
			}
		}
	}
	return true
}

func count(shot *image.RGBA, area image.Rectangle, wanted color.RGBA) (n int) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if shot.RGBAAt(x, y) == wanted {
				n++
			}
		}
	}
	return n
}
