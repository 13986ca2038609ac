package speaker

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"time"
)

// patience is how long a speaker waits for things.
type patience struct {
	start time.Duration // for a new child's device to play
	stall time.Duration // for a playing device to ask for more
	retry time.Duration // between children, at most
	rest  time.Duration // without use, before the device is given back
}

var usualPatience = patience{start: 5 * time.Second, stall: time.Second, retry: 2 * time.Second, rest: time.Minute}

// causeMark comes before the child's own error, and after whatever ALSA has printed.
const causeMark = "cause: "

var (
	errStalled = errors.New("the sound device does not ask for sound")
	errUnused  = errors.New("the sound device is not in use")
)

// run keeps a child playing until the speaker is closed.
func (s *Speaker) run(ctx context.Context) {
	why, pause := "no sound device", s.patience.retry/8
	for ctx.Err() == nil {
		played, err := s.playChild(ctx)
		if played {
			why, pause = "the sound device was lost", s.patience.retry/8
		}
		var retry <-chan time.Time
		if !errors.Is(err, errUnused) {
			s.fallSilent(why, err)
			retry = time.After(pause)
			pause = min(2*pause, s.patience.retry)
		}
		select {
		case <-retry:
		case <-s.wake:
		case <-ctx.Done():
		}
	}
}

// fallSilent also empties the mixer, so that old sounds do not come back with the device.
func (s *Speaker) fallSilent(why string, err error) {
	s.setStatus(Status{State: Silent, Why: why, Err: err})
	s.Stop()
	var discarded [2 * blockFrames]float32
	for s.mixer.Playing() {
		s.mixer.Mix(discarded[:])
	}
}

// playChild starts a child and feeds it until it ends. It returns whether the
// device played at all, and why the child ended.
func (s *Speaker) playChild(ctx context.Context) (played bool, err error) {
	if os.Getenv(childVariable) != "" {
		// Without this, each child would start another.
		return false, errors.New("the program does not call speaker.ServeProbe")
	}
	self, err := os.Executable()
	if err != nil {
		return false, err
	}
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	var complaints bytes.Buffer
	child := exec.CommandContext(ctx, self)
	child.Env = append(os.Environ(), childVariable+"=1")
	child.Stderr, child.SysProcAttr = &complaints, childAttributes()
	samples, err := child.StdinPipe()
	if err != nil {
		return false, err
	}
	requests, err := child.StdoutPipe()
	if err != nil {
		return false, err
	}
	if err := child.Start(); err != nil {
		return false, err
	}

	var sent atomic.Int64
	watched := make(chan error)
	go func() {
		verdict := s.watch(ctx, &sent)
		end(verdict)
		watched <- verdict
	}()
	s.feed(requests, samples, &sent)
	err = child.Wait()
	end(nil)
	if _, cause, ok := strings.Cut(complaints.String(), "\n"+causeMark); ok {
		err = errors.New(cause)
	}
	if verdict := <-watched; verdict != nil {
		err = verdict
	}
	return sent.Load() >= blocksToStart(), err
}

// blocksToStart is more than the player holds, so a child that has taken that
// many has a device that really plays.
func blocksToStart() int64 { return int64(2 * buffers().player / blockLength) }

// feed answers a child's requests until it ends, and counts them.
func (s *Speaker) feed(requests io.Reader, samples io.Writer, sent *atomic.Int64) {
	var (
		clock   deviceClock
		request [1]byte
		block   [2 * blockFrames]float32
		encoded [blockBytes]byte
	)
	for {
		if _, err := requests.Read(request[:]); err != nil {
			return
		}
		position := time.Duration(sent.Load()) * blockLength
		s.mix(block[:], clock.fullAt(position, time.Now()).Add(buffers().latency))
		_, _ = binary.Encode(encoded[:], binary.LittleEndian, block[:]) // The sizes match.
		if _, err := samples.Write(encoded[:]); err != nil {
			return
		}
		if sent.Add(1) == blocksToStart() {
			s.setStatus(Status{State: Playing})
		}
	}
}

// watch returns why a child should be ended, or nil once it has. A sound server
// may drop a stream without any error, so the only sign of that is that the
// requests stop. Time is counted in looks, not by the clock, so that a computer
// that has slept is not taken for a stalled device.
func (s *Speaker) watch(ctx context.Context, sent *atomic.Int64) error {
	interval := s.patience.stall / 4
	var before int64
	var waited time.Duration
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(interval):
		}
		now, limit := sent.Load(), s.patience.stall
		if now < blocksToStart() {
			limit = s.patience.start
		}
		waited += interval
		if now > before {
			before, waited = now, 0
		}
		if waited >= limit {
			return errStalled
		}
		if now >= blocksToStart() && s.startResting() {
			return errUnused
		}
	}
}

// startResting reports whether the device has gone unused for long enough. If
// so, the next use wakes the speaker.
func (s *Speaker) startResting() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.resting = time.Since(s.used) > s.patience.rest && len(s.waiting) == 0 && !s.mixer.Playing()
	return s.resting
}

// deviceClock turns a place in the stream into a time. A device takes its sound
// in gulps, so the time of a request says little by itself. The request that
// comes earliest for its place is the one that filled the buffers. The clock goes
// by the earliest of late, so that it follows a device that drifts or has had a gap.
type deviceClock struct {
	origin, previous time.Time // of the stream, by this stretch's earliest request and the last one's
	stretchEnd       time.Duration
}

// clockStretch holds several gulps of any device.
const clockStretch = 200 * time.Millisecond

// fullAt notes a request, and returns when it would have come had it filled the buffers.
func (c *deviceClock) fullAt(position time.Duration, asked time.Time) time.Time {
	origin := asked.Add(-position)
	if position >= c.stretchEnd {
		c.previous, c.origin, c.stretchEnd = c.origin, origin, position+clockStretch
	}
	if origin.Before(c.origin) {
		c.origin = origin
	}
	if !c.previous.IsZero() && c.previous.Before(c.origin) {
		return c.previous.Add(position)
	}
	return c.origin.Add(position)
}
