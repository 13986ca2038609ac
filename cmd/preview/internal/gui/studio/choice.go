package studio

import (
	"slices"

	"petpreview/cmd/preview/internal/subject"
	"petpreview/engine"
	"petpreview/pets"
)

// Subject returns the chosen animal.
func (s *Studio) Subject() subject.Subject { return s.subject }

// Cast returns the chosen animal as it is played.
func (s *Studio) Cast() engine.Cast { return s.CastOf(s.subject) }

// CastOf returns any animal as it would be played.
func (s *Studio) CastOf(who subject.Subject) engine.Cast { return s.variants()[0].cast(who) }

// Choose changes the animal or its look. In Live, it moves the focus to an
// animal of that type if the scene has one.
func (s *Studio) Choose(to subject.Subject) {
	if to == s.subject {
		return
	}
	if !to.SameType(s.subject) {
		if s.compare.Kind == TwoBreeds {
			s.Compare(Comparison{})
		}
	}
	s.subject = to
	if !slices.Contains(s.Cast().Behaviors(), s.behavior) {
		s.behavior = s.Cast().Gait()
	}
	s.sound.stopPast()
	s.preloadSounds()
	if s.view == Live {
		s.chooseLive()
	}
	s.rebuildLoops()
}

// ChooseType changes the type of animal. One that is already in Live keeps its look.
func (s *Studio) ChooseType(kind subject.Subject) {
	for a := range s.live.playbacks[0].History.World().Animals() {
		if present := subject.Of(a.Cast()); present.SameType(kind) {
			kind = present
			break
		}
	}
	s.Choose(kind)
}

// Behavior returns the behaviour of the animal in focus.
func (s *Studio) Behavior() string { return s.behavior }

// Play starts a behaviour: once in Live, and over and over elsewhere.
func (s *Studio) Play(behavior string) {
	s.behavior, s.picked, s.sketch = behavior, behavior, sketch{}
	switch {
	case s.view == Live:
		s.Do(engine.Enter{Animal: s.Focus(), Behavior: behavior})
	case s.view == Gallery && !s.byBreed:
		s.sound.stopPast()
		s.refocus()
	default:
		s.startLoops()
	}
}

// Facing returns the way that the animal in focus has been asked to face.
func (s *Studio) Facing() pets.Direction {
	if s.view == Live {
		return s.Animal().Facing()
	}
	return s.facing
}

// Face turns the animal in focus. Outside Live, the behaviour's own data may
// turn it again as it starts.
func (s *Studio) Face(d pets.Direction) {
	if s.view == Live {
		s.Do(engine.Face{Animal: s.Focus(), Facing: d})
		return
	}
	s.facing = d
	s.rebuildLoops()
}

// AllFacings reports whether the Loop view shows all four facings.
func (s *Studio) AllFacings() bool { return s.allFacings }

// ShowAllFacings makes the Loop view show all four facings, or one.
func (s *Studio) ShowAllFacings(all bool) {
	s.allFacings = all
	s.rebuildLoops()
}

// ByBreed reports whether the Gallery shows every breed in one behaviour, and
// not every behaviour of one breed.
func (s *Studio) ByBreed() bool { return s.byBreed }

// ShowByBreed changes what the Gallery shows. See [Studio.ByBreed].
func (s *Studio) ShowByBreed(byBreed bool) {
	s.byBreed = byBreed
	s.startLoops()
}
