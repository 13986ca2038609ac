package engine_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"petpreview/engine"
	"petpreview/pets"
)

func TestFarmRehearsalsKeepTheGamesTime(t *testing.T) {
	plain, both := farmHen(), farmHen()
	plain.UseDoubleUniqueAnimationFrames, both.UseFlippedRightForLeft = false, true
	for _, c := range []struct {
		animal   *pets.FarmAnimal
		behavior string
		facing   pets.Direction
		ticks    pets.Ticks
		want     string
	}{
		{farmHen(), pets.Walk, pets.Left, 44, "0:4 11:5 22:6 33:7 44:4"},
		{farmHen(), pets.Walk, pets.Up, 11, "0:8 11:9"},
		{farmHen(), engine.Eating, pets.Down, 30, "0:24 6:25 12:26 18:27 24:24 30:25"},
		{farmCow(pets.DigUp), engine.Eating, pets.Down, 6, "0:16 6:17"},
		{plain, engine.Eating, pets.Down, 6, "0:20 6:21"},
		{both, engine.Eating, pets.Down, 6, "0:20 6:21"},
		{farmHen(), engine.Idling, pets.Left, 200, "0:22"},
		{plain, engine.Idling, pets.Left, 200, "0:12"},
		{farmCow(pets.DigUp), engine.Idling, pets.Left, 200, "0:14"},
		{farmHen(), pets.Sleep, pets.Up, 2000, "0:16"},
		{farmHen(), engine.Standing, pets.Left, 2000, "0:4"},
		{farmCow(pets.DigUp), engine.Digging, pets.Left, 96, "0:5 16:7 32:5 48:7 64:5 80:7 96:5"},
		{farmDuck(), engine.Swimming, pets.Right, 22, "0:4 11:5 22:6"},
	} {
		setup := farmSetup(c.animal, c.behavior, c.facing)
		setup.Rehearse = true
		w := setup.World()
		what := fmt.Sprint(c.animal.ID, " ", c.behavior, " ", c.facing)
		expect(t, what, watch(w, c.ticks, shownFrames()), c.want)
		expect(t, what+" stays", w.Animal(1).Behavior(), c.behavior)
		expect(t, what+" mirrored", w.Animal(1).Mirrored(), c.facing == pets.Left)
	}
}

func TestFarmIdlingAlternatesOnlyOnRequest(t *testing.T) {
	for animal, want := range map[*pets.FarmAnimal]string{farmHen(): "0:18 32:19 64:18",
		farmCow(pets.DigUp): "0:14 32:4 64:14"} {
		setup := farmSetup(animal, engine.Idling, pets.Right)
		setup.Rehearse, setup.Scene.IdleAlternates = true, true
		expect(t, animal.ID, watch(setup.World(), 70, shownFrames()), want)
	}
}

func TestFarmEatingSticksOnAShortSheet(t *testing.T) {
	setup := farmSetup(farmHen(), engine.Eating, pets.Right)
	expect(t, "on a whole sheet", watch(setup.World(), 24, activeBehaviors()), "0:Eat 24:Stand")
	setup.Cast = farmCast(farmHen(), pets.Adult, 6)
	expect(t, "fault", watch(setup.World(), 5000, raisedFaults), "")
	expect(t, "behaviour", watch(setup.World(), 5000, activeBehaviors()), "0:Eat")
	expect(t, "frames", watch(setup.World(), 5000, shownFrames()), "0:0")
}

func TestFarmAnimalsGrazeWhenHungry(t *testing.T) {
	setup := farmSetup(farmHen(), engine.Standing, pets.Down)
	setup.Scene.Place = engine.Farm()
	w := setup.World()
	w.Apply(engine.SetNeeds{Animal: 1, Happiness: 10, Fullness: 194})
	farmUntil(t, w, "meal", func(a *engine.Animal) bool { return a.Behavior() == engine.Eating })
	life := w.Animal(1).Life()
	expect(t, "fullness, happiness, friendship",
		[3]int{life.Fullness, life.Happiness, life.Friendship}, [3]int{255, 255, 8})
	tuft, ok := w.Animal(1).Tuft()
	expect(t, "at grass", ok && setup.Scene.Place.Ground(engine.TileAt(tuft)) == engine.Grass, true)
}

