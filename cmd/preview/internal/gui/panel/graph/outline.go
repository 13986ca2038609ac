package graph

import (
	"cmp"
	"slices"
)

// Names are long and the pane is narrow, so the machine is set out like an
// outline: one state a row, indented under the state that first leads to it.
// Those links branch off on the left. Every other link runs along a lane on the
// right, which all links into one state share. Pets' machines are mostly hubs
// whose spokes lead back, and for those nothing crosses.

// outline is a machine's arrangement in rows and lanes.
type outline struct {
	rows  []row
	rowOf []int // by state
	buses []bus
	lanes int
}

type row struct {
	state, depth int
	parent       int // its row, or -1
}

// bus is all the links into one row, apart from its parent's.
type bus struct {
	to          int
	from        []int
	top, bottom int
	lane        int // 0 is the nearest to the states
}

// tree is a state with those that are indented under it.
type tree struct {
	state    int
	children []*tree
}

// arrange sets out a machine, indenting no more than so many times.
func arrange(m *machine, deepest int) *outline {
	o := &outline{rowOf: make([]int, len(m.states))}
	placed := make([]bool, len(m.states))
	for _, root := range m.order {
		if !placed[root] {
			o.place(m, grow(m, root, deepest, placed), 0, -1)
		}
	}
	o.route(m)
	return o
}

// grow gathers the states not yet placed that lie within reach of a root.
func grow(m *machine, root, reach int, placed []bool) *tree {
	top := &tree{state: root}
	placed[root] = true
	level := []*tree{top}
	for range reach {
		var next []*tree
		for _, t := range level {
			for _, to := range m.states[t.state].to {
				if !placed[to] {
					placed[to], t.children = true, append(t.children, &tree{state: to})
				}
			}
			next = append(next, t.children...)
		}
		level = next
	}
	return top
}

func (o *outline) place(m *machine, t *tree, depth, parent int) {
	at := len(o.rows)
	o.rowOf[t.state], o.rows = at, append(o.rows, row{t.state, depth, parent})
	ranks := t.ranks(m)
	slices.SortStableFunc(t.children, func(a, b *tree) int { return cmp.Compare(ranks[a], ranks[b]) })
	for _, child := range t.children {
		o.place(m, child, depth+1, at)
	}
}

// ranks orders a tree's children so that short links lie within long ones: first
// those that only lead back, then those linked to one another, then those that leave.
func (t *tree) ranks(m *machine) map[*tree]int {
	const toSibling, fromSibling, leaves = 1, 2, 3
	branch := map[int]*tree{}
	for _, child := range t.children {
		child.each(func(state int) { branch[state] = child })
	}
	ranks := map[*tree]int{}
	for state, child := range branch {
		for _, to := range m.states[state].to {
			switch other := branch[to]; {
			case to == t.state || other == child:
			case other == nil:
				ranks[child] = leaves
			default:
				ranks[child], ranks[other] = max(ranks[child], toSibling), max(ranks[other], fromSibling)
			}
		}
	}
	return ranks
}

func (t *tree) each(visit func(state int)) {
	visit(t.state)
	for _, child := range t.children {
		child.each(visit)
	}
}

// route gives each bus the nearest free lane, shortest first.
func (o *outline) route(m *machine) {
	sources := make([][]int, len(o.rows))
	for at, r := range o.rows {
		for _, state := range m.states[r.state].to {
			if to := o.rowOf[state]; o.rows[to].parent != at {
				sources[to] = append(sources[to], at)
			}
		}
	}
	for to, from := range sources {
		if len(from) > 0 {
			top, bottom := min(to, from[0]), max(to, from[len(from)-1])
			o.buses = append(o.buses, bus{to: to, from: from, top: top, bottom: bottom})
		}
	}
	slices.SortStableFunc(o.buses, func(a, b bus) int { return cmp.Compare(a.bottom-a.top, b.bottom-b.top) })
	for i := range o.buses {
		b := &o.buses[i]
		taken := make([]bool, o.lanes+1)
		for _, other := range o.buses[:i] {
			taken[other.lane] = taken[other.lane] || other.top <= b.bottom && b.top <= other.bottom
		}
		b.lane = slices.Index(taken, false)
		o.lanes = max(o.lanes, b.lane+1)
	}
}
