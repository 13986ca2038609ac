package engine_test

import (
	"image"
	"slices"
	"testing"

	"petpreview/engine"
	"petpreview/pets"
)

// onFarm puts a pet on a tile of the farm, facing right.
func onFarm(pet *pets.Pet, at engine.Tile) *engine.World {
	w := engine.New(engine.Scene{Place: engine.Farm()}, engine.Game, 1)
	w.Apply(engine.Add{Cast: castOf(pet), Behavior: pet.Behaviors[0].ID, Facing: pets.Right, At: pets.Some(at)})
	return w
}

func standAt(x, y pets.Tiles) engine.Stand {
	return engine.Stand{At: pets.Some(engine.Tile{X: x, Y: y})}
}

func TestWalkCycleStopsForGoodWhenBlocked(t *testing.T) {
	// The player's box starts 24 pixels beyond the pet's.
	w := onFarm(petOf(behavior(pets.Walk, walks)), engine.Tile{X: 4, Y: 5})
	w.Apply(standAt(6, 5))
	expect(t, "frames", watch(w, 20, shownFrames()), "0:0 1:4 11:5 13:4")
	w.Apply(standAt(2, 2))
	advance(w, 20)
	expect(t, "x once the way is clear", w.Animal(1).Position().X, 4*64+24)
	expect(t, "facing", w.Animal(1).Facing(), pets.Right)
}

func TestOwnAnimationWaitsWhenBlocked(t *testing.T) {
	w := onFarm(petOf(behavior("Run", walks, plays(pets.Loop, 100, 32, 33))), engine.Tile{X: 4, Y: 5})
	w.Apply(standAt(6, 5))
	expect(t, "frames", watch(w, 21, shownFrames()), "0:32 7:33 14:32 21:33")
	w.Apply(standAt(2, 2))
	advance(w, 10)
	expect(t, "x once the way is clear", w.Animal(1).Position().X, 4*64+24+20)
}

func TestWaterAndFencesBlock(t *testing.T) {
	for row, edge := range map[pets.Tiles]pets.Tiles{5: 17, 8: 12} {
		w := onFarm(petOf(behavior(pets.Walk, walks)), engine.Tile{X: 8, Y: row})
		advance(w, 600)
		expect(t, "the box's right edge", w.Animal(1).Box().Max.X, edge.Pixels())
	}
}

func TestFootstepFollowsTheGround(t *testing.T) {
	pet := petOf(behavior("A", plays(pets.Loop, 16, 16, 17)))
	pet.Behaviors[0].Animation[1].HitGround = true
	for tile, want := range map[engine.Tile]string{
		{X: 4, Y: 5}: "grassyStep", {X: 2, Y: 9}: "sandyStep", {X: 13, Y: 2}: "stoneStep",
		{X: 1, Y: 2}: "woodyStep", {X: 8, Y: 3}: "dirtyHit", {X: 10, Y: 7}: "waterSlosh",
	} {
		expect(t, "footstep", watch(onFarm(pet, tile), 1, playedCues), "1:"+want)
	}
	winter := setupOf(pet)
	winter.Scene.Season = engine.Winter
	expect(t, "in winter", watch(winter.World(), 1, playedCues), "1:snowyStep")
}

// leaning returns a world in which the player has just reached a pet from its left.
func leaning(pet *pets.Pet) *engine.World {
	w := onFarm(pet, engine.Tile{X: 6, Y: 5})
	w.Apply(standAt(5, 5), engine.Steer{X: 1})
	advance(w, 4)
	return w
}

