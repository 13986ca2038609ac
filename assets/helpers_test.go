package assets_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"petpreview/assets"
	"petpreview/pets"
)

// files maps paths to their content.
type files map[string]string

var (
	red  = color.NRGBA{R: 255, A: 255}
	blue = color.NRGBA{B: 255, A: 255}
)

func encode(img image.Image) string {
	var out bytes.Buffer
	if err := png.Encode(&out, img); err != nil {
		panic(err)
	}
	return out.String()
}

func filled(width, height int, c color.Color) string {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	draw.Draw(img, img.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	return encode(img)
}

// wav is a whole WAV file of two silent samples.
const wav = "RIFF\x28\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x44\xac\x00\x00\x88\x58\x01\x00\x02\x00\x10\x00data\x04\x00\x00\x00\x00\x00\x00\x00"

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (f files) writeTo(t testing.TB, dir string) string {
	t.Helper()
	for name, content := range f {
		path := filepath.Join(dir, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		must(t, os.WriteFile(path, []byte(content), 0o644))
	}
	return dir
}

func (f files) write(t testing.TB) string { return f.writeTo(t, t.TempDir()) }

func (f files) with(more ...files) files {
	all := maps.Clone(f)
	for _, m := range more {
		maps.Copy(all, m)
	}
	return all
}

func (f files) under(dir string) files {
	moved := files{}
	for name, content := range f {
		moved[dir+name] = content
	}
	return moved
}

func (f files) zipped(t testing.TB) string {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		entry, err := w.Create(name)
		must(t, err)
		_, err = entry.Write([]byte(f[name]))
		must(t, err)
	}
	must(t, w.Close())
	return lone(t, "download.zip", out.String())
}

func lone(t testing.TB, name, content string) string {
	return filepath.Join(files{name: content}.write(t), name)
}

func manifest(id, more string) string {
	return fmt.Sprintf(`{Name: "Pack %s", Version: "1.0.0", UniqueID: %q, ContentPackFor: {UniqueID: "pathoschild.contentpatcher"}, %s}`, id, id, more)
}

// pack returns a pack with the id "me". Its changes start on line 2.
func pack(top string, changes ...string) files {
	return files{
		"manifest.json": manifest("me", ""),
		"content.json":  `{Format: "2.9.0", ` + top + " Changes: [\n" + strings.Join(changes, ",\n") + "]}",
	}
}

func edit(target, rest string) string {
	return fmt.Sprintf(`{Action: "EditData", Target: %q, %s}`, target, rest)
}

func load(target, file, rest string) string {
	return fmt.Sprintf(`{Action: "Load", Target: %q, FromFile: %q, %s}`, target, file, rest)
}

func editImage(target, file, rest string) string {
	return fmt.Sprintf(`{Action: "EditImage", Target: %q, FromFile: %q, %s}`, target, file, rest)
}

// addBreed gives the dog a breed whose sheet is the asset Mods/me/ID.
func addBreed(id, rest string) string {
	return edit("Data/Pets", fmt.Sprintf(`TargetField: ["Dog", "Breeds"], Entries: {%q: {Id: %[1]q, Texture: "Mods/me/%[1]s"}}, %s`, id, rest))
}

// setBark sets the cat's bark, which tests use to see a text or whether a patch applied.
func setBark(text, rest string) string {
	return edit("Data/Pets", fmt.Sprintf(`TargetField: ["Cat"], Entries: {BarkSound: %q}, %s`, text, rest))
}

func bark(c *assets.Catalog) string { return c.Pet("Cat").BarkSound.Value }

func openBuiltIn(t testing.TB, o assets.Options, paths ...string) *assets.Catalog {
	t.Helper()
	o.Game = "none"
	c, err := assets.Open(paths, o)
	must(t, err)
	return c
}

func open(t testing.TB, paths ...string) *assets.Catalog {
	t.Helper()
	return openBuiltIn(t, assets.Options{}, paths...)
}

func reopen(t testing.TB, c *assets.Catalog) *assets.Catalog {
	t.Helper()
	next, err := c.Reopen(c.Paths(), assets.Options{Game: "none"})
	must(t, err)
	return next
}

func same[T comparable](t testing.TB, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("\n got %v\nwant %v", got, want)
	}
}

// wantCodes checks the codes of all the problems, given in order between spaces.
func wantCodes(t testing.TB, c *assets.Catalog, want string) {
	t.Helper()
	var codes []string
	for _, p := range c.Problems() {
		codes = append(codes, p.Code)
	}
	if strings.Join(codes, " ") != want {
		t.Errorf("got codes %q, want %q: %v", codes, want, c.Problems())
	}
}

// addedBreeds returns the ids of a pet's breeds that the user's files define.
func addedBreeds(pet *pets.Pet) string {
	var ids []string
	for _, b := range pet.Breeds {
		if b.Source.At.Known() {
			ids = append(ids, b.ID)
		}
	}
	return strings.Join(ids, " ")
}

func pixel(c *assets.Catalog, asset string, x, y int) string {
	return fmt.Sprint(c.Image(asset).RGBAAt(x, y))
}
