package perf_test

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/testkit/packtest"
	"petpreview/cmd/preview/internal/testkit/perf"
	"petpreview/cmd/preview/internal/testkit/xtest"
	"petpreview/engine"
	"petpreview/pets"
)

var (
	packFlag = flag.String("pack", "", "the absolute path of a pack's folder, in place of a made-up one")
	runs     = flag.Int("runs", 5, "how many runs each median is taken from")
)

const (
	manyBreeds = 342
	watchFor   = 2 * time.Second
)

// rig runs one program at a time on one display, and gathers figures by name.
type rig struct {
	*testing.B
	display                      *xtest.Display
	empty, instrumented, preview string
	given, pack                  string // the second has all its breeds on
	figures                      map[string][]float64
}

// BenchmarkTargets prints the table of the window's speed against its targets.
// Each run takes the baseline and the product in turn, so both meet the same machine.
func BenchmarkTargets(b *testing.B) {
	r := &rig{
		B: b, display: xtest.Start(b, 1280, 800), given: *packFlag, figures: map[string][]float64{},
		empty:        xtest.Build(b, "petpreview/cmd/preview/internal/testkit/perf/empty"),
		instrumented: xtest.Build(b, perf.Instrumented), preview: xtest.Build(b, "petpreview/cmd/preview"),
	}
	if r.given == "" {
		r.given = packtest.Pack(b, b.TempDir(), manyBreeds)
	}
	r.pack = switchedOn(b, r.given)
	for range *runs {
		r.baseline()
		r.startAndRest()
		r.panels()
		r.background()
		r.gallery()
		r.memory()
		r.crowds(100, 1000)
		r.list()
	}
	r.printTable()
}

func (r *rig) add(name string, figure float64) { r.figures[name] = append(r.figures[name], figure) }

func (r *rig) median(name string) float64 { return median(r.figures[name]) }

// medianRatio sets each run's figure against the baseline of that same run.
func (r *rig) medianRatio(name, baseline string) float64 {
	ratios := slices.Clone(r.figures[name])
	for run := range ratios {
		ratios[run] /= r.figures[baseline][run]
	}
	return median(ratios)
}

func median(figures []float64) float64 {
	sorted := slices.Sorted(slices.Values(figures))
	return (sorted[len(sorted)/2] + sorted[(len(sorted)-1)/2]) / 2
}

// launch times a program from its start to its first frame.
func (r *rig) launch(name, program string, args ...string) *xtest.App {
	r.display.WaitForCentre(true)
	start := time.Now()
	app := r.display.Run(program, args...)
	r.display.WaitForCentre(false)
	r.add(name+" start", time.Since(start).Seconds()*1000)
	app.WaitForWindow()
	return app
}

// cpu returns the share of one core that a program takes, in hundredths.
func cpu(app *xtest.App) float64 {
	before := app.Usage().CPU
	time.Sleep(watchFor)
	return 100 * float64(app.Usage().CPU-before) / float64(watchFor)
}

// addRate notes a rate of frames, and the milliseconds of CPU that each took.
func (r *rig) addRate(name string, fps, cpuShare float64) {
	r.add("fps "+name, fps)
	r.add("cost "+name, 10*cpuShare/fps)
}

func (r *rig) baseline() {
	app := r.launch("empty", r.empty)
	count := func() (frames, seconds float64) {
		lines := strings.Split(strings.TrimSpace(app.Output()), "\n")
		if _, err := fmt.Sscan(lines[len(lines)-1], &frames, &seconds); err != nil {
			r.Fatalf("the empty window printed %q: %v", lines, err)
		}
		return frames, seconds
	}
	time.Sleep(time.Second)
	frames, seconds := count()
	share := cpu(app)
	lastFrames, lastSeconds := count()
	r.add("empty cpu", share)
	r.addRate("empty", (lastFrames-frames)/(lastSeconds-seconds), share)
	r.add("empty memory", float64(app.Usage().Peak>>20))
	_ = app.Stop() // It ends by the signal.
}

func (r *rig) stop(app *xtest.App) {
	if err := app.Stop(); err != nil {
		r.Fatalf("the window ended with %v; it printed:\n%s", err, app.Output())
	}
}

