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
func (f *farmMind) rollToEatOrDig(b *body, w *World) bool {
	scene := &w.scene
	switch {
	case scene.Place.indoors:
	case f.task == grazing:
		f.approachGrass(b, w)
	case f.afloat(b):
		if b.life.Fullness < MaxNeed && b.chance.Roll(grazeChance) {
			f.startEating(b, w)
		}
	case b.life.Fullness < grazeBelow && b.chance.Roll(grazeChance):
		f.findGrass(b, w)
	case b.cast.digs() && b.life.Holding.ID != "" && !scene.Weather.Wet() && scene.Season != Winter:
		if b.chance.Roll(digChance) && scene.Place.Ground(b.tile()).soft() {
			f.startDigging(b, w)
		}
	}
	return f.task == eating || f.task == digging
}

func (g Ground) soft() bool { return g == Grass || g == Dirt }

// findGrass sets off for a tuft nearby, if the spot that it picks has any.
func (f *farmMind) findGrass(b *body, w *World) {
	from, place := b.box(), w.scene.Place
	tuft := b.pointNear(from.Centre(), grazeReach)
	if place.Ground(TileAt(tuft)) == Grass && !place.blocks(from.Add(tuft.Sub(from.Centre()))) {
		f.begin(grazing)
		f.grass = tuft
		f.approachGrass(b, w)
	}
}

// approachGrass walks across to the tuft, then up or down to it.
func (f *farmMind) approachGrass(b *body, w *World) {
	left := f.grass.Sub(b.box().Centre())
	switch across := (pets.Point{X: left.X}); {
	case longerSide(across) >= walkSpeed:
		f.heading = toward(mainDirection(across))
	case longerSide(left) >= walkSpeed:
		f.heading = toward(mainDirection(left))
	default:
		f.startEating(b, w)
	}
}

// Tuft returns where the grass grows that the animal is making for, or eating.
func (a *Animal) Tuft() (pets.Point, bool) {
	f := &a.farm
	return f.grass, f.task == grazing || f.task == eating && longerSide(f.grass.Sub(a.Box().Centre())) < walkSpeed
}

// startEating begins in the column that the animal is in.
func (f *farmMind) startEating(b *body, w *World) {
	f.begin(eating)
	f.heading = 0
	b.sprite.pose(w, b.sprite.inRow(layoutOf(b.cast.Farm).eatRow()), eatInterval)
	if !b.loop.on {
		f.applyMeal(b, w)
	}
}

// eat runs one tick of eating, which ends after the row's last frame. A frame
// beyond the sheet becomes frame 0, from which that end is never reached. The game
// raises no error over it.
func (f *farmMind) eat(b *body, w *World) {
	row := layoutOf(b.cast.Farm).eatRow()
	last := b.sprite.frame == row+pets.SheetColumns-1
	if !b.sprite.cycle(w, row, eatInterval) || !last {
		return
	}
	b.facing = pets.Down
	f.finishTask(b, w)
}

func (f *farmMind) startDigging(b *body, w *World) {
	f.begin(digging)
	f.heading = 0
	b.sprite.pose(w, digFrame(b.facing, 0), digInterval)
}

func (f *farmMind) dig(b *body, w *World) {
	each := digInterval.Ticks()
	f.taskTicks++
	for n := range pets.Millis(scrapes) {
		if f.taskTicks == ((n + 1) * scrapeEvery).Ticks() {
			b.playOnScreen(w, "dirtyHit", hearingMargin)
		}
	}
	switch {
	case f.taskTicks == digFrames*each:
		if !b.loop.on {
			f.dropDugProduce(b, w)
		}
		f.finishTask(b, w)
	case f.taskTicks%each == 0:
		b.sprite.pose(w, digFrame(b.facing, int(f.taskTicks/each)), digInterval)
	}
}

// finishTask leaves an animal standing after eating or digging.
func (f *farmMind) finishTask(b *body, w *World) {
	f.begin(wandering)
	b.sprite.rest(w, walkRow(b.facing))
	b.loop.over = b.loop.on
}