func TestFarmDiggingUnearthsTheProduce(t *testing.T) {
	w := farmSetup(farmCow(pets.DigUp), engine.Digging, pets.Right).World()
	expect(t, "sounds", watch(w, 96, playedCues), "28:dirtyHit 56:dirtyHit 84:dirtyHit")
	drop, _ := w.Animal(1).Dropped()
	expect(t, "item", drop.Item.ID, "176")
	expect(t, "sheet until night", w.Animal(1).Cast().Sheet().Asset, "Animals/Cow")

	farmUntil(t, farmWorld(farmCow(pets.DigUp), pets.Adult), "digging", func(a *engine.Animal) bool {
		return a.Behavior() == engine.Digging
	})
	setup := farmSetup(farmCow(pets.DigUp), engine.Standing, pets.Down)
	setup.Scene.Season = engine.Winter
	expect(t, "digs in winter", strings.Contains(watch(setup.World(), 50_000, activeBehaviors()), "Dig"), false)
}

func TestFarmSleepsFromEight(t *testing.T) {
	setup := farmSetup(farmHen(), pets.Walk, pets.Left)
	setup.Scene.Time = engine.Bedtime
	w := setup.World()
	expect(t, "frames", watch(w, 3000, shownFrames()), "0:4 1:16")
	expect(t, "facing", w.Animal(1).Facing(), pets.Down)
	w.Step(engine.SetScene{})
	w.Step()
	expect(t, "at noon", w.Animal(1).LastChange().Cause, engine.ByWaking)
}

func TestFarmDuckHopsIntoThePondOncePetted(t *testing.T) {
	onTheBank := func() *engine.World {
		w := engine.New(engine.Scene{Place: engine.Farm()}, engine.Game, 1)
		w.Apply(engine.Add{Cast: farmCast(farmDuck(), pets.Adult, 14), At: pets.Some(engine.Tile{X: 14, Y: 6})})
		return w
	}
	walkDown := func(w *engine.World) {
		for range 6 {
			if w.Animal(1).Hop() == 0 {
				w.Apply(engine.Face{Animal: 1, Facing: pets.Down}, engine.Enter{Animal: 1, Behavior: pets.Walk})
				w.Step()
			}
		}
	}
	w := onTheBank()
	walkDown(w)
	expect(t, "unpetted", w.Animal(1).Hop(), 0)

	w = onTheBank()
	w.Apply(engine.Stroke{Animal: 1})
	walkDown(w)
	a, from := w.Animal(1), w.Animal(1).Position()
	expect(t, "take-off", a.Hop(), 1)
	var arc []pets.Pixels
	for range 32 {
		w.Step()
		arc = append(arc, a.Lift())
	}
	expect(t, "doubled peak", slices.Min(arc), -110)
	expect(t, "ticks in the air", slices.Index(arc, 0)+1, 31)
	expect(t, "distance", a.Position().Sub(from), pets.Point{Y: 128})
	expect(t, "splash", playedCues(w), "dropItemInWater")
	farmUntil(t, w, "return to land", func(a *engine.Animal) bool {
		if ground := w.Scene().Place.Ground(a.Tile()); a.Afloat() && ground != engine.Water {
			t.Fatalf("afloat on %q", ground)
		}
		return a.Behavior() != engine.Swimming
	})
}

func TestFarmSwimsOnRequestAnywhere(t *testing.T) {
	w := farmSetup(farmDuck(), engine.Swimming, pets.Right).World()
	bobs := map[pets.Pixels]bool{}
	for range 3000 {
		w.Step()
		bobs[w.Animal(1).Lift()] = true
	}
	expect(t, "behaviour", w.Animal(1).Behavior(), engine.Swimming)
	expect(t, "bobs from -1 to 4", len(bobs) == 6 && bobs[-1] && bobs[4], true)

	farmUntil(t, w, "rest", func(a *engine.Animal) bool { return w.Tick()-a.Showing().Since > 40 })
	expect(t, "adrift", w.Animal(1).Showing().Kind, engine.Resting)

	farm := engine.Farm()
	w.Apply(engine.SetScene{Scene: engine.Scene{Place: farm}}, engine.Enter{Animal: 1, Behavior: engine.Swimming})
	expect(t, "on the farm", farm.Ground(w.Animal(1).Tile()), engine.Water)
	w.Apply(engine.Enter{Animal: 1, Behavior: pets.Walk})
	expect(t, "ashore", farm.Ground(w.Animal(1).Tile()) != engine.Water && !w.Animal(1).Afloat(), true)
}

func TestFarmBabiesFollowAdults(t *testing.T) {
	nearShare := func(follows bool) float64 {
		duck := farmDuck()
		duck.BabiesFollowAdults = follows
		w := farmWorld(duck, pets.Adult)
		w.Apply(engine.Add{Cast: farmCast(duck, pets.Baby, 14)})
		return dayShares(100_000, func() bool {
			w.Step()
			adult := w.Animal(1).Box().Centre()
			return engine.Box{Min: adult, Max: adult}.Grow(4 * pets.TileSize).Contains(w.Animal(2).Box().Centre())
		})[true]
	}
	if with, without := nearShare(true), nearShare(false); with < 0.97 || without > 0.5 {
		t.Errorf("the baby is near for %.3f of the time, and %.2f without following", with, without)
	}
}

