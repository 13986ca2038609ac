package assets

import (
	"errors"

	"petpreview/assets/internal/disk"
	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/picture"
	"petpreview/assets/internal/xnb"
	"petpreview/pets"
)

// readData decodes a JSON or packed file.
func readData(file disk.File) (*jsontree.Node, error) {
	data, err := file.Bytes()
	if err != nil {
		return nil, err
	}
	if xnb.Is(data) || file.Extension() == ".xnb" {
		_, root, err := readXNB(data, file.At)
		if err == nil && root == nil {
			err = errors.New("it holds a picture, not data")
		}
		return root, err
	}
	root, err := file.JSON()
	return unwrap(root), err
}

// readPicture decodes a file by its content, whatever its extension.
func readPicture(file disk.File) (*picture.Source, error) {
	data, err := file.Bytes()
	if err != nil {
		return nil, err
	}
	if !xnb.Is(data) {
		return picture.PNG(data)
	}
	source, _, err := readXNB(data, file.At)
	if err == nil && source == nil {
		err = errors.New("it holds data, not a picture")
	}
	return source, err
}

// readXNB decodes a packed file into a picture or into data.
func readXNB(data []byte, at pets.Position) (*picture.Source, *jsontree.Node, error) {
	asset, err := xnb.Read(data, at)
	if err != nil || asset.Image == nil {
		return nil, asset.Data, err
	}
	source, err := picture.Decoded(asset.Image, data)
	return source, nil, err
}

// unwrap returns data without the wrapper that the community's xnbcli puts
// around what it unpacks.
func unwrap(root *jsontree.Node) *jsontree.Node {
	if content := root.Get("content"); content != nil && root.Get("header") != nil && root.Get("readers") != nil {
		return content
	}
	return root
}

// exportedPicture returns the name of the PNG file that xnbcli wrote beside a
// texture's JSON, or "" for any other data.
func exportedPicture(content *jsontree.Node) string {
	if export := content.Get("export"); export.Get("type").String() == "Texture2D" {
		return export.Get("file").String()
	}
	return ""
}
