package engine_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"petpreview/engine"
	"petpreview/pets"
)

// biddable returns a cat that sits by way of a lead-in, gets up after a while,
// and has a sideways dash.
func biddable() *pets.Pet {
	pet := petOf(
		behavior(pets.Walk, walks, turns, func(b *pets.Behavior) {
			b.RandomBehaviorChangeChance, b.RandomBehaviorChanges = 1e-9, to("Dash", "Loaf", "Crouch")
		}),
		behavior("Crouch", plays(pets.None, 160, 16, 17, 18), endsIn("SitDown")),
		behavior("SitDown", plays(pets.Hold, 100, 19), after(3200, "Rise")),
		behavior("Rise", plays(pets.None, 160, 18, 17, 16), endsIn(pets.Walk)),
		behavior("Loaf", plays(pets.Loop, 100, 20, 21), after(60_000, pets.Walk)),
		behavior("Dash", walks, turns, plays(pets.Loop, 100, 32, 33), after(200, pets.Walk), func(b *pets.Behavior) {
			b.IsSideBehavior, b.MoveSpeed = true, 6
		}),
	)
	pet.ID = "Cat"
	return pet
}

func biddableHen() engine.Cast {
	hen := &pets.FarmAnimal{ID: "Hen", SpriteWidth: 16, SpriteHeight: 16, SleepFrame: 12}
	return engine.CastFarmAnimal(hen, "", pets.Adult, noSizes)
}

// yard is a world whose first animal is directed by two owners.
type yard struct {
	*engine.World
	me, you *engine.Director
}

func yardOf(t *testing.T, w *engine.World) yard {
	t.Helper()
	me, err := w.Director("me")
	if err != nil {
		t.Fatal(err)
	}
	you, _ := w.Director("you")
	return yard{w, me, you}
}

// newYard puts an animal on an endless field, with the player six tiles to its right.
func newYard(t *testing.T, cast engine.Cast, first string) yard {
	t.Helper()
	return yardOf(t,
		engine.Setup{Seed: 1, Cast: cast, Behavior: first, Facing: pets.Right, Player: pets.Some(engine.Tile{X: 6})}.World())
}

func catYard(t *testing.T) yard { return newYard(t, castOf(biddable()), "Loaf") }

// eachKind runs a test on a pet and on a farm animal.
func eachKind(t *testing.T, test func(*testing.T, yard)) {
	t.Run("pet", func(t *testing.T) { test(t, catYard(t)) })
	t.Run("farm animal", func(t *testing.T) { test(t, newYard(t, biddableHen(), engine.Standing)) })
}

func (y yard) first() *engine.Animal { return y.Animal(1) }

// until steps until done is true, and fails after so many ticks.
func (y yard) until(t *testing.T, most int, what string, done func() bool) {
	t.Helper()
	for ; !done(); y.Step() {
		most--
		if most < 0 {
			t.Fatalf("by tick %d, not yet %s: %s at %v", y.Tick(), what, y.first().Behavior(), y.first().Position())
		}
	}
}

func (y yard) idle() bool { return y.first().Errand() == "" }

func (y yard) holders() string {
	var owners []string
	for _, h := range y.Holds() {
		owners = append(owners, h.Owner)
	}
	return strings.Join(owners, " ")
}

func obeys(t *testing.T, outcomes ...engine.Outcome) {
	t.Helper()
	refuses(t, "", outcomes...)
}

func refuses(t *testing.T, why engine.Refusal, outcomes ...engine.Outcome) {
	t.Helper()
	for _, o := range outcomes {
		expect(t, fmt.Sprintf("refusal of %+v", o.Order), o.Refusal, why)
	}
}

func everyOrderFor(d *engine.Director, id engine.ID) []engine.Outcome {
	return []engine.Outcome{
		d.Sit(id), d.Sleep(id), d.SleepPermanently(id), d.Hunt(id, engine.ThePlayer), d.StopHunt(id), d.Run(id, 1),
		d.SetTame(id, false),
	}
}

func TestOrdersNeedALiveAnimalAndNoLoadOrSave(t *testing.T) {
	y := catYard(t)
	y.Apply(engine.Add{Cast: castOf(biddable()), Behavior: "Loaf", Rehearse: true})
	refuses(t, engine.NoAnimal, everyOrderFor(y.me, 3)...)
	refuses(t, engine.NoAnimal, everyOrderFor(y.me, -1)...)
	refuses(t, engine.SwitchedOff, everyOrderFor(y.me, 2)...)
	for _, gate := range []engine.Gate{engine.Loading, engine.Saving} {
		y.Apply(gate)
		refuses(t, engine.Busy, everyOrderFor(y.me, 1)...)
	}
	expect(t, "staged", y.first().Staged(), false)
	y.Apply(engine.Open)
	obeys(t, y.me.Sit(1))
}

