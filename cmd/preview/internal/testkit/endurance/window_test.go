package endurance

import (
	"flag"
	"image"
	"slices"
	"testing"
	"time"

	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/testkit/perf"
	"petpreview/cmd/preview/internal/testkit/xtest"
)

var duration = flag.Duration("duration", 5*time.Second, "how long the monkey works the real window")

const (
	// Stalls and growth are judged only in a long run, which is for a quiet machine.
	longRun = 4 * time.Minute
	periods = 10

	stall           = time.Second
	spareHeap       = 32 << 20
	spareGoroutines = 8
)

// period sums up a stretch of the run. What is open at any moment varies widely,
// but a leak raises the least that is ever in use.
type period struct {
	steps                            int
	longestGap                       time.Duration
	heaps, goroutines, residentBytes []int
}

func TestMonkeyInTheRealWindow(t *testing.T) {
	display, program := xtest.Start(t, 1280, 800), xtest.Build(t, perf.Instrumented)
	display.Env = append(display.Env, "PATH=") // so that no button starts another program
	f := newFolder(t)
	d := &onScreen{Window: perf.Open(t, display, program, f.pack)}
	m := newMonkey(t, *firstSeed, d, f)

	var all [periods]period
	start := time.Now()
	for i := range all {
		p := &all[i]
		for d.period = p; p.steps == 0 || time.Since(start) < *duration*time.Duration(i+1)/periods; p.steps++ {
			m.step()
		}
		t.Logf("%6v  %4d steps  longest frame %6v  heap %3d-%3d MB  resident %3d-%3d MB  goroutines %d-%d",
			time.Since(start).Round(time.Second), p.steps, p.longestGap.Round(time.Millisecond),
			slices.Min(p.heaps)>>20, slices.Max(p.heaps)>>20, slices.Min(p.residentBytes)>>20, slices.Max(p.residentBytes)>>20,
			slices.Min(p.goroutines), slices.Max(p.goroutines))
	}
	if err := d.Stop(); err != nil {
		t.Errorf("the window ended with %v; it printed:\n%s", err, d.Output())
	}
	if *duration >= longRun {
		judge(t, all[:])
	}
}

// judge compares the last period with the second, by which the caches have filled.
func judge(t *testing.T, all []period) {
	for i, p := range all {
		if p.longestGap > stall {
			t.Errorf("the window stalled for %v in period %d", p.longestGap, i+1)
		}
	}
	early, late := all[1], all[len(all)-1]
	if grown := slices.Min(late.heaps) - slices.Min(early.heaps); grown > spareHeap {
		t.Errorf("the heap grew by %d MB", grown>>20)
	}
	if grown := slices.Min(late.goroutines) - slices.Min(early.goroutines); grown > spareGoroutines {
		t.Errorf("there are %d more goroutines", grown)
	}
}

// onScreen is the real window.
type onScreen struct {
	perf.Window
	period *period
}

func (d *onScreen) look() (ui.Rect, []ui.Target) {
	// The input is taken in by one frame, and what it opens may show only in the next.
	gap := d.Read().LongestGap
	r, p := d.Read(), d.period
	p.longestGap = max(p.longestGap, gap, r.LongestGap)
	p.heaps, p.goroutines = append(p.heaps, r.Heap), append(p.goroutines, r.Goroutines)
	p.residentBytes = append(p.residentBytes, d.Usage().Resident)
	return r.Bounds, r.Targets
}

func pixel(p ui.Point) image.Point { return image.Pt(int(p.X), int(p.Y)) }

func (d *onScreen) click(at ui.Point, button ui.Buttons, times int) {
	for range times {
		d.Click(map[ui.Buttons]xtest.Button{ui.MouseLeft: xtest.Left, ui.MouseRight: xtest.Right}[button], pixel(at))
	}
}

func (d *onScreen) wheel(at ui.Point, notches int) {
	if notches > 0 {
		d.Click(xtest.WheelUp, pixel(at))
	} else {
		d.Click(xtest.WheelDown, pixel(at))
	}
}

func (d *onScreen) press(key ui.Key)                    { d.Key(xtest.KeyName(key)) }
func (d *onScreen) hold(key ui.Key)                     { d.Hold(xtest.KeyName(key), d.wait) }
func (d *onScreen) write(text string)                   { d.Type(text) }
func (d *onScreen) drag(from, to ui.Point)              { d.Drag(pixel(from), pixel(to)) }
func (d *onScreen) resize(width, height int, _ float64) { d.Resize(width, height) }
func (d *onScreen) drop(paths ...string)                { d.Drop(paths...) }
func (d *onScreen) wait()                               { time.Sleep(time.Second / 4) }
