package engine

import (
	"iter"
	"slices"

	"petpreview/pets"
)

const (
	grazeChance = 0.002 // a tick, on land or water
	grazeBelow  = 195   // the fullness under which an animal looks for grass
	grassSearch = 200   // how many tiles it looks at

	// grazeReach is how far it goes in a place that has no tufts, where any grass will do.
	grazeReach = 3 * pets.TileSize

	eatInterval pets.Millis = 100

	// TuftBlades is how many blades a whole tuft of tall grass has. A meal takes
	// as many as the animal's GrassEatAmount, from one tuft.
	TuftBlades = 4

	mostTufts = 24
)

// pasture counts the blades that have been eaten from each of a place's tufts.
type pasture [mostTufts]uint8

// regrow gives each tuft back one blade.
func (p *pasture) regrow() {
	for i, eaten := range p {
		p[i] = max(eaten, 1) - 1
	}
}

// Grass yields the tile of each tuft of tall grass, and how many blades it has left.
// Only the [Ranch] has any.
func (w *World) Grass() iter.Seq2[Tile, int] {
	return func(yield func(Tile, int) bool) {
		for i, tile := range w.scene.Place.tufts {
			if !yield(tile, TuftBlades-int(w.calendar.pasture[i])) {
				return
			}
		}
	}
}

func (w *World) bladesOn(tile Tile) int {
	if i := slices.Index(w.scene.Place.tufts, tile); i >= 0 {
		return TuftBlades - int(w.calendar.pasture[i])
	}
	return 0
}

// Tuft returns where the grass grows that the animal is making for, or eating.
func (a *Animal) Tuft() (pets.Point, bool) {
	f := &a.farm
	return f.path.end.Box().Centre(), f.task == goingToGrass || f.act == eating && f.path.arrived(&a.body)
}

// rollToGraze reports whether the animal has set off for grass. A swimmer eats where
// it is, from the next tick.
func (f *farmMind) rollToGraze(b *body, w *World) bool {
	if !b.inWater {
		return b.life.Fullness < grazeBelow && b.chance.Roll(grazeChance) && f.setOffForGrass(b, w, b.tile())
	}
	if b.life.Fullness < MaxNeed && w.scene.Time < Bedtime && b.chance.Roll(grazeChance) {
		f.startEating(b, w)
	}
	return false
}

// setOffForGrass looks for the nearest tuft that no other animal has claimed, and
// reports whether there is one.
func (f *farmMind) setOffForGrass(b *body, w *World, from Tile) bool {
	place := w.scene.Place
	wanted := func(tile Tile) bool { return w.bladesOn(tile) > 0 && !w.claimed(tile) }
	if place.tufts == nil {
		spot := TileAt(b.pointNear(b.box().Centre(), grazeReach))
		wanted = func(tile Tile) bool { return tile == spot && place.Ground(tile) == Grass && place.Walkable(tile) }
	}
	way, found := place.findPath(from, grassSearch, wanted)
	if found {
		f.setOff(goingToGrass, way)
	}
	return found
}

func (w *World) claimed(tuft Tile) bool {
	for i := range w.animals {
		if f := &w.animals[i].farm; f.task == goingToGrass && f.path.end == tuft {
			return true
		}
	}
	return false
}

// reachGrass starts the meal at the end of a path, unless the animal is full.
func (f *farmMind) reachGrass(b *body, w *World) {
	if b.life.Fullness == MaxNeed {
		return
	}
	if i := slices.Index(w.scene.Place.tufts, f.path.end); i >= 0 {
		w.calendar.pasture[i] += uint8(min(max(b.cast.Farm.GrassEatAmount, 0), w.bladesOn(f.path.end)))
	}
	f.startEating(b, w)
}

func (f *farmMind) startEating(b *body, w *World) {
	f.interrupt(eating)
	if !b.loop.on {
		f.applyMeal(b, w)
	}
}

// eat runs one tick of a meal, which begins in the column that the animal is in and
// ends after the row's last frame. A frame beyond the sheet becomes frame 0, from which
// that end is never reached. The game raises no error over it.
func (f *farmMind) eat(b *body, w *World) {
	last := b.sprite.inRow(0) == pets.SheetColumns-1
	if !b.sprite.cycle(w, layoutOf(b.cast.Farm).eatRow(), eatInterval) || !last {
		return
	}
	f.act, f.dig.overruns, b.facing = uninterrupted, false, pets.Down
	b.sprite.rest(w, walkRow(b.facing))
	b.loop.over = b.loop.on
}
