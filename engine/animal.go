package engine

import (
	"slices"

	"petpreview/engine/internal/chance"
	"petpreview/pets"
)

// ID identifies an animal within a world. The first one added is 1.
type ID int

// Animal is one animal in a world. Its methods only look; it is changed through [Input].
//
// It holds nothing mutable by reference, so a copy is a snapshot.
type Animal struct {
	body

	// Only the mind of the cast's kind is in use. The others are zero.
	pet   petMind
	farm  farmMind
	horse horseMind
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
func (a *Animal) Shaking() bool { return a.shake.armed && a.kind == Pet && !a.onBed }

// Speed returns how far the animal tries to walk in a tick.
func (a *Animal) Speed() pets.Pixels { return a.walkingSpeed() }

// Box returns the area with which the animal collides.
func (a *Animal) Box() Box { return a.box() }

// Tile returns the tile that the animal counts as standing on.
func (a *Animal) Tile() Tile { return a.tile() }

// Cell returns the area that the animal's frame covers while it is on the ground.
func (a *Animal) Cell() Box { return a.cell() }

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
	if in.Cast.Kind() == 0 {
		return
	}
	id := ID(len(w.animals) + 1)
	added := Animal{body: body{id: id, facing: in.Facing % 4}}
	added.chance = chance.New(w.seed, w.chanceStream(id))
	added.setCast(in.Cast.withBreed())
	added.resetLife()
	added.position = w.nearestFreeSpot(&added.body, in.At.Or(pets.Some(w.scene.Place.start)).Value, w.animals)
	w.animals = append(w.animals, added)

	a := w.Animal(id)
	a.initTaming(w, in)
	if in.Rehearse {
		a.loop = loopState{on: true, facing: a.facing}
		a.mind().repeat(&a.body, w, in.Behavior)
		return
	}
	a.enter(w, Change{To: in.Behavior, Cause: ByRequest})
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
		a.enter(w, Change{To: in.Behavior, Cause: ByRequest})
	}
}

// Face turns an animal without changing its behaviour.
type Face struct {
	Animal ID
	Facing pets.Direction
}

func (in Face) apply(w *World) {
	if a := w.Animal(in.Animal); a != nil {
		a.facing, a.loop.facing = in.Facing%4, in.Facing%4
		a.mind().face(&a.body, w)
	}
}

// Recast gives an animal new data or another look, as after a file is saved. It
// keeps its place, and its behaviour and progress wherever those still make sense.
type Recast struct {
	Animal ID
	Cast   Cast
}

func (in Recast) apply(w *World) {
	if a := w.Animal(in.Animal); a != nil && in.Cast.Kind() != 0 {
		a.keepOrders(w, func() { a.recast(w, in.Cast.withBreed()) })
	}
}

func (a *Animal) recast(w *World, cast Cast) {
	was := a.cast
	a.setCast(cast)
	id, _ := cast.IDs()
	if wasID, _ := was.IDs(); id != wasID || cast.Kind() != was.Kind() {
		a.resetLife()
	}
	if a.cast.box != was.box {
		a.position = a.position.Add(was.box.Centre()).Sub(a.cast.box.Centre())
	}
	if cast.Kind() != was.Kind() {
		a.changeKind(w)
	} else {
		a.mind().reload(&a.body, w, was)
	}
}

// changeKind starts afresh an animal that has become one of another kind.
func (a *Animal) changeKind(w *World) {
	*a = Animal{body: a.body}
	w.player.partFrom(&a.body)
	a.pushing, a.hop, a.inWater, a.atHome = pushing{}, hop{}, false, false
	a.velocity, a.shake, a.onBed = pets.Point{}, countdown{}, false
	a.sprite.show(0)
	w.moveOffScenery(&a.body)
	behavior := a.change.To
	if !slices.Contains(a.cast.Behaviors(), behavior) {
		behavior = pets.Walk
	}
	a.enter(w, Change{To: behavior, Cause: ByRequest})
}
