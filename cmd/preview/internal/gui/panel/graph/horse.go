package graph

import (
	"petpreview/engine"
	"petpreview/pets"
)

// horseGroups returns the ways out of a horse's behaviour. They are fixed in the
// game, and most are the farmer's doing, so watching it would not find them.
func horseGroups(behavior string, facing pets.Direction) []group {
	way := func(title, when, to string) group {
		return group{title: title, when: when, exits: []exit{{option: -1, to: to, share: 1}}}
	}
	getOn, carrot := way("A click", "the farmer gets on", engine.Riding), way("A carrot", "", engine.Eating)
	switch behavior {
	case engine.Standing:
		if facing == pets.Down {
			return []group{{title: "By chance", when: "never while it faces down"}, getOn, carrot}
		}
		return []group{way("By chance", "after about 8 s", engine.Idling), getOn, carrot}
	case engine.Idling:
		return []group{way("At its end", "", engine.Standing), getOn, carrot}
	case engine.Eating:
		return []group{way("At its end", "after 93 ticks", engine.Standing)}
	case engine.Riding:
		return []group{way("A key", "while it is held", engine.Galloping),
			way("A click", "the farmer gets off", engine.Standing)}
	default:
		return []group{way("No key", "at once", engine.Riding)}
	}
}

func (m *machine) linkHorse(cast engine.Cast) {
	for _, from := range cast.Behaviors() {
		for _, g := range horseGroups(from, pets.Right) {
			m.link(from, g.exits[0].to)
		}
	}
	m.explore(m.index[engine.Standing])
}
