package engine

import "petpreview/pets"

// The game keeps one animation a pet, and runs whatever is hooked to an entry's
// end before it steps to the next entry. If that hook changes the behaviour, the
// step is taken on the new animation. Most of the surprises in pet data follow
// from this, so the code below keeps the same order.

// animation is a pet's progress through a list of entries.
type animation struct {
	entries []pets.Entry
	length  int // more than len(entries) where the game plays one twice
	index   int
	left    thirds
	rest    int // the frame to show afterwards

	running bool
	builtIn bool // the sleep, which has none of the hooks of data
	flipped bool // the built-in sleep's coin
	wraps   bool
	counted bool
	passes  int // still to play after this one, or -1 without a count
}

// sleepEntries is the animation that the game gives to the id Sleep.
var sleepEntries = []pets.Entry{
	{Frame: pets.SleepFrame, Duration: 1000},
	{Frame: pets.SleepFrame + 1, Duration: 1000},
}

func (anim *animation) entry() *pets.Entry {
	return &anim.entries[min(anim.index, len(anim.entries)-1)]
}

func (anim *animation) onLastEntry() bool { return anim.index >= len(anim.entries)-1 }

// PassesLeft returns how many more times the animation plays after this one, if
// it has a loop count.
func (a *Animal) PassesLeft() (int, bool) {
	anim := &a.pet.animation
	return anim.passes, anim.running && anim.passes >= 0
}

func (p *petMind) startSleep(b *body, w *World) {
	flipped := b.chance.Below(2) == 1 && !b.loop.on
	p.animation = animation{
		entries: sleepEntries, length: len(sleepEntries), rest: b.sprite.frame,
		running: true, builtIn: true, flipped: flipped, wraps: true, passes: -1,
	}
	// The picture lags behind the frame until the animation next runs.
	drawn := b.sprite.drawn
	p.showEntry(b, w, 0)
	b.sprite.frame, b.sprite.drawn = pets.SleepFrame, drawn
}

func (p *petMind) startAnimation(b *body, w *World, behavior *pets.Behavior) {
	anim := &p.animation
	*anim = animation{entries: behavior.Animation, length: len(behavior.Animation), rest: b.sprite.frame, passes: -1}
	if anim.length == 0 {
		b.sprite.showing = Showing{Since: w.tick}
		return
	}
	anim.running = true
	if anim.length == 1 && behavior.LoopMode == pets.Hold && !w.rules.has(HarmlessHold) {
		anim.length = 2 // A lone held entry is played as two copies.
	}
	p.drawLoops(b, w, behavior)
	anim.wraps = behavior.LoopMode == pets.Loop || anim.counted ||
		behavior.LoopMode == pets.None && w.rules.has(NoneLoops)
	p.showEntry(b, w, 0)

	for i := range behavior.Animation {
		// The hop starts now, whichever entry asks for it.
		if behavior.Animation[i].Jump && (i == 0 || !w.rules.has(JumpOnEntry)) {
			b.jump(w)
		}
	}
	if w.rules.has(FirstEntry) {
		p.playEntry(b, w)
	} else {
		p.reportEntryUnheard(b, w)
	}
}

// drawLoops sets the loop count. A count of N plays N more passes after the first.
func (p *petMind) drawLoops(b *body, w *World, behavior *pets.Behavior) {
	least, most, ok := behavior.Loops()
	if !ok {
		return
	}
	anim := &p.animation
	anim.passes, ok = b.chance.Between(least, most)
	if !ok {
		b.reportFault(w, behavior, "AnimationMinimumLoops",
			"AnimationMinimumLoops is greater than AnimationMaximumLoops")
	}
	anim.counted = anim.passes > 0
	if w.rules.has(ExactLoops) {
		anim.passes, anim.counted = max(0, anim.passes-1), true
	}
}

// showEntry shows the present entry and starts its countdown.
func (p *petMind) showEntry(b *body, w *World, carried thirds) {
	anim := &p.animation
	entry := anim.entry()
	p.setLeft(b, thirdsOf(entry.Duration)+carried)
	b.sprite.show(entry.Frame)
	b.sprite.showing = Showing{
		Kind: Playing, Entry: min(anim.index, len(anim.entries)-1), Written: entry.Duration, Since: w.tick,
	}
}

func (p *petMind) setLeft(b *body, left thirds) {
	p.animation.left = left
	b.sprite.timer = float32(left) / 3
}

