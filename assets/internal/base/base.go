// Package base holds what packs are applied to: the game's own files, over the
// built-in stand-ins.
package base

import (
	"errors"
	"fmt"
	"io/fs"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/picture"
	"petpreview/pets"
)

// Origin says which layer has an asset. Its values are those of package assets.
type Origin string

// The origins.
const (
	FromGame    Origin = "game"
	FromStandIn Origin = "stand-in"
	Missing     Origin = "missing"
)

// layer is one source of base assets. It takes asset names in any spelling,
// gives [fs.ErrNotExist] for what it lacks, and is safe for concurrent use.
type layer interface {
	origin() Origin
	names() []string // of its pictures
	data(asset string) (*jsontree.Node, error)
	picture(asset string) (*picture.Source, error)
	cue(id string) (*pets.Cue, bool)
	soundFile(name string) ([]byte, error)
}

// Base gives each asset from the first layer that has it. It is safe for concurrent use.
type Base struct {
	layers []layer
	game   *gameFiles // the first layer, or nil
}

// Open reads the game in a folder, which is looked for if it is "", and left out if it is [NoGame].
func Open(folder, language string) (*Base, error) {
	builtIn, err := newStandIns()
	if err != nil {
		return nil, err
	}
	game, err := openGame(folder, language)
	if game == nil {
		return &Base{layers: []layer{builtIn}}, err
	}
	return &Base{layers: []layer{game, builtIn}, game: game}, nil
}

// Problems returns what is wrong with the base assets read so far.
func (b *Base) Problems() []pets.Problem {
	if b.game == nil {
		return nil
	}
	return b.game.problems()
}

// first returns the first layer's answer that is not an error.
func first[T any](b *Base, get func(layer) (T, error)) (value T, origin Origin) {
	for _, l := range b.layers {
		if found, err := get(l); err == nil {
			return found, l.origin()
		}
	}
	return value, Missing
}

// Data returns nil for an asset that no layer has. Its nodes have no position.
func (b *Base) Data(asset string) (*jsontree.Node, Origin) {
	return first(b, func(l layer) (*jsontree.Node, error) { return l.data(asset) })
}

// Picture returns nil for a picture that no layer has.
func (b *Base) Picture(asset string) (*picture.Source, Origin) {
	return first(b, func(l layer) (*picture.Source, error) { return l.picture(asset) })
}

// Cue returns the sound of exactly that name, or nil.
func (b *Base) Cue(id string) (*pets.Cue, Origin) {
	for _, l := range b.layers {
		if cue, ok := l.cue(id); ok {
			return cue, l.origin()
		}
	}
	return nil, Missing
}

// SoundFile returns the bytes of one of a cue's waves.
func (b *Base) SoundFile(name string) ([]byte, error) {
	for _, l := range b.layers {
		if data, err := l.soundFile(name); !errors.Is(err, fs.ErrNotExist) {
			return data, err
		}
	}
	return nil, fmt.Errorf("sound %s: %w", name, fs.ErrNotExist)
}

// Names returns the pictures that the game is known to have, some more than once.
func (b *Base) Names() []string {
	names := VanillaSheets()
	for _, l := range b.layers {
		names = append(names, l.names()...)
	}
	return names
}

// MayHave guesses whether the game has a picture that no layer has.
func (b *Base) MayHave(asset string) bool {
	return MayBeVanilla(asset) && (b.game == nil || !b.game.rulesOut(asset))
}

// Game returns the folder of the game in use, or "", and the cues of its sound bank if that could be read.
func (b *Base) Game() (folder string, cues []string, hasBank bool) {
	if b.game == nil {
		return "", nil, false
	}
	return b.game.install.Dir, b.game.cues, b.game.banks != nil
}
