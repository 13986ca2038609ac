package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"petpreview/engine"
	"petpreview/pets"
)

// onRanch returns a world at noon with the player out of everyone's way, and an adult of each animal.
func onRanch(seed uint64, animals ...*pets.FarmAnimal) *engine.World {
	w := engine.New(engine.Scene{Place: engine.Ranch()}, engine.Game, seed)
	w.Apply(engine.Stand{At: pets.Some(engine.Tile{X: 1, Y: 1})})
	for _, animal := range animals {
		w.Apply(engine.Add{Cast: farmCast(animal, pets.Adult, 14)})
	}
	return w
}

func changeScene(w *engine.World, change func(*engine.Scene)) {
	scene := w.Scene()
	change(&scene)
	w.Apply(engine.SetScene{Scene: scene})
}

func isInside(w *engine.World) bool {
	_, inside, _ := w.Home(w.Animal(1))
	return inside
}

func bladesLeft(w *engine.World) (left int) {
	for _, blades := range w.Grass() {
		left += blades
	}
	return left
}

func TestAWholeDayOnTheRanch(t *testing.T) {
	cow := farmCow(pets.HarvestWithTool)
	cow.GrassEatAmount = 4
	for seed := range uint64(4) {
		w := onRanch(seed, farmHen(), farmHen(), cow, cow)
		changeScene(w, func(s *engine.Scene) { s.ClockRuns = true })
		w.Apply(engine.NextDay{})
		whole, stories := bladesLeft(w), make([][]string, 4)
		for w.Scene().Time < 2200 {
			events := w.Step()
			for _, s := range events.Sounds {
				if s.Cue != "cluck" {
					stories[s.Animal-1] = append(stories[s.Animal-1], s.Cue)
				}
			}
			for _, c := range events.Changes {
				if c.To == engine.Eating {
					stories[c.Animal-1] = append(stories[c.Animal-1], c.To)
				}
			}
		}
		for a := range w.Animals() {
			// One that wanders in by day comes out again.
			story := strings.ReplaceAll(strings.Join(stories[a.ID()-1], " "), " dwoop sandyStep", "")
			expect(t, fmt.Sprint("seed ", seed, ", animal ", a.ID()), story, "sandyStep Eat dwoop")
			home, inside, _ := w.Home(a)
			expect(t, "asleep at home", inside && a.Behavior() == pets.Sleep && home.Box().Overlaps(a.Box()), true)
			expect(t, "in the coop", home.Kind == engine.Coop, a.ID() <= 2)
		}
		expect(t, "blades eaten", whole-bladesLeft(w), 2+2+4+4)
	}
}

func TestAnimalsComeOutOnlyWhenTheyMay(t *testing.T) {
	for name, change := range map[string]func(*engine.Scene){
		"16:20":  func(s *engine.Scene) { s.Time = 1620 },
		"16:30":  func(s *engine.Scene) { s.Time = 1630 },
		"rain":   func(s *engine.Scene) { s.Weather = engine.Rain },
		"winter": func(s *engine.Scene) { s.Season = engine.Winter },
		"shut":   func(s *engine.Scene) { s.DoorsShut = true },
	} {
		w := onRanch(1, farmHen())
		w.Apply(engine.NextDay{})
		changeScene(w, change)
		expect(t, name, strings.Contains(watch(w, 5000, playedCues), "sandyStep"), name == "16:20")
	}
}

func TestAnimalsGoHomeOnlyWhenTheyMay(t *testing.T) {
	for _, c := range []struct {
		name          string
		time          engine.TimeOfDay
		shut, noOne   bool
		inside, heard bool
	}{
		{name: "too early", time: 1650},
		{name: "evening", time: 1700, inside: true, heard: true},
		{name: "from its sleep", time: 2100, inside: true, heard: true},
		{name: "shut out", time: 1700, shut: true},
		{name: "unwatched", time: 1700, noOne: true, inside: true},
	} {
		setup := farmSetup(farmHen(), engine.Standing, pets.Down)
		setup.Scene = engine.Scene{Place: engine.Ranch(), Time: c.time, DoorsShut: c.shut}
		setup.Player = pets.Optional[engine.Tile]{Value: engine.Tile{X: 10, Y: -2}, Set: !c.noOne}
		w := setup.World()
		expect(t, c.name+": cue", strings.Contains(watch(w, 5000, playedCues), "dwoop"), c.heard)
		expect(t, c.name+": inside", isInside(w), c.inside)
	}
}

func TestALateArrivalFindsEveryoneHome(t *testing.T) {
	for _, time := range []engine.TimeOfDay{1820, 1830} {
		w := onRanch(1, farmHen())
		changeScene(w, func(s *engine.Scene) { s.Time = time })
		w.Apply(engine.Arrive{})
		expect(t, time.String(), isInside(w), time == 1830)
	}
}

