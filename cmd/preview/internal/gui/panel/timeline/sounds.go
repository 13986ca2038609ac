package timeline

import (
	"fmt"
	"math"
	"time"

	"petpreview/audio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/timing"
	"petpreview/pets"
)

const soundDot = 9.0

// withEarlierSounds returns a page and the stretch before it, in which a sound may
// have begun that is still playing.
func (t *Timeline) withEarlierSounds(page timing.Span) timing.Span {
	page.From -= min(t.longestSound, longestPage)
	return page
}

// sounds draws each cue's waveform and name. One that is not heard is a hollow
// dot, and says why.
func (t *Timeline) sounds(c *ui.Context, sc scale, lane ui.Rect, track *timing.Track, hit ui.Hit) {
	var taken float64 // by the dots of earlier sounds on the same tick
	var named string  // the sound before, on this page
	for i, sound := range track.Sounds {
		why := t.silence(sound)
		var wave audio.Waveform
		if sound.Why == "" {
			wave = t.studio.Waveform(sound.Cue, sound.Rate)
		}
		length := pets.Ticks(math.Ceil(wave.Duration().Seconds() * pets.TicksPerSecond))
		t.longestSound = max(t.longestSound, length)
		if !sc.page.Overlaps(timing.Span{From: sound.Tick, To: sound.Tick + max(1, length)}) {
			continue
		}
		end := waveform(c, sc, lane, sound.Tick, wave)

		// Its room reaches to the next sound.
		room := ui.Rect{X: max(sc.at(sound.Tick), taken, lane.X), Y: lane.Y, H: lane.H}
		room.W = lane.Right() - room.X
		if i+1 < len(track.Sounds) {
			next := track.Sounds[i+1]
			room.W = min(room.W, max(soundDot, sc.at(next.Tick)-room.X))
			if next.Tick == sound.Tick {
				taken = room.X + soundDot
			}
		}
		tooltipOn(c, hit, room, func() string { return describeSound(sound, wave, why) })
		if sc.page.Contains(sound.Tick) {
			name := t.soundName(sound)
			labelSound(c, room, end, name, why, name == named)
			named = name
		}
	}
}

// waveform draws a sound that starts on a tick, and returns the x at which it ends.
// Every sound fills the lane's height, since this is for timing and not for loudness.
func waveform(c *ui.Context, sc scale, lane ui.Rect, tick pets.Ticks, wave audio.Waveform) (end float64) {
	start, perSecond := sc.at(tick), sc.tickWidth()*pets.TicksPerSecond
	end = start + wave.Duration().Seconds()*perSecond
	loudest := wave.Peak(0, wave.Duration())
	if loudest == 0 {
		return end
	}
	timeAt := func(x float64) time.Duration { return time.Duration((x - start) / perSecond * float64(time.Second)) }
	for x := max(start, lane.X); x < min(end, lane.Right()); x++ {
		half := max(0.5, wave.Peak(timeAt(x), timeAt(x+1))/loudest*(lane.H/2-1))
		c.Fill(ui.Rect{X: x, Y: lane.Center().Y - half, W: 1, H: 2 * half}, ui.Success.Fade(0.6))
	}
	return end
}

// labelSound marks a sound's start, and names it after its waveform if there is
// room there. Failing that, only the first of a series is named, over its waveform.
func labelSound(c *ui.Context, room ui.Rect, waveEnd float64, name, why string, repeated bool) {
	if why != "" {
		c.Ring(room.CutLeft(soundDot+2).Center(), 4, 1.5, ui.Warning)
		writeFitting(c, room, ui.Style{Color: ui.Warning}, name+": "+why, why, name)
		return
	}
	c.VLine(room.X, room.Y+1, room.H-2, ui.Success)
	width := c.TextWidth(name, ui.Small) + 2*ui.Gap
	if width+soundDot > room.W || repeated && waveEnd+width > room.Right() {
		return
	}
	plate := ui.Rect{X: min(waveEnd, room.Right()-width), Y: room.Y + 2, W: width, H: room.H - 4}
	c.Rounded(plate, 3, ui.Background.Fade(0.7))
	c.Label(plate, name, ui.Style{Font: ui.Small, Color: ui.Muted, Align: ui.Center})
}

func (t *Timeline) soundName(sound timing.Sound) string {
	name := t.fields.CueLabel(sound.Cue)
	if sound.Rate != 1 && sound.Why == "" {
		return fmt.Sprintf("%s ×%.2f", name, sound.Rate)
	}
	return name
}

func describeSound(sound timing.Sound, wave audio.Waveform, why string) string {
	if why != "" {
		return sound.Cue + " is not heard: " + why
	}
	text := fmt.Sprintf("%s plays for %d ms", sound.Cue, wave.Duration().Milliseconds())
	if sound.Rate != 1 {
		text += fmt.Sprintf(", at %.2f times its own pitch", sound.Rate)
	}
	if n := wave.Variants(); n > 1 {
		text += fmt.Sprintf(". The game picks from %d recordings, and this is one of them", n)
	}
	return text + "."
}

func (t *Timeline) silence(sound timing.Sound) string {
	if sound.Why == "" && t.studio.Missing(sound.Cue) {
		return "missing"
	}
	return string(sound.Why)
}
