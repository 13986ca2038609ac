package edits

import (
	"slices"
	"strconv"

	"petpreview/cmd/preview/internal/document"
	"petpreview/pets"
)

func exitTo(id string, weight float32) pets.Change {
	return pets.Change{Behavior: pets.Some(id), Weight: weight}
}

// targets returns the other behaviours that b's exits name, each once.
func (b Behavior) targets() (ids []string) {
	for _, trigger := range pets.Triggers() {
		for _, exit := range b.Changes(trigger) {
			for _, t := range document.Targets(exit) {
				if t.ID != b.ID && !slices.Contains(ids, t.ID) {
					ids = append(ids, t.ID)
				}
			}
		}
	}
	return ids
}

// ExitAt returns where one of the behaviour's exits lies in the document.
func (b Behavior) ExitAt(trigger pets.Trigger, i int) document.Field {
	return b.At().In(trigger.Field()).Item(i)
}

// Unsuited says why a trigger is of no use to the behaviour as it is, or "" if it is of use.
func (b Behavior) Unsuited(trigger pets.Trigger) string {
	hops := slices.ContainsFunc(b.Animation, func(e pets.Entry) bool { return e.Jump })
	switch {
	case trigger == pets.AnimationEnd && len(b.Animation) == 0:
		return b.ID + " has no animation of its own that could end."
	case trigger == pets.JumpLand && !hops:
		return b.ID + " does not hop, so it would land at once. Give one of its entries a hop first."
	}
	return ""
}

// UsualTrigger returns the trigger for a new exit: the one by which the behaviour leaves now, or else chance.
func (b Behavior) UsualTrigger() pets.Trigger {
	if _, _, timed := b.Timer(); timed {
		return pets.Timeout
	}
	for _, trigger := range []pets.Trigger{pets.AnimationEnd, pets.JumpLand} {
		if len(b.Changes(trigger)) > 0 && b.Unsuited(trigger) == "" {
			return trigger
		}
	}
	return pets.Random
}

// AddExit adds an exit at the end of a trigger's list, with a fair weight.
func (b Behavior) AddExit(trigger pets.Trigger, to string) []document.Edit {
	return b.appendExit(trigger, exitTo(to, usualWeight(b.Changes(trigger))))
}

// appendExit also sets what the trigger needs in order to fire.
func (b Behavior) appendExit(trigger pets.Trigger, exit pets.Change) []document.Edit {
	var all []document.Edit
	switch _, _, timed := b.Timer(); {
	case trigger == pets.Timeout && !timed:
		least, most := usualTimer(b.Behavior)
		all = append(all, b.set("MinimumDuration", least), b.set("MaximumDuration", most))
	case trigger == pets.Random && b.RandomBehaviorChangeChance <= 0:
		all = append(all, b.set("RandomBehaviorChangeChance", usualChance))
	case trigger == pets.AnimationEnd && b.LoopMode == pets.Hold: // Together, these can crash the game.
		all = append(all, document.Remove(b.At().In("LoopMode")))
	}
	return append(all, document.Set(b.ExitAt(trigger, -1), exit))
}

func (b Behavior) set(field string, value any) document.Edit {
	return document.Set(b.At().In(field), value)
}

// RemoveExit removes an exit. With the last of a list goes the timer, count or chance that led to it, since the
// game crashes on a timer or a count that has no list.
func (b Behavior) RemoveExit(trigger pets.Trigger, i int) []document.Edit {
	if len(b.Changes(trigger)) > 1 {
		return []document.Edit{document.Remove(b.ExitAt(trigger, i))}
	}
	return b.removeList(trigger)
}

func (b Behavior) removeList(trigger pets.Trigger) []document.Edit {
	all := []document.Edit{document.Remove(b.At().In(trigger.Field()))}
	remove := func(field string, set bool) {
		if set {
			all = append(all, document.Remove(b.At().In(field)))
		}
	}
	switch trigger {
	case pets.Timeout:
		remove("Duration", b.Duration >= 0)
		remove("MinimumDuration", b.MinimumDuration >= 0)
		remove("MaximumDuration", b.MaximumDuration >= 0)
	case pets.AnimationEnd:
		remove("AnimationMinimumLoops", b.AnimationMinimumLoops >= 0)
		remove("AnimationMaximumLoops", b.AnimationMaximumLoops >= 0)
		// Played once with nowhere to go, it would fall back on a standing cell.
		if b.LoopMode == pets.None && b.AnimationMaximumLoops > 0 {
			all = append(all, b.set("LoopMode", pets.Loop))
		} else if b.LoopMode == pets.None && len(b.Animation) > 0 {
			all = append(all, b.set("LoopMode", pets.Hold))
		}
	case pets.Random:
		remove("RandomBehaviorChangeChance", b.RandomBehaviorChangeChance != 0)
	case pets.PlayerNearby, pets.JumpLand:
	}
	return all
}

// WeightFor returns the weight that gives an exit a share of its list's picks, in two digits. It is false for an
// exit that has the list to itself.
func WeightFor(list []pets.Change, i int, share float64) (weight float32, ok bool) {
	var others float64
	for j, exit := range list {
		if j != i {
			others += float64(max(0, exit.Weight))
		}
	}
	return inDigits(others*share/(1-share), 2), others > 0
}

// inDigits rounds a positive number to so many significant digits.
func inDigits(n float64, digits int) float32 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(n, 'g', digits, 64), 32)
	return float32(rounded)
}

// ChangeTrigger moves an exit to the end of another trigger's list.
func (b Behavior) ChangeTrigger(from pets.Trigger, i int, to pets.Trigger) []document.Edit {
	return append(b.appendExit(to, b.Changes(from)[i]), b.RemoveExit(from, i)...)
}

// redirect rewrites one list for the deletion of the behaviour gone. See [Behavior.Delete].
func (b Behavior) redirect(trigger pets.Trigger, gone, next string) (all []document.Edit) {
	list := b.Changes(trigger)
	leadsTo := func(wanted func(document.Target) bool) bool {
		return slices.ContainsFunc(list, func(exit pets.Change) bool {
			// An exit that is only for outdoors would leave no way out indoors.
			return !exit.OutsideOnly && slices.ContainsFunc(document.Targets(exit), wanted)
		})
	}
	if next == b.ID {
		next = pets.Walk
	}
	hasWayBack := leadsTo(func(t document.Target) bool { return getsBack(b.Pet, t.ID, gone, b.ID) })
	hasNext := leadsTo(func(t document.Target) bool { return t.ID == next })
	needless := next == b.ID || hasNext || next == pets.Walk && hasWayBack
	removed := 0
	for i, exit := range slices.Backward(list) {
		targets := document.Targets(exit)
		lost := slices.DeleteFunc(slices.Clone(targets), func(t document.Target) bool { return t.ID != gone })
		if needless && len(lost) > 0 && len(lost) == len(targets) {
			all, removed = append(all, document.Remove(b.ExitAt(trigger, i))), removed+1
			continue
		}
		for _, t := range lost {
			all = append(all, document.Set(b.ExitAt(trigger, i).In(t.Field), next))
		}
	}
	if removed > 0 && removed == len(list) {
		return b.removeList(trigger)
	}
	return all
}
