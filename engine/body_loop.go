package engine

import "petpreview/pets"

// loopPause is how long a finished pose is left on show before it is repeated.
const loopPause pets.Ticks = 45

// loopState keeps an animal in one behaviour, which starts over whenever the
// animal would have left it or has come to rest. Chance, the player and the
// hour do not interrupt it, and it is never too far from the player to be heard.
type loopState struct {
	on     bool
	over   bool
	facing pets.Direction // stands in for every random facing
	still  pets.Ticks
}

// Rehearsing reports whether the animal is repeating one behaviour.
func (a *Animal) Rehearsing() bool { return a.loop.on }

// rewindLoop readies the body for its looped behaviour to be entered again.
func (b *body) rewindLoop() {
	b.loop.over, b.loop.still = false, 0
	b.facing = b.loop.facing
	b.sprite.timer = 0
	b.sprite.show(pets.WalkRow(b.facing))
}
