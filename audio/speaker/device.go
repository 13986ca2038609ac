package speaker

import (
	"context"
	"encoding/binary"
	"math"
	"time"

	"github.com/ebitengine/oto/v3"

	"petpreview/audio"
)

const (
	frameBytes = 2 * 4

	// The device and the player each hold bufferFrames, and the player may be
	// one read over. That makes 49 ms from Play to the device's output.
	bufferFrames = 1024
	readFrames   = 128

	// The device is checked this often while it runs, and rests after a silence.
	checkEvery = 250 * time.Millisecond
	restAfter  = 3 * time.Second
)

func openDevice() (*oto.Context, error) {
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:      audio.SampleRate,
		ChannelCount:    2,
		Format:          oto.FormatFloat32LE,
		BufferSize:      bufferFrames*time.Second/audio.SampleRate + time.Microsecond, // the driver rounds down
		ApplicationName: "Pet Preview",
	})
	if err != nil {
		return nil, err
	}
	<-ready
	return device, device.Err()
}

func (s *Speaker) run(ctx context.Context) {
	for err := probe(ctx); err != nil; err = probe(ctx) {
		s.setStatus(Status{State: Silent, Why: "no sound device", Err: err})
		if !s.sleep(ctx) {
			return
		}
		s.setStatus(Status{State: Starting})
	}
	if err := s.feed(ctx); err != nil {
		s.setStatus(Status{State: Silent, Why: "the sound device was lost; restart to hear sound", Err: err})
	}
}

// sleep waits for a signal, and reports false if the speaker is closed instead.
func (s *Speaker) sleep(ctx context.Context) bool {
	select {
	case <-s.wake:
		return true
	case <-ctx.Done():
		return false
	}
}

// feed plays the mixer until the speaker is closed or the device fails.
func (s *Speaker) feed(ctx context.Context) error {
	device, err := openDevice()
	if err != nil {
		return err
	}
	player := device.NewPlayer(&stream{mixer: s.mixer})
	defer player.PauseAndStopReading()
	player.SetBufferSize(bufferFrames * frameBytes)
	player.Play()
	s.setStatus(Status{State: Playing})
	for {
		if err := s.watch(ctx, device); err != nil {
			return err
		}
		if err := device.Suspend(); err != nil || !s.sleep(ctx) {
			return err
		}
		if err := device.Resume(); err != nil {
			return err
		}
	}
}

// watch returns when the device may rest, or has failed.
func (s *Speaker) watch(ctx context.Context, device *oto.Context) error {
	ticker := time.NewTicker(checkEvery)
	defer ticker.Stop()
	for heard := time.Now(); time.Since(heard) < restAfter && device.Err() == nil; {
		select {
		case <-ctx.Done():
			return nil
		case <-s.wake:
			heard = time.Now()
		case <-ticker.C:
			if s.mixer.Playing() {
				heard = time.Now()
			}
		}
	}
	return device.Err()
}

// stream is a mixer's endless output, as the driver reads it.
type stream struct {
	mixer   *audio.Mixer
	samples [2 * readFrames]float32
}

func (s *stream) Read(p []byte) (int, error) {
	samples := s.samples[:2*min(readFrames, len(p)/frameBytes)]
	s.mixer.Mix(samples)
	for i, sample := range samples {
		binary.LittleEndian.PutUint32(p[4*i:], math.Float32bits(sample))
	}
	return 4 * len(samples), nil
}
