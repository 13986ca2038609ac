package cli_test

import (
	"bytes"
	"fmt"
	"image/gif"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"petpreview/cmd/preview/internal/cli"
	"petpreview/cmd/preview/internal/gui/studio/studiotest"
	"petpreview/cmd/preview/internal/script"
	"petpreview/cmd/preview/internal/testkit/packtest"
	"petpreview/engine"
	"petpreview/pets"
)

type stagedLine struct {
	Tick, Frame int
	X, Y        pets.Pixels
	Behavior    string
	Wild        bool
	Orders      []struct {
		Order, Owner, Reason string
		OK                   bool
	}
}

func TestTraceReportsEachOrder(t *testing.T) {
	path := packtest.Write(t, t.TempDir(), "s.json", `{"Version":1,"Seed":7,"Steps":[
		{"Tick":0,"Order":"Sit","Owner":"me","Animal":1},
		{"Tick":60,"Order":"SleepPermanently","Owner":"me","Animal":1},
		{"Tick":90,"Order":"Run","Owner":"you","Animal":1,"Seconds":2},
		{"Tick":95,"Order":"SetTame","Owner":"me","Animal":1,"Tame":false},
		{"Tick":120,"Order":"Clear","Owner":"me"},
		{"Tick":130,"Order":"Hunt","Owner":"me","Animal":1,"Target":"player"}]}`)
	var got []string
	for _, l := range decodeAll[stagedLine](t, preview(t, "trace", "--json", "--pet", "Dog", "--player", "9,0", "--script", path)) {
		for _, o := range l.Orders {
			got = append(got, fmt.Sprint(l.Tick, " ", l.Behavior, " ", o))
		}
	}
	want := `0 BeginSitDown {Sit me  true}
60 Sleep {SleepPermanently me  true}
90 Sleep {Run you the animal is being kept asleep false}
95 Sleep {SetTame me  true}
120 Walk {Clear me  true}
130 Sprint {Hunt me  true}`
	if got := strings.Join(got, "\n"); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestABadScriptExitsWithItsLine(t *testing.T) {
	dir := t.TempDir()
	path := packtest.Write(t, dir, "s.json", "{\"Steps\":[\n{\"Order\":\"Sit\",\"Owner\":\"a b\"}]}")
	for _, command := range [][]string{{"trace"}, {"export", "--out", filepath.Join(dir, "x.gif")}} {
		var stdout, stderr bytes.Buffer
		status := cli.Main(append(command, "--game", "none", "--script", path), &stdout, &stderr)
		if status != 2 || !strings.Contains(stderr.String(), "s.json:2:") || stdout.Len() > 0 {
			t.Errorf("%s: status %d, output %q, errors %q", command[0], status, &stdout, &stderr)
		}
	}
}

func TestTheFirstRefusalOfAnOrderIsLogged(t *testing.T) {
	dir := t.TempDir()
	path := packtest.Write(t, dir, "s.json", `{"Steps":[{"Tick":1,"Order":"Run","Owner":"a"},{"Tick":2,"Order":"Run","Owner":"a"}]}`)
	for _, command := range [][]string{{"trace"}, {"stats", "--ticks", "9"}, {"days"}, {"export", "--out", filepath.Join(dir, "x.png")}} {
		var stdout, stderr bytes.Buffer
		status := cli.Main(append(command, "--game", "none", "--script", path), &stdout, &stderr)
		if log := stderr.String(); status != 0 || strings.Count(log, "refused") != 1 || !strings.Contains(log, "tick 1: error: Run from a") {
			t.Errorf("%s: status %d, errors %q", command[0], status, log)
		}
	}
}

func TestWhatTheWindowRecordsReplaysUnderTrace(t *testing.T) {
	s, _ := studiotest.Open(t)
	for _, in := range []engine.Input{
		engine.Order{Verb: engine.Hunt, Owner: "me", Animal: 1, Target: 2}, engine.Startle{Animal: 1}, engine.Stroke{Animal: 2},
		engine.Order{Verb: engine.Hunt, Owner: "me", Animal: 1, Target: engine.ThePlayer}, engine.NextDay{},
	} {
		s.Do(in)
		s.Steer(engine.Steer{X: int(s.Tick())%3 - 1, Y: 1})
		for range 100 {
			s.Update(31 * time.Millisecond)
		}
	}
	recipe, _ := s.Recipe()
	dir := t.TempDir()
	path := filepath.Join(dir, "s.json")
	if err := script.Write(path, script.Run{Recipe: recipe, Ticks: s.Tick()}); err != nil {
		t.Fatal(err)
	}
	lines := decodeAll[stagedLine](t, preview(t, "trace", "--json", "--script", path))
	if len(lines) != int(s.Tick())+1 {
		t.Fatalf("%d lines for %d ticks", len(lines), s.Tick())
	}
	var origin pets.Point
	for w := range s.Front().History.Ticks(0, s.Tick()) {
		a, l := w.Animal(1), lines[w.Tick()]
		if w.Tick() == 0 {
			origin = a.Position()
		}
		if l.Behavior != a.Behavior() || l.Frame != a.Frame() || origin.Add(pets.Point{X: l.X, Y: l.Y}) != a.Position() {
			t.Fatalf("traced %+v, but the window had frame %d of %s at %v", l, a.Frame(), a.Behavior(), a.Position())
		}
	}

	path = filepath.Join(dir, "scene.json")
	if err := script.WriteScene(path, s.World()); err != nil {
		t.Fatal(err)
	}
	if first := decodeAll[stagedLine](t, preview(t, "trace", "--json", "--scene", path))[0]; !first.Wild {
		t.Errorf("the scene starts with %+v, want the startled cat", first)
	}
}

func TestPlaytimeIsObeyedAndExports(t *testing.T) {
	path := filepath.Join(testdata, "scripts", "playtime.json")
	if trace := string(preview(t, "trace", "--json", "--script", path)); strings.Contains(trace, `"ok":false`) || !strings.Contains(trace, `"others"`) {
		t.Error("the script has a refused order, or no second animal")
	}
	out := filepath.Join(t.TempDir(), "playtime.gif")
	preview(t, "export", "--script", path, "--frame", "stage", "--scale", "1", "--out", out)
	data, _ := os.ReadFile(out)
	animation, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	hundredths := 0
	for _, delay := range animation.Delay {
		hundredths += delay
	}
	if want := 580 * 100 / 60; hundredths < want-2 || hundredths > want+2 {
		t.Errorf("it lasts %d hundredths of a second, want %d", hundredths, want)
	}
}
