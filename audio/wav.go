package audio

import (
	"encoding/binary"
	"errors"
	"io"
	"math"
	"slices"

	"petpreview/pets"
)

// WriteWAV writes the clip as 16-bit PCM, at its own rate and channel count.
// A clip decoded from 16 bits or fewer loses nothing.
func (c *Clip) WriteWAV(w io.Writer) error {
	if err := writeWAVHeader(w, c.Rate, c.Channels, int64(c.frames())); err != nil {
		return err
	}
	var buffer []byte
	for samples := range slices.Chunk(c.Samples, 1<<14) {
		buffer = appendPCM16(buffer[:0], samples)
		if _, err := w.Write(buffer); err != nil {
			return err
		}
	}
	return nil
}

// Recorder writes a mixer's sound to a 16-bit stereo WAV file, a tick at a time.
// A cue played just before tick n is recorded starts at frame n × [FramesPerTick].
type Recorder struct {
	w       io.Writer
	mixer   *Mixer
	skip    int        // samples of the mixer's delay that are still to be dropped
	left    pets.Ticks // to record
	samples [2 * FramesPerTick]float32
	encoded []byte
}

// NewRecorder starts a file of the given length, which is complete after that
// many calls of [Recorder.Tick]. Nothing else may fetch the mixer's sound.
func NewRecorder(w io.Writer, mixer *Mixer, length pets.Ticks) (*Recorder, error) {
	if err := writeWAVHeader(w, SampleRate, 2, int64(length)*FramesPerTick); err != nil {
		return nil, err
	}
	return &Recorder{w: w, mixer: mixer, skip: 2 * lookahead, left: length}, nil
}

// Tick records the next tick.
func (r *Recorder) Tick() error {
	if r.left == 0 {
		return errors.New("the recording is already complete")
	}
	r.mixer.Mix(r.samples[:])
	r.encoded = appendPCM16(r.encoded[:0], r.samples[r.skip:])
	r.skip = 0
	r.left--
	if r.left == 0 {
		delayed := r.samples[:2*lookahead]
		r.mixer.Mix(delayed)
		r.encoded = appendPCM16(r.encoded, delayed)
	}
	_, err := r.w.Write(r.encoded)
	return err
}

func writeWAVHeader(w io.Writer, rate, channels int, frames int64) error {
	const headerRest, formatSize, integerPCM = 36, 16, 1
	frameSize := 2 * channels
	if frames < 0 || frames > (math.MaxUint32-headerRest)/int64(frameSize) {
		return errors.New("the sound is too long for a WAV file, which holds 4 GB")
	}
	size, le := uint32(frames)*uint32(frameSize), binary.LittleEndian
	b := le.AppendUint32([]byte("RIFF"), headerRest+size)
	b = le.AppendUint32(append(b, "WAVEfmt "...), formatSize)
	b = le.AppendUint16(le.AppendUint16(b, integerPCM), uint16(channels))
	b = le.AppendUint32(le.AppendUint32(b, uint32(rate)), uint32(rate*frameSize))
	b = le.AppendUint16(le.AppendUint16(b, uint16(frameSize)), 16)
	_, err := w.Write(le.AppendUint32(append(b, "data"...), size))
	return err
}

func appendPCM16(b []byte, samples []float32) []byte {
	for _, s := range samples {
		v := max(math.MinInt16, min(math.MaxInt16, math.Round(float64(s)*(1<<15))))
		b = binary.LittleEndian.AppendUint16(b, uint16(int16(v)))
	}
	return b
}
