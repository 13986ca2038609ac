package studio

import (
	"time"

	"petpreview/audio"
	"petpreview/audio/speaker"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/engine"
	"petpreview/pets"
)

// Speaker is where the studio's sound goes. See [speaker.Speaker].
type Speaker interface {
	PlayAfter(delay time.Duration, cue string, rate, gain float64) (stop func())
	Prepare() time.Duration
	Stop()
	SetLibrary(*audio.Library)
	SetVolume(gain float64)
	Status() speaker.Status
	Retry()
}

type sound struct {
	speaker Speaker
	volume  float64
	muted   bool
	offset  time.Duration // how much later than the picture the user wants it
	frame   time.Duration // between the window's frames, of late

	ahead    forecast
	sounding []sentCue // the latest whose tick has come

	waveforms map[engine.Sound]audio.Waveform // as they were last drawn
}

// mostSounding is far more than the mixer plays at once.
const mostSounding = 256

// preloadSounds points the speaker at the loaded cues, and starts to decode those of
// the chosen animal so that even the first is on time.
func (s *Studio) preloadSounds() {
	sounds := s.Library.Current().Sounds
	s.sound.speaker.SetLibrary(sounds)
	for sound := range subject.Sounds(s.Cast()) {
		// Another breed's bark is not this one's.
		if sound.Cue != pets.Bark && (sound.Breed == "" || sound.Breed == s.subject.Look) {
			sounds.Preload(sound.Cue)
		}
	}
}

// isHeard reports whether a sound of the playback in front is played. Where
// animals loop side by side, only the one in focus is heard.
func (s *Studio) isHeard(sound engine.Sound) bool { return s.view == Live || sound.Animal == s.Focus() }

// playSounds plays the present tick's sounds from an index on, but for those that
// were sent ahead.
func (s *Studio) playSounds(from int) {
	for _, sound := range s.World().Events().Sounds[from:] {
		if s.isHeard(sound) {
			s.sound.keep(s.claimOrSend(&s.sound.ahead.sent, sound, s.untilHeard(0)))
		}
	}
}

// PlaySound plays a sound now, outside any world.
func (s *Studio) PlaySound(sound engine.Sound) {
	s.sound.keep(sentCue{sound, s.sound.speaker.PlayAfter(0, sound.Cue, sound.Rate, sound.Gain)})
}

func (s *sound) keep(cue sentCue) {
	s.sounding = append(s.sounding[max(0, len(s.sounding)-mostSounding):], cue)
}

// stopAll ends every sound, when the stage stops or jumps.
func (s *sound) stopAll() {
	s.speaker.Stop()
	s.ahead, s.sounding = forecast{}, nil
}

// stopPast ends the sounds whose tick has come, while the stage plays on. One that
// was sent ahead and is still coming must not start over.
func (s *sound) stopPast() {
	for _, cue := range s.sounding {
		cue.stop()
	}
	s.sounding = nil
}

// SoundOffset returns how much later than usual sounds are played.
func (s *Studio) SoundOffset() time.Duration { return s.sound.offset }

// SetSoundOffset moves the sounds against the picture. A slow device needs an offset below zero.
func (s *Studio) SetSoundOffset(offset time.Duration) { s.sound.offset = offset }

// Waveform returns the shape of a cue at a rate. It is empty until the cue is first
// decoded. After a reload the old shape stands in, so that it does not blink.
func (s *Studio) Waveform(cue string, rate float64) audio.Waveform {
	const mostKept = 256
	sounds, key := s.Library.Current().Sounds, engine.Sound{Cue: cue, Rate: rate}
	if sounds.Preload(cue) {
		if s.sound.waveforms == nil || len(s.sound.waveforms) > mostKept {
			s.sound.waveforms = map[engine.Sound]audio.Waveform{}
		}
		s.sound.waveforms[key] = sounds.Waveform(cue, rate)
	}
	return s.sound.waveforms[key]
}

// Missing reports whether a cue is known to have no sound that can be played.
func (s *Studio) Missing(cue string) bool {
	sounds := s.Library.Current().Sounds
	return sounds.Preload(cue) && sounds.Load(cue) != nil
}

// SoundStatus reports whether anything can be heard, and if not, why.
func (s *Studio) SoundStatus() speaker.Status { return s.sound.speaker.Status() }

// RetrySound looks for a sound device again, if none was found.
func (s *Studio) RetrySound() { s.sound.speaker.Retry() }

// Volume returns the loudness from 0 to 1, and whether it is muted.
func (s *Studio) Volume() (volume float64, muted bool) { return s.sound.volume, s.sound.muted }

// SetVolume changes the loudness, which is remembered while it is muted.
func (s *Studio) SetVolume(volume float64, muted bool) {
	s.sound.volume, s.sound.muted = volume, muted
	if muted {
		volume = 0
	}
	s.sound.speaker.SetVolume(volume)
}
