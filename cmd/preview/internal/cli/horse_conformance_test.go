package cli_test

import (
	"encoding/json"
	"fmt"
	"image"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"petpreview/cmd/preview/internal/testkit/packtest"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

type horseRecording struct {
	Name, Behavior, Facing, Ground, Season, Time string
	Ticks, Seed                                  int
	Sheet                                        []int
	Steps                                        json.RawMessage
	Expect                                       []horseRow
	Odds                                         *struct {
		Idles        [2]float64
		Frames       []int
		TicksPerIdle map[int][2]float64
	}
}

type horseRow struct {
	traceRow
	Rider   *struct{ X, Y int }
	Overlay *struct {
		Piece string
		X, Y  int
	}
}

func TestRecordedHorses(t *testing.T) {
	recordings := decodeAll[horseRecording](t, readTestdata(t, "conformance/horse.jsonl"))
	if len(recordings) == 0 {
		t.Fatal("no recordings")
	}
	for _, r := range recordings {
		t.Run(r.Name, func(t *testing.T) {
			t.Parallel()
			if r.Odds != nil {
				r.compareOdds(t, decodeAll[statsOutput](t, preview(t, r.command(t, "stats")...))[0])
			} else {
				r.compareTrace(t, decodeAll[horseRow](t, preview(t, r.command(t, "trace")...)))
			}
		})
	}
}

func (r horseRecording) command(t *testing.T, verb string) []string {
	args := []string{verb, "--json", "--horse", "--ticks", strconv.Itoa(r.Ticks), "--seed", strconv.Itoa(max(1, r.Seed))}
	for flag, value := range map[string]string{
		"behavior": r.Behavior, "facing": r.Facing, "ground": r.Ground, "season": r.Season, "time": r.Time,
	} {
		if value != "" {
			args = append(args, "--"+flag, value)
		}
	}
	write := func(name, data string) string {
		path := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(path, []byte(data), 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	if r.Steps != nil {
		args = append(args, "--script", write("script.json", fmt.Sprintf(`{"Version": 1, "Steps": %s}`, r.Steps)))
	}
	if r.Sheet != nil {
		args = append(args, write("sheet.png", packtest.PNG(image.NewGray(image.Rect(0, 0, r.Sheet[0], r.Sheet[1])))))
	}
	return args
}

// compareTrace holds a trace to a recording, which has a row only where something changes or sounds.
func (r horseRecording) compareTrace(t *testing.T, rows []horseRow) {
	if len(rows) != r.Ticks+1 {
		t.Fatalf("got %d lines, want %d", len(rows), r.Ticks+1)
	}
	steps := []struct{ Tick int }{}
	if r.Steps != nil {
		steps = decodeAll[[]struct{ Tick int }](t, r.Steps)[0]
	}
	var want horseRow
	for tick, got := range rows {
		want.Tick, want.X, want.Y, want.Sounds = tick, got.X, got.Y, nil
		if len(r.Expect) > 0 && r.Expect[0].Tick == tick {
			want, r.Expect = r.Expect[0], r.Expect[1:]
		}
		// The game acts on input a tick later, and sums its steps as floats.
		if tick == 0 || slices.Contains(steps, struct{ Tick int }{tick}) {
			got.pose, got.Rider, got.Overlay = want.pose, want.Rider, want.Overlay
		}
		if max(got.X-want.X, want.X-got.X, got.Y-want.Y, want.Y-got.Y) <= 1 {
			got.X, got.Y = want.X, want.Y
		}
		if !strings.HasPrefix(r.Name, "draw-") {
			got.Rider, got.Overlay = want.Rider, want.Overlay
		}
		if len(got.Sounds)+len(want.Sounds) == 0 && reflect.DeepEqual(got, want) {
			continue
		}
		if diff := cmp.Diff(want, got, cmp.AllowUnexported(horseRow{}, traceRow{}), cmpopts.EquateEmpty()); diff != "" {
			t.Fatalf("tick %d (-want +got):\n%s", tick, diff)
		}
	}
}

func (r horseRecording) compareOdds(t *testing.T, got statsOutput) {
	within := func(what string, got float64, bounds [2]float64) {
		if got < bounds[0] || got > bounds[1] {
			t.Errorf("%s: got %g, want %g to %g", what, got, bounds[0], bounds[1])
		}
	}
	idles := got.Behaviors["Idle"].Entries
	within("idles", idles, r.Odds.Idles)
	for frame, bounds := range r.Odds.TicksPerIdle {
		within(fmt.Sprintf("ticks an idle on frame %d", frame), float64(got.Frames[frame])/idles, bounds)
	}
	if frames := slices.Sorted(maps.Keys(got.Frames)); !slices.Equal(frames, r.Odds.Frames) || len(got.Cues) > 0 {
		t.Errorf("got frames %v and cues %v, want frames %v in silence", frames, got.Cues, r.Odds.Frames)
	}
}
