package engine

import "petpreview/pets"

// moveOffScenery moves an animal that cannot be where it is to the nearest spot where it can.
func (w *World) moveOffScenery(a *Animal) {
	if a.blockedByMap(w.scene.Place, a.Box()) {
		a.position = w.nearestFreeSpot(a, a.Tile(), w.animals)
	}
}

// nearestFreeSpot returns the position nearest to a tile at which an animal is clear of
// the scenery, the player and the others. A full place gives the tile itself.
func (w *World) nearestFreeSpot(a *Animal, near Tile, others []Animal) pets.Point {
	const farthest = 64
	var taken map[Tile]bool
	if !w.scene.Solitary {
		taken = a.tilesTakenBy(others)
	}
	for ring := range pets.Tiles(farthest) {
		for dy := -ring; dy <= ring; dy++ {
			for dx := -ring; dx <= ring; dx++ {
				if max(dx, -dx, dy, -dy) < ring {
					continue
				}
				if tile := near.Add(Tile{dx, dy}); !taken[tile] && w.fitsAt(a, tile.Box().Min, nil) {
					return tile.Box().Min
				}
			}
		}
	}
	return near.Box().Min
}

// tilesTakenBy returns the tiles on which an animal would overlap one of the others.
func (a *Animal) tilesTakenBy(others []Animal) map[Tile]bool {
	taken, pixel := make(map[Tile]bool, len(others)), pets.Point{X: 1, Y: 1}
	for i := range others {
		if others[i].id == a.id {
			continue
		}
		box := others[i].Box()
		before, last := TileAt(box.Min.Sub(a.cast.box.Max)), TileAt(box.Max.Sub(a.cast.box.Min).Sub(pixel))
		for y := before.Y + 1; y <= last.Y; y++ {
			for x := before.X + 1; x <= last.X; x++ {
				taken[Tile{x, y}] = true
			}
		}
	}
	return taken
}

// fitsAt reports whether nothing would be in an animal's way at a position.
func (w *World) fitsAt(a *Animal, position pets.Point, others []Animal) bool {
	box := a.cast.box.Add(position)
	if a.blockedByMap(w.scene.Place, box) || w.player.blocks(w, box) {
		return false
	}
	for i := range others {
		if others[i].id != a.id && others[i].Box().Overlaps(box) {
			return false
		}
	}
	return true
}
