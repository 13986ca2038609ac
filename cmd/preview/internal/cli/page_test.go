package cli_test

import (
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"petpreview/cmd/preview/internal/testkit/packtest"
)

func still(t *testing.T, args ...string) image.Image {
	t.Helper()
	path := filepath.Join(t.TempDir(), "page.png")
	preview(t, append([]string{"export", "--out", path}, args...)...)
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	picture, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// drawnIn returns the bounds of all that is not transparent.
func drawnIn(picture image.Image) (bounds image.Rectangle) {
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if _, _, _, a := picture.At(x, y).RGBA(); a != 0 {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}

func TestPagesHaveTheSizeThatTheirFlagsGive(t *testing.T) {
	// At a scale of 1 a pet takes 32 pixels, with a gap of 8 around it.
	for flags, want := range map[string]image.Point{
		"--margin 10":                   {52, 52},
		"--canvas 300x200":              {300, 200},
		"--all-facings":                 {168, 48},
		"--all-facings --columns 2":     {88, 88},
		"--line-up --columns 1":         {48, 208},
		"--line-up --with-original":     {248, 88},
		"--animal Sheep --all-ages":     {128, 48},
		"--animal Goat --all-ages":      {88, 48},
		"--animal Goat --all-behaviors": {208, 48},
		"--all-facings --title Ginger":  {168, 96},
	} {
		args := append(strings.Fields(flags), "--scale", "1", "--labels", "none")
		if got := still(t, args...).Bounds().Size(); got != want {
			t.Errorf("%s: got %v, want %v", flags, got, want)
		}
	}
}

func TestACanvasTakesTheLargestScaleThatFits(t *testing.T) {
	want := drawnIn(still(t, "--scale", "5")).Add(image.Pt((400-160)/2, (200-160)/2))
	if got := drawnIn(still(t, "--canvas", "400x200", "--margin", "10")); got != want {
		t.Errorf("the cat covers %v, want %v", got, want)
	}
	said := failure(t, 2, "export", "--canvas", "100x100", "--scale", "4", "--out", filepath.Join(t.TempDir(), "a.png"))
	if !strings.Contains(said, "needs 128 x 128") {
		t.Errorf("got %s", said)
	}
}

func TestTheOriginalStandsBesideTheRepaintOnABackdrop(t *testing.T) {
	dir, red, blue := t.TempDir(), color.RGBA{R: 0xff, A: 0xff}, color.RGBA{B: 0xff, A: 0xff}
	dog := packtest.BuiltIn(t, "Animals/dog")
	packtest.Write(t, dir, "red.png", packtest.Painted(t, dog, red))
	packtest.Write(t, dir, "content.json", `{Format: "2.0.0", Changes: [{Action: "Load", Target: "Animals/dog", FromFile: "red.png"}]}`)
	sky := &image.RGBA{Pix: []byte{0, 0, 0, 0xff}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}
	backdrop := packtest.Write(t, t.TempDir(), "sky.png", packtest.Painted(t, sky, blue))

	page := still(t, dir, "--with-original", "--backdrop", backdrop, "--scale", "1", "--labels", "none")
	for at, want := range map[image.Point]color.RGBA{{0, 0}: blue, {8 + 16, 8 + 22}: dog.RGBAAt(16, 22), {48 + 16, 8 + 22}: red} {
		if got := color.RGBAModel.Convert(page.At(at.X, at.Y)); got != want {
			t.Errorf("at %v: got %v, want %v", at, got, want)
		}
	}
	failure(t, 2, "export", "--backdrop", backdrop, "--out", backdrop, "--force")
}
