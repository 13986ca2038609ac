package oldanimal

import (
	"slices"
	"strings"
	"testing"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/model"
	"petpreview/pets"
)

const (
	quail = "2/4/11/12/peep/0/0/1/1/0/0/1/1/0/false/Big Coop/16/16/16/16/3/9/null/13/700/Little Quail/Coop"
	llama = "3/6/21/-1/none/0/0/1/1/0/0/1/1/1/ True /Barn/32/48/32/48/3/2/Shears/23/ +5000/Llama/Barn"
)

func with(entry string, field int, value string) string {
	f := strings.Split(entry, "/")
	f[field] = value
	return strings.Join(f, "/")
}

func TestParse(t *testing.T) {
	for _, c := range []struct{ id, entry, want string }{
		{"Quail", quail, `{DisplayName: "Little Quail", House: "Big Coop", DaysToProduce: 2, DaysToMature: 4, Sound: "peep",
			ProduceItemIds: [{Id: "Default", Condition: null, MinimumFriendship: 0, ItemId: "11"}], HarvestTool: null,
			HarvestType: "DropOvernight", HappinessDrain: 9, SellPrice: 700, Texture: "Animals/Quail", HarvestedTexture: null,
			BabyTexture: "Animals/BabyQuail", UseFlippedRightForLeft: false, UseDoubleUniqueAnimationFrames: true,
			SleepFrame: 16, EmoteOffset: {X: 0, Y: -32}, Shadow: null, GrassEatAmount: 2, ProfessionForQualityBoost: 2,
			BabiesFollowAdults: false, CanGetPregnant: false, PurchasePrice: -1, DeluxeProduceCareDivisor: 1200}`},
		{"Llama", llama, `{Sound: null, DeluxeProduceItemIds: [], HarvestType: "HarvestWithTool", HarvestTool: "Shears",
			HarvestedTexture: "Animals/ShearedLlama", SpriteWidth: 32, SpriteHeight: 48, SellPrice: 5000, SleepFrame: 12,
			UseFlippedRightForLeft: true, UseDoubleUniqueAnimationFrames: false, GrassEatAmount: 4, CanGetPregnant: true,
			Shadow: {Visible: false, Offset: null, Scale: null}, ProfessionForHappinessBoost: 3, ProduceOnMature: false}`},
		{"Quail", with(quail, daysToMature, "0"), `{BabyTexture: null}`},
		{"Duck", quail, `{BabyTexture: "Animals/BabyWhite Chicken", CanSwim: true, BabiesFollowAdults: true, DeluxeProduceCareDivisor: 4750}`},
		{"Red Chicken", quail, `{BabiesFollowAdults: true, CanSwim: false}`},
		{"Rabbit", quail, `{Gender: "MaleOrFemale", DeluxeProduceMinimumFriendship: 0, DeluxeProduceLuckMultiplier: 1.02}`},
		{"Sheep", llama, `{ProduceOnMature: true, FriendshipForFasterProduce: 900, ProfessionForFasterProduce: 3}`},
		{"Black Sheep", llama, `{ProduceOnMature: true, FriendshipForFasterProduce: -1}`},
		{"Wild Pig", llama, `{HarvestType: "DigUp", Gender: "Female",
			ProduceItemIds: [{Id: "Default", Condition: null, MinimumFriendship: 0, ItemId: "430"}]}`},
		{"Hog", with(llama, harvestType, "2"), `{HarvestType: "DropOvernight", Gender: "MaleOrFemale"}`},
		{"Ostrich", llama, `{CanGetPregnant: false}`},
		{"Quail", quail + "/and/more", `{DisplayName: "Little Quail"}`},
	} {
		animal, problems := Parse(c.id, c.entry, pets.Position{})
		if problems != nil || len(animal.Old) != 27 {
			t.Fatalf("%s: got %v, %v", c.id, animal, problems)
		}
		want, err := jsontree.Parse([]byte(c.want), pets.Position{})
		if err != nil {
			t.Fatal(err)
		}
		for _, m := range want.Members {
			if got, want := jsontree.Marshal(model.Encode(animal).Get(m.Key)), jsontree.Marshal(m.Value); !slices.Equal(got, want) {
				t.Errorf("%s: %s is %swant %s", c.id, m.Key, got, want)
			}
		}
	}
}

func TestProblems(t *testing.T) {
	first := func(n int) string { return strings.Join(strings.Split(quail, "/")[:n], "/") }
	const counted = " Fields are counted from 0."
	for entry, want := range map[string]string{
		"":                     "Q has 1 field, and an old entry needs at least 25. The first that is missing is field 1 (days to mature).",
		first(24):              "Q has 24 fields, and an old entry needs at least 25. The first that is missing is field 24 (price).",
		first(25):              "Q stops before field 25 (displayed type), so game 1.5 fails when it shows the animal's type. Add /Q/Big Coop at the end.",
		first(26):              "Q stops before field 26 (displayed building), so game 1.5 fails when it is played in another language than English. Add /Big Coop at the end.",
		with(quail, 0, "256"):  `Field 0 (days to produce) of Q must be a whole number from 0 to 255, not "256".` + counted,
		with(quail, 7, "1.5"):  `Field 7 (front box width) of Q must be a whole number, not "1.5".` + counted,
		with(quail, 14, "yes"): `Field 14 (has a harvested texture) of Q must be true or false, not "yes".` + counted,
	} {
		animal, problems := Parse("Q", entry, pets.Position{File: "a.json", Line: 3, Column: 8})
		if len(problems) != 1 || problems[0].Error() != "a.json:3:8: "+want {
			t.Errorf("got %v\nwant %s", problems, want)
		} else if (animal == nil) != (problems[0].Severity == pets.Error) {
			t.Errorf("%s: the animal is %v", want, animal)
		}
	}
}

func TestCorrectEarly(t *testing.T) {
	full := func(house string, flip bool, without ...string) *jsontree.Node {
		record := model.Encode(pets.FarmAnimal{House: pets.Some(house), UseFlippedRightForLeft: flip})
		record.Members = slices.DeleteFunc(record.Members, func(m jsontree.Member) bool { return slices.Contains(without, m.Key) })
		return record
	}
	newer := []string{doubleField, sleepField, "Shadow", "CanEatGoldenCrackers"}
	early := jsontree.NewObject().Add("Hen", full("Coop", true, newer...)).Add("Ox", full("Barn", false, newer...))
	before := jsontree.Marshal(early)
	for id, want := range map[string]string{"Hen": "false true 16", "Ox": "true false 12"} {
		r := CorrectEarly(early).Get(id)
		if got := r.Get(flipField).Text + " " + r.Get(doubleField).Text + " " + r.Get(sleepField).Text; got != want {
			t.Errorf("%s has %s, want %s", id, got, want)
		}
	}
	if !slices.Equal(before, jsontree.Marshal(early)) {
		t.Error("the original was changed")
	}
	for name, record := range map[string]*jsontree.Node{
		"current":  full("Coop", true),
		"a mod's":  jsontree.NewObject().Add("House", jsontree.NewString("Coop")).Add(flipField, jsontree.NewBool(true)),
		"very old": jsontree.NewString(quail),
	} {
		if root := jsontree.NewObject().Add("Hen", record); CorrectEarly(root) != root {
			t.Errorf("%s data was corrected", name)
		}
	}
}
