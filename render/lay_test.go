package render_test

import (
	"testing"

	"petpreview/engine"
	"petpreview/pets"
	"petpreview/render"
)

func TestTheToyAndTheLureAreDrawnWhereTheyLie(t *testing.T) {
	for thing, picture := range map[engine.Thing]render.Thing{engine.Toy: render.BallThing, engine.Lure: render.LureThing} {
		w := posing("Cat", "0", 0, pets.Down, nil)
		w.Apply(engine.Lay{Thing: thing, At: pets.Some(engine.Tile{X: 2, Y: 1})})
		if item := drawn(t, w, render.ThingsAsset); item.Src != picture.Src() || item.Dst.Min.X != 128 || item.Dst.Max.Y != 112 {
			t.Errorf("thing %d is %v drawn at %v", thing, item.Src, item.Dst)
		}
	}
}
