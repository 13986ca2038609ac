package cli_test

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

type recording struct {
	Name, Behavior, Facing string
	Pets                   json.RawMessage
	Indoors                bool
	Time, Ticks            int
	Player                 []int
	Expect                 []traceRow
}

type traceRow struct {
	Tick int
	pose
	place
	Sounds []struct {
		Cue  string
		Rate float64
	}
	Fault json.RawMessage // true in a recording, and the reason in a trace
}

type pose struct {
	Behavior, Facing  string
	Frame             int
	Mirrored, Shaking bool
}

type place struct{ X, Y, Hop int }

func TestRecordedTraces(t *testing.T) {
	recordings := decodeAll[recording](t, readTestdata(t, "conformance/cases.jsonl"))
	if len(recordings) == 0 {
		t.Fatal("no recordings")
	}
	folder := t.TempDir()
	for _, r := range recordings {
		t.Run(r.Name, func(t *testing.T) {
			t.Parallel()
			data := filepath.Join(folder, r.Name+".json")
			if err := os.WriteFile(data, r.Pets, 0o600); err != nil {
				t.Fatal(err)
			}
			args := []string{
				"trace", data, "--json", "--pet", "P", "--behavior", r.Behavior, "--facing", r.Facing,
				"--time", strconv.Itoa(r.Time), "--ticks", strconv.Itoa(r.Ticks), fmt.Sprint("--indoors=", r.Indoors),
			}
			if r.Player != nil {
				args = append(args, "--player", fmt.Sprintf("%d,%d", r.Player[0], r.Player[1]))
			}
			r.compare(t, decodeAll[traceRow](t, preview(t, args...)))
		})
	}
}

// compare holds a trace to a recording, which has a row only where something
// other than the place changes, and ends at a fault.
func (r recording) compare(t *testing.T, rows []traceRow) {
	if len(rows) != r.Ticks+1 {
		t.Fatalf("got %d lines, want %d", len(rows), r.Ticks+1)
	}
	var want traceRow
	for tick, got := range rows {
		want.Tick, want.place, want.Sounds = tick, got.place, nil
		if len(r.Expect) > 0 && r.Expect[0].Tick == tick {
			want, r.Expect = r.Expect[0], r.Expect[1:]
		}
		if (got.Fault != nil) != (want.Fault != nil) {
			t.Fatalf("tick %d: fault is %q, want %q", tick, got.Fault, want.Fault)
		}
		if want.Fault != nil {
			return
		}
		if got.Tick != tick || got.pose != want.pose || got.place != want.place || len(got.Sounds) != len(want.Sounds) ||
			len(got.Sounds) > 0 && !cmp.Equal(got.Sounds, want.Sounds, cmpopts.EquateApprox(0, 1e-3)) {
			t.Fatalf("got  %+v\nwant %+v", got, want)
		}
	}
}

type vanillaScene struct {
	Pet         string
	Indoors     bool
	TicksPerRun int
	Behaviors   map[string]struct {
		Share                                    float64
		ShareSpreadAt2M                          struct{ SD float64 }
		EntriesPer216000, EntriesPer216000SdAt2M float64
	}
	Cues map[string]struct{ PlaysPer216000, PlaysPer216000SdAt2M float64 }
}

type statsOutput struct {
	Ticks     int
	Behaviors map[string]struct{ Share, Entries float64 }
	Cues      map[string]float64
	Frames    map[int]int
}

func TestBuiltInPetsDivideTheirTimeAsRecorded(t *testing.T) {
	scenes := decodeAll[struct{ Scenes []vanillaScene }](t, readTestdata(t, "conformance/vanilla-stats.json"))[0].Scenes
	if len(scenes) == 0 {
		t.Fatal("no scenes")
	}
	for _, scene := range scenes {
		t.Run(fmt.Sprintf("%s/indoors=%t", scene.Pet, scene.Indoors), func(t *testing.T) {
			t.Parallel()
			scene.compare(t, decodeAll[statsOutput](t, preview(t, "stats", "--json", "--pet", scene.Pet,
				"--ticks", strconv.Itoa(scene.TicksPerRun), fmt.Sprint("--indoors=", scene.Indoors)))[0])
		})
	}
}

func (scene vanillaScene) compare(t *testing.T, got statsOutput) {
	within := func(what string, got, want, deviation float64) {
		if math.Abs(got-want) > 4*deviation {
			t.Errorf("%s is %g, want %g within 4 x %g", what, got, want, deviation)
		}
	}
	hours := float64(got.Ticks) / 216000
	for id, want := range scene.Behaviors {
		within(id+" share", got.Behaviors[id].Share, want.Share, want.ShareSpreadAt2M.SD)
		within(id+" entries an hour", got.Behaviors[id].Entries/hours, want.EntriesPer216000, want.EntriesPer216000SdAt2M)
	}
	for id, want := range scene.Cues {
		within(id+" plays an hour", got.Cues[id]/hours, want.PlaysPer216000, want.PlaysPer216000SdAt2M)
	}
	if len(got.Cues) != len(scene.Cues) {
		t.Errorf("cues are %v, want those of %v", got.Cues, scene.Cues)
	}
	shown := 0
	for _, ticks := range got.Frames {
		shown += ticks
	}
	if shown != scene.TicksPerRun {
		t.Errorf("frames are on show for %d ticks, want %d", shown, scene.TicksPerRun)
	}
}
