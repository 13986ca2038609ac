package audio

import (
	"math"
	"testing"
	"time"

	"petpreview/pets"
)

func TestWaveformFollowsPitchDelayAndTheLikeliestVariant(t *testing.T) {
	const ms = time.Millisecond
	secondHalf := sound(8000, func(t float64) float64 { return -math.Floor(2*t) / 2 })
	late := pets.Wave{File: "half", Delay: 100, Octaves: pets.Span{Min: 0.5, Max: 1.5}}
	library := NewLibrary(shelf{
		files: map[string][]byte{"half": secondHalf, "flat": flat(1)},
		cues:  map[string][]pets.Variant{"it": {variant(1, "flat"), {Weight: 2, Waves: []pets.Wave{late}}}},
	})
	if err := library.Load("it"); err != nil {
		t.Fatal(err)
	}
	w := library.Waveform("it", 2)
	if got := w.Duration().Round(ms); got != 350*ms || w.Variants() != 2 {
		t.Errorf("it lasts %v and has %d variants, want 350ms and 2", got, w.Variants())
	}
	peaks := map[time.Duration]float64{-20 * ms: 0, 50 * ms: 0, 210 * ms: 0, 230 * ms: 0.5, 355 * ms: 0}
	for from, want := range peaks {
		if got := w.Peak(from, from+10*ms); got != want {
			t.Errorf("the peak at %v is %v, want %v", from, got, want)
		}
	}
	_ = library.Load("unknown")
	if none := library.Waveform("unknown", 1); none.Duration() != 0 || none.Peak(0, time.Second) != 0 {
		t.Errorf("an unknown cue has the waveform %+v", none)
	}
}

func TestStoppingOneCueLeavesTheOthers(t *testing.T) {
	m, library := NewMixer(1), only(flat(0.25))
	stop := m.Start(library, "it", 1, 1)
	m.Start(library, "it", 1, 0.5)
	stop()
	if got := hear(m, 2000)[1999]; got != 0.125 {
		t.Errorf("the level is %v, want the second cue's 0.125", got)
	}
}
