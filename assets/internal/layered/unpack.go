package layered

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"compress/zlib"
	"encoding/xml"
	"fmt"
	"image"
	"image/png"
	"io"
	"io/fs"
	"slices"

	"petpreview/assets/internal/picture"
)

// Inflater expands zlib streams, keeping its tables from one to the next.
type Inflater struct{ reader io.ReadCloser }

// Fill expands exactly as many bytes as fit, and stops. It reads no checksum: real
// files end some streams before theirs, and the editors accept them.
func (z *Inflater) Fill(into, stream []byte) error {
	const header, deflate = 2, 8
	if len(into) == 0 {
		return nil
	}
	// No editor's stream is longer, and one that is padded could be read over and over.
	stream = stream[:min(len(stream), 2*len(into)+1024)]
	if len(stream) < header || stream[0]&0x0f != deflate {
		return zlib.ErrHeader
	}
	if z.reader == nil {
		z.reader = flate.NewReader(nil)
	}
	if err := z.reader.(flate.Resetter).Reset(bytes.NewReader(stream[header:]), nil); err != nil {
		return err
	}
	_, err := io.ReadFull(z.reader, into)
	return err
}

// The most that is expanded of one entry of an archive.
const (
	maxPNG = 160 << 20 // the largest picture, stored at 16 bits a channel
	maxXML = 4 << 20
)

// MergedName is the entry in which Krita and OpenRaster keep the flattened picture.
const MergedName = "mergedimage.png"

// Archive is a working file that is a zip.
type Archive struct {
	Entries []*zip.File
	byName  map[string]*zip.File
}

// IsArchive reports whether data is a zip, perhaps cut off, in which one of some
// marks stands: a media type, which is stored uncompressed, or an entry's name.
func IsArchive(data []byte, marks ...string) bool {
	return bytes.HasPrefix(data, []byte("PK\x03\x04")) &&
		slices.ContainsFunc(marks, func(mark string) bool { return bytes.Contains(data, []byte(mark)) })
}

// OpenArchive reads a zip's list of entries.
func OpenArchive(data []byte) (Archive, error) {
	r, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return Archive{}, err
	}
	a := Archive{Entries: r.File, byName: make(map[string]*zip.File, len(r.File))}
	for _, f := range r.File {
		a.byName[f.Name] = f
	}
	return a, nil
}

// Has reports whether there is an entry of that name.
func (a Archive) Has(name string) bool { return a.byName[name] != nil }

func (a Archive) read(name string, limit uint64, decode func(io.Reader) error) error {
	entry := a.byName[name]
	if entry == nil {
		return fmt.Errorf("%.80s: %w", name, fs.ErrNotExist)
	}
	if entry.UncompressedSize64 > limit {
		return fmt.Errorf("its %.80s is larger than the limit of %d MiB", name, limit>>20)
	}
	r, err := entry.Open()
	if err == nil {
		defer r.Close()
		err = decode(r)
	}
	if err != nil {
		return fmt.Errorf("its %.80s is damaged (%w)", name, err)
	}
	return nil
}

// Length returns the bytes of an entry when it is unpacked, or 0 if there is none.
func (a Archive) Length(name string) uint64 {
	if !a.Has(name) {
		return 0
	}
	return a.byName[name].UncompressedSize64
}

// XML decodes an entry into v.
func (a Archive) XML(name string, v any) error {
	return a.read(name, maxXML, func(r io.Reader) error { return xml.NewDecoder(r).Decode(v) })
}

// Size returns the size of an entry that is a PNG.
func (a Archive) Size(name string) (size image.Point, err error) {
	err = a.read(name, maxPNG, func(r io.Reader) error {
		config, err := png.DecodeConfig(r)
		size = image.Pt(config.Width, config.Height)
		return err
	})
	return size, err
}

// Picture decodes an entry whose [Archive.Size] has been checked.
func (a Archive) Picture(name string) (pixels *image.NRGBA, err error) {
	err = a.read(name, maxPNG, func(r io.Reader) error {
		pixels, err = picture.StraightPNG(r)
		return err
	})
	return pixels, err
}

// Merged returns the file whose picture is the one that the editor has merged.
func (a Archive) Merged() (*File, error) {
	size, err := a.Size(MergedName)
	if err == nil {
		err = CheckCanvas(size)
	}
	if err != nil {
		return nil, err
	}
	return &File{Size: size, Flatten: func(int) (*image.NRGBA, error) { return a.Picture(MergedName) }}, nil
}
