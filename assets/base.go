package assets

import (
	"errors"
	"fmt"
	"io/fs"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/picture"
	"petpreview/pets"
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

// base is what the paths are applied to: for each asset, the first layer that
// has it. It is shared by a catalogue and those reopened from it with the same
// game and language.
type base struct {
	layers []layer
	game   *gameFiles // the first layer, or nil
}

func openBase(o Options) (*base, error) {
	builtIn, err := newStandIns()
	if err != nil {
		return nil, err
	}
	game, err := openGame(o)
	if game == nil {
		return &base{layers: []layer{builtIn}}, err
	}
	return &base{layers: []layer{game, builtIn}, game: game}, nil
}

// problems returns what is wrong with the base assets read so far.
func (b *base) problems() []pets.Problem {
	if b.game == nil {
		return nil
	}
	return b.game.problems()
}

// first returns the first layer's answer that is not an error.
func first[T any](b *base, get func(layer) (T, error)) (value T, origin Origin) {
	for _, l := range b.layers {
		if found, err := get(l); err == nil {
			return found, l.origin()
		}
	}
	return value, Missing
}

// data returns nil for an asset that no layer has. Its nodes have no position.
func (b *base) data(asset string) *jsontree.Node {
	root, _ := first(b, func(l layer) (*jsontree.Node, error) { return l.data(asset) })
	return root
}

func (b *base) picture(asset string) (*picture.Source, Origin) {
	return first(b, func(l layer) (*picture.Source, error) { return l.picture(asset) })
}

func (b *base) cue(id string) (*pets.Cue, Origin) {
	for _, l := range b.layers {
		if cue, ok := l.cue(id); ok {
			return cue, l.origin()
		}
	}
	return nil, Missing
}

func (b *base) soundFile(name string) ([]byte, error) {
	for _, l := range b.layers {
		if data, err := l.soundFile(name); !errors.Is(err, fs.ErrNotExist) {
			return data, err
		}
	}
	return nil, fmt.Errorf("sound %s: %w", name, fs.ErrNotExist)
}

func (b *base) names() (names []string) {
	for _, l := range b.layers {
		names = append(names, l.names()...)
	}
	return names
}

// rulesOut reports whether the game's own files show that it has no such asset.
func (b *base) rulesOut(asset string) bool { return b.game != nil && b.game.rulesOut(asset) }