func (r *rig) startAndRest() {
	app := r.launch("preview", r.preview, "--game", "none")
	r.add("playing cpu", cpu(app))
	app.Key(xtest.KeyName(action.Play.Key()))
	time.Sleep(watchFor)
	r.add("paused cpu", cpu(app))
	r.stop(app)
}

// watch takes the rate of frames, and counts the ticks that were due but not played.
func (r *rig) watch(name string, w perf.Window) {
	from := w.Read()
	share := cpu(w.App)
	to := w.Read()
	seconds := (to.Time - from.Time).Seconds()
	r.addRate(name, float64(to.Frames-from.Frames)/seconds, share)
	r.addDropped(from, to)
}

// panels watches Live with the lists, the timeline and each tab in turn.
func (r *rig) panels() {
	w := perf.Open(r, r.display, r.instrumented)
	r.watch("panels", w)
	tabs := slices.DeleteFunc(w.Read().Targets, func(t ui.Target) bool { return t.Tip != action.NextPanel.Name() })
	for n := range len(tabs) + 1 { // The last ones may not fit in the row.
		w.Key(xtest.KeyName(action.NextPanel.Key()))
		r.watch(fmt.Sprint("panels ", n), w)
	}
	r.stop(w.App)
}

// background watches a walk while another window has the focus: in Loop, where
// the picture changes with each frame of the walk, and on the Treadmill, where it does on each tick.
func (r *rig) background() {
	for name, view := range map[string]action.Action{"loop": action.ShowLoop, "treadmill": action.ShowTreadmill} {
		w := perf.Open(r, r.display, r.instrumented)
		w.Key(xtest.KeyName(view.Key()))
		w.LoseFocus()
		time.Sleep(time.Second / 2)
		from := w.Read()
		r.add("background "+name, cpu(w.App))
		r.addDropped(from, w.Read())
		r.stop(w.App)
	}
}

func (r *rig) addDropped(from, to perf.Reading) {
	due := math.Floor((to.Time - from.Time).Seconds() * pets.TicksPerSecond)
	r.add("dropped", max(0, due-float64(to.Tick-from.Tick)))
}

// showBreeds opens the Gallery, and turns it from behaviours to breeds.
func showBreeds(app *xtest.App) {
	key := xtest.KeyName(action.ShowGallery.Key())
	app.Key(key, key)
	time.Sleep(time.Second)
}

func (r *rig) gallery() {
	w := perf.Open(r, r.display, r.instrumented, r.pack)
	showBreeds(w.App)
	r.watch("gallery", w)
	r.stop(w.App)
}

// memory plays the pack in Live, and then scrolls through all its breeds in the Gallery.
func (r *rig) memory() {
	app := r.launch("pack", r.preview, "--game", "none", r.pack)
	time.Sleep(watchFor)
	showBreeds(app)
	app.Scroll(app.Bounds().Size().Div(2), 250)
	r.add("pack memory", float64(app.Usage().Peak>>20))
	r.stop(app)
}

// crowds times a tick of so many dogs, over their first minute. They start close
// together and drift apart, so only the same stretch of time can be compared.
// The crowds take turns of ten seconds, so that each meets the same machine.
func (r *rig) crowds(sizes ...int) {
	const turns, turn = 6, 10 * pets.TicksPerSecond
	dog := subject.Pet("Dog", "").Cast(open(r.B))
	worlds, spent := make([]*engine.World, len(sizes)), make([]time.Duration, len(sizes))
	for i, size := range sizes {
		worlds[i] = engine.New(engine.Scene{}, engine.Game, 1)
		for range size {
			worlds[i].Apply(engine.Add{Cast: dog, Behavior: pets.Walk})
		}
	}
	for range turns {
		for i, w := range worlds {
			start := time.Now()
			for range turn {
				w.Step()
			}
			spent[i] += time.Since(start)
		}
	}
	for i, size := range sizes {
		r.add(fmt.Sprint(size, " animals"), float64(spent[i].Microseconds())/(turns*turn))
	}
}
