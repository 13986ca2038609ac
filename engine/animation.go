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

func (a *Animal) startSleep(w *World) {
	flipped := a.chance.Below(2) == 1 && !a.loop.on
	a.pet.animation = animation{
		entries: sleepEntries, length: len(sleepEntries), rest: a.sprite.frame,
		running: true, builtIn: true, flipped: flipped, wraps: true, passes: -1,
	}
	// The picture lags behind the frame until the animation next runs.
	drawn := a.sprite.drawn
	a.showEntry(w, 0)
	a.sprite.frame, a.sprite.drawn = pets.SleepFrame, drawn
}

func (a *Animal) startAnimation(w *World, behavior *pets.Behavior) {
	anim := &a.pet.animation
	*anim = animation{entries: behavior.Animation, length: len(behavior.Animation), rest: a.sprite.frame, passes: -1}
	if anim.length == 0 {
		a.sprite.showing = Showing{Since: w.tick}
		return
	}
	anim.running = true
	if anim.length == 1 && behavior.LoopMode == pets.Hold && !w.rules.has(HarmlessHold) {
		anim.length = 2 // A lone held entry is played as two copies.
	}
	a.drawLoops(w, behavior)
	anim.wraps = behavior.LoopMode == pets.Loop || anim.counted || behavior.LoopMode == pets.None && w.rules.has(NoneLoops)
	a.showEntry(w, 0)

	for i := range behavior.Animation {
		// The hop starts now, whichever entry asks for it.
		if behavior.Animation[i].Jump && (i == 0 || !w.rules.has(JumpOnEntry)) {
			a.jump(w)
		}
	}
	if w.rules.has(FirstEntry) {
		a.playEntry(w)
	} else {
		a.reportEntryUnheard(w)
	}
}

// drawLoops sets the loop count. A count of N plays N more passes after the first.
func (a *Animal) drawLoops(w *World, behavior *pets.Behavior) {
	least, most, ok := behavior.Loops()
	if !ok {
		return
	}
	anim := &a.pet.animation
	anim.passes, ok = a.chance.Between(least, most)
	if !ok {
		a.reportFault(w, behavior, "AnimationMinimumLoops", "AnimationMinimumLoops is greater than AnimationMaximumLoops")
	}
	anim.counted = anim.passes > 0
	if w.rules.has(ExactLoops) {
		anim.passes, anim.counted = max(0, anim.passes-1), true
	}
}

// showEntry shows the present entry and starts its countdown.
func (a *Animal) showEntry(w *World, carried thirds) {
	anim := &a.pet.animation
	entry := anim.entry()
	a.setLeft(thirdsOf(entry.Duration) + carried)
	a.sprite.show(entry.Frame)
	a.sprite.showing = Showing{
		Kind: Playing, Entry: min(anim.index, len(anim.entries)-1), Written: entry.Duration, Since: w.tick,
	}
}

func (a *Animal) setLeft(left thirds) {
	a.pet.animation.left = left
	a.sprite.timer = float32(left) / 3
}

// animate runs one tick of the animation.
func (a *Animal) animate(w *World) {
	anim := &a.pet.animation
	if !anim.running {
		return
	}
	a.sprite.show(a.sprite.frame)
	a.setLeft(anim.left - w.rules.tick())
	// The game ends at most one entry a tick. Exact time may end a whole pass.
	for n := anim.length; n > 0 && anim.running && anim.left <= 0; n-- {
		if !a.endEntry(w) || !w.rules.has(ExactTime) {
			return
		}
	}
}

// endEntry moves on from an entry whose time is up, and reports whether the same
// behaviour goes on.
func (a *Animal) endEntry(w *World) bool {
	anim := &a.pet.animation
	if anim.onLastEntry() && !anim.builtIn {
		changed, stays := a.endPass(w)
		switch {
		case changed:
			a.skipFirstEntry(w)
			return false
		case stays, a.loop.over:
			return false
		case !anim.running:
			a.sprite.rest(w, anim.rest)
			return false
		}
	}
	var carried thirds
	if w.rules.has(ExactTime) {
		carried = anim.left
	}
	a.nextEntry(w, carried)
	return true
}

// endPass runs the hooks on the end of the last entry. It reports whether the
// behaviour changed, and if not, whether the last frame stays on show.
func (a *Animal) endPass(w *World) (changed, stays bool) {
	anim, behavior := &a.pet.animation, a.pet.behavior
	hasList := behavior.AnimationEndBehaviorChanges != nil
	harmless := behavior.LoopMode == pets.Hold && w.rules.has(HarmlessHold)

	switch {
	case anim.passes > 0:
		anim.passes--
	case hasList || anim.counted || harmless:
		stays = harmless || anim.passes == 0 && w.rules.has(ExactLoops)
		if anim.passes == 0 || harmless {
			a.freeze(w)
		}
		if !hasList && !stays {
			a.reportFault(w, behavior, pets.AnimationEnd.Field(), "the loop count ran out, and there is no AnimationEndBehaviorChanges")
		}
		changed = a.pick(w, pets.AnimationEnd)
	}

	// Hold with an end list freezes whatever is playing after the pick, which
	// may be the next behaviour's animation, or nothing.
	if behavior.LoopMode == pets.Hold && hasList && !harmless && !a.loop.over {
		if !anim.running {
			a.reportFault(w, behavior, "LoopMode", "Hold with AnimationEndBehaviorChanges found no animation left to hold")
		}
		anim.running = false
	}
	return changed, stays
}

// skipFirstEntry finishes the step to the next entry after an animation's end changed
// the behaviour. The game takes that step on the new animation, whose first
// entry is therefore skipped.
func (a *Animal) skipFirstEntry(w *World) {
	anim := &a.pet.animation
	switch {
	case !anim.running:
		a.sprite.rest(w, anim.rest)
	case w.rules.has(FirstEntry):
		a.sprite.show(a.sprite.frame)
	default:
		if len(anim.entries) > 1 || anim.length == 1 && !anim.wraps {
			w.events.Skips = append(w.events.Skips, Skip{Animal: a.id, Entry: anim.entry()})
		} else if anim.length == 1 {
			a.withdrawUnheard(w)
		}
		a.nextEntry(w, 0)
	}
}

// nextEntry begins the entry after the present one, if there is one.
func (a *Animal) nextEntry(w *World, carried thirds) {
	anim, behavior := &a.pet.animation, a.pet.behavior
	anim.index++
	if anim.index == anim.length {
		if !anim.wraps {
			anim.running = false
			a.sprite.rest(w, anim.rest)
			return
		}
		anim.index = 0
	}
	if anim.builtIn {
		a.showEntry(w, carried)
		return
	}
	a.playEntry(w)
	if anim.entry().Jump && w.rules.has(JumpOnEntry) {
		a.jump(w)
	}
	// Hold freezes as the last entry begins, so its duration never counts.
	holds := behavior.LoopMode == pets.Hold && behavior.AnimationEndBehaviorChanges == nil
	if holds && anim.onLastEntry() && (anim.passes <= 0 || !w.rules.has(HarmlessHold)) {
		a.freeze(w)
		return
	}
	a.showEntry(w, carried)
}

// freeze stops the animation on its last frame.
func (a *Animal) freeze(w *World) {
	anim := &a.pet.animation
	last := len(anim.entries) - 1
	anim.running, anim.passes = false, -1
	a.sprite.show(anim.entries[last].Frame)
	if s := &a.sprite.showing; s.Entry != last {
		*s = Showing{Entry: last, Written: anim.entries[last].Duration, Since: w.tick}
	}
	a.sprite.showing.Kind = Held
}
