package engine

import "petpreview/pets"

const (
	// lureTiles is how far a lure reaches.
	lureTiles pets.Tiles = 10

	frightEmote = 16
)

// Tame reports whether the animal is tame, as each is unless it was made wild.
func (a *Animal) Tame() bool { return !a.staging.wild }

// Following reports whether the animal follows the player.
func (a *Animal) Following() bool { return a.staging.heels }

func (a *Animal) setTame(w *World, tame bool) {
	s := &a.staging
	s.wild, s.heels = !tame, s.heels && tame
	if s.errand == fleeing && tame || s.errand == heeling && !tame {
		a.dismiss(w)
	}
	s.refresh()
}

// becomeTame is the world, and no owner, making an animal tame or wild.
func (a *Animal) becomeTame(w *World, tame bool) {
	a.staging.tamed.wildByNature = !tame
	a.setTame(w, tame)
}

// heedPlayer makes a wild animal flee, and a follower catch up.
func (a *Animal) heedPlayer(w *World) {
	s, p := &a.staging, &w.player
	if !p.present || a.change.To == pets.Sleep {
		return
	}
	apart := gap(a.Box(), p.Box())
	// The tiles within 1.5 are the eight around. A wide animal can be touched from beyond them.
	threatened := s.wild && (p.near(a, 1) || span(apart) <= touch)
	switch {
	case threatened && s.errand == fleeing:
		s.chase.left = flightTicks
	case threatened && !s.driven():
		away := bearing(a.Box().Centre().Sub(p.Box().Centre()))
		a.setOff(w, fleeing, chase{target: ThePlayer, left: flightTicks}, away)
	case s.heels && s.errand == noErrand && span(apart) > heelFar:
		a.setOff(w, heeling, chase{target: ThePlayer, left: patience}, bearing(apart))
	}
}

// heedLure tames a wild cat that is within reach of the lure, once a second.
func (a *Animal) heedLure(w *World) {
	lure := w.orders.things[Lure]
	if !a.staging.wild || !lure.at.Set || (w.tick-lure.since)%pets.TicksPerSecond != 0 {
		return
	}
	tile := a.Tile()
	dx, dy := tile.X-lure.at.Value.X, tile.Y-lure.at.Value.Y
	if kind, _ := a.cast.IDs(); kind == "Cat" && tile.within(lureTiles, lure.at.Value) && dx*dx+dy*dy <= lureTiles*lureTiles {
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
	if a == nil || a.staging.wild || a.rehearsal.on {
		return
	}
	if a.staging.heels = !in.Stop; in.Stop && a.staging.errand == heeling {
		a.dismiss(w)
	}
	a.staging.refresh()
}

// Startle wakes an animal, whoever is keeping it asleep, and makes it wild.
type Startle struct{ Animal ID }

func (in Startle) apply(w *World) {
	a := w.Animal(in.Animal)
	if a == nil || a.rehearsal.on {
		return
	}
	if a.change.To == pets.Sleep {
		a.dismiss(w)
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

// placing is where a thing lies, and since when.
type placing struct {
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
		w.orders.things[in.Thing] = placing{at: in.At, since: w.tick}
	}
}
