package aseprite

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"image"
	"slices"
	"testing"

	"petpreview/assets/internal/layered"
	"petpreview/assets/internal/layered/layeredtest"
)

var (
	read = layeredtest.Reader(Read)
	pic  = layeredtest.Picture
)

// header is the start of a test's file.
type header struct {
	width, height, bits int
	transparent         byte
	noOpacity           bool
}

// file returns a file with the chunks of each frame. Frame n lasts 10n milliseconds.
func (h header) file(frames ...[]record) []byte {
	var body record
	for n, chunks := range frames {
		all := slices.Concat(chunks...)
		body = append(body.u32(frameHeaderSize+len(all)).u16(frameMagic, len(chunks), 10*n, 0).u32(0), all...)
	}
	flags := layerOpacityValid
	if h.noOpacity {
		flags = 0
	}
	start := record{}.u32(headerSize+len(body)).u16(fileMagic, len(frames), h.width, h.height, cmp.Or(h.bits, 32)).
		u32(flags).u16(77).zeros(8).u8(h.transparent)
	return append(start.zeros(headerSize-len(start)), body...)
}

type testLayer struct {
	name                     string
	flags, kind, depth, mode int
	faded                    byte // 255 less its opacity
	hidden                   bool
}

func (l testLayer) chunk() record {
	if !l.hidden {
		l.flags |= visible
	}
	return record{}.u16(l.flags, l.kind, l.depth, 0, 0, l.mode).u8(255 - l.faded).zeros(3).text(l.name).u32(0).
		chunk(chunkLayer)
}

var plain = testLayer{}.chunk()

type testCel struct {
	layer, x, y, z int
	faded          byte
}

func (k testCel) of(kind int, body record) record {
	return append(record{}.u16(k.layer, k.x, k.y).u8(255-k.faded).u16(kind, k.z).zeros(5), body...).chunk(chunkCel)
}

func (k testCel) raw(width int, pixels ...byte) record {
	return k.of(rawCel, record{}.u16(width, 1).u8(pixels...))
}

func (k testCel) with(p *image.NRGBA) record {
	stream := deflate(p.Pix)
	// The stream ends before its checksum, as in some real files.
	return k.of(compressedCel, record{}.u16(p.Rect.Dx(), p.Rect.Dy()).u8(stream[:len(stream)-4]...))
}

func deflate(data []byte) []byte {
	var stream bytes.Buffer
	z := zlib.NewWriter(&stream)
	_, _ = z.Write(data)
	_ = z.Close()
	return stream.Bytes()
}

func stack() []byte {
	return header{width: 6, height: 1}.file([]record{
		testLayer{flags: background, faded: 200, mode: multiply}.chunk(),
		testLayer{kind: 1, hidden: true}.chunk(),
		testLayer{kind: 1, depth: 1}.chunk(),
		testLayer{depth: 2, mode: 99}.chunk(),
		testLayer{flags: reference}.chunk(),
		testLayer{name: layered.GuideName + " copy"}.chunk(),
		plain, plain,
		record{}.zeros(9).chunk(0x2020),
		testCel{z: 50}.with(pic("KKKKK")),
		testCel{layer: 3}.with(pic("WWWWWW")),
		testCel{layer: 4}.with(pic("WWWWWW")),
		testCel{layer: 5}.with(pic("WWWWWW")),
		testCel{layer: 6, x: -1, z: 1}.with(pic("WRR.")),
		testCel{layer: 7, x: 1}.raw(2, pic("GG").Pix...),
	}, []record{
		testCel{layer: 6, x: 3, faded: 127}.of(linkedCel, record{}.u16(0)),
	}, nil)
}

func TestLayersStackAsInAnExport(t *testing.T) {
	linked := pic("....rr")
	linked.Pix[12], linked.Pix[13], linked.Pix[14], linked.Pix[15] = 255, 255, 255, 128
	read.Want(t, stack(), 0, pic("RRGKK."), linked, pic("......"))
	read.WantUndrawn(t, stack())
	read.WantWhole(t, stack())
	if got := read.Open(t, stack()).Durations; !slices.Equal(got, []int{77, 10, 20}) {
		t.Errorf("got the durations %v", got)
	}
}

func TestOpacityCountsOnlyIfTheHeaderSaysSo(t *testing.T) {
	chunks := []record{testLayer{faded: 127}.chunk(), testCel{}.with(pic("R"))}
	read.Want(t, header{width: 1, height: 1}.file(chunks), 0, pic("r"))
	read.Want(t, header{width: 1, height: 1, noOpacity: true}.file(chunks), 0, pic("R"))
}

