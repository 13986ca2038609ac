package engine

import "petpreview/pets"

// ID identifies an animal within a world. The first one added is 1.
type ID int

// Animal is one pet or farm animal in a world. Its methods only look; it is
// changed through [Input].
//
// It holds nothing mutable by reference, so a copy is a snapshot.
type Animal struct {
	// What each tick reads lies together, from the end of staging to the start of
	// cast, so that more of a crowd stays in the CPU's cache.
	orders orderState

	id     ID
	chance dice

	position pets.Point // the top-left corner of the tile it was placed on
	velocity pets.Point // left over from a push
	facing   pets.Direction
	walking  bool
	speed    pets.Pixels

	sprite  sprite
	hop     hop
	emote   emote
	shake   countdown
	pushing pushing
	loop    loopState

	pet  petMind
	cast Cast
	farm farmMind

	change  Change // how it came to its present behaviour
	life    Life
	dropped Drop
	puff    puff
	onBed   bool
}

// ID returns the animal's id.
func (a *Animal) ID() ID { return a.id }

// Cast returns what the animal is.
func (a *Animal) Cast() Cast { return a.cast }

// Position returns the point from which the game places everything about the
// animal.
func (a *Animal) Position() pets.Point { return a.position }

// Facing returns the way that the animal faces.
func (a *Animal) Facing() pets.Direction { return a.facing }

// Behavior returns the id of the active behaviour, which need not be in the data.
func (a *Animal) Behavior() string { return a.change.To }

// LastChange returns how the animal came to its present behaviour.
func (a *Animal) LastChange() Change { return a.change }

// Shaking reports whether the animal is drawn with jitter.
func (a *Animal) Shaking() bool { return a.shake.armed && a.cast.Pet != nil && !a.onBed }

// Speed returns how far the animal tries to walk in a tick.
func (a *Animal) Speed() pets.Pixels {
	if !a.walking {
		return 0
	}
	return a.speed
}

// Box returns the area with which the animal collides.
func (a *Animal) Box() Box { return a.cast.box.Add(a.position) }

// Tile returns the tile that the animal counts as standing on.
func (a *Animal) Tile() Tile { return TileAt(a.Box().Centre()) }

// Cell returns the area that the animal's frame covers while it is on the ground.
func (a *Animal) Cell() Box { return a.cast.cell.Add(a.position) }

// Add puts a new animal into the world, and enters its first behaviour.
type Add struct {
	Cast     Cast
	Behavior string
	Facing   pets.Direction // before that behaviour is entered

	// At is the tile to put it on. If it is unset or taken, the animal goes on
	// the nearest free ground to it, or to the middle of the place.
	At pets.Optional[Tile]

	// Rehearse makes the animal repeat that behaviour, and never leave it.
	Rehearse bool

	// SaveID is the name under which its tame choices are kept. If it is unset,
	// that is the animal's id in decimal; if it is empty, none are kept.
	SaveID pets.Text
	Wild   bool
}

func (in Add) apply(w *World) {
	id := ID(len(w.animals) + 1)
	added := Animal{id: id, cast: in.Cast, chance: newDice(w.seed, w.chanceStream(id)), facing: in.Facing % 4}
	added.resetLife()
	added.sprite.setSheet(in.Cast.Sheet())
	added.position = w.nearestFreeSpot(&added, in.At.Or(pets.Some(w.scene.Place.start)).Value, w.animals)
	w.animals = append(w.animals, added)

	a := w.Animal(id)
	a.initTaming(w, in)
	if in.Rehearse {
		a.startLooping(w, in.Behavior)
		return
	}
	a.request(w, Change{To: in.Behavior, Cause: ByRequest})
}

// chanceStream returns the number of an animal's stream of chance.
func (w *World) chanceStream(id ID) uint64 {
	if w.scene.Solitary {
		return 1
	}
	return uint64(id)
}

// Enter starts a behaviour from the beginning, even if it is already active.
type Enter struct {
	Animal   ID
	Behavior string
}

func (in Enter) apply(w *World) {
	if a := w.Animal(in.Animal); a != nil {
		a.request(w, Change{To: in.Behavior, Cause: ByRequest})
	}
}

// Face turns an animal without changing its behaviour.
type Face struct {
	Animal ID
	Facing pets.Direction
}

func (in Face) apply(w *World) {
	a := w.Animal(in.Animal)
	if a == nil {
		return
	}
	a.facing = in.Facing % 4
	a.loop.facing = a.facing
	if a.cast.Farm != nil {
		// A farm animal's frames and heading both follow from its facing.
		a.enter(w, Change{To: a.change.To, Cause: ByRequest})
	}
	a.mirror()
}
