package assets

import (
	"slices"
	"strings"

	"petpreview/assets/internal/patcher"
)

// vanillaSheets returns the game's own pictures under Animals.
func vanillaSheets() []string {
	names := strings.Split("cat,cat1,cat2,cat3,cat4,cat5,dog,dog1,dog2,dog3,dog4,dog5,turtle,turtle1,"+
		"Dinosaur,Duck,Error,horse,ShearedSheep", ",")
	for animal := range strings.SplitSeq("White Chicken,Brown Chicken,Blue Chicken,Void Chicken,Golden Chicken,"+
		"Rabbit,White Cow,Brown Cow,Goat,Sheep,Pig,Ostrich", ",") {
		names = append(names, animal, "Baby"+animal)
	}
	for i := range names {
		names[i] = "Animals/" + names[i]
	}
	return names
}

// mayBeVanilla guesses whether the game has a picture. Only its animals are known
// by name; any name in another of its picture folders gets the benefit of the doubt.
func mayBeVanilla(asset string) bool {
	switch folder, _, _ := strings.Cut(patcher.Key(asset), "/"); folder {
	case "animals":
		return slices.ContainsFunc(vanillaSheets(), func(name string) bool { return strings.EqualFold(name, asset) })
	case "buildings", "characters", "loosesprites", "maps", "minigames", "portraits", "terrainfeatures", "tilesheets":
		return !strings.HasSuffix(patcher.Key(asset), ".png")
	}
	return false
}
