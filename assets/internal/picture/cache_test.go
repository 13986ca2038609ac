package picture

import (
	"image"
	"runtime"
	"testing"

	"petpreview/pets"
)

func TestTheCacheDropsWhatWasUsedLongestAgoUnlessItIsHeld(t *testing.T) {
	cache, decoded := NewCache(2), ""
	var held *image.RGBA
	for _, name := range "habacabh" {
		source, _ := NewSource(image.Pt(1, 1), []byte{byte(name)}, func() (*image.RGBA, error) {
			decoded += string(name)
			return image.NewRGBA(image.Rect(0, 0, 1, 1)), nil
		})
		recipe := Whole(source, pets.Position{})
		pixels, err := cache.Image(recipe.Key(), &recipe)
		if err != nil {
			t.Fatal(err)
		}
		if held == nil {
			held = pixels
		}
		runtime.GC()
	}
	runtime.KeepAlive(held)
	if decoded != "habcb" {
		t.Errorf("decoded %s", decoded)
	}
}
