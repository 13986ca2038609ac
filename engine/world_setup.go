package engine

import "petpreview/pets"

// Setup is the start of a run with one animal, whose id is 1.
type Setup struct {
	Scene Scene
	Rules Rules
	Seed  uint64

	Cast     Cast
	Behavior string
	Facing   pets.Direction // before that behaviour is entered
	Rehearse bool           // see [Add]

	// Player is how far the player stands from the tile that the animal starts
	// on. If it is unset, the player is far away.
	Player pets.Optional[Tile]
}

// World returns the world at tick 0, just after the first behaviour is entered.
func (s Setup) World() *World {
	w := New(s.Scene, s.Rules, s.Seed)
	w.Apply(s.Inputs()...)
	return w
}

// Inputs returns what makes an empty world of the setup's scene into its start.
func (s Setup) Inputs() []Input {
	add := Add{Cast: s.Cast, Behavior: s.Behavior, Facing: s.Facing, Rehearse: s.Rehearse}
	if !s.Player.Set {
		return []Input{add}
	}
	// The player is there first, to be in range of a sound on start.
	placed := body{cast: s.Cast, position: s.Scene.withDefaults().Place.start.Box().Min}
	return []Input{Stand{At: pets.Some(placed.tile().Add(s.Player.Value))}, add}
}
