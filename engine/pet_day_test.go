package engine_test

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"petpreview/engine"
	"petpreview/pets"
)

// dayPet returns a pet with the default chances for its nights.
func dayPet(gifts ...pets.Gift) *pets.Pet {
	pet := lively()
	pet.SleepOnBedChance, pet.SleepNearBedChance, pet.SleepOnRugChance = 0.05, 0.3, 0.5
	pet.GiftChance, pet.Gifts = 0.2, gifts
	return pet
}

func dayGift(item string, weight float32, threshold int) pets.Gift {
	return pets.Gift{ItemID: pets.Some(item), Weight: weight, MinimumFriendshipThreshold: threshold, MinStack: -1,
		MaxStack: -1, Quality: -1}
}

func TestDaySleepSpotsKeepTheirOdds(t *testing.T) {
	w := setupOf(dayPet()).World()
	rolled := dayShares(20_000, func() engine.SleepSpot { return dayOf(w).SleptAt })
	want := map[engine.SleepSpot]float64{engine.OnBed: 0.05, engine.NearBed: 0.285, engine.OnRug: 0.3325,
		engine.OnFloor: 0.3325}
	for _, stated := range engine.SleepOdds(dayPet()) {
		expectOdds(t, string(stated.Spot)+" stated", stated.Share, want[stated.Spot], 1e-6)
		expectOdds(t, string(stated.Spot)+" rolled", rolled[stated.Spot], want[stated.Spot], 0.01)
	}
}

func TestDayOnTheBed(t *testing.T) {
	pet := dayPet()
	pet.SleepOnBedChance = 1
	pet.Behaviors = append(pet.Behaviors, behavior(pets.Sleep, func(b *pets.Behavior) { b.Shake = 9999 }))
	w := setupOf(pet).World()
	a := w.Animal(1)
	w.Apply(engine.GoToBed{})
	expect(t, "frame, with no lag", a.Frame(), 28)
	expect(t, "shaking", a.Shaking(), false)
	expect(t, "depth", a.Depth()-a.Box().Centre().Y, 112)

	w.Apply(engine.Enter{Animal: 1, Behavior: pets.Walk})
	for prop := range w.Scene().Place.Props() {
		expect(t, "left in the bed", prop.Kind == engine.Bed && prop.Box().Overlaps(a.Box()), false)
	}
}

func TestDayPlayerWalksThroughAPetOnTheBed(t *testing.T) {
	pet := dayPet()
	pet.SleepOnBedChance = 1
	w := setupOf(pet).World()
	w.Apply(engine.GoToBed{})
	a := w.Animal(1)
	w.Apply(engine.Stand{At: pets.Some(a.Tile().Add(engine.Tile{X: -3}))}, engine.Steer{X: 1})
	advance(w, 40)
	expect(t, "behaviour", a.Behavior(), pets.Sleep)
	expect(t, "reached the pet", w.Player().Box().Overlaps(a.Box()), true)
}

func TestDayArrivalFindsAPetAsleepHalfTheTime(t *testing.T) {
	const tries = 2000
	for hour, want := range map[engine.TimeOfDay]float64{1950: 0.5, engine.Bedtime: 0} {
		setup, asleep := setupOf(lively()), 0.0
		setup.Scene.Time = hour
		for setup.Seed = range uint64(tries) {
			w := setup.World()
			if w.Apply(engine.Arrive{}); w.Animal(1).Behavior() == pets.Sleep {
				asleep++
				expect(t, "frame, with no lag", w.Animal(1).Frame(), 28)
			}
		}
		expectOdds(t, "asleep at "+hour.String(), asleep/tries, want, 0.04)
	}
}

func TestDayTakenSpotsFallBack(t *testing.T) {
	pet := dayPet()
	pet.SleepOnBedChance, pet.SleepNearBedChance = 0, 1
	w := setupOf(pet).World()
	for range 39 {
		w.Apply(engine.Add{Cast: castOf(pet)})
	}
	w.Apply(engine.GoToBed{})
	spots := map[engine.SleepSpot]int{}
	for a := range w.Animals() {
		spots[a.Life().SleptAt]++
	}
	if spots[engine.NearBed] > 1 || spots[engine.OnFloor] == 0 || spots[engine.AtBowl] == 0 {
		t.Errorf("40 pets in one room slept at %v", spots)
	}
}