func TestAnInvalidOwnerIsAnError(t *testing.T) {
	w := catYard(t).World
	for owner, valid := range map[string]bool{
		"a": true, "Me.My_mod-2": true, strings.Repeat("x", 64): true,
		"": false, strings.Repeat("x", 65): false, "my mod": false, "a/b": false, "me\n": false, "é": false,
	} {
		_, err := w.Director(owner)
		expect(t, fmt.Sprintf("validity of %q", owner), err == nil, valid)
	}
	refuses(t, engine.BadOrder,
		w.Apply(engine.Order{Verb: engine.Sit, Animal: 1}, engine.Order{Verb: "Beg", Owner: "me"}).Orders...)
}

func TestOtherFailuresAreRefusalsAndEachOrdersFirstIsLogged(t *testing.T) {
	y := catYard(t)
	y.me.Run(1, 0)
	y.you.Run(9, 1)
	y.me.Sit(9)
	expect(t, "log", fmt.Sprint(y.Events().Log), "[Run from me was refused: the seconds must be a real number above 0."+
		" Sit from me was refused: there is no such animal in the scene.]")
	expect(t, "severity", y.Events().Log[0].Severity, pets.Error)
	y.Step()
	refuses(t, engine.NoAnimal, y.me.Sit(9))
	expect(t, "later lines", len(y.Events().Log), 0)
}

func TestSitPlaysItsLeadInAndThePetGetsUpByItself(t *testing.T) {
	y := catYard(t)
	obeys(t, y.me.Sit(1))
	expect(t, "behaviours", watch(y.Clone(), 300, activeBehaviors()), "0:Crouch 30:SitDown 229:Rise 259:Walk")
	expect(t, "frames", watch(y.World, 40, shownFrames()), "0:16 10:17 20:18 30:19")
	obeys(t, y.me.Sit(1))
	expect(t, "since, after a second order", y.first().LastChange().Tick, 30)
	expect(t, "staged", y.first().Staged(), true)
	advance(y.World, 200)
	obeys(t, y.me.Sit(1))
	expect(t, "from half risen", watch(y.World, 60, activeBehaviors()), "240:Rise 259:Crouch 289:SitDown")
	y.until(t, 300, "left to itself", func() bool { return !y.first().Staged() })
}

func TestSitWakesASleeperAndRespectsTheData(t *testing.T) {
	y := catYard(t)
	obeys(t, y.me.Sleep(1), y.me.Sit(1))
	expect(t, "behaviour", y.first().Behavior(), "Crouch")

	refuses(t, engine.NoSit, newYard(t, biddableHen(), pets.Walk).me.Sit(1),
		newYard(t, castOf(lively()), pets.Walk).me.Sit(1))
	outdoorsOnly := biddable()
	outdoorsOnly.Behaviors[0].RandomBehaviorChanges[2].OutsideOnly = true
	y = newYard(t, castOf(outdoorsOnly), pets.Walk)
	y.Apply(engine.SetScene{Scene: engine.Scene{Place: engine.Floor()}})
	refuses(t, engine.NoWayToSit, y.me.Sit(1))
}

func TestCustomFieldsNameTheSitAndTheRun(t *testing.T) {
	pet := lively()
	pet.CustomFields = pets.Dictionary{{Key: engine.SitField, Value: "Rest"}, {Key: engine.RunField, Value: "Leap"}}
	y := newYard(t, castOf(pet), pets.Walk)
	obeys(t, y.me.Sit(1))
	expect(t, "behaviours", watch(y.World, 30, activeBehaviors()), "0:Sit 21:Rest")
	obeys(t, y.me.Run(1, 2))
	expect(t, "leaps", watch(y.World, 110, changesOf(func(a *engine.Animal) pets.Ticks {
		return a.LastChange().Tick
	})), "30:30 63:63 95:95 127:127")

	pet = biddable()
	pet.CustomFields = pets.Dictionary{{Key: engine.SitField, Value: "Gone"}, {Key: engine.RunField, Value: "Loaf"}}
	y = newYard(t, castOf(pet), pets.Walk)
	refuses(t, engine.NoSit, y.me.Sit(1))
	refuses(t, engine.NoRun, y.me.Run(1, 1), y.me.Hunt(1, engine.ThePlayer))
}

func TestSleepBeginsAtOnceAndEndsByTheGamesChance(t *testing.T) {
	eachKind(t, func(t *testing.T, y yard) {
		obeys(t, y.me.Sleep(1))
		expect(t, "behaviour", y.first().Behavior(), pets.Sleep)
		refuses(t, engine.NothingToClear, y.me.Clear())
		y.until(t, 20_000, "awake", func() bool { return y.first().Behavior() != pets.Sleep })
		expect(t, "cause", y.first().LastChange().Cause, engine.ByWaking)
		expect(t, "staged", y.first().Staged(), false)
	})
}

func TestSleepPermanentlyLastsUntilClearAndIsOneHoldAnOwner(t *testing.T) {
	eachKind(t, func(t *testing.T, y yard) {
		obeys(t, y.me.SleepPermanently(1), y.me.SleepPermanently(1))
		expect(t, "behaviours", watch(y.World, 50_000, activeBehaviors()), "0:Sleep")
		expect(t, "holders", y.holders(), "me")
		obeys(t, y.me.Clear())
		expect(t, "behaviour", y.first().Behavior(), pets.Walk)
		refuses(t, engine.NothingToClear, y.me.Clear())
	})
}

