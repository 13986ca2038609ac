package assets_test

import (
	"compress/gzip"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"petpreview/assets"
	"petpreview/assets/internal/aseprite"
	"petpreview/assets/internal/layered"
	"petpreview/assets/internal/ora"
)

const (
	cellsFile = "../testdata/art/cells.aseprite"
	redPixel  = "{255 0 0 255}"
	bluePixel = "{0 0 255 255}"
)

func readFile(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

// working returns an Aseprite file of a dog's sheet in one colour.
func working(c color.Color) string {
	sheet := image.NewNRGBA(image.Rect(0, 0, 128, 288))
	draw.Draw(sheet, sheet.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	return string(aseprite.Write([]layered.Layer{{Name: "Fur", Pixels: sheet}}, image.Pt(32, 32)))
}

// paintedPack writes a pack that loads a red PNG of an hour ago, and other files beside it.
func paintedPack(t testing.TB, beside files) string {
	dir := pack("", load("Animals/dog", "art/dog.png", "")).with(beside, files{"art/dog.png": filled(128, 288, red)}).
		write(t)
	age(t, dir, "art/dog.png", time.Hour)
	return dir
}

func age(t testing.TB, dir, name string, by time.Duration) {
	must(t, os.Chtimes(filepath.Join(dir, name), time.Time{}, time.Now().Add(-by)))
}

func dogPixel(c *assets.Catalog) string { return pixel(c, "Animals/dog", 0, 0) }

var newer = assets.Options{WorkingFiles: assets.NewerWorkingFiles}

func TestAWorkingFileStandsInForItsPNGByTheRule(t *testing.T) {
	dir := paintedPack(t, files{"art/Dog.ASE": working(blue), "art/dog.xcf": "an older one", "art/dog2.kra": ""})
	age(t, dir, "art/dog.xcf", 3*time.Hour)
	shown := func() (all []string) {
		for _, rule := range []assets.WorkingRule{assets.NoWorkingFiles, assets.NewerWorkingFiles, assets.AllWorkingFiles} {
			c := openBuiltIn(t, assets.Options{WorkingFiles: rule}, dir)
			wantCodes(t, c, "")
			all = append(all, fmt.Sprint(c.Picture("Animals/dog").Files, dogPixel(c), c.WorkingFiles()[0].Shown))
		}
		return all
	}
	png, ase := "[art/dog.png]"+redPixel+"false", "[art/Dog.ASE]"+bluePixel+"true"
	same(t, fmt.Sprint(shown()), fmt.Sprint([]string{png, ase, ase}))
	age(t, dir, "art/Dog.ASE", 2*time.Hour)
	same(t, fmt.Sprint(shown()), fmt.Sprint([]string{png, png, ase}))
}

func TestAnUnreadableWorkingFileLeavesThePNG(t *testing.T) {
	dir := paintedPack(t, files{"art/dog.aseprite": working(blue)[:300]})
	wantCodes(t, open(t, dir), "")
	c := openBuiltIn(t, newer, dir)
	same(t, dogPixel(c), redPixel)
	same(t, c.Problems()[0].Code+" in "+c.Problems()[0].At.File, "working-file-unread in art/dog.aseprite")
	c = openBuiltIn(t, assets.Options{WorkingFiles: assets.AllWorkingFiles}, dir)
	same(t, c.Problems()[0].Code+" in "+c.Problems()[0].At.File, "bad-file in art/dog.aseprite")
}

func TestTheGameLoadsNoWorkingFile(t *testing.T) {
	for name, want := range map[string]string{"dog.aseprite": "working-file-loaded", "dog.png": "bad-file"} {
		for _, patch := range []func(string, string, string) string{load, editImage} {
			dir := pack("", patch("Animals/dog", name, "")).with(files{name: working(blue)}).write(t)
			c := openBuiltIn(t, assets.Options{WorkingFiles: assets.AllWorkingFiles}, dir)
			same(t, c.Problems()[0].Code, want)
			same(t, c.Picture("Animals/dog").Origin, assets.FromStandIn)
		}
	}
}

func TestEverySaveOfAWorkingFileShows(t *testing.T) {
	dir := paintedPack(t, nil)
	reloads := openBuiltIn(t, newer, dir).Watch(t.Context())
	var last time.Time
	for _, c := range []color.NRGBA{blue, {G: 255, A: 255}, red} {
		files{"art/dog.aseprite": working(c)}.writeTo(t, dir)
		await(t, reloads, fmt.Sprint(color.RGBA(c), c != red, true), func(c *assets.Catalog) string {
			file := c.WorkingFiles()[0]
			art, err := c.Art(file)
			if err != nil {
				return "half written"
			}
			differs, _ := art.Differs()
			return fmt.Sprint(dogPixel(c), " ", differs, file.Saved.After(last))
		})
		last = time.Now().Add(-10 * time.Millisecond)
		time.Sleep(20 * time.Millisecond)
	}
	files{"art/dog.png": filled(128, 288, blue)}.writeTo(t, dir)
	await(t, reloads, bluePixel, dogPixel)
}

func TestOneCellAFrameIsLaidOutAsASheet(t *testing.T) {
	red := func(c *assets.Catalog, asset string, cell image.Point) uint8 {
		return c.Image(asset).RGBAAt(32*cell.X+16, 32*cell.Y+16).R
	}
	c := open(t, cellsFile)
	same(t, c.Changed()[0].Pet+fmt.Sprint(c.Picture("Sheets/cells").Size, red(c, "Sheets/cells", image.Pt(1, 1))),
		"Cat(128,64) 240")
	c = openBuiltIn(t, assets.Options{Horse: true}, cellsFile)
	same(t, fmt.Sprint(c.Picture("Sheets/cells").Size, red(c, "Sheets/cells", image.Pt(5, 0))), "(224,128) 240")
	c = openBuiltIn(t, newer, paintedPack(t, files{"art/dog.ase": readFile(t, cellsFile)}))
	same(t, fmt.Sprint(c.Picture("Animals/dog").Size, red(c, "Animals/dog", image.Pt(0, 1))), "(128,288) 200")

	art, err := assets.OpenArt(cellsFile)
	must(t, err)
	same(t, fmt.Sprint(art.Tags()[1:]), "[{tail wag [3 4 5 4] [130 140 150 140] true} {nod [4 5] [140 150] false}]")
	// Beside a PNG of the canvas's size it is an animated picture, of which the first frame counts.
	first, err := art.Filling(image.Pt(32, 32)).Sheet()
	must(t, err)
	same(t, fmt.Sprint(first.Rect.Max, first.NRGBAAt(16, 16).R), "(32,32) 40")
}

func TestLayersNeedPixels(t *testing.T) {
	pixels := image.NewNRGBA(image.Rect(0, 0, 4, 4))
	for _, extension := range []string{".aseprite", ".ora"} {
		file, err := assets.EncodeLayers(extension, pixels, pixels, image.Point{})
		must(t, err)
		for _, empty := range []*image.NRGBA{nil, {}} {
			_, noSheet := assets.EncodeLayers(extension, empty, pixels, image.Point{})
			_, noGuide := assets.EncodeLayers(extension, pixels, empty, image.Point{})
			_, noNewGuide := assets.ReplaceGuide(file, empty)
			if noSheet == nil || noGuide == nil || noNewGuide == nil {
				t.Errorf("%s of %v: the errors are %v, %v and %v", extension, empty, noSheet, noGuide, noNewGuide)
			}
		}
	}
}

func TestWhatIsNoWorkingFileIsRefusedByName(t *testing.T) {
	for content, want := range map[string]string{
		"":             "it is empty",
		"ASEF\x00\x01": "Adobe swatches",
		"plain text":   "not in the Aseprite format",
	} {
		if err := open(t, lone(t, "a.ase", content)).Err(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", content, err)
		}
	}
}

// twentyLayers returns a dog's sheet of twenty layers that each cover the canvas, by extension.
func twentyLayers(b *testing.B) files {
	dog := open(b).Image("Animals/dog")
	var layers []layered.Layer
	for n := range 20 {
		pixels := image.NewNRGBA(dog.Rect)
		for i := range dog.Rect.Dx() * dog.Rect.Dy() {
			x, y := i%dog.Rect.Dx(), i/dog.Rect.Dx()
			if c := dog.RGBAAt(x, y); n == 0 {
				pixels.Set(x, y, c)
			} else if c.A != 0 && (x%32/4+y%32/4*3)%19 == n-1 {
				pixels.SetNRGBA(x, y, color.NRGBA{R: uint8(13 * n), G: uint8(200 - 9*n), B: 90, A: uint8(110 + 145*(n%2))})
			}
		}
		layers = append(layers, layered.Layer{Name: fmt.Sprint(n), Pixels: pixels})
	}
	openRaster, err := ora.Write(layers)
	must(b, err)
	packed, err := gzip.NewReader(strings.NewReader(readFile(b, "../testdata/art/layers.xcf.gz")))
	must(b, err)
	gimp, err := io.ReadAll(packed)
	must(b, err)
	return files{".aseprite": string(aseprite.Write(layers, image.Pt(32, 32))), ".ora": string(openRaster),
		".xcf": string(gimp)}
}

// From the write of a sheet of twenty layers to its decoded pixels, through the watcher, and as
// a multiple of the same for that sheet as a PNG. The two take turns, in a pack of 25 breeds.
func BenchmarkLayeredSave(b *testing.B) {
	sheets := twentyLayers(b)
	for _, extension := range slices.Sorted(maps.Keys(sheets)) {
		b.Run(extension[1:], func(b *testing.B) {
			art, err := assets.OpenArt(lone(b, "dog"+extension, sheets[extension]))
			must(b, err)
			flat, err := art.Sheet()
			must(b, err)
			dir := breedPack(25, 25).write(b)
			age(b, dir, "art/b1.png", time.Hour)
			files{"art/b1" + extension: sheets[extension]}.writeTo(b, dir)
			latest := openBuiltIn(b, newer, dir)
			reloads := latest.Watch(b.Context())
			saves := 0
			save := func(breed, extension, content string) time.Duration {
				saves++ // Bytes past a file's end make each save a new picture, which no cache has.
				asset, saved := "Mods/me/"+breed, files{"art/" + breed + extension: content + fmt.Sprint(saves)}
				before, start := latest.PictureStamp(asset), time.Now()
				saved.writeTo(b, dir)
				for latest.PictureStamp(asset) == before || len(latest.Problems()) > 0 || latest.Image(asset) == nil {
					latest = (<-reloads).Catalog
				}
				return time.Since(start)
			}
			png := encode(flat)
			var asPNG, asLayers time.Duration
			for b.Loop() {
				asPNG += save("b0", ".png", png)
				asLayers += save("b1", extension, sheets[extension])
			}
			b.ReportMetric(float64(asLayers)/float64(b.N), "ns/op")
			b.ReportMetric(float64(asLayers)/float64(asPNG), "x-PNG")
		})
	}
}
