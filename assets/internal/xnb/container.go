package xnb

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/pierrec/lz4/v4"

	"petpreview/assets/internal/cursor"
	"petpreview/assets/internal/lzx"
)

// MaxBody is the most that a file may expand to: a texture 4096 pixels square
// with its smaller copies.
const MaxBody = 96 << 20

const (
	signature   = "XNB"
	version     = 5
	xbox360     = 'x'
	flagLZX     = 0x80
	flagLZ4     = 0x40
	maxLZ4Ratio = 255
)

// Is reports whether data begins as an XNB file does.
func Is(data []byte) bool { return bytes.HasPrefix(data, []byte(signature)) }

// expand checks a file's header and returns its body, uncompressed.
func expand(file []byte) ([]byte, error) {
	if !Is(file) {
		return nil, errors.New("it is not an XNB file")
	}
	c := cursor.New(file)
	c.Skip(len(signature))
	platform, format, flags, length := c.U8(), c.U8(), c.U8(), c.U32()
	size := c.Left()
	if flags&(flagLZX|flagLZ4) != 0 {
		size = c.I32()
	}
	switch {
	case c.Err() != nil:
		return nil, errors.New("it is cut short within its header")
	case platform == xbox360:
		return nil, errors.New("it was made for the Xbox 360")
	case format != version:
		return nil, fmt.Errorf("it is of XNB version %d, and the game's is %d", format, version)
	case int64(length) > int64(len(file)):
		return nil, fmt.Errorf("it is cut short: it has %d of its %d bytes", len(file), length)
	case size < 0 || size > MaxBody:
		return nil, fmt.Errorf("it holds more than the limit of %d MiB", MaxBody>>20)
	case int(length) < c.Offset():
		return nil, fmt.Errorf("it gives its own length as %d bytes", length)
	}
	return decompress(file[c.Offset():length], flags, size)
}

func decompress(data []byte, flags, size int) ([]byte, error) {
	switch {
	case flags&(flagLZX|flagLZ4) == 0:
		return data, nil
	case flags&flagLZX != 0 && size/lzx.MaxRatio <= len(data):
		return lzx.Expand(data, size)
	case flags&flagLZX == 0 && size/maxLZ4Ratio <= len(data):
		body := make([]byte, size)
		if n, err := lz4.UncompressBlock(data, body); err != nil || n != size {
			return nil, errors.New("its LZ4 data is damaged")
		}
		return body, nil
	}
	return nil, fmt.Errorf("its %d bytes cannot expand to the %d that it claims", len(data), size)
}