func TestBlendModes(t *testing.T) {
	for mode, want := range [modeCount][3]byte{
		normal: {56, 167, 135}, multiply: {51, 37, 71}, screen: {199, 176, 176}, overlay: {161, 61, 120},
		darken: {56, 45, 111}, lighten: {194, 167, 135}, colorDodge: {216, 140, 221}, colorBurn: {31, 12, 22},
		hardLight: {69, 130, 122}, softLight: {167, 69, 116}, difference: {170, 134, 46}, exclusion: {180, 151, 127},
		hue: {31, 128, 101}, saturation: {194, 45, 111}, colorMode: {31, 128, 101}, luminosity: {227, 78, 144},
		addition: {219, 200, 225}, subtract: {170, 12, 22}, divide: {239, 56, 184},
	} {
		file := header{width: 1, height: 1}.file([]record{
			plain, testLayer{mode: mode, faded: 30}.chunk(),
			testCel{}.raw(1, 200, 40, 110, 220), testCel{layer: 1}.raw(1, 30, 190, 140, 240),
		})
		t.Log("mode", mode)
		read.Want(t, file, 0, layeredtest.Dot(want[0], want[1], want[2], 249))
	}
}

func TestGreyHasItsOwnModes(t *testing.T) {
	for mode, want := range map[int]byte{multiply: 78, addition: 144, hue: 100} {
		file := header{width: 1, height: 1, bits: 16}.file([]record{
			plain, testLayer{mode: mode}.chunk(), testCel{}.raw(1, 200, 255), testCel{layer: 1}.raw(1, 100, 255),
		})
		read.Want(t, file, 0, layeredtest.Dot(want, want, want, 255))
	}
}

func newPalette(size, first int, letters string) record {
	r := record{}.u32(size, first, first+len(letters)-1).zeros(8)
	for pixel := range slices.Chunk(pic(letters).Pix, 4) {
		r = r.u16(1).u8(pixel...).text("named")
	}
	return r.chunk(chunkPalette)
}

func paletted() []byte {
	ignored := record{}.u16(1).u8(0, 1, 9, 9, 9).chunk(chunkOldPalette)
	return header{width: 4, height: 1, bits: 8, transparent: 1}.file([]record{
		newPalette(3, 0, "BWr"), ignored, plain, testLayer{mode: multiply, faded: 200}.chunk(),
		testCel{}.raw(3, 0, 0, 0), testCel{layer: 1}.raw(4, 2, 1, 3, 1),
	}, []record{
		newPalette(3, 0, "G"), testCel{}.of(linkedCel, record{}.u16(0)),
	})
}

func TestIndicesReplaceWhatIsBelow(t *testing.T) {
	read.Want(t, paletted(), 0, pic("rBB."), pic("GGG."))
	for kind, full := range map[int]byte{chunkOldPalette: 255, chunkOldestPalette: 63, chunkOldestAsNoted: 63} {
		file := header{width: 2, height: 1, bits: 8}.file([]record{
			record{}.u16(2).u8(0, 1, full, 0, 0).u8(5, 1, 0, full, 0).chunk(kind),
			testLayer{flags: background}.chunk(), testCel{}.raw(2, 0, 5),
		})
		read.Want(t, file, 0, pic("RG")) // With a background, the transparent index is a colour.
	}
}

func tilesetChunk(flags, count, side int, tiles []byte) record {
	r := record{}.u32(0, flags, count).u16(side, side).zeros(16).text("tiles")
	if flags&1 != 0 {
		return r.zeros(8).chunk(chunkTileset)
	}
	stream := deflate(tiles)
	return r.u32(len(stream)).u8(stream...).chunk(chunkTileset)
}

func tilemap(width, height int, tiles ...int) record {
	const x, y, diagonal = 1 << 29, 1 << 30, 1 << 28
	return testCel{}.of(tilemapCel, record{}.u16(width, height, 32).u32(0xFFFF, x, y, diagonal).zeros(10).
		u8(deflate(record{}.u32(tiles...))...))
}

func tiled(flags int) []byte {
	return header{width: 12, height: 2}.file([]record{
		tilesetChunk(flags, 2, 2, pic("WW/WW/RG/BK").Pix), testLayer{name: "map", kind: tilemapLayer}.chunk(),
		tilemap(6, 1, 1, 1|1<<29, 1|1<<30, 1|1<<28, 0, 2),
	})
}