func TestAnAnimalWandersInByItsOwnOpenDoor(t *testing.T) {
	belowCoopDoor := pets.Point{X: 47 * 64, Y: 42*64 - 4}
	for name, animal := range map[string]*pets.FarmAnimal{"hen": farmHen(), "shut": farmHen(), "barn hen": farmHen()} {
		if name == "barn hen" {
			animal.House = pets.Some("Deluxe Barn")
		}
		w := onRanch(1, animal)
		changeScene(w, func(s *engine.Scene) { s.DoorsShut = name == "shut" })
		w.Apply(engine.Put{Animal: 1, Position: belowCoopDoor}, engine.Face{Animal: 1, Facing: pets.Up})
		w.Apply(engine.Enter{Animal: 1, Behavior: pets.Walk})
		advance(w, 5)
		expect(t, name, isInside(w), name == "hen")
	}
}

func TestFarmAnimalsKeepToTheYardAndPetsDoNot(t *testing.T) {
	meadow := engine.Tile{X: 5, Y: 5}
	w := onRanch(1)
	w.Apply(engine.Add{Cast: castOf(lively()), At: pets.Some(meadow)})
	expect(t, "where the pet is", w.Animal(1).Position(), meadow.Box().Min)

	w.Apply(engine.Recast{Animal: 1, Cast: farmCast(farmHen(), pets.Adult, 14)})
	changeScene(w, func(s *engine.Scene) { s.Time = 1700 })
	farmUntil(t, w, "way home", (*engine.Animal).GoingHome)
}

func TestABlockedPathIsGivenUpAfterFiveSeconds(t *testing.T) {
	w := onRanch(1, farmHen())
	w.Apply(engine.Stand{At: pets.Some(engine.Tile{X: 47, Y: 42})})
	changeScene(w, func(s *engine.Scene) { s.Time = 1700 })
	farmUntil(t, w, "way home", (*engine.Animal).GoingHome)
	at, since := w.Animal(1).Position(), w.Tick()
	farmUntil(t, w, "giving up", func(a *engine.Animal) bool {
		if a.Position() != at {
			at, since = a.Position(), w.Tick()
		}
		return !a.GoingHome()
	})
	expect(t, "ticks without moving", w.Tick()-since, 301)
	expect(t, "inside", isInside(w), false)
}

func TestGrassRunsOutAndGrowsBack(t *testing.T) {
	hen := farmHen()
	hen.GrassEatAmount = 99
	w := onRanch(1, slices.Repeat([]*pets.FarmAnimal{hen}, 20)...)
	tufts := bladesLeft(w) / engine.TuftBlades
	for a := range w.Animals() {
		w.Apply(engine.SetNeeds{Animal: a.ID()})
	}
	farmUntil(t, w, "bare pasture", func(*engine.Animal) bool { return bladesLeft(w) == 0 })
	advance(w, 3000)
	fed := 0
	for a := range w.Animals() {
		fed += a.Life().Fullness / engine.MaxNeed
	}
	expect(t, "one animal fed by each tuft", fed, tufts)
	w.Apply(engine.NextDay{})
	expect(t, "blades after a night", bladesLeft(w), tufts)
}

func TestTheNightOnTheRanchFollowsFromTheDoors(t *testing.T) {
	for _, c := range []struct {
		home, shut bool
		happiness  int
	}{{true, true, 128}, {true, false, 114}, {false, true, 64}, {false, false, 114}} {
		w := onRanch(1, farmHen())
		w.Apply(engine.Add{Cast: castOf(lively())}) // which takes the scene to the farmhouse and back
		w.Apply(engine.Stroke{Animal: 1}, engine.SetNeeds{Animal: 1, Happiness: 100, Fullness: 255})
		changeScene(w, func(s *engine.Scene) { s.Time, s.DoorsShut = 1900, c.shut })
		if c.home {
			w.Apply(engine.Arrive{})
		}
		w.Apply(engine.GoToBed{}, engine.NextDay{})
		expect(t, fmt.Sprint(c, " happiness"), w.Animal(1).Life().Happiness, c.happiness)
		expect(t, fmt.Sprint(c, " wakes inside"), isInside(w), c.home || !c.shut)
		expect(t, "place", w.Scene().Place, engine.Ranch())
	}
}

func TestAnAnimalAtHomeStaysOnItsFloor(t *testing.T) {
	w := onRanch(1, farmDuck())
	w.Apply(engine.NextDay{})
	changeScene(w, func(s *engine.Scene) { s.DoorsShut = true })
	saved := w.Animal(1).Position()
	for _, in := range []engine.Input{
		engine.Order{Verb: engine.Hunt, Owner: "me", Animal: 1, Target: engine.ThePlayer},
		engine.Recast{Animal: 1, Cast: farmCast(farmCow(pets.DigUp), pets.Adult, 5)},
		engine.Enter{Animal: 1, Behavior: pets.Walk},
	} {
		w.Apply(in)
		advance(w, 1000)
		home, inside, _ := w.Home(w.Animal(1))
		expect(t, fmt.Sprintf("after %T", in), inside && home.Box().Contains(w.Animal(1).Box().Centre()), true)
	}

	w = onRanch(1, farmDuck())
	w.Apply(engine.Put{Animal: 1, Position: saved})
	expect(t, "put back as a scene does", isInside(w) && w.Animal(1).Position() == saved, true)
}
