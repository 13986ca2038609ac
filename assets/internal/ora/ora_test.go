package ora

import (
	"bytes"
	"image"
	"strings"
	"testing"

	"petpreview/assets/internal/layered"
	"petpreview/assets/internal/layered/layeredtest"
)

var (
	read = layeredtest.Reader(Read)
	pic  = layeredtest.Picture
)

const layers = `<layer name="hidden" src="white.png" visibility="hidden"/>
	<stack name="group" opacity="0.5"><layer src="red.png" x="2" composite-op="svg:src-over"/></stack>
	<layer name="shade" src="red.png" x="-1" composite-op="svg:multiply"/>`

func file(size, stack string, more ...string) []byte {
	return layeredtest.Zip(append(more, stackName, `<image `+size+`><stack>`+stack+`</stack></image>`,
		"white.png", layeredtest.PNG(pic("WWW")), "red.png", layeredtest.PNG(pic("RR")))...)
}

func withGuide(visibility string) []byte {
	guide := `<layer name="` + layered.GuideName + `" src="white.png" visibility="` + visibility + `"/>`
	return file(`w="3" h="1"`, guide+layers, layered.MergedName, layeredtest.PNG(pic("GGG")))
}

func TestTheMergedPictureIsUsedUnlessTheGuideShowsInIt(t *testing.T) {
	read.Want(t, withGuide("hidden"), 0, pic("GGG"))
	read.WantUndrawn(t, withGuide("hidden"))
	read.Want(t, withGuide("visible"), 0, pic("R.r"))
	read.WantUndrawn(t, withGuide("visible"), "shade: the blend mode multiply")
	read.Want(t, file(`w="3" h="1"`, layers), 0, pic("R.r"))
	read.WantWhole(t, withGuide("hidden"))
}

func TestRefusals(t *testing.T) {
	wide := layeredtest.PNG(image.NewGray(image.Rect(0, 0, 17000, 1)))
	padded := layeredtest.PNG(pic("R")) + strings.Repeat(" ", 4<<20)
	for want, data := range map[string][]byte{
		"5000x5000 is past the limit":   file(`w="5000" h="5000"`, layers),
		`"wide", 17000x1 is past`:       file(`w="1" h="1"`, `<layer name="wide" src="w.png"/>`, "w.png", wide),
		"visible layers pass the limit": file(`w="4096" h="4096"`, `<stack><stack/></stack>`),
		"limit of 10000 layers":         file(`w="1" h="1"`, strings.Repeat(`<stack/>`, 10_001)),
		"limit of 256 MiB":              file(`w="1" h="1"`, strings.Repeat(`<layer src="p.png"/>`, 65), "p.png", padded),
		"gone.png":                      file(`w="1" h="1"`, `<layer src="gone.png"/>`),
	} {
		read.WantRefused(t, data, want)
	}
}

func TestAWrittenFileHidesItsGuide(t *testing.T) {
	layers := []layered.Layer{{Name: "A & <b>", Pixels: pic("Rr/.B")}, {Name: layered.GuideName, Pixels: pic("WW/WW")}}
	data, err := Write(layers)
	if err != nil {
		t.Fatal(err)
	}
	read.Want(t, data, 0, pic("Rr/.B"))
	if string(data[30:54]) != "mimetypeimage/openraster" {
		t.Errorf("the file starts with %q, by which editors would not know it", data[:54])
	}
	layers[1].Pixels = pic("GK/R.")
	want, _ := Write(layers)
	if got, err := ReplaceGuide(data, layers[1].Pixels); err != nil || !bytes.Equal(got, want) {
		t.Errorf("the guide was not replaced: %v", err)
	}
}

func FuzzRead(f *testing.F) {
	written, _ := Write([]layered.Layer{{Name: "Sheet", Pixels: pic("Rr")}})
	read.Fuzz(f, withGuide("visible"), written)
}
