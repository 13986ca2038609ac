package xact

import (
	"encoding/binary"
	"errors"
	"fmt"
)

// format is how a wave is encoded.
type format struct {
	adpcm    bool
	channels int
	rate     int
	bits     int // of a sample
	block    int // bytes that are decoded at once
	frames   int // that a block gives
}

func parseFormat(packed uint32) (format, error) {
	const pcm, adpcm = 0, 2
	f := format{channels: int(packed >> 2 & 7), rate: int(packed >> 5 & (1<<18 - 1))}
	switch codec, alignment := packed&3, int(packed>>23&0xFF); codec {
	case pcm:
		f.bits, f.frames = 8<<(packed>>31), 1
		f.block = f.channels * f.bits / 8
	case adpcm:
		f.adpcm, f.bits = true, 4
		f.block, f.frames = (alignment+22)*f.channels, 2*alignment+32
	default:
		return f, errors.New("it is encoded as XMA or WMA, which are not supported")
	}
	if f.channels < 1 || f.channels > 2 || f.rate == 0 {
		return f, fmt.Errorf("%d channels at %d Hz cannot be played", f.channels, f.rate)
	}
	return f, nil
}

// header returns what goes before length bytes of audio to make a WAV file.
func (f format) header(length int) []byte {
	le := binary.LittleEndian
	words := func(to []byte, values ...int) []byte {
		for _, v := range values {
			to = le.AppendUint16(to, uint16(v))
		}
		return to
	}
	tag, extra := 1, []byte(nil)
	if f.adpcm {
		// The seven predictors are the same in every file, so a bank leaves them out.
		tag = 2
		extra = words(nil, 32, f.frames, 7, 256, 0, 512, -256, 0, 0, 192, 64, 240, 0, 460, -208, 392, -232)
	}
	chunks := le.AppendUint32([]byte("WAVEfmt "), uint32(16+len(extra)))
	chunks = le.AppendUint32(words(chunks, tag, f.channels), uint32(f.rate))
	chunks = le.AppendUint32(chunks, uint32(f.rate*f.block/f.frames))
	chunks = append(words(chunks, f.block, f.bits), extra...)
	chunks = le.AppendUint32(append(chunks, "data"...), uint32(length))
	return append(le.AppendUint32([]byte("RIFF"), uint32(len(chunks)+length+length%2)), chunks...)
}
