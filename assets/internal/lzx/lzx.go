// Package lzx expands the LZX of XNB files: that of Microsoft's cabinet files,
// with a 64 KiB window, cut into frames that each state their length.
package lzx

import (
	"encoding/binary"
	"errors"
	"fmt"
)

// MaxRatio bounds how far LZX can shrink data: the longest match is 257 bytes
// and takes at least two bits.
const MaxRatio = 257 * 4

const frameSize = 32768

var errShortFrame = errors.New("the data ends too soon")

// Expand returns the size bytes that data holds. It allocates them at once, so
// the caller must bound size.
func Expand(data []byte, size int) ([]byte, error) {
	d := decoder{out: make([]byte, 0, size), recent: [3]int{1, 1, 1}}
	for number := 1; len(d.out) < size; number++ {
		frame, output, rest, err := nextFrame(data)
		if err == nil {
			err = d.frame(frame, min(len(d.out)+output, size))
		}
		if err != nil {
			return nil, fmt.Errorf("LZX frame %d: %w", number, err)
		}
		data = rest
	}
	return d.out, nil
}

// nextFrame splits off a frame and says how many bytes it expands to. Its
// header holds the format's only big-endian numbers.
func nextFrame(data []byte) (frame []byte, output int, rest []byte, err error) {
	output = frameSize
	if len(data) >= 3 && data[0] == 0xFF {
		output, data = int(binary.BigEndian.Uint16(data[1:])), data[3:]
	}
	if len(data) < 2 {
		return nil, 0, nil, errShortFrame
	}
	length, data := int(binary.BigEndian.Uint16(data)), data[2:]
	if output == 0 || length == 0 || length > len(data) {
		return nil, 0, nil, errShortFrame
	}
	return data[:length], output, data[length:], nil
}
