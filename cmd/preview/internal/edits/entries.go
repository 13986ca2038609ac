package edits

import (
	"math"
	"slices"

	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/form"
	"petpreview/cmd/preview/internal/timing"
	"petpreview/engine"
	"petpreview/pets"
)

// In this file, entries are named by their places in the animation, in rising order.

func newEntries(cells []int, length pets.Millis) []pets.Entry {
	entries := make([]pets.Entry, len(cells))
	blank := form.Defaults[pets.Entry]()
	for i, cell := range cells {
		entries[i] = blank
		entries[i].Frame, entries[i].Duration = cell, length
	}
	return entries
}

func (b Behavior) animation() document.Field { return b.At().In("Animation") }

// EntryAt returns where an entry lies in the document.
func (b Behavior) EntryAt(i int) document.Field { return b.animation().Item(i) }

// Places returns so many places in a row, from the first.
func Places(first, count int) []int {
	places := make([]int, count)
	for i := range places {
		places[i] = first + i
	}
	return places
}

// InsertCells adds an entry for each cell before a place, as long as the entry beside them. A behaviour that had
// no animation now loops them.
func (b Behavior) InsertCells(before int, cells []int) []document.Edit {
	if len(b.Animation) == 0 {
		all := []document.Edit{b.set("Animation", newEntries(cells, usualLength))}
		if b.LoopMode == pets.None && b.AnimationEndBehaviorChanges == nil {
			all = append(all, b.set("LoopMode", pets.Loop))
		}
		return all
	}
	return b.insert(before, newEntries(cells, b.Animation[max(0, before-1)].Duration))
}

func (b Behavior) insert(before int, entries []pets.Entry) (all []document.Edit) {
	for i, entry := range entries {
		all = append(all, document.Insert(b.animation(), before+i, entry))
	}
	return all
}

// ReplaceCells shows the cells in the entries from a place on, which keep their lengths and sounds. Cells beyond
// the last entry get new ones.
func (b Behavior) ReplaceCells(first int, cells []int) (all []document.Edit) {
	fitting := min(len(cells), len(b.Animation)-first)
	for i, cell := range cells[:fitting] {
		all = append(all, document.Set(b.EntryAt(first+i).In("Frame"), cell))
	}
	if fitting < len(cells) {
		all = append(all, b.InsertCells(len(b.Animation), cells[fitting:])...)
	}
	return all
}

// DuplicateEntries puts copies of the entries after the last of them, and returns the copies' places.
func (b Behavior) DuplicateEntries(entries []int) (all []document.Edit, places []int) {
	copies := make([]pets.Entry, len(entries))
	for i, place := range entries {
		copies[i] = b.Animation[place]
	}
	after := entries[len(entries)-1] + 1
	return b.insert(after, copies), Places(after, len(entries))
}

// RemoveEntries removes the entries. With the last goes the list, since an empty one stops the built-in walk.
func (b Behavior) RemoveEntries(entries []int) (all []document.Edit) {
	if len(entries) == len(b.Animation) {
		return []document.Edit{document.Remove(b.animation())}
	}
	for _, place := range slices.Backward(entries) {
		all = append(all, document.Remove(b.EntryAt(place)))
	}
	return all
}

// MoveEntries gathers the entries before a place, and returns where they then are.
func (b Behavior) MoveEntries(entries []int, before int) (all []document.Edit, places []int) {
	earlier, _ := slices.BinarySearch(entries, before)
	places = Places(before-earlier, len(entries))
	move := func(i int) {
		if entries[i] != places[i] {
			all = append(all, document.Move(b.animation(), entries[i], places[i]))
		}
	}
	// From the gap outward, so that no move shifts an entry that has yet to move.
	for i := earlier - 1; i >= 0; i-- {
		move(i)
	}
	for i := earlier; i < len(entries); i++ {
		move(i)
	}
	return all, places
}

// Switch turns a field of each entry on, or takes it away.
func (b Behavior) Switch(entries []int, field string, on bool) (all []document.Edit) {
	for _, place := range entries {
		if at := b.EntryAt(place).In(field); on {
			all = append(all, document.Set(at, true))
		} else {
			all = append(all, document.Remove(at))
		}
	}
	return all
}