func TestTilesAreFlippedAndLaid(t *testing.T) {
	read.Want(t, tiled(2|4), 0, pic("RGGRBKRB..../BKKBRGGK...."))
}

func TestWhatIsNotDrawnIsNamedWithItsLayer(t *testing.T) {
	read.WantUndrawn(t, tiled(1|4), "map: tiles that are kept in another file")
	file := header{width: 1, height: 1}.file([]record{
		testLayer{name: "new", mode: 40}.chunk(), testLayer{name: "newer"}.chunk(),
		testCel{}.with(pic("R")), testCel{layer: 1}.of(9, nil),
	})
	read.WantUndrawn(t, file, "new: the blend mode 40", "newer: a cel of the unknown kind 9")
	read.Want(t, file, 0, pic("R"))
}

func TestTags(t *testing.T) {
	tag := func(r record, first, last int, direction byte, repeat int, name string) record {
		return r.u16(first, last).u8(direction).u16(repeat).zeros(10).text(name)
	}
	tags := tag(tag(tag(record{}.u16(3).zeros(8), 0, 1, 3, 2, "hop"), 1, 9, 0, 0, "long"), 5, 6, 0, 0, "gone")
	got := read.Open(t, header{width: 1, height: 1}.file([]record{tags.chunk(chunkTags)}, nil)).Tags
	want := []layered.Tag{{Name: "hop", Last: 1, Reverse: true, PingPong: true, Repeat: 2},
		{Name: "long", First: 1, Last: 1}}
	if !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestLimitsHoldBeforeMemoryIsTaken(t *testing.T) {
	small := header{width: 1, height: 1}
	huge := func(layer, width, height int) record {
		return testCel{layer: layer}.of(compressedCel, record{}.u16(width, height))
	}
	mapLayer := testLayer{kind: tilemapLayer}.chunk()
	linked := slices.Repeat([][]record{{testCel{}.of(linkedCel, record{}.u16(0))}}, 9)
	linked[0] = []record{plain, huge(0, 4096, 4096)}
	unfinished := stack()
	clear(unfinished[:4])
	for want, file := range map[string][]byte{
		"65535x65535 is past the limit":    header{width: 65535, height: 65535}.file(nil),
		`"big", 20000x1 is past the limit`: small.file([]record{testLayer{name: "big"}.chunk(), huge(0, 20000, 1)}),
		"visible layers pass the limit":    small.file([]record{plain, plain, huge(0, 4096, 4096), huge(1, 1, 1)}),
		"all its frames pass the limit":    small.file(linked...),
		"limit of 16777216 pixels in all":  small.file([]record{tilesetChunk(2, 1<<30, 16, nil), mapLayer, tilemap(1, 1)}),
		"64000x64000 is past the limit": small.file([]record{tilesetChunk(2, 1, 64, nil), mapLayer,
			tilemap(1000, 1000)}),
		"more than the limit of 10000 layer": small.file(slices.Repeat([]record{plain}, 10_001)),
		"still being saved":                  unfinished,
	} {
		read.WantRefused(t, file, want)
	}
}

func TestAWrittenFileHidesItsGuideFromTheExport(t *testing.T) {
	layers := []layered.Layer{{Name: "Sheet", Pixels: pic("Rr/.B")}, {Name: layered.GuideName, Pixels: pic("WW/WW")}}
	file := Write(layers, image.Pt(1, 2))
	read.Want(t, file, 0, pic("Rr/.B"))
	// The editor goes by the layer's flags, not by its name.
	read.Want(t, bytes.Replace(file, []byte("Pet Preview"), []byte("Any old one"), 1), 0, pic("Rr/.B"))

	layers[1].Pixels = pic("GK/R.")
	if got, err := ReplaceGuide(file, layers[1].Pixels); err != nil || !bytes.Equal(got, Write(layers, image.Pt(1, 2))) {
		t.Errorf("the guide was not replaced: %v", err)
	}
	if got, err := ReplaceGuide(tiled(6), layers[1].Pixels); err != nil || !bytes.Equal(got, tiled(6)) {
		t.Errorf("a file without a guide was changed: %v", err)
	}
}

func FuzzRead(f *testing.F) { read.Fuzz(f, stack(), paletted(), tiled(6)) }
