package engine_test

import (
	"testing"

	"petpreview/engine"
	"petpreview/pets"
)

func TestDaySellPriceKeepsTheGamesRounding(t *testing.T) {
	for friendship, want := range map[int]int{0: 240, 45: 276, 600: 719, 1000: 1040} {
		expect(t, "price", engine.SellPrice(farmHen(), friendship), want)
	}
}

func TestDayOddsOfProduce(t *testing.T) {
	for _, c := range []struct {
		animal     *pets.FarmAnimal
		friendship int
		want       engine.ProduceOdds
	}{
		{farmHen(), 600, engine.ProduceOdds{Deluxe: 0.819, Gold: 0.367, Silver: 0.464, Normal: 0.169}},
		{farmDuck(), 1000, engine.ProduceOdds{Deluxe: 0.291, Iridium: 0.567, Gold: 0.246, Silver: 0.188}},
		{farmHen(), 199, engine.ProduceOdds{Gold: 0.166, Silver: 0.277, Normal: 0.557}},
	} {
		const days = 10_000
		w := farmWorld(c.animal, pets.Adult)
		rolled := dayShares(days, func() engine.Item {
			w.Apply(engine.Tend{Pet: true, Feed: true})
			return dayOf(w, engine.SetFriendship{Animal: 1, Friendship: c.friendship}).Produce
		})
		odds := engine.OddsOfProduce(c.animal, w.Animal(1).Life(), engine.Keeping{})
		qualities, deluxe := map[engine.Quality]float64{}, 0.0
		for item, share := range rolled {
			expect(t, "an egg a day", item.ID == "174", item.Deluxe)
			qualities[item.Quality] += share
			if item.Deluxe {
				deluxe += share
			}
		}
		for what, shares := range map[string][3]float64{
			"deluxe":  {c.want.Deluxe, odds.Deluxe, deluxe},
			"iridium": {c.want.Iridium, odds.Iridium, qualities[engine.Iridium]},
			"gold":    {c.want.Gold, odds.Gold, qualities[engine.Gold]},
			"silver":  {c.want.Silver, odds.Silver, qualities[engine.Silver]},
			"normal":  {c.want.Normal, odds.Normal, qualities[engine.Normal]},
		} {
			expectOdds(t, what+" stated", shares[1], shares[0], 0.0006)
			expectOdds(t, what+" rolled", shares[2], shares[0], 0.015)
		}
	}
}

func TestDayOfANeglectedCow(t *testing.T) {
	old := farmCow(pets.HarvestWithTool)
	old.Old = []string{"1"}
	// The old game has no bonus for a shut door, and takes 5 times the drain for no petting.
	for cow, happiness := range map[*pets.FarmAnimal]int{farmCow(pets.HarvestWithTool): 62, old: 70} {
		w := farmWorld(cow, pets.Harvested)
		r := dayOf(w, engine.SetFriendship{Animal: 1, Friendship: 450}, engine.SetNeeds{Animal: 1, Happiness: 200})
		expect(t, "life", r.Life,
			engine.Life{Friendship: 422, Happiness: happiness, Age: 3, Mood: engine.Hungry, SinceProduce: 1})
		expect(t, "milk", r.Produce, engine.Item{})
	}
}

func TestDayProduceOnMatureNeedsNoRoll(t *testing.T) {
	lamb := farmCow(pets.HarvestWithTool)
	lamb.DaysToMature, lamb.ProduceOnMature, lamb.HappinessDrain = 1, true, 0
	r := dayOf(farmWorld(lamb, pets.Baby), engine.SetNeeds{Animal: 1, Happiness: 0, Fullness: 255})
	expect(t, "produce", r.Produce, engine.Item{ID: "176", Stack: 1})
}

func TestDayAChickGrowsUpAndLays(t *testing.T) {
	w := farmWorld(farmHen(), pets.Baby)
	for _, sheet := range []string{"chick", "chick", "Animals/Hen"} {
		r := dayOf(w, engine.Tend{Pet: true, Feed: true})
		_, laid := w.Animal(1).Dropped()
		expect(t, "sheet", w.Animal(1).Cast().Sheet().Asset, sheet)
		expect(t, "age", r.Life.Age, r.Day)
		expect(t, "baby, egg", [2]bool{r.Baby, laid}, [2]bool{r.Day < 3, r.Day == 3})
	}
}

func TestDayWaitShortensWithFriendshipAndProfession(t *testing.T) {
	sheep := farmCow(pets.HarvestWithTool)
	sheep.DaysToProduce, sheep.FriendshipForFasterProduce, sheep.ProfessionForFasterProduce = 3, 900, 3
	expect(t, "plain", engine.ProduceWait(sheep, 899, engine.Keeping{}), 3)
	expect(t, "both", engine.ProduceWait(sheep, 900, engine.Keeping{Skilled: true}), 1)
}

