package engine_test

import (
	"testing"

	"petpreview/engine"
	"petpreview/pets"
)

// misfitCasts returns a cast of each kind, and some that no constructor would make.
func misfitCasts() []engine.Cast {
	return []engine.Cast{
		{}, {Pet: lively()}, {Farm: farmDuck()}, castOf(lively()), farmCast(farmDuck(), pets.Adult, 14),
		engine.CastPet(nil, "", nil), engine.CastPet(&pets.Pet{}, "", nil),
		engine.CastFarmAnimal(nil, "", "", nil), engine.CastFarmAnimal(&pets.FarmAnimal{}, "", "old", nil),
		engine.CastHorse(nil, "", nil), engine.CastHorse(&pets.Horse{}, "", nil), {Horse: &pets.Horse{}},
	}
}

func TestEveryInputIsSafeForEveryKind(t *testing.T) {
	inputs := []engine.Input{
		nil, engine.Enter{Animal: 1, Behavior: "?"}, engine.Enter{Animal: 1, Behavior: engine.Swimming},
		engine.Face{Animal: 1, Facing: 99}, engine.Take{Animal: 1, Trigger: 99, Option: 0}, engine.Put{Animal: 1},
		engine.Speak{Animal: 1}, engine.Stroke{Animal: 1}, engine.Feed{Animal: 1}, engine.Harvest{Animal: 1},
		engine.GiveCracker{Animal: 1}, engine.SetBowl{Animal: 1, Bowl: 99},
		engine.SetFriendship{Animal: 1, Friendship: -9}, engine.SetNeeds{Animal: 1}, engine.Arrive{}, engine.Mount{Animal: 1},
		engine.Follow{Animal: 1}, engine.Startle{Animal: 1}, engine.Lay{Thing: 99}, engine.Gate(99), engine.Open,
		engine.Tend{Pet: true, Water: true, Feed: true, Harvest: true},
		engine.SetScene{Scene: engine.Scene{Place: &engine.Place{}, Time: -1}}, engine.GoToBed{}, engine.NextDay{},
	}
	for _, verb := range engine.Verbs() {
		inputs = append(inputs, engine.Order{Verb: verb, Owner: "me", Animal: 1, Seconds: 1, Target: engine.ThePlayer})
	}
	for _, first := range misfitCasts() {
		for _, second := range misfitCasts() {
			w := engine.Setup{Cast: first, Behavior: pets.Walk}.World()
			for _, in := range inputs {
				w.Step(in)
			}
			w.Step(engine.Recast{Animal: 1, Cast: second})
			advance(w, 3)
			expect(t, "an animal was added", w.Animal(1) != nil, first.Kind() != 0)
			if a := w.Animal(1); a != nil && second.Kind() == 0 {
				expect(t, "kind after a recast as nothing", a.Cast().Kind(), first.Kind())
			}
		}
	}
}

func TestACastHasNoneOfAnotherKindsFeatures(t *testing.T) {
	hen, cat := farmCast(farmHen(), pets.Adult, 7), castOf(lively())
	expect(t, "a hen's content sound", hen.ContentSound(engine.Game), engine.Sound{})
	expect(t, "a hen's cell in an event", hen.EventCell(engine.Tile{}), engine.Box{})
	expect(t, "a cat afloat", cat.Source(1, true), cat.Source(1, false))
}
