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

func (an *animation) entry() *pets.Entry { return &an.entries[min(an.index, len(an.entries)-1)] }

func (an *animation) onLastEntry() bool { return an.index >= len(an.entries)-1 }

// PassesLeft returns how many more times the animation plays after this one, if
// it has a loop count.
func (a *Animal) PassesLeft() (int, bool) {
	an := &a.pet.animation
	return an.passes, an.running && an.passes >= 0
}

func (a *Animal) startSleep(w *World) {
	flipped := a.dice.below(2) == 1 && !a.rehearsal.on
	a.pet.animation = animation{
		entries: sleepEntries, length: len(sleepEntries), rest: a.sprite.frame,
		running: true, builtIn: true, flipped: flipped, wraps: true, passes: -1,
	}
	// The picture lags behind the frame until the animation next runs.
	drawn := a.sprite.drawn
	a.load(w, 0)
	a.sprite.frame, a.sprite.drawn = pets.SleepFrame, drawn
}

func (a *Animal) startAnimation(w *World, b *pets.Behavior) {
	an := &a.pet.animation
	*an = animation{entries: b.Animation, length: len(b.Animation), rest: a.sprite.frame, passes: -1}
	if an.length == 0 {
		a.sprite.showing = Showing{Since: w.tick}
		return
	}
	an.running = true
	if an.length == 1 && b.LoopMode == pets.Hold && !w.rules.has(HarmlessHold) {
		an.length = 2 // A lone held entry is played as two copies.
	}
	a.drawLoops(w, b)
	an.wraps = b.LoopMode == pets.Loop || an.counted || b.LoopMode == pets.None && w.rules.has(NoneLoops)
	a.load(w, 0)

	for i := range b.Animation {
		// The hop starts now, whichever entry asks for it.
		if b.Animation[i].Jump && (i == 0 || !w.rules.has(JumpOnEntry)) {
			a.jump(w)
		}
	}
	if w.rules.has(FirstEntry) {
		a.playEntry(w)
	} else {
		a.missEntry(w)
	}
}

// drawLoops sets the loop count. A count of N plays N more passes after the first.
func (a *Animal) drawLoops(w *World, b *pets.Behavior) {
	least, most, ok := b.Loops()
	if !ok {
		return
	}
	an := &a.pet.animation
	if an.passes, ok = a.dice.between(least, most); !ok {
		a.fault(w, b, "AnimationMinimumLoops", "AnimationMinimumLoops is greater than AnimationMaximumLoops")
	}
	an.counted = an.passes > 0
	if w.rules.has(ExactLoops) {
		an.passes, an.counted = max(0, an.passes-1), true
	}
}

// load shows the present entry and starts its countdown.
func (a *Animal) load(w *World, carried thirds) {
	an := &a.pet.animation
	entry := an.entry()
	a.setLeft(thirdsOf(entry.Duration) + carried)
	a.sprite.show(entry.Frame)
	a.sprite.showing = Showing{
		Kind: Playing, Entry: min(an.index, len(an.entries)-1), Written: entry.Duration, Since: w.tick,
	}
}

func (a *Animal) setLeft(left thirds) {
	a.pet.animation.left = left
	a.sprite.timer = float32(left) / 3
}

// animate runs one tick of the animation.
func (a *Animal) animate(w *World) {
	an := &a.pet.animation
	if !an.running {
		return
	}
	a.sprite.show(a.sprite.frame)
	a.setLeft(an.left - w.rules.tick())
	// The game ends at most one entry a tick. Exact time may end a whole pass.
	for n := an.length; n > 0 && an.running && an.left <= 0; n-- {
		if !a.endEntry(w) || !w.rules.has(ExactTime) {
			return
		}
	}
}

// endEntry moves on from an entry whose time is up, and reports whether the same
// behaviour goes on.
func (a *Animal) endEntry(w *World) bool {
	an := &a.pet.animation
	if an.onLastEntry() && !an.builtIn {
		changed, stays := a.endPass(w)
		switch {
		case changed:
			a.carryOn(w)
			return false
		case stays, a.rehearsal.over:
			return false
		case !an.running:
			a.sprite.rest(w, an.rest)
			return false
		}
	}
	var carried thirds
	if w.rules.has(ExactTime) {
		carried = an.left
	}
	a.nextEntry(w, carried)
	return true
}

// endPass runs the hooks on the end of the last entry. It reports whether the
// behaviour changed, and if not, whether the last frame stays on show.
func (a *Animal) endPass(w *World) (changed, stays bool) {
	an, b := &a.pet.animation, a.pet.behavior
	hasList := b.AnimationEndBehaviorChanges != nil
	harmless := b.LoopMode == pets.Hold && w.rules.has(HarmlessHold)

	switch {
	case an.passes > 0:
		an.passes--
	case hasList || an.counted || harmless:
		stays = harmless || an.passes == 0 && w.rules.has(ExactLoops)
		if an.passes == 0 || harmless {
			a.freeze(w)
		}
		if !hasList && !stays {
			a.fault(w, b, pets.AnimationEnd.Field(), "the loop count ran out, and there is no AnimationEndBehaviorChanges")
		}
		changed = a.pick(w, pets.AnimationEnd)
	}

	// Hold with an end list freezes whatever is playing after the pick, which
	// may be the next behaviour's animation, or nothing.
	if b.LoopMode == pets.Hold && hasList && !harmless && !a.rehearsal.over {
		if !an.running {
			a.fault(w, b, "LoopMode", "Hold with AnimationEndBehaviorChanges found no animation left to hold")
		}
		an.running = false
	}
	return changed, stays
}

// carryOn finishes the step to the next entry after an animation's end changed
// the behaviour. The game takes that step on the new animation, whose first
// entry is therefore skipped.
func (a *Animal) carryOn(w *World) {
	an := &a.pet.animation
	switch {
	case !an.running:
		a.sprite.rest(w, an.rest)
	case w.rules.has(FirstEntry):
		a.sprite.show(a.sprite.frame)
	default:
		if len(an.entries) > 1 || an.length == 1 && !an.wraps {
			w.events.Skips = append(w.events.Skips, Skip{Animal: a.id, Entry: an.entry()})
		} else if an.length == 1 {
			a.unmissEntry(w)
		}
		a.nextEntry(w, 0)
	}
}

// nextEntry begins the entry after the present one, if there is one.
func (a *Animal) nextEntry(w *World, carried thirds) {
	an, b := &a.pet.animation, a.pet.behavior
	if an.index++; an.index == an.length {
		if !an.wraps {
			an.running = false
			a.sprite.rest(w, an.rest)
			return
		}
		an.index = 0
	}
	if an.builtIn {
		a.load(w, carried)
		return
	}
	a.playEntry(w)
	if an.entry().Jump && w.rules.has(JumpOnEntry) {
		a.jump(w)
	}
	// Hold freezes as the last entry begins, so its duration never counts.
	holds := b.LoopMode == pets.Hold && b.AnimationEndBehaviorChanges == nil
	if holds && an.onLastEntry() && (an.passes <= 0 || !w.rules.has(HarmlessHold)) {
		a.freeze(w)
		return
	}
	a.load(w, carried)
}

// freeze stops the animation on its last frame.
func (a *Animal) freeze(w *World) {
	an := &a.pet.animation
	last := len(an.entries) - 1
	an.running, an.passes = false, -1
	a.sprite.show(an.entries[last].Frame)
	if s := &a.sprite.showing; s.Entry != last {
		*s = Showing{Entry: last, Written: an.entries[last].Duration, Since: w.tick}
	}
	a.sprite.showing.Kind = Held
}
