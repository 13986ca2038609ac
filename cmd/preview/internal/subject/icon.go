package subject

import (
	"image"
	"strings"

	"petpreview/engine"
)

// Icon returns where the game's menus take an animal's picture from. A farm animal
// has one in the shop, for all its skins and ages. The horse has none of its own.
func Icon(cast engine.Cast) (asset string, area image.Rectangle) {
	switch cast.Kind() {
	case engine.Pet:
		return cast.Breed.IconTexture.Value, cast.Breed.IconSourceRect.Bounds()
	case engine.FarmAnimal:
		return cast.Farm.ShopTexture.Value, cast.Farm.ShopSourceRect.Bounds()
	case engine.Horse:
	}
	return "", image.Rectangle{}
}

// IconOnSheet returns the icon's area if it lies on the animal's own sheet, and otherwise an empty one.
func IconOnSheet(cast engine.Cast) image.Rectangle {
	asset, area := Icon(cast)
	slashes := strings.NewReplacer(`\`, "/")
	if !strings.EqualFold(slashes.Replace(asset), slashes.Replace(cast.Sheet().Asset)) {
		return image.Rectangle{}
	}
	return area
}
