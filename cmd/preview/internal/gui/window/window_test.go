package window_test

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"testing"

	"petpreview/cmd/preview/internal/gui/ui/uitest"
	"petpreview/cmd/preview/internal/testkit/xtest"
)

func show(t *testing.T, name string, scale float64) *xtest.App {
	t.Helper()
	t.Parallel()
	display := xtest.Start(t, 1000, 750)
	if scale != 1 {
		display.SetScale(scale)
	}
	app := display.Run(os.Args[0], "show", name)
	app.WaitForWindow()
	return app
}

// blendTolerance, in 255ths, allows for how a graphics card rounds translucent layers.
const blendTolerance = 2

func alike(a, b *image.RGBA, tolerance int) bool {
	return a.Rect == b.Rect && slices.EqualFunc(a.Pix, b.Pix, func(x, y byte) bool {
		return int(max(x, y)-min(x, y)) <= tolerance
	})
}

// This is the test of render/gpu too, which cannot start a display of its own.
func TestWindowShowsWhatTheCPUPaints(t *testing.T) {
	for _, scale := range []float64{1, 1.5} {
		t.Run(fmt.Sprint("scale ", scale), func(t *testing.T) {
			app := show(t, "collage", scale)
			cpu := uitest.New(t, newCollage(), 640, 480)
			cpu.Resize(640, 480, scale)
			match := func(what string, tolerance int) {
				app.WaitForScreen(what, func(shot *image.RGBA) bool { return alike(shot, cpu.Image(), tolerance) })
			}
			match("exactly the pixels of solid sprites", 0)
			for step := range 5 {
				app.Key("n")
				cpu.Press('N')
				match(fmt.Sprint("the pixels of step ", step+1), blendTolerance)
			}
			app.Resize(int(660*scale), int(490*scale))
			cpu.Resize(660, 490, scale)
			match("the pixels after a resize", blendTolerance)
		})
	}
}

func TestKeys(t *testing.T) {
	app := show(t, "reporter", 1)
	for key, name := range map[string]string{
		"Return": "Enter", "shift+Left": "Shift+Left", "ctrl+apostrophe": "Ctrl+'", "ctrl+0": "Ctrl+0",
		"F2": "F2", "F12": "F12", "equal": "=", "shift+h": "Shift+H",
	} {
		app.Key(key)
		app.WaitForOutput("key " + name + " repeat=false")
	}
	if output := app.Output(); strings.Count(output, "repeat=false") != 8 {
		t.Errorf("eight taps gave:\n%s", output)
	}
	app.Hold("Right", func() { app.WaitForOutput("key Right repeat=true") })

	if err := app.Stop(); err != nil || !strings.Contains(app.Output(), "closing at 640 480") {
		t.Errorf("quitting gave %v:\n%s", err, app.Output())
	}
}

func TestMouseAndTyping(t *testing.T) {
	app := show(t, "reporter", 1.5)
	app.Click(xtest.Left, image.Pt(30, 300))
	app.WaitForOutput("left from {20 200} to {20 200}")
	app.Click(xtest.Right, image.Pt(60, 300))
	app.WaitForOutput("right at {40 200}")
	app.Click(xtest.WheelDown, image.Pt(60, 300))
	app.WaitForOutput("wheel -1")
	app.Drag(image.Pt(90, 300), image.Pt(900, 600))
	app.WaitForOutput("to {600 400}")

	before := app.Screenshot()
	app.Click(xtest.Left, image.Pt(30, 15))
	app.WaitForScreen("the focus", func(shot *image.RGBA) bool { return xtest.Differences(before, shot) > 0 })
	app.Type("Miso's 2nd")
	app.Key("Return")
	app.WaitUntil("the title", func() bool { return app.Title() == "Miso's 2nd" })
}

func TestRestingShrinkingAndStopping(t *testing.T) {
	app := show(t, "reporter", 1)
	app.WaitForOutput("rested")
	app.Key("s")
	app.WaitUntil("a small window", func() bool { return app.Bounds().Size() == image.Pt(320, 240) })
	if err := app.Stop(); err != nil || !strings.Contains(app.Output(), "closing at") {
		t.Errorf("stopping gave %v:\n%s", err, app.Output())
	}
}

func TestNoDisplay(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux can be without a display")
	}
	command := exec.Command(os.Args[0], "show", "reporter")
	command.Env = xtest.Env(t, t.TempDir())
	if output, err := command.CombinedOutput(); command.ProcessState.ExitCode() != noDisplayStatus {
		t.Errorf("got %v:\n%s", err, output)
	}
}
