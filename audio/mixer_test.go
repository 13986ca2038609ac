package audio

import (
	"bytes"
	"errors"
	"io/fs"
	"math"
	"slices"
	"strings"
	"testing"

	"petpreview/pets"
)

// shelf has a cue for each of its files, and any others that it is given.
type shelf struct {
	files map[string][]byte
	cues  map[string][]pets.Variant
}

func variant(weight float64, files ...string) pets.Variant {
	v := pets.Variant{Weight: weight}
	for _, file := range files {
		v.Waves = append(v.Waves, pets.Wave{File: file})
	}
	return v
}

func (s shelf) Cue(id string) (*pets.Cue, bool) {
	if _, ok := s.files[id]; ok {
		return &pets.Cue{Variants: []pets.Variant{variant(1, id)}}, true
	}
	variants, ok := s.cues[id]
	return &pets.Cue{Variants: variants}, ok
}

func (s shelf) SoundFile(name string) ([]byte, error) {
	if file, ok := s.files[name]; ok {
		return file, nil
	}
	return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
}

// sound returns a mono WAV file of one second.
func sound(rate int, at func(t float64) float64) []byte {
	clip := Clip{Rate: rate, Channels: 1}
	for i := range rate {
		clip.Samples = append(clip.Samples, float32(at(float64(i)/float64(rate))))
	}
	var file bytes.Buffer
	_ = clip.WriteWAV(&file)
	return file.Bytes()
}

func sine(hertz float64) func(float64) float64 {
	return func(t float64) float64 { return math.Sin(2*math.Pi*hertz*t) / 2 }
}

func flat(level float64) []byte { return sound(SampleRate, func(float64) float64 { return level }) }

func only(file []byte) *Library { return NewLibrary(shelf{files: map[string][]byte{"it": file}}) }

func play(t testing.TB, m *Mixer, from *Library, rate, gain float64) {
	t.Helper()
	if err := m.Play(from, "it", rate, gain); err != nil {
		t.Fatal(err)
	}
}

// hear returns the left side of the next frames.
func hear(m *Mixer, frames int) []float64 {
	out, left := make([]float32, 2*frames), make([]float64, frames)
	m.Mix(out)
	for i := range left {
		left[i] = float64(out[2*i])
	}
	return left
}

func largestJump(s []float64) (jump float64) {
	for i := 1; i < len(s); i++ {
		jump = max(jump, math.Abs(s[i]-s[i-1]))
	}
	return jump
}

func TestPitchChangesFrequencyAndLength(t *testing.T) {
	for _, fileRate := range []int{8000, 22050, 44100, 44077, 96000} {
		library := only(sound(fileRate, sine(440)))
		for _, rate := range []float64{0.5, 1, 1.1487, 2, 4} {
			m := NewMixer(1)
			play(t, m, library, rate, 1)
			length := int(math.Ceil(SampleRate / rate))
			got := hear(m, length+500)[lookahead:]
			for i := 300; i < length-300; i++ {
				if want := sine(440 * rate)(float64(i) / SampleRate); math.Abs(got[i]-want) > 3e-4 {
					t.Fatalf("%d Hz at rate %v: frame %d is %v, want %v", fileRate, rate, i, got[i], want)
				}
			}
			if slices.Max(got[length+1:]) != 0 {
				t.Errorf("%d Hz at rate %v lasts more than %d frames", fileRate, rate, length)
			}
		}
	}
}

func TestRaisedPitchDoesNotAlias(t *testing.T) {
	m := NewMixer(1)
	play(t, m, only(sound(SampleRate, sine(13000))), 2, 1)
	if peak := slices.Max(hear(m, 5000)[500:]); peak > 2e-4 {
		t.Errorf("26 kHz folded back at a level of %v", peak)
	}
}

func TestOverlapsNeitherClipNorClick(t *testing.T) {
	m, library := NewMixer(1), only(sound(SampleRate, sine(100)))
	var got []float64
	for range 3 * maxVoices {
		play(t, m, library, 1, 1)
		got = append(got, hear(m, SampleRate/100)...) // a whole wave, so that all are in phase
		if len(m.voices) > maxVoices+1 {
			t.Fatalf("%d voices are playing", len(m.voices))
		}
	}
	if peak := max(slices.Max(got), -slices.Min(got)); peak > ceiling+1e-6 || peak < 0.9 {
		t.Errorf("the peak is %v", peak)
	}
	if jump := largestJump(got); jump > 0.03 { // a full-scale 100 Hz wave moves by 0.014
		t.Errorf("the sound jumps by %v", jump)
	}
}

func TestLimiterCatchesASuddenPeak(t *testing.T) {
	m := NewMixer(1)
	play(t, m, only(flat(0.9)), 1, 20)
	if peak := slices.Max(hear(m, 1000)); math.Abs(peak-ceiling) > 1e-6 {
		t.Errorf("the peak is %v", peak)
	}
}

