package assets

import (
	"petpreview/assets/internal/patcher"
	"petpreview/pets"
)

// NoGame is the [Options.Game] that asks for built-in data only.
const NoGame = "none"

// Game says how much of a catalogue is the game's own. For one picture or
// sound, see [Catalog.Picture] and [Catalog.CueOrigin].
type Game struct {
	Folder        string // empty if only built-in data is in use
	Pets, Animals Origin // of the data beneath the paths

	// SoundBank reports whether the game's cues are known, and Cues has their
	// names, sorted.
	SoundBank bool
	Cues      []string

	// Fallbacks has a note for each of the game's assets that could not be used.
	// Pictures and sounds are read when first wanted, so it may grow between calls.
	Fallbacks []pets.Problem
}

// Game describes the copy of the game that is in use, if any.
func (c *Catalog) Game() Game {
	info := Game{Pets: FromStandIn, Animals: FromStandIn, Fallbacks: c.base.Problems()}
	info.Folder, info.Cues, info.SoundBank = c.base.Game()
	if info.Folder != "" {
		_, petsFrom := c.base.Data(patcher.Pets)
		_, animalsFrom := c.base.Data(patcher.FarmAnimals)
		info.Pets, info.Animals = Origin(petsFrom), Origin(animalsFrom)
	}
	return info
}
