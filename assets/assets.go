// Package assets turns paths into a [Catalog] of pets, farm animals, pictures and
// sounds, as the game would see them.
//
// A path is a sheet, a data file, a content pack (its folder, content.json or
// manifest.json), a zip archive or a folder of packs. Paths apply in order on
// top of the game's own files, or of built-in stand-ins where those are not at
// hand. Bad mod data is never an error of a call: what can be loaded is loaded,
// and the rest is among the catalogue's problems. Nothing is ever written.
package assets

import (
	"image"

	"petpreview/assets/internal/format"
	"petpreview/pets"
)

// Options say how paths are resolved. The zero value asks for the defaults.
type Options struct {
	// Game is the game's folder, its Content or its "Content (unpacked)".
	// It is looked for if empty, and "none" asks for built-in data only.
	Game string

	// Config sets packs' options, over their config.json. A key is an option's
	// name, for every pack that has it, or an [Option.Key], for one pack.
	Config map[string]string

	// AllOptions sets the options that are not in Config so that as many breeds
	// and skins as possible are switched on at once.
	AllOptions bool

	// Season, Weather and Language are what packs' conditions see. They default
	// to "spring", "sun" and "en".
	Season, Weather, Language string

	// Pet or Animal is the type that a lone sheet belongs to. With neither, the
	// sheet's size decides.
	Pet, Animal string

	// Horse gives a lone sheet to the horse, whatever its size.
	Horse bool

	// WorkingFiles says when a working file is read in place of the PNG of the same
	// name beside it. By default it never is, as in the game.
	WorkingFiles WorkingRule

	// Unsaved holds bytes that are read in place of files, by absolute path. Such a
	// file need not be on disk, and nil stands for one that is gone. The map must
	// not be changed afterwards.
	Unsaved map[string][]byte

	// Draft is the absolute folder of a pack that exists only among the Unsaved
	// files, if at all. It applies after the paths.
	Draft string

	isVariant bool // they are those of a [Variant]
}

// Extensions returns the endings of the files that can be opened as a sheet, in
// lower case, such as ".png". A path may also be a .json or .zip file, or a folder.
func Extensions() []string { return format.Extensions() }

// Origin says where a picture or sound comes from.
type Origin string

// The origins.
const (
	FromPack    Origin = "pack" // any of the paths
	FromGame    Origin = "game"
	FromStandIn Origin = "stand-in" // the game has it, but the game's files are not at hand
	Missing     Origin = "missing"
)

// Picture describes a picture after all patches.
type Picture struct {
	Asset  string // with forward slashes
	Origin Origin
	Files  []string    // the packs' files that make it, in order, relative to their packs
	Size   image.Point // zero if there are no pixels to show

	// Under is the origin of what shows beneath a pack's patches, and is empty
	// where nothing does.
	Under Origin
	// At is the last of Files, and is unknown if there are none.
	At pets.Position
	// Lone is set for a sheet that was given as a path, whose type [Options] may choose.
	Lone bool
	// Reported is set if one of the catalogue's problems already says why a
	// patch did not supply the picture.
	Reported bool
}

// PackCue is a sound cue that a pack defines.
type PackCue struct {
	ID    string
	Files []string // relative to the pack
	At    pets.Position
}

// Change is what the paths do to a [Subject].
type Change string

// The changes.
const (
	Added     Change = "added"
	Edited    Change = "changed"
	Repainted Change = "repainted"
)

// Subject is a type of animal, a breed or a skin that the paths add or change.
// Exactly one of Pet, Animal and Horse is set. Breed or Skin is empty for the type itself.
type Subject struct {
	Pet, Breed   string
	Animal, Skin string
	Age          pets.Age // at which a farm animal shows the change
	Change       Change
	Horse        bool
}

// Pack describes one mod among the paths.
type Pack struct {
	Name, ID string
	Folder   string   // the Pack of its files' positions
	Options  []Option // in the order of its ConfigSchema
	Randoms  []Random // those that its patches for animals depend on
	Patches  []Patch  // those that concern a pet or farm animal, in order

	// BreedsOff and SkinsOff count what its conditions switch off.
	BreedsOff, SkinsOff int
	// Idle says in a sentence why the pack changes no animal. It is empty if it does.
	Idle string
	// Unread is set for a code mod, a pack for a framework that is not known here, or one that cannot be read.
	Unread bool
}

// Option is one setting of a pack.
type Option struct {
	Key                  string // sets it for this pack alone in [Options.Config]
	Name                 string
	Description, Section string
	Allowed              []string // empty if any text is allowed
	Default, Value       []string
	Multiple, Blank      bool // whether it may have several values, or none
}

// Random is a use of the token Random, for which the game picks a choice each day.
type Random struct {
	// Key picks a choice in [Options.Config], by its position counted from 0. Randoms
	// that the pack keeps in step have one key. Without a pick, the first is taken.
	Key     string
	Name    string // the dynamic token that holds it, or else "Random"
	At      pets.Position
	Choices []string // as written: one that is repeated is more likely
	Value   string
}

// Patch says what came of one patch.
type Patch struct {
	At      pets.Position
	Action  string // Load, EditData or EditImage
	Target  string
	Summary string // its LogName, or else what it supplies or edits
	Applied bool
	// Optional is set if options or a Random decide what it does, and [Catalog.Variants] has the other cases.
	Optional bool

	// Reason states the condition or fault that decided it, and ReasonAt is
	// where that is written. Both are empty for a patch that always applies.
	Reason   string
	ReasonAt pets.Position
}
