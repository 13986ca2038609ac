package engine_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"testing"

	"petpreview/engine"
	"petpreview/pets"
)

func noSizes(string) image.Point { return image.Point{} }

func lay(thing engine.Thing, x, y pets.Tiles) engine.Lay {
	return engine.Lay{Thing: thing, At: pets.Some(engine.Tile{X: x, Y: y})}
}

func TestHuntIsAcceptedOnlyWhenTheAnimalReallyChases(t *testing.T) {
	eachKind(t, func(t *testing.T, y yard) {
		refuses(t, engine.NoTarget, y.me.Hunt(1, engine.TheToy), y.me.Hunt(1, 2), y.me.Hunt(1, 0))
		refuses(t, engine.OwnTarget, y.me.Hunt(1, 1))

		y.Apply(lay(engine.Toy, -4, 3),
			engine.Add{Cast: biddableHen(), Behavior: pets.Sleep, At: pets.Some(engine.Tile{X: 2, Y: -5})})
		for target, box := range map[engine.Target]engine.Box{
			engine.ThePlayer: y.Player().Box(), engine.TheToy: engine.Tile{X: -4, Y: 3}.Box(), 2: y.Animal(2).Box(),
		} {
			y := yardOf(t, y.Clone())
			obeys(t, y.me.Hunt(1, target))
			quarry, hunts := y.first().Quarry()
			expect(t, "quarry", fmt.Sprint(quarry, hunts), fmt.Sprint(target, true))
			y.until(t, 400, "there", y.idle)
			expect(t, "beside its target", y.first().Box().Grow(12).Overlaps(box), true)
		}
	})
	refuses(t, engine.NoTarget, yardOf(t, setupOf(biddable()).World()).me.Hunt(1, engine.ThePlayer))
}

func TestHuntCanBeRefusedOrEndedByTheWorld(t *testing.T) {
	y := catYard(t)
	y.Apply(engine.Steer{X: -1})
	y.until(t, 200, "pushed", func() bool { return y.first().LastChange().Cause == engine.ByPush })
	refuses(t, engine.GivingWay, y.me.Hunt(1, engine.ThePlayer))

	y = catYard(t)
	y.Apply(lay(engine.Toy, 9000, 0))
	y.me.Hunt(1, engine.TheToy)
	y.until(t, 4000, "tired", y.idle)
	expect(t, "tick", y.Tick(), 3600)

	y.me.Hunt(1, engine.TheToy)
	y.Step(engine.Lay{Thing: engine.Toy})
	y.Step()
	refuses(t, engine.NothingToClear, y.me.Clear())
}

func TestANewTargetEndsTheHoldsOnTheOld(t *testing.T) {
	y := catYard(t)
	y.Apply(lay(engine.Toy, 9, 9))
	obeys(t, y.me.Hunt(1, engine.ThePlayer), y.you.Hunt(1, engine.TheToy))
	refuses(t, engine.NothingToClear, y.me.Clear())
	expect(t, "holders", y.holders(), "you")
}

func TestStopHuntSendsAnyLiveAnimalWalking(t *testing.T) {
	eachKind(t, func(t *testing.T, y yard) {
		obeys(t, y.me.StopHunt(1))
		expect(t, "behaviour", y.first().Behavior(), pets.Walk)
		obeys(t, y.me.Hunt(1, engine.ThePlayer), y.you.StopHunt(1))
		expect(t, "state", y.first().Behavior()+y.first().Errand()+y.holders(), pets.Walk)
	})
}

