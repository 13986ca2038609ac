package engine

import "petpreview/pets"

const (
	playerSpeed   pets.Pixels = 5
	diagonalSpeed pets.Pixels = 4 // on each axis
	strideTicks   pets.Ticks  = 7

	// testsPerTick is how many collision tests a walking player makes.
	testsPerTick = 4

	// Leaning on an animal makes it shake, and in the end lets the player through.
	shakeAfter pets.Millis = 300
	shakeTime  pets.Millis = 50
)

// Player is the farmer. Its methods only look; it is changed through [Input].
type Player struct {
	present  bool
	position pets.Point
	facing   pets.Direction
	heading  Steer
	walked   pets.Ticks  // since last standing still
	contact  pets.Millis // spent leaning on an animal
	passing  ID          // the animal that it has just begun to walk through, or 0

	horse ID // that it sits on, or 0
	climb climb
}

// Present reports whether the player is in the scene, and not far away.
func (p *Player) Present() bool { return p.present }

// Position returns the top-left corner of the tile that the player was placed on.
func (p *Player) Position() pets.Point { return p.position }

// Heading returns the way that the player is being steered.
func (p *Player) Heading() Steer { return p.heading }

// Box returns the area with which the player collides.
func (p *Player) Box() Box { return boxAt(p.position.Add(pets.Point{X: 8, Y: 16}), 48, 32) }

// Tile returns the tile that the player counts as standing on.
func (p *Player) Tile() Tile { return TileAt(p.Box().Centre()) }

// Frame returns the cell of a sheet, laid out like a pet's walk, that shows the player.
func (p *Player) Frame() int {
	return pets.WalkRow(p.facing) + int((p.walked+strideTicks-1)/strideTicks)%pets.SheetColumns
}

// near reports whether the player is within n tiles of an animal on each axis.
func (p *Player) near(b *body, n pets.Tiles) bool { return p.present && p.Tile().within(n, b.tile()) }

// blocks reports whether the player is in the way of a box. An endless place has
// no obstacles at all, and a rider has only the horse's box.
func (p *Player) blocks(w *World, box Box) bool {
	return p.present && p.horse == 0 && !w.scene.Place.endless() && p.Box().Overlaps(box)
}

func (p *Player) step(w *World) {
	p.passing = 0
	switch {
	case p.climb.horse != 0:
		p.stepClimb(w)
	case p.horse == 0:
		p.walk(w)
	}
}

func (p *Player) walk(w *World) {
	if p.heading == (Steer{}) {
		p.walked, p.contact = 0, 0
		return
	}
	p.walked++
	speed := playerSpeed
	if p.heading.X != 0 && p.heading.Y != 0 {
		speed = diagonalSpeed
	}
	// Each axis moves by itself, so the player slides along what is in the way.
	touched := p.move(w, pets.Point{X: pets.Pixels(p.heading.X) * speed})
	if other := p.move(w, pets.Point{Y: pets.Pixels(p.heading.Y) * speed}); touched == nil {
		touched = other
	}
	if touched == nil {
		p.contact = 0
		return
	}
	touched.addPressure(testsPerTick, p.facing, p.Box().Centre())
	p.contact += pets.MillisPerTick
	if p.contact > shakeAfter {
		touched.shake.start(w, shakeTime)
	}
}

// move takes a step if it can, and returns the animal that it ran into.
func (p *Player) move(w *World, step pets.Point) *Animal {
	from := p.Box()
	to := from.Add(step)
	if to == from || w.scene.Place.blocksPlayer(to) {
		return nil
	}
	touched := w.index.find(w, to, func(a *Animal) bool { return a.obstructs(from) })
	switch {
	case touched == nil:
	case p.contact >= touched.cast.passAfter():
		p.passing = touched.id
	default:
		return touched
	}
	p.position = p.position.Add(step)
	return touched
}

// passAfter returns how long the player must lean on an animal to get through it.
func (c *Cast) passAfter() pets.Millis {
	if c.Kind() == FarmAnimal {
		return 60 * pets.MillisPerTick
	}
	return 750
}

// Steer sets the way that the player walks from now on, as the keys would. Each
// axis is -1, 0 or 1. A player who was far away comes in by the door, unless
// a horse has a rider: the keys then steer that horse.
type Steer struct{ X, Y int }

func (in Steer) apply(w *World) {
	p := &w.player
	if !p.present {
		Stand{}.apply(w)
		p.becomeRider(w)
	}
	p.heading = Steer{X: min(max(in.X, -1), 1), Y: min(max(in.Y, -1), 1)}
	if facing, turns := in.facing(); turns {
		p.facing = facing
	}
}

// Stand puts the player on a tile, or by the door if At is unset.
type Stand struct{ At pets.Optional[Tile] }

func (in Stand) apply(w *World) {
	tile := in.At.Or(pets.Some(w.scene.Place.door)).Value
	w.player.endRide(w)
	w.player = Player{present: true, position: tile.Box().Min, facing: pets.Down}
	w.player.takeSeatHere(w)
}

// Arrive brings the player in by the door, as from another part of the game.
// Before [Bedtime], each pet then has an even chance of being found asleep. From 18:30,
// each farm animal is found in its coop or barn.
type Arrive struct{}

func (Arrive) apply(w *World) {
	const foundAsleep = 0.5
	Stand{}.apply(w)
	w.findEveryoneHome()
	for a := range w.Animals() {
		if a.kind == Pet && w.scene.Time < Bedtime && a.chance.Roll(foundAsleep) && !a.pet.asleep {
			a.pet.placeAsleep(&a.body, w, ByArrival)
		}
	}
}
