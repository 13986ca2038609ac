package engine_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"petpreview/engine"
	"petpreview/pets"
)

// someBehavior returns one with a random few of the fields that bear on time.
func someBehavior(r *rand.Rand, id string, ids []string) pets.Behavior {
	other := func() string { return ids[r.IntN(len(ids))] }
	b := behavior(id)
	for _, o := range []option{
		walks, turns, plays(pets.LoopMode(r.IntN(3)), pets.Millis(r.IntN(900)), 16, 17, 99),
		endsIn(other()), loops(r.IntN(3)),
		after(pets.Millis(r.IntN(2000)), other()), sometimes(other(), other()), sometimes(other()),
		func(b *pets.Behavior) { b.MoveSpeed = pets.Pixels(r.IntN(12)) },
		func(b *pets.Behavior) { b.Shake, b.PlayerNearbyBehaviorChanges = 300, to(other()) },
		func(b *pets.Behavior) {
			if b.Animation != nil {
				b.Animation[0].Jump, b.JumpLandBehaviorChanges = true, [][]pets.Change{nil, to(other())}[r.IntN(2)]
			}
		},
	} {
		if r.IntN(5) < 2 {
			o(&b)
		}
	}
	return b
}

// someHistory returns a random pet's, with now and then an input.
func someHistory(r *rand.Rand, ticks pets.Ticks) (h *engine.History, hasInput map[pets.Ticks]bool) {
	ids, pet := []string{pets.Walk, "A", "B", pets.Sleep, "Nowhere"}, petOf()
	for _, id := range ids[:3+r.IntN(2)] {
		pet.Behaviors = append(pet.Behaviors, someBehavior(r, id, ids))
	}
	pet.RepeatContentSoundAfter = 2500
	setup := setupOf(pet)
	setup.Seed, setup.Rules = r.Uint64(), []engine.Rules{engine.Game, engine.Wiki}[r.IntN(2)]
	setup.Rehearse = r.IntN(10) == 0

	choices := []engine.Input{
		engine.Stroke{Animal: 1}, engine.Stroke{Animal: 1}, engine.Enter{Animal: 1, Behavior: "A"},
		engine.Enter{Animal: 1, Behavior: "B"},
		engine.Face{Animal: 1, Facing: pets.Left}, engine.Steer{X: 1}, engine.Add{Cast: setup.Cast, Behavior: "A"},
		engine.Order{Verb: engine.Run, Owner: "me", Animal: 1, Seconds: 1},
		engine.Order{Verb: engine.Sleep, Owner: "me", Animal: 1},
		engine.SetScene{Scene: engine.Scene{Time: 1950, ClockRuns: true}}, engine.SetScene{Scene: engine.Scene{Time: 2100}},
		engine.SetScene{Scene: engine.Scene{Place: engine.Farm()}},
	}
	var inputs []engine.Timed
	hasInput = map[pets.Ticks]bool{}
	for range 3 {
		tick := pets.Ticks(r.IntN(int(ticks)))
		inputs, hasInput[tick] = append(inputs, engine.Timed{Tick: tick, Input: choices[r.IntN(len(choices))]}), true
	}
	return engine.NewHistory(setup.World(), inputs...), hasInput
}

// alike compares all of the first animal, and what can be seen of everyone else.
func alike(a, b *engine.World) bool {
	return *a.Player() == *b.Player() && slices.Equal(a.Events().Sounds, b.Events().Sounds) &&
		reflect.DeepEqual(a.Animal(1), b.Animal(1)) && (b.Animal(2) == nil || outward(a) == outward(b))
}

func TestMomentsAreTheTicksWithNewsExactlyAsStepped(t *testing.T) {
	t.Parallel()
	const last, minute = 4000, 3600
	r := rand.New(rand.NewPCG(1, 2))
	for n := range 300 {
		h, hasInput := someHistory(r, last)
		moments := map[pets.Ticks]*engine.World{}
		for w := range h.Moments(1, 0, last) {
			moments[w.Tick()] = w.Clone()
		}
		frame := -1
		for w := range h.Ticks(0, last) {
			a, e, tick := w.Animal(1), w.Events(), w.Tick()
			news := a.Frame() != frame || len(e.Changes)+len(e.Sounds)+len(e.Faults) > 0 || hasInput[tick] ||
				tick == minute || tick == last
			switch moment := moments[tick]; {
			case news != (moment != nil):
				t.Fatalf("pet %d, tick %d: it is news: %v; it is a moment: %v", n, tick, news, !news)
			case news && !alike(moment, w):
				t.Fatalf("pet %d, tick %d:\n got %+v\nwant %+v", n, tick, moment.Animal(1), a)
			}
			frame = a.Frame()
		}
	}
}
