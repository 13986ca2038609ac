package engine_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"petpreview/engine"
	"petpreview/pets"
)

// The recordings in testdata hold the idles, the carrot and the gallop. These tests
// cover what they leave out: the farmer, diagonals, walls and the days.

func horseCast() engine.Cast { return engine.CastHorse(new(pets.Horse), "", nil) }

func horseOnField(behavior string, facing pets.Direction) *engine.World {
	return engine.Setup{Seed: 1, Cast: horseCast(), Behavior: behavior, Facing: facing}.World()
}

// horseAndFarmer returns the farm with a horse that faces down, and the farmer on its left.
func horseAndFarmer() *engine.World {
	w := engine.New(engine.Scene{Place: engine.Farm()}, engine.Game, 1)
	w.Apply(standAt(5, 5), engine.Add{Cast: horseCast(), Facing: pets.Down, At: pets.Some(engine.Tile{X: 6, Y: 5})})
	return w
}

func riding(w *engine.World) bool {
	_, mounted := w.Player().Mounted()
	return mounted
}

func farmerHeights(w *engine.World, ticks int) (heights []pets.Pixels) {
	for range ticks {
		w.Step()
		heights = append(heights, -w.Player().Hop())
	}
	return heights
}

func TestGettingOnAHorse(t *testing.T) {
	w := horseAndFarmer()
	w.Apply(engine.Mount{Animal: 1}, engine.Steer{})
	expect(t, "cues", watch(w.Clone(), 30, playedCues), "1:dwop")
	expect(t, "behaviours", watch(w.Clone(), 30, activeBehaviors()), "0:Stand 23:Ride")
	expect(t, "facings", watch(w.Clone(), 30, changesOf((*engine.Animal).Facing)), "0:down 24:right")
	expect(t, "heights", fmt.Sprint(farmerHeights(w.Clone(), 26)),
		"[2 12 22 30 38 44 50 54 58 60 62 62 62 62 60 58 54 50 44 38 30 22 12 2 0 0]")

	from := w.Player().Position()
	advance(w, 3)
	expect(t, "the slide", w.Player().Position().Sub(from), pets.Point{X: 12})
	w.Apply(engine.Steer{Y: 1})
	expect(t, "with a key held", watch(w, 30, activeBehaviors()), "3:Stand 23:Ride 24:Gallop")
	expect(t, "the farmer's place", w.Player().Position(), w.Animal(1).Position())
}

func TestGettingOffAHorse(t *testing.T) {
	w := horseAndFarmer()
	w.Apply(engine.Enter{Animal: 1, Behavior: engine.Riding}, engine.Mount{Animal: 1})
	expect(t, "cues", watch(w.Clone(), 30, playedCues), "1:dwop")
	expect(t, "heights", fmt.Sprint(farmerHeights(w, 24)),
		"[12 22 30 38 44 50 54 58 60 62 62 62 62 60 58 54 50 44 38 30 22 12 2 0]")
	expect(t, "riding", riding(w), false)

	horse := w.Animal(1).Position()
	w.Apply(engine.Steer{Y: -1})
	advance(w, 10)
	expect(t, "the horse's place", w.Animal(1).Position(), horse)
	expect(t, "the farmer's walk", w.Player().Position().Sub(horse), pets.Point{Y: -50})
}

func TestAnEatingHorseIgnoresClicks(t *testing.T) {
	w := horseAndFarmer()
	w.Apply(engine.Enter{Animal: 1, Behavior: engine.Eating}, engine.Mount{Animal: 1})
	expect(t, "the emote", watch(w.Clone(), 100, changesOf(func(a *engine.Animal) bool {
		_, shown := a.Emote()
		return shown
	})), "0:true 80:false")
	expect(t, "behaviours", watch(w, 120, activeBehaviors()), "0:Eat 94:Stand")
}

func TestTheFarmerStepsAsideToFeedAHorse(t *testing.T) {
	w := horseAndFarmer()
	w.Apply(engine.Enter{Animal: 1, Behavior: engine.Riding}, engine.Mount{Animal: 1})
	advance(w, 30)
	expect(t, "overlap on getting off", w.Player().Box().Overlaps(w.Animal(1).Box()), true)
	w.Apply(engine.Enter{Animal: 1, Behavior: engine.Eating})
	expect(t, "overlap while it eats", w.Player().Box().Overlaps(w.Animal(1).Box()), false)
}

func TestADiagonalGallopFacesSideways(t *testing.T) {
	w := horseOnField(engine.Riding, pets.Down)
	w.Apply(engine.Steer{X: -1, Y: -1})
	advance(w, 100)
	expect(t, "facing", w.Animal(1).Facing(), pets.Left)
	expect(t, "position", w.Animal(1).Position(), pets.Point{X: -492, Y: -492})
}

func TestSwappingAKeyForItsOppositeCostsATick(t *testing.T) {
	for _, turn := range []engine.Input{engine.Steer{X: -1}, engine.Face{Animal: 1, Facing: pets.Left}} {
		w := horseOnField(engine.Galloping, pets.Right)
		advance(w, 7)
		w.Apply(turn)
		expect(t, "frames", watch(w.Clone(), 6, shownFrames()), "7:9 8:7 9:8 13:9")
		expect(t, "facings", watch(w, 6, changesOf((*engine.Animal).Facing)), "7:right 9:left")
	}
}

