package newpack

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/art"
	"petpreview/cmd/preview/internal/check"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/testkit/packtest"
)

var plum = color.NRGBA{R: 120, G: 30, B: 140, A: 255}

// ownSheet returns a sheet with a plum square in each cell, and one translucent pixel.
func ownSheet(width, height int) *image.NRGBA {
	sheet, cell := image.NewNRGBA(image.Rect(0, 0, width, height)), max(4, width/4)
	for i := range width * height {
		if x, y := i%width, i/width; min(x%cell, y%cell) >= cell/4 && x%cell < cell-2 {
			sheet.SetNRGBA(x, y, plum)
		}
	}
	sheet.SetNRGBA(cell/2, cell/2, color.NRGBA{R: 201, G: 77, B: 13, A: 9})
	return sheet
}

// save writes a sheet in the format that its name has.
func save(t *testing.T, name string, sheet *image.NRGBA) string {
	t.Helper()
	data, err := art.PNG(sheet)
	if assets.IsWorkingFile(name) {
		data, err = assets.EncodeLayers(filepath.Ext(name), sheet, image.NewNRGBA(sheet.Rect), image.Pt(32, 32))
	}
	name = filepath.Join(t.TempDir(), name)
	if err == nil {
		err = os.WriteFile(name, data, 0o666)
	}
	if err != nil {
		t.Fatal(err)
	}
	return name
}

func TestAPackStartsFromTheArtistsSheet(t *testing.T) {
	const id = "YourName.RedFox"
	for _, c := range []struct {
		file          string
		width, height int
		o             Options
		want, small   string
	}{
		{"fox.png", 128, 256, Options{}, "Cat, breed " + id, "icon"},
		{"fox.aseprite", 128, 288, Options{}, "Dog, breed " + id, "icon"},
		{"fox.ora", 128, 288, Options{Pet: "Turtle"}, "Turtle, breed " + id, "icon"},
		{"fox.png", 128, 288, Options{Kind: Pet}, id + ", breed 0", "icon"},
		{"fox.png", 128, 288, Options{Kind: Repaint, Breed: "2"}, "Dog, breed 2", "icon"},
		{"quail.png", 64, 112, Options{}, id, "shop"},
		{"moa.png", 192, 336, Options{Animal: "White Chicken"}, id, "shop"},
		{"BabyGoat.png", 128, 160, Options{Kind: Repaint, Animal: "Goat"}, "Goat, baby", ""},
	} {
		sheet := ownSheet(c.width, c.height)
		c.o.From = save(t, c.file, sheet)
		dir, catalog := create(t, c.o)
		if got := subject.Default(catalog).String(); got != c.want {
			t.Errorf("%+v makes %s", c, got)
		}
		if !bytes.Equal(packtest.ReadSheet(t, dir, "assets/sheet.png").Pix, sheet.Pix) {
			t.Errorf("%+v has another sheet", c)
		}
		if !bytes.Equal(read(t, dir, "assets", "sheet"+filepath.Ext(c.file)), read(t, c.o.From)) {
			t.Errorf("%+v has no copy of the file", c)
		}
		if _, err := os.Stat(filepath.Join(dir, "assets/baby.png")); err == nil {
			t.Errorf("%+v has a stand-in's young", c)
		}
		if c.small != "" {
			if small := packtest.ReadSheet(t, dir, "assets", c.small+".png"); small.NRGBAAt(small.Rect.Dx()/2, 10) != plum {
				t.Errorf("the %s of %+v is not cut from the sheet", c.small, c)
			}
		}
		report, _ := check.Run(t.Context(), catalog)
		if slices.ContainsFunc(report, func(p check.Problem) bool {
			return p.Code == "sheet-size" || p.Code == check.StalePNG
		}) {
			t.Errorf("%+v has the problems %v", c, report)
		}
	}
}

func TestArtThatDoesNotFitLeavesNothingBehind(t *testing.T) {
	for want, o := range map[string]Options{
		"is 100x256, but a sheet for the cat is 128 pixels wide": {From: save(t, "a.png", ownSheet(100, 256))},
		"is 64x112, but a sheet for the cat is 128 pixels wide":  {From: save(t, "a.png", ownSheet(64, 112)), Kind: Breed},
		"has layers already": {From: save(t, "a.ora", ownSheet(128, 256)), Layers: "aseprite"},
		"absent.xcf":         {From: "absent.xcf"},
		"format for layers":  {Layers: "psd"},
	} {
		dir := filepath.Join(t.TempDir(), "pack")
		if _, err := Create(dir, o); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		if _, err := os.Stat(dir); err == nil {
			t.Errorf("%+v left its folder", o)
		}
	}
}

func TestGuidesFollowTheBehaviors(t *testing.T) {
	for _, format := range LayerFormats() {
		dir, catalog := create(t, Options{Kind: Pet, Layers: format})
		working := filepath.Join(dir, "assets", "sheet."+format)
		sheet := packtest.ReadSheet(t, dir, "assets/sheet.png")
		if !bytes.Equal(packtest.ReadSheet(t, working).Pix, sheet.Pix) {
			t.Errorf("the %s file is not the sheet without its guide", format)
		}
		var kept []string
		keep := func(path string) error {
			kept = append(kept, path)
			return nil
		}
		if written, err := WriteGuides(catalog, keep); err != nil || written != nil {
			t.Errorf("with nothing changed, wrote %v, %v", written, err)
		}

		content := bytes.ReplaceAll(read(t, dir, "content.json"), []byte(`"Wash"`), []byte(`"Groom"`))
		if err := os.WriteFile(filepath.Join(dir, "content.json"), content, 0o666); err != nil {
			t.Fatal(err)
		}
		catalog = open(t, dir)
		before, _ := os.Stat(working)
		want := []string{filepath.Join(dir, "guides", "sheet.png"), working}
		if written, err := WriteGuides(catalog, keep); err != nil || !slices.Equal(written, want) ||
			!slices.Equal(kept, want) {
			t.Fatalf("wrote %v and kept %v, %v", written, kept, err)
		}
		if after, _ := os.Stat(working); !after.ModTime().Equal(before.ModTime()) {
			t.Error("a new guide made the working file newer")
		}
		cast := subject.Default(catalog).Cast(catalog)
		labels := petLabels(cast.Pet)
		guide := drawGuide(cast.Sheet(), labels)
		if got, err := png.Decode(bytes.NewReader(read(t, want[0]))); err != nil || labels[21].use != "Groom" ||
			!bytes.Equal(got.(*image.NRGBA).Pix, guide.Pix) {
			t.Errorf("the guide does not follow the new name: %v", err)
		}
		if fresh, _ := assets.EncodeLayers("."+format, sheet, guide,
			cast.Sheet().Cell); !bytes.Equal(read(t, working), fresh) {
			t.Errorf("the %s file is not the sheet under the new guide", format)
		}
	}
}

func TestGuidesNeedAPackWithASheet(t *testing.T) {
	if _, err := WriteGuides(open(t, save(t, "cat.png", ownSheet(128, 256))), nil); !errors.Is(err, ErrNoSheets) {
		t.Errorf("got %v", err)
	}
}
