package studio

import (
	"slices"

	"petpreview/cmd/preview/internal/subject"
	"petpreview/engine"
	"petpreview/pets"
)

// sketch is a behaviour that the stage loops although it is in no file, such as the cells that are selected on the
// sheet. The chosen behaviour waits behind it.
type sketch struct {
	behavior *pets.Behavior
	of       subject.Subject
}

// Sketch returns the behaviour that is looped in place of the chosen one, or nil.
func (s *Studio) Sketch() *pets.Behavior { return s.sketch.behavior }

// PlaySketch has the chosen pet loop a behaviour that is not in its data. It ends when another behaviour or type is
// chosen, or a view that does not loop one behaviour.
func (s *Studio) PlaySketch(b pets.Behavior) {
	if s.view == Live || s.view == Gallery {
		s.Show(Loop)
	}
	s.sketch = sketch{&b, s.subject}
	s.transport.playing = true
	s.startLoops()
}

// EndSketch goes back to the chosen behaviour.
func (s *Studio) EndSketch() {
	if s.sketch.behavior != nil {
		s.Play(s.behavior)
	}
}

// dropStaleSketch forgets a sketch that the present view or animal has no place for.
func (s *Studio) dropStaleSketch() {
	if s.view == Live || s.view == Gallery || !s.subject.SameType(s.sketch.of) {
		s.sketch = sketch{}
	}
}

// looped returns the behaviour that the chosen cell repeats.
func (s *Studio) looped() string {
	if b := s.sketch.behavior; b != nil {
		return b.ID
	}
	return s.behavior
}

// withSketch returns a cast whose pet has a sketch as its first behaviour. The sketch may be nil.
func withSketch(cast engine.Cast, b *pets.Behavior) engine.Cast {
	if b != nil && cast.Kind() == engine.Pet {
		pet := *cast.Pet
		pet.Behaviors = slices.Concat([]pets.Behavior{*b}, pet.Behaviors)
		cast.Pet = &pet
	}
	return cast
}

// AnimalCast returns the cast of the animal in focus as its data has it, without any sketch.
func (s *Studio) AnimalCast() engine.Cast {
	if s.sketch.behavior != nil {
		return s.Front().variant.cast(s.subject)
	}
	return s.Animal().Cast()
}

// Picked returns the behaviour that the user last asked for. In Live the animal moves on from it by itself.
func (s *Studio) Picked() string {
	if s.view == Live && slices.Contains(s.Cast().Behaviors(), s.picked) {
		return s.picked
	}
	if s.view == Live {
		return s.Cast().Behaviors()[0]
	}
	return s.behavior
}
