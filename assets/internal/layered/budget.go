package layered

import (
	"fmt"
	"image"

	"petpreview/assets/internal/picture"
)

// CheckCanvas refuses a canvas that is empty or past the limits of a picture.
func CheckCanvas(size image.Point) error {
	if size.X <= 0 || size.Y <= 0 {
		return fmt.Errorf("its canvas is %dx%d, and so holds no picture", size.X, size.Y)
	}
	return picture.CheckSize(size)
}

// CheckLayer refuses a layer, cel or tile that is past the limits of a picture.
func CheckLayer(name string, size image.Point) error {
	if size.X < 0 || size.Y < 0 {
		return fmt.Errorf("the layer %.80q has a negative size", name)
	}
	if err := picture.CheckSize(size); err != nil {
		return fmt.Errorf("in the layer %.80q, %w", name, err)
	}
	return nil
}

// CheckCount refuses more layers than a picture may have.
func CheckCount(layers int) error {
	if layers > picture.MaxLayers {
		return fmt.Errorf("it has more than the limit of %d layers", picture.MaxLayers)
	}
	return nil
}

// Budget counts the pixels that are decoded to flatten one frame. Together they
// are held to the limit of one picture.
type Budget struct{ Pixels int }

// Take counts a layer or a cel.
func (b *Budget) Take(name string, size image.Point) error { return b.TakeMany(name, size, 1) }

// TakeMany counts the tiles of a layer.
func (b *Budget) TakeMany(name string, size image.Point, count int) error {
	if err := CheckLayer(name, size); err != nil {
		return err
	}
	b.Pixels += size.X * size.Y * count
	if b.Pixels > picture.MaxPixels {
		return fmt.Errorf("with %.80q, its visible layers pass the limit of %d pixels in all", name, picture.MaxPixels)
	}
	return nil
}
