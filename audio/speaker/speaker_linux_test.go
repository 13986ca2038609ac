package speaker

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"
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

func await(t *testing.T, s *Speaker, want State) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); s.Status().State != want; time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("the status is %+v, want state %d", s.Status(), want)
		}
	}
}

// soundLength reads the device's output in real time, to the end of the first sound.
// It leaves out silent frames, which a busy machine may put anywhere.
func soundLength(t *testing.T, fifo *os.File) (frames int) {
	t.Helper()
	must(t, fifo.SetReadDeadline(time.Now().Add(time.Minute)))
	block := make([]byte, audio.SampleRate/100*frameBytes)
	for quiet := 0; frames == 0 || quiet < audio.SampleRate/2; time.Sleep(10 * time.Millisecond) {
		_, err := io.ReadFull(fifo, block)
		must(t, err)
		for i := 0; i < len(block); i += frameBytes {
			if quiet++; binary.LittleEndian.Uint32(block[i:]) != 0 {
				quiet, frames = 0, frames+1
			}
		}
	}
	return frames
}

var deviceUsed bool

// A process can open the driver once, so this is one story from start to end.
func TestSpeakerFromNoDeviceToLostDevice(t *testing.T) {
	if deviceUsed {
		t.Skip("a process can open the device only once, so -count cannot repeat this")
	}
	deviceUsed = true
	dir := t.TempDir()
	config, pipe := filepath.Join(dir, "asound.conf"), filepath.Join(dir, "out.fifo")
	t.Setenv("ALSA_CONFIG_PATH", config)
	t.Setenv("PULSE_SERVER", "unix:"+filepath.Join(dir, "none"))
	must(t, os.WriteFile(config, nil, 0o600))

	s := Open()
	defer s.Close()
	s.SetLibrary(audio.NewLibrary(tuningFork{}))
	await(t, s, Silent)
	if status := s.Status(); strings.Contains(status.Err.Error(), "libasound") && os.Getenv("CI") == "" {
		t.Skip("ALSA is not installed")
	} else if status.Why != "no sound device" {
		t.Errorf("the status is %+v", status)
	}

	must(t, syscall.Mkfifo(pipe, 0o600))
	fifo, err := os.OpenFile(pipe, os.O_RDWR, 0)
	must(t, err)
	must(t, os.WriteFile(config, fmt.Appendf(nil, "pcm.!default { type file; slave.pcm { type null }; file %q; format raw }", pipe), 0o600))
	s.Retry()
	await(t, s, Playing)

	for _, rest := range []time.Duration{0, restAfter + 2*checkEvery} {
		must(t, fifo.SetReadDeadline(time.Now().Add(rest)))
		_, _ = io.Copy(slow{}, fifo)
		s.Play("fork", 2, 1)
		if frames := soundLength(t, fifo); frames < 21900 || frames > 22100 {
			t.Errorf("after %v: heard %d frames, want 22050", rest, frames)
		}
	}

	must(t, fifo.Close())
	await(t, s, Silent)
	s.Play("fork", 1, 1)
	if s.mixer.Playing() {
		t.Error("a cue was queued for a device that is gone")
	}
}

// slow throws sound away at about the pace of playing it.
type slow struct{}

func (slow) Write(p []byte) (int, error) {
	time.Sleep(time.Duration(len(p)/frameBytes) * time.Second / audio.SampleRate)
	return len(p), nil
}
