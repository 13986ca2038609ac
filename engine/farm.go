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

// stepFarm is one update of a farm animal.
func (a *Animal) stepFarm(w *World) {
	if a.hop.offset != 0 {
		a.hop.fly()
	}
	a.emote.step()
	a.pushing.relax()
	a.shake.run(w)
	a.farm.pause.run(w)
	a.bobAndRipple(w)

	switch a.farm.task {
	case leaping:
		a.leap(w)
	case eating:
		a.eat(w)
	case digging:
		a.dig(w)
	default:
		a.stepRoutine(w)
	}
	if a.loop.over {
		a.startOver(w, a.change.To)
	}
	a.refresh(w)
}

// stepRoutine runs a tick in which nothing has the animal's whole attention.
func (a *Animal) stepRoutine(w *World) {
	if a.loop.on {
		a.idleOrWalk(w)
		return
	}
	if a.applyFarmBedtime(w) || a.farm.pause.armed || a.rollToEatOrDig(w) {
		return
	}
	if a.cast.Age != pets.Baby && a.chance.Roll(voiceChance) && w.onScreen(a.position, voiceMargin) {
		a.speakFarm(w)
	}
	a.giveWay(w)
	if a.farm.task == wandering {
		a.wander(w)
		a.followAdult(w)
	}
	a.idleOrWalk(w)
}

// applyFarmBedtime applies the rule of sleep, and reports whether the animal sleeps.
func (a *Animal) applyFarmBedtime(w *World) bool {
	f, late := &a.farm, w.scene.Time >= Bedtime
	switch {
	case late && f.task != sleeping:
		a.enter(w, Change{To: pets.Sleep, Cause: ByBedtime})
	case !late && f.task == sleeping && !f.dozing:
		a.enter(w, Change{To: Standing, Cause: ByWaking})
	}
	if f.task == sleeping && a.chance.Roll(snoreChance) {
		a.emote.start(sleepEmote)
	}
	return f.task == sleeping
}

// giveWay sends an animal that is leant on off the way that its pusher faces.
func (a *Animal) giveWay(w *World) {
	if p := &a.pushing; p.due {
		p.due = false
		a.stop(w)
		a.farm.heading = toward(p.facing)
		a.recordActivity(w, ByPush)
	}
}

// enterFarm makes a farm animal do something at once. Anything that it cannot
// do leaves it standing.
func (a *Animal) enterFarm(w *World, c Change) {
	f := &a.farm
	swims := c.To == Swimming && a.cast.Farm.CanSwim
	if swims {
		a.moveToWater(w)
	} else if c.To != Eating || f.task == leaping {
		a.moveToLand(w)
	}
	f.begin(wandering)
	f.heading, f.pause, a.pushing.due = 0, countdown{}, false
	a.sprite.rest(w, walkRow(a.facing))

	switch {
	case swims, c.To == pets.Walk:
		f.heading = toward(a.facing)
	case c.To == Idling:
		a.startIdling(w)
	case c.To == Eating:
		a.startEating(w)
	case c.To == Digging && a.cast.digs():
		a.startDigging(w)
	case c.To == pets.Sleep:
		f.begin(sleeping)
		f.dozing, a.facing = w.scene.Time < Bedtime, pets.Down
		a.sprite.rest(w, a.cast.Farm.SleepFrame)
	}
	c.To = a.activity()
	a.record(w, c)
	a.refresh(w)
}

// activity names what a farm animal is doing.
func (a *Animal) activity() string {
	switch f := &a.farm; {
	case f.task == sleeping:
		return pets.Sleep
	case f.task == eating:
		return Eating
	case f.task == digging:
		return Digging
	case f.task == leaping, f.water.afloat:
		return Swimming
	case f.task == idling:
		return Idling
	case f.heading != 0:
		return pets.Walk
	default:
		return Standing
	}
}

func (a *Animal) recordActivity(w *World, cause Cause) {
	if now := a.activity(); now != a.change.To {
		a.record(w, Change{To: now, Cause: cause})
	}
}

// refresh brings what can be seen of a farm animal into line with its mind.
func (a *Animal) refresh(w *World) {
	a.recordActivity(w, ByInstinct)
	a.walking, a.speed = a.farm.heading != 0, walkSpeed
	if a.farm.task == leaping {
		a.walking, a.speed = true, leapSpeed
	}
	if a.Afloat() {
		// Only in water is the picture refreshed on every tick.
		a.sprite.show(a.sprite.frame)
	}
	a.mirror()
}

// leavePlace ends whatever tied a farm animal to the place that it is leaving.
func (a *Animal) leavePlace(w *World) {
	if f := &a.farm; f.water.afloat && !a.loop.on || f.task == leaping || f.task == grazing {
		a.farm, a.hop = farmMind{}, hop{}
		a.enter(w, Change{To: Standing, Cause: ByRequest})
	}
}

func (c Cast) farmCue() string {
	if c.Age == pets.Baby {
		return c.Farm.BabySound.Or(c.Farm.Sound).Value
	}
	return c.Farm.Sound.Value
}

// speakFarm uses a farm animal's voice, at a random pitch.
func (a *Animal) speakFarm(w *World) {
	cue := a.cast.farmCue()
	cents, _ := a.chance.Between(-voiceCents, voiceCents)
	switch {
	case cue == "":
	case w.scene.MuteAnimals:
		a.reportUnheard(w, cue, Muted)
	default:
		a.playAt(w, cue, rate(neutralPitch+cents))
	}
}
