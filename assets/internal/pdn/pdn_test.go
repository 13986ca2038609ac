package pdn

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/binary"
	"fmt"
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

type testLayer struct {
	name, mode, pixels string
	faded              int // 255 less its opacity
	hidden, plain      bool
}

func i32(v int) []byte { return binary.LittleEndian.AppendUint32(nil, uint32(v)) }

func text(s string) []byte { return append(binary.AppendUvarint(nil, uint64(len(s))), s...) }

// object returns the record of an object. Its members are names, each followed by a number or a record.
func object(id int, class string, members ...any) []byte {
	var names, kinds, extras, values []byte
	for pair := range slices.Chunk(members, 2) {
		names = append(names, text(pair[0].(string))...)
		switch v := pair[1].(type) {
		case int:
			kinds, extras, values = append(kinds, 0), append(extras, 8), append(values, i32(v)...)
		case []byte:
			kinds, extras, values = append(kinds, 4), slices.Concat(extras, text("T"), i32(2)), append(values, v...)
		}
	}
	return slices.Concat([]byte{recordClass}, i32(id), text(class), i32(len(kinds)), names, kinds, extras, i32(2), values)
}

func (l testLayer) record(id, length int) []byte {
	visible := 1
	if l.hidden {
		visible = 0
	}
	blendOp := slices.Concat([]byte{recordSameClass}, i32(id+1), i32(3))
	if l.mode != "" {
		blendOp = object(id+1, "PaintDotNet.UserBlendOps+"+l.mode+"BlendOp")
	}
	return object(id, "PaintDotNet.BitmapLayer", "properties", object(id+2, "P", "blendOp", blendOp),
		"surface", object(id+3, "S", "scan0", object(id+4, "PaintDotNet.MemoryBlock", "length64", length)),
		"Layer+properties", object(id+5, "L", "name", slices.Concat([]byte{recordString}, i32(id+6), text(l.name)),
			"visible", visible, "opacity", 255-l.faded))
}

// block returns a layer's pixels in chunks, the last first.
func (l testLayer) block() []byte {
	const chunkSize = 16
	pixels := pic(l.pixels).Pix
	for pixel := range slices.Chunk(pixels, 4) {
		slices.Reverse(pixel[:3])
	}
	data := []byte{0, 0, 0, 0, chunkSize}
	for number, part := range slices.Backward(slices.Collect(slices.Chunk(pixels, chunkSize))) {
		if l.plain {
			data[0] = 1
		} else {
			var stream bytes.Buffer
			z := gzip.NewWriter(&stream)
			_, _ = z.Write(part)
			_ = z.Close()
			part = stream.Bytes()
		}
		data = append(append(data, 0, 0, 0, byte(number), 0, 0, 0, byte(len(part))), part...)
	}
	return data
}

func file(size image.Point, thumbnail string, layers ...testLayer) []byte {
	header := fmt.Sprintf(`<pdnImage width="%d" height="%d"><custom><thumb png="%s"/></custom></pdnImage>`,
		size.X, size.Y, base64.StdEncoding.EncodeToString([]byte(layeredtest.PNG(pic(thumbnail)))))
	items := slices.Concat([]byte{recordObjectArray}, i32(4), i32(len(layers)+3))
	var blocks []byte
	for i, l := range layers {
		items, blocks = append(items, l.record(10+10*i, 4*len(l.pixels))...), append(blocks, l.block()...)
	}
	return slices.Concat([]byte(signature), i32(len(header))[:3], []byte(header),
		[]byte{0, 1, recordHeader}, make([]byte, 16),
		[]byte{recordLibrary}, i32(9), text("library"),
		object(1, "Document", "layers", append([]byte{recordReference}, i32(2)...)),
		object(3, "PaintDotNet.UserBlendOps+NormalBlendOp"),
		object(2, "List", "ArrayList+_items", append(items, recordNulls, 2, recordNull), "ArrayList+_size", len(layers)),
		[]byte{recordEnd}, blocks)
}

var (
	row    = image.Pt(6, 1)
	layers = []testLayer{
		{name: "lowest", mode: "Xor", pixels: "GGGB.."},
		{pixels: "WWWWWW", hidden: true},
		{pixels: ".....R", faded: 127, plain: true},
		{name: "shade", mode: "Multiply", pixels: ".R...."},
	}
)

func TestAFullSizeThumbnailIsThePicture(t *testing.T) {
	data := file(row, "KKKKKr", layers...)
	read.Want(t, data, 0, pic("KKKKKr"))
	read.WantUndrawn(t, data)
	read.WantWhole(t, data)
}

func TestALargerFileIsFlattened(t *testing.T) {
	data := file(row, "KKK", layers...)
	read.Want(t, data, 0, pic("GRGB.r"))
	read.WantUndrawn(t, data, "shade: the blend mode Multiply")
	read.WantWhole(t, data)
	mixed := file(image.Pt(1, 1), "..", testLayer{pixels: "r"}, testLayer{pixels: "B", faded: 155})
	read.Want(t, mixed, 0, layeredtest.Dot(111, 0, 143, 178))
}

func TestAVisibleGuideIsLeftOut(t *testing.T) {
	read.Want(t, file(row, "WWWWWW", layers[0], testLayer{name: layered.GuideName, pixels: "WWWWWW"}), 0, pic("GGGB.."))
}

func TestRefusals(t *testing.T) {
	start, _, _ := bytes.Cut(file(row, "K"), []byte("\x0c\x09"))
	array := func(length int) []byte { return slices.Concat([]byte{recordObjectArray}, i32(1), i32(length)) }
	for want, data := range map[string][]byte{
		"5000x5000 is past the limit": file(image.Pt(5000, 5000), "K", layers...),
		"not the size of the canvas":  file(image.Pt(4096, 4096), "K", layers...),
		"layers are missing":          file(row, "K"),
		"too long or too deep":        slices.Concat(start, bytes.Repeat(array(1), 1000)),
		"before 3.5":                  bytes.Replace(start, []byte(">\x00\x01"), []byte(">\x1f\x8b"), 1),
	} {
		read.WantRefused(t, data, want)
	}
}

func FuzzRead(f *testing.F) { read.Fuzz(f, file(row, "K", layers...), file(row, "KKKKKK", layers[0])) }
