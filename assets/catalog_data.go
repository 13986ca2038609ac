package assets

import (
	"fmt"
	"io/fs"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/model"
	"petpreview/assets/internal/patcher"
)

// DataJSON returns a data asset after all patches, as strict, indented JSON.
// Pets and farm animals are written in full in the model of game 1.6, whatever
// format they were read from. The error is [fs.ErrNotExist] for an asset that
// does not exist or is not data.
func (c *Catalog) DataJSON(asset string) ([]byte, error) {
	root := jsontree.NewObject()
	switch patcher.Key(asset) {
	case patcher.Key(patcher.Pets):
		for _, pet := range c.animals.pets {
			root.Add(pet.ID, model.Encode(pet))
		}
	case patcher.Key(patcher.FarmAnimals):
		for _, animal := range c.animals.farm {
			root.Add(animal.ID, model.Encode(animal))
		}
	default:
		c.mu.Lock()
		defer c.mu.Unlock()
		if c.store.isPicture(asset) || c.store.data(asset) == nil {
			return nil, fmt.Errorf("data asset %s: %w", patcher.Name(asset), fs.ErrNotExist)
		}
		root = c.store.data(asset)
	}
	return jsontree.Marshal(root), nil
}
