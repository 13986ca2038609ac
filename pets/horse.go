package pets

import (
	"cmp"
	"iter"
	"slices"
)

// The horse has no data file, so all that a pack can change is its picture.
const (
	// HorseID is the id and the name of the one horse.
	HorseID = "Horse"

	// HorseAsset is the picture that every horse on a farm wears.
	HorseAsset = "Animals/horse"

	// HorseSheetWidth and HorseSheetHeight are the size that the game expects of
	// that picture. Any other width scrambles the animation; extra rows do no harm.
	HorseSheetWidth  = 224
	HorseSheetHeight = 128
)

// Horse is the horse, with the other looks that it can be given.
type Horse struct {
	// Source is the lowest of the packs' files that shows in [HorseAsset], if any does.
	Source Source

	// Skins come from Alternative Textures packs and lone sheets. Only their
	// Source, ID and Texture are set.
	Skins []Skin

	// Coats are what [HorseAsset] would be with each value of a pack's option, which is the
	// coat's ID. The coat that the option is set to has HorseAsset itself as its Texture.
	Coats []Skin
}

// Skin returns the skin or coat with exactly that id, or nil for the plain look.
// The coat that the pack's option is set to is the plain look.
func (h *Horse) Skin(id string) *Skin {
	skin := cmp.Or(findSkin(h.Skins, id), findSkin(h.Coats, id))
	if h.TextureFor(skin) == HorseAsset {
		return nil
	}
	return skin
}

// PlainCoat returns the id of the coat that the pack's option is set to, or "".
func (h *Horse) PlainCoat() string {
	for i := range h.Coats {
		if h.Coats[i].Texture.Value == HorseAsset {
			return h.Coats[i].ID
		}
	}
	return ""
}

// TextureFor returns the asset that the horse wears with a skin, which may be nil.
func (h *Horse) TextureFor(skin *Skin) string {
	if skin == nil || !skin.Texture.Set {
		return HorseAsset
	}
	return skin.Texture.Value
}

// Sounds yields the cues that go with the horse. They are fixed, and so written nowhere.
func (*Horse) Sounds() iter.Seq[SoundField] {
	return slices.Values([]SoundField{
		{Cue: "thudStep"}, {Cue: "stoneStep"}, {Cue: "woodyStep"}, {Cue: "eat"}, {Cue: "dwop"},
	})
}
