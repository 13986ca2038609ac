package main

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/png"
	"os"

	"golang.org/x/image/draw"
)

// icon is the program's picture, which is square pixel art.
type icon struct{ image.Image }

func readIcon(path string) (icon, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return icon{}, err
	}
	picture, err := png.Decode(bytes.NewReader(content))
	return icon{picture}, err
}

// at scales the icon. Whole multiples keep their hard edges.
func (i icon) at(size int) image.Image {
	var scaler draw.Scaler = draw.CatmullRom
	if size%i.Bounds().Dx() == 0 {
		scaler = draw.NearestNeighbor
	}
	scaled := image.NewNRGBA(image.Rect(0, 0, size, size))
	scaler.Scale(scaled, scaled.Rect, i.Image, i.Bounds(), draw.Src, nil)
	return scaled
}

func (i icon) png(size int) ([]byte, error) {
	var encoded bytes.Buffer
	err := png.Encode(&encoded, i.at(size))
	return encoded.Bytes(), err
}

// icns returns the icon in macOS's format: a chunk that holds a chunk for each size.
func (i icon) icns() ([]byte, error) {
	var chunks []byte
	for _, slot := range []struct {
		kind string
		size int
	}{
		{"ic11", 32}, {"ic12", 64}, {"ic07", 128}, {"ic08", 256}, {"ic13", 256}, {"ic09", 512}, {"ic14", 512}, {"ic10", 1024},
	} {
		picture, err := i.png(slot.size)
		if err != nil {
			return nil, err
		}
		chunks = append(chunks, icnsChunk(slot.kind, picture)...)
	}
	return icnsChunk("icns", chunks), nil
}

// icnsChunk puts a kind and a length before content. The length counts all three.
func icnsChunk(kind string, content []byte) []byte {
	return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(content))), content...)
}
