package render

import (
	"image"

	"petpreview/engine"
	"petpreview/pets"
)

// ThingsAsset is the picture that holds each [Thing].
const ThingsAsset = "Preview/things"

// Thing is a small picture that stands in for one of the game's items.
type Thing int

// The things, in the order of their picture.
const (
	GiftThing Thing = iota
	BallThing
	LureThing
	EggThing
	MilkThing
	WoolThing
	TruffleThing
	GrassThing
)

// Src returns where the thing is in [ThingsAsset].
func (t Thing) Src() image.Rectangle { return cell(int(t), 0, tilePixels, tilePixels) }

// ThingOf returns what stands in for an animal's gifts or produce.
func ThingOf(cast engine.Cast) Thing {
	const wool = "440"
	switch animal := cast.Farm; {
	case animal == nil:
		return GiftThing
	case animal.HarvestType == pets.DigUp:
		return TruffleThing
	case animal.HarvestTool.Value == "Shears", len(animal.ProduceItemIDs) > 0 && animal.ProduceItemIDs[0].ItemID.Value == wool:
		return WoolThing
	case animal.HarvestType == pets.HarvestWithTool:
		return MilkThing
	default:
		return EggThing
	}
}

// standing returns a layer for the thing, with its foot at a point.
func (t Thing) standing(at pets.Point, lift pets.Pixels) layer {
	corner := at.Sub(pets.Point{X: pets.TileSize / 2, Y: pets.TileSize + lift})
	return layer{depth: at.Y, prop: placed(ThingsAsset, t.Src(), corner)}
}

// addThings adds a layer for what an animal has dropped, and for the grass that
// it is after.
func (c *Canvas) addThings(w *engine.World, a *engine.Animal) {
	if drop, ok := a.Dropped(); ok {
		c.layers = append(c.layers, ThingOf(a.Cast()).standing(drop.At, toss(w.Tick()-drop.Tick)))
	}
	if at, ok := a.Tuft(); ok {
		c.layers = append(c.layers, GrassThing.standing(at.Add(pets.Point{Y: pets.TileSize / 2}), 0))
	}
}

// addToyAndLure adds a layer for each thing that has been laid on the stage.
func (c *Canvas) addToyAndLure(w *engine.World) {
	for laid, picture := range [...]Thing{engine.Toy: BallThing, engine.Lure: LureThing} {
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
