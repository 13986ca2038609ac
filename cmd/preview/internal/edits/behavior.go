// Package edits turns what an artist does into edits of the document: what a new behaviour holds, how exits follow
// a deletion, how entries are retimed, and how a dropped file enters the pack. Each function only works out the
// edits of one gesture. It changes nothing, and knows no window.
package edits

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/form"
	"petpreview/pets"
)

// These keep what is new close to the game's own pets.
const (
	usualLength  pets.Millis = 128 // of an entry: eight ticks
	shortestStay pets.Millis = 2000
	usualChance  float32     = 0.005 // on each tick, so about every three seconds
)

// UsualName is what a new behaviour is called until the artist names it.
const UsualName = "NewBehaviour"

// Behavior is a behaviour of a pet, as it is before an edit.
type Behavior struct {
	*pets.Behavior
	Pet *pets.Pet
}

// Find returns the behaviour of a pet that has an id. The pet may be nil.
func Find(pet *pets.Pet, id string) (Behavior, bool) {
	if pet == nil {
		return Behavior{}, false
	}
	b := pet.Behavior(id)
	return Behavior{b, pet}, b != nil
}

func behaviorList(pet *pets.Pet) document.Field { return document.Pet(pet.ID).In("Behaviors") }

// At returns where the behaviour lies in the document.
func (b Behavior) At() document.Field { return behaviorList(b.Pet).In(b.ID) }

// BuiltInUse says what the game itself does with a behaviour of that name, or "" if nothing.
func BuiltInUse(id string) string {
	if id == pets.Walk {
		return "The game enters Walk whenever the pet wakes or is pushed, so every pet must keep it."
	}
	return ""
}

// placeOf returns the index of a pet's behaviour of a name in any letter case, or -1.
func placeOf(pet *pets.Pet, name string) int {
	return slices.IndexFunc(pet.Behaviors, func(b pets.Behavior) bool { return strings.EqualFold(b.ID, name) })
}

// CheckName says why a new or renamed behaviour of a pet cannot have a name.
func CheckName(pet *pets.Pet, name string) error {
	switch {
	case name == "":
		return errors.New("a behaviour needs a name")
	case strings.HasPrefix(name, "#") || strings.Contains(name, "{{"):
		return errors.New("a name cannot start with # or hold {{, which Content Patcher would read as something else")
	case placeOf(pet, name) >= 0:
		return fmt.Errorf("%s already has a behaviour called %s", pet.Name, name)
	}
	return nil
}

// FreeName returns a name that the pet has no behaviour of: the one given, or else that with a number.
func FreeName(pet *pets.Pet, name string) string {
	return numbered(name, func(name string) bool { return placeOf(pet, name) >= 0 })
}

// numbered returns name, or if that is taken, name with the lowest number that is not.
func numbered(name string, taken func(string) bool) string {
	stem := strings.TrimRight(name, "0123456789")
	for n := 2; taken(name); n++ {
		name = stem + strconv.Itoa(n)
	}
	return name
}

// Looping returns a behaviour that shows cells over and over, and has no exits. Cells of one row of the built-in
// walk face that row's way, and any others are taken for side poses.
func Looping(name string, cells []int, moves bool) pets.Behavior {
	b := form.Defaults[pets.Behavior]()
	b.ID, b.WalkInDirection = name, moves
	if len(cells) == 0 {
		b.RandomizeDirection = moves
		return b
	}
	b.Animation, b.LoopMode = newEntries(cells, usualLength), pets.Loop
	if facing, ok := walkRowOf(cells); ok {
		b.Direction = pets.Some(facing.String())
	} else {
		b.IsSideBehavior, b.RandomizeDirection = true, moves
	}
	return b
}

// walkRowOf returns the direction whose row of the built-in walk holds all the cells.
func walkRowOf(cells []int) (pets.Direction, bool) {
	for d := range pets.Direction(4) {
		if first := pets.WalkRow(d); slices.Min(cells) >= first && slices.Max(cells) < first+pets.SheetColumns {
			return d, true
		}
	}
	return 0, false
}

// Add gives a pet a behaviour that can be reached, and has a way out: Walk leads to it by chance, and it leads
// back after a few seconds. A pet that has no Walk gets one.
func Add(pet *pets.Pet, b pets.Behavior) []document.Edit {
	if b.ID == pets.Walk || b.ID == pets.Sleep { // The game itself enters and leaves these.
		return []document.Edit{appendBehavior(pet, b)}
	}
	if len(Behavior{&b, pet}.targets()) == 0 {
		b.TimeoutBehaviorChanges = []pets.Change{exitTo(pets.Walk, 1)}
		if _, _, timed := b.Timer(); !timed {
			b.MinimumDuration, b.MaximumDuration = usualTimer(&b)
		}
	}
	if walk, ok := Find(pet, pets.Walk); ok {
		return append([]document.Edit{appendBehavior(pet, b)}, walk.AddExit(pets.Random, b.ID)...)
	}
	walk := Looping(pets.Walk, nil, true)
	walk.RandomBehaviorChangeChance, walk.RandomBehaviorChanges = usualChance, []pets.Change{exitTo(b.ID, 1)}
	return []document.Edit{appendBehavior(pet, walk), appendBehavior(pet, b)}
}