func TestSilencingGlides(t *testing.T) {
	ways := map[string]func(*Mixer){"Stop": (*Mixer).Stop, "mute": func(m *Mixer) { m.SetVolume(0) }}
	for name, silence := range ways {
		m := NewMixer(1)
		play(t, m, only(flat(0.5)), 1, 1)
		got := hear(m, 200)[100:]
		silence(m)
		got = append(got, hear(m, 600)...)
		if got[0] != 0.5 || got[len(got)-1] != 0 || largestJump(got) > 0.002 {
			t.Errorf("%s: from %v to %v in jumps of %v", name, got[0], got[len(got)-1], largestJump(got))
		}
	}
}

func TestVariantsFollowTheirWeightsAndTheSeed(t *testing.T) {
	library := NewLibrary(shelf{
		files: map[string][]byte{"a": flat(0.25), "b": flat(0.5)},
		cues:  map[string][]pets.Variant{"it": {variant(3, "a"), variant(1, "a", "b"), variant(0, "b")}},
	})
	counts := map[float64]int{}
	for seed := range uint64(1000) {
		m, twin := NewMixer(seed), NewMixer(seed)
		play(t, m, library, 1, 1)
		play(t, twin, library, 1, 1)
		got := hear(m, 100)
		if !slices.Equal(got, append(hear(twin, 7), hear(twin, 93)...)) {
			t.Fatalf("seed %d gave two sounds", seed)
		}
		counts[got[99]]++
	}
	if len(counts) != 2 || counts[0.75] < 200 || counts[0.75] > 300 {
		t.Errorf("levels heard: %v", counts)
	}
}

func TestWaveHasItsOwnDelayLoudnessAndPitch(t *testing.T) {
	wave := pets.Wave{
		File: "a", Delay: 100, Decibels: pets.Span{Min: -20, Max: -20}, Octaves: pets.Span{Min: 1, Max: 1},
	}
	m := NewMixer(1)
	play(t, m, NewLibrary(shelf{
		files: map[string][]byte{"a": flat(0.5)},
		cues:  map[string][]pets.Variant{"it": {{Waves: []pets.Wave{wave}}}},
	}), 1, 1)
	got := hear(m, SampleRate)[lookahead:]
	if got[4409] != 0 || math.Abs(got[4500]-0.05) > 1e-4 || got[4410+22049] == 0 || got[4410+22050] != 0 {
		t.Errorf("got %v, %v, %v, %v", got[4409], got[4500], got[4410+22049], got[4410+22050])
	}
}

func TestFaultyCuesSayWhyAndPlayWhatTheyCan(t *testing.T) {
	library := NewLibrary(shelf{
		files: map[string][]byte{"good": flat(0.5), "cut": flat(0.5)[:100], unknownCueSound: flat(0.25)},
		cues:  map[string][]pets.Variant{"partly": {variant(1, "good", "gone")}, "empty": nil},
	})
	for cue, want := range map[string]struct {
		err   string
		level float64
	}{
		"cut": {"cut: the file is cut off", 0}, "partly": {"gone", 0.5},
		"empty": {"no sound files", 0}, "typo": {"no such cue: typo", 0.25},
	} {
		m := NewMixer(1)
		err := m.Play(library, cue, 1, 1)
		if level := hear(m, 100)[99]; err == nil || !strings.Contains(err.Error(), want.err) || level != want.level {
			t.Errorf("%s: got %v at level %v, want %v", cue, err, level, want)
		}
		if !library.Preload(cue) || errors.Is(err, ErrNoCue) != (cue == "typo") {
			t.Errorf("%s is not ready, or has the wrong kind of error", cue)
		}
	}
}

func TestRecordingLinesUpWithTicks(t *testing.T) {
	var file bytes.Buffer
	m := NewMixer(1)
	r, err := NewRecorder(&file, m, 10)
	for tick := 0; tick < 10 && err == nil; tick++ {
		if tick == 3 {
			play(t, m, only(flat(0.5)), 1, 1)
		}
		err = r.Tick()
	}
	if err != nil {
		t.Fatal(err)
	}
	clip, err := Decode(file.Bytes())
	want := append(make([]float32, 2*3*735), slices.Repeat([]float32{0.5}, 2*7*735)...)
	if err != nil || !slices.Equal(clip.Samples, want) || file.Len() != 44+2*len(want) {
		t.Errorf("the recording is not 3 ticks of silence and 7 of sound (%v)", err)
	}
}

func BenchmarkMixATick(b *testing.B) {
	for name, voices := range map[string]int{"silent": 0, "one voice": 1, "all voices": maxVoices} {
		b.Run(name, func(b *testing.B) {
			m, library, out := NewMixer(1), only(sound(22050, sine(440))), make([]float32, 2*FramesPerTick)
			b.ReportAllocs()
			for b.Loop() {
				for len(m.voices) < voices {
					play(b, m, library, 1.1, 1)
				}
				m.Mix(out)
			}
		})
	}
}
