// Package speaker plays cues through the computer's sound device.
//
// It drives oto, Ebitengine's sound driver, and not the ebiten/audio package
// above it, for two reasons. That package ends the game when the device fails,
// and it leaves PulseAudio with 100 ms of buffer, so that a bark misses its
// frame. Here a lost device only changes the [Status].
package speaker

import (
	"context"
	"sync"
	"time"

	"petpreview/audio"
)

// State says whether anything can be heard.
type State int

// The states of a [Speaker].
const (
	Starting State = iota // looking for a device
	Playing
	Silent
)

// Status is a [State] and its cause.
type Status struct {
	State State
	Why   string // for Silent, a phrase to show, such as "no sound device"
	Err   error  // for Silent, the driver's own account
}

// maxLateness is how long after its moment a cue that had to be decoded may still start.
const maxLateness = 500 * time.Millisecond

// Speaker plays cues as they happen. No method waits for a file or for the
// device, and all are safe for concurrent use.
type Speaker struct {
	mixer  *audio.Mixer
	wake   chan struct{}
	cancel context.CancelFunc

	mu      sync.Mutex
	status  Status
	library *audio.Library
	stopped time.Time // when Stop was last called
}

// Open returns at once, and looks for a device in the background. A process can
// open one speaker in its life, and its main must call [ServeProbe].
func Open() *Speaker {
	ctx, cancel := context.WithCancel(context.Background())
	s := &Speaker{mixer: audio.NewMixer(1), wake: make(chan struct{}, 1), cancel: cancel}
	go s.run(ctx)
	return s
}

// Close stops the sound for good.
func (s *Speaker) Close() { s.cancel() }

// Status reports whether the speaker can be heard, and if not, why.
func (s *Speaker) Status() Status {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.status
}

func (s *Speaker) setStatus(status Status) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.status = status
}

// SetLibrary says where cues come from, at the start and after each reload.
// Sounds that have begun play to their end. Use [audio.Library.Preload] on the
// cues that are likely to play, so that even the first is on time.
func (s *Speaker) SetLibrary(library *audio.Library) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.library = library
}

// SetVolume glides to a gain from 0, which mutes, to 1.
func (s *Speaker) SetVolume(gain float64) { s.mixer.SetVolume(gain) }

// Stop fades out everything that is playing, as is wanted on a pause or a seek.
func (s *Speaker) Stop() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.stopped = time.Now()
	s.mixer.Stop()
}

// Play starts a cue, with the rate and gain of [audio.Mixer.Play]. One that is
// not decoded yet starts as soon as it is. To learn whether a cue has a sound,
// ask the library.
func (s *Speaker) Play(cue string, rate, gain float64) {
	s.mu.Lock()
	library, state := s.library, s.status.State
	s.mu.Unlock()
	if library == nil || state != Playing {
		return
	}
	asked := time.Now()
	start := func() {
		_ = library.Load(cue) // whatever can be played still is
		s.mu.Lock()
		defer s.mu.Unlock()
		if time.Since(asked) < maxLateness && !s.stopped.After(asked) {
			_ = s.mixer.Play(library, cue, rate, gain)
			s.signal()
		}
	}
	if library.Preload(cue) {
		start()
	} else {
		go start()
	}
}

// Retry looks for a device again, if none was found before.
func (s *Speaker) Retry() { s.signal() }

func (s *Speaker) signal() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}
