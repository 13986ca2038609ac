package picture

import (
	"image"
	"testing"

	"petpreview/pets"
)

func TestTheCacheDropsWhatWasUsedLongestAgo(t *testing.T) {
	cache, decoded := NewCache(2*4), ""
	for _, name := range "abacab" {
		source, _ := NewSource(image.Pt(1, 1), []byte{byte(name)}, func() (*image.RGBA, error) {
			decoded += string(name)
			return image.NewRGBA(image.Rect(0, 0, 1, 1)), nil
		})
		recipe := Whole(source, pets.Position{})
		if _, err := cache.Image(recipe.Key(), &recipe); err != nil {
			t.Fatal(err)
		}
	}
	if decoded != "abcb" {
		t.Errorf("decoded %s", decoded)
	}
}
