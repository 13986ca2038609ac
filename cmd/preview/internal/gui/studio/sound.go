package studio

import (
	"petpreview/audio"
	"petpreview/audio/speaker"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/engine"
	"petpreview/pets"
)

// Speaker is where the studio's sound goes. See [speaker.Speaker].
type Speaker interface {
	Play(cue string, rate, gain float64)
	SetLibrary(*audio.Library)
	SetVolume(gain float64)
	Status() speaker.Status
	Retry()
}

type sound struct {
	speaker Speaker
	volume  float64
	muted   bool
}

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

// playSounds plays the present tick's sounds, from an index on. Where animals loop
// side by side, only the one in focus is heard.
func (s *Studio) playSounds(from int) {
	for _, sound := range s.World().Events().Sounds[from:] {
		if s.view == Live || sound.Animal == s.Focus() {
			s.PlaySound(sound)
		}
	}
}

// PlaySound plays a sound now, outside any world.
func (s *Studio) PlaySound(sound engine.Sound) {
	s.sound.speaker.Play(sound.Cue, sound.Rate, sound.Gain)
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
