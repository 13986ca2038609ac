package base

import (
	"slices"
	"strings"
	"sync"

	"petpreview/assets/internal/patcher"
	"petpreview/pets"
)

// VanillaSheets returns the game's own pictures under Animals.
func VanillaSheets() []string { return slices.Clone(vanillaSheets()) }

var vanillaSheets = sync.OnceValue(func() []string {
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
})

// MayBeVanilla guesses whether the game has a picture. Only its animals are known
// by name; any name in another of its picture folders gets the benefit of the doubt.
func MayBeVanilla(asset string) bool {
	switch folder, _, _ := strings.Cut(patcher.Key(asset), "/"); folder {
	case "animals":
		return slices.ContainsFunc(vanillaSheets(), func(name string) bool { return strings.EqualFold(name, asset) })
	case "buildings", "characters", "loosesprites", "maps", "minigames", "portraits", "terrainfeatures", "tilesheets":
		return !strings.HasSuffix(patcher.Key(asset), ".png")
	}
	return false
}

// AgeOf reads the prefix by which the game names the sheets of other ages.
func AgeOf(name string) (age pets.Age, rest string) {
	name = strings.ToLower(name)
	if rest, ok := strings.CutPrefix(name, "baby"); ok {
		return pets.Baby, strings.TrimSpace(rest)
	}
	if rest, ok := strings.CutPrefix(name, "sheared"); ok {
		return pets.Harvested, strings.TrimSpace(rest)
	}
	return pets.Adult, name
}
