package codec

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
)

// The encodings that a WAV file's format chunk can name.
const (
	tagInteger    = 0x0001
	tagMSADPCM    = 0x0002
	tagFloat      = 0x0003
	tagIMAADPCM   = 0x0011
	tagExtensible = 0xfffe
)

// streamed reports whether the size of a data chunk, which starts at an offset, was
// left by a program that wrote to a pipe and could not go back to fill it in. Such
// programs write some huge number, or else 0 both there and for the file as a whole.
func streamed(file []byte, size int64, offset int) bool {
	const huge = 0x7fff0000
	whole := int64(u32(file[4:]))
	return size >= huge || size == 0 && (whole <= int64(offset) || whole >= huge)
}

func u16(b []byte) int    { return int(binary.LittleEndian.Uint16(b)) }
func i16(b []byte) int    { return int(int16(binary.LittleEndian.Uint16(b))) }
func u32(b []byte) uint32 { return binary.LittleEndian.Uint32(b) }

// wav is a WAV file taken apart.
type wav struct {
	tag, channels, rate int
	block               int    // bytes in a frame, or in an ADPCM block
	bits                int    // in a sample
	extra               []byte // the part of the format chunk that depends on the tag
	data                []byte
}

func decodeWAV(file []byte) (PCM, error) {
	w, err := parseWAV(file)
	if err != nil {
		return PCM{}, err
	}
	if err := checkSize(w.rate, w.channels, 0); err != nil {
		return PCM{}, err
	}
	var samples []float32
	switch w.tag {
	case tagInteger, tagFloat:
		samples, err = w.plain()
	case tagMSADPCM:
		samples, err = w.microsoft()
	case tagIMAADPCM:
		samples, err = w.ima()
	default:
		err = fmt.Errorf("the WAV encoding %#04x is not supported", w.tag)
	}
	if err != nil {
		return PCM{}, err
	}
	return PCM{Rate: w.rate, Channels: w.channels, Samples: samples}.stereo(1), nil
}

// parseWAV finds the format and data chunks. It stops as soon as it has both,
// since editors leave all kinds of things after them.
func parseWAV(file []byte) (wav, error) {
	if len(file) < 12 {
		return wav{}, errCutOff
	}
	if string(file[8:12]) != "WAVE" {
		return wav{}, fmt.Errorf("the file is a RIFF file of kind %q, not a WAV", file[8:12])
	}
	var format, data []byte
	for at := 12; format == nil || data == nil; {
		if len(file)-at < 8 {
			return wav{}, fmt.Errorf("%w: it ends at byte %d, before its sound", errCutOff, len(file))
		}
		id, size, rest := string(file[at:at+4]), int64(u32(file[at+4:])), file[at+8:]
		if id == "data" && streamed(file, size, at) {
			size = int64(len(rest))
		}
		if size > int64(len(rest)) {
			return wav{}, fmt.Errorf("%w: the %q chunk at byte %d has %d of its %d bytes", errCutOff, id, at, len(rest), size)
		}
		switch id {
		case "fmt ":
			format = rest[:size]
		case "data":
			data = rest[:size]
		}
		at += 8 + int(size)
		// A zero should follow a chunk of odd length, but some editors leave it out.
		if size%2 == 1 && at < len(file) && file[at] == 0 {
			at++
		}
	}
	return parseFormat(format, data)
}

func parseFormat(f, data []byte) (wav, error) {
	if len(f) < 16 {
		return wav{}, errors.New("the WAV format chunk is too short")
	}
	w := wav{
		tag: u16(f), channels: u16(f[2:]), rate: int(u32(f[4:])),
		block: u16(f[12:]), bits: u16(f[14:]), extra: f[min(18, len(f)):], data: data,
	}
	if w.tag == tagExtensible && len(w.extra) >= 22 {
		w.tag, w.extra = u16(w.extra[6:]), nil
	}
	return w, nil
}

// plain decodes uncompressed samples.
func (w wav) plain() ([]float32, error) {
	width := (w.bits + 7) / 8
	if w.block%w.channels == 0 {
		width = max(width, w.block/w.channels) // such as 24 bits in four bytes
	}
	read := sampleReader(w.tag == tagFloat, width)
	if read == nil {
		return nil, fmt.Errorf("WAV samples of %d bits are not supported", w.bits)
	}
	frames := len(w.data) / (width * w.channels)
	if err := checkSize(w.rate, w.channels, int64(frames)); err != nil {
		return nil, err
	}
	samples := make([]float32, frames*w.channels)
	for i := range samples {
		samples[i] = read(w.data[i*width:])
	}
	return samples, nil
}

// sampleReader returns nil if there is no such kind of sample.
func sampleReader(float bool, width int) func([]byte) float32 {
	switch {
	case float && width == 4:
		return func(b []byte) float32 { return bounded(float64(math.Float32frombits(u32(b)))) }
	case float && width == 8:
		return func(b []byte) float32 { return bounded(math.Float64frombits(binary.LittleEndian.Uint64(b))) }
	case float:
		return nil
	case width == 1:
		return func(b []byte) float32 { return (float32(b[0]) - 128) / (1 << 7) }
	case width == 2:
		return func(b []byte) float32 { return float32(i16(b)) / (1 << 15) }
	case width == 3:
		return func(b []byte) float32 { return float32(i16(b[1:])<<8|int(b[0])) / (1 << 23) }
	case width == 4:
		return func(b []byte) float32 { return float32(int32(u32(b))) / (1 << 31) }
	}
	return nil
}