func TestHuntersFindTheirWayRoundTheFarm(t *testing.T) {
	spots := []engine.Tile{{X: 1, Y: 1}, {X: 8, Y: 1}, {X: 14, Y: 1}, {X: 14, Y: 5}, {X: 13, Y: 10},
		{X: 2, Y: 9}, {X: 9, Y: 8}}
	for _, cast := range []engine.Cast{castOf(biddable()), biddableHen()} {
		for _, from := range spots {
			for _, toy := range spots {
				y := yardOf(t, engine.New(engine.Scene{Place: engine.Farm()}, engine.Game, 1))
				y.Apply(engine.Add{Cast: cast, Behavior: pets.Walk, At: pets.Some(from)}, lay(engine.Toy, toy.X, toy.Y))
				obeys(t, y.me.Hunt(1, engine.TheToy))
				y.until(t, 1500, fmt.Sprint("from ", from, " at ", toy), y.idle)
			}
		}
	}
}

func TestAHunterThatNeverLandsStillTurns(t *testing.T) {
	setup := setupOf(petOf(behavior(pets.Walk, walks, plays(pets.Loop, 100, 16, 17), func(b *pets.Behavior) {
		b.Animation[0].Jump = true
	})))
	setup.Rules, setup.Player = engine.Wiki, pets.Some(engine.Tile{X: 4, Y: 3})
	y := yardOf(t, setup.World())
	obeys(t, y.me.Hunt(1, engine.ThePlayer))
	y.until(t, 400, "there", y.idle)
	expect(t, "beside the player", y.first().Box().Grow(12).Overlaps(y.Player().Box()), true)
}

func TestAWildAnimalFleesWithinATileAndAHalf(t *testing.T) {
	for at, flees := range map[engine.Tile]bool{{X: 1}: true, {X: -1, Y: 1}: true, {X: 2}: false,
		{X: -2}: false, {Y: 2}: false} {
		eachKind(t, func(t *testing.T, y yard) {
			y.Step(engine.Stand{At: pets.Some(y.first().Tile().Add(at))})
			y.Step()
			expect(t, "a tame one's errand", y.first().Errand(), "")
			y.me.SetTame(1, false)
			y.Step()
			expect(t, fmt.Sprint("fleeing from ", at), y.first().Errand() == "fleeing", flees)
			y.until(t, 200, "calm", y.idle)
			expect(t, "still close", y.first().Box().Grow(48).Overlaps(y.Player().Box()) && flees, false)
		})
	}
}

func TestOnlyAWildHunterNips(t *testing.T) {
	for tame, want := range map[bool]int{true: 0, false: 1} {
		eachKind(t, func(t *testing.T, y yard) {
			obeys(t, y.me.SetTame(1, tame), y.me.Hunt(1, engine.ThePlayer))
			nips := 0
			for range 600 {
				nips += len(y.Step().Nips)
			}
			expect(t, "nips", nips, want)
		})
	}
}

func TestTurningWildEndsFollowingAndTamingDoesNotStartIt(t *testing.T) {
	eachKind(t, func(t *testing.T, y yard) {
		y.Step(engine.Follow{Animal: 1})
		y.until(t, 200, "at heel", func() bool { return y.first().Box().Grow(40).Overlaps(y.Player().Box()) })
		obeys(t, y.me.SetTame(1, false))
		y.Apply(engine.Follow{Animal: 1})
		obeys(t, y.me.SetTame(1, true))
		expect(t, "following or staged", y.first().Following() || y.first().Staged(), false)
	})
}

func TestALureTamesCatsWithinTenTilesOnceASecond(t *testing.T) {
	for at, want := range map[engine.Tile]string{{X: 10}: "7:false 60:true", {X: 6, Y: -8}: "7:false 60:true",
		{X: 8, Y: 8}: "7:false"} {
		y := catYard(t)
		y.Apply(engine.Lay{Thing: engine.Lure, At: pets.Some(y.first().Tile().Add(at))},
			engine.Add{Cast: biddableHen(), Wild: true})
		advance(y.World, 7)
		y.me.SetTame(1, false)
		expect(t, fmt.Sprint("tame with a lure at ", at), watch(y.World, 200, changesOf((*engine.Animal).Tame)), want)
		expect(t, "the hen is tame", y.Animal(2).Tame(), false)
	}
}

