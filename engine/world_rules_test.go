package engine_test

import (
	"math"
	"testing"

	"petpreview/engine"
	"petpreview/pets"
)

// differs checks that one switch, and the whole wiki rule set, change what is
// seen of a pet from game to wiki.
func differs(
	t *testing.T, point engine.Rules, pet *pets.Pet, ticks pets.Ticks, value func() func(*engine.World) string, game,
	switched, wiki string,
) {
	t.Helper()
	for rules, want := range map[engine.Rules]string{engine.Game: game, point: switched, engine.Wiki: wiki} {
		setup := setupOf(pet)
		setup.Rules = rules
		expect(t, "under rules "+rules.String(), watch(setup.World(), ticks, value()), want)
	}
}

func cues() func(*engine.World) string { return playedCues }

func TestExactTimeCarriesRemainders(t *testing.T) {
	const exact = "0:16 5:17 9:16 14:17 18:16"
	differs(t, engine.ExactTime, petOf(behavior("A", plays(pets.Loop, 75, 16, 17))), 20, shownFrames,
		"0:16 5:17 10:16 15:17 20:16", exact, exact)

	chain := petOf(behavior("A", plays(pets.None, 100, 16), endsIn("B")), behavior("B", after(100, "C")))
	differs(t, engine.ExactTime, chain, 20, activeBehaviors, "0:A 7:B 13:C", "0:A 6:B 12:C", "0:A 6:B 12:C")
}

func TestNoneLoopsLikeLoop(t *testing.T) {
	differs(t, engine.NoneLoops, petOf(behavior("A", plays(pets.None, 100, 16, 17))), 21, shownFrames,
		"0:16 7:17 14:0", "0:16 7:17 14:16 21:17", "0:16 6:17 12:16 18:17")
}

func TestExactLoopsPlaysTheCount(t *testing.T) {
	counted := func(n int, more ...option) *pets.Pet {
		return petOf(behavior("A", append(more, plays(pets.Loop, 100, 16, 17), loops(n))...))
	}
	differs(t, engine.ExactLoops, counted(2, endsIn("B")), 50, activeBehaviors, "0:A 42:B", "0:A 28:B", "0:A 24:B")
	differs(t, engine.ExactLoops, counted(0, endsIn("B")), 50, activeBehaviors, "0:A 14:B", "0:A 14:B", "0:A 12:B")
	differs(t, engine.ExactLoops, counted(1), 50, shownFrames, "0:16 7:17 14:16 21:17 28:0", "0:16 7:17", "0:16 6:17")
}

func TestHarmlessHoldLeavesTheNextAnimation(t *testing.T) {
	pet := petOf(behavior("A", plays(pets.Hold, 100, 16, 17), endsIn("B")), behavior("B", plays(pets.Loop, 100, 20, 21)))
	differs(t, engine.HarmlessHold, pet, 21, shownFrames, "0:16 7:17 14:0", "0:16 7:17 14:21 21:20",
		"0:16 6:17 12:20 18:21")

	stays := petOf(behavior("A", plays(pets.Hold, 100, 16, 17), endsIn("A")))
	differs(t, engine.HarmlessHold, stays, 40, shownFrames, "0:16 7:17 14:0", "0:16 7:17", "0:16 6:17")
}

func TestFirstEntryIsShownAndHeard(t *testing.T) {
	pet := petOf(behavior("A", plays(pets.None, 100, 16), endsIn("B")), behavior("B", plays(pets.Loop, 100, 20, 21)))
	pet.Behaviors[1].Animation[0].Sound = pets.Some("s")
	differs(t, engine.FirstEntry, pet, 14, shownFrames, "0:16 7:21 14:20", "0:16 7:20 14:21", "0:16 6:20 12:21")
	differs(t, engine.FirstEntry, pet, 14, cues, "14:s", "7:s", "6:s")
}

func TestJumpOnEntryHopsWithItsEntry(t *testing.T) {
	pet := petOf(behavior("A", plays(pets.Loop, 100, 16, 17)))
	pet.Behaviors[0].Animation[1].Jump = true
	differs(t, engine.JumpOnEntry, pet, 21, cues, "0:dwop", "7:dwop 21:dwop", "6:dwop 18:dwop")
}

func TestRealLandingNeedsAHop(t *testing.T) {
	pet := petOf(behavior("A", plays(pets.Loop, 1000, 16), func(b *pets.Behavior) { b.JumpLandBehaviorChanges = to("B") }))
	differs(t, engine.RealLanding, pet, 40, activeBehaviors, "0:A 1:B", "0:A", "0:A")
	pet.Behaviors[0].Animation[0].Jump = true
	differs(t, engine.RealLanding, pet, 40, activeBehaviors, "0:A 32:B", "0:A 32:B", "0:A 32:B")
}

func TestPetSpeedIsTheFallback(t *testing.T) {
	pet := petOf(behavior("A", walks))
	pet.MoveSpeed = 5
	x := func() func(*engine.World) string {
		return changesOf(func(a *engine.Animal) pets.Pixels { return a.Position().X })
	}
	differs(t, engine.PetSpeed, pet, 2, x, "0:0 1:2 2:4", "0:0 1:5 2:10", "0:0 1:5 2:10")
}

func TestQuietTimeoutRaisesNoFault(t *testing.T) {
	pet := petOf(behavior("A", func(b *pets.Behavior) { b.Duration = 100 }))
	faults := func() func(*engine.World) string { return raisedFaults }
	differs(t, engine.QuietTimeout, pet, 20, faults, "7:TimeoutBehaviorChanges", "", "")
}

func TestPlainPitchIsTheRateOfBark(t *testing.T) {
	pet := petOf(
		behavior("A", after(16, "B"), func(b *pets.Behavior) { b.SoundOnStart = pets.Some(pets.Bark) }),
		behavior("B", func(b *pets.Behavior) { b.SoundOnStart, b.SoundIsVoice = pets.Some("purr"), true }),
	)
	pet.Breeds[0].VoicePitch = 1.5
	const plain = "0:woofx1.5 1:purr"
	differs(t, engine.PlainPitch, pet, 1, cues, "0:woof 1:purrx1.41", plain, plain)

	pet.Breeds[0].VoicePitch = float32(math.Inf(1))
	const highest = "0:woofx16 1:purr"
	differs(t, engine.PlainPitch, pet, 1, cues, "0:woof 1:purrx3.28e+04", highest, highest)
}
