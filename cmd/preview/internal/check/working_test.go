package check_test

import (
	"image"
	"os"
	"path/filepath"
	"testing"
	"time"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/check"
)

func TestTheStalePNGOfEveryOptionIsNoted(t *testing.T) {
	blank := image.NewNRGBA(image.Rect(0, 0, 128, 288))
	working, err := assets.EncodeLayers(".aseprite", blank, blank, image.Pt(32, 32))
	if err != nil {
		t.Fatal(err)
	}
	catalog := withOptions(`Coat: {AllowValues: "ash, clay", Default: "ash"}`,
		`{Action: "Load", Target: "Animals/dog", FromFile: "{{Coat}}/dog.png"}`, files{
			"ash/dog.png": sheet(128, 288), "ash/dog.ase": string(working),
			"clay/dog.png": sheet(128, 288), "clay/dog.ase": string(working),
		}).open(t, "")
	for _, coat := range []string{"ash", "clay"} {
		png := filepath.Join(catalog.Packs()[0].Folder, coat, "dog.png")
		if err := os.Chtimes(png, time.Time{}, time.Now().Add(-time.Hour)); err != nil {
			t.Fatal(err)
		}
	}
	if catalog, err = catalog.Reopen(catalog.Paths(), assets.Options{Game: assets.NoGame}); err != nil {
		t.Fatal(err)
	}
	var got string
	for _, p := range judge(t, catalog) {
		if p.Code == check.StalePNG {
			got += p.At.File + " " + p.Name + "; "
		}
	}
	if got != "ash/dog.png ash/dog.ase; clay/dog.png clay/dog.ase; " {
		t.Errorf("got %s", got)
	}
}
