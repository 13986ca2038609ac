package main_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"petpreview/audio"
	"petpreview/cmd/preview/internal/testkit/packtest"
	"petpreview/cmd/preview/internal/testkit/xtest"
)

var quietCoat, loudCoat = color.RGBA{G: 0xff, A: 0xff}, color.RGBA{R: 0xff, B: 0xff, A: 0xff}

// beeperPack writes a pack with a pet that sits, and twice a second changes its
// colour and beeps. The beep is a fifth of a second of 440 Hz, played an octave up.
func beeperPack(t testing.TB) string {
	tone := audio.Clip{Rate: 22050, Channels: 1}
	for i := range tone.Rate / 5 {
		tone.Samples = append(tone.Samples, float32(math.Cos(2*math.Pi*440*float64(i)/22050)/2))
	}
	sheet := image.NewRGBA(image.Rect(0, 0, 128, 256))
	draw.Draw(sheet, image.Rect(1, 1, 31, 31), image.NewUniform(quietCoat), image.Point{}, draw.Src)
	draw.Draw(sheet, image.Rect(33, 1, 63, 31), image.NewUniform(loudCoat), image.Point{}, draw.Src)
	var wav, picture bytes.Buffer
	_ = tone.WriteWAV(&wav)
	_ = png.Encode(&picture, sheet)
	dir := t.TempDir()
	packtest.Write(t, dir, "a.wav", wav.String())
	packtest.Write(t, dir, "a.png", picture.String())
	packtest.Write(t, dir, "manifest.json", `{Name: "Beeper", UniqueID: "test.Beeper", Version: "1.0.0",
		ContentPackFor: {UniqueID: "Pathoschild.ContentPatcher"}}`)
	packtest.Write(t, dir, "content.json", `{Format: "2.0.0", Changes: [
		{Action: "Load", Target: "Beeper", FromFile: "a.png"},
		{Action: "EditData", Target: "Data/AudioChanges",
			Entries: {A: {Id: "A", FilePaths: ["{{AbsoluteFilePath: a.wav}}"]}}},
		{Action: "EditData", Target: "Data/Pets", Entries: {Beeper: {
			BarkSound: "A", Breeds: [{Id: "0", Texture: "Beeper", VoicePitch: 2}],
			Behaviors: [{Id: "Walk", LoopMode: "Loop", Animation: [
				{Frame: 0, Duration: 310}, {Frame: 1, Duration: 200, Sound: "BARK", SoundIsVoice: true}]}]}}}]}`)
	return dir
}

// beep is one sound as a device played it.
type beep struct {
	at            time.Time
	frames, waves int // leaving out its gaps
	gaps          int
}

func (b beep) hertz() int { return b.waves * audio.SampleRate / b.frames }

// listen returns a function that gives the beeps which a server's device has played since.
func listen(server *xtest.SoundServer) func() []beep {
	const shortestGap, longestGap = 8, audio.SampleRate / 10
	var (
		mu    sync.Mutex
		beeps []beep
		now   beep
		last  float32
		quiet int
	)
	server.Listen(func(sample float32, at time.Time) {
		if sample == 0 {
			quiet++
			if quiet == longestGap && now.frames > 0 {
				mu.Lock()
				beeps, now = append(beeps, now), beep{}
				mu.Unlock()
			}
			return
		}
		if now.frames == 0 {
			now.at = at
		} else if quiet >= shortestGap {
			now.gaps++
		}
		if last < 0 && sample > 0 {
			now.waves++
		}
		now.frames++
		last, quiet = sample, 0
	})
	return func() []beep {
		mu.Lock()
		defer mu.Unlock()
		return slices.Clone(beeps)
	}
}

// expectBeep waits for a beep of the right pitch and length. A busy machine may spoil a few first.
func expectBeep(app *xtest.App, server *xtest.SoundServer, when string) {
	heard := listen(server)
	app.WaitUntil("100 ms of 880 Hz "+when, func() bool {
		return slices.ContainsFunc(heard(), func(b beep) bool {
			return b.hertz() >= 860 && b.hertz() <= 900 && b.frames >= 4300 && b.frames <= 4500
		})
	})
}

