package engine

import (
	"slices"

	"petpreview/pets"
)

// orderTask is what an animal is doing that the game would not have had it do.
type orderTask uint8

// The tasks. From running on, the animal is driven: its own data decides nothing.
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

// setTask gives the animal another task, which ends the holds on the last.
func (b *body) setTask(w *World, task orderTask) {
	s := &b.orders
	if s.task == keptAsleep || s.task == hunting {
		w.dropHolds(func(h Hold) bool { return h.Animal == b.id })
	}
	s.task, s.route, s.chase = task, nil, chase{}
	s.refresh()
}

// endTask ends the animal's task, and sends it walking by its own rules.
func (a *Animal) endTask(w *World) {
	a.setTask(w, noTask)
	a.enter(w, Change{To: pets.Walk, Cause: ByOrder})
}

func (a *Animal) orderSleep(w *World, task orderTask) {
	a.setTask(w, task)
	if a.change.To != pets.Sleep {
		a.enter(w, Change{To: pets.Sleep, Cause: ByOrder})
		a.sprite.show(a.sprite.frame) // Outside an update, the picture does not lag.
	}
}

// noteChange ends a task that a change of behaviour has overtaken.
func (b *body) noteChange(w *World, c Change) {
	switch task := b.orders.task; {
	case c.Cause == ByOrder:
	case (task == napping || task == keptAsleep) && c.To == pets.Sleep:
	case task == sitting && c.Cause == ByData && c.To != pets.Walk && c.To != pets.Sleep:
	default:
		b.setTask(w, noTask)
	}
}

// stepOrders runs a staged animal's tick, and reports whether that takes the place
// of its ordinary one.
func (a *Animal) stepOrders(w *World) bool {
	a.reactToLure(w)
	a.reactToPlayer(w)
	return a.orders.driven() && a.drive(w)
}

// keepOrders carries a task over to newly cast data, so that saving a file ends
// no hold. The function does the recasting.
func (a *Animal) keepOrders(w *World, recast func()) {
	s := &a.orders
	kept := *s
	s.on, s.task = false, noTask
	recast()
	*s = kept

	switch {
	case !a.cast.TakesOrders():
		s.wild, s.follows = false, false
		a.setTask(w, noTask)
	case s.task == goingToSit:
		if a.pet.orderSit(&a.body, w) != "" {
			a.setTask(w, noTask)
		}
	case s.task == keptAsleep && a.change.To != pets.Sleep:
		a.enter(w, Change{To: pets.Sleep, Cause: ByOrder})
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

// Put moves an animal to an exact position, unless scenery is in the way there. A farm
// animal can be put on the floor of its own building.
type Put struct {
	Animal   ID
	Position pets.Point // see [Animal.Position]
}

func (in Put) apply(w *World) {
	a := w.Animal(in.Animal)
	if a == nil {
		return
	}
	moved, place := a.body, w.scene.Place
	moved.position, moved.velocity = in.Position, pets.Point{}
	if home := a.home(place); home != nil && !a.inWater {
		moved.atHome = home.floor().holds(moved.box())
	}
	if !moved.blockedByMap(place, moved.box()) {
		a.body = moved
	}
}

// Hold is an owner's claim on an animal's hunt or permanent sleep, which lasts
// until every owner has let go of it or it ends by itself.
type Hold struct {
	Verb   Verb // [Hunt] or [SleepPermanently]
	Owner  string
	Animal ID
}

// Holds returns the holds in force, oldest first.
func (w *World) Holds() []Hold { return slices.Clone(w.orders.holds) }

func (w *World) addHold(h Hold) {
	if !slices.Contains(w.orders.holds, h) {
		w.orders.holds = append(w.orders.holds, h)
	}
}

func (w *World) dropHolds(match func(Hold) bool) {
	w.orders.holds = slices.DeleteFunc(w.orders.holds, match)
}

func (a *Animal) keepAsleep(w *World, owner string) {
	if a.orders.task != keptAsleep {
		a.orderSleep(w, keptAsleep)
	}
	w.addHold(Hold{Verb: SleepPermanently, Owner: owner, Animal: a.id})
}

// clearOwner is the order [Clear].
func (w *World) clearOwner(owner string) Refusal {
	if w.orders.gate != Open && w.choicesOf(owner) > 0 {
		return Busy
	}
	before := w.Holds()
	w.dropHolds(func(h Hold) bool { return h.Owner == owner })
	if forgot := w.forgetChoices(owner); !forgot && len(w.orders.holds) == len(before) {
		return NothingToClear
	}
	for _, was := range before {
		stillHeld := func(h Hold) bool { return h.Animal == was.Animal }
		if was.Owner == owner && !slices.ContainsFunc(w.orders.holds, stillHeld) {
			w.Animal(was.Animal).endTask(w)
		}
	}
	return ""
}
