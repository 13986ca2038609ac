package format

import (
	"errors"
	"fmt"
	"image"

	"petpreview/assets/internal/aseprite"
	"petpreview/assets/internal/layered"
	"petpreview/assets/internal/picture"
	"petpreview/assets/internal/report"
	"petpreview/pets"
)

// largestCell is the longest side of a canvas that is taken for one cell. Every
// animal's whole sheet is taller.
const largestCell = 64

// Art is a picture file of any format. A PNG is a file of one frame.
type Art struct {
	layered.File

	data []byte
	flat *picture.Source // nil for a working file
}

// Open reads a file's structure. Its name serves only to word the error for content
// of no known format.
func Open(data []byte, name string) (*Art, error) {
	r := readerOf(data)
	if named, working := workingReader(name); working && !r.is(data) {
		return nil, notWorkingFile(data, named.name)
	}
	if r.readLayers != nil {
		file, err := r.readLayers(data)
		if err != nil {
			return nil, err
		}
		return &Art{File: *file, data: data}, nil
	}
	source, err := r.read(data)
	if err != nil {
		return nil, err
	}
	flatten := func(int) (*image.NRGBA, error) { return source.Painted() }
	return &Art{File: layered.File{Size: source.Size, Flatten: flatten}, flat: source}, nil
}

func notWorkingFile(data []byte, editor string) error {
	switch {
	case len(data) == 0:
		return errors.New("it is empty")
	case aseprite.IsSwatches(data):
		return errors.New("it is a palette of Adobe swatches, not an Aseprite picture")
	}
	return fmt.Errorf("it is cut off, or is not in the %s format", editor)
}

// IsWorking reports whether the file is in an editor's format, which the game does not load.
func (a *Art) IsWorking() bool { return a.flat == nil }

// Cells returns how the frames of a file of one cell a frame are laid out, and false
// for any other file. They are laid four to a row, or else to fill a sheet whose size
// is given, such as that of the PNG that the file is exported to.
func (a *Art) Cells(like image.Point) (pets.Sheet, bool) {
	columns := pets.SheetColumns
	switch {
	case a.Frames() == 1 || like == a.Size:
		return pets.Sheet{}, false
	case like.X > a.Size.X && like.X%a.Size.X == 0:
		columns = like.X / a.Size.X
	case max(a.Size.X, a.Size.Y) > largestCell:
		return pets.Sheet{}, false
	default:
		like = image.Point{}
	}
	rows := (a.Frames() + columns - 1) / columns
	return pets.Sheet{Size: image.Pt(columns*a.Size.X, max(rows*a.Size.Y, like.Y)), Cell: a.Size}, true
}

// Sheet returns the sheet that the file makes: its frames as [Art.Cells] lays them
// out, or else its first frame.
func (a *Art) Sheet(like image.Point) (*picture.Source, error) {
	if !a.IsWorking() {
		return a.flat, nil
	}
	sheet, cells := a.Cells(like)
	if !cells {
		return picture.Painted(a.Size, a.data, func() (*image.NRGBA, error) { return a.Flatten(0) })
	}
	return picture.Painted(sheet.Size, a.data, func() (*image.NRGBA, error) { return a.layOut(sheet) })
}

func (a *Art) layOut(sheet pets.Sheet) (*image.NRGBA, error) {
	pixels := image.NewNRGBA(image.Rectangle{Max: sheet.Size})
	for frame := range a.Frames() {
		cell, err := a.Flatten(frame)
		if err != nil {
			return nil, err
		}
		cell.Rect = sheet.Bounds(frame)
		layered.Draw(pixels, cell, 255, layered.Over)
	}
	return pixels, nil
}

// Problems names what the picture lacks or has, unlike the editor's own export.
func (a *Art) Problems(file pets.Position) (problems []pets.Problem) {
	for _, u := range a.Undrawn {
		p := report.Warningf("undrawn-feature", file,
			"The layer %.80q uses %.80s, which Pet Preview cannot draw, so %s.", u.Layer, u.Feature, u.Instead)
		problems = append(problems, report.Named(u.Layer, report.Hint(p, "Export the PNG from your editor.")))
	}
	if a.GuideDrawn {
		p := report.Warningf("guide-visible", file, "The layer %q is visible, and is part of the picture that the "+
			"editor has saved.", layered.GuideName)
		problems = append(problems, report.Named(layered.GuideName, report.Hint(p, "Hide it, and save again.")))
	}
	return problems
}
