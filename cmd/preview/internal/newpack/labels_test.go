package newpack

import (
	"maps"
	"slices"
	"testing"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/engine"
	"petpreview/pets"
)

func TestAGuideLabelsExactlyTheCellsInUse(t *testing.T) {
	catalog, err := assets.Open(nil, assets.Options{Game: assets.NoGame})
	if err != nil {
		t.Fatal(err)
	}
	// This one walks with cells of its own, and flies in the summit slideshow.
	bird := *catalog.Pet("Dog")
	bird.Behaviors = []pets.Behavior{{ID: pets.Walk, Animation: []pets.Entry{{Frame: 17, Duration: 100}}}}
	casts := []engine.Cast{engine.CastPet(&bird, "", nil)}
	for _, who := range subject.Types(catalog) {
		casts = append(casts, who.Cast(catalog))
		if who.Kind == engine.FarmAnimal {
			casts = append(casts, who.At(pets.Baby).Cast(catalog))
		}
	}
	for i, cast := range casts {
		used := map[int]bool{}
		for _, use := range cast.Uses() {
			if use.Seen != engine.Never {
				used[use.Frame] = true
			}
		}
		labels := labelsOf(cast)
		maps.DeleteFunc(labels, func(cell int, _ label) bool { return cast.Kind() == engine.Horse && cast.FrameName(cell) == "" })
		got, want := slices.Sorted(maps.Keys(labels)), slices.Sorted(maps.Keys(used))
		if !slices.Equal(got, want) || i == 0 && !slices.Equal(got, []int{17, 28, 29, 32, 33, 34}) {
			t.Errorf("%s: the guide labels %v, and the game uses %v", cast.Name(), got, want)
		}
	}
}
