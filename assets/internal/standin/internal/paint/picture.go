package main

import (
	"image"
	"image/color"
	"image/draw"
	"iter"
)

func blank(size image.Point) *image.NRGBA {
	return image.NewNRGBA(image.Rectangle{Max: size})
}

// painted yields the pixels of a picture that are not transparent.
func painted(picture *image.NRGBA) iter.Seq2[image.Point, color.NRGBA] {
	return func(yield func(image.Point, color.NRGBA) bool) {
		for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
			for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
				if c := picture.NRGBAAt(x, y); c.A != 0 && !yield(image.Pt(x, y), c) {
					return
				}
			}
		}
	}
}

// stamp draws src over dst, moved by offset.
func stamp(dst, src *image.NRGBA, offset image.Point) {
	draw.Draw(dst, src.Rect.Add(offset), src, src.Rect.Min, draw.Over)
}

// stain is stamp for only those pixels of dst that are already painted.
func stain(dst, src *image.NRGBA, offset image.Point) {
	for at, c := range painted(src) {
		at = at.Add(offset)
		if dst.NRGBAAt(at.X, at.Y).A != 0 {
			dst.SetNRGBA(at.X, at.Y, c)
		}
	}
}

func mirrored(picture *image.NRGBA, horizontally, vertically bool) *image.NRGBA {
	out := image.NewNRGBA(picture.Rect)
	for at, c := range painted(picture) {
		if horizontally {
			at.X = picture.Rect.Max.X - 1 - at.X
		}
		if vertically {
			at.Y = picture.Rect.Max.Y - 1 - at.Y
		}
		out.SetNRGBA(at.X, at.Y, c)
	}
	return out
}

// outlined returns the picture with a border, which may reach one pixel beyond
// its bounds. Corners are left open, so that the border looks round.
func outlined(picture *image.NRGBA, border color.NRGBA) *image.NRGBA {
	out := image.NewNRGBA(picture.Rect.Inset(-1))
	for at := range painted(picture) {
		for _, step := range []image.Point{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}} {
			out.SetNRGBA(at.X+step.X, at.Y+step.Y, border)
		}
	}
	for at, c := range painted(picture) {
		out.SetNRGBA(at.X, at.Y, c)
	}
	return out
}
