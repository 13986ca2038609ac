package engine

import "petpreview/pets"

// A farm animal has no state machine in its data: the game moves it by a few
// rolls a tick. These names, with [pets.Walk] and [pets.Sleep], describe what
// those rolls have it doing, and can be asked for like a pet's behaviours.
const (
	Standing = "Stand"
	Idling   = "Idle"
	Eating   = "Eat"
	Swimming = "Swim"
	Digging  = "Dig"
)

const (
	voiceChance             = 0.001 // a tick
	voiceMargin pets.Pixels = 192   // how far outside the screen a voice is used
	voiceCents              = 200   // how far a voice's pitch strays either way
)

// farmTask is what takes up a farm animal's ticks.
type farmTask uint8

const (
	wandering farmTask = iota // walking or standing, on land or water
	idling
	grazing // on its way to grass
	eating
	digging
	leaping // into or out of water
	sleeping
)

// farmMind is the state of a farm animal's wandering.
type farmMind struct {
	task      farmTask
	taskTicks pets.Ticks // on the task
	heading   directionSet
	pause     countdown
	dozing    bool       // asleep on request, and not because of the hour
	grass     pets.Point // where it is going to graze
	water     swimming
	follow    following
}

func (f *farmMind) begin(t farmTask) { f.task, f.taskTicks = t, 0 }

func (c Cast) farmBehaviors() []string {
	ids := []string{Standing, pets.Walk, Idling, Eating, pets.Sleep}
	if c.Farm.CanSwim {
		ids = append(ids, Swimming)
	}
	if c.digs() {
		ids = append(ids, Digging)
	}
	return ids
}

func (c Cast) digs() bool { return c.Farm.HarvestType == pets.DigUp && c.Age != pets.Baby }

// step is one update of a farm animal.
func (f *farmMind) step(b *body, w *World) {
	if b.orders.on && f.task == sleeping {
		f.nap(b, w)
	}
	if b.hop.offset != 0 {
		b.hop.fly()
	}
	b.emote.step()
	b.pushing.relax()
	b.shake.run(w)
	f.pause.run(w)
	f.bobAndRipple(b, w)

	switch f.task {
	case leaping:
		f.leap(b, w)
	case eating:
		f.eat(b, w)
	case digging:
		f.dig(b, w)
	default:
		f.stepRoutine(b, w)
	}
	if b.loop.over {
		f.repeat(b, w, b.change.To)
	}
	f.refresh(b, w)
}

// stepRoutine runs a tick in which nothing has the animal's whole attention.
func (f *farmMind) stepRoutine(b *body, w *World) {
	if b.loop.on {
		f.idleOrWalk(b, w)
		return
	}
	if f.applyBedtime(b, w) || f.pause.armed || f.rollToEatOrDig(b, w) {
		return
	}
	if b.cast.Age != pets.Baby && b.chance.Roll(voiceChance) && w.onScreen(b.position, voiceMargin) {
		f.speak(b, w)
	}
	f.giveWay(b, w)
	if f.task == wandering {
		f.wander(b, w)
		f.followAdult(b, w)
	}
	f.idleOrWalk(b, w)
}

// applyBedtime applies the rule of sleep, and reports whether the animal sleeps.
func (f *farmMind) applyBedtime(b *body, w *World) bool {
	late := w.scene.Time >= Bedtime
	switch {
	case late && f.task != sleeping:
		f.enter(b, w, Change{To: pets.Sleep, Cause: ByBedtime})
	case !late && f.task == sleeping && !f.dozing:
		f.enter(b, w, Change{To: Standing, Cause: ByWaking})
	}
	if f.task == sleeping && b.chance.Roll(snoreChance) {
		b.emote.start(sleepEmote)
	}
	return f.task == sleeping
}

// giveWay sends an animal that is leant on off the way that its pusher faces.
func (f *farmMind) giveWay(b *body, w *World) {
	if push := &b.pushing; push.due {
		push.due = false
		f.stop(b, w)
		f.heading = toward(push.facing)
		f.recordActivity(b, w, ByPush)
	}
}

