package pets

import (
	"cmp"
	"image"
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

	// HorseFrames is how many cells the game shows whole. The two after them hold the [HorsePieces].
	HorseFrames = 26

	horseCell = 32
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

// HorseSheet returns the sheet that a picture of that size makes for the horse.
func HorseSheet(asset string, size image.Point) Sheet {
	return Sheet{Asset: asset, Size: size, Cell: image.Pt(horseCell, horseCell)}
}

// Piece is a part of a sheet that the game draws over an animal's frame.
type Piece struct {
	Name   string
	Bounds image.Rectangle // within the sheet
}

// HorseHead returns the face that is drawn again over a rider who faces down.
func HorseHead() Piece { return Piece{"head", image.Rect(160, 96, 169, 111)} }

// HorseSideChew returns the two heads with a carrot that take turns while the
// horse eats facing right or left.
func HorseSideChew() [2]Piece {
	return [2]Piece{
		{"side chew 1", image.Rect(179, 97, 195, 111)},
		{"side chew 2", image.Rect(195, 97, 211, 111)},
	}
}

// HorseFrontChew is [HorseSideChew] for a horse that faces down.
func HorseFrontChew() [2]Piece {
	return [2]Piece{
		{"front chew 1", image.Rect(170, 112, 186, 128)},
		{"front chew 2", image.Rect(186, 112, 202, 128)},
	}
}

// HorsePieces returns all five pieces of the horse's sheet, the head first.
func HorsePieces() []Piece {
	side, front := HorseSideChew(), HorseFrontChew()
	return []Piece{HorseHead(), side[0], side[1], front[0], front[1]}
}

// Sounds yields the cues that go with the horse. They are fixed, and so written nowhere.
func (*Horse) Sounds() iter.Seq[SoundField] {
	return slices.Values([]SoundField{
		{Cue: "thudStep"}, {Cue: "stoneStep"}, {Cue: "woodyStep"}, {Cue: "eat"}, {Cue: "dwop"},
	})
}
