package engine

import "petpreview/pets"

// ID identifies an animal within a world. The first one added is 1.
type ID int

// Animal is one pet or farm animal in a world. Its methods only look; it is
// changed through [Input].
//
// It holds nothing mutable by reference, so a copy is a snapshot.
type Animal struct {
	id   ID
	cast Cast
	dice dice

	position pets.Point // the top-left corner of the tile it was placed on
	velocity pets.Point // left over from a push
	facing   pets.Direction
	walking  bool
	speed    pets.Pixels

	change    Change // how it came to its present behaviour
	sprite    sprite
	hop       hop
	emote     emote
	shake     countdown
	rehearsal rehearsal

	pet petMind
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
func (a *Animal) Shaking() bool { return a.shake.armed }

// Speed returns how far the animal tries to walk in a tick.
func (a *Animal) Speed() pets.Pixels {
	if !a.walking {
		return 0
	}
	return a.speed
}

// Box returns the area with which the animal collides.
func (a *Animal) Box() Box {
	return boxAt(a.position.Add(pets.Point{X: 16, Y: 16}), 96, 32)
}

// Tile returns the tile that the animal counts as standing on.
func (a *Animal) Tile() Tile { return TileAt(a.Box().Centre()) }

// Cell returns the area that the animal's frame covers while it is on the ground.
func (a *Animal) Cell() Box {
	const size = pets.PetCell * pets.SheetScale
	return boxAt(a.position.Add(pets.Point{Y: -80}), size, size)
}

func (a *Animal) step(w *World) {
	a.stepHop(w)
	a.emote.step()
	a.stepPet(w)
}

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
}

func (in Add) apply(w *World) {
	id := ID(len(w.animals) + 1)
	stream := uint64(id)
	if w.scene.Solitary {
		stream = 1
	}
	added := Animal{id: id, cast: in.Cast, dice: newDice(w.seed, stream), facing: in.Facing}
	added.sprite.wear(in.Cast.Sheet())
	added.position = w.room(&added, in.At.Or(pets.Some(w.scene.Place.start)).Value, w.animals)
	w.animals = append(w.animals, added)

	a := w.Animal(id)
	if in.Rehearse {
		a.rehearse(w, in.Behavior)
		return
	}
	a.request(w, Change{To: in.Behavior, Cause: ByRequest})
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
	if a := w.Animal(in.Animal); a != nil {
		a.facing = in.Facing % 4
		a.mirror()
	}
}

// Recast gives an animal new data or another look, as after a file is saved. It
// keeps its place, and its behaviour and progress wherever those still make sense.
type Recast struct {
	Animal ID
	Cast   Cast
}

func (in Recast) apply(w *World) {
	a := w.Animal(in.Animal)
	if a == nil {
		return
	}
	a.cast = in.Cast
	a.sprite.wear(in.Cast.Sheet())
	a.rebind(w)
}