// enter makes a farm animal do something at once. Anything that it cannot
// do leaves it standing.
func (f *farmMind) enter(b *body, w *World, c Change) {
	swims := c.To == Swimming && b.cast.Farm.CanSwim
	if swims {
		f.moveToWater(b, w)
	} else if c.To != Eating || f.task == leaping {
		f.moveToLand(b, w)
	}
	f.begin(wandering)
	f.heading, f.pause, b.pushing.due = 0, countdown{}, false
	b.sprite.rest(w, walkRow(b.facing))

	switch {
	case swims, c.To == pets.Walk:
		f.heading = toward(b.facing)
	case c.To == Idling:
		f.startIdling(b, w)
	case c.To == Eating:
		f.startEating(b, w)
	case c.To == Digging && b.cast.digs():
		f.startDigging(b, w)
	case c.To == pets.Sleep:
		f.begin(sleeping)
		f.dozing, b.facing = w.scene.Time < Bedtime, pets.Down
		b.sprite.rest(w, b.cast.Farm.SleepFrame)
	}
	c.To = f.activity(b)
	b.record(w, c)
	f.refresh(b, w)
}

// activity names what a farm animal is doing.
func (f *farmMind) activity(b *body) string {
	switch {
	case f.task == sleeping:
		return pets.Sleep
	case f.task == eating:
		return Eating
	case f.task == digging:
		return Digging
	case f.task == leaping, b.inWater:
		return Swimming
	case f.task == idling:
		return Idling
	case f.heading != 0:
		return pets.Walk
	default:
		return Standing
	}
}

func (f *farmMind) recordActivity(b *body, w *World, cause Cause) {
	if now := f.activity(b); now != b.change.To {
		b.record(w, Change{To: now, Cause: cause})
	}
}

// refresh brings what can be seen of a farm animal into line with its mind.
func (f *farmMind) refresh(b *body, w *World) {
	f.recordActivity(b, w, ByInstinct)
	b.walking, b.speed = f.heading != 0, walkSpeed
	if f.task == leaping {
		b.walking, b.speed = true, leapSpeed
	}
	if f.afloat(b) {
		// Only in water is the picture refreshed on every tick.
		b.sprite.show(b.sprite.frame)
	}
	b.mirror()
}

// leavePlace ends whatever tied a farm animal to the place that it is leaving.
func (f *farmMind) leavePlace(b *body, w *World) {
	if b.inWater && !b.loop.on || f.task == leaping || f.task == grazing {
		*f, b.hop, b.inWater = farmMind{}, hop{}, false
		f.enter(b, w, Change{To: Standing, Cause: ByRequest})
	}
}

func (c Cast) farmCue() string {
	if c.Age == pets.Baby {
		return c.Farm.BabySound.Or(c.Farm.Sound).Value
	}
	return c.Farm.Sound.Value
}

// speak uses a farm animal's voice, at a random pitch.
func (f *farmMind) speak(b *body, w *World) {
	cue := b.cast.farmCue()
	cents, _ := b.chance.Between(-voiceCents, voiceCents)
	switch {
	case cue == "":
	case w.scene.MuteAnimals:
		b.reportUnheard(w, cue, Muted)
	default:
		b.playAt(w, cue, rate(neutralPitch+cents))
	}
}

func (f *farmMind) repeat(b *body, w *World, behavior string) {
	b.rewindLoop()
	f.enter(b, w, Change{To: behavior, Cause: ByRehearsal})
}

// face starts the activity over, since its frames and heading follow from the facing.
func (f *farmMind) face(b *body, w *World) { f.enter(b, w, Change{To: b.change.To, Cause: ByRequest}) }

// reload carries a farm animal on with new data, or with another sheet.
func (f *farmMind) reload(b *body, w *World, was Cast) {
	now := b.cast.Farm
	if b.cast.Age != was.Age {
		f.matchLifeToAge(b)
	}
	switch {
	case b.inWater && !now.CanSwim, f.task == digging && !b.cast.digs():
		f.enter(b, w, Change{To: Standing, Cause: ByRequest})
	case layoutOf(now) != layoutOf(was.Farm), b.loop.on && f.task == eating:
		f.enter(b, w, Change{To: b.change.To, Cause: ByRequest})
	case f.task == sleeping:
		b.sprite.show(now.SleepFrame)
	}
}
