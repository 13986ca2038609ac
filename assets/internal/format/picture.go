// Package format turns the bytes of a file into a picture or into data. It tells
// a picture's format by its content, whatever the file is called.
package format

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"petpreview/assets/internal/aseprite"
	"petpreview/assets/internal/kra"
	"petpreview/assets/internal/layered"
	"petpreview/assets/internal/ora"
	"petpreview/assets/internal/pdn"
	"petpreview/assets/internal/picture"
	"petpreview/assets/internal/psd"
	"petpreview/assets/internal/report"
	"petpreview/assets/internal/xcf"
	"petpreview/assets/internal/xnb"
	"petpreview/pets"
)

// reader decodes one format of picture. It has read if the game loads that format,
// and readLayers if it is an editor's working file.
type reader struct {
	name       string
	extensions []string // in lower case, with their dots
	is         func(data []byte) bool
	read       func(data []byte) (*picture.Source, error)
	readLayers func(data []byte) (*layered.File, error)
}

// readers has a row for each format.
var readers = []reader{
	{name: "PNG", extensions: []string{".png"}, is: picture.IsPNG, read: picture.PNG},
	{name: "XNB", extensions: []string{".xnb"}, is: xnb.Is, read: packedPicture},
	{name: "Aseprite", extensions: []string{".aseprite", ".ase"}, is: aseprite.Is, readLayers: aseprite.Read},
	{name: "Photoshop", extensions: []string{".psd"}, is: psd.Is, readLayers: psd.Read},
	{name: "GIMP", extensions: []string{".xcf"}, is: xcf.Is, readLayers: xcf.Read},
	{name: "Krita", extensions: []string{".kra"}, is: kra.Is, readLayers: kra.Read},
	{name: "OpenRaster", extensions: []string{".ora"}, is: ora.Is, readLayers: ora.Read},
	{name: "Paint.NET", extensions: []string{".pdn"}, is: pdn.Is, readLayers: pdn.Read},
	gifReader, jpegReader, bmpReader,
}

// readerOf gives content of no known format to the first reader, which says what it is not.
func readerOf(data []byte) reader {
	return readers[max(0, slices.IndexFunc(readers, func(r reader) bool { return r.is(data) }))]
}

// Extensions returns those of every format that [Open] reads.
func Extensions() []string {
	var extensions []string
	for _, r := range readers {
		extensions = append(extensions, r.extensions...)
	}
	return extensions
}

// WorkingExtensions returns those of the formats that the game does not load.
func WorkingExtensions() []string {
	var extensions []string
	for _, r := range readers {
		if r.readLayers != nil {
			extensions = append(extensions, r.extensions...)
		}
	}
	return extensions
}

// IsWorkingName reports whether a file's name ends as a working file's does.
func IsWorkingName(name string) bool {
	_, working := workingReader(name)
	return working
}

func workingReader(name string) (reader, bool) {
	extension := strings.ToLower(path.Ext(strings.TrimSpace(name)))
	for _, r := range readers {
		if r.readLayers != nil && slices.Contains(r.extensions, extension) {
			return r, true
		}
	}
	return reader{}, false
}

// NotLoadable returns the problem of a patch that names a working file.
func NotLoadable(name string, at pets.Position) pets.Problem {
	r, _ := workingReader(name)
	name = strings.TrimSpace(name)
	p := report.Errorf("working-file-loaded", at,
		"The game cannot load %.200s, which is a working file (%s), so it skips this patch.", name, r.name)
	hint := fmt.Sprintf("Export it as %.200s.png, and name that here. Pet Preview still shows the working file "+
		"whenever it is the newer of the two.", strings.TrimSuffix(name, path.Ext(name)))
	return report.Named(name, report.Hint(p, hint))
}

// GamePicture decodes a picture, and refuses a format that the game cannot load.
func GamePicture(data []byte) (*picture.Source, error) {
	r := readerOf(data)
	if r.read == nil {
		return nil, fmt.Errorf("it is in the %s format, and the game loads only PNG pictures", r.name)
	}
	return r.read(data)
}

func packedPicture(data []byte) (*picture.Source, error) {
	asset, err := Packed(data, pets.Position{})
	if err == nil && asset.Picture == nil {
		err = errors.New("it holds data, not a picture")
	}
	return asset.Picture, err
}