func TestPushTakesFifteenTicksAndEntersWalkTwice(t *testing.T) {
	w := leaning(petOf(behavior("Sit", plays(pets.Hold, 100, 18)),
		behavior(pets.Walk, walks, turns, func(b *pets.Behavior) {
			b.MoveSpeed, b.SoundOnStart = 6, pets.Some("oof")
		})))
	start := w.Animal(1).Position().X
	expect(t, "cues", watch(w, 15, playedCues), "19:oof+oof")

	a := w.Animal(1)
	expect(t, "facing", a.Facing(), pets.Right)
	expect(t, "frame", a.Frame(), 4)
	expect(t, "speed", a.Speed(), 2)
	slide := a.Position().X - start
	if slide < 15 || slide > 34 {
		t.Fatalf("the first slide is %d, want 15 to 34", slide)
	}
	w.Apply(engine.Steer{})
	for slide /= 2; slide > 0; slide /= 2 {
		before := a.Position().X
		w.Step()
		expect(t, "the next slide", a.Position().X-before, slide)
		expect(t, "frame while sliding", a.Frame(), 4)
	}
}

func TestPushCancelsWalksOwnAnimation(t *testing.T) {
	w := leaning(petOf(behavior("Sit"), behavior(pets.Walk, walks, plays(pets.Loop, 100, 20, 21))))
	advance(w, 15)
	w.Apply(engine.Steer{}, engine.SetScene{Scene: engine.Scene{Place: engine.Farm(), Time: engine.Bedtime}})
	expect(t, "frames", watch(w, 30, shownFrames()), "19:4")
	expect(t, "x, with no slide", w.Animal(1).Position().X, 6*64+31*2)
	expect(t, "behaviour, with bedtime held off", w.Animal(1).Behavior(), pets.Walk)
}

func TestSprintShakesAndLetsThePlayerThrough(t *testing.T) {
	w := leaning(petOf(behavior(pets.Sprint), behavior(pets.Walk, walks)))
	expect(t, "shaking", watch(w, 46, changesOf((*engine.Animal).Shaking)), "4:false 23:true")
	expect(t, "overlap before 750 ms", w.Player().Box().Overlaps(w.Animal(1).Box()), false)
	advance(w, 40)
	expect(t, "behaviour", w.Animal(1).Behavior(), pets.Sprint)
	expect(t, "through", w.Player().Box().Min.X > w.Animal(1).Box().Max.X, true)
}

func TestCrowdsNeverOverlap(t *testing.T) {
	giant := farmCow(pets.DropOvernight)
	giant.SpriteWidth, giant.SpriteHeight = 128, 96
	racer := petOf(behavior(pets.Walk, walks, turns, after(200, "Dash")),
		behavior("Dash", walks, after(200, pets.Walk), func(b *pets.Behavior) { b.MoveSpeed = 150 }))
	for _, n := range []int{5, 60} {
		w := crowded(n)
		w.Apply(engine.Add{Cast: castOf(racer), Behavior: pets.Walk},
			engine.Add{Cast: engine.CastFarmAnimal(giant, "", pets.Adult, func(string) image.Point {
				return image.Point{}
			}), Behavior: pets.Walk})
		animals := slices.Collect(w.Animals())
		for range 600 {
			w.Step()
			for i, a := range animals {
				for _, b := range animals[:i] {
					if a.Box().Overlaps(b.Box()) {
						t.Fatalf("tick %d: animals %d and %d of %d overlap", w.Tick(), a.ID(), b.ID(), n)
					}
				}
			}
		}
	}
}

// A clone lists its crowd afresh, while the world keeps its own list up to date.
func TestACrowdGoesOnAsItsCloneDoes(t *testing.T) {
	w := crowded(60)
	w.Apply(engine.Put{Animal: 2, Position: w.Animal(1).Position()}, engine.Steer{X: 1})
	for range 600 {
		clone := w.Clone()
		clone.Step()
		w.Step()
		expect(t, "the clone", outward(clone), outward(w))
	}
}

func crowded(n int) *engine.World {
	w, cast := engine.New(engine.Scene{}, engine.Game, 1), castOf(lively())
	for range n {
		w.Apply(engine.Add{Cast: cast, Behavior: pets.Walk})
	}
	return w
}
