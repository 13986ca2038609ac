package render

import (
	"image"

	"petpreview/engine"
	"petpreview/pets"
)

// thingsAsset is the picture that holds each thing.
const thingsAsset = "Preview/things"

// thing is a small picture that stands in for one of the game's items.
type thing int

// The things, in the order of their picture.
const (
	giftThing thing = iota
	ballThing
	lureThing
	eggThing
	milkThing
	woolThing
	truffleThing
	grassThing
)

// src returns where the thing is in its picture.
func (t thing) src() image.Rectangle { return cell(int(t), 0, tilePixels, tilePixels) }

// thingOf returns what stands in for an animal's gifts or produce.
func thingOf(cast engine.Cast) thing {
	const wool = "440"
	switch animal := cast.Farm; {
	case animal == nil:
		return giftThing
	case animal.HarvestType == pets.DigUp:
		return truffleThing
	case animal.HarvestTool.Value == "Shears",
		len(animal.ProduceItemIDs) > 0 && animal.ProduceItemIDs[0].ItemID.Value == wool:
		return woolThing
	case animal.HarvestType == pets.HarvestWithTool:
		return milkThing
	default:
		return eggThing
	}
}

// standing returns a layer for the thing, with its foot at a point.
func (t thing) standing(at pets.Point, lift pets.Pixels) layer {
	corner := at.Sub(pets.Point{X: pets.TileSize / 2, Y: pets.TileSize + lift})
	return layer{depth: at.Y, prop: placed(thingsAsset, t.src(), corner)}
}

// addThings adds a layer for what an animal has dropped, and for the grass that
// it is after in a place that has no tufts of its own.
func (c *Canvas) addThings(w *engine.World, a *engine.Animal) {
	if drop, ok := a.Dropped(); ok {
		c.layers = append(c.layers, thingOf(a.Cast()).standing(drop.At, toss(w.Tick()-drop.Tick)))
	}
	_, _, onRanch := w.Home(a)
	if at, ok := a.Tuft(); ok && !onRanch {
		c.layers = append(c.layers, grassThing.standing(at.Add(pets.Point{Y: pets.TileSize / 2}), 0))
	}
}

// addToyAndLure adds a layer for each thing that has been laid on the stage.
func (c *Canvas) addToyAndLure(w *engine.World) {
	for laid, picture := range [...]thing{engine.Toy: ballThing, engine.Lure: lureThing} {
		if tile, ok := w.Thing(engine.Thing(laid)); ok {
			c.layers = append(c.layers, picture.standing(tile.Box().Centre().Add(pets.Point{Y: pets.TileSize / 4}), 0))
		}
	}
}

// toss returns how high an item is in the air, so long after it appeared.
func toss(age pets.Ticks) pets.Pixels {
	const flight = 24
	age = min(age, flight)
	return pets.Pixels(age * (flight - age) / 4)
}
