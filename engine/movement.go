package engine

import (
	"petpreview/pets"
)

// walkInterval returns how long a frame of the built-in walk cycle lasts at a speed.
func walkInterval(speed pets.Pixels) pets.Millis { return 175 - 25*pets.Millis(speed-walkSpeed) }

// movePet walks a pet. Pets never turn at walls.
func (a *Animal) movePet(w *World) {
	if !a.walking {
		return
	}
	step := a.facing.Step(a.speed)
	switch {
	case a.pet.behavior.Animation != nil:
		// It keeps animating when blocked, and goes on once the way is clear.
		a.move(w, step)
	case a.velocity != pets.Point{}:
		a.slide(w)
	case a.move(w, step):
		a.walkCycle(w, pets.WalkRow(a.facing))
	default:
		// It stops for the rest of the behaviour, even if the way clears.
		a.halt(w)
	}
}

// walkCycle runs one tick of the built-in walk, in the row that starts at first.
func (a *Animal) walkCycle(w *World, first int) {
	if a.sprite.cycle(w, first, walkInterval(a.speed)) && a.sprite.frame%2 == 1 {
		a.playOnScreen(w, "Cowboy_Footstep", 1)
	}
}

// move takes a step in full or not at all, and reports which. A pet that runs
// into another leans on it.
func (a *Animal) move(w *World, step pets.Point) bool {
	blocked, by := w.obstacle(a, step)
	if by != nil && a.cast.Pet != nil {
		by.lean(1, a.facing, a.Box().Centre())
	}
	if !blocked {
		a.position = a.position.Add(step)
	}
	return !blocked
}

// obstacle reports whether an animal would collide after a step, and with which
// other animal. Those that already overlap may part, or they never could.
func (w *World) obstacle(a *Animal, step pets.Point) (blocked bool, by *Animal) {
	place := w.scene.Place
	if place.endless() && (len(w.animals) == 1 || w.scene.Solitary) {
		return false, nil
	}
	from := a.Box()
	to := from.Add(step)
	if a.stranded(place, to) {
		return true, nil
	}
	if w.player.blocks(w, to) && !w.player.blocks(w, from) {
		return true, nil
	}
	if w.scene.Solitary {
		return false, nil
	}
	by = w.crowd.find(w, to, func(other *Animal) bool { return other != a && other.obstructs(from) })
	return by != nil, by
}

// obstructs reports whether the animal can be in the way of someone whose box is from.
func (a *Animal) obstructs(from Box) bool { return !a.onBed && !a.Box().Overlaps(from) }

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
