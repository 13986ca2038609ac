package render_test

import (
	"testing"

	"petpreview/engine"
	"petpreview/pets"
)

func TestTheToyAndTheLureAreDrawnWhereTheyLie(t *testing.T) {
	for thing, column := range map[engine.Thing]int{engine.Toy: 1, engine.Lure: 2} {
		w := posing("Cat", "0", 0, pets.Down, nil)
		w.Apply(engine.Lay{Thing: thing, At: pets.Some(engine.Tile{X: 2, Y: 1})})
		if item := drawn(t, w, "Preview/things"); item.Src.Min.X != 16*column || item.Dst.Min.X != 128 ||
			item.Dst.Max.Y != 112 {
			t.Errorf("thing %d is %v drawn at %v", thing, item.Src, item.Dst)
		}
	}
}
