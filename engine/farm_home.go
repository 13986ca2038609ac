package engine

import (
	"math"
	"strings"

	"petpreview/pets"
)

const (
	doorChance = 0.002 // a tick, of going home or of coming out

	lastOut    TimeOfDay   = 1630 // from when an animal no longer comes out
	homeTime   TimeOfDay   = 1700
	foundHome  TimeOfDay   = 1830 // from when a player who arrives finds everyone in
	stayOutFor pets.Millis = 3000
)

// homeFor returns the building that a farm animal lives in. One whose House is
// neither a coop nor a barn goes by its size.
func homeFor(animal *pets.FarmAnimal) PropKind {
	const coopWidth = 16
	house := animal.House.Value
	if strings.Contains(house, "Coop") || !strings.Contains(house, "Barn") && animal.SpriteWidth <= coopWidth {
		return Coop
	}
	return Barn
}

// doorway returns the tile of a building's door, in the middle of its front wall.
func (p Prop) doorway() Tile {
	size := propSizes[p.Kind]
	return p.Tile.Add(Tile{size.X / 2, size.Y - 1})
}

// entrance returns a building's doorway together with the tile below it.
func (p Prop) entrance() Box { return boxAt(p.doorway().Box().Min, pets.TileSize, 2*pets.TileSize) }

// floor returns where the animals in a building can stand.
func (p Prop) floor() Box {
	const backWall = 2 * pets.TileSize
	box, wall := p.Box(), pets.TileSize/2
	if p.Kind == Barn {
		wall = pets.TileSize // A barn animal is drawn much wider than its box.
	}
	return Box{box.Min.Add(pets.Point{X: wall, Y: backWall}), box.Max.Sub(pets.Point{X: wall, Y: pets.TileSize})}
}

// home returns the animal's building, or nil if it has none in a place.
func (b *body) home(p *Place) *Prop {
	for i := range p.buildings {
		if p.buildings[i].Kind == b.cast.home {
			return &p.buildings[i]
		}
	}
	return nil
}

// shelter returns the building that the animal is in, or nil.
func (b *body) shelter(p *Place) *Prop {
	if !b.atHome {
		return nil
	}
	return b.home(p)
}

func (b *body) indoors(p *Place) bool { return p.indoors || b.shelter(p) != nil }

// Home returns the building that a farm animal lives in, if the place has one, and
// whether the animal is inside it.
func (w *World) Home(a *Animal) (home Prop, inside, ok bool) {
	if a == nil || a.home(w.scene.Place) == nil {
		return Prop{}, false, false
	}
	return *a.home(w.scene.Place), a.atHome, true
}

// HasBuildings reports whether the world's farm has a coop and a barn, even while the
// scene is in the farmhouse. If it has none, [Keeping] says where animals spend the night.
func (w *World) HasBuildings() bool { return w.farm().buildings != nil }

// GoingHome reports whether the animal is walking to its door.
func (a *Animal) GoingHome() bool { return a.farm.task == goingHome }

// rollToGoHome reports whether the animal has set off for its door. With no player
// on the map, it is moved in at once.
func (f *farmMind) rollToGoHome(b *body, w *World) bool {
	home := b.home(w.scene.Place)
	if home == nil || w.scene.Time < homeTime || w.scene.DoorsShut || !b.chance.Roll(doorChance) {
		return false
	}
	if !w.player.present {
		f.moveIn(b, w)
		return true
	}
	if b.inWater {
		return false
	}
	door := home.doorway()
	way, found := w.scene.Place.findPath(b.tile(), math.MaxInt, func(tile Tile) bool { return tile == door })
	if found {
		f.setOff(goingHome, way)
	}
	return found
}

// enterDoorway takes in an animal that has the middle of the top of its box in its
// doorway, or is stepping there, and reports whether it has.
func (f *farmMind) enterDoorway(b *body, w *World, home *Prop) bool {
	if b.atHome {
		return false
	}
	f.justOut.run(w)
	top := pets.Point{X: b.box().Centre().X, Y: b.box().Min.Y}
	if f.heading.has(pets.Up) {
		top.Y -= walkSpeed
	}
	if w.scene.DoorsShut || f.justOut.armed || TileAt(top) != home.doorway() {
		return false
	}
	b.playOnScreen(w, "dwoop", voiceMargin)
	f.moveIn(b, w)
	return true
}

// moveIn puts an animal on a random spot in its building, with a random facing.
func (f *farmMind) moveIn(b *body, w *World) {
	f.water, f.follow.leader, b.hop, b.inWater = swimming{}, 0, hop{}, false
	b.atHome, b.facing = true, pets.Direction(b.chance.Below(4))
	b.position = w.spotInside(b, b.home(w.scene.Place))
	f.enter(b, w, Change{To: Standing, Cause: ByInstinct})
}

// spotInside returns a position in a building that is free, unless the building is crowded.
func (w *World) spotInside(b *body, home *Prop) (at pets.Point) {
	floor := home.floor()
	for range spotTries {
		x, _ := b.chance.Between(int(floor.Min.X-b.cast.box.Min.X), int(floor.Max.X-b.cast.box.Max.X))
		y, _ := b.chance.Between(int(floor.Min.Y-b.cast.box.Min.Y), int(floor.Max.Y-b.cast.box.Max.Y))
		at = pets.Point{X: pets.Pixels(x), Y: pets.Pixels(y)}
		if w.fitsAt(b, at, w.animals) {
			break
		}
	}
	return at
}

// rollToComeOut reports whether the animal has appeared in its doorway.
func (f *farmMind) rollToComeOut(b *body, w *World) bool {
	s, home := &w.scene, b.home(w.scene.Place)
	if s.Time >= lastOut || s.DoorsShut || s.Weather.Wet() || s.Season == Winter || !b.chance.Roll(doorChance) {
		return false
	}
	porch := home.entrance()
	if w.player.blocks(w, porch) || w.index.find(w, porch, func(*Animal) bool { return !s.Solitary }) != nil {
		return false
	}
	b.atHome, b.facing = false, pets.Down
	b.position = home.doorway().Box().Centre().Sub(b.cast.box.Centre())
	b.playOnScreen(w, "sandyStep", voiceMargin)
	f.justOut.start(w, stayOutFor)
	f.enter(b, w, Change{To: pets.Walk, Cause: ByInstinct})
	f.setOffForGrass(b, w, home.doorway().next(pets.Down))
	return true
}

// findEveryoneHome is what a player finds who comes onto the map late in the day.
func (w *World) findEveryoneHome() {
	for a := range w.Animals() {
		if w.scene.Time >= foundHome && a.home(w.scene.Place) != nil && !a.atHome && !a.loop.on {
			a.farm.moveIn(&a.body, w)
		}
	}
}

// shelterTonight returns where an animal is as the day ends. On a farm without
// buildings, that is the player's choice.
func (w *World) shelterTonight(b *body) Shelter {
	switch shut := w.scene.DoorsShut; {
	case !w.HasBuildings():
		return w.calendar.keeping.Shelter
	case b.atHome && shut:
		return ShutIn
	case b.atHome:
		return DoorOpen
	case shut:
		return ShutOut
	default:
		return StayedOut
	}
}
