package speaker

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"petpreview/audio"
	"petpreview/pets"
)

func TestMain(m *testing.M) {
	ServeProbe()
	m.Run()
}

// tuningFork makes every cue a second of 440 Hz.
type tuningFork struct{}

func (tuningFork) Cue(string) (*pets.Cue, bool) {
	return &pets.Cue{Variants: []pets.Variant{{Waves: []pets.Wave{{}}}}}, true
}

func (tuningFork) SoundFile(string) ([]byte, error) {
	clip := audio.Clip{Rate: 8000, Channels: 1}
	for i := range clip.Rate {
		clip.Samples = append(clip.Samples, float32(math.Sin(2*math.Pi*440*float64(i)/8000)/2))
	}
	var file bytes.Buffer
	err := clip.WriteWAV(&file)
	return file.Bytes(), err
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func await(t *testing.T, s *Speaker, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s; the status is %+v", what, s.Status())
		}
	}
}

func awaitState(t *testing.T, s *Speaker, want State) {
	t.Helper()
	await(t, s, fmt.Sprint("state ", want), func() bool { return s.Status().State == want })
}

// card is an ALSA device that plays into a pipe.
type card struct {
	config, pipe string
	stalled      atomic.Bool  // it takes no sound
	loud         atomic.Int64 // frames played that were not silent
}

// newCard returns the only device that a speaker can reach. It is not plugged in.
func newCard(t *testing.T) *card {
	dir := t.TempDir()
	c := &card{config: filepath.Join(dir, "asound.conf"), pipe: filepath.Join(dir, "out.fifo")}
	t.Setenv("ALSA_CONFIG_PATH", c.config)
	t.Setenv("PULSE_SERVER", "unix:"+filepath.Join(dir, "none"))
	must(t, os.WriteFile(c.config, nil, 0o600))
	return c
}

func (c *card) plugIn(t *testing.T) {
	must(t, syscall.Mkfifo(c.pipe, 0o600))
	output, err := os.OpenFile(c.pipe, os.O_RDWR, 0)
	must(t, err)
	t.Cleanup(func() { output.Close() })
	const device = "pcm.!default { type file; slave.pcm { type null }; file %q; format raw }"
	must(t, os.WriteFile(c.config, fmt.Appendf(nil, device, c.pipe), 0o600))
	go func() {
		var frames [audio.SampleRate / 100][2]float32
		for ; t.Context().Err() == nil; time.Sleep(5 * time.Millisecond) {
			if c.stalled.Load() || binary.Read(output, binary.LittleEndian, &frames) != nil {
				continue
			}
			for _, frame := range frames {
				if frame[0] != 0 {
					c.loud.Add(1)
				}
			}
		}
	}()
}

// hear plays a cue until the card has played it. On a busy machine one may come too late to start.
func (c *card) hear(t *testing.T, s *Speaker) {
	t.Helper()
	before := c.loud.Load()
	var played time.Time
	await(t, s, "the cue", func() bool {
		if time.Since(played) > time.Second {
			s.Play("fork", 8, 1)
			played = time.Now()
		}
		return c.loud.Load() > before+audio.SampleRate/10
	})
}

func openWithoutDevice(t *testing.T, p patience) *Speaker {
	s := open(p)
	t.Cleanup(s.Close)
	s.SetLibrary(audio.NewLibrary(tuningFork{}))
	awaitState(t, s, Silent)
	if strings.Contains(s.Status().Err.Error(), "libasound") && os.Getenv("CI") == "" {
		t.Skip("ALSA is not installed")
	}
	return s
}

func TestSoundComesByItselfAfterNoDeviceAndAfterAStall(t *testing.T) {
	device := newCard(t)
	s := openWithoutDevice(t, patience{start: time.Minute, stall: time.Second / 2, retry: time.Second, rest: time.Hour})
	if status := s.Status(); status.Why != "no sound device" || !strings.Contains(status.Err.Error(), "oto") {
		t.Errorf("the status is %+v", status)
	}
	if lead := s.Prepare(); lead != 0 {
		t.Errorf("with no device, cues are wanted %v ahead", lead)
	}

	device.plugIn(t)
	device.hear(t, s)

	device.stalled.Store(true)
	awaitState(t, s, Silent)
	if why := s.Status().Why; why != "the sound device was lost" {
		t.Errorf("after a stall the reason is %q", why)
	}
	device.stalled.Store(false)
	device.hear(t, s)
}

func TestAnUnusedDeviceIsGivenBackUntilTheNextCue(t *testing.T) {
	device := newCard(t)
	s := openWithoutDevice(t, patience{start: time.Minute, stall: time.Second, retry: time.Second})
	device.plugIn(t)
	await(t, s, "a rest", func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		return s.resting
	})
	if status := s.Status(); status.State != Playing {
		t.Errorf("at rest the status is %+v", status)
	}
	device.hear(t, s)
}

// detached returns a speaker with no device, whose blocks the test fetches.
func detached(t *testing.T) *Speaker {
	s := &Speaker{mixer: audio.NewMixer(1), status: Status{State: Playing}, library: audio.NewLibrary(tuningFork{})}
	must(t, s.library.Load("fork"))
	return s
}

// loudAt reports whether a block that is heard after a delay has any sound at its end.
func loudAt(s *Speaker, delay time.Duration) bool {
	var block [2 * audio.SampleRate / 20]float32
	s.mix(block[:], time.Now().Add(delay))
	return block[len(block)-1] != 0
}

func TestACueWaitsForItsMoment(t *testing.T) {
	s := detached(t)
	stop := s.PlayAfter(time.Hour, "fork", 1, 1)
	if loudAt(s, 59*time.Minute) || !loudAt(s, time.Hour) {
		t.Error("the cue did not start at its moment")
	}
	stop()
	if loudAt(s, time.Hour) {
		t.Error("the cue went on after it was stopped")
	}

	s.PlayAfter(time.Hour, "fork", 1, 1)()
	if loudAt(s, time.Hour) {
		t.Error("a withdrawn cue played")
	}
	s.PlayAfter(time.Hour, "fork", 1, 1)
	s.Stop()
	if loudAt(s, time.Hour) {
		t.Error("a cue played after Stop")
	}
}

func TestTheClockSeesThroughGulpsAndFollowsAGap(t *testing.T) {
	const gulp, gapAt, gap = 6, 300, 70 * time.Millisecond
	var clock deviceClock
	start := time.Now()
	for block := range 600 {
		position := time.Duration(block) * blockLength
		asked, want := time.Duration(block/gulp*gulp+gulp-1)*blockLength, position
		if block >= gapAt {
			asked, want = asked+gap, want+gap
		}
		got := clock.fullAt(position, start.Add(asked)).Sub(start)
		if settled := time.Duration(block%gapAt)*blockLength > 2*clockStretch+gulp*blockLength; settled && got != want {
			t.Fatalf("block %d is put at %v, want %v", block, got, want)
		}
	}
}
