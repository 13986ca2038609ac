package main_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"petpreview/audio"
	"petpreview/cmd/preview/internal/testkit/xtest"
)

// tunerPack writes a pack with a pet that only sits, and whose bark is a second of 440 Hz.
func tunerPack(t *testing.T) string {
	tone := audio.Clip{Rate: 22050, Channels: 1}
	for i := range tone.Rate {
		tone.Samples = append(tone.Samples, float32(math.Sin(2*math.Pi*440*float64(i)/22050)/2))
	}
	var wav bytes.Buffer
	_ = tone.WriteWAV(&wav)
	folder := t.TempDir()
	for name, content := range map[string]string{
		"a.wav":         wav.String(),
		"manifest.json": `{Name: "Tuner", UniqueID: "test.Tuner", Version: "1.0.0", ContentPackFor: {UniqueID: "Pathoschild.ContentPatcher"}}`,
		"content.json": `{Format: "2.0.0", Changes: [
			{Action: "EditData", Target: "Data/AudioChanges", Entries: {A: {Id: "A", FilePaths: ["{{AbsoluteFilePath: a.wav}}"]}}},
			{Action: "EditData", Target: "Data/Pets", Entries: {Tuner: {
				BarkSound: "A", Breeds: [{Id: "0", Texture: "Animals/cat", VoicePitch: 2}],
				Behaviors: [{Id: "Walk", LoopMode: "Loop", Animation: [{Frame: 18, Duration: 200}, {Frame: 19, Duration: 200}]}]}}}]}`,
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

// soundCard gives a display's programs a sound device, and returns what it plays.
func soundCard(t *testing.T, display *xtest.Display) *os.File {
	pipe := filepath.Join(display.Home, "out.fifo")
	config := fmt.Appendf(nil, "pcm.!default { type file; slave.pcm { type null }; file %q; format raw }", pipe)
	if err := errors.Join(syscall.Mkfifo(pipe, 0o600), os.WriteFile(filepath.Join(display.Home, "asound.conf"), config, 0o600)); err != nil {
		t.Fatal(err)
	}
	output, err := os.OpenFile(pipe, os.O_RDWR, 0)
	if err != nil {
		t.Fatal(err)
	}
	return output
}

// listen reads a device in real time until it is closed, and sends the frequency
// of the first quarter of a second that is not silence.
func listen(device *os.File, hertz chan<- int) {
	const enough = audio.SampleRate / 4
	var block [audio.SampleRate / 100][2]float32
	var last float32
	for waves, frames := 0, 0; binary.Read(device, binary.LittleEndian, &block) == nil; time.Sleep(10 * time.Millisecond) {
		for _, frame := range block {
			if frame[0] == 0 {
				continue
			}
			if last <= 0 && frame[0] > 0 {
				waves++
			}
			if last, frames = frame[0], frames+1; frames == enough {
				hertz <- 4 * waves
			}
		}
	}
}

func TestBarkIsHeardAtItsPitchAndTheWindowOutlivesTheDevice(t *testing.T) {
	display := xtest.Start(t, 1280, 800)
	device, hertz := soundCard(t, display), make(chan int, 1)
	defer device.Close()
	go listen(device, hertz)

	app := display.Run(xtest.Build(t, "petpreview/cmd/preview"), tunerPack(t), "--game", "none")
	app.WaitForWindow()
	var pressed time.Time
	app.WaitUntil("the bark", func() bool {
		if time.Since(pressed) > 2*time.Second { // the device may not have been ready
			app.Key("b")
			pressed = time.Now()
		}
		return len(hertz) > 0
	})
	if got := <-hertz; got < 872 || got > 888 {
		t.Errorf("heard %d Hz, want 880", got)
	}

	device.Close()
	app.Key("b")
	for start := time.Now(); time.Since(start) < 2*time.Second; {
		before := app.Screenshot()
		app.WaitForScreen("the pet to blink", func(now *image.RGBA) bool { return xtest.Differences(before, now) > 0 })
	}
	if err := app.Stop(); err != nil {
		t.Errorf("after losing the device: %v\n%s", err, app.Output())
	}
}
