package engine_test

import (
	"image"
	"math"
	"testing"

	"petpreview/engine"
	"petpreview/pets"
)

func farmProduce(id string) []pets.Produce { return []pets.Produce{{ItemID: pets.Some(id)}} }

// farmHen returns an animal with a coop's sheet and a chicken's figures.
func farmHen() *pets.FarmAnimal {
	return &pets.FarmAnimal{
		ID: "Hen", Sound: pets.Some("cluck"), BabyTexture: pets.Some("chick"),
		SpriteWidth: 16, SpriteHeight: 16, UseDoubleUniqueAnimationFrames: true, SleepFrame: 16,
		SwimOffset:   pets.Point{Y: 112},
		DaysToMature: 3, DaysToProduce: 1, HappinessDrain: 7, SellPrice: 800, GrassEatAmount: 2, CanEatGoldenCrackers: true,
		ProduceItemIDs: farmProduce("176"), DeluxeProduceItemIDs: farmProduce("174"),
		DeluxeProduceMinimumFriendship: 200, DeluxeProduceCareDivisor: 1200,
		FriendshipForFasterProduce: -1, ProfessionForFasterProduce: -1, ProfessionForHappinessBoost: 2,
		ProfessionForQualityBoost: 2,
	}
}

func farmDuck() *pets.FarmAnimal {
	duck := farmHen()
	duck.ID, duck.CanSwim, duck.BabiesFollowAdults, duck.DeluxeProduceCareDivisor = "Duck", true, true, 4750
	return duck
}

// farmCow returns an animal with a barn's sheet, whose produce is collected so.
func farmCow(harvest pets.HarvestType) *pets.FarmAnimal {
	cow := farmHen()
	cow.ID, cow.HarvestType, cow.HarvestTool, cow.HarvestedTexture = "Cow", harvest,
		pets.Some("Milk Pail"), pets.Some("milked")
	cow.SpriteWidth, cow.SpriteHeight, cow.HappinessDrain = 32, 32, 6
	cow.UseFlippedRightForLeft, cow.UseDoubleUniqueAnimationFrames, cow.SleepFrame = true, false, 12
	return cow
}

// farmCast casts an animal whose sheets have so many rows.
func farmCast(animal *pets.FarmAnimal, age pets.Age, rows int) engine.Cast {
	return engine.CastFarmAnimal(animal, "", age, func(string) image.Point {
		return image.Pt(4*animal.SpriteWidth, rows*animal.SpriteHeight)
	})
}

func farmSetup(animal *pets.FarmAnimal, behavior string, facing pets.Direction) engine.Setup {
	return engine.Setup{Seed: 1, Cast: farmCast(animal, pets.Adult, 14), Behavior: behavior, Facing: facing}
}

func farmWorld(animal *pets.FarmAnimal, age pets.Age) *engine.World {
	return engine.Setup{Seed: 1, Cast: farmCast(animal, age, 14), Behavior: engine.Standing, Facing: pets.Down}.World()
}

// farmUntil steps a world until done is true of its first animal.
func farmUntil(t *testing.T, w *engine.World, what string, done func(*engine.Animal) bool) {
	t.Helper()
	for end := w.Tick() + engine.Remembered; !done(w.Animal(1)); w.Step() {
		if w.Tick() == end {
			t.Fatalf("no %s in an hour", what)
		}
	}
}

// dayOf applies inputs, ends the day, and returns the last animal's report.
func dayOf(w *engine.World, inputs ...engine.Input) engine.DayReport {
	w.Step(append(inputs, engine.NextDay{})...)
	return w.Diary()[len(w.Diary())-1]
}

// dayShares runs days, and returns how often each outcome came.
func dayShares[T comparable](days int, outcome func() T) map[T]float64 {
	shares := map[T]float64{}
	for range days {
		shares[outcome()] += 1 / float64(days)
	}
	return shares
}

func expectOdds(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if math.IsNaN(got) || math.Abs(got-want) > tolerance {
		t.Errorf("%s: got %.4f, want %.4f within %v", what, got, want, tolerance)
	}
}
