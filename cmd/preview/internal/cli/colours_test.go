package cli_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"petpreview/cmd/preview/internal/testkit/packtest"
)

func TestTranslucentColoursComeOutAsTheyWerePainted(t *testing.T) {
	for _, opaqueColours := range []int{0, 300} { // with a palette, and too many for one
		sheet := image.NewNRGBA(image.Rect(0, 0, 128, 288))
		for i := range opaqueColours {
			sheet.Set(i%32, 1+i/32, color.NRGBA{R: byte(i), G: byte(i >> 8), A: 0xff})
		}
		shadows := []color.NRGBA{{G: 6, B: 31, A: 113}, {R: 200, G: 77, B: 13, A: 20}}
		for x, shadow := range shadows {
			sheet.Set(x, 0, shadow)
		}
		dir := t.TempDir()
		path := packtest.Write(t, dir, "shade.png", packtest.PNG(sheet))
		asset := decodeAll[struct {
			Pets []struct {
				Breeds []struct{ Texture struct{ Asset string } }
			}
		}](t, preview(t, "list", path, "--json"))[0].Pets[1].Breeds[5].Texture.Asset

		for name, args := range map[string][]string{
			"still.png": {"export", "--scale", "1"},
			"loop.apng": {"export", "--scale", "1", "--ticks", "1"},
			"dump.png":  {"dump", "--asset", asset},
		} {
			out := filepath.Join(dir, name)
			preview(t, append(args, path, "--out", out)...)
			written, _ := os.ReadFile(out)
			got, err := png.Decode(bytes.NewReader(written))
			if err != nil {
				t.Fatal(err)
			}
			for x, want := range shadows {
				if c := got.At(x, 0); c != want {
					t.Errorf("%s with %d more colours: got %v, want %v", name, opaqueColours, c, want)
				}
			}
		}
	}
}
