package studio

import (
	"reflect"
	"slices"

	"petpreview/cmd/preview/internal/script"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/engine"
	"petpreview/pets"
)

// live is the state of the Live view.
type live struct {
	playbacks []*Playback
	focus     engine.ID
	heading   engine.Steer

	// The playbacks start from these.
	scene  engine.Scene
	inputs []engine.Timed
	staged bool // they are a recipe to keep to, and not just who is present
}

// Stage replaces Live with a recipe, and shows it at a tick with its first
// animal in focus.
func (s *Studio) Stage(r script.Recipe, at pets.Ticks) {
	s.view, s.rules, s.seed = Live, r.Rules, r.Seed
	s.compare = Comparison{}
	s.live = live{scene: r.Scene, inputs: r.Inputs, staged: true, focus: 1}
	s.startLive()
	s.Seek(at)
	s.preloadSounds()
}

// Recipe returns what has happened in Live, up to the latest tick reached. It
// reports false once the start is no longer remembered.
func (s *Studio) Recipe() (script.Recipe, bool) {
	h := s.live.playbacks[0].History
	first, _ := h.Span()
	return script.Recipe{Scene: s.live.scene, Rules: s.rules, Seed: s.seed, Inputs: h.Inputs()}, first == 0
}

func (s *Studio) startLive() {
	s.live.playbacks, s.live.heading = nil, engine.Steer{}
	for _, variant := range s.variants() {
		s.live.playbacks = append(s.live.playbacks, variant.playback(s.live.scene, s.seed, s.live.inputs))
	}
	s.begin()
}

// restartLive starts over. Unless a recipe is being kept to, that is with the
// scene and the animals as they now are.
func (s *Studio) restartLive() {
	if !s.live.staged {
		w := s.live.playbacks[0].History.World()
		s.live.inputs = recastOpening(s.live.inputs, w)
		s.live.scene = w.Scene()
	}
	s.startLive()
}

// recastOpening returns opening inputs that add the animals that a world has now.
func recastOpening(opening []engine.Timed, w *engine.World) []engine.Timed {
	opening = slices.Clone(opening)
	next := 0
	for a := range w.Animals() {
		for next < len(opening) && !isA[engine.Add](opening[next].Input) {
			next++
		}
		if next == len(opening) {
			opening = append(opening, engine.Timed{Input: engine.Add{Behavior: pets.Walk}})
		}
		add := opening[next].Input.(engine.Add)
		add.Cast = a.Cast()
		if !slices.Contains(add.Cast.Behaviors(), add.Behavior) {
			add.Behavior = pets.Walk
		}
		opening[next].Input = add
		next++
	}
	return opening
}

func isA[T engine.Input](in engine.Input) bool {
	_, ok := in.(T)
	return ok
}

// Do carries out the user's input on the stage, which drops whatever future was
// recorded. It returns the present tick's events in playback A.
func (s *Studio) Do(inputs ...engine.Input) *engine.Events {
	playbacks := s.Playbacks()
	heard := len(s.World().Events().Sounds)
	for _, playback := range playbacks {
		h := playback.History
		h.Forget(nil)
		if p := h.World().Player(); s.view == Live && p.Heading() != s.live.heading {
			h.Apply(s.live.heading) // The keys count, not the future that has gone.
		}
		for _, in := range inputs {
			h.Apply(playback.variant.adapt(in))
		}
	}
	s.playSounds(heard)
	s.changed()
	return playbacks[0].History.World().Events()
}

// Steer says which way the keys that walk the farmer are held.
func (s *Studio) Steer(heading engine.Steer) {
	if !s.transport.playing {
		heading = engine.Steer{}
	}
	if s.view == Live && heading != s.live.heading {
		s.live.heading = heading
		s.Do()
	}
}

// Scene returns the scene of the Live view, as it is now.
func (s *Studio) Scene() engine.Scene { return s.live.playbacks[0].History.World().Scene() }

// SetScene changes the scene of the Live view. The other views borrow its season
// and its options.
func (s *Studio) SetScene(scene engine.Scene) {
	view := s.view
	s.view = Live
	chosen, behavior := s.subject, s.behavior
	s.Do(engine.SetScene{Scene: scene})
	s.view = view
	if view != Live {
		s.subject, s.behavior = chosen, behavior
		s.rebuildLoops()
	}
}

// FocusOn makes one of the animals in Live the chosen one.
func (s *Studio) FocusOn(id engine.ID) {
	if a := s.live.playbacks[0].History.World().Animal(id); a != nil && id != s.live.focus {
		s.live.focus = id
		s.sound.stopPast()
		s.Choose(subject.Of(a.Cast()))
		s.changed()
	}
}

// chooseLive brings the chosen animal into Live: by moving the focus to one of
// its type, or else by changing the one in focus.
func (s *Studio) chooseLive() {
	w := s.live.playbacks[0].History.World()
	s.live.focus = s.Focus()
	if !subject.Of(w.Animal(s.live.focus).Cast()).SameType(s.subject) {
		for a := range w.Animals() {
			if subject.Of(a.Cast()).SameType(s.subject) {
				s.live.focus = a.ID()
				break
			}
		}
	}
	s.recastLive()
	s.changed()
}

// recast brings every playback up to date with the files.
func (s *Studio) recast() {
	s.recastLive()
	s.rebuildLoops()
	s.changed()
}

// recastLive gives each animal in Live what its variant now has for it, where that
// differs. Unlike the user's input, this keeps the recorded future.
func (s *Studio) recastLive() {
	heard := len(s.World().Events().Sounds)
	var wanted []subject.Subject
	for a := range s.live.playbacks[0].History.World().Animals() {
		who := subject.Of(a.Cast())
		if a.ID() == s.live.focus && s.view == Live {
			who = s.subject
		}
		wanted = append(wanted, who)
	}
	for i, variant := range s.variants() {
		playback := s.live.playbacks[i]
		playback.variant = variant
		for n, who := range wanted {
			id, cast := engine.ID(n+1), variant.cast(who)
			if a := playback.History.World().Animal(id); a != nil && !reflect.DeepEqual(a.Cast(), cast) {
				playback.History.Forget(isA[engine.Recast])
				playback.History.Apply(engine.Recast{Animal: id, Cast: cast})
			}
		}
	}
	s.playSounds(heard)
}

// changed notes that the past or the future of the stage is not what it was.
func (s *Studio) changed() {
	s.revision++
	s.follow()
}