// animate runs one tick of the animation.
func (p *petMind) animate(b *body, w *World) {
	anim := &p.animation
	if !anim.running {
		return
	}
	b.sprite.show(b.sprite.frame)
	p.setLeft(b, anim.left-w.rules.tick())
	// The game ends at most one entry a tick. Exact time may end a whole pass.
	for n := anim.length; n > 0 && anim.running && anim.left <= 0; n-- {
		if !p.endEntry(b, w) || !w.rules.has(ExactTime) {
			return
		}
	}
}

// endEntry moves on from an entry whose time is up, and reports whether the same
// behaviour goes on.
func (p *petMind) endEntry(b *body, w *World) bool {
	anim := &p.animation
	if anim.onLastEntry() && !anim.builtIn {
		changed, stays := p.endPass(b, w)
		switch {
		case changed:
			p.skipFirstEntry(b, w)
			return false
		case stays, b.loop.over:
			return false
		case !anim.running:
			b.sprite.rest(w, anim.rest)
			return false
		}
	}
	var carried thirds
	if w.rules.has(ExactTime) {
		carried = anim.left
	}
	p.nextEntry(b, w, carried)
	return true
}

// endPass runs the hooks on the end of the last entry. It reports whether the
// behaviour changed, and if not, whether the last frame stays on show.
func (p *petMind) endPass(b *body, w *World) (changed, stays bool) {
	anim, behavior := &p.animation, p.behavior
	hasList := behavior.AnimationEndBehaviorChanges != nil
	harmless := behavior.LoopMode == pets.Hold && w.rules.has(HarmlessHold)

	switch {
	case anim.passes > 0:
		anim.passes--
	case hasList || anim.counted || harmless:
		stays = harmless || anim.passes == 0 && w.rules.has(ExactLoops)
		if anim.passes == 0 || harmless {
			p.freeze(b, w)
		}
		if !hasList && !stays {
			b.reportFault(w, behavior, pets.AnimationEnd.Field(),
				"the loop count ran out, and there is no AnimationEndBehaviorChanges")
		}
		changed = p.pick(b, w, pets.AnimationEnd)
	}

	// Hold with an end list freezes whatever is playing after the pick, which
	// may be the next behaviour's animation, or nothing.
	if behavior.LoopMode == pets.Hold && hasList && !harmless && !b.loop.over {
		if !anim.running {
			b.reportFault(w, behavior, "LoopMode",
				"Hold with AnimationEndBehaviorChanges found no animation left to hold")
		}
		anim.running = false
	}
	return changed, stays
}

// skipFirstEntry finishes the step to the next entry after an animation's end changed
// the behaviour. The game takes that step on the new animation, whose first
// entry is therefore skipped.
func (p *petMind) skipFirstEntry(b *body, w *World) {
	anim := &p.animation
	switch {
	case !anim.running:
		b.sprite.rest(w, anim.rest)
	case w.rules.has(FirstEntry):
		b.sprite.show(b.sprite.frame)
	default:
		if len(anim.entries) > 1 || anim.length == 1 && !anim.wraps {
			w.events.Skips = append(w.events.Skips, Skip{Animal: b.id, Entry: anim.entry()})
		} else if anim.length == 1 {
			p.withdrawUnheard(b, w)
		}
		p.nextEntry(b, w, 0)
	}
}

// nextEntry begins the entry after the present one, if there is one.
func (p *petMind) nextEntry(b *body, w *World, carried thirds) {
	anim, behavior := &p.animation, p.behavior
	anim.index++
	if anim.index == anim.length {
		if !anim.wraps {
			anim.running = false
			b.sprite.rest(w, anim.rest)
			return
		}
		anim.index = 0
	}
	if anim.builtIn {
		p.showEntry(b, w, carried)
		return
	}
	p.playEntry(b, w)
	if anim.entry().Jump && w.rules.has(JumpOnEntry) {
		b.jump(w)
	}
	// Hold freezes as the last entry begins, so its duration never counts.
	holds := behavior.LoopMode == pets.Hold && behavior.AnimationEndBehaviorChanges == nil
	if holds && anim.onLastEntry() && (anim.passes <= 0 || !w.rules.has(HarmlessHold)) {
		p.freeze(b, w)
		return
	}
	p.showEntry(b, w, carried)
}

// freeze stops the animation on its last frame.
func (p *petMind) freeze(b *body, w *World) {
	anim := &p.animation
	last := len(anim.entries) - 1
	anim.running, anim.passes = false, -1
	b.sprite.show(anim.entries[last].Frame)
	if s := &b.sprite.showing; s.Entry != last {
		*s = Showing{Entry: last, Written: anim.entries[last].Duration, Since: w.tick}
	}
	b.sprite.showing.Kind = Held
}
