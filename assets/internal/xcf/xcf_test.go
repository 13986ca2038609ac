package xcf

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"petpreview/assets/internal/layered"
	"petpreview/assets/internal/layered/layeredtest"
)

var (
	read = layeredtest.Reader(Read)
	pic  = layeredtest.Picture
	dot  = layeredtest.Dot
)

// testLayer is a layer or, with children, a group.
type testLayer struct {
	name       string
	pixels     *image.NRGBA // their first bytes are the values of a grey or indexed layer
	size       image.Point  // if it is to claim another than that of its pixels
	kind       int          // less one, so that the usual kind is 0
	mask       []byte
	properties [][]int // each an id and then its numbers
	children   []testLayer
	filter     bool
}

func withMode(mode int, opacity float32) [][]int {
	return [][]int{{propertyMode, mode}, {propertyFloatOpacity, int(math.Float32bits(opacity))}, {propertyOpacity, 1}}
}

// writer makes a test's file.
type writer struct {
	version, precision, compression int
	data                            []byte
}

func (w *writer) u32(values ...int) {
	for _, v := range values {
		w.data = binary.BigEndian.AppendUint32(w.data, uint32(v))
	}
}

// pointer writes a null pointer, and returns what makes it point at the end of the file.
func (w *writer) pointer() (here func()) {
	if w.version >= withLongPointers {
		w.u32(0)
	}
	at := len(w.data)
	w.u32(0)
	return func() { binary.BigEndian.PutUint32(w.data[at:], uint32(len(w.data))) }
}

func (w *writer) name(text string) {
	w.u32(len(text) + 1)
	w.data = append(w.data, text+"\x00"...)
}

// flatList returns layers, top first, with each group's children after it and their paths set.
func flatList(layers []testLayer, path []int) (all []testLayer) {
	for i, l := range layers {
		own := append(slices.Clone(path), i)
		l.properties = slices.Concat([][]int{{propertyMode, normal}}, l.properties,
			[][]int{append([]int{propertyPath}, own...)})
		all = append(append(all, l), flatList(l.children, own)...)
	}
	return all
}

func (w writer) file(width, height int, layers ...testLayer) []byte {
	w.data = fmt.Appendf(nil, "%sv%03d\x00", signature, w.version)
	if w.version == 0 {
		w.data = []byte(signature + "file\x00")
	}
	w.u32(width, height, 0)
	if w.version >= withPrecision {
		w.u32(cmp.Or(w.precision, 150))
	}
	w.u32(propertyPalette, 2+4, 2) // with the wrong length of early versions
	w.data = append(w.data, 0, 255, 0, 0, 0, 255)
	w.u32(propertyCompression, 1)
	w.data = append(w.data, byte(w.compression))
	w.u32(999, 4, 0, propertyEnd, 0)
	layers = flatList(layers, nil)
	var pointers []func()
	for range len(layers) + 2 {
		pointers = append(pointers, w.pointer())
	}
	for i, l := range layers {
		pointers[i]()
		w.layer(l)
	}
	return w.data
}

func (w *writer) layer(l testLayer) {
	if l.pixels == nil {
		l.pixels = &image.NRGBA{}
	}
	size := cmp.Or(l.size, l.pixels.Rect.Size())
	w.u32(size.X, size.Y, l.kind+1)
	w.name(l.name)
	if l.children != nil {
		w.u32(propertyGroup, 0)
	}
	for _, p := range l.properties {
		w.u32(p[0], 4*len(p[1:]))
		w.u32(p[1:]...)
	}
	w.u32(propertyEnd, 0)
	pixels, mask := w.pointer(), w.pointer()
	if filters := w.pointer(); l.filter {
		filters()
	}
	if l.mask != nil {
		mask()
		w.u32(size.X, size.Y)
		w.name("mask")
		w.u32(propertyEnd, 0)
		w.pointer()()
		w.tiles(size, 1, 1, l.mask)
	}
	pixels()
	w.tiles(size, [...]int{3, 4, 1, 2, 1, 2}[l.kind+1], 4, l.pixels.Pix)
}

