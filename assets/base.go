package assets

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/patcher"
	"petpreview/assets/internal/picture"
	"petpreview/assets/internal/standin"
	"petpreview/assets/internal/xnb"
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
}

func openBase(Options) (*base, error) {
	builtIn, err := newStandIns()
	return &base{layers: []layer{builtIn}}, err
}

// problems returns what is wrong with the base assets read so far.
func (b *base) problems() []pets.Problem { return nil }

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

// complete reports whether the game's own files are at hand, so that a picture
// which no layer has is known not to exist.
func (b *base) complete() bool { return b.layers[0].origin() == FromGame }

// readXNB decodes a packed file of the user's into a picture or into data.
func readXNB(data []byte, at pets.Position) (*picture.Source, *jsontree.Node, error) {
	asset, err := xnb.Read(data, at)
	if err != nil || asset.Image == nil {
		return nil, asset.Data, err
	}
	source, err := picture.Decoded(asset.Image, data)
	return source, nil, err
}

// standIns is the layer of built-in assets.
type standIns struct {
	content  fs.FS
	files    map[string]string // by the key of their path
	pictures []string
}

func newStandIns() (*standIns, error) {
	s := &standIns{content: standin.Content(), files: map[string]string{}}
	return s, fs.WalkDir(s.content, ".", func(name string, _ fs.DirEntry, err error) error {
		s.files[patcher.Key(name)] = name
		if asset, ok := strings.CutSuffix(name, ".png"); ok {
			s.pictures = append(s.pictures, asset)
		}
		return err
	})
}

func (s *standIns) origin() Origin  { return FromStandIn }
func (s *standIns) names() []string { return s.pictures }

func (s *standIns) read(name string) ([]byte, error) {
	file, ok := s.files[patcher.Key(name)]
	if !ok {
		return nil, fs.ErrNotExist
	}
	return fs.ReadFile(s.content, file)
}

func (s *standIns) data(asset string) (*jsontree.Node, error) {
	data, err := s.read(asset + ".json")
	if err != nil {
		return nil, err
	}
	return jsontree.Parse(data, pets.Position{})
}

func (s *standIns) picture(asset string) (*picture.Source, error) {
	data, err := s.read(asset + ".png")
	if err != nil {
		return nil, err
	}
	return picture.PNG(data)
}

const standInSound = "stand-in:"

func (s *standIns) cue(id string) (*pets.Cue, bool) {
	file := path.Join("Sounds", id+".wav")
	if s.files[patcher.Key(file)] != "Sounds/"+id+".wav" {
		return nil, false
	}
	return &pets.Cue{ID: id, Variants: []pets.Variant{{Weight: 1, Waves: []pets.Wave{{File: standInSound + file}}}}}, true
}

func (s *standIns) soundFile(name string) ([]byte, error) {
	file, ok := strings.CutPrefix(name, standInSound)
	if !ok {
		return nil, fs.ErrNotExist
	}
	return s.read(file)
}
