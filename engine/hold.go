package engine

import "slices"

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
