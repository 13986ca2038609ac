// Package picture reads pictures and lays patches over them. Reading takes only
// a file's size and checks that it is whole; pixels are decoded when first shown.
package picture

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/draw"
	"image/png"
	"sync"
	"weak"

	"petpreview/assets/internal/report"
)

// The limits of one picture.
const (
	MaxSide   = 16384
	MaxPixels = 4096 * 4096
	MaxLayers = 10_000
	MaxWork   = 8 * MaxPixels // pixels that its patches decode and copy
)

const pngSignature = "\x89PNG\r\n\x1a\n"

// Source is a picture file whose pixels have not been decoded.
type Source struct {
	Size    image.Point
	digest  [sha256.Size]byte
	decode  func() (*image.RGBA, error)
	painted func() (*image.NRGBA, error) // nil if the file holds premultiplied colour

	mu   sync.Mutex
	last weak.Pointer[image.RGBA]
}

// pixels decodes the source, unless the last result has not been collected yet. That
// spares most of the work where many sheets are cut from one file.
func (s *Source) pixels() (pixels *image.RGBA, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	pixels = s.last.Value()
	if pixels == nil {
		pixels, err = s.decode()
		s.last = weak.Make(pixels)
	}
	return pixels, err
}

// NewSource describes a picture. Sources of equal content must have equal
// pixels. Decode returns premultiplied colour with its corner at 0, 0, and may
// be called more than once, from any goroutine.
func NewSource(size image.Point, content []byte, decode func() (*image.RGBA, error)) (*Source, error) {
	if err := CheckSize(size); err != nil {
		return nil, err
	}
	return &Source{Size: size, digest: sha256.Sum256(content), decode: decode}, nil
}

// CheckSize refuses a size that is past the limits of one picture.
func CheckSize(size image.Point) error {
	if size.X > MaxSide || size.Y > MaxSide || size.X*size.Y > MaxPixels {
		return fmt.Errorf("%dx%d is past the limit of %d pixels a side and %d in all", size.X, size.Y, MaxSide, MaxPixels)
	}
	return nil
}

// IsPNG reports whether data starts as a PNG file does.
func IsPNG(data []byte) bool { return bytes.HasPrefix(data, []byte(pngSignature)) }

// PNG describes a PNG file of any colour type. It fails for one that is cut off
// or whose checksums are wrong. The source keeps data.
func PNG(data []byte) (*Source, error) {
	if !IsPNG(data) {
		return nil, notPNG(data)
	}
	if err := checkChunks(data[len(pngSignature):]); err != nil {
		return nil, err
	}
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	source, err := NewSource(image.Pt(config.Width, config.Height), data, func() (*image.RGBA, error) {
		return decodePNG(data)
	})
	if err == nil {
		source.painted = func() (*image.NRGBA, error) { return StraightPNG(bytes.NewReader(data)) }
	}
	return source, err
}

func decodePNG(data []byte) (*image.RGBA, error) {
	decoded, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if straight, ok := decoded.(*image.NRGBA); ok { // the usual kind
		return premultiply(straight), nil
	}
	pixels := image.NewRGBA(decoded.Bounds())
	draw.Draw(pixels, pixels.Rect, decoded, image.Point{}, draw.Src)
	return pixels, nil
}

func notPNG(data []byte) error {
	if len(data) == 0 {
		return errors.New("it is empty")
	}
	if format := report.FormatOf(data); format != "" {
		return fmt.Errorf("it is a %s picture, not a PNG", format)
	}
	return errors.New("it is not a PNG picture")
}

func checkChunks(chunks []byte) error {
	const framing = 12 // a chunk's length, name and checksum
	for len(chunks) >= framing {
		length := int64(binary.BigEndian.Uint32(chunks))
		if length > int64(len(chunks)-framing) {
			break
		}
		body, rest := chunks[4:8+length], chunks[8+length:]
		if crc32.ChecksumIEEE(body) != binary.BigEndian.Uint32(rest) {
			return errors.New("the PNG is damaged (a checksum is wrong)")
		}
		if string(body[:4]) == "IEND" {
			return nil
		}
		chunks = rest[4:]
	}
	return errors.New("the PNG is cut off")
}

// Decoded describes a picture whose pixels are already at hand.
func Decoded(pixels *image.RGBA, content []byte) (*Source, error) {
	return NewSource(pixels.Rect.Size(), content, func() (*image.RGBA, error) { return pixels, nil })
}