func TestAHorseGallopsOnAgainstAFence(t *testing.T) {
	w := horseAndFarmer()
	w.Apply(engine.Enter{Animal: 1, Behavior: engine.Riding}, engine.Steer{X: -1})
	advance(w, 120)
	stopped := w.Animal(1).Position()
	expect(t, "frames", watch(w, 10, shownFrames()), "120:8 125:9 130:10")
	expect(t, "position", w.Animal(1).Position(), stopped)
	expect(t, "clear of the fence", w.Animal(1).Box().Min.X/7, pets.TileSize/7)
}

func TestAHorseCannotBePushed(t *testing.T) {
	w := horseAndFarmer()
	from := w.Animal(1).Position()
	w.Apply(engine.Steer{X: 1})
	advance(w, 40)
	expect(t, "position", w.Animal(1).Position(), from)
}

func TestWhatEndsARide(t *testing.T) {
	for name, in := range map[string]engine.Input{
		"going indoors": engine.SetScene{Scene: engine.Scene{Place: engine.Farmhouse()}},
		"a new day":     engine.NextDay{},
		"moving away":   standAt(2, 5),
		"a carrot":      engine.Enter{Animal: 1, Behavior: engine.Eating},
		"another kind":  engine.Recast{Animal: 1, Cast: castOf(lively())},
	} {
		w := horseAndFarmer()
		w.Apply(engine.Enter{Animal: 1, Behavior: engine.Galloping}, in)
		if _, ridden := w.Animal(1).Rider(); ridden || riding(w) {
			t.Errorf("%s leaves the farmer in the saddle", name)
		}
	}
}

func TestACarrotLastsForTheDay(t *testing.T) {
	w := horseOnField(engine.Eating, pets.Right)
	w.Apply(engine.Enter{Animal: 1, Behavior: engine.Galloping})
	expect(t, "speed", w.Animal(1).ExactSpeed(), 7.392)
	w.Apply(engine.NextDay{})
	expect(t, "facing in the morning", w.Animal(1).Facing(), pets.Left)
	w.Apply(engine.Enter{Animal: 1, Behavior: engine.Galloping})
	expect(t, "speed the next day", w.Animal(1).ExactSpeed(), 6.9696)
}

func TestAHorseTakesNoOrders(t *testing.T) {
	w := setupOf(lively()).World()
	w.Apply(engine.Startle{Animal: 1}, engine.Order{Verb: engine.SleepPermanently, Owner: "me", Animal: 1})
	w.Apply(engine.Recast{Animal: 1, Cast: horseCast()}, engine.Follow{Animal: 1}, engine.Startle{Animal: 1})
	for _, verb := range slices.DeleteFunc(engine.Verbs(), func(v engine.Verb) bool { return v == engine.Clear }) {
		orders := w.Apply(engine.Order{Verb: verb, Owner: "me", Animal: 1}).Orders
		expect(t, string(verb), orders[len(orders)-1].Refusal, engine.TakesNoOrders)
	}
	expect(t, "staged", w.Animal(1).Staged() || len(w.Holds()) > 0, false)
}

func TestALoopedGrazeWaitsBeforeItStartsOver(t *testing.T) {
	w := engine.Setup{Cast: horseCast(), Behavior: engine.Idling, Facing: pets.Left, Rehearse: true}.World()
	advance(w, 180)
	expect(t, "frames", watch(w, 60, shownFrames()), "180:21 185:7 230:21 237:22")
}

func TestAHorseKeepsItsPlaceInAGrazeOnAnotherSheet(t *testing.T) {
	short := engine.CastHorse(new(pets.Horse), "", func(string) image.Point { return image.Pt(224, 96) })
	w := engine.Setup{Cast: short, Behavior: engine.Idling, Facing: pets.Right}.World()
	advance(w, 20)
	expect(t, "frame off the sheet", w.Animal(1).Frame(), 0)
	w.Apply(engine.Recast{Animal: 1, Cast: horseCast()})
	expect(t, "frames", watch(w, 20, shownFrames()), "20:23 39:24")
}

// Whatever is done to two horses, the farmer sits on one only while it shows a rider,
// each shows a frame that its Uses list, and nobody ends up in the scenery.
func TestHorsesStayConsistent(t *testing.T) {
	r, w, uses := rand.New(rand.NewPCG(1, 2)), horseAndFarmer(), horseCast().Uses()
	w.Apply(engine.Add{Cast: horseCast()})
	for range 4000 {
		id := engine.ID(1 + r.IntN(2))
		inputs := []engine.Input{
			engine.Mount{Animal: id}, engine.Mount{Animal: id}, engine.Steer{X: r.IntN(3) - 1, Y: r.IntN(3) - 1},
			engine.Enter{Animal: id, Behavior: horseCast().Behaviors()[r.IntN(5)]}, engine.Stand{},
			engine.Face{Animal: id, Facing: pets.Direction(r.IntN(4))}, engine.Recast{Animal: id, Cast: horseCast()},
		}
		w.Apply(inputs[r.IntN(len(inputs))])
		advance(w, r.IntN(30))
		mount, _ := w.Player().Mounted()
		for a := range w.Animals() {
			_, ridden := a.Rider()
			listed := slices.ContainsFunc(uses, func(u engine.Use) bool {
				return u.Behavior == a.Behavior() && u.Facing == a.Facing() && u.Frame == a.Frame() && u.Mirrored == a.Mirrored()
			})
			if mount == a.ID() && !ridden || !listed || !w.Scene().Place.Walkable(a.Tile()) {
				t.Fatalf("tick %d: horse %d shows frame %d in %s, facing %v at %v; the farmer is on %d",
					w.Tick(), a.ID(), a.Frame(), a.Behavior(), a.Facing(), a.Position(), mount)
			}
		}
	}
}
