package kra

import (
	"image"
	"image/color"
	"testing"

	"petpreview/assets/internal/layered"
	"petpreview/assets/internal/layered/layeredtest"
)

var (
	read = layeredtest.Reader(Read)
	want = layeredtest.Picture("Rr/.B")
)

func file(merged image.Image, layers string) []byte {
	return layeredtest.Zip("mimetype", "application/x-krita", "preview.png", layeredtest.PNG(layeredtest.Picture("W")),
		layersName, `<DOC xmlns="http://www.calligra.org/DTD/krita"><IMAGE><layers>`+layers+`</layers></IMAGE></DOC>`,
		layered.MergedName, layeredtest.PNG(merged))
}

func TestTheMergedPicture(t *testing.T) {
	read.Want(t, file(want, ""), 0, want)
	read.WantWhole(t, file(want, ""))
	deep := image.NewNRGBA64(image.Rect(0, 0, 1, 1))
	deep.SetNRGBA64(0, 0, color.NRGBA64{R: 0xc9c9, G: 0x4d4d, A: 0x0101})
	read.Want(t, file(deep, ""), 0, layeredtest.Dot(0xc9, 0x4d, 0, 1))
}

func grouped(visible string) []byte {
	return file(want, `<layer name="Group" visible="`+visible+`"><layers><layer name="Tail" keyframes="a.xml"/>`+
		`<layer name="`+layered.GuideName+`" visible="1"/></layers></layer>`)
}

func TestVisibleLayersThatMatterAreNoticed(t *testing.T) {
	read.WantUndrawn(t, grouped("1"), "Tail: an animation")
	read.WantUndrawn(t, grouped("0"))
	if !read.Open(t, grouped("1")).GuideDrawn || read.Open(t, grouped("0")).GuideDrawn {
		t.Error("the guide counts as drawn when it is hidden, or not when it is visible")
	}
}

func TestRefusals(t *testing.T) {
	read.WantRefused(t, layeredtest.Zip(layersName, "<DOC/>"), "save it as .kra")
	read.WantRefused(t, file(image.NewGray(image.Rect(0, 0, 17000, 1)), ""), "17000x1 is past the limit")
}

func FuzzRead(f *testing.F) { read.Fuzz(f, grouped("1")) }