// soundsAtStart reports whether an entry's sound belongs in SoundOnStart. The game plays a first entry's own sound
// only when the animation comes round to it again, which one that plays once never does.
func (b Behavior) soundsAtStart(place int) bool {
	_, repeats, counted := b.Loops()
	comesRound := b.LoopMode == pets.Loop || b.LoopMode == pets.None && counted && repeats > 0
	return place == 0 && !comesRound
}

// SoundOf returns the cue that is played for an entry, or "".
func (b Behavior) SoundOf(place int) string {
	if b.soundsAtStart(place) {
		return b.SoundOnStart.Or(b.Animation[place].Sound).Value
	}
	return b.Animation[place].Sound.Value
}

// SetSound plays a cue as each entry begins, or with no entries as the behaviour does.
func (b Behavior) SetSound(entries []int, cue string) (all []document.Edit) {
	if len(entries) == 0 {
		return []document.Edit{b.set("SoundOnStart", cue)}
	}
	for _, place := range entries {
		if b.soundsAtStart(place) {
			all = append(all, b.set("SoundOnStart", cue))
		} else {
			all = append(all, document.Set(b.EntryAt(place).In("Sound"), cue))
		}
	}
	return all
}

// ClearSound undoes [Behavior.SetSound].
func (b Behavior) ClearSound(entries []int) (all []document.Edit) {
	for _, place := range entries {
		if b.soundsAtStart(place) && b.SoundOnStart.Set {
			all = append(all, document.Remove(b.At().In("SoundOnStart")))
		}
		if b.Animation[place].Sound.Set {
			all = append(all, document.Remove(b.EntryAt(place).In("Sound")))
		}
	}
	return all
}

// Lengths returns how many ticks each entry of the animation lasts.
func (b Behavior) Lengths(rules engine.Rules) []pets.Ticks {
	lengths := make([]pets.Ticks, len(b.Animation))
	for i, entry := range b.Animation {
		lengths[i] = rules.Ticks(entry.Duration)
	}
	return lengths
}

// Retime gives the animation's entries these lengths. One that has its length already keeps the number written.
func (b Behavior) Retime(lengths []pets.Ticks, rules engine.Rules) (all []document.Edit) {
	for i, was := range b.Lengths(rules) {
		if lengths[i] != was {
			all = append(all, document.Set(b.EntryAt(i).In("Duration"), timing.MillisFor(lengths[i], rules)))
		}
	}
	return all
}

// Lengthened returns the lengths with those of some entries longer by so many ticks, and none under one tick.
func Lengthened(lengths []pets.Ticks, entries []int, by pets.Ticks) []pets.Ticks {
	lengths = slices.Clone(lengths)
	for _, place := range entries {
		lengths[place] = max(1, lengths[place]+by)
	}
	return lengths
}

// Levelled returns the lengths with those of some entries all the same.
func Levelled(lengths []pets.Ticks, entries []int, length pets.Ticks) []pets.Ticks {
	lengths = slices.Clone(lengths)
	for _, place := range entries {
		lengths[place] = length
	}
	return lengths
}

// Stretched returns lengths in the same proportions that add up to a total, or to one tick each if that is more.
// Each entry ends on the tick nearest to where it should, so odd ticks are spread through the cycle.
func Stretched(lengths []pets.Ticks, total pets.Ticks) []pets.Ticks {
	total = max(total, pets.Ticks(len(lengths)))
	stretched, scale := make([]pets.Ticks, len(lengths)), float64(total)/float64(Total(lengths))
	var oldEnd, newEnd pets.Ticks
	for i, length := range lengths {
		oldEnd += length
		roomForTheRest := total - pets.Ticks(len(lengths)-1-i)
		end := min(max(pets.Ticks(math.Round(float64(oldEnd)*scale)), newEnd+1), roomForTheRest)
		stretched[i], newEnd = end-newEnd, end
	}
	return stretched
}

// Total adds up lengths.
func Total(lengths []pets.Ticks) (total pets.Ticks) {
	for _, length := range lengths {
		total += length
	}
	return total
}
