package stats_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/stats"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/engine"
	"petpreview/pets"
)

func history(tb testing.TB, who subject.Subject, behavior string) *engine.History {
	tb.Helper()
	catalog, err := assets.Open(nil, assets.Options{Game: assets.NoGame})
	if err != nil {
		tb.Fatal(err)
	}
	return engine.NewHistory(engine.Setup{Seed: 1, Cast: who.Cast(catalog), Behavior: behavior}.World())
}

func TestTotalsMatchCountingEveryTick(t *testing.T) {
	const ticks = 20_000
	for who, behavior := range map[subject.Subject]string{subject.Pet("Dog", ""): "Sprint", subject.FarmAnimal("Duck", ""): pets.Walk} {
		h := history(t, who, behavior)
		frames, spent, entries, cues := map[int]pets.Ticks{}, map[string]pets.Ticks{}, map[string]int{}, map[string]int{}
		for w := range h.Ticks(0, ticks) {
			if a := w.Animal(1); w.Tick() > 0 {
				frames[a.Frame()]++
				spent[a.Behavior()]++
			}
			for _, change := range w.Events().Changes {
				entries[change.To]++
			}
			for _, sound := range w.Events().Sounds {
				cues[sound.Cue]++
			}
		}
		got, err := stats.Run(t.Context(), h, ticks, nil)
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(frames, got.Frames); diff != "" {
			t.Errorf("%v: frames: %s", who, diff)
		}
		for _, b := range got.Behaviors {
			if b.Ticks != spent[b.ID] || b.Entries != entries[b.ID] {
				t.Errorf("%v: got %+v, want %d ticks and %d entries", who, b, spent[b.ID], entries[b.ID])
			}
		}
		if len(got.Cues) != len(cues) || slices.ContainsFunc(got.Cues, func(c stats.Tally) bool { return c.Count != cues[c.Name] }) {
			t.Errorf("%v: got cues %v, want %v", who, got.Cues, cues)
		}
		if unseen := got.NeverShown(); len(unseen)+len(frames) != got.Sheet.Frames() || slices.Contains(unseen, 0) {
			t.Errorf("%v: never shown: %v", who, unseen)
		}
	}
}

func TestRunReportsProgressUntilCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var reported []pets.Ticks
	_, err := stats.Run(ctx, history(t, subject.Pet("Cat", ""), pets.Walk), 1000*stats.Hour, func(done pets.Ticks) {
		if reported = append(reported, done); len(reported) == 2 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || !slices.Equal(reported, []pets.Ticks{stats.Hour, 2 * stats.Hour}) {
		t.Errorf("got %v after %v", err, reported)
	}
}

// BenchmarkHour adds up an hour of one pet, which should take 10 ms or less.
func BenchmarkHour(b *testing.B) {
	for _, pet := range []string{"Cat", "Dog", "Turtle"} {
		h := history(b, subject.Pet(pet, ""), pets.Walk)
		b.Run(pet, func(b *testing.B) {
			for b.Loop() {
				if _, err := stats.Run(b.Context(), h, stats.Hour, nil); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
