// Package art answers questions about the pixels of decoded sheets, and proofreads them.
package art

import (
	"bytes"
	"hash/maphash"
	"image"
	"image/png"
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

// digestSeed is the same for the life of the process, so that digests can be compared.
var digestSeed = maphash.MakeSeed()

// Digest returns a number that is equal for areas with the same pixels. It is not for storing.
func Digest(picture *image.RGBA, area image.Rectangle) uint64 {
	var hash maphash.Hash
	hash.SetSeed(digestSeed)
	area = area.Intersect(picture.Rect)
	maphash.WriteComparable(&hash, area.Size())
	for y := range area.Dy() {
		hash.Write(rowOf(picture, area, y))
	}
	return hash.Sum64()
}

func rowOf(picture *image.RGBA, area image.Rectangle, y int) []byte {
	start := picture.PixOffset(area.Min.X, area.Min.Y+y)
	return picture.Pix[start : start+4*area.Dx()]
}

// PNG returns a picture as a file.
func PNG(picture image.Image) ([]byte, error) {
	var file bytes.Buffer
	err := png.Encode(&file, picture)
	return file.Bytes(), err
}

// IsPNG reports whether a file's content is a PNG, whatever its name says.
func IsPNG(file []byte) bool { return bytes.HasPrefix(file, []byte("\x89PNG")) }