func TestAnAnimalKeptAsleepRefusesTheOtherOrders(t *testing.T) {
	eachKind(t, func(t *testing.T, y yard) {
		obeys(t, y.me.SleepPermanently(1))
		for _, d := range []*engine.Director{y.me, y.you} {
			refuses(t, engine.KeptAsleep, d.Sit(1), d.Sleep(1), d.Hunt(1, engine.ThePlayer), d.StopHunt(1), d.Run(1, 1))
			obeys(t, d.SetTame(1, false))
		}
		expect(t, "behaviour", y.first().Behavior(), pets.Sleep)
	})
}

func TestAHoldOnSleepEndsWithWhateverWakesTheAnimal(t *testing.T) {
	for _, waker := range []engine.Input{engine.Startle{Animal: 1}, engine.Enter{Animal: 1, Behavior: pets.Walk}} {
		eachKind(t, func(t *testing.T, y yard) {
			y.me.SleepPermanently(1)
			y.Apply(waker)
			expect(t, "behaviour", y.first().Behavior(), pets.Walk)
			refuses(t, engine.NothingToClear, y.me.Clear())
		})
	}
	y := newYard(t, castOf(petOf(behavior(pets.Walk), behavior(pets.Sleep, after(160, pets.Walk)))), pets.Walk)
	y.me.SleepPermanently(1)
	expect(t, "with a timer of its own", watch(y.World, 20, activeBehaviors()), "0:Sleep 10:Walk")
	expect(t, "holders", y.holders(), "")
}

func TestRunNeedsRealSecondsAndEndsByItself(t *testing.T) {
	y := catYard(t)
	refuses(t, engine.BadSeconds, y.me.Run(1, 0), y.me.Run(1, -1), y.me.Run(1, math.NaN()), y.me.Run(1, math.Inf(1)))
	obeys(t, y.me.Run(1, math.MaxFloat64), y.me.Run(1, 2))
	expect(t, "behaviours", watch(y.World, 120, activeBehaviors()), "0:Dash 120:Walk")
	expect(t, "distance", y.first().Position().X, 120*6)

	y = newYard(t, biddableHen(), engine.Eating)
	obeys(t, y.me.Run(1, 5))
	advance(y.World, 300)
	expect(t, "a hen's distance", y.first().Position().X, 300*2)
	expect(t, "staged", y.first().Staged(), false)
}

func TestClearEndsHuntsAndSleepsAndForgetsChoices(t *testing.T) {
	y := catYard(t)
	y.Apply(engine.Add{Cast: biddableHen(), Behavior: pets.Walk})
	obeys(t, y.me.Hunt(1, engine.ThePlayer), y.me.SleepPermanently(2), y.me.SetTame(2, false))

	y.Apply(engine.Saving)
	refuses(t, engine.Busy, y.me.Clear())
	expect(t, "holders while saving", y.holders(), "me me")
	y.Apply(engine.Open)

	obeys(t, y.me.Clear())
	expect(t, "state",
		fmt.Sprint(y.first().Staged(), y.Animal(2).Behavior(), y.Animal(2).Tame(), y.TameChoices()), "falseWalkfalse []")
	refuses(t, engine.NothingToClear, y.me.Clear())

	y.me.SleepPermanently(1)
	y.Apply(engine.Saving)
	obeys(t, y.me.Clear())
}

func TestAnotherOwnersHoldOutlastsClear(t *testing.T) {
	y := catYard(t)
	for _, order := range []engine.Order{{Verb: engine.SleepPermanently}, {Verb: engine.Hunt, Target: engine.ThePlayer}} {
		for _, order.Owner = range []string{"me", "you"} {
			order.Animal = 1
			y.Apply(order)
		}
		errand := y.first().Errand()
		obeys(t, y.me.Clear())
		expect(t, "errand and holders", y.first().Errand()+" "+y.holders(), errand+" you")
		obeys(t, y.you.Clear())
		expect(t, "staged", y.first().Staged(), false)
	}
}

func TestAnotherPlaceEndsEveryHoldAndAReloadNone(t *testing.T) {
	eachKind(t, func(t *testing.T, y yard) {
		y.Apply(engine.Add{Cast: castOf(biddable()), Behavior: pets.Walk})
		obeys(t, y.me.SleepPermanently(1), y.you.Hunt(2, engine.ThePlayer))
		for _, cast := range []engine.Cast{castOf(lively()), biddableHen(), castOf(biddable())} {
			y.Apply(engine.Recast{Animal: 1, Cast: cast}, engine.Recast{Animal: 2, Cast: cast})
			y.Step(engine.SetScene{Scene: engine.Scene{Weather: engine.Rain}})
			expect(t, "after a reload", y.first().Behavior()+" "+y.Animal(2).Errand()+" "+y.holders(), "Sleep hunting me you")
		}
		y.Apply(engine.SetScene{Scene: engine.Scene{Place: engine.Farmhouse()}})
		expect(t, "indoors", y.first().Behavior()+y.Animal(2).Errand()+y.holders(), pets.Walk)
	})
}