func (w *writer) tiles(size image.Point, depth, stride int, pixels []byte) {
	w.u32(size.X, size.Y, depth)
	w.pointer()()
	w.u32(size.X, size.Y)
	var pointers []func()
	for range tilesAcross(size.X) * tilesAcross(size.Y) {
		pointers = append(pointers, w.pointer())
	}
	for i, here := range pointers {
		here()
		corner := image.Pt(i%tilesAcross(size.X), i/tilesAcross(size.X)).Mul(tileSide)
		var tile []byte
		for y := corner.Y; y < min(size.Y, corner.Y+tileSide) && pixels != nil; y++ {
			for x := corner.X; x < min(size.X, corner.X+tileSide); x++ {
				tile = append(tile, pixels[(y*size.X+x)*stride:][:depth]...)
			}
		}
		w.tile(tile, depth)
	}
	if pixels == nil {
		w.u32(0)
	}
}

func (w *writer) tile(tile []byte, depth int) {
	switch w.compression {
	case rawTiles:
		w.data = append(w.data, tile...)
	case zlibTiles:
		var stream bytes.Buffer
		z := zlib.NewWriter(&stream)
		_, _ = z.Write(tile)
		_ = z.Close()
		w.data = append(w.data, stream.Bytes()...)
	default:
		for first := range depth {
			var plane []byte
			for i := first; i < len(tile); i += depth {
				plane = append(plane, tile[i])
			}
			w.runs(plane)
		}
	}
}

// runs writes a plane as one run, of whichever of the four kinds suits it.
func (w *writer) runs(plane []byte) {
	n := len(plane)
	switch same := n > 0 && bytes.Count(plane, plane[:1]) == n; {
	case same && n < 128:
		w.data = append(w.data, byte(n-1), plane[0])
	case same:
		w.data = append(w.data, 127, byte(n>>8), byte(n), plane[0])
	case n < 128:
		w.data = append(append(w.data, byte(256-n)), plane...)
	default:
		w.data = append(append(w.data, 128, byte(n>>8), byte(n)), plane...)
	}
}

var usual = writer{version: 11, compression: runTiles}

func TestEveryVersionAndCompression(t *testing.T) {
	row := strings.Repeat("RG.Br", 13) + "W/"
	want := pic(strings.Repeat(row, 64) + strings.Repeat("B", 66))
	for _, w := range []writer{{}, {version: 3, compression: runTiles}, usual, {version: 22, compression: zlibTiles}} {
		read.Want(t, w.file(66, 65, testLayer{pixels: want}), 0, want)
	}
}

func stack() []byte {
	hidden, at := [][]int{{propertyVisible, 0}}, func(x int) [][]int { return [][]int{{propertyOffset, x, 0}} }
	return usual.file(8, 1,
		testLayer{name: layered.GuideName, pixels: pic("WWWWWWWW")},
		testLayer{size: image.Pt(8, 1), properties: hidden, children: []testLayer{{pixels: pic("WWWWWWWW")}}},
		testLayer{size: image.Pt(2, 1), properties: append(at(6), withMode(normal, 0.5)...), mask: []byte{255, 0},
			children: []testLayer{{pixels: pic("RR"), properties: at(6)}, {pixels: pic("GG"), properties: at(6)}}},
		testLayer{pixels: pic("WRR"), properties: at(-1), mask: []byte{255, 0, 255}},
		testLayer{pixels: pic("W"), properties: append(at(2), []int{propertyApplyMask, 0}), mask: []byte{0}},
		testLayer{kind: indexedLayer, pixels: dot(1, 255, 0, 0), properties: at(3)},
		testLayer{kind: greyLayer - 1, pixels: dot(255, 0, 0, 0), properties: at(4)},
		testLayer{kind: rgbLayer - 1, pixels: pic("G.."), properties: withMode(54, 1)},
	)
}

func TestLayersStackAsInGIMP(t *testing.T) {
	read.Want(t, stack(), 0, pic("GRWBW.r."))
	read.WantUndrawn(t, stack())
	read.WantWhole(t, stack())
}

