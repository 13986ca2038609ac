// Package packtest writes the files that tests open.
package packtest

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"petpreview/assets"
)

// PackName is the name of the pack that [Pack] writes.
const PackName = "Painted Dogs"

// Pack writes a content pack into dir that adds so many breeds of dog. Breed n has
// the id "PaintedN" and a sheet of its own colour in "assets/N.png", counting from 0.
func Pack(t testing.TB, dir string, breeds int) string {
	t.Helper()
	dog := BuiltIn(t, "Animals/dog")
	var changes []string
	for n := range breeds {
		coat := color.RGBA{R: uint8(80 + n*37%176), G: uint8(80 + n*59%176), B: uint8(80 + n*83%173), A: 0xff}
		Write(t, dir, fmt.Sprintf("assets/%d.png", n), Painted(t, dog, coat))
		changes = append(changes, fmt.Sprintf(`
{"Action": "Load", "Target": "Mods/Painted/%[1]d", "FromFile": "assets/%[1]d.png"},
{"Action": "EditData", "Target": "Data/Pets", "TargetField": ["Dog", "Breeds"], "Entries": {"Painted%[1]d": {
  "Id": "Painted%[1]d", "Texture": "Mods/Painted/%[1]d", "IconTexture": "Mods/Painted/%[1]d",
  "IconSourceRect": {"X": 8, "Y": 8, "Width": 16, "Height": 16}}}}`, n))
	}
	Write(t, dir, "manifest.json", `{"Name": "`+PackName+`", "Author": "Tests", "Version": "1.0.0",
  "UniqueID": "Tests.Painted", "ContentPackFor": {"UniqueID": "Pathoschild.ContentPatcher"}}`)
	Write(t, dir, "content.json", `{"Format": "2.0.0", "Changes": [`+strings.Join(changes, ",")+"]}")
	return dir
}

// BuiltIn returns one of the built-in pictures.
func BuiltIn(t testing.TB, asset string) *image.RGBA {
	t.Helper()
	catalog, err := assets.Open(nil, assets.Options{Game: "none"})
	if err != nil {
		t.Fatal(err)
	}
	picture, err := catalog.DecodeImage(asset)
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// Painted returns a PNG file of a sheet in which all that is solid has one colour.
func Painted(t testing.TB, sheet *image.RGBA, coat color.RGBA) string {
	t.Helper()
	painted := image.NewRGBA(sheet.Rect)
	for i := 0; i < len(sheet.Pix); i += 4 {
		if sheet.Pix[i+3] == 0xff {
			copy(painted.Pix[i:], []byte{coat.R, coat.G, coat.B, coat.A})
		}
	}
	return PNG(painted)
}

// Write saves a file under dir, making its folder, and returns its path.
func Write(t testing.TB, dir, name, content string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}
