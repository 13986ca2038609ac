package psd

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"slices"
	"testing"

	"petpreview/assets/internal/layered"
	"petpreview/assets/internal/layered/layeredtest"
)

var (
	read = layeredtest.Reader(Read)
	pic  = layeredtest.Picture
	dot  = layeredtest.Dot
)

func u16(values ...int) (data []byte) {
	for _, v := range values {
		data = binary.BigEndian.AppendUint16(data, uint16(v))
	}
	return data
}

func sized(parts ...[]byte) []byte {
	body := slices.Concat(parts...)
	return append(u16(0, len(body)), body...)
}

func resource(id int, body string) []byte {
	return slices.Concat([]byte("8BIM"), u16(id), []byte("\x02id\x00"), sized([]byte(body)), make([]byte, len(body)%2))
}

// testFile is a file of one row.
type testFile struct {
	version, bits, mode, width int
	palette, resources         []byte
	layers                     int
	records                    []byte
	packed                     bool
	planes                     []string
}

func (f testFile) bytes() []byte {
	data := slices.Concat([]byte(signature), u16(cmp.Or(f.version, 1), 0, 0, 0, len(f.planes), 0, 1, 0,
		cmp.Or(f.width, 1), cmp.Or(f.bits, 8), cmp.Or(f.mode, rgb)),
		sized(f.palette), sized(f.resources), sized(sized(u16(f.layers), f.records)))
	if !f.packed {
		data = append(data, u16(0)...)
	} else {
		data = append(data, u16(1)...)
		for _, plane := range f.planes {
			data = append(data, u16(len(plane))...)
		}
	}
	for _, plane := range f.planes {
		data = append(data, plane...)
	}
	return data
}

var (
	packedFile = testFile{width: 4, packed: true,
		planes: []string{"\xfe\xff\x00\x00", "\x80\x03\x00\xff\x00\x00", "\xff\x00\x01\x00\xff"}}
	overRed = []string{"\xff", "\x7f", "\x7f", "\x80", "\x01"}
)

func TestTheMergedPicture(t *testing.T) {
	want := pic("RRRB")
	want.Pix[5] = 255
	read.Want(t, packedFile.bytes(), 0, want)
	read.WantWhole(t, packedFile.bytes())
	read.Want(t, testFile{mode: grey, width: 2, layers: -1, planes: []string{"\x00\xff", "\xff\x00"}}.bytes(), 0,
		pic("K."))

	palette := make([]byte, 3*256)
	palette[1], palette[512+2] = 255, 255
	file := testFile{mode: indexed, width: 3, palette: palette, resources: resource(transparentIndex, "\x00\x07"),
		planes: []string{"\x01\x07\x02"}}
	read.Want(t, file.bytes(), 0, pic("R.B"))
}

func TestTheFourthPlaneIsAlphaOnlyWhereTheFileSaysSo(t *testing.T) {
	read.Want(t, testFile{layers: -2, planes: overRed}.bytes(), 0, pic("r"))
	read.Want(t, testFile{layers: 2, planes: overRed}.bytes(), 0, dot(255, 127, 127, 255))
	plugIn := resource(versionInfo, "\x00\x00\x00\x01\x01\x00P\x00a\x00i\x00n\x00t\x00.\x00N\x00E\x00T")
	read.Want(t, testFile{layers: 2, resources: plugIn, planes: overRed}.bytes(), 0, pic("r"))
}

func TestColoursThatCannotLieOverWhiteStayAsTheyAre(t *testing.T) {
	read.Want(t, testFile{layers: -1, planes: []string{"\xc8", "\x10", "\x90", "\x80"}}.bytes(), 0, dot(200, 16, 144, 128))
}

func withGuide(flags byte) []byte {
	record := func(name string) []byte {
		return slices.Concat(make([]byte, 16), u16(1, 0, 0, 0), []byte("8BIMnorm\xff\x00"), []byte{flags, 0},
			sized(sized(), sized(), []byte{byte(len(name))}, []byte(name)))
	}
	return testFile{layers: -2, records: append(record("Fur"), record(layered.GuideName)...), planes: overRed}.bytes()
}

func TestAVisibleGuideIsNoticed(t *testing.T) {
	if !read.Open(t, withGuide(0)).GuideDrawn || read.Open(t, withGuide(2)).GuideDrawn {
		t.Error("the guide counts as drawn when it is hidden, or not when it is visible")
	}
}

func TestRefusals(t *testing.T) {
	for want, file := range map[string]testFile{
		"Maximize Compatibility": {planes: overRed,
			resources: append(resource(1, "odd"), resource(versionInfo, "\x00\x00\x00\x01\x00")...)},
		"(PSB)":                     {planes: overRed, version: 2},
		"16 bits a channel":         {planes: overRed, bits: 16},
		"colour mode is CMYK":       {planes: overRed, mode: 4},
		"30000x1 is past the limit": {planes: overRed, width: 30000},
		"the palette is missing":    {planes: overRed, mode: indexed},
	} {
		read.WantRefused(t, file.bytes(), want)
	}
	short := bytes.Replace(packedFile.bytes(), []byte("\xfe\xff"), []byte("\xff\xff"), 1)
	if _, err := read.Open(t, short).Flatten(0); err == nil {
		t.Error("a row that is too short gives a picture")
	}
}

func FuzzRead(f *testing.F) { read.Fuzz(f, packedFile.bytes(), withGuide(0)) }
