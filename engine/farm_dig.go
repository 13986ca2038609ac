package engine

import "petpreview/pets"

const (
	digChance = 0.0002 // a tick

	digInterval pets.Millis = 250

	digFrames = 6

	// overrunFrame shows for a tick after the last frame of a digger's walk to the left.
	overrunFrame = 8
)

// digState is what a farm animal keeps of its last dig.
type digState struct {
	began    pets.Ticks
	before   int  // the frame to show afterwards
	scraping bool // it has sounds still to make, even if it was cut short
	overruns bool // from a dig until the end of the next meal; see [overrunFrame]
}

func (f *farmMind) rollToDig(b *body, w *World) bool {
	scene := &w.scene
	if !b.cast.digs() || b.life.Holding.ID == "" || b.inWater || scene.Weather.Wet() || scene.Season == Winter {
		return false
	}
	if !b.chance.Roll(digChance) {
		return false
	}
	for _, tile := range b.box().cornerTiles() {
		if ground := scene.Place.Ground(tile); ground != Grass && ground != Dirt || w.bladesOn(tile) > 0 {
			return false
		}
	}
	f.startDigging(b, w)
	return true
}

// startDigging leaves the earlier picture on show for this tick, except in a loop.
func (f *farmMind) startDigging(b *body, w *World) {
	f.interrupt(digging)
	f.dig = digState{began: w.tick, before: b.sprite.frame, scraping: true, overruns: true}
	b.sprite.timer = float32(digInterval)
	if b.loop.on {
		b.sprite.pose(w, digFrame(b.facing, 0), digInterval)
	}
}

// stepDig counts each frame down in the timer that walking counts up.
func (f *farmMind) stepDig(b *body, w *World) {
	f.actTicks++
	b.sprite.timer -= float32(pets.MillisPerTick)
	each := digInterval.Ticks()
	switch n := int(f.actTicks / each); {
	case n == digFrames:
		f.endDig(b, w)
	case f.actTicks%each == 0:
		b.sprite.timer = float32(digInterval)
		b.sprite.pose(w, digFrame(b.facing, n), digInterval)
		if n == digFrames-1 && !b.loop.on {
			f.dropDugProduce(b, w)
		}
	case f.actTicks == 1 && !b.loop.on:
		b.sprite.pose(w, digFrame(b.facing, 0), digInterval)
	}
}

func (f *farmMind) endDig(b *body, w *World) {
	f.act = uninterrupted
	b.sprite.rest(w, f.dig.before)
	b.loop.over = b.loop.on
}

func (f *farmMind) playScrapes(b *body, w *World) {
	const every, last = 28, 84 // ticks
	since := w.tick - f.dig.began
	if since%every == 0 && since <= last {
		b.playOnScreen(w, "dirtyHit", hearingMargin)
	}
	f.dig.scraping = since < last
}

// dropDugProduce leaves what an animal has dug up on the tile ahead. The fonder it is
// of the player, the likelier it is to dig again. Its sheet stays the same until night.
func (*farmMind) dropDugProduce(b *body, w *World) {
	const sureToDigAgain = 1500
	if b.life.Holding.ID == "" {
		return
	}
	b.dropItem(w, b.life.Holding, b.facing.Step(pets.TileSize+pets.TileSize/4))
	if !b.chance.Roll(float64(b.life.Friendship) / sureToDigAgain) {
		b.life.Holding = Item{}
	}
}
