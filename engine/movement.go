package engine

import "petpreview/pets"

// walkInterval returns how long a frame of the built-in walk cycle lasts at a speed.
func walkInterval(speed pets.Pixels) pets.Millis { return 175 - 25*pets.Millis(speed-walkSpeed) }

// WalkTicks returns how long a frame of the built-in walk cycle lasts at a speed.
func WalkTicks(speed pets.Pixels) pets.Ticks {
	return pets.Ticks(max(0, float32(walkInterval(speed)))/realTick) + 1
}

// movePet walks a pet. Pets never turn at walls.
func (a *Animal) movePet(w *World) {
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
		by.addPressure(1, a.facing, a.Box().Centre())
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
	if a.blockedByMap(place, to) {
		return true, nil
	}
	if w.player.blocks(w, to) && !w.player.blocks(w, from) {
		return true, nil
	}
	if w.scene.Solitary {
		return false, nil
	}
	by = w.index.find(w, to, func(other *Animal) bool { return other != a && other.obstructs(from) })
	return by != nil, by
}

// obstructs reports whether the animal can be in the way of someone whose box is from.
func (a *Animal) obstructs(from Box) bool { return !a.onBed && !a.Box().Overlaps(from) }
