package base

import (
	"io/fs"
	"path"
	"strings"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/patcher"
	"petpreview/assets/internal/picture"
	"petpreview/assets/internal/standin"
	"petpreview/pets"
)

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
	waves := []pets.Wave{{File: standInSound + file}}
	return &pets.Cue{ID: id, Variants: []pets.Variant{{Weight: 1, Waves: waves}}}, true
}

func (s *standIns) soundFile(name string) ([]byte, error) {
	file, ok := strings.CutPrefix(name, standInSound)
	if !ok {
		return nil, fs.ErrNotExist
	}
	return s.read(file)
}