func TestDayMornings(t *testing.T) {
	pet := dayPet()
	pet.SleepOnBedChance = 1
	for _, c := range []struct {
		weather    engine.Weather
		bowl       engine.BowlState
		place      string
		friendship int
		after      engine.BowlState
	}{
		{engine.Sun, engine.FullBowl, "farm", 6, engine.DryBowl},
		{engine.Sun, engine.DryBowl, "farm", 0, engine.DryBowl},
		{engine.Rain, engine.DryBowl, "farmhouse", 0, engine.FullBowl},
		{engine.Sun, engine.NoBowl, "farmhouse", -10, engine.NoBowl},
	} {
		w := setupOf(pet).World()
		r := dayOf(w, engine.SetScene{Scene: engine.Scene{Weather: c.weather}}, engine.SetBowl{Animal: 1, Bowl: c.bowl})
		_, sad := w.Animal(1).Emote()
		expect(t, "morning",
			fmt.Sprint(w.Day(), w.Scene().Time, w.Scene().Place.Name(), w.Animal(1).Behavior(), r.Life.Friendship, r.Life.Bowl,
				sad, r.WokeAt == engine.OnBed),
			fmt.Sprint(2, engine.Morning, c.place, pets.Sleep, c.friendship, c.after, c.bowl == engine.NoBowl, false))
	}
}

func TestDayPettingCountsOnce(t *testing.T) {
	w := setupOf(dayPet()).World()
	stroke := engine.Stroke{Animal: 1}
	expect(t, "day 1", dayOf(w, stroke, stroke).Life.Friendship, 12)
	expect(t, "day 2", dayOf(w, stroke).Life.Friendship, 24)
	expect(t, "the cap", dayOf(w, engine.SetFriendship{Animal: 1, Friendship: 995}, stroke).Life.Friendship, 1000)
}

func TestDayGiftsKeepTheirOdds(t *testing.T) {
	never, either, unsure := dayGift("never", 9, 0), dayGift("", 2, 0), dayGift("RANDOM_ITEMS (O)", 1, 0)
	never.Condition, either.RandomItemID, unsure.Condition = pets.Some("TRUE, FALSE"), []string{"x", "y"},
		pets.Some("SEASON fall")
	// The gift with no item passes its share on to the next that is eligible.
	pet := dayPet(dayGift("a", 3, 512), dayGift("", 2, 0), never, dayGift("later", 9, 513), either, unsure)

	odds := engine.GiftOdds(pet, 512)
	for i, want := range []float64{0.075, 0, 0, 0, 0.1, 0.025} {
		expectOdds(t, fmt.Sprint("gift ", i), odds[i].Chance, want, 1e-6)
	}
	expect(t, "not evaluated", fmt.Sprintf("%q", odds[5].NotEvaluated), `["SEASON fall" "RANDOM_ITEMS (O)"]`)

	w := setupOf(pet).World()
	rolled := dayShares(20_000, func() string {
		return dayOf(w, engine.SetFriendship{Animal: 1, Friendship: 500}, engine.Stroke{Animal: 1}).Gift.ID
	})
	expect(t, "kinds of outcome", len(rolled), 5)
	for item, want := range map[string]float64{"": 0.8, "a": 0.075, "x": 0.05, "y": 0.05, "RANDOM_ITEMS (O)": 0.025} {
		expectOdds(t, item, rolled[item], want, 0.007)
	}
}

func TestDayWeightlessGiftsGoToTheFirst(t *testing.T) {
	odds := engine.GiftOdds(dayPet(dayGift("a", 0, 0), dayGift("b", 0, 0)), 0)
	expectOdds(t, "first", odds[0].Chance, 0.2, 1e-6)
	expectOdds(t, "second", odds[1].Chance, 0, 0)
}

