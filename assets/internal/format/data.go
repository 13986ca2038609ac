package format

import (
	"errors"

	"petpreview/assets/internal/disk"
	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/picture"
	"petpreview/assets/internal/xnb"
	"petpreview/pets"
)

// Asset is a picture or data.
type Asset struct {
	Picture *picture.Source
	Data    *jsontree.Node
}

// Packed decodes an XNB file, whose data is placed at the position.
func Packed(data []byte, at pets.Position) (Asset, error) {
	packed, err := xnb.Read(data, at)
	if err != nil || packed.Image == nil {
		return Asset{Data: packed.Data}, err
	}
	source, err := picture.Decoded(packed.Image, data)
	return Asset{Picture: source}, err
}

// Data decodes a JSON or XNB file.
func Data(file disk.File) (*jsontree.Node, error) {
	data, err := file.Bytes()
	if err != nil {
		return nil, err
	}
	if xnb.Is(data) || file.Extension() == ".xnb" {
		asset, err := Packed(data, file.At)
		if err == nil && asset.Data == nil {
			err = errors.New("it holds a picture, not data")
		}
		return asset.Data, err
	}
	root, err := file.JSON()
	return Unwrap(root), err
}

// Unwrap returns data without the wrapper that the community's xnbcli puts
// around what it unpacks.
func Unwrap(root *jsontree.Node) *jsontree.Node {
	if content := root.Get("content"); content != nil && root.Get("header") != nil && root.Get("readers") != nil {
		return content
	}
	return root
}

// ExportedPicture returns the name of the PNG file that xnbcli wrote beside a
// texture's JSON, or "" for any other data.
func ExportedPicture(content *jsontree.Node) string {
	if export := content.Get("export"); export.Get("type").String() == "Texture2D" {
		return export.Get("file").String()
	}
	return ""
}
