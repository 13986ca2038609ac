package engine

import "petpreview/pets"

// errand is what an animal is doing that the game would not have had it do.
type errand uint8

// The errands. From running on, the animal is driven: its own data decides nothing.
const (
	noErrand errand = iota
	seating         // on the way to its sit
	seated
	napping
	keptAsleep
	running
	hunting
	fleeing
	heeling // catching up with the player
)

// staging is the state of an animal that has been directed. The zero value is a
// tame animal left to itself.
type staging struct {
	route  []pets.Exit // what is left of the way to the sit; its elements never change
	chase  chase
	tamed  taming
	saveID string

	on     bool // any of the next three is set: all that an ordinary tick looks at
	errand errand
	wild   bool
	heels  bool
}

func (s *staging) refresh() { s.on = s.errand != noErrand || s.wild || s.heels }

func (s *staging) driven() bool { return s.errand >= running }

// Staged reports whether the animal is doing, or may do, what the game would not:
// it is carrying out an order, is wild, or follows the player.
func (a *Animal) Staged() bool { return a.staging.on }

// Errand returns what staging has the animal doing, such as "hunting", or "".
func (a *Animal) Errand() string {
	return [...]string{
		seating: "sitting down", seated: "sitting", napping: "sleeping", keptAsleep: "kept asleep",
		running: "running", hunting: "hunting", fleeing: "fleeing", heeling: "catching up",
	}[a.staging.errand]
}

// assign gives the animal another errand, which ends the holds on the last.
func (a *Animal) assign(w *World, e errand) {
	s := &a.staging
	if s.errand == keptAsleep || s.errand == hunting {
		w.dropHolds(func(h Hold) bool { return h.Animal == a.id })
	}
	s.errand, s.route, s.chase = e, nil, chase{}
	s.refresh()
}

// dismiss ends the animal's errand, and sends it walking by its own rules.
func (a *Animal) dismiss(w *World) {
	a.assign(w, noErrand)
	a.request(w, Change{To: pets.Walk, Cause: ByOrder})
}

func (a *Animal) goSleep(w *World, e errand) {
	a.assign(w, e)
	if a.change.To != pets.Sleep {
		a.fallAsleep(w, ByOrder)
	}
}

// noteChange ends an errand that a change of behaviour has overtaken.
func (a *Animal) noteChange(w *World, c Change) {
	switch e := a.staging.errand; {
	case c.Cause == ByOrder:
	case (e == napping || e == keptAsleep) && c.To == pets.Sleep:
	case e == seated && c.Cause == ByData && c.To != pets.Walk && c.To != pets.Sleep:
	default:
		a.assign(w, noErrand)
	}
}

// obey runs a staged animal's tick, and reports whether that takes the place of
// its ordinary one.
func (a *Animal) obey(w *World) bool {
	a.heedLure(w)
	a.heedPlayer(w)
	switch s := &a.staging; {
	case s.errand == seating:
		a.stepToSit(w)
		return true
	case s.driven():
		return a.drive(w)
	case a.farm.task == sleeping:
		a.nap(w)
	}
	return false
}

// nap gives a farm animal, which has no chance of waking in the game, a pet's.
func (a *Animal) nap(w *World) {
	switch a.staging.errand {
	case keptAsleep:
		a.farm.dozing = true
	case napping:
		if w.scene.Time < Bedtime && a.dice.chance(wakeChance) {
			a.enter(w, Change{To: Standing, Cause: ByWaking})
		}
	}
}

// restage carries an errand over to newly cast data, so that saving a file ends
// no hold. The function does the recasting.
func (a *Animal) restage(w *World, recast func()) {
	s := &a.staging
	kept := *s
	s.on, s.errand = false, noErrand
	recast()
	*s = kept

	switch {
	case s.errand == seating:
		if a.goSit(w) != "" {
			a.assign(w, noErrand)
		}
	case s.errand == keptAsleep && a.change.To != pets.Sleep:
		a.request(w, Change{To: pets.Sleep, Cause: ByOrder})
	case s.driven():
		if s.chase.gait, s.chase.pace = a.fastest(w); s.chase.gait == "" {
			a.dismiss(w)
		}
	}
}

// leave is the end of the scene's time in a place. Every hold ends, the toy and
// the lure stay behind, and the new place's tame choices apply.
func (w *World) leave(from *Place) {
	for i := range w.animals {
		if a := &w.animals[i]; a.staging.errand == keptAsleep || a.staging.errand == hunting {
			a.dismiss(w)
		}
	}
	clear(w.orders.things[:])
	w.dropOverridden(from)
	w.applyChoices(w.present)
}

// Put moves an animal to an exact position, unless scenery is in the way there.
type Put struct {
	Animal   ID
	Position pets.Point // see [Animal.Position]
}

func (in Put) apply(w *World) {
	if a := w.Animal(in.Animal); a != nil && !a.stranded(w.scene.Place, a.cast.box.Add(in.Position)) {
		a.position, a.velocity = in.Position, pets.Point{}
	}
}
