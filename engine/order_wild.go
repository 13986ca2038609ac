package engine

import "petpreview/pets"

const (
	// lureTiles is how far a lure reaches.
	lureTiles pets.Tiles = 10

	frightEmote = 16
)

// Tame reports whether the animal is tame, as each is unless it was made wild.
func (a *Animal) Tame() bool { return !a.orders.wild }

// Following reports whether the animal follows the player.
func (a *Animal) Following() bool { return a.orders.follows }

func (a *Animal) setTame(w *World, tame bool) {
	s := &a.orders
	tame = tame || !a.cast.TakesOrders()
	s.wild, s.follows = !tame, s.follows && tame
	if s.task == fleeing && tame || s.task == catchingUp && !tame {
		a.endTask(w)
	}
	s.refresh()
}

// becomeTame is the world, and no owner, making an animal tame or wild.
func (a *Animal) becomeTame(w *World, tame bool) {
	a.orders.tamed.wildByNature = !tame
	a.setTame(w, tame)
}

// reactToPlayer makes a wild animal flee, and a follower catch up.
func (a *Animal) reactToPlayer(w *World) {
	s, p := &a.orders, &w.player
	if !p.present || a.change.To == pets.Sleep {
		return
	}
	apart := gap(a.Box(), p.Box())
	// The tiles within 1.5 are the eight around. A wide animal can be touched from beyond them.
	threatened := s.wild && (p.near(&a.body, 1) || longerSide(apart) <= touchGap)
	switch {
	case threatened && s.task == fleeing:
		s.chase.left = flightTicks
	case threatened && !s.driven():
		away := mainDirection(a.Box().Centre().Sub(p.Box().Centre()))
		a.startChase(w, fleeing, chase{target: ThePlayer, left: flightTicks}, away)
	case s.follows && s.task == noTask && longerSide(apart) > followFar:
		a.startChase(w, catchingUp, chase{target: ThePlayer, left: huntTicks}, mainDirection(apart))
	}
}

// reactToLure tames a wild cat that is within reach of the lure, once a second.
func (a *Animal) reactToLure(w *World) {
	lure := w.orders.things[Lure]
	if !a.orders.wild || !lure.at.Set || (w.tick-lure.since)%pets.TicksPerSecond != 0 {
		return
	}
	tile := a.Tile()
	dx, dy := tile.X-lure.at.Value.X, tile.Y-lure.at.Value.Y
	inReach := tile.within(lureTiles, lure.at.Value) && dx*dx+dy*dy <= lureTiles*lureTiles
	if id, _ := a.cast.IDs(); id == "Cat" && inReach {
		a.becomeTame(w, true)
		a.emote.start(heartEmote)
	}
}

// Follow makes a tame animal follow the player, or stop. A wild one will not.
type Follow struct {
	Animal ID
	Stop   bool
}

func (in Follow) apply(w *World) {
	a := w.Animal(in.Animal)
	if a == nil || a.orders.wild || a.loop.on || !a.cast.TakesOrders() {
		return
	}
	a.orders.follows = !in.Stop
	if in.Stop && a.orders.task == catchingUp {
		a.endTask(w)
	}
	a.orders.refresh()
}

// Startle wakes an animal, whoever is keeping it asleep, and makes it wild.
type Startle struct{ Animal ID }

func (in Startle) apply(w *World) {
	a := w.Animal(in.Animal)
	if a == nil || a.loop.on || !a.cast.TakesOrders() {
		return
	}
	if a.change.To == pets.Sleep {
		a.endTask(w)
	}
	a.emote = emote{first: frightEmote}
	a.becomeTame(w, false)
}

// Thing is something that can be dropped on the stage. It is in nobody's way.
type Thing uint8

// The things. A scene has at most one of each.
const (
	Toy  Thing = iota // to be hunted
	Lure              // tames the cats within 10 tiles, once a second
)

// laidThing is where a thing lies, and since when.
type laidThing struct {
	at    pets.Optional[Tile]
	since pets.Ticks
}

// Thing returns the tile on which a thing lies, if it is on the stage.
func (w *World) Thing(t Thing) (Tile, bool) {
	if t > Lure {
		return Tile{}, false
	}
	at := w.orders.things[t].at
	return at.Value, at.Set
}

// Lay puts a thing on a tile, or takes it away if At is unset.
type Lay struct {
	Thing Thing
	At    pets.Optional[Tile]
}

func (in Lay) apply(w *World) {
	if in.Thing <= Lure {
		w.orders.things[in.Thing] = laidThing{at: in.At, since: w.tick}
	}
}
