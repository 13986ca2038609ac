package format

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"io"

	"golang.org/x/image/bmp"

	"petpreview/assets/internal/picture"
)

// commonReader returns the reader of an everyday format that the mod loader also
// decodes. It has no extension, since the game takes it only under a PNG's name.
func commonReader(
	name, signature string, size func(io.Reader) (image.Config, error), decode func(io.Reader) (image.Image, error),
) reader {
	read := func(data []byte) (*picture.Source, error) {
		config, err := size(bytes.NewReader(data))
		if err != nil {
			return nil, fmt.Errorf("it is a damaged %s picture (%w)", name, err)
		}
		return picture.NewSource(image.Pt(config.Width, config.Height), data, func() (*image.RGBA, error) {
			decoded, err := decode(bytes.NewReader(data))
			if err != nil {
				return nil, fmt.Errorf("it is a damaged %s picture (%w)", name, err)
			}
			pixels := image.NewRGBA(image.Rect(0, 0, config.Width, config.Height))
			draw.Draw(pixels, pixels.Rect, decoded, image.Point{}, draw.Src)
			return pixels, nil
		})
	}
	is := func(data []byte) bool { return bytes.HasPrefix(data, []byte(signature)) }
	return reader{name: name, is: is, read: read}
}

var (
	gifReader  = commonReader("GIF", "GIF8", gif.DecodeConfig, gif.Decode)
	jpegReader = commonReader("JPEG", "\xff\xd8\xff", jpeg.DecodeConfig, jpeg.Decode)
	bmpReader  = commonReader("BMP", "BM", bmp.DecodeConfig, bmp.Decode)
)
