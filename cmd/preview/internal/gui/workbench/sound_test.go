package workbench_test

import (
	"fmt"
	"testing"
	"time"

	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/workbench"
	"petpreview/cmd/preview/internal/testkit/packtest"
)

func TestTheSoundOffsetIsSetAndRemembered(t *testing.T) {
	b := open(t)
	b.Click("Line the sound up with the picture")
	b.Fill("Sound offset", "-180")
	expect(t, "offset", b.studio.SoundOffset(), -180*time.Millisecond)

	later := open(t).studio
	workbench.New(later, b.Settings())
	expect(t, "offset in the next run", later.SoundOffset(), -180*time.Millisecond)
}

// A waveform is the only thing in the timeline that is mostly green.
func TestAWaveformIsAsLongAsItsSoundAtItsPitch(t *testing.T) {
	width := func(pitch int) (columns int) {
		b := open(t, packtest.Write(t, t.TempDir(), "Pets.json", fmt.Sprintf(`{"Fox": {"BarkSound": "dog_bark",
"Breeds": [{"Id": "red", "Texture": "Animals/dog", "VoicePitch": %d}],
"Behaviors": [{"Id": "Walk", "LoopMode": "Loop", "Animation": [
  {"Frame": 0, "Duration": 100}, {"Frame": 1, "Duration": 1500, "Sound": "BARK", "SoundIsVoice": true}]}]}}`, pitch)))
		b.studio.Show(studio.Loop)
		b.studio.SetPlaying(false)
		b.Until("the waveform", func() bool { return b.studio.Waveform("dog_bark", float64(pitch)).Duration() > 0 })
		b.Driver.Frame()
		lanes, picture := b.Find("timeline"), b.Image()
		for x := int(lanes.X); x < int(lanes.Right()); x++ {
			for y := int(lanes.Y); y < int(lanes.Bottom()); y++ {
				if c := picture.RGBAAt(x, y); int(c.G) > int(c.R)+30 && int(c.G) > int(c.B)+20 {
					columns++
					break
				}
			}
		}
		return columns
	}
	if low, high := width(1), width(2); high < 20 || low < 2*high-3 || low > 2*high+3 {
		t.Errorf("it is %d wide, and %d an octave up", low, high)
	}
}
