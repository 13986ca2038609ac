package audio

import (
	"time"

	"petpreview/audio/internal/codec"
)

// Clip is a decoded sound file. It is not changed once it is made.
type Clip struct {
	Rate     int       // frames a second
	Channels int       // 1 or 2
	Samples  []float32 // interleaved; full scale is 1
}

// Decode reads Ogg Vorbis, or WAV as 8 to 32-bit integers, floats, Microsoft
// ADPCM or IMA ADPCM. More than two channels are mixed down to two.
//
// A file that is cut off is an error, as is one of more than 2²⁵ samples (six
// minutes of 44.1 kHz stereo), 32 channels or 768 kHz. The caller adds the
// file's name to an error.
func Decode(file []byte) (*Clip, error) {
	pcm, err := codec.Decode(file)
	if err != nil {
		return nil, err
	}
	return (*Clip)(&pcm), nil
}

// Duration returns how long the clip lasts at its own pitch.
func (c *Clip) Duration() time.Duration {
	return time.Duration(c.frames()) * time.Second / time.Duration(c.Rate)
}

func (c *Clip) frames() int { return len(c.Samples) / c.Channels }
