// Package codec decodes the sound files that packs hold: WAV in all of its
// common encodings, and Ogg Vorbis.
package codec

import (
	"bytes"
	"errors"
	"fmt"
	"math"

	"petpreview/pets"
)

// Limits on a sound, each checked before memory is taken for it.
const (
	maxSamples  = 1 << 25 // over all channels: six minutes of 44.1 kHz stereo
	maxChannels = 32
	maxRate     = 768_000
)

var errCutOff = errors.New("the file is cut off")

// PCM is decoded sound.
type PCM struct {
	Rate     int       // frames a second
	Channels int       // 1 or 2
	Samples  []float32 // interleaved and finite; full scale is 1
}

// Decode tells the format from the content, and mixes surround down to stereo.
func Decode(data []byte) (PCM, error) {
	switch {
	case len(data) == 0:
		return PCM{}, errors.New("the file is empty")
	case bytes.HasPrefix(data, []byte("RIFF")):
		return decodeWAV(data)
	case bytes.HasPrefix(data, []byte(oggMagic)):
		return decodeOgg(data)
	case bytes.HasPrefix(data, []byte("ID3")), len(data) > 1 && data[0] == 0xff && data[1]&0xe0 == 0xe0:
		return PCM{}, errors.New("the file is an MP3, not WAV or Ogg Vorbis")
	}
	return PCM{}, errors.New("the file is neither WAV nor Ogg Vorbis")
}

// checkSize refuses a sound whose stated shape is impossible or past a limit.
func checkSize(rate, channels int, frames int64) error {
	switch {
	case channels < 1 || channels > maxChannels:
		return fmt.Errorf("the sound has %d channels, and must have 1 to %d", channels, maxChannels)
	case rate < 1 || rate > maxRate:
		return fmt.Errorf("the sample rate is %d Hz, and must be 1 to %d", rate, maxRate)
	case frames > int64(maxSamples/channels):
		return pets.Problem{Limit: true, Message: fmt.Sprintf("the sound lasts %d s, and the limit at its rate is %d s",
			frames/int64(rate), maxSamples/channels/rate)}
	}
	return nil
}

// stereo mixes more than two channels down, in place. Channel 0 is the left,
// and right names the right; the others go to both sides at half strength.
func (p PCM) stereo(right int) PCM {
	if p.Channels <= 2 {
		return p
	}
	frames := len(p.Samples) / p.Channels
	for i := range frames {
		frame := p.Samples[i*p.Channels:][:p.Channels]
		var rest float32
		for c, s := range frame {
			if c != 0 && c != right {
				rest += s / 2
			}
		}
		p.Samples[2*i], p.Samples[2*i+1] = frame[0]+rest, frame[right]+rest
	}
	return PCM{Rate: p.Rate, Channels: 2, Samples: p.Samples[:2*frames]}
}

// bounded keeps a damaged floating-point sample from poisoning a whole mix.
func bounded(s float64) float32 {
	const loudest = 16
	if math.IsNaN(s) {
		return 0
	}
	return float32(max(-loudest, min(loudest, s)))
}
