package engine_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"petpreview/engine"
	"petpreview/pets"
)

// option changes a behaviour that a test is building.
type option func(*pets.Behavior)

func behavior(id string, options ...option) pets.Behavior {
	b := pets.Behavior{
		ID: id, MoveSpeed: -1, AnimationMinimumLoops: -1, AnimationMaximumLoops: -1,
		Duration: -1, MinimumDuration: -1, MaximumDuration: -1,
	}
	for _, o := range options {
		o(&b)
	}
	return b
}

// plays gives a behaviour frames that all last as long.
func plays(mode pets.LoopMode, each pets.Millis, frames ...int) option {
	return func(b *pets.Behavior) {
		b.LoopMode = mode
		for _, frame := range frames {
			b.Animation = append(b.Animation, pets.Entry{Frame: frame, Duration: each})
		}
	}
}

func to(ids ...string) []pets.Change {
	var changes []pets.Change
	for _, id := range ids {
		changes = append(changes, pets.Change{Weight: 1, Behavior: pets.Some(id)})
	}
	return changes
}

func endsIn(id string) option {
	return func(b *pets.Behavior) { b.AnimationEndBehaviorChanges = to(id) }
}

func after(d pets.Millis, id string) option {
	return func(b *pets.Behavior) { b.Duration, b.TimeoutBehaviorChanges = d, to(id) }
}

func sometimes(ids ...string) option {
	return func(b *pets.Behavior) { b.RandomBehaviorChangeChance, b.RandomBehaviorChanges = 0.02, to(ids...) }
}

func loops(n int) option {
	return func(b *pets.Behavior) { b.AnimationMinimumLoops, b.AnimationMaximumLoops = n, n }
}

func walks(b *pets.Behavior) { b.WalkInDirection = true }

func turns(b *pets.Behavior) { b.RandomizeDirection = true }

func petOf(behaviors ...pets.Behavior) *pets.Pet {
	return &pets.Pet{
		ID: "P", BarkSound: pets.Some("woof"), ContentSound: pets.Some("pant"), RepeatContentSoundAfter: -1,
		MoveSpeed: 2, Behaviors: behaviors, Breeds: []pets.Breed{{ID: "0", VoicePitch: 1}},
	}
}

// lively returns a pet that uses chance, hops, timers and sounds.
func lively() *pets.Pet {
	return petOf(
		behavior(pets.Walk, walks, turns, sometimes("Sit", "Leap")),
		behavior("Sit", plays(pets.None, 100, 16, 17, 18), endsIn("Rest")),
		behavior("Rest", plays(pets.Loop, 200, 19, 20), after(900, pets.Walk), func(b *pets.Behavior) {
			b.SoundOnStart = pets.Some(pets.Bark)
		}),
		behavior("Leap", walks, plays(pets.Hold, 800, 24), func(b *pets.Behavior) {
			b.Animation[0].Jump, b.JumpLandBehaviorChanges = true, to(pets.Walk)
		}),
	)
}

func castOf(pet *pets.Pet) engine.Cast {
	return engine.CastPet(pet, "0", func(string) image.Point { return image.Pt(128, 288) })
}

// setupOf starts a pet in its first behaviour, facing right.
func setupOf(pet *pets.Pet) engine.Setup {
	return engine.Setup{Seed: 1, Cast: castOf(pet), Behavior: pet.Behaviors[0].ID, Facing: pets.Right}
}

func advance(w *engine.World, ticks int) {
	for range ticks {
		w.Step()
	}
}

// watch steps a world, and lists "tick:value" wherever the value is not empty.
func watch(w *engine.World, ticks pets.Ticks, value func(*engine.World) string) string {
	var seen []string
	for end := w.Tick() + ticks; ; w.Step() {
		if v := value(w); v != "" {
			seen = append(seen, fmt.Sprintf("%d:%s", w.Tick(), v))
		}
		if w.Tick() == end {
			return strings.Join(seen, " ")
		}
	}
}

// changesOf gives a value only on the ticks when it changes.
func changesOf[T comparable](value func(*engine.Animal) T) func(*engine.World) string {
	var last pets.Optional[T]
	return func(w *engine.World) string {
		now := pets.Some(value(w.Animal(1)))
		if now == last {
			return ""
		}
		last = now
		return fmt.Sprint(now.Value)
	}
}

func shownFrames() func(*engine.World) string { return changesOf((*engine.Animal).Frame) }

func activeBehaviors() func(*engine.World) string { return changesOf((*engine.Animal).Behavior) }

func playedCues(w *engine.World) string {
	var cues []string
	for _, s := range w.Events().Sounds {
		if s.Rate != 1 {
			s.Cue += fmt.Sprintf("x%.3g", s.Rate)
		}
		cues = append(cues, s.Cue)
	}
	return strings.Join(cues, "+")
}

func raisedFaults(w *engine.World) string {
	if faults := w.Events().Faults; len(faults) > 0 {
		return faults[0].Field
	}
	return ""
}

// outward is all that can be seen of a world at one tick.
func outward(w *engine.World) string {
	s := fmt.Sprint(w.Tick(), w.Player().Position(), playedCues(w))
	for a := range w.Animals() {
		s += fmt.Sprint(a.Behavior(), a.Frame(), a.Mirrored(), a.Position(), a.Hop())
	}
	return s
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %v\nwant %v", what, got, want)
	}
}