func TestSoundComesBackWithItsDeviceAndLeavesNothingBehind(t *testing.T) {
	display := xtest.Start(t, 640, 480)
	app := display.Run(xtest.Build(t, "petpreview/cmd/preview"), beeperPack(t), "--game", "none")
	app.WaitForWindow()

	server := display.StartSound()
	expectBeep(app, server, "from a server that started late")

	server.Unplug()
	server.PlugIn()
	expectBeep(app, server, "after the device came back")

	server.Kill()
	server = display.StartSound()
	expectBeep(app, server, "after the server was restarted")

	children := app.Children()
	if len(children) != 1 || display.HasWindow(children[0]) {
		t.Fatalf("the children are %v, want one with no window", children)
	}
	if output := app.Output(); output != "" {
		t.Errorf("the program printed:\n%s", output)
	}
	server.Unplug() // The child now asks for nothing, and must still notice.
	app.Kill()
	for deadline := time.Now().Add(time.Minute); isRunning(children[0]); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the child outlived the window")
		}
	}
}

func isRunning(pid int) bool {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	return err == nil && !strings.Contains(string(status), "zombie")
}

// BenchmarkSoundAgainstPicture measures how long after its frame reaches the
// display a sound reaches the device's monitor. Run it with -benchtime 40x, on a
// quiet machine.
func BenchmarkSoundAgainstPicture(b *testing.B) {
	program := xtest.Build(b, "petpreview/cmd/preview")
	for _, size := range []image.Point{{640, 480}, {1280, 800}} {
		b.Run(fmt.Sprintf("%dx%d", size.X, size.Y), func(b *testing.B) {
			display := xtest.Start(b, size.X, size.Y)
			heard := listen(display.StartSound())
			app := display.Run(program, beeperPack(b), "--game", "none")
			app.WaitForWindow()
			app.WaitUntil("the window to settle", func() bool { return len(heard()) >= 6 })
			var spot image.Point
			app.WaitForScreen("the pet", func(shot *image.RGBA) bool {
				spot = middleOfWidest(shot, quietCoat)
				return spot != image.Point{}
			})
			spot = spot.Add(app.Bounds().Min)

			var shown []time.Time
			for b.Loop() {
				display.WaitForPixel(spot, quietCoat)
				display.WaitForPixel(spot, loudCoat)
				shown = append(shown, time.Now())
			}
			time.Sleep(time.Second / 2)
			reportLags(b, shown, heard())
		})
	}
}

// middleOfWidest returns a point in the widest patch of a colour, if one is wider than any thumbnail.
func middleOfWidest(shot *image.RGBA, colour color.RGBA) (middle image.Point) {
	widest := 40
	for y := range shot.Rect.Dy() {
		width := 0
		for x := range shot.Rect.Dx() {
			width++
			if shot.RGBAAt(x, y) != colour {
				width = 0
			}
			if width > widest {
				widest, middle = width, image.Pt(x-width/2, y+width/2)
			}
		}
	}
	return middle
}

func reportLags(b *testing.B, shown []time.Time, beeps []beep) {
	var lags []float64
	gaps := 0
	for _, frame := range shown {
		near := slices.DeleteFunc(slices.Clone(beeps), func(s beep) bool {
			return s.at.Sub(frame).Abs() > time.Second/4
		})
		if len(near) != 1 {
			b.Fatalf("a frame has %d sounds", len(near))
		}
		lags = append(lags, near[0].at.Sub(frame).Seconds()*1000)
		gaps += near[0].gaps
	}
	slices.Sort(lags)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(lags[len(lags)/2], "ms-median")
	b.ReportMetric(lags[0], "ms-earliest")
	b.ReportMetric(lags[len(lags)-1], "ms-latest")
	b.ReportMetric(float64(gaps), "gaps")
}