// usualTimer returns a timer of a few seconds that never cuts the first pass of an animation short.
func usualTimer(b *pets.Behavior) (least, most pets.Millis) {
	var pass pets.Millis
	for _, entry := range b.Animation {
		pass += pets.Millis(entry.Duration.Ticks()) * pets.MillisPerTick
	}
	least = min(max(shortestStay, pass), math.MaxInt32/2)
	return least, 2 * least
}

func appendBehavior(pet *pets.Pet, b pets.Behavior) document.Edit {
	return document.Set(behaviorList(pet).Item(-1), b)
}

// Duplicate adds a copy of the behaviour under another name. The copy becomes a choice beside the original in the
// first list that leads there, or else an exit of Walk.
func (b Behavior) Duplicate(name string) []document.Edit {
	twin := *b.Behavior
	twin.ID = name
	if len(b.targets()) > 0 {
		for exit := range b.Pet.Exits() {
			if from := (Behavior{exit.From, b.Pet}); exit.To == b.ID && from.ID != b.ID && from.isFirst() {
				return append([]document.Edit{appendBehavior(b.Pet, twin)}, from.AddExit(exit.Trigger, name)...)
			}
		}
	}
	return Add(b.Pet, twin)
}

// isFirst reports whether the game can enter the behaviour, which it cannot if an earlier one has the same id.
func (b Behavior) isFirst() bool { return b.Pet.Behavior(b.ID) == b.Behavior }

// Rename renames the behaviour, and every exit that leads to it.
func (b Behavior) Rename(name string) ([]document.Edit, error) {
	if use := BuiltInUse(b.ID); use != "" {
		return nil, errors.New(use)
	}
	if err := CheckName(b.Pet, name); err != nil && !strings.EqualFold(name, b.ID) {
		return nil, err
	}
	return []document.Edit{document.RenameBehavior(b.Pet.ID, b.ID, name)}, nil
}

// Delete removes the behaviour. An exit that led to it goes where it led instead, so that no behaviour loses its
// way out. Where that would add nothing to a list, the exit is removed.
func (b Behavior) Delete() ([]document.Edit, error) {
	if use := BuiltInUse(b.ID); use != "" {
		return nil, errors.New(use)
	}
	if b.ID == pets.Sleep { // Exits to Sleep stay, since it needs no data.
		return []document.Edit{document.Remove(b.At())}, nil
	}
	var all []document.Edit
	next := b.wayBackToWalk()
	for i := range b.Pet.Behaviors {
		if from := (Behavior{&b.Pet.Behaviors[i], b.Pet}); from.isFirst() && from.ID != b.ID {
			for _, trigger := range pets.Triggers() {
				all = append(all, from.redirect(trigger, b.ID, next)...)
			}
		}
	}
	return append(all, document.RemoveBehavior(b.Pet.ID, b.ID)), nil
}

// wayBackToWalk returns the first behaviour that b leads to from which a pet gets back to Walk without b, or else Walk.
func (b Behavior) wayBackToWalk() string {
	for _, next := range b.targets() {
		if getsBack(b.Pet, next, b.ID) {
			return next
		}
	}
	return pets.Walk
}

// getsBack reports whether exits lead from a behaviour to Walk, without passing through some others.
func getsBack(pet *pets.Pet, start string, avoided ...string) bool {
	seen, waiting := slices.Clone(avoided), []string{start}
	for len(waiting) > 0 {
		id := waiting[0]
		waiting = waiting[1:]
		if id == pets.Walk {
			return true
		}
		if b, ok := Find(pet, id); ok && !slices.Contains(seen, id) {
			seen, waiting = append(seen, id), append(waiting, b.targets()...)
		}
	}
	return false
}

// usualWeight returns the weight with which a new exit gets a fair share of a list.
func usualWeight(list []pets.Change) float32 {
	var total, count float64
	for _, exit := range list {
		if exit.Weight > 0 && len(document.Targets(exit)) > 0 {
			total, count = total+float64(exit.Weight), count+1
		}
	}
	if count == 0 {
		return 1
	}
	return inDigits(total/count, 1)
}
