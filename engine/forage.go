package engine

import "petpreview/pets"

const (
	grazeChance = 0.002  // a tick, on land or water
	digChance   = 0.0002 // a tick

	grazeBelow = 195 // the fullness under which an animal looks for grass
	grazeReach = 3 * pets.TileSize

	eatInterval pets.Millis = 100
	digInterval pets.Millis = 250
	digFrames               = 6
	scrapes                 = 3
	scrapeEvery pets.Millis = 450
)

// rollToEatOrDig makes the rolls for finding food or produce, and reports whether the
// animal has begun to eat or dig.
func (a *Animal) rollToEatOrDig(w *World) bool {
	f, scene := &a.farm, &w.scene
	switch {
	case scene.Place.indoors:
	case f.task == grazing:
		a.approachGrass(w)
	case a.Afloat():
		if a.life.Fullness < MaxNeed && a.chance.Roll(grazeChance) {
			a.startEating(w)
		}
	case a.life.Fullness < grazeBelow && a.chance.Roll(grazeChance):
		a.findGrass(w)
	case a.cast.digs() && a.life.Holding.ID != "" && !scene.Weather.Wet() && scene.Season != Winter:
		if a.chance.Roll(digChance) && scene.Place.Ground(a.Tile()).soft() {
			a.startDigging(w)
		}
	}
	return f.task == eating || f.task == digging
}

func (g Ground) soft() bool { return g == Grass || g == Dirt }

// findGrass sets off for a tuft nearby, if the spot that it picks has any.
func (a *Animal) findGrass(w *World) {
	from, place := a.Box(), w.scene.Place
	tuft := a.chance.around(from.Centre(), grazeReach)
	if place.Ground(TileAt(tuft)) == Grass && !place.blocks(from.Add(tuft.Sub(from.Centre()))) {
		a.farm.begin(grazing)
		a.farm.grass = tuft
		a.approachGrass(w)
	}
}

// approachGrass walks across to the tuft, then up or down to it.
func (a *Animal) approachGrass(w *World) {
	left := a.farm.grass.Sub(a.Box().Centre())
	switch across := (pets.Point{X: left.X}); {
	case longerSide(across) >= walkSpeed:
		a.farm.heading = toward(mainDirection(across))
	case longerSide(left) >= walkSpeed:
		a.farm.heading = toward(mainDirection(left))
	default:
		a.startEating(w)
	}
}

// Tuft returns where the grass grows that the animal is making for, or eating.
func (a *Animal) Tuft() (pets.Point, bool) {
	f := &a.farm
	return f.grass, f.task == grazing || f.task == eating && longerSide(f.grass.Sub(a.Box().Centre())) < walkSpeed
}

// startEating begins in the column that the animal is in.
func (a *Animal) startEating(w *World) {
	a.farm.begin(eating)
	a.farm.heading = 0
	a.sprite.pose(w, a.sprite.inRow(layoutOf(a.cast.Farm).eatRow()), eatInterval)
	if !a.loop.on {
		a.applyMeal(w)
	}
}

// eat runs one tick of eating, which ends after the row's last frame. A frame
// beyond the sheet becomes frame 0, from which that end is never reached. The game
// raises no error over it.
func (a *Animal) eat(w *World) {
	row := layoutOf(a.cast.Farm).eatRow()
	last := a.sprite.frame == row+pets.SheetColumns-1
	if !a.sprite.cycle(w, row, eatInterval) || !last {
		return
	}
	a.facing = pets.Down
	a.finishTask(w)
}

func (a *Animal) startDigging(w *World) {
	a.farm.begin(digging)
	a.farm.heading = 0
	a.sprite.pose(w, digFrame(a.facing, 0), digInterval)
}

func (a *Animal) dig(w *World) {
	f, each := &a.farm, digInterval.Ticks()
	f.taskTicks++
	for n := range pets.Millis(scrapes) {
		if f.taskTicks == ((n + 1) * scrapeEvery).Ticks() {
			a.playOnScreen(w, "dirtyHit", hearingMargin)
		}
	}
	switch {
	case f.taskTicks == digFrames*each:
		if !a.loop.on {
			a.dropDugProduce(w)
		}
		a.finishTask(w)
	case f.taskTicks%each == 0:
		a.sprite.pose(w, digFrame(a.facing, int(f.taskTicks/each)), digInterval)
	}
}

// finishTask leaves an animal standing after eating or digging.
func (a *Animal) finishTask(w *World) {
	a.farm.begin(wandering)
	a.sprite.rest(w, walkRow(a.facing))
	a.loop.over = a.loop.on
}
