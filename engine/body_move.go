package engine

import (
	"slices"

	"petpreview/pets"
)

// walkInterval returns how long a frame of the built-in walk cycle lasts at a speed.
func walkInterval(speed pets.Pixels) pets.Millis { return 175 - 25*pets.Millis(speed-walkSpeed) }

// WalkTicks returns how long a frame of the built-in walk cycle lasts at a speed.
func WalkTicks(speed pets.Pixels) pets.Ticks {
	return pets.Ticks(max(0, float32(walkInterval(speed)))/realTick) + 1
}

// move takes a step in full or not at all, and reports which. A pet that runs
// into another leans on it.
func (b *body) move(w *World, step pets.Point) bool {
	blocked, by := w.obstacle(b, step)
	if by != nil && b.kind == Pet {
		by.addPressure(1, b.facing, b.box().Centre())
	}
	if !blocked {
		b.position = b.position.Add(step)
	}
	return !blocked
}

// obstacle reports whether an animal would collide after a step, and with which
// other animal. Those that already overlap may part, or they never could.
func (w *World) obstacle(b *body, step pets.Point) (blocked bool, by *Animal) {
	place := w.scene.Place
	if place.endless() && (len(w.animals) == 1 || w.scene.Solitary) {
		return false, nil
	}
	from := b.box()
	to := from.Add(step)
	if !place.endless() && b.blockedByMap(place, to) {
		return true, nil
	}
	if w.player.blocks(w, to) && !w.player.blocks(w, from) {
		return true, nil
	}
	if w.scene.Solitary {
		return false, nil
	}
	by = w.index.find(w, to, func(other *Animal) bool {
		// Farm animals walk through each other.
		return other.id != b.id && (b.kind != FarmAnimal || other.kind != FarmAnimal) && other.obstructs(from)
	})
	return by != nil, by
}

// obstructs reports whether the animal can be in the way of someone whose box is from.
func (b *body) obstructs(from Box) bool { return !b.onBed && !b.box().Overlaps(from) }

// blockedByMap reports whether the map keeps an animal out of a box. A swimmer needs
// water under all of it, an animal that is at home needs its floor, and one that has
// a home stays in the yard.
func (b *body) blockedByMap(p *Place, box Box) bool {
	if home := b.home(p); home != nil {
		if b.atHome {
			return !home.floor().holds(box)
		}
		if home.entrance().holds(box) && home.doorway().Box().Overlaps(b.box()) {
			return false // It is on its way out.
		}
		if !p.yard.holds(box) {
			return true
		}
	}
	if !b.inWater || !p.pond {
		return p.blocks(box)
	}
	corners := box.cornerTiles()
	return slices.ContainsFunc(corners[:], func(t Tile) bool { return p.Ground(t) != Water })
}

// moveOffScenery moves an animal that cannot be where it is to the nearest spot where it can.
func (w *World) moveOffScenery(b *body) {
	if b.blockedByMap(w.scene.Place, b.box()) {
		b.position = w.nearestFreeSpot(b, b.tile(), w.animals)
	}
}

// nearestFreeSpot returns the position nearest to a tile at which an animal is clear of
// the scenery, the player and the others. A full place gives the tile itself.
func (w *World) nearestFreeSpot(b *body, near Tile, others []Animal) pets.Point {
	const farthest = 64
	if home := b.shelter(w.scene.Place); home != nil {
		return w.spotInside(b, home)
	}
	var taken map[Tile]bool
	if !w.scene.Solitary {
		taken = b.tilesTakenBy(others)
	}
	for ring := range pets.Tiles(farthest) {
		for dy := -ring; dy <= ring; dy++ {
			for dx := -ring; dx <= ring; dx++ {
				if max(dx, -dx, dy, -dy) < ring {
					continue
				}
				if tile := near.Add(Tile{dx, dy}); !taken[tile] && w.fitsAt(b, tile.Box().Min, nil) {
					return tile.Box().Min
				}
			}
		}
	}
	return near.Box().Min
}

// tilesTakenBy returns the tiles on which an animal would overlap one of the others.
func (b *body) tilesTakenBy(others []Animal) map[Tile]bool {
	taken, pixel := make(map[Tile]bool, len(others)), pets.Point{X: 1, Y: 1}
	for i := range others {
		if others[i].id == b.id {
			continue
		}
		box := others[i].Box()
		before, last := TileAt(box.Min.Sub(b.cast.box.Max)), TileAt(box.Max.Sub(b.cast.box.Min).Sub(pixel))
		for y := before.Y + 1; y <= last.Y; y++ {
			for x := before.X + 1; x <= last.X; x++ {
				taken[Tile{x, y}] = true
			}
		}
	}
	return taken
}

// fitsAt reports whether nothing would be in an animal's way at a position.
func (w *World) fitsAt(b *body, position pets.Point, others []Animal) bool {
	box := b.cast.box.Add(position)
	if b.blockedByMap(w.scene.Place, box) || w.player.blocks(w, box) {
		return false
	}
	for i := range others {
		if others[i].id != b.id && others[i].Box().Overlaps(box) {
			return false
		}
	}
	return true
}

// pointNear returns a random point at most so far from p on each axis.
func (b *body) pointNear(p pets.Point, reach pets.Pixels) pets.Point {
	x, _ := b.chance.Between(-int(reach), int(reach))
	y, _ := b.chance.Between(-int(reach), int(reach))
	return p.Add(pets.Point{X: pets.Pixels(x), Y: pets.Pixels(y)})
}

const (
	// Each collision test against a pet adds to its pressure, which drains by
	// one a tick. Above the limit it is pushed.
	pressurePerTest = 2
	pressureLimit   = 100

	pushTime pets.Millis = 250
)

// pushing is what an animal knows of being leant on.
type pushing struct {
	pressure int
	timer    countdown // while it runs, the pet does not turn or choose

	due    bool
	facing pets.Direction
	from   pets.Point
}

func (p *pushing) relax() {
	if p.pressure > 0 {
		p.pressure--
	}
}

// addPressure notes collision tests made against the animal by someone who stands at
// from and has that facing.
func (b *body) addPressure(tests int, facing pets.Direction, from pets.Point) {
	p := &b.pushing
	p.pressure += tests * pressurePerTest
	if p.pressure > pressureLimit {
		p.pressure = 0
		p.due, p.facing, p.from = true, facing, from
	}
}
