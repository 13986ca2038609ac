package assets

import (
	"image"
	"slices"

	"petpreview/assets/internal/disk"
	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/report"
	"petpreview/assets/internal/xnb"
)

// Unpacked is the content of one .xnb file. Exactly one of its fields is set.
type Unpacked struct {
	Image *image.NRGBA
	JSON  []byte // strict and indented
}

// Unpack reads an .xnb file by itself: any picture, any dictionary of text, pets
// or farm animals, with nothing converted. An error is a [pets.Problem].
func Unpack(path string) (Unpacked, error) {
	file := disk.NewReader().Lone(path)
	data, err := file.Fetch()
	if err != nil {
		return Unpacked{}, err
	}
	switch asset, err := xnb.Read(data, file.At); {
	case err != nil:
		return Unpacked{}, report.From(err, file.At)
	case asset.Image != nil:
		return Unpacked{Image: straighten(asset.Image)}, nil
	default:
		return Unpacked{JSON: jsontree.Marshal(asset.Data)}, nil
	}
}

// straighten undoes premultiplication, rounding down as the community's unpacker
// does, so that both write the same pixels.
func straighten(p *image.RGBA) *image.NRGBA {
	straight := &image.NRGBA{Pix: slices.Clone(p.Pix), Stride: p.Stride, Rect: p.Rect}
	for pixel := range slices.Chunk(straight.Pix, 4) {
		for i := 0; i < 3 && pixel[3] != 0; i++ {
			pixel[i] = uint8(min(255, int(pixel[i])*255/int(pixel[3])))
		}
	}
	return straight
}
