package graph

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"petpreview/cmd/preview/internal/gui/studio/studiotest"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/gui/ui/uitest"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/engine"
	"petpreview/pets"
)

// crossings counts where a link on its way to or from its lane cuts a nearer lane.
func (o *outline) crossings() (n int) {
	// Links arrive in the upper half of a row, and leave in the lower.
	ends := func(b bus) []int {
		halves := []int{2 * b.to}
		for _, from := range b.from {
			halves = append(halves, 2*from+1)
		}
		return halves
	}
	for _, outer := range o.buses {
		for _, inner := range o.buses {
			for _, y := range ends(outer) {
				if span := ends(inner); inner.lane < outer.lane && slices.Min(span) < y && y < slices.Max(span) {
					n++
				}
			}
		}
	}
	return n
}

func TestBuiltInPetsHaveNoCrossings(t *testing.T) {
	s, _ := studiotest.Open(t)
	for _, pet := range s.Catalog().Pets() {
		o := arrange(newMachine(subject.Pet(pet.ID, "").Cast(s.Catalog()), nil), 4)
		if n := o.crossings(); n > 0 || o.lanes > 3 || len(o.rows) != len(pet.BehaviorIDs()) {
			t.Errorf("%s has %d rows, %d lanes and %d crossings", pet.ID, len(o.rows), o.lanes, n)
		}
	}
}

// tangle returns a pet of a hundred behaviours, each with so many exits at random.
func tangle(seed uint64, exits int) engine.Cast {
	random := rand.New(rand.NewPCG(seed, 0))
	name := func(i int) string { return fmt.Sprintf("Author.SomeLongModName_Behaviour%d", i) }
	behaviors := []pets.Behavior{leading(pets.Walk, name(0))}
	for i := range 100 {
		targets := []string{name(i + 1)}
		for range exits - 1 {
			targets = append(targets, name(random.IntN(105)))
		}
		behaviors = append(behaviors, leading(name(i), targets...))
	}
	return castOf(behaviors...)
}

func TestAnyMachineIsLaidOutWhole(t *testing.T) {
	for seed := range uint64(12) {
		m, width := newMachine(tangle(seed, 1+int(seed%4)), nil), 216+30*float64(seed)
		var d *diagram
		uitest.New(t, uitest.Func(func(c *ui.Context) { d = measure(c, m, width) }), 10, 10).Frame()

		links := 0
		for _, s := range m.states {
			links += len(s.to)
		}
		for at, r := range d.rows {
			if r.parent >= 0 {
				links--
			}
			if n := d.nodes[at]; n.left < 0 || n.right > d.laneX || len(n.label) < min(12, len(d.state(at).id)) {
				t.Errorf("seed %d: %+v does not fit before %g", seed, n, d.laneX)
			}
		}
		for i, b := range d.buses {
			links -= len(b.from)
			for _, other := range d.buses[:i] {
				if other.lane == b.lane && other.top <= b.bottom && b.top <= other.bottom {
					t.Errorf("seed %d: %+v and %+v overlap", seed, b, other)
				}
			}
		}
		if links != 0 || len(d.rows) != len(m.states) || d.laneX+float64(d.lanesRoom-1)*laneGap > width {
			t.Errorf("seed %d: %d links are lost, %d of %d states have rows, lanes start at %g of %g", seed, links, len(d.rows),
				len(m.states), d.laneX, width)
		}
	}
}
