package main

import (
	"errors"
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/settings"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/testkit/packtest"
	"petpreview/cmd/preview/internal/testkit/xtest"
)

// Colours that nothing built in has.
var (
	magenta = color.RGBA{R: 0xfe, G: 0x01, B: 0xfe, A: 0xff}
	cyan    = color.RGBA{R: 0x01, G: 0xfe, B: 0xfe, A: 0xff}
)

// TestProgram builds the program once, and runs it on a new display for each case.
func TestProgram(t *testing.T) {
	program := xtest.Build(t, "petpreview/cmd/preview")
	for name, test := range map[string]func(*testing.T, *xtest.Display, string){
		"plays, pauses and steps":         playsPausesAndSteps,
		"chooses breeds and views":        choosesBreedsAndViews,
		"walks the farmer":                walksTheFarmer,
		"shows each save":                 showsEachSave,
		"opens what is dropped":           opensWhatIsDropped,
		"remembers its settings":          remembersItsSettings,
		"sets damaged settings aside":     setsDamagedSettingsAside,
		"says that it is silent":          saysThatItIsSilent,
		"says what works with no display": saysWhatWorksWithNoDisplay,
	} {
		t.Run(name, func(t *testing.T) { test(t, xtest.Start(t, width, height), program) })
	}
}

func playsPausesAndSteps(t *testing.T, display *xtest.Display, program string) {
	p := start(t, display, program)
	p.waitForChange("the pets to move", p.Screenshot())
	p.rewind()
	p.press(ui.KeyRight, ui.KeyRight, ui.Shift|ui.KeyRight, ui.KeyLeft)
	p.click(action.NextFrame.Name())

	paused := p.Screenshot()
	p.Click(xtest.Left, p.middle(action.Play.Name()))
	p.waitForChange("the pets to move again", paused)
}

func choosesBreedsAndViews(t *testing.T, display *xtest.Display, program string) {
	p := start(t, display, program)
	p.rewind()
	p.click("Loop", "Dog", "breed 2", "Sprint")
	p.press(action.NextBreed.Key(), action.NextBehavior.Key(), action.ShowTreadmill.Key(), '2')
	p.click("Gallery", "Live")
}

func walksTheFarmer(t *testing.T, display *xtest.Display, program string) {
	// The farmer is repainted so that he can be found on the screen.
	pack := packtest.Pack(t, t.TempDir(), 0)
	packtest.Write(t, pack, "farmer.png", packtest.Painted(t, packtest.BuiltIn(t, "Preview/farmer"), cyan))
	packtest.Write(t, pack, "content.json", `{"Format": "2.0.0", "Changes": [{"Action": "Load", "Target": "Preview/farmer", "FromFile": "farmer.png"}]}`)
	p := start(t, display, program, pack)
	p.Key("1") // Most of the farm is in view, so the camera stays put.
	for _, key := range []string{"d", "s", "a", "w"} {
		way := map[string]image.Point{"d": {X: 1}, "s": {Y: 1}, "a": {X: -1}, "w": {Y: -1}}[key]
		from := p.find(cyan)
		p.Hold(key, func() {
			p.WaitUntil("the farmer to walk by "+key, func() bool {
				moved := p.find(cyan).Sub(from)
				return moved.X*way.X+moved.Y*way.Y >= 12
			})
		})
	}
}

// find waits for a colour to be on the stage, and returns the middle of it.
func (p pair) find(wanted color.RGBA) image.Point {
	var patch image.Rectangle
	p.WaitForScreen("the colour to show", func(shot *image.RGBA) bool {
		stage := p.stage()
		for y := stage.Min.Y; y < stage.Max.Y; y++ {
			for x := stage.Min.X; x < stage.Max.X; x++ {
				if shot.RGBAAt(x, y) == wanted {
					patch = patch.Union(image.Rect(x, y, x+1, y+1))
				}
			}
		}
		return !patch.Empty()
	})
	return patch.Min.Add(patch.Max).Div(2)
}

func showsEachSave(t *testing.T, display *xtest.Display, program string) {
	dir, dog := t.TempDir(), packtest.BuiltIn(t, "Animals/dog")
	sheet := packtest.Write(t, dir, "husky.png", packtest.Painted(t, dog, magenta))
	p := start(t, display, program, sheet)
	p.waitForCoat("the sheet", magenta)

	// Some editors save under another name, and then rename.
	if err := os.Rename(packtest.Write(t, dir, "husky.tmp", packtest.Painted(t, dog, cyan)), sheet); err != nil {
		t.Fatal(err)
	}
	p.waitForCoat("the save while playing", cyan)

	p.Key("Return")
	whole, paused := packtest.Painted(t, dog, magenta), p.waitUntilStill()
	packtest.Write(t, dir, "husky.png", whole[:len(whole)/2])
	p.waitForChange("a notice of the cut-off file", paused)
	p.waitForCoat("the last good version", cyan)
	packtest.Write(t, dir, "husky.png", whole)
	p.waitForCoat("the save while paused", magenta)
}

