package render

import (
	"image/color"
	"iter"

	"petpreview/engine"
	"petpreview/pets"
)

const (
	tilePixels = int(pets.TileSize / pets.SheetScale)

	// waterTicks is how long a frame of the water's loop lasts.
	waterTicks = 24
)

// groundRows gives each ground's row in Preview/ground. The four rows before
// these are the grass of each season.
var groundRows = map[engine.Ground]int{
	engine.Dirt: 4, engine.Stone: 5, engine.Deck: 6, engine.Water: 7, engine.Floorboard: 8,
	engine.UpperWall: 9, engine.LowerWall: 10, engine.Gravel: 11, engine.Ford: 12,
}

var voidColor = color.RGBA{R: 0x14, G: 0x12, B: 0x18, A: 0xff}

func seasonRow(s engine.Season) int {
	switch s {
	case engine.Summer:
		return 1
	case engine.Fall:
		return 2
	case engine.Winter:
		return 3
	default:
		return 0
	}
}

// Ground draws a world's ground, and lights what follows for its time and weather.
func (c *Canvas) Ground(w *engine.World) {
	scene := w.Scene()
	place, season := scene.Place, seasonRow(scene.Season)
	c.light = daylight(scene)
	flooded := atSea(w)
	for t := range c.tiles() {
		switch ground := place.Ground(t); {
		case flooded:
			c.water(w, t, engine.Water)
		case ground == engine.Void:
			c.Fill(t.Box(), voidColor)
		case ground == engine.Grass:
			c.tile(t, variation(t), season)
			if !place.Bounds().Empty() {
				c.flowers(t, season)
			}
		case ground == engine.Water, ground == engine.Ford:
			c.water(w, t, ground)
			c.fringe(place, t, season)
		default:
			c.tile(t, variation(t), groundRows[ground])
			c.fringe(place, t, season)
		}
	}
	c.flatProps(w)
}

// atSea reports whether an endless place is shown as water, which it is while
// everyone in it is swimming.
func atSea(w *engine.World) bool {
	for a := range w.Animals() {
		if !a.Afloat() {
			return false
		}
	}
	return w.Scene().Place.Bounds().Empty() && w.Animal(1) != nil
}

func (c *Canvas) water(w *engine.World, t engine.Tile, ground engine.Ground) {
	c.tile(t, int(w.Tick()/waterTicks%4), groundRows[ground])
}

// tiles yields the tiles that are in view.
func (c *Canvas) tiles() iter.Seq[engine.Tile] {
	view := c.camera.View()
	first, last := engine.TileAt(view.Min), engine.TileAt(view.Max)
	return func(yield func(engine.Tile) bool) {
		for y := first.Y; y <= last.Y; y++ {
			for x := first.X; x <= last.X; x++ {
				if !yield(engine.Tile{X: x, Y: y}) {
					return
				}
			}
		}
	}
}

func (c *Canvas) tile(t engine.Tile, column, row int) {
	c.draw(placed("Preview/ground", cell(column, row, tilePixels, tilePixels), t.Box().Min))
}

// variation picks a tile's look: mostly one of the two plain ones.
func variation(t engine.Tile) int {
	return [...]int{0, 1, 0, 1, 0, 1, 2, 3}[scatter(uint64(t.X), uint64(t.Y), 2)%8]
}

func (c *Canvas) flowers(t engine.Tile, season int) {
	if n := int(scatter(uint64(t.X), uint64(t.Y), 3) % 48); n < 4 {
		c.draw(placed("Preview/flowers", cell(n, season, tilePixels, tilePixels), t.Box().Min))
	}
}

// fringe lets the grass next to a tile grow over its edges.
func (c *Canvas) fringe(place *engine.Place, t engine.Tile, season int) {
	sides := [...]engine.Tile{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}}
	grass := func(by engine.Tile) bool { return place.Ground(t.Add(by)) == engine.Grass }
	for i, side := range sides {
		column, next := i, sides[(i+1)%4]
		if !grass(side) {
			if grass(next) || !grass(side.Add(next)) {
				continue
			}
			column += len(sides) // only the corner between the two sides
		}
		c.draw(placed("Preview/fringe", cell(column, season, tilePixels, tilePixels), t.Box().Min))
	}
}
