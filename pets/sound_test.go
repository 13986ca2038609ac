package pets_test

import (
	"slices"
	"testing"

	"petpreview/pets"
)

func TestSoundsYieldsEachFieldThatNamesACue(t *testing.T) {
	fox := &pets.Pet{
		BarkSound: pets.Some("yip"),
		Breeds:    []pets.Breed{{ID: "red"}, {ID: "grey", BarkOverride: pets.Some("yap")}},
		Behaviors: []pets.Behavior{{
			ID: "Dig", SoundOnStart: pets.Some("dirt"),
			Animation: []pets.Entry{{}, {Sound: pets.Some(pets.Bark), SoundIsVoice: true}},
		}},
	}
	want := []pets.SoundField{
		{Cue: "yip"}, {Cue: "yap", Breed: "grey"},
		{Cue: "dirt", Behavior: "Dig"}, {Cue: pets.Bark, Behavior: "Dig", IsVoice: true},
	}
	if got := slices.Collect(fox.Sounds()); !slices.Equal(got, want) {
		t.Errorf("the fox has %v, want %v", got, want)
	}
	for range fox.Sounds() {
		break // The walk would panic if it went on.
	}

	duck := &pets.FarmAnimal{BabySound: pets.Some("peep")}
	if got := slices.Collect(duck.Sounds()); !slices.Equal(got, []pets.SoundField{{Cue: "peep"}}) {
		t.Errorf("the duck has %v", got)
	}
}
