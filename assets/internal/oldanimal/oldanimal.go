// Package oldanimal brings farm animals of earlier game versions into today's
// model: the slash-separated entries used up to 1.5.6, and the records of 1.6.0
// to 1.6.3.
package oldanimal

import (
	"strconv"
	"strings"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/model"
	"petpreview/pets"
)

// Parse converts a slash-separated entry, written at a position, to the record
// that behaves most like it. The animal is nil if any problem is an error.
func Parse(id, text string, at pets.Position) (*pets.FarmAnimal, []pets.Problem) {
	known := len(pets.OldFields())
	f := fields(strings.SplitN(text, "/", known+1))
	f = f[:min(len(f), known)]
	problems := f.check(id, at)
	if _, failed := problems.FirstError(); failed {
		return nil, problems
	}
	a := new(pets.FarmAnimal)
	new(model.Binder).Bind(jsontree.NewObject(), model.For[pets.FarmAnimal](), id, a)
	a.ID, a.Name, a.Old, a.Source = id, id, f, pets.Source{At: at}
	if len(f) > displayedType && f[displayedType] != "" {
		a.Name = f[displayedType]
	}
	f.fill(a)
	f.fillTextures(a)
	fillFromHouse(a)
	fillFromID(a)
	return a, problems
}

func (f fields) fill(a *pets.FarmAnimal) {
	a.DisplayName, a.House = pets.Some(a.Name), pets.Some(f[building])
	a.DaysToProduce, a.DaysToMature = f.number(daysToProduce), f.number(daysToMature)
	a.ProduceItemIDs, a.DeluxeProduceItemIDs = item(f.number(produce), a), item(f.number(deluxeProduce), a)
	a.SpriteWidth, a.SpriteHeight = f.number(frameWidth), f.number(frameHeight)
	a.HappinessDrain, a.SellPrice = f.number(happinessDrain), f.number(price)
	if cue := f[sound]; cue != "none" && cue != "" {
		a.Sound = pets.Some(cue)
	}
	if tool := f[harvestTool]; tool != "null" && tool != "" {
		a.HarvestTool = pets.Some(tool)
	}
	// The old type 2 is not DigUp: its produce is dropped, as with 0.
	if f.number(harvestType) == 1 {
		a.HarvestType = pets.HarvestWithTool
	}
}

func item(number int, a *pets.FarmAnimal) []pets.Produce {
	if number == -1 {
		return []pets.Produce{}
	}
	return []pets.Produce{{Source: a.Source, ID: "Default", ItemID: pets.Some(strconv.Itoa(number))}}
}

// fillTextures names the sheets, which the old game derived from the id.
func (f fields) fillTextures(a *pets.FarmAnimal) {
	a.Texture = pets.Some("Animals/" + a.ID)
	if f.says(hasHarvested, "true") {
		a.HarvestedTexture = pets.Some("Animals/Sheared" + a.ID)
	}
	switch {
	case a.DaysToMature == 0:
	case a.ID == "Duck":
		a.BabyTexture = pets.Some("Animals/BabyWhite Chicken")
	default:
		a.BabyTexture = pets.Some("Animals/Baby" + a.ID)
	}
}

func isCoop(house string) bool { return strings.Contains(house, "Coop") }

// layout returns how the sheets of a house's animals are laid out.
func layout(house string) (flip, double bool, sleepFrame int) {
	if isCoop(house) {
		return false, true, 16
	}
	return true, false, 12
}

const coopmaster, shepherd = 2, 3

// fillFromHouse sets what the old game decided from the building.
func fillFromHouse(a *pets.FarmAnimal) {
	a.UseFlippedRightForLeft, a.UseDoubleUniqueAnimationFrames, a.SleepFrame = layout(a.House.Value)
	if isCoop(a.House.Value) {
		a.ProfessionForHappinessBoost, a.ProfessionForQualityBoost = coopmaster, coopmaster
		a.EmoteOffset.Y = -32
		a.BabiesFollowAdults = a.ID == "Duck" || strings.Contains(a.ID, "Chicken")
		return
	}
	a.ProfessionForHappinessBoost, a.ProfessionForQualityBoost = shepherd, shepherd
	a.GrassEatAmount = 4
	a.CanGetPregnant = a.ID != "Ostrich"
	a.Shadow = &pets.Shadow{Source: a.Source} // not visible, since barn sheets have theirs painted in
}

// fillFromID sets what the old game decided from the animal's name.
func fillFromID(a *pets.FarmAnimal) {
	const truffle = 430
	switch a.ID {
	case "Duck":
		a.CanSwim = true
		a.DeluxeProduceCareDivisor, a.DeluxeProduceLuckMultiplier = 4750, 1.01
	case "Rabbit":
		a.Gender, a.DeluxeProduceMinimumFriendship = pets.MaleOrFemale, 0
		a.DeluxeProduceCareDivisor, a.DeluxeProduceLuckMultiplier = 5000, 1.02
	case "Sheep":
		a.FriendshipForFasterProduce, a.ProfessionForFasterProduce = 900, shepherd
	case "Pig", "Truffle Pig", "Hog":
		a.Gender = pets.MaleOrFemale
	}
	a.ProduceOnMature = strings.Contains(a.ID, "Sheep")
	// Any pig that holds produce digs up a truffle, whatever its entry names.
	if strings.Contains(a.ID, "Pig") && a.HarvestType == pets.HarvestWithTool && len(a.ProduceItemIDs) > 0 {
		a.HarvestType, a.ProduceItemIDs = pets.DigUp, item(truffle, a)
	}
}