func opensWhatIsDropped(t *testing.T, display *xtest.Display, program string) {
	p := start(t, display, program)
	p.Drop(packtest.Write(t, t.TempDir(), "кот 100%.png", packtest.Painted(t, packtest.BuiltIn(t, "Animals/cat"), magenta)))
	p.waitForCoat("the dropped sheet", magenta)
	p.Drop(packtest.Pack(t, filepath.Join(t.TempDir(), "[CP] My Dogs"), 2))
	p.WaitUntil("the pack's name in the title", func() bool { return strings.HasPrefix(p.Title(), packtest.PackName) })
}

func settingsFile(display *xtest.Display) string {
	return filepath.Join(display.Home, ".config", "petpreview", "settings.json")
}

// leave closes the window, and returns the settings that it saved.
func (p pair) leave(display *xtest.Display) settings.Settings {
	p.t.Helper()
	if err := p.Stop(); err != nil {
		p.t.Fatalf("the program ended with %v; it printed:\n%s", err, p.Output())
	}
	saved, err := settings.Load(settingsFile(display))
	if err != nil {
		p.t.Fatal(err)
	}
	return saved
}

func remembersItsSettings(t *testing.T, display *xtest.Display, program string) {
	pack := packtest.Pack(t, t.TempDir(), 1)
	p := start(t, display, program, pack)
	p.rewind()
	p.press(action.Mute.Key(), '2')
	p.Resize(900, 600)
	p.twin.Resize(900, 600, 1)
	p.WaitForScreen("the new layout", func(shot *image.RGBA) bool {
		return shot.Rect.Dx() == 900 && alike(shot, p.twin.Image(), image.Rect(0, 600-24, 200, 600))
	})
	if saved := p.leave(display); saved.Zoom != 2 || !saved.Muted || len(saved.Recent) != 1 || saved.Recent[0] != pack {
		t.Errorf("it saved %+v", saved)
	}

	p = start(t, display, program)
	if size := p.Bounds().Size(); size != image.Pt(900, 600) {
		t.Errorf("it opened again at %v", size)
	}
	if saved := p.leave(display); saved.Zoom != 2 || !saved.Muted {
		t.Errorf("the second run saved %+v", saved)
	}
}

func setsDamagedSettingsAside(t *testing.T, display *xtest.Display, program string) {
	const damaged = `{"version": 1, "width": 7`
	packtest.Write(t, "", settingsFile(display), damaged)
	if saved := start(t, display, program).leave(display); saved.Width != width {
		t.Errorf("it saved %+v", saved)
	}
	if kept, err := os.ReadFile(settingsFile(display) + ".1.bak"); string(kept) != damaged {
		t.Errorf("the damaged file was kept as %q (%v)", kept, err)
	}
}

func saysThatItIsSilent(t *testing.T, display *xtest.Display, program string) {
	p := start(t, display, program)
	status := image.Rect(width/2, height-24, width, height)
	p.WaitForScreen("a warning in the status line", func(shot *image.RGBA) bool {
		return count(shot, status, ui.Warning.Premultiplied()) > 0
	})
	p.Key("b")
	p.waitForChange("the pets to play on", p.Screenshot())
	if p.leave(display); p.Output() != "" {
		t.Errorf("the terminal got:\n%s", p.Output())
	}
}

func saysWhatWorksWithNoDisplay(t *testing.T, _ *xtest.Display, program string) {
	run := func(args ...string) (string, error) {
		command := exec.Command(program, append(args, "--game", "none")...)
		command.Env = xtest.Env(t, t.TempDir())
		output, err := command.CombinedOutput()
		return string(output), err
	}
	output, err := run()
	if exit, ok := errors.AsType[*exec.ExitError](err); !ok || exit.ExitCode() != 2 {
		t.Errorf("it ended with %v, want status 2", err)
	}
	for _, want := range []string{"no display", "list", "trace", "check", "export"} {
		if !strings.Contains(output, want) {
			t.Errorf("%q does not say %q", output, want)
		}
	}
	if output, err := run("list"); err != nil || !strings.Contains(output, "Turtle") {
		t.Errorf("list ended with %v, and printed:\n%s", err, output)
	}
}
