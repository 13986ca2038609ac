package engine_test

import (
	"testing"

	"petpreview/engine"
	"petpreview/pets"
)

func TestWakingTakesAThousandTicksOnAverage(t *testing.T) {
	const runs = 2000
	var total pets.Ticks
	for seed := range uint64(runs) {
		setup := setupOf(petOf(behavior(pets.Walk)))
		setup.Behavior, setup.Seed = pets.Sleep, seed
		w := setup.World()
		for w.Animal(1).Behavior() == pets.Sleep {
			w.Step()
		}
		total += w.Tick()
	}
	if mean := total / runs; mean < 930 || mean > 1070 {
		t.Errorf("the mean sleep is %d ticks, want about 1000", mean)
	}
}

func TestRunningClockBringsBedtime(t *testing.T) {
	setup := setupOf(petOf(behavior("A")))
	setup.Scene = engine.Scene{Time: 1940, ClockRuns: true}
	expect(t, "behaviours", watch(setup.World(), 1000, activeBehaviors()), "0:A 876:Sleep")
}

func TestTakeFollowsAnExitAsItsTriggerWould(t *testing.T) {
	pet := petOf(behavior("A", plays(pets.None, 999, 16), endsIn("B"), after(999, "B")),
		behavior("B", plays(pets.Loop, 100, 20, 21)))
	for trigger, want := range map[pets.Trigger]int{pets.AnimationEnd: 21, pets.Timeout: 20, pets.Random: 16} {
		w := setupOf(pet).World()
		w.Apply(engine.Take{Animal: 1, Trigger: trigger})
		expect(t, "frame after "+trigger.String(), w.Animal(1).Frame(), want)
	}
}

func TestRecastKeepsProgress(t *testing.T) {
	w := setupOf(petOf(behavior("A", walks, plays(pets.Loop, 100, 16, 17)))).World()
	advance(w, 9)
	w.Apply(engine.Recast{Animal: 1, Cast: castOf(petOf(behavior("A", walks, plays(pets.Loop, 200, 20, 21))))})
	expect(t, "x", w.Animal(1).Position().X, 18)
	expect(t, "frames", watch(w, 24, shownFrames()), "9:21 20:20 33:21")

	w.Apply(engine.Recast{Animal: 1, Cast: castOf(petOf(behavior("A", plays(pets.Loop, 100, 24))))})
	expect(t, "frame after a change of shape", w.Animal(1).Frame(), 24)
	w.Apply(engine.Recast{Animal: 1, Cast: castOf(petOf(behavior(pets.Walk)))})
	expect(t, "behaviour after it is deleted", w.Animal(1).Behavior(), pets.Walk)
}

func TestRehearsalRepeatsWhatTheGameWouldShow(t *testing.T) {
	for id, want := range map[string]string{
		"Sit":  "0:16 7:17 14:18 21:16 28:17 35:18 42:16 49:17 56:18",
		"Rest": "0:20 13:19 26:20 39:19 52:20", // only ever entered with its first entry skipped
		"Walk": "0:4 11:5 22:6 33:7 44:4 55:5",
	} {
		setup := setupOf(lively())
		setup.Behavior, setup.Rehearse = id, true
		w := setup.World()
		expect(t, id, watch(w, 60, shownFrames()), want)
		expect(t, "behaviours", watch(w, 2000, activeBehaviors()), "60:"+id)
		expect(t, "facing", w.Animal(1).Facing(), pets.Right)
	}
}

func TestRehearsalPausesOnAHeldPose(t *testing.T) {
	setup := setupOf(petOf(behavior("Flop", plays(pets.Hold, 100, 24, 25), after(30000, pets.Walk))))
	setup.Rehearse = true
	expect(t, "frames", watch(setup.World(), 60, shownFrames()), "0:24 7:25 52:24 59:25")
}
