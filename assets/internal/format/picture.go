// Package format turns the bytes of a file into a picture or into data. It tells
// a picture's format by its content, whatever the file is called.
package format

import (
	"errors"
	"fmt"
	"slices"

	"petpreview/assets/internal/picture"
	"petpreview/assets/internal/xnb"
	"petpreview/pets"
)

// reader decodes one format of picture.
type reader struct {
	name       string
	extensions []string // in lower case, with their dots
	is         func(data []byte) bool
	read       func(data []byte) (*picture.Source, error)
	gameLoads  bool // false for an editor's working file
}

// readers has a row for each format.
var readers = []reader{
	{name: "PNG", extensions: []string{".png"}, is: picture.IsPNG, read: picture.PNG, gameLoads: true},
	{name: "XNB", extensions: []string{".xnb"}, is: xnb.Is, read: packedPicture, gameLoads: true},
}

// readerOf gives content of no known format to the first reader, which says what it is not.
func readerOf(data []byte) reader {
	return readers[max(0, slices.IndexFunc(readers, func(r reader) bool { return r.is(data) }))]
}

// Extensions returns those of every format that [Picture] reads.
func Extensions() []string {
	var extensions []string
	for _, r := range readers {
		extensions = append(extensions, r.extensions...)
	}
	return extensions
}

// Picture decodes a picture of any format.
func Picture(data []byte) (*picture.Source, error) { return readerOf(data).read(data) }

// GamePicture is like [Picture], but refuses a format that the game cannot load.
func GamePicture(data []byte) (*picture.Source, error) {
	r := readerOf(data)
	if !r.gameLoads {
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
