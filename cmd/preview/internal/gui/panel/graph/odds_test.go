package graph

import (
	"image"
	"math"
	"testing"

	"petpreview/engine"
	"petpreview/pets"
)

func castOf(behaviors ...pets.Behavior) engine.Cast {
	return engine.CastPet(&pets.Pet{Behaviors: behaviors}, "", func(string) image.Point { return image.Point{} })
}

// leading returns a behaviour that goes to any of the targets by chance.
func leading(id string, targets ...string) pets.Behavior {
	b := pets.Behavior{ID: id, Duration: -1, MinimumDuration: -1, RandomBehaviorChangeChance: 1}
	for _, to := range targets {
		b.RandomBehaviorChanges = append(b.RandomBehaviorChanges, pets.Change{Weight: 1, Behavior: pets.Some(to)})
	}
	return b
}

func TestSharesAreWhatTheEnginePicks(t *testing.T) {
	const runs = 4000
	for _, weights := range [][3]float32{{3, 2, 1}, {0, 0, 0}, {2, -1, 3}, {-1, 2, 1}, {1, -3, 1}, {-1, -1, -1},
		{0, 1, 0}, {-1, 1, 0}} {
		for _, place := range []*engine.Place{engine.Field(), engine.Floor()} {
			b := leading("Hub", "A", "B", "C")
			for i, weight := range weights {
				b.RandomBehaviorChanges[i].Weight = weight
			}
			b.RandomBehaviorChanges[0].OutsideOnly = true
			var won [3]float64
			for seed := range uint64(runs) {
				w := engine.Setup{Scene: engine.Scene{Place: place}, Seed: seed, Cast: castOf(b), Behavior: b.ID}.World()
				for _, change := range w.Step().Changes {
					won[change.Option] += 1.0 / runs
				}
			}
			for i, share := range shares(b.RandomBehaviorChanges, place.Indoors()) {
				if math.Abs(share-won[i]) > 0.03 {
					t.Errorf("weights %v on the %s: option %d is given %.2f, but wins %.2f", weights, place.Name(), i, share, won[i])
				}
			}
		}
	}
}

func TestWakingIsAsLikelyAsInTheEngine(t *testing.T) {
	const runs = 500
	slept := 0.0
	for seed := range uint64(runs) {
		w := engine.Setup{Seed: seed, Cast: castOf(leading(pets.Walk)), Behavior: pets.Sleep}.World()
		for w.Animal(1).Behavior() == pets.Sleep {
			w.Step()
			slept++
		}
	}
	if got := runs / slept; math.Abs(got/wakeChance-1) > 0.15 {
		t.Errorf("pets wake with a chance of %g, not %g", got, wakeChance)
	}
}

func TestWhenTriggersFire(t *testing.T) {
	loops := pets.Behavior{Animation: make([]pets.Entry, 2), AnimationMinimumLoops: 1, AnimationMaximumLoops: 3}
	for _, test := range []struct {
		behavior pets.Behavior
		trigger  pets.Trigger
		rules    engine.Rules
		want     string
	}{
		{pets.Behavior{RandomBehaviorChangeChance: 0.01}, pets.Random, engine.Game, "about every 1.7 s"},
		{pets.Behavior{RandomBehaviorChangeChance: 0.00001}, pets.Random, engine.Game, "about every 28 min"},
		{pets.Behavior{RandomBehaviorChangeChance: 5}, pets.Random, engine.Game, "every tick"},
		{pets.Behavior{}, pets.Random, engine.Game, "never, since the chance is 0"},
		{pets.Behavior{Duration: 5000}, pets.Timeout, engine.Game, "after 5.2 s"},
		{pets.Behavior{Duration: 5000}, pets.Timeout, engine.Wiki, "after 5.0 s"},
		{pets.Behavior{Duration: -1, MinimumDuration: -1}, pets.Timeout, engine.Game, "never, since it has no timer"},
		{loops, pets.AnimationEnd, engine.Game, "after 2 to 4 passes"},
		{loops, pets.AnimationEnd, engine.Wiki, "after 1 to 3 passes"},
		{pets.Behavior{}, pets.AnimationEnd, engine.Game, "never, since it has no animation"},
		{pets.Behavior{}, pets.JumpLand, engine.Game, "whenever it is on the ground"},
	} {
		if got, _ := when(&test.behavior, test.trigger, test.rules); got != test.want {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}
