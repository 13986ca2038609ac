package engine

import "petpreview/pets"

// reload points a pet at its newly cast data. The behaviour goes on from where
// it was if only its frames, lengths, speed or exits changed, and restarts if it
// changed shape.
func (p *petMind) reload(b *body, w *World, _ Cast) {
	was, now := p.behavior, b.cast.Pet.Behavior(b.change.To)
	switch {
	case was != nil && now == nil && !p.asleep:
		p.enter(b, w, Change{To: pets.Walk, Cause: ByRequest})
	case !sameShape(was, now):
		p.enter(b, w, Change{To: b.change.To, Cause: ByRequest})
	case now != nil:
		p.behavior = now
		if b.walking {
			p.setSpeed(b, w, now)
		}
		p.reloadAnimation(b, now)
		p.mirror(b)
	}
}

func sameShape(was, now *pets.Behavior) bool {
	if was == nil || now == nil {
		return was == now
	}
	type shape struct {
		entries               int
		animated, walks, ends bool
		mode                  pets.LoopMode
		direction             pets.Text
		least, most           pets.Millis
		leastLoops, mostLoops int
	}
	of := func(b *pets.Behavior) shape {
		least, most, _ := b.Timer()
		return shape{
			len(b.Animation), b.Animation != nil, b.WalkInDirection, b.AnimationEndBehaviorChanges != nil,
			b.LoopMode, b.Direction, least, most, b.AnimationMinimumLoops, b.AnimationMaximumLoops,
		}
	}
	return of(was) == of(now)
}

// reloadAnimation swaps in the entries of a behaviour of the same shape.
func (p *petMind) reloadAnimation(b *body, behavior *pets.Behavior) {
	anim, showing := &p.animation, &b.sprite.showing
	if len(behavior.Animation) == 0 {
		return
	}
	anim.entries = behavior.Animation
	if showing.Kind != Playing && showing.Kind != Held {
		return
	}
	entry := &behavior.Animation[showing.Entry]
	if anim.running {
		p.setLeft(b, anim.left+thirdsOf(entry.Duration-showing.Written))
	}
	showing.Written = entry.Duration
	b.sprite.show(entry.Frame)
}
