package endurance

import (
	"flag"
	"fmt"
	"testing"
	"time"

	"petpreview/cmd/preview/internal/gui/settings"
	"petpreview/cmd/preview/internal/gui/studio/studiotest"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/gui/ui/uitest"
	"petpreview/cmd/preview/internal/gui/workbench"
	"petpreview/cmd/preview/internal/testkit/packtest"
)

var (
	firstSeed = flag.Uint64("seed", 1, "the monkey's first seed")
	seeds     = flag.Uint64("seeds", 3, "how many seeds to try without a display")
)

// TestMonkeyWithoutADisplay fails by a panic, or if the window is left of no use.
func TestMonkeyWithoutADisplay(t *testing.T) {
	const steps, paintEvery = 500, 25
	for _, variable := range []string{"HOME", "USERPROFILE", "XDG_CONFIG_HOME", "PATH"} {
		t.Setenv(variable, t.TempDir())
	}
	undone := false
	for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) {
			f := newFolder(t)
			s, _ := studiotest.Open(t, [][]string{nil, {f.pack}, {f.path("lone/Pets.json")}}[seed%3]...)
			d := simulated{uitest.New(t, workbench.New(s, settings.Default()), 1280, 800)}
			m := newMonkey(t, seed, d, f)
			for step := range steps {
				if m.step(); step%paintEvery == 0 {
					d.Image()
				}
				_, canRedo := s.Document().Next()
				undone = undone || canRedo
			}

			fresh := packtest.Pack(t, f.path("fresh"), 1)
			d.Drop(fresh)
			if s.Document().Dirty() {
				d.Click("Don't save")
			}
			d.Until("a fresh pack to open", func() bool { return len(s.Library.Paths()) == 1 && s.Library.Paths()[0] == fresh })
		})
	}
	if !undone {
		t.Error("the monkey never made an edit and undid it")
	}
}

// simulated is a window without a display.
type simulated struct{ *uitest.Driver }

func (d simulated) look() (ui.Rect, []ui.Target) {
	if size := d.Context.Window.Resize; size.X > 0 {
		d.Resize(size.X, size.Y, d.Input.Scale)
	}
	return d.Context.Bounds(), d.Output.Targets
}

func (d simulated) press(key ui.Key) {
	d.Input.Strokes = []ui.Stroke{{Key: key}}
	d.Frame()
	d.look() // A wish for another size lasts for one frame.
	d.Frame()
}

func (d simulated) hold(key ui.Key) {
	d.Hold(key)
	d.wait()
	d.Hold()
}

func (d simulated) click(at ui.Point, button ui.Buttons, times int) {
	d.MoveTo(at)
	for n := range times {
		d.Input.Pressed, d.Input.Double = button, n == 1 && button == ui.MouseLeft
		d.Frame()
	}
	d.Frame()
}

// wait plays for a second in long frames, and lets the work in the background go on.
func (d simulated) wait() {
	for range 4 {
		d.Input.Elapsed = time.Second / 4
		d.Frame()
		time.Sleep(time.Millisecond)
	}
}

func (d simulated) write(text string)                       { d.Type(text) }
func (d simulated) drag(from, to ui.Point)                  { d.Drag(from, to) }
func (d simulated) wheel(at ui.Point, notches int)          { d.Wheel(at, float64(notches)) }
func (d simulated) resize(width, height int, scale float64) { d.Resize(width, height, scale) }
func (d simulated) drop(paths ...string)                    { d.Drop(paths...) }
