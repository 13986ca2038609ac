package engine

import "petpreview/pets"

func (p *petMind) repeat(b *body, w *World, behavior string) {
	b.rewindLoop()
	p.animation.running = false
	p.enter(b, w, Change{To: behavior, Cause: ByRehearsal})
	b.sprite.show(b.sprite.frame)
	if followsAnimations(b.cast.Pet, behavior) {
		p.skipFirstEntry(b, w)
	}
	p.mirror(b)
}

func (p *petMind) keepLooping(b *body, w *World) {
	r := &b.loop
	if p.animation.running || b.walking && p.behavior.Animation == nil || b.hop.offset != 0 {
		r.still = 0
	} else {
		r.still++
	}
	if r.over || r.still > loopPause {
		p.repeat(b, w, b.change.To)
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
