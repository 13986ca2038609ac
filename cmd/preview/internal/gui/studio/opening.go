package studio

import (
	"cmp"
	"slices"

	"petpreview/cmd/preview/internal/subject"
	"petpreview/engine"
	"petpreview/pets"
)

// openLive starts Live with the farmer and one animal, and perhaps company for it.
func (s *Studio) openLive(first engine.Setup, company bool) {
	scene := s.live.scene
	if s.live.playbacks != nil {
		scene = s.Scene()
	}
	if scene.Place == nil || scene.Place.Bounds().Empty() {
		scene.Place = home(scene.Place != nil && scene.Place.Indoors())
	}
	first.Scene, first.Behavior = scene, cmp.Or(first.Behavior, pets.Walk)
	inputs := first.Inputs()
	if !first.Player.Set {
		inputs = slices.Insert(inputs, 0, engine.Input(engine.Stand{}))
	}
	if company {
		inputs = append(inputs, s.company()...)
		if !first.Player.Set && !scene.Place.Indoors() {
			placeTogether(inputs)
		}
	}
	s.live = live{scene: scene, focus: 1}
	for _, in := range inputs {
		s.live.inputs = append(s.live.inputs, engine.Timed{Input: in})
	}
	s.startLive()
}

func home(indoors bool) *engine.Place {
	if indoors {
		return engine.Farmhouse()
	}
	return engine.Ranch()
}

// company adds a pet of each of two other types. The first sits down, since the
// dog would otherwise be off at a sprint.
func (s *Studio) company() (adds []engine.Input) {
	behaviors := []string{"BeginSitDown", pets.Walk}
	for _, pet := range s.Catalog().Pets() {
		if who := (subject.Pet(pet.ID, "")); !who.SameType(s.subject) && len(adds) < len(behaviors) {
			add := engine.Add{Cast: who.Cast(s.Catalog()), Behavior: behaviors[len(adds)], Facing: pets.Down}
			if pet.Behavior(add.Behavior) == nil {
				add.Behavior = pets.Walk
			}
			adds = append(adds, add)
		}
	}
	return adds
}

// placeTogether places the farmer and three pets on the farm so that one screen holds
// them all, and with the first seed goes on holding them for a while.
func placeTogether(inputs []engine.Input) {
	spots := []engine.Tile{{X: 55, Y: 42}, {X: 52, Y: 42}, {X: 55, Y: 46}, {X: 50, Y: 42}}
	for i, in := range inputs {
		switch in := in.(type) {
		case engine.Stand:
			in.At = pets.Some(spots[i])
			inputs[i] = in
		case engine.Add:
			in.At = pets.Some(spots[i])
			inputs[i] = in
		}
	}
}

// OnEndlessGround reports whether the stage shows Live on endless ground, as a witness leaves it.
func (s *Studio) OnEndlessGround() bool { return s.view == Live && s.Scene().Place.Bounds().Empty() }

// GoHome starts Live afresh on the farm, with the chosen animal.
func (s *Studio) GoHome() {
	options := s.Library.Options()
	s.live = live{scene: engine.Scene{Season: engine.Season(options.Season), Weather: engine.Weather(options.Weather)}}
	s.openLive(engine.Setup{Cast: s.Cast(), Facing: pets.Right}, false)
	s.transport.playing = true
}
