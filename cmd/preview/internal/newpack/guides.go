package newpack

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/art"
	"petpreview/cmd/preview/internal/atomicfile"
	"petpreview/cmd/preview/internal/pathname"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/engine"
	"petpreview/pets"
)

// ErrNoSheets is the error of making guides where no pack on disk has a sheet.
var ErrNoSheets = errors.New("there is no sheet to make a guide for: open a pack's folder that loads one")

// WriteGuides draws the guides of a catalogue's packs again, from the animals as they
// now are: the pictures in each pack's guides folder, and the guide layers of its
// working files. It calls keep with each file that it is about to write, and returns
// those that it has written, which leaves out any that were right already.
func WriteGuides(c *assets.Catalog, keep func(path string) error) (written []string, err error) {
	casts := castsBySheet(c)
	if len(casts) == 0 {
		return nil, ErrNoSheets
	}
	w := guideWriter{keep: keep, sheets: map[string]bool{}}
	for _, cast := range casts {
		at := c.Picture(cast.Sheet().Asset).At
		w.sheets[filepath.Join(at.Pack, at.File)] = true
	}
	for _, cast := range casts {
		at, guide := c.Picture(cast.Sheet().Asset).At, drawGuide(cast.Sheet(), labelsOf(cast))
		err := w.writePicture(guidePath(at), guide)
		for _, file := range c.WorkingFiles() {
			if err == nil && (file.At == at || file.PNG == at) {
				err = w.writeLayer(file.Path, guide)
			}
		}
		if err != nil {
			return w.written, err
		}
	}
	return w.written, nil
}

// castsBySheet returns a cast for each file that is an animal's whole sheet, in a pack on disk.
func castsBySheet(c *assets.Catalog) (casts []engine.Cast) {
	seen := map[pets.Position]bool{}
	for _, kind := range subject.Types(c) {
		for _, look := range kind.Looks(c) {
			for _, age := range []pets.Age{pets.Adult, pets.Baby, pets.Harvested} {
				cast := look.At(age).Cast(c)
				picture := c.Picture(cast.Sheet().Asset)
				if picture.At.Pack == "" || picture.Under != "" || seen[picture.At] {
					continue
				}
				seen[picture.At] = true
				if pathname.IsFolder(picture.At.Pack) {
					casts = append(casts, cast)
				}
			}
		}
	}
	return casts
}

// guidePath returns where the guide of a pack's sheet lies: that of assets/fox/red.png
// is guides/fox/red.png.
func guidePath(sheet pets.Position) string {
	name := strings.TrimSuffix(strings.TrimPrefix(sheet.File, "assets/"), path.Ext(sheet.File))
	return filepath.Join(sheet.Pack, "guides", filepath.FromSlash(name)+".png")
}

func labelsOf(cast engine.Cast) map[int]label {
	switch cast.Kind() {
	case engine.Pet:
		return petLabels(cast.Pet)
	case engine.FarmAnimal:
		return animalLabels(cast.Farm, cast.Age, cast.Sheet().Size)
	case engine.Horse:
		return horseLabels()
	}
	return nil
}

type guideWriter struct {
	keep    func(path string) error
	sheets  map[string]bool // the files that the animals wear
	written []string
}

func (w *guideWriter) writePicture(name string, guide *image.NRGBA) error {
	if w.sheets[name] {
		return fmt.Errorf("%s is not replaced by a guide, since an animal wears it", name)
	}
	data, err := art.PNG(guide)
	if err == nil {
		err = os.MkdirAll(filepath.Dir(name), 0o777)
	}
	if old, _ := os.ReadFile(name); err != nil || bytes.Equal(old, data) {
		return err
	}
	return w.replace(name, data)
}

// writeLayer leaves a working file its time, which decides whether it or its PNG is shown.
func (w *guideWriter) writeLayer(name string, guide *image.NRGBA) error {
	info, err := os.Stat(name)
	if err != nil {
		return err
	}
	old, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	data, err := assets.ReplaceGuide(old, guide)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if bytes.Equal(old, data) {
		return nil
	}
	if err := w.replace(name, data); err != nil {
		return err
	}
	return os.Chtimes(name, time.Time{}, info.ModTime())
}

func (w *guideWriter) replace(name string, data []byte) error {
	if err := w.keep(name); err != nil {
		return err
	}
	if err := atomicfile.Write(name, data, atomicfile.Replace); err != nil {
		return err
	}
	w.written = append(w.written, name)
	return nil
}
