package ora

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/png"
	"slices"

	"golang.org/x/image/draw"

	"petpreview/assets/internal/layered"
)

// Write returns a file of layers, bottom first, of which there is at least one.
// The guide is hidden and locked, so that an editor's own export leaves it out too.
func Write(layers []layered.Layer) ([]byte, error) {
	merged := image.NewNRGBA(layers[0].Pixels.Rect)
	doc := document{Version: "0.0.5", Width: merged.Rect.Dx(), Height: merged.Rect.Dy()}
	w := newWriter()
	for i, l := range layers {
		n := node{XMLName: xml.Name{Local: "layer"}, Name: l.Name, Source: fmt.Sprintf("data/%d.png", i), Mode: normal}
		if layered.IsGuide(l.Name) {
			n.Visibility, n.Locked = "hidden", true
		} else {
			layered.Draw(merged, l.Pixels, 255, layered.Over)
		}
		doc.Stack.Children = slices.Insert(doc.Stack.Children, 0, n)
		w.addPicture(n.Source, l.Pixels)
	}
	stack, err := xml.MarshalIndent(doc, "", " ")
	if err != nil {
		return nil, err
	}
	w.add(stackName, append([]byte(xml.Header), stack...))
	w.addPicture("Thumbnails/thumbnail.png", thumbnail(merged))
	w.addPicture(layered.MergedName, merged)
	return w.finish()
}

// ReplaceGuide returns a file with new pixels in its guide layer, and everything
// else as it was. A file without a guide is unchanged.
func ReplaceGuide(data []byte, guide *image.NRGBA) ([]byte, error) {
	old, err := layered.OpenArchive(data)
	if err != nil {
		return nil, layered.Damaged("OpenRaster", err)
	}
	if !old.Has(stackName) { // It is Krita's.
		return data, nil
	}
	var doc document
	if err := old.XML(stackName, &doc); err != nil {
		return nil, err
	}
	layer, found := findGuide(doc.Stack)
	if !found {
		return data, nil
	}
	w := newWriter()
	for _, entry := range old.Entries {
		switch entry.Name {
		case "mimetype":
		case layer.Source: // An editor may have cropped the layer, which moves its corner.
			corner := image.Pt(int(layer.X), int(layer.Y))
			w.addPicture(entry.Name, guide.SubImage(image.Rectangle{Min: corner, Max: guide.Rect.Max}))
		default:
			w.err = errors.Join(w.err, w.zip.Copy(entry))
		}
	}
	return w.finish()
}

func findGuide(n node) (node, bool) {
	if n.isLayer() {
		return n, layered.IsGuide(n.Name)
	}
	for _, child := range n.Children {
		if guide, found := findGuide(child); found {
			return guide, true
		}
	}
	return node{}, false
}

func thumbnail(p *image.NRGBA) image.Image {
	const longest = 256
	scale := max(longest, p.Rect.Dx(), p.Rect.Dy())
	small := image.NewNRGBA(image.Rect(0, 0, max(1, p.Rect.Dx()*longest/scale), max(1, p.Rect.Dy()*longest/scale)))
	draw.NearestNeighbor.Scale(small, small.Rect, p, p.Rect, draw.Src, nil)
	return small
}

// writer makes an archive. Its first failure sticks.
type writer struct {
	data bytes.Buffer
	zip  *zip.Writer
	err  error
}

func newWriter() *writer {
	w := &writer{}
	w.zip = zip.NewWriter(&w.data)
	w.add("mimetype", []byte(mediaType))
	return w
}

// add stores an entry uncompressed and with its size in front, as the format asks
// of the first one.
func (w *writer) add(name string, data []byte) {
	const version, firstOfJanuary1980 = 20, 1<<5 | 1
	size := uint64(len(data))
	entry, err := w.zip.CreateRaw(&zip.FileHeader{
		Name: name, CreatorVersion: version, ReaderVersion: version, ModifiedDate: firstOfJanuary1980,
		CRC32: crc32.ChecksumIEEE(data), CompressedSize64: size, UncompressedSize64: size,
	})
	if err == nil {
		_, err = entry.Write(data)
	}
	w.err = errors.Join(w.err, err)
}

func (w *writer) addPicture(name string, p image.Image) {
	var data bytes.Buffer
	w.err = errors.Join(w.err, png.Encode(&data, p))
	w.add(name, data.Bytes())
}

func (w *writer) finish() ([]byte, error) {
	if err := errors.Join(w.err, w.zip.Close()); err != nil {
		return nil, err
	}
	return w.data.Bytes(), nil
}