func TestAPushedFarmAnimalStopsAndLetsThePlayerThrough(t *testing.T) {
	setup := farmSetup(farmHen(), engine.Standing, pets.Down)
	setup.Player, setup.Scene.Time = pets.Some(engine.Tile{X: -1}), engine.Bedtime // so that it keeps still
	w := setup.World()
	w.Apply(engine.Steer{X: 1})
	advance(w, 62)
	expect(t, "through within 60 ticks of touching", w.Player().Box().Overlaps(w.Animal(1).Box()), false)
	walking := w.Clone()
	advance(w, 30)
	expect(t, "through", w.Player().Box().Min.X > w.Animal(1).Box().Max.X, true)
	expect(t, "moved aside", w.Animal(1).Position(), pets.Point{})

	walking.Apply(engine.SetScene{}, engine.Enter{Animal: 1, Behavior: pets.Walk})
	advance(walking, 3)
	expect(t, "a walker stops", walking.Animal(1).Behavior(), engine.Standing)
	expect(t, "why", walking.Animal(1).LastChange().Cause, engine.ByPush)
}

func TestFarmRecastBetweenKindsAndAges(t *testing.T) {
	setup := setupOf(lively())
	setup.Scene.Place = engine.Farm()
	w := setup.World()
	casts := []engine.Cast{
		farmCast(farmDuck(), pets.Baby, 14), farmCast(farmDuck(), pets.Adult, 14), castOf(lively()),
		farmCast(farmCow(pets.DigUp), pets.Harvested, 5), farmCast(farmHen(), pets.Adult, 2),
	}
	for i := range 300 {
		a, cast := w.Animal(1), casts[i%len(casts)]
		behaviors := a.Cast().Behaviors()
		w.Apply(engine.Enter{Animal: 1, Behavior: behaviors[i/len(casts)%len(behaviors)]})
		advance(w, i%7)
		w.Apply(engine.Recast{Animal: 1, Cast: cast}, engine.Speak{Animal: 1}, engine.Stroke{Animal: 1})
		if !slices.Contains(cast.Behaviors(), a.Behavior()) || a.Frame() >= cast.Sheet().Frames() ||
			a.Cast().Age != cast.Age {
			t.Fatalf("cast %d is %q in %s on frame %d", i, a.Cast().Age, a.Behavior(), a.Frame())
		}
	}
}

func TestFarmTickAllocatesNothing(t *testing.T) {
	w := engine.New(engine.Scene{Place: engine.Ranch(), ClockRuns: true}, engine.Game, 1)
	for _, age := range []pets.Age{pets.Adult, pets.Baby} {
		w.Apply(engine.Add{Cast: farmCast(farmDuck(), age, 14)}, engine.Add{Cast: farmCast(farmCow(pets.DigUp), age, 5)})
	}
	w.Apply(engine.NextDay{}, engine.Tend{Pet: true}, engine.Stand{})
	expect(t, "allocations", testing.AllocsPerRun(7, func() { advance(w, 5000) }), 0)
}

func TestFarmAnimalsSurviveAbsurdData(t *testing.T) {
	for _, n := range []int{-7, 0, 1, 300, 1 << 30} {
		for _, size := range []image.Point{{}, {1, 1}, {48, 20}, {4096, 16}} {
			animal := farmDuck()
			animal.HarvestType, animal.DeluxeProduceCareDivisor, animal.ProduceOnMature = pets.DigUp, float32(n), true
			animal.SpriteWidth, animal.SpriteHeight, animal.SleepFrame, animal.SwimOffset.Y = n, n, n, pets.Pixels(n)
			animal.DaysToMature, animal.DaysToProduce, animal.HappinessDrain, animal.ProduceItemIDs = n, n, n, nil
			cast := engine.CastFarmAnimal(animal, "", pets.Adult, func(string) image.Point { return size })
			w := engine.Setup{Scene: engine.Scene{Place: engine.Farm()}, Cast: cast}.World()
			for _, use := range cast.Uses() {
				w.Step(engine.Enter{Animal: 1, Behavior: use.Behavior})
				w.Step()
			}
			life := dayOf(w, engine.Tend{Pet: true, Feed: true, Harvest: true}).Life
			if life.Happiness < 0 || life.Happiness > engine.MaxNeed || w.Animal(1).Behavior() != engine.Standing {
				t.Errorf("with %d on a sheet of %v it woke in %s as %+v", n, size, w.Animal(1).Behavior(), life)
			}
		}
	}
}
