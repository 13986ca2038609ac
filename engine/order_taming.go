package engine

import (
	"fmt"
	"slices"
	"strconv"

	"petpreview/pets"
)

// The limits on tame choices.
const (
	ChoicesPerOwner = 1024
	ChoicesInAll    = 16384
)

// TameChoice is an owner's [SetTame], kept to be applied again whenever its place
// is loaded. It belongs to a save id, and so to whichever one animal has that id.
type TameChoice struct {
	Owner  string
	Place  string // see [Place.Name]
	SaveID string
	Tame   bool
}

// taming is how an animal came to be tame or wild.
type taming struct {
	wildByNature bool   // as it was added, or as the world last made it
	chooser      string // the owner of a choice that has no save id to be kept under
	reported     bool   // the log has said that its save id is shared
}

// SaveID returns the name under which the animal's tame choices are kept, or "".
func (a *Animal) SaveID() string { return a.orders.saveID }

// WildByNature reports whether the animal would be wild if no owner had chosen:
// it was added wild or startled, and not lured since.
func (a *Animal) WildByNature() bool { return a.orders.tamed.wildByNature }

// initTaming sets up the staging of an animal that is being added.
func (a *Animal) initTaming(w *World, in Add) {
	a.orders.saveID = in.SaveID.Or(pets.Some(strconv.Itoa(int(a.id)))).Value
	a.becomeTame(w, !in.Wild || in.Rehearse)
}

// TameChoices returns the choices that are kept, oldest first. Those that the
// world has overridden are among them until the gate is next at [Saving].
func (w *World) TameChoices() []TameChoice { return slices.Clone(w.orders.choices) }

// Owners returns the owners who are present. See [Join].
func (w *World) Owners() []string { return slices.Clone(w.orders.owners) }

func (w *World) ownerPresent(owner string) bool { return slices.Contains(w.orders.owners, owner) }

// chooseTame is the order [SetTame].
func (w *World) chooseTame(owner string, a *Animal, tame bool) Refusal {
	switch id := a.orders.saveID; {
	case id == "":
		a.orders.tamed.chooser = owner
	case w.bySaveID()[id] == nil:
		w.reportShared(a)
	default:
		choice := TameChoice{Owner: owner, Place: w.scene.Place.name, SaveID: id, Tame: tame}
		if refusal := w.keepChoice(choice); refusal != "" {
			return refusal
		}
	}
	a.setTame(w, tame)
	return ""
}

// keepChoice makes a choice the newest, in place of its owner's last for that animal.
func (w *World) keepChoice(choice TameChoice) Refusal {
	b := &w.orders
	b.choices = slices.DeleteFunc(b.choices, func(c TameChoice) bool {
		c.Tame = choice.Tame
		return c == choice
	})
	switch {
	case w.choicesOf(choice.Owner) >= ChoicesPerOwner:
		return OwnerFull
	case len(b.choices) >= ChoicesInAll:
		return ChoicesFull
	}
	b.choices = append(b.choices, choice)
	return ""
}

func (w *World) choicesOf(owner string) (n int) {
	for i := range w.orders.choices {
		if w.orders.choices[i].Owner == owner {
			n++
		}
	}
	return n
}

// forgetChoices reports whether the owner had any.
func (w *World) forgetChoices(owner string) bool {
	had := w.choicesOf(owner) > 0
	w.orders.choices = slices.DeleteFunc(w.orders.choices, func(c TameChoice) bool { return c.Owner == owner })
	for i := range w.animals {
		if t := &w.animals[i].orders.tamed; t.chooser == owner {
			t.chooser, had = "", true
		}
	}
	return had
}

// bySaveID returns the animal that has each save id, or nil where several do.
func (w *World) bySaveID() map[string]*Animal {
	animals := make(map[string]*Animal, len(w.animals))
	for a := range w.Animals() {
		id := a.orders.saveID
		if _, shared := animals[id]; shared {
			a = nil
		}
		animals[id] = a
	}
	return animals
}

func (w *World) reportShared(a *Animal) {
	if a.orders.tamed.reported {
		return
	}
	for other := range w.Animals() {
		if other.orders.saveID == a.orders.saveID {
			other.orders.tamed.reported = true
		}
	}
	w.log(pets.Warning, "shared-save-id",
		fmt.Sprintf("Several animals have the save id %q, so no tame choice is kept for them.", a.orders.saveID))
}

// applyChoices applies some owners' choices for the present place. The newest wins.
func (w *World) applyChoices(of func(owner string) bool) {
	if len(w.orders.choices) == 0 {
		return
	}
	animals := w.bySaveID()
	for _, c := range w.orders.choices {
		if a := animals[c.SaveID]; a != nil && !a.loop.on && c.Place == w.scene.Place.name && of(c.Owner) {
			a.setTame(w, c.Tame)
		}
	}
}

// dropOverridden drops the choices for a place that their animals no longer bear
// out. Those of absent owners were never applied, and are kept.
func (w *World) dropOverridden(place *Place) {
	animals := w.bySaveID()
	w.orders.choices = slices.DeleteFunc(w.orders.choices, func(c TameChoice) bool {
		a := animals[c.SaveID]
		return a != nil && c.Place == place.name && a.Tame() != c.Tame && w.ownerPresent(c.Owner)
	})
}

// Join makes an owner present, and applies the tame choices that were kept for it
// while it was absent. An owner also joins by giving an order.
type Join struct{ Owner string }

func (in Join) apply(w *World) {
	if CheckOwner(in.Owner) == nil && !w.ownerPresent(in.Owner) {
		w.orders.owners = append(w.orders.owners, in.Owner)
		w.applyChoices(func(owner string) bool { return owner == in.Owner })
	}
}

// Restore replaces the tame choices with those of a saved scene, and applies
// those whose owners are present. Any beyond the limits, or with an invalid owner
// or no save id, are left out.
type Restore struct{ Choices []TameChoice }

func (in Restore) apply(w *World) {
	var kept []TameChoice
	seen, counts := map[TameChoice]bool{}, map[string]int{}
	for _, c := range slices.Backward(in.Choices) {
		key := TameChoice{Owner: c.Owner, Place: c.Place, SaveID: c.SaveID}
		room := counts[c.Owner] < ChoicesPerOwner && len(kept) < ChoicesInAll
		if room && !seen[key] && c.SaveID != "" && CheckOwner(c.Owner) == nil {
			kept, seen[key] = append(kept, c), true
			counts[c.Owner]++
		}
	}
	slices.Reverse(kept)
	w.orders.choices = kept
	w.applyChoices(w.ownerPresent)
}
