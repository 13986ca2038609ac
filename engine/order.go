package engine

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"petpreview/pets"
)

// The game has no orders. They are the previewer's way to stage a pose without
// waiting for it, so they do nothing until used, and an animal under their
// influence says so: see [Animal.Staged].

// Verb is a kind of [Order].
type Verb string

// The orders. Each is described by the method of [Director] with the same name.
const (
	Sit              Verb = "Sit"
	Sleep            Verb = "Sleep"
	SleepPermanently Verb = "SleepPermanently"
	Hunt             Verb = "Hunt"
	StopHunt         Verb = "StopHunt"
	Run              Verb = "Run"
	SetTame          Verb = "SetTame"
	Clear            Verb = "Clear"
)

// Verbs returns every kind of order.
func Verbs() []Verb { return []Verb{Sit, Sleep, SleepPermanently, Hunt, StopHunt, Run, SetTame, Clear} }

// Order is the [Input] that directs an animal. Its [Outcome] is among the tick's
// [Events].
type Order struct {
	Verb   Verb
	Owner  string // who gives it; see [CheckOwner]
	Animal ID     // not for [Clear]

	Target  Target              // for [Hunt]
	Seconds float64             // for [Run]
	Tame    pets.Optional[bool] // for [SetTame]
}

// Outcome is what came of an order.
type Outcome struct {
	Order   Order
	Refusal Refusal // empty if the order was carried out
}

// OK reports whether the order was carried out.
func (o Outcome) OK() bool { return o.Refusal == "" }

// Refusal is the reason that an order changed nothing, in plain words.
type Refusal string

// The reasons for a refusal.
const (
	BadOrder       Refusal = "the order or its owner's id is not valid"
	Busy           Refusal = "a scene is being loaded or saved"
	NoAnimal       Refusal = "there is no such animal in the scene"
	SwitchedOff    Refusal = "the animal is only repeating one behaviour"
	TakesNoOrders  Refusal = "the horse moves only for its rider"
	KeptAsleep     Refusal = "the animal is being kept asleep"
	NoSit          Refusal = "the animal has no behaviour for sitting"
	NoWayToSit     Refusal = "no chain of behaviours leads from this one to the sit"
	NoRun          Refusal = "the animal has no behaviour that moves"
	BadSeconds     Refusal = "the seconds must be a real number above 0"
	BadTame        Refusal = "the order does not say whether tame or wild"
	NoTarget       Refusal = "the target is not in the scene"
	OwnTarget      Refusal = "an animal cannot hunt itself"
	GivingWay      Refusal = "the animal is being pushed out of the way"
	OwnerFull      Refusal = "the owner already has 1,024 tame choices"
	ChoicesFull    Refusal = "the scene already has 16,384 tame choices"
	NothingToClear Refusal = "the owner holds nothing"
)

// CheckOwner returns an error unless id is 1 to 64 ASCII letters, digits, dots,
// underscores or hyphens.
func CheckOwner(id string) error {
	const longest = 64
	foreign := func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && (r < '0' || r > '9') && !strings.ContainsRune("._-", r)
	}
	if id == "" || len(id) > longest || strings.ContainsFunc(id, foreign) {
		return fmt.Errorf("the owner %.80q is not 1 to %d letters, digits, dots, underscores or hyphens", id, longest)
	}
	return nil
}

// orderBook is what a world knows of orders, apart from each animal's [orderState].
type orderBook struct {
	gate    Gate
	owners  []string // those present
	holds   []Hold
	choices []TameChoice // oldest first
	logged  []Verb       // those that have been refused
	things  [2]laidThing // by Thing

	last     Outcome
	lastTick pets.Ticks
}

func (b orderBook) clone() orderBook {
	b.owners, b.holds = slices.Clone(b.owners), slices.Clone(b.holds)
	b.choices, b.logged = slices.Clone(b.choices), slices.Clone(b.logged)
	return b
}

func (in Order) apply(w *World) {
	refusal := in.carryOut(w)
	w.orders.last, w.orders.lastTick = Outcome{Order: in, Refusal: refusal}, w.tick
	w.events.Orders = append(w.events.Orders, w.orders.last)
	if refusal != "" && !slices.Contains(w.orders.logged, in.Verb) {
		w.orders.logged = append(w.orders.logged, in.Verb)
		w.log(pets.Error, "order-refused", fmt.Sprintf("%s from %s was refused: %s.", in.Verb, in.Owner, refusal))
	}
}

// LastOrder returns what came of the latest order and when, if there has been one.
func (w *World) LastOrder() (outcome Outcome, at pets.Ticks, ok bool) {
	return w.orders.last, w.orders.lastTick, w.orders.last != Outcome{}
}

func (w *World) log(severity pets.Severity, code, message string) {
	w.events.Log = append(w.events.Log, pets.Problem{Code: code, Severity: severity, Message: message})
}

func (in Order) carryOut(w *World) Refusal {
	if CheckOwner(in.Owner) != nil || !slices.Contains(Verbs(), in.Verb) {
		return BadOrder
	}
	if w.orders.gate == Open {
		Join{Owner: in.Owner}.apply(w)
	}
	a := w.Animal(in.Animal)
	switch {
	case in.Verb == Clear:
		return w.clearOwner(in.Owner)
	case w.orders.gate != Open:
		return Busy
	case a == nil:
		return NoAnimal
	case !a.cast.TakesOrders():
		return TakesNoOrders
	case a.loop.on:
		return SwitchedOff
	case in.Verb == SetTame && !in.Tame.Set:
		return BadTame
	case in.Verb == SetTame:
		return w.chooseTame(in.Owner, a, in.Tame.Value)
	case in.Verb == SleepPermanently:
		a.keepAsleep(w, in.Owner)
		return ""
	case a.orders.task == keptAsleep:
		return KeptAsleep
	}
	return in.direct(w, a)
}

// direct carries out the orders that an animal kept asleep refuses.
func (in Order) direct(w *World, a *Animal) Refusal {
	switch in.Verb {
	case Sit:
		return a.pet.orderSit(&a.body, w)
	case Hunt:
		return a.orderHunt(w, in.Owner, in.Target)
	case Run:
		if !(in.Seconds > 0) || math.IsInf(in.Seconds, 0) {
			return BadSeconds
		}
		return a.orderRun(w, in.Seconds)
	case Sleep:
		a.orderSleep(w, napping)
	default:
		a.endTask(w)
	}
	return ""
}

// Gate is the [Input] that says whether a scene is being loaded or saved. While
// one is, orders are refused.
type Gate uint8

// The states of the gate.
const (
	Open    Gate = iota
	Loading      // a scene is being loaded
	Saving       // a scene is being saved, which drops the tame choices that no longer hold
)

func (in Gate) apply(w *World) {
	w.orders.gate = in
	if in == Saving {
		w.dropOverridden(w.scene.Place)
	}
}