func TestDayGiftStacks(t *testing.T) {
	modifiers := []pets.QuantityModifier{
		{Modification: pets.Add, Amount: 2}, {Modification: pets.Multiply, RandomAmount: []float32{3}},
		{Modification: pets.Set, Amount: 50, Condition: pets.Some("FALSE")},
	}
	for want, edit := range map[string]func(*pets.Gift){
		"[1]":     func(*pets.Gift) {},
		"[2 3 4]": func(g *pets.Gift) { g.MinStack, g.MaxStack = 2, 4 },
		"[12]":    func(g *pets.Gift) { g.MinStack, g.StackModifiers = 2, modifiers },
		"[4]":     func(g *pets.Gift) { g.MinStack, g.StackModifiers, g.StackModifierMode = 2, modifiers, pets.Minimum },
		"[6]":     func(g *pets.Gift) { g.MinStack, g.StackModifiers, g.StackModifierMode = 2, modifiers, pets.Maximum },
	} {
		pet := dayPet(dayGift("a", 1, 0))
		pet.GiftChance = 1
		edit(&pet.Gifts[0])
		w := setupOf(pet).World()
		var stacks []int
		for range 50 {
			w.Apply(engine.Stroke{Animal: 1})
			drop, _ := w.Animal(1).Dropped()
			stacks = append(stacks, drop.Item.Stack)
			dayOf(w)
		}
		slices.Sort(stacks)
		expect(t, "stacks", fmt.Sprint(slices.Compact(stacks)), want)
	}
}

func TestDayRewindsAndIgnoresHowLongItIsWatched(t *testing.T) {
	hurried := setupOf(dayPet()).World()
	h := engine.NewHistory(setupOf(dayPet()).World())
	for range 20 {
		dayOf(hurried, engine.Tend{Pet: true})
		h.Seek(h.World().Tick() + 400)
		h.Apply(engine.Tend{Pet: true})
		h.Apply(engine.NextDay{})
	}
	expect(t, "the same diary", slices.Equal(h.World().Diary(), hurried.Diary()), true)
	h.Seek(2100)
	expect(t, "the diary after a rewind", slices.Equal(h.World().Diary(), hurried.Diary()[:5]), true)
}

func TestSlideshowTimingAndPlace(t *testing.T) {
	pet := dayPet()
	pet.ID, pet.Breeds[0].BarkOverride = "Dog", pets.Some("yap")
	pet.SummitPerfectionEvent = &pets.Summit{
		SourceRect: pets.Rectangle{X: 32, Y: 64, Width: 32, Height: 32}, AnimationLength: 3, PingPong: true,
		Motion: pets.Vector2{X: -4},
	}
	show, _ := castOf(pet).Slideshow(engine.Box{Max: pets.Point{X: 1280, Y: 720}})
	var changes []string
	for tick := range pets.Ticks(57) {
		if next := show.At(tick + 1).Src; next != show.At(tick).Src {
			changes = append(changes, fmt.Sprint(tick+1, ":", next.Min.X/32-1))
		}
	}
	expect(t, "cells", fmt.Sprint(changes), "[6:1 12:2 17:1 23:0 29:1 34:2 40:1 46:0 51:1 57:2]")
	expect(t, "place", show.At(10).Dst.Min, pets.Point{X: 1240, Y: 136})
	expect(t, "sound", show.Sound.Cue, "woof")
	length, seen := show.Length()
	expect(t, "length", fmt.Sprint(length, seen), "352 true")

	pet.SummitPerfectionEvent.AnimationLength, pet.SummitPerfectionEvent.PingPong = 4, false
	expect(t, "the next row", show.At(17).Src.Min, image.Pt(0, 96))
}

func TestCutsceneVoiceAndPlace(t *testing.T) {
	pet := dayPet()
	pet.EventOffset, pet.Breeds[0].BarkOverride, pet.Breeds[0].VoicePitch = pets.Point{X: -42, Y: 3}, pets.Some("yap"), 2
	expect(t, "voice", castOf(pet).Voice(engine.Game), engine.Sound{Cue: "yap", Rate: 2, Gain: 1})
	expect(t, "content", castOf(pet).ContentSound(engine.Wiki), engine.Sound{Cue: "pant", Rate: 1, Gain: 1})
	expect(t, "cell", castOf(pet).EventCell(engine.Tile{X: 1}).Min, pets.Point{X: 22, Y: -77})
}
