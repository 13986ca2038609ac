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

func (a *Animal) startLooping(w *World, behavior string) {
	a.loop = loopState{on: true, facing: a.facing}
	a.startOver(w, behavior)
}

func (a *Animal) startOver(w *World, behavior string) {
	a.loop.over, a.loop.still = false, 0
	a.facing = a.loop.facing
	a.pet.animation.running = false
	a.sprite.timer = 0
	a.sprite.show(pets.WalkRow(a.facing))
	a.enter(w, Change{To: behavior, Cause: ByRehearsal})
	a.sprite.show(a.sprite.frame)
	if a.cast.Pet != nil && followsAnimations(a.cast.Pet, behavior) {
		a.skipFirstEntry(w)
	}
	a.mirror()
}

func (a *Animal) keepLooping(w *World) {
	r := &a.loop
	if a.pet.animation.running || a.walking && a.pet.behavior.Animation == nil || a.hop.offset != 0 {
		r.still = 0
	} else {
		r.still++
	}
	if r.over || r.still > loopPause {
		a.startOver(w, a.change.To)
	}
}

// followsAnimations reports whether every way into a behaviour is the end of
// another's animation, so that the game always skips its first entry.
func followsAnimations(pet *pets.Pet, behavior string) bool {
	if behavior == pets.Walk || behavior == pets.Sleep {
		return false
	}
	found := false
	for exit := range pet.Exits() {
		if exit.To == behavior && exit.From.ID != behavior {
			if exit.Trigger != pets.AnimationEnd {
				return false
			}
			found = true
		}
	}
	return found
}
