package engine

import "petpreview/pets"

// orderTask is what an animal is doing that the game would not have had it do.
type orderTask uint8

// The errands. From running on, the animal is driven: its own data decides nothing.
const (
	noTask     orderTask = iota
	goingToSit           // on the way to its sit
	sitting
	napping
	keptAsleep
	running
	hunting
	fleeing
	catchingUp // catching up with the player
)

// orderState is the state of an animal that has been directed. The zero value is a
// tame animal left to itself.
type orderState struct {
	route  []pets.Exit // what is left of the way to the sit; its elements never change
	chase  chase
	tamed  taming
	saveID string

	on      bool // any of the next three is set: all that an ordinary tick looks at
	task    orderTask
	wild    bool
	follows bool
}

func (s *orderState) refresh() { s.on = s.task != noTask || s.wild || s.follows }

func (s *orderState) driven() bool { return s.task >= running }

// Staged reports whether the animal is doing, or may do, what the game would not:
// it is carrying out an order, is wild, or follows the player.
func (a *Animal) Staged() bool { return a.orders.on }

// Errand returns what staging has the animal doing, such as "hunting", or "".
func (a *Animal) Errand() string {
	return [...]string{
		goingToSit: "sitting down", sitting: "sitting", napping: "sleeping", keptAsleep: "kept asleep",
		running: "running", hunting: "hunting", fleeing: "fleeing", catchingUp: "catching up",
	}[a.orders.task]
}

// setTask gives the animal another errand, which ends the holds on the last.
func (a *Animal) setTask(w *World, task orderTask) {
	s := &a.orders
	if s.task == keptAsleep || s.task == hunting {
		w.dropHolds(func(h Hold) bool { return h.Animal == a.id })
	}
	s.task, s.route, s.chase = task, nil, chase{}
	s.refresh()
}

// endTask ends the animal's errand, and sends it walking by its own rules.
func (a *Animal) endTask(w *World) {
	a.setTask(w, noTask)
	a.request(w, Change{To: pets.Walk, Cause: ByOrder})
}

func (a *Animal) orderSleep(w *World, task orderTask) {
	a.setTask(w, task)
	if a.change.To != pets.Sleep {
		a.fallAsleep(w, ByOrder)
	}
}

// noteChange ends an errand that a change of behaviour has overtaken.
func (a *Animal) noteChange(w *World, c Change) {
	switch task := a.orders.task; {
	case c.Cause == ByOrder:
	case (task == napping || task == keptAsleep) && c.To == pets.Sleep:
	case task == sitting && c.Cause == ByData && c.To != pets.Walk && c.To != pets.Sleep:
	default:
		a.setTask(w, noTask)
	}
}

// stepOrders runs a staged animal's tick, and reports whether that takes the place of
// its ordinary one.
func (a *Animal) stepOrders(w *World) bool {
	a.reactToLure(w)
	a.reactToPlayer(w)
	switch s := &a.orders; {
	case s.task == goingToSit:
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
	switch a.orders.task {
	case keptAsleep:
		a.farm.dozing = true
	case napping:
		if w.scene.Time < Bedtime && a.chance.Roll(wakeChance) {
			a.enter(w, Change{To: Standing, Cause: ByWaking})
		}
	}
}

// keepOrders carries an errand over to newly cast data, so that saving a file ends
// no hold. The function does the recasting.
func (a *Animal) keepOrders(w *World, recast func()) {
	s := &a.orders
	kept := *s
	s.on, s.task = false, noTask
	recast()
	*s = kept

	switch {
	case s.task == goingToSit:
		if a.orderSit(w) != "" {
			a.setTask(w, noTask)
		}
	case s.task == keptAsleep && a.change.To != pets.Sleep:
		a.request(w, Change{To: pets.Sleep, Cause: ByOrder})
	case s.driven():
		s.chase.gait, s.chase.speed = a.fastestGait(w)
		if s.chase.gait == "" {
			a.endTask(w)
		}
	}
}

// endPlaceOrders is the end of the scene's time in a place. Every hold ends, the toy and
// the lure stay behind, and the new place's tame choices apply.
func (w *World) endPlaceOrders(from *Place) {
	for i := range w.animals {
		if a := &w.animals[i]; a.orders.task == keptAsleep || a.orders.task == hunting {
			a.endTask(w)
		}
	}
	clear(w.orders.things[:])
	w.dropOverridden(from)
	w.applyChoices(w.ownerPresent)
}

// Put moves an animal to an exact position, unless scenery is in the way there.
type Put struct {
	Animal   ID
	Position pets.Point // see [Animal.Position]
}

func (in Put) apply(w *World) {
	if a := w.Animal(in.Animal); a != nil && !a.blockedByMap(w.scene.Place, a.cast.box.Add(in.Position)) {
		a.position, a.velocity = in.Position, pets.Point{}
	}
}
