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

func TestTheCacheHoldsFewerPicturesIfTheyAreLarge(t *testing.T) {
	cache := NewCache(12)
	for range 5 {
		cache.hold(&image.RGBA{Rect: image.Rect(0, 0, 4096, 4096)})
	}
	if len(cache.recent) != 2 {
		t.Errorf("it holds %d", len(cache.recent))
	}
}

func TestSheetsCutFromOneFileDecodeItOnce(t *testing.T) {
	stack, decodings := image.NewRGBA(image.Rect(0, 0, 1, 3)), 0
	source, _ := NewSource(stack.Rect.Size(), nil, func() (*image.RGBA, error) {
		decodings++
		return stack, nil
	})
	for y := range 3 {
		recipe := Recipe{Size: image.Pt(1, 1), Layers: []Layer{{Source: source, From: image.Rect(0, y, 1, y+1)}}}
		if _, err := recipe.paint(); err != nil {
			t.Fatal(err)
		}
	}
	if runtime.KeepAlive(stack); decodings != 1 {
		t.Errorf("decoded %d times", decodings)
	}
}