// The expected colours are those that GIMP 2.10.34 exports for the same two layers.
func TestModes(t *testing.T) {
	for mode, want := range map[int][4]byte{
		0: {34, 78, 108, 238}, 23: {155, 61, 5, 167}, 24: {10, 125, 225, 167}, 25: {170, 105, 68, 167},
		26: {113, 120, 163, 167}, 27: {149, 49, 0, 167}, 28: {78, 78, 116, 238}, 30: {92, 43, 2, 167},
		31: {199, 130, 115, 167}, 32: {190, 40, 108, 167}, 33: {197, 110, 113, 167}, 34: {197, 56, 0, 167},
		35: {92, 78, 5, 167}, 36: {197, 88, 113, 167}, 37: {92, 112, 179, 167}, 38: {197, 92, 13, 167},
		39: {93, 111, 172, 167}, 40: {142, 63, 3, 167}, 44: {93, 61, 5, 167}, 45: {164, 70, 5, 167},
	} {
		t.Log("mode", mode)
		file := usual.file(1, 1, testLayer{pixels: dot(9, 76, 124, 207), properties: withMode(mode, 1)},
			testLayer{pixels: dot(197, 88, 5, 167)})
		read.Want(t, file, 1, dot(want[0], want[1], want[2], want[3]))
	}
}

func TestGreyHasNoHueAndTakesNoSaturation(t *testing.T) {
	grey, orange := dot(90, 90, 90, 255), dot(220, 120, 20, 255)
	for mode, layers := range map[int][2]*image.NRGBA{24: {grey, orange}, 37: {grey, orange}, 25: {orange, grey},
		38: {orange, grey}} {
		file := usual.file(1, 1, testLayer{pixels: layers[0], properties: withMode(mode, 1)}, testLayer{pixels: layers[1]})
		read.Want(t, file, 0, layers[1])
	}
}

func TestLightIsNotClampedBetweenLayers(t *testing.T) {
	white := func(mode int) testLayer { return testLayer{pixels: pic("W"), properties: withMode(mode, 1)} }
	read.Want(t, usual.file(1, 1, white(34), white(33), white(normal)), 0, pic("W"))
}

func TestAGroupMayPassItsLayersThrough(t *testing.T) {
	group := func(mode int) []byte {
		return usual.file(1, 1, testLayer{size: image.Pt(1, 1), properties: withMode(mode, 1),
			children: []testLayer{{pixels: pic("R"), properties: withMode(30, 1)}}}, testLayer{pixels: pic("G")})
	}
	read.Want(t, group(passThrough), 0, pic("K"))
	read.Want(t, group(normal), 0, pic("R"))
}

func TestWhatIsNotDrawnIsNamedWithItsLayer(t *testing.T) {
	file := writer{version: 22}.file(1, 1,
		testLayer{name: "shade", pixels: pic("R"), properties: withMode(54, 1)},
		testLayer{name: "old", pixels: pic("."), properties: withMode(3, 1)},
		testLayer{name: "blur", pixels: pic("."), filter: true},
		testLayer{name: "clipped", pixels: pic("."), properties: [][]int{{propertyCompositeMode, clipToBackdrop}}},
		testLayer{name: "automatic", pixels: pic("G"), properties: [][]int{{propertyCompositeMode, -1}}},
	)
	read.Want(t, file, 0, pic("R"))
	read.WantUndrawn(t, file, "shade: the blend mode Luma darken only (54)", "old: the blend mode legacy Multiply (3)",
		"blur: a live filter", "clipped: a composite mode or colour space other than Auto")
}

func TestRefusals(t *testing.T) {
	largest, deep := testLayer{size: image.Pt(4096, 4096)}, testLayer{}
	for range maxDepth + 1 {
		deep = testLayer{children: []testLayer{deep}}
	}
	for want, file := range map[string][]byte{
		"precision is 16-bit integer":   writer{version: 11, precision: 250}.file(1, 1),
		"8-bit integer in linear light": writer{version: 11, precision: 100}.file(1, 1),
		"there is no layer":             usual.file(1, 1),
		"20000x1 is past the limit":     usual.file(20000, 1),
		`"wide", 17000x1 is past`:       usual.file(1, 1, testLayer{name: "wide", size: image.Pt(17000, 1)}),
		"visible layers pass the limit": usual.file(1, 1, largest, largest),
		"lies too deep":                 usual.file(1, 1, deep),
	} {
		read.WantRefused(t, file, want)
	}
}

func FuzzRead(f *testing.F) {
	modes := []testLayer{{pixels: pic("RrG.")}}
	for _, mode := range []int{0, 24, 38, 39, 45} {
		modes = slices.Insert(modes, 0, testLayer{pixels: pic("rKWB"), properties: withMode(mode, 0.5)})
	}
	read.Fuzz(f, stack(), writer{}.file(4, 1, modes...), writer{version: 22, compression: zlibTiles}.file(4, 1, modes[0]))
}
