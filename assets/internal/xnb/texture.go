package xnb

import (
	"fmt"
	"image"
)

// texture reads the first level of a Texture2D.
func (b *body) texture() (*image.RGBA, error) {
	b.tag()
	format, width, height, levels := b.I32(), b.I32(), b.I32(), b.I32()
	pixels := b.Bytes(b.I32())
	switch {
	case b.Err() != nil:
		return nil, b.Err()
	case format >= 4 && format <= 6:
		return nil, fmt.Errorf("its texture is compressed as DXT%d, and only plain colour is supported", 2*format-7)
	case format != 0:
		return nil, fmt.Errorf("its texture has surface format %d, and only plain colour is supported", format)
	case width < 1 || height < 1 || levels < 1 || 4*uint64(width)*uint64(height) != uint64(len(pixels)):
		return nil, fmt.Errorf("its %dx%d texture has %d bytes of pixels", width, height, len(pixels))
	}
	return &image.RGBA{Pix: pixels, Stride: 4 * width, Rect: image.Rect(0, 0, width, height)}, nil
}
