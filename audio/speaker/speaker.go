// Package speaker plays cues through the computer's sound device, with a player
// of ebiten/v2/audio.
//
// That package opens the device once in a process's life, and ends the game when
// the device fails. So the player runs in a child process, which asks this one
// for the mixer's samples. Losing the device ends only the child, and another is
// started until one finds a device again.
package speaker

import (
	"context"
	"slices"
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
	mixer    *audio.Mixer
	patience patience
	wake     chan struct{}
	cancel   context.CancelFunc

	mu      sync.Mutex
	status  Status
	library *audio.Library
	waiting []*request // not yet in the mixer
	used    time.Time  // when a cue was last played or announced
	resting bool       // the device was given back for lack of use
}

// request is one call of [Speaker.PlayAfter].
type request struct {
	library    *audio.Library
	cue        string
	rate, gain float64
	at         time.Time // when it should be heard
	stop       func()    // set once it is in the mixer
}

// Open returns at once, and looks for a device in the background. It goes on
// looking whenever it has none. The program's main must call [ServeProbe].
func Open() *Speaker { return open(usualPatience) }

func open(p patience) *Speaker {
	ctx, cancel := context.WithCancel(context.Background())
	s := &Speaker{mixer: audio.NewMixer(1), patience: p, wake: make(chan struct{}, 1), cancel: cancel, used: time.Now()}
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

// Stop fades out everything that is playing, and forgets the cues that have yet
// to start, as is wanted on a pause or a seek.
func (s *Speaker) Stop() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.waiting = nil
	s.mixer.Stop()
}

// Play starts a cue as soon as it can, with the rate and gain of
// [audio.Mixer.Play]. One that is not decoded yet starts as soon as it is. To
// learn whether a cue has a sound, ask the library.
func (s *Speaker) Play(cue string, rate, gain float64) { s.PlayAfter(0, cue, rate, gain) }

// PlayAfter is [Speaker.Play] for a cue that should be heard after a delay. A
// delay shorter than [Speaker.Prepare] returns is met as nearly as can be.
// Calling stop withdraws the cue, or fades it out if it has begun.
func (s *Speaker) PlayAfter(delay time.Duration, cue string, rate, gain float64) (stop func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.library == nil || s.status.State != Playing {
		return func() {}
	}
	s.keepAwake()
	s.library.Preload(cue)
	r := &request{library: s.library, cue: cue, rate: rate, gain: gain, at: time.Now().Add(max(delay, 0))}
	s.waiting = append(s.waiting, r)
	return func() { s.withdraw(r) }
}

func (s *Speaker) withdraw(r *request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.waiting = slices.DeleteFunc(s.waiting, func(other *request) bool { return other == r })
	if r.stop != nil {
		r.stop()
	}
}

// Prepare says that cues may be coming, and returns how far ahead
// [Speaker.PlayAfter] must be given one for it to be on time. That is 0 while
// nothing can be heard.
//
// After a minute with no cue and no call of Prepare, the speaker gives the device
// back, so that the computer can sleep. The cue that wakes it is a little late.
func (s *Speaker) Prepare() time.Duration {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.status.State != Playing {
		return 0
	}
	s.keepAwake()
	return buffers().latency
}

// keepAwake needs the lock.
func (s *Speaker) keepAwake() {
	s.used = time.Now()
	if s.resting {
		s.resting = false
		s.signal()
	}
}

// Retry looks for a device now, if there is none, instead of in a moment.
func (s *Speaker) Retry() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.status.State == Silent {
		s.status = Status{State: Starting}
		s.signal()
	}
}

func (s *Speaker) signal() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// mix fills a block that will be heard at a given time, after starting the cues
// that are due by its middle.
func (s *Speaker) mix(block []float32, heard time.Time) {
	s.mu.Lock()
	middle := heard.Add(blockLength / 2)
	s.waiting = slices.DeleteFunc(s.waiting, func(r *request) bool {
		switch {
		case r.at.After(middle):
			return false
		case time.Since(r.at) > maxLateness:
			return true
		case r.library.Preload(r.cue):
			r.stop = s.mixer.Start(r.library, r.cue, r.rate, r.gain)
			return true
		default:
			return false
		}
	})
	s.mu.Unlock()
	s.mixer.Mix(block)
}
