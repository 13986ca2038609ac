package graph

import (
	"slices"

	"petpreview/engine"
	"petpreview/pets"
)

// machine is an animal's states, and which leads to which.
type machine struct {
	states []state
	index  map[string]int
	order  []int  // of the states, by their distance from the start
	survey survey // nil for a pet
}

type state struct {
	id        string
	to        []int // other states, each once
	unknown   bool  // an exit names it, but the data lacks it
	unreached bool  // no chain of exits leads to it
}

// newMachine returns the machine of an animal. That of a farm animal has the exits
// in its survey, which is nil until it has been made.
func newMachine(cast engine.Cast, seen survey) *machine {
	m := &machine{index: map[string]int{}}
	for _, id := range cast.Behaviors() {
		m.add(id, false)
	}
	switch cast.Kind() {
	case engine.Horse:
		m.linkHorse(cast)
		return m
	case engine.FarmAnimal:
		m.survey = seen
		for _, from := range cast.Behaviors() {
			for _, to := range m.survey.targets(from) {
				m.link(from, to)
			}
		}
		m.link(pets.Sleep, engine.Standing)
		m.explore()
		return m
	case engine.Pet:
	}
	for exit := range cast.Pet.Exits() {
		if cast.Pet.Behavior(exit.From.ID) == exit.From { // The game never enters a second of the same id.
			m.link(exit.From.ID, exit.To)
		}
	}
	m.link(pets.Sleep, pets.Walk)
	for _, i := range m.explore(m.index[pets.Walk], m.index[pets.Sleep]) {
		m.states[i].unreached = true
	}
	return m
}

// add returns the index of a state, which it adds if it is new.
func (m *machine) add(id string, unknown bool) int {
	i, ok := m.index[id]
	if !ok {
		i = len(m.states)
		m.index[id], m.states = i, append(m.states, state{id: id, unknown: unknown})
	}
	return i
}

func (m *machine) link(from, to string) {
	source, target := m.add(from, true), m.add(to, true)
	if s := &m.states[source]; source != target && !slices.Contains(s.to, target) {
		s.to = append(s.to, target)
	}
}

// explore puts the states in order, and returns those that no start leads to.
func (m *machine) explore(starts ...int) (unreached []int) {
	seen := make([]bool, len(m.states))
	visit := func(i int) {
		if !seen[i] {
			seen[i], m.order = true, append(m.order, i)
		}
	}
	spread := func(start int) {
		next := len(m.order)
		for visit(start); next < len(m.order); next++ {
			for _, to := range m.states[m.order[next]].to {
				visit(to)
			}
		}
	}
	for _, start := range starts {
		spread(start)
	}
	reached := len(m.order)
	for i := range m.states {
		spread(i)
	}
	return m.order[reached:]
}
