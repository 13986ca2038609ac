package engine

import "petpreview/pets"

// makeRoom moves an animal that cannot be where it is to the nearest spot where it can.
func (w *World) makeRoom(a *Animal) {
	if a.stranded(w.scene.Place, a.Box()) {
		a.position = w.room(a, a.Tile(), w.animals)
	}
}

// room returns the position nearest to a tile at which an animal is clear of
// the scenery, the player and the others. A full place gives the tile itself.
func (w *World) room(a *Animal, near Tile, others []Animal) pets.Point {
	const farthest = 64
	if w.scene.Solitary {
		others = nil
	}
	for ring := range pets.Tiles(farthest) {
		for dy := -ring; dy <= ring; dy++ {
			for dx := -ring; dx <= ring; dx++ {
				if max(dx, -dx, dy, -dy) < ring {
					continue
				}
				position := near.Add(Tile{dx, dy}).Box().Min
				if w.free(a, position, others) {
					return position
				}
			}
		}
	}
	return near.Box().Min
}

// free reports whether nothing would be in an animal's way at a position.
func (w *World) free(a *Animal, position pets.Point, others []Animal) bool {
	box := a.cast.box.Add(position)
	if a.stranded(w.scene.Place, box) || w.player.blocks(w, box) {
		return false
	}
	for i := range others {
		if others[i].id != a.id && others[i].Box().Overlaps(box) {
			return false
		}
	}
	return true
}
