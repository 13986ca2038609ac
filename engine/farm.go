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

// farmTask is what a farm animal is occupied with.
type farmTask uint8

const (
	wandering farmTask = iota // walking or standing, on land or water
	idling
	sleeping
	goingToGrass
	goingHome
)

// interruption is a short act that takes up whole ticks, after which the task goes on.
type interruption uint8

const (
	uninterrupted interruption = iota
	eating
	digging
	leaping // into or out of water
)

// farmMind is the state of a farm animal's day.
type farmMind struct {
	task      farmTask
	act       interruption
	heading   directionSet
	dozing    bool       // asleep on request, and not because of the hour
	taskTicks pets.Ticks // spent idling, or stuck on a path
	actTicks  pets.Ticks
	pause     countdown // while it is milked
	justOut   countdown // while it will not go back in by its door

	dig    digState
	water  swimming
	follow following
	path   path
}

func (f *farmMind) begin(t farmTask) { f.task, f.taskTicks = t, 0 }

func (f *farmMind) interrupt(act interruption) { f.act, f.actTicks = act, 0 }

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

func (c *Cast) digs() bool { return c.Farm.HarvestType == pets.DigUp && c.Age != pets.Baby }

// step is one update of a farm animal.
func (f *farmMind) step(b *body, w *World) {
	if b.orders.on && f.task == sleeping {
		f.nap(b, w)
	}
	if b.inWater {
		f.bobAndRipple(b, w)
	}
	if f.dig.scraping {
		f.playScrapes(b, w)
	}
	if f.act != digging { // During a dig, even an emote stands still.
		if b.hop.offset != 0 {
			b.hop.fly()
		}
		b.emote.step()
		b.shake.run(w)
	}

	f.water.shown = false
	switch f.act {
	case digging:
		f.stepDig(b, w)
	case leaping:
		f.leap(b, w)
	case eating:
		f.eat(b, w)
	case uninterrupted:
		f.stepTask(b, w)
		f.water.shown = f.afloat(b)
	}
	if b.loop.over {
		f.repeat(b, w, b.change.To)
	}
	f.refresh(b, w)
}

// stepTask runs a tick that nothing interrupts. The rolls that start an errand come
// before sleep, so an animal that is left outdoors still grazes and digs at night.
func (f *farmMind) stepTask(b *body, w *World) {
	if b.loop.on {
		f.idleOrWalk(b, w)
		return
	}
	if w.player.passing == b.id && f.moving() {
		f.stop(b, w)
		f.recordActivity(b, w, ByPush)
	}
	home := b.home(w.scene.Place)
	switch {
	case home != nil && f.enterDoorway(b, w, home):
		return
	case f.onPath():
		f.followPath(b, w)
		return
	case f.mayStartTask(b, home) && f.rollForTask(b, w):
		return
	}
	f.pause.run(w)
	if (f.task == sleeping || w.scene.Time >= Bedtime) && f.applyBedtime(b, w) || f.pause.armed {
		return
	}
	if b.cast.Age != pets.Baby && b.chance.Roll(voiceChance) && w.onScreen(b.position, voiceMargin) {
		f.speak(b, w)
	}
	if b.cast.Age == pets.Baby {
		f.keepSightOfAdult(b, w)
	}
	if f.task == wandering {
		f.wander(b, w)
	}
	if f.task == idling || f.heading != 0 || b.inWater || f.follow.leader != 0 {
		f.idleOrWalk(b, w)
	}
}

// mayStartTask spares most ticks the tests of [farmMind.rollForTask].
func (*farmMind) mayStartTask(b *body, home *Prop) bool {
	return home != nil || b.life.Fullness < MaxNeed || b.cast.Farm.HarvestType == pets.DigUp
}

// rollForTask makes the rolls to come out, graze, go home and dig, and reports
// whether one of them has used up the tick.
func (f *farmMind) rollForTask(b *body, w *World) bool {
	switch {
	case w.scene.Place.indoors, f.task == sleeping && (f.dozing || b.orders.task != noTask):
		return false
	case b.shelter(w.scene.Place) != nil:
		return f.rollToComeOut(b, w)
	default:
		return f.rollToGraze(b, w) || f.rollToGoHome(b, w) || f.rollToDig(b, w)
	}
}

// applyBedtime applies the rule of sleep, and reports whether the animal sleeps.
func (f *farmMind) applyBedtime(b *body, w *World) bool {
	late := w.scene.Time >= Bedtime
	f.dozing = f.dozing && !late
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

// enter makes a farm animal do something at once. Anything that it cannot
// do leaves it standing.
func (f *farmMind) enter(b *body, w *World, c Change) {
	swims := c.To == Swimming && b.cast.Farm.CanSwim
	if swims {
		f.moveToWater(b, w)
	} else if c.To != Eating || f.act == leaping {
		f.moveToLand(b, w)
	}
	f.begin(wandering)
	f.act, f.heading, f.pause = uninterrupted, 0, countdown{}
	b.sprite.rest(w, walkRow(b.facing))

	switch {
	case swims, c.To == pets.Walk:
		f.heading = toward(b.facing)
	case c.To == Idling:
		f.startIdling(b, w)
	case c.To == Eating:
		f.startEating(b, w)
		b.sprite.pose(w, layoutOf(b.cast.Farm).eatRow(), eatInterval)
	case c.To == Digging && b.cast.digs():
		f.startDigging(b, w)
	case c.To == pets.Sleep:
		f.begin(sleeping)
		f.follow.leader = 0
		f.dozing, b.facing = w.scene.Time < Bedtime, pets.Down
		b.sprite.rest(w, b.cast.Farm.SleepFrame)
	}
	f.water.shown = swims
	c.To = f.activity(b)
	b.record(w, c)
	f.refresh(b, w)
}

// activity names what a farm animal is doing.
func (f *farmMind) activity(b *body) string {
	switch {
	case f.act == eating:
		return Eating
	case f.act == digging:
		return Digging
	case f.act == leaping, b.inWater:
		return Swimming
	case f.task == sleeping:
		return pets.Sleep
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
	if f.act == leaping {
		b.walking, b.speed = true, leapSpeed
	}
	if f.water.shown {
		// Only in water is the picture refreshed on every tick.
		b.sprite.show(b.sprite.frame)
	}
	b.mirror()
}

// leavePlace ends whatever tied a farm animal to the place that it is leaving.
func (f *farmMind) leavePlace(b *body, w *World) {
	if b.inWater && !b.loop.on || f.act == leaping || f.onPath() {
		f.water, f.act, b.hop, b.inWater = swimming{}, uninterrupted, hop{}, false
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
		f.follow.leader = 0
	}
	if b.cast.home != was.home {
		f.leavePlace(b, w)
		w.moveOffScenery(b)
	}
	switch {
	case b.inWater && !now.CanSwim, f.act == digging && !b.cast.digs():
		f.enter(b, w, Change{To: Standing, Cause: ByRequest})
	case layoutOf(now) != layoutOf(was.Farm), b.loop.on && f.act == eating:
		f.enter(b, w, Change{To: b.change.To, Cause: ByRequest})
	case f.task == sleeping:
		b.sprite.show(now.SleepFrame)
	}
}