// anyStaging returns a random input that stages one of three animals.
func anyStaging(r *rand.Rand) engine.Input {
	id := engine.ID(1 + r.IntN(3))
	others := []engine.Input{
		engine.Startle{Animal: id}, engine.Follow{Animal: id}, engine.Stroke{Animal: id},
		engine.Steer{X: r.IntN(3) - 1, Y: r.IntN(3) - 1},
		lay(engine.Thing(r.IntN(2)), pets.Tiles(r.IntN(18)), pets.Tiles(r.IntN(12))), engine.NextDay{},
		engine.Recast{Animal: id,
			Cast: []engine.Cast{castOf(lively()), castOf(biddable()), castOf(petOf()), biddableHen()}[r.IntN(4)]},
		engine.SetScene{Scene: engine.Scene{Place: []*engine.Place{engine.Farm(), engine.Farmhouse()}[r.IntN(2)],
			Time: 1900 + 100*engine.TimeOfDay(r.IntN(2))}},
	}
	if r.IntN(3) == 0 {
		return others[r.IntN(len(others))]
	}
	return engine.Order{
		Verb: engine.Verbs()[r.IntN(8)], Owner: []string{"me", "you"}[r.IntN(2)], Animal: id,
		Target: engine.Target(r.IntN(6) - 2), Seconds: r.Float64() * 3, Tame: pets.Some(r.IntN(2) == 0),
	}
}

func TestRewindWorksAcrossOrders(t *testing.T) {
	const ticks = 10_000
	state := func(w *engine.World) string {
		return fmt.Sprint(outward(w), w.Holds(), w.TameChoices(), w.Events().Orders, w.Events().Log)
	}
	r, h := rand.New(rand.NewPCG(1, 2)), farmHistory()
	h.Apply(engine.Add{Cast: castOf(biddable()), Behavior: pets.Walk})
	h.Apply(engine.Add{Cast: biddableHen(), Behavior: pets.Walk})
	seen := []string{state(h.World())}
	for range ticks {
		if h.Step(); r.IntN(12) == 0 {
			h.Apply(anyStaging(r))
		}
		seen = append(seen, state(h.World()))
		for _, hold := range h.World().Holds() {
			a := h.World().Animal(hold.Animal)
			if _, hunts := a.Quarry(); hunts != (hold.Verb == engine.Hunt) || !hunts && a.Behavior() != pets.Sleep {
				t.Fatalf("at tick %d, %v is on an animal in %s", h.World().Tick(), hold, a.Behavior())
			}
		}
	}
	for from := pets.Ticks(ticks - 700); from >= 0; from -= 1930 {
		for h.Seek(from); h.World().Tick() < from+700; h.Step() {
			if got, want := state(h.World()), seen[h.World().Tick()]; got != want {
				t.Fatalf("after a seek to %d:\n got %s\nwant %s", from, got, want)
			}
		}
	}
}

// The count is of the whole process, so the same ticks are run in several worlds.
// What the engine allocates is in every run, and a stray of the runtime's is not.
func TestAStagedTickAllocatesNothing(t *testing.T) {
	const runs = 5
	var worlds []*engine.World
	for range runs + 1 { // AllocsPerRun does not count its first.
		y := catYard(t)
		y.Apply(lay(engine.Toy, 9000, 40), lay(engine.Lure, 0, 0))
		for _, in := range []engine.Input{engine.Follow{Animal: 2}, engine.Startle{Animal: 3},
			engine.Order{Verb: engine.Sit, Owner: "me", Animal: 4}} {
			y.Apply(engine.Add{Cast: castOf(biddable()), Behavior: pets.Walk}, in)
		}
		y.me.Hunt(1, engine.TheToy)
		advance(y.World, 1005)
		worlds = append(worlds, y.World)
	}
	expect(t, "allocations", testing.AllocsPerRun(runs, func() {
		advance(worlds[0], 1000)
		worlds = worlds[1:]
	}), 0)
}