func TestDayHarvestingSwitchesTheSheet(t *testing.T) {
	w := farmWorld(farmCow(pets.HarvestWithTool), pets.Adult)
	a := w.Animal(1)
	w.Apply(engine.Harvest{Animal: 1}, engine.Harvest{Animal: 1}, engine.GiveCracker{Animal: 1})
	expect(t, "sheet", a.Cast().Sheet().Asset, "milked")
	expect(t, "friendship", a.Life().Friendship, 5)
	expect(t, "sound", playedCues(w), "give_gift")
	expect(t, "doubled", dayOf(w, engine.Tend{Pet: true}).Produce.Stack, 2)
	expect(t, "sheet next day", a.Cast().Sheet().Asset, "Animals/Cow")
}

func TestDayPettingAFarmAnimal(t *testing.T) {
	old := farmHen()
	old.Old = []string{"1"}
	for _, c := range []struct {
		name                         string
		animal                       *pets.FarmAnimal
		keeping                      engine.Keeping
		hay                          bool
		friendship, happiness, emote int
	}{
		{"by hand", farmHen(), engine.Keeping{}, true, 15, 37, 20},
		{"old", old, engine.Keeping{}, true, 15, 33, 20},
		{"skilled", farmHen(), engine.Keeping{Skilled: true}, true, 30, 74, 20},
		{"after the auto-petter", farmHen(), engine.Keeping{AutoPetter: true}, true, 7, 37, 32},
		{"woke hungry", farmHen(), engine.Keeping{}, false, 15, 37, 12},
	} {
		w := farmWorld(c.animal, pets.Adult)
		dayOf(w, engine.SetKeeping{Keeping: c.keeping}, engine.SetNeeds{Animal: 1}, engine.Tend{Feed: c.hay})
		w.Apply(engine.SetFriendship{Animal: 1}, engine.SetNeeds{Animal: 1, Fullness: 255}, engine.Stroke{Animal: 1},
			engine.Stroke{Animal: 1})
		advance(w, 8)
		life := w.Animal(1).Life()
		emote, _ := w.Animal(1).Emote()
		expect(t, c.name, [3]int{life.Friendship, life.Happiness, emote}, [3]int{c.friendship, c.happiness, c.emote})
	}

	w := farmWorld(farmHen(), pets.Adult)
	w.Apply(engine.SetScene{Scene: engine.Scene{Time: 1900}}, engine.Stroke{Animal: 1})
	expect(t, "petted at seven", w.Animal(1).Life().Petted, false)
}

func TestDayShelter(t *testing.T) {
	for shelter, want := range map[engine.Shelter]int{engine.ShutIn: 128, engine.DoorOpen: 114, engine.ShutOut: 64,
		engine.StayedOut: 114} {
		w := farmWorld(farmHen(), pets.Adult)
		w.Apply(engine.Stroke{Animal: 1}, engine.SetNeeds{Animal: 1, Happiness: 100, Fullness: 255}, engine.GoToBed{})
		expect(t, "happiness", dayOf(w, engine.SetKeeping{Keeping: engine.Keeping{Shelter: shelter}}).Life.Happiness, want)
	}
}

func TestDayEveningChangesHappiness(t *testing.T) {
	const tenMinutes = 438
	for want, scene := range map[int]engine.Scene{
		200 + 7*7 - 7: {},
		200 - 8*7:     {Weather: engine.Rain},
		200:           {Place: engine.Floor()},
	} {
		w := farmWorld(farmHen(), pets.Adult)
		scene.Time, scene.ClockRuns = 1750, true
		w.Apply(engine.SetScene{Scene: scene}, engine.SetNeeds{Animal: 1, Happiness: 200, Fullness: 255})
		advance(w, 8*tenMinutes)
		expect(t, "happiness at 19:10", w.Animal(1).Life().Happiness, want)
	}
}

func TestDayOldDucksNeedNoFriendshipForFeathers(t *testing.T) {
	duck, life, lucky := farmDuck(), engine.Life{Happiness: 150}, engine.Keeping{DailyLuck: 0.05, LuckLevel: 3}
	expectOdds(t, "1.6", engine.OddsOfProduce(duck, life, lucky).Deluxe, 0, 0)
	duck.Old = []string{"1"}
	expectOdds(t, "old", engine.OddsOfProduce(duck, life, lucky).Deluxe, 0.08, 1e-9)
}
