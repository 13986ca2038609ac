package base

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"petpreview/assets/internal/format"
	"petpreview/assets/internal/game"
	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/model"
	"petpreview/assets/internal/oldanimal"
	"petpreview/assets/internal/patcher"
	"petpreview/pets"
)

// readGameFile decodes a file of Content or of an unpacked copy. Its data is base
// data, and so has no position.
func readGameFile(file game.File, name string) (asset format.Asset, err error) {
	content, err := file.Read()
	if err != nil {
		return asset, err
	}
	switch strings.ToLower(filepath.Ext(file.Path)) {
	case ".xnb":
		asset, err = format.Packed(content, pets.Position{})
	case ".png":
		asset.Picture, err = format.GamePicture(content)
	default:
		asset.Data, err = jsontree.Parse(content, pets.Position{})
		if err != nil {
			_, err = jsontree.Parse(content, pets.Position{File: file.Path}) // to learn the line
		}
		asset.Data = format.Unwrap(asset.Data)
	}
	switch {
	case err != nil:
	case strings.EqualFold(name, patcher.Pets):
		asset.Data, err = modernise[pets.Pet](asset.Data, nil)
	case strings.EqualFold(name, patcher.FarmAnimals):
		asset.Data, err = modernise(oldanimal.CorrectEarly(asset.Data), oldanimal.Parse)
	}
	return asset, err
}

// modernise checks the game's records and gives them today's field names, by
// which packs will look for them. An old entry, if any can be parsed, stays text.
func modernise[T any](
	root *jsontree.Node, parseOld func(id, text string, at pets.Position) (*T, []pets.Problem),
) (*jsontree.Node, error) {
	if len(root.Pairs()) == 0 {
		return nil, errors.New("it has no entries")
	}
	schema, modern := model.For[T](), jsontree.NewObject()
	for _, m := range root.Members {
		var binder model.Binder
		if m.Value.Is(jsontree.String) && parseOld != nil {
			_, binder.Problems = parseOld(m.Key, m.Value.Text, m.Value.At)
		} else {
			record := new(T)
			binder.Bind(m.Value, schema, m.Key, record)
			m.Value = schema.Encode(*record)
		}
		if problem, failed := binder.Problems.FirstError(); failed {
			return nil, fmt.Errorf("in %s: %s", m.Key, cause(problem))
		}
		modern.Add(m.Key, m.Value)
	}
	return modern, nil
}
