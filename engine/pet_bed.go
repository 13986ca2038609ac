package engine

import (
	"petpreview/engine/internal/chance"
	"petpreview/pets"
)

// SleepSpot is where a pet spends the night.
type SleepSpot string

// The spots, in the order in which the game tries them.
const (
	OnBed   SleepSpot = "bed"
	NearBed SleepSpot = "near-bed"
	OnRug   SleepSpot = "rug"
	OnFloor SleepSpot = "floor"
	AtBowl  SleepSpot = "bowl"
)

// spotTries is how many spots are tried before a pet goes to its bowl.
const spotTries = 50

// SleepShare is the share of nights that a pet spends in one kind of spot.
type SleepShare struct {
	Spot  SleepSpot
	Share float64
}

// SleepOdds returns where a pet sleeps in a house with room for it. Each chance
// is rolled only if those before it fail, so the shares are not the chances.
func SleepOdds(pet *pets.Pet) []SleepShare {
	if pet == nil {
		return nil
	}
	shares, left := sleepChances(pet), 1.0
	for i := range shares {
		shares[i].Share = float64(left * clampChance(shares[i].Share))
		left -= shares[i].Share
	}
	return shares
}

func sleepChances(pet *pets.Pet) []SleepShare {
	return []SleepShare{
		{OnBed, float64(pet.SleepOnBedChance)}, {NearBed, float64(pet.SleepNearBedChance)},
		{OnRug, float64(pet.SleepOnRugChance)}, {OnFloor, 1},
	}
}

// clampChance returns the probability that a roll against a chance succeeds.
func clampChance(chance float64) float64 { return min(max(chance, 0), 1) }

// GoToBed moves the clock on to 20:00, unless it is later. If there are pets, the
// scene moves to the farmhouse, where each finds its spot for the night.
type GoToBed struct{}

func (GoToBed) apply(w *World) {
	night := w.scene
	night.Time = max(night.Time, Bedtime)
	for a := range w.Animals() {
		if a.kind == Pet && night.Place.prop(Bed) == nil {
			night.Place = sharedHouse()
		}
	}
	SetScene{night}.apply(w)
	for a := range w.Animals() {
		if a.kind == Pet {
			a.life.SleptAt = a.pet.findSpot(&a.body, w, w.dailyChance(&a.body, nightRoll), true)
			a.pet.placeAsleep(&a.body, w, ByBedtime)
		}
	}
}

// findSpot moves a pet to a spot in the farmhouse, and returns what kind it is.
func (p *petMind) findSpot(b *body, w *World, rolls *chance.Source, bedToo bool) SleepSpot {
	house, spot := w.scene.Place, OnFloor
	for _, option := range sleepChances(b.cast.Pet) {
		if (bedToo || option.Spot != OnBed) && rolls.Roll(option.Share) {
			spot = option.Spot
			break
		}
	}
	others := w.animals
	if w.scene.Solitary {
		others = nil
	}
	for range spotTries {
		at := house.sleepTile(spot, rolls).Box().Min
		// A pet's box reaches into the tile on its right, which must be free too.
		b.onBed = spot == OnBed
		if b.onBed || w.fitsAt(b, at, others) {
			b.position = at
			return spot
		}
		spot = OnFloor
	}
	return AtBowl
}

// sleepTile returns a tile of a kind of spot.
func (p *Place) sleepTile(spot SleepSpot, rolls *chance.Source) Tile {
	pillow := p.prop(Bed).Tile.Add(Tile{1, 1}) // the player's place
	area := p.Bounds()
	switch spot {
	case OnBed:
		return pillow.Add(Tile{X: -1})
	case NearBed:
		return pillow.Add(Tile{Y: 2})
	case OnRug:
		area = p.prop(Rug).Box()
	case OnFloor, AtBowl: // anywhere
	}
	size := area.Max.Sub(area.Min)
	x, y := rolls.Below(int(size.X)), rolls.Below(int(size.Y))
	return TileAt(area.Min.Add(pets.Point{X: pets.Pixels(x), Y: pets.Pixels(y)}))
}

// placeAsleep puts a pet that has just been placed to sleep.
func (p *petMind) placeAsleep(b *body, w *World, cause Cause) {
	if b.loop.on {
		return
	}
	b.velocity, b.hop = pets.Point{}, hop{}
	p.enter(b, w, Change{To: pets.Sleep, Cause: cause})
	b.sprite.show(b.sprite.frame) // Outside an update, the picture does not lag.
}

// Depth returns the height in the world by which the animal is sorted among the
// things that it may stand behind. A pet on the bed is brought in front of it.
func (a *Animal) Depth() pets.Pixels {
	const overTheCovers = 112
	if a.onBed {
		return a.Box().Centre().Y + overTheCovers
	}
	return a.Box().Centre().Y
}

// getOffBed takes a pet that is on the bed off it.
func (b *body) getOffBed(w *World) {
	if b.onBed {
		b.onBed = false
		w.moveOffScenery(b)
	}
}
