package assets_test

import (
	"image"
	"math"
	"testing"

	"petpreview/assets"
	"petpreview/pets"
)

func TestAnEditThatDoesNotFitGivesACatalogueOrAnError(t *testing.T) {
	dir := pack("", addBreed("Ash", "")).write(t)
	c := open(t, dir)
	paths := [][]string{nil, {""}, {"Cat"}, {"Cat", "Breeds"}, {"Cat", "Breeds", "#-9"}, {"Cat", "Breeds", "#0"}, {"?", "?"}}
	for kind := range assets.Respell + 2 {
		for _, path := range paths {
			for _, asset := range []string{"", "Data/Pets", "Animals/cat"} {
				for i, value := range []string{"", "null", "[1]", "{}"} {
					e := assets.Edit{
						Kind: kind, Asset: asset, Path: path, Value: []byte(value), Index: 99 * (i - 1),
						At: pets.Position{Pack: dir, File: "content.json", Line: 99 * (i - 1)},
					}
					for _, folder := range []string{"", dir} {
						if next, _, err := c.Edit(folder, e); (next == nil) == (err == nil) {
							t.Errorf("%+v in %q gives the catalogue %p and the error %v", e, folder, next, err)
						}
					}
				}
			}
		}
	}
}

func TestArtRefusesWhatDoesNotFit(t *testing.T) {
	art, err := assets.OpenArt("../testdata/art/cells.aseprite")
	must(t, err)
	for _, n := range []int{-1, math.MaxInt} {
		if _, err := art.Frame(n); err == nil {
			t.Errorf("there is a frame %d", n)
		}
	}
	for _, size := range []image.Point{{-32, -32}, {64, -1}, {64, math.MaxInt}, {math.MaxInt - 31, 1}} {
		if sheet, err := art.Filling(size).Sheet(); (sheet == nil) == (err == nil) {
			t.Errorf("filling %v gives the sheet %p and the error %v", size, sheet, err)
		}
	}
	c := open(t)
	if _, err := c.Art(assets.WorkingFile{}); err == nil {
		t.Error("the zero working file has content")
	}
	if shown, _, _ := c.HoldBack(nil, pets.Problem{}); shown != c {
		t.Error("something was held back from no catalogue")
	}
}
