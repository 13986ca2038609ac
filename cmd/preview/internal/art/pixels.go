// Package art answers questions about the pixels of decoded sheets, and proofreads them.
package art

import (
	"bytes"
	"image"
)

// Blank reports whether nothing is drawn in an area of a picture.
func Blank(picture *image.RGBA, area image.Rectangle) bool {
	area = area.Intersect(picture.Rect)
	for y := range area.Dy() {
		row := rowOf(picture, area, y)
		for alpha := 3; alpha < len(row); alpha += 4 {
			if row[alpha] != 0 {
				return false
			}
		}
	}
	return true
}

// Same reports whether two areas lie within their pictures and have the same
// pixels. A nil picture is the same as no other.
func Same(a *image.RGBA, inA image.Rectangle, b *image.RGBA, inB image.Rectangle) bool {
	if a == nil || b == nil || inA.Size() != inB.Size() || !inA.In(a.Rect) || !inB.In(b.Rect) {
		return false
	}
	for y := range inA.Dy() {
		if !bytes.Equal(rowOf(a, inA, y), rowOf(b, inB, y)) {
			return false
		}
	}
	return true
}

func rowOf(picture *image.RGBA, area image.Rectangle, y int) []byte {
	start := picture.PixOffset(area.Min.X, area.Min.Y+y)
	return picture.Pix[start : start+4*area.Dx()]
}
