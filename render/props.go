package render

import (
	"petpreview/engine"
	"petpreview/pets"
)

// flatProps draws the props that lie on the ground or hang on a wall.
func (c *Canvas) flatProps(w *engine.World) {
	for prop := range w.Scene().Place.Props() {
		at := prop.Box().Min
		switch prop.Kind {
		case engine.Rug:
			c.draw(placed("Preview/rug", cell(0, 0, 48, 32), at))
		case engine.Window:
			c.draw(placed("Preview/window", cell(0, 0, 16, 32), at))
		case engine.Bowl:
			c.draw(placed("Preview/bowl", cell(bowlColumn(w), 0, 32, 32), at))
		case engine.Coop, engine.Barn:
			if occupied(w, prop) {
				c.draw(building(w.Scene(), prop, true))
			}
		default: // It stands up.
		}
	}
}

// bowlColumn picks the empty or the full bowl. It stands for every pet's own.
func bowlColumn(w *engine.World) int {
	const empty, full = 0, 1
	for a := range w.Animals() {
		if a.Life().Bowl == engine.FullBowl {
			return full
		}
	}
	return empty
}

// addProps adds a layer for each prop that stands up.
func (c *Canvas) addProps(w *engine.World) {
	scene, view := w.Scene(), c.camera.View()
	for prop := range scene.Place.Props() {
		box := prop.Box()
		if prop.Kind == engine.Fence && !box.Grow(pets.TileSize).Overlaps(view) {
			continue // Most of a long fence is out of sight.
		}
		above := box.Min.Sub(pets.Point{Y: pets.TileSize})
		l := layer{depth: box.Centre().Y}
		switch prop.Kind {
		case engine.Fence:
			l.prop = placed("Preview/fence", cell(fenceColumn(scene.Place, box), 0, 16, 32), above)
		case engine.Bush:
			l.prop = placed("Preview/bush", cell(seasonRow(scene.Season), 0, 32, 32), above)
		case engine.Bed:
			l.prop = placed("Preview/bed", cell(0, 0, 32, 48), box.Min)
		case engine.Coop, engine.Barn:
			if occupied(w, prop) {
				continue
			}
			l.prop = building(scene, prop, false)
		default:
			continue
		}
		c.layers = append(c.layers, l)
	}
}

// fenceColumn picks the piece for a post of the fence that runs round a place.
func fenceColumn(place *engine.Place, post engine.Box) int {
	const across, down = 0, 1
	if bounds := place.Bounds(); post.Min.Y == bounds.Min.Y || post.Max.Y == bounds.Max.Y {
		return across
	}
	return down
}
