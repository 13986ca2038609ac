package main

import (
	"image"
	"image/color"
	"image/png"
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

func TestContentMatchesSources(t *testing.T) {
	sheets, err := paintAll(os.DirFS("../../art"))
	if err != nil || len(sheets) == 0 {
		t.Fatalf("painted %d sheets: %v", len(sheets), err)
	}
	for asset, want := range sheets {
		t.Run(asset, func(t *testing.T) {
			file, err := os.Open("../../content/" + asset + ".png")
			if err != nil {
				t.Fatal(err)
			}
			defer file.Close()
			got, err := png.Decode(file)
			if err != nil {
				t.Fatal(err)
			}
			if !samePixels(got, want) {
				t.Error("the picture differs from its source; run go generate")
			}
		})
	}
}

func samePixels(got image.Image, want *image.NRGBA) bool {
	for y := range want.Rect.Dy() {
		for x := range want.Rect.Dx() {
			if color.NRGBAModel.Convert(got.At(x, y)) != want.At(x, y) {
				return false
			}
		}
	}
	return got.Bounds() == want.Rect
}

const kit = `
palette base
	r ff0000
	g 00ff00
	b 0000ff
	m r
palette green base
	r 00ff00
palette tailed base
part pair
	rg
part pair@tailed
	bb
part marking
	m
part column
	r
	g
part half symmetric
	rg
group grid 1 1 2
	cell 0
	pair 0 0
	cell 3
	pair -1 0
`

func paintText(text string) (map[string]*image.NRGBA, error) {
	return paintAll(fstest.MapFS{"a.txt": {Data: []byte(text)}, "kit.txt": {Data: []byte(kit)}})
}

// spell writes a picture's rows in the keys of the kit's base palette.
func spell(picture *image.NRGBA) string {
	keys := map[color.NRGBA]string{{}: ".", {R: 255, A: 255}: "r", {G: 255, A: 255}: "g", {B: 255, A: 255}: "b"}
	rows := make([]string, picture.Rect.Dy())
	for y := range rows {
		for x := range picture.Rect.Dx() {
			rows[y] += keys[picture.NRGBAAt(x, y)]
		}
	}
	return strings.Join(rows, " ")
}

func TestPainting(t *testing.T) {
	for name, c := range map[string]struct{ source, want string }{
		"offset":     {"sheet s 3 1 base\n pair 1 0", ".rg"},
		"quoted":     {"part \"a b\"\n g\nsheet \"s\" 1 1 base\n \"a b\" 0 0", "g"},
		"flip":       {"sheet s 2 1 base\n pair 0 0 flip", "gr"},
		"flipv":      {"sheet s 1 2 base\n column 0 0 flipv", "g r"},
		"symmetric":  {"sheet s 4 1 base\n half 0 0", "rggr"},
		"outline":    {"sheet s 4 3 base\n pair 1 1 outline=b", ".bb. brgb .bb."},
		"crease":     {"sheet s 4 1 base\n pair 0 0\n marking 2 0 crease=b", "rbr."},
		"swap":       {"sheet s 2 1 base\n pair 0 0 swap=rg,gb", "gb"},
		"late alias": {"sheet s 2 1 base\n marking 0 0\n marking 1 0 palette=green", "rg"},
		"variant":    {"sheet s 2 1 tailed\n pair 0 0", "bb"},
		"cells clip": {"sheet s 2 2 base\n grid 0 0", "r. .g"},
		"two blocks": {"sheet s 3 1 base\n pair 0 0\nsheet s 3 1 base\n marking 2 0", "rgr"},
	} {
		t.Run(name, func(t *testing.T) {
			sheets, err := paintText(c.source)
			if err != nil {
				t.Fatal(err)
			}
			if got := spell(sheets["s"]); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestErrorsNameTheLine(t *testing.T) {
	for source, want := range map[string]string{
		"sheet s 1 1 base\n tail 0 0":                     `a.txt:2: there is no part or group "tail"`,
		"sheet s 1 1 base\n pair 0 x":                     `a.txt:2: "x" is not a whole number`,
		"sheet s 1 1 base\n pair 0 0 spin":                `a.txt:2: there is no option "spin"`,
		"sheet s 1 1 base\n cell 1":                       `a.txt:2: s has no cell 1`,
		"sheet s 1 1\nsheet s 2 2":                        `a.txt:2: s is elsewhere of size (1,1)`,
		"part p\n z\nsheet s 1 1 base\n p 0 0":            `a.txt:2: key "z" is not in the palette [base]`,
		"part p\npart p":                                  `a.txt:2: "p" is already defined at a.txt:1`,
		"palette p\n a 12\nsheet s 1 1 p":                 `a.txt:2: "12" is neither a colour nor a key`,
		"palette p\n a a\nsheet s 1 1 p":                  `a.txt:2: key "a" stands for itself`,
		"palette p p\nsheet s 1 1 p":                      `a.txt:1: palette "p" is based on itself`,
		"group g 1 1\n g 0 0\nsheet s 1 1 base\n g 0 0\n": `a.txt:2: group "g" contains itself`,
	} {
		if _, err := paintText(source); err == nil || err.Error() != want {
			t.Errorf("%q: got %v, want %s", source, err, want)
		}
	}
}
