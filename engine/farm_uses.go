package engine

import (
	"slices"

	"petpreview/pets"
)

func (c Cast) farmUses() []Use {
	var uses []Use
	for _, id := range c.farmBehaviors() {
		for d := range pets.Direction(4) {
			uses = append(uses, c.farmUsesOf(id, d)...)
		}
	}
	return uses
}

// farmUsesOf returns the uses of one behaviour with one facing.
func (c Cast) farmUsesOf(id string, d pets.Direction) (uses []Use) {
	add := func(seen Frequency, frames ...int) {
		for _, frame := range frames {
			if !slices.ContainsFunc(uses, func(u Use) bool { return u.Frame == frame }) {
				uses = append(uses, c.use(id, d, frame))
				uses[len(uses)-1].Seen = seen
			}
		}
	}
	l := layoutOf(c.Farm)
	idle := l.idleFrame(d)
	second := l.nextIdleFrame(idle, d)
	switch id {
	case Standing:
		add(Often, walkRow(d))
		for _, frame := range []int{l.turnRow(d), idle, second} {
			// A stop that keeps an idle frame counts as part of the idle.
			if stop := l.stopFrame(sprite{frame: frame, columns: pets.SheetColumns}); stop != idle && stop != second {
				add(Seldom, stop)
			}
		}
		if c.Age == pets.Baby && c.Farm.BabiesFollowAdults {
			add(Seldom, rowFrom(l.turnRow(d))...) // It can drop its direction before the first step.
		}
	case pets.Walk:
		add(Often, rowFrom(walkRow(d))...)
		if c.digs() && d == pets.Left {
			add(Seldom, overrunFrame)
		}
	case Idling:
		add(Often, idle)
		switch {
		case l.flipped && l.doubled:
			add(Often, second) // A stop shows it.
		case c.digs():
			add(Seldom, second) // The end of a dig shows it.
		default:
			add(Never, second)
		}
	case Eating:
		add(Often, rowFrom(l.eatRow())...)
	case Digging:
		add(Often, digFrame(d, 0), digFrame(d, 1))
	case Swimming:
		// A meal in water shows the frames for land.
		add(Often, append(rowFrom(walkRow(d)), idle, second)...)
		add(Seldom, rowFrom(l.turnRow(d))...)
		if d == pets.Left {
			add(Seldom, pets.WalkRow(d)) // Petting turns it toward the player.
		}
		for i := range uses {
			uses[i].Src = c.Source(uses[i].Frame, true)
			uses[i].Frame = c.cellAt(uses[i].Src.Min)
		}
	case pets.Sleep:
		if d == pets.Down {
			add(Often, c.Farm.SleepFrame)
		}
	}
	return uses
}

func rowFrom(first int) []int { return []int{first, first + 1, first + 2, first + 3} }
