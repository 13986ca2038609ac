package assets

import (
	"errors"
	"fmt"
	"image"

	"petpreview/assets/internal/aseprite"
	"petpreview/assets/internal/disk"
	"petpreview/assets/internal/format"
	"petpreview/assets/internal/layered"
	"petpreview/assets/internal/ora"
	"petpreview/assets/internal/picture"
	"petpreview/assets/internal/report"
	"petpreview/pets"
)

// Art is a picture file of any format, as the artist painted it. It is safe for
// concurrent use, and its errors are [pets.Problem] values. It comes from [OpenArt] or
// [Catalog.Art]; the zero Art is not usable.
type Art struct {
	at       pets.Position
	content  *format.Art
	like     image.Point     // the sheet that its cells are laid out to fill, if one is known
	exported *picture.Source // the PNG beside it, or nil
}

// OpenArt reads a sheet or a working file by itself, whether or not it fits an animal.
func OpenArt(path string) (*Art, error) {
	file := disk.NewReader().Lone(path)
	data, err := file.Fetch()
	if err != nil {
		return nil, err
	}
	content, err := format.Open(data, path)
	if err != nil {
		return nil, report.From(err, file.At)
	}
	return &Art{at: file.At, content: content}, nil
}

// Frame returns a frame, counted from 0, at the canvas's size. Only an Aseprite file has more than one.
func (a *Art) Frame(n int) (*image.NRGBA, error) {
	if n < 0 || n >= a.content.Frames() {
		return nil, report.Errorf("bad-value", a.at, "There is no frame %d: the file has %s, counted from 0.",
			n, report.Count(a.content.Frames(), "frame"))
	}
	return a.placed(a.content.Flatten(n))
}

// Filling returns the same file with its frames, if each is one cell, laid out to fill
// a sheet of that size and not four to a row.
func (a *Art) Filling(sheet image.Point) *Art {
	filling := *a
	filling.like = sheet
	return &filling
}

// Sheet returns the sheet that the file makes. If each frame is one cell, frame n is
// cell n. Of any other file it is the first frame.
func (a *Art) Sheet() (*image.NRGBA, error) {
	source, err := a.content.Sheet(a.like)
	if err != nil {
		return a.placed(nil, err)
	}
	return a.placed(source.Painted())
}

func (a *Art) placed(pixels *image.NRGBA, err error) (*image.NRGBA, error) {
	if err != nil {
		return nil, report.From(err, a.at)
	}
	return pixels, nil
}

// Problems names each layer that is not drawn as the editor would export it. The code
// is "undrawn-feature", or "guide-visible" if the editor has merged the guide into the picture.
func (a *Art) Problems() []pets.Problem { return a.content.Problems(a.at) }

// Differs reports whether a catalogue's working file makes another picture than the
// PNG beside it, by more than the editor's rounding.
func (a *Art) Differs() (bool, error) {
	if a.exported == nil {
		return false, nil
	}
	source, err := a.content.Sheet(a.like)
	if err != nil {
		return false, report.From(err, a.at)
	}
	same, err := source.Resembles(a.exported, a.content.Tolerance)
	if err != nil {
		return false, report.From(err, a.at)
	}
	return !same, nil
}

// Tag is a named run of frames in an Aseprite file.
type Tag struct {
	Name      string
	Cells     []int // in the order of play, with repeats written out
	Durations []int // of each, in milliseconds
	Loops     bool  // whether it then starts again
}

// Tags returns the tags of a file in which each frame is one cell. Such a file
// without tags has one, with no name, that loops over all its frames.
func (a *Art) Tags() []Tag {
	const mostTags, mostCells = 256, 1024
	if _, cells := a.content.Cells(a.like); !cells {
		return nil
	}
	found := a.content.Tags
	if len(found) == 0 {
		found = []layered.Tag{{Last: a.content.Frames() - 1}}
	}
	var tags []Tag
	for _, t := range found[:min(len(found), mostTags)] {
		tag := Tag{Name: t.Name, Cells: t.Play(mostCells), Loops: t.Repeat == 0}
		for _, frame := range tag.Cells {
			tag.Durations = append(tag.Durations, a.content.Durations[frame])
		}
		tags = append(tags, tag)
	}
	return tags
}

// EncodeLayers returns a file that has a sheet on one layer and its guide on another,
// which is never exported. The extension is ".aseprite" or ".ora", and the cell sets the
// editor's grid. It is an error for either picture to be nil or empty.
func EncodeLayers(extension string, sheet, guide *image.NRGBA, cell image.Point) ([]byte, error) {
	if isEmpty(sheet) || isEmpty(guide) {
		return nil, errEmptyLayer
	}
	layers := []layered.Layer{{Name: "Sheet", Pixels: sheet}, {Name: layered.GuideName, Pixels: guide}}
	switch extension {
	case ".aseprite":
		return aseprite.Write(layers, cell), nil
	case ".ora":
		return ora.Write(layers)
	}
	return nil, fmt.Errorf("layers can be written as .aseprite or .ora, not as %q", extension)
}

// ReplaceGuide returns an Aseprite or OpenRaster file with new pixels in the guide layer
// that [EncodeLayers] gave it, and all else as it was. It returns any other file unchanged.
// It is an error for the file to be damaged, or for the guide to be nil or empty.
func ReplaceGuide(file []byte, guide *image.NRGBA) ([]byte, error) {
	switch {
	case isEmpty(guide):
		return nil, errEmptyLayer
	case aseprite.Is(file):
		return aseprite.ReplaceGuide(file, guide)
	case ora.Is(file):
		return ora.ReplaceGuide(file, guide)
	}
	return file, nil
}

var errEmptyLayer = errors.New("a layer needs at least one pixel")

func isEmpty(p *image.NRGBA) bool { return p == nil || p.Rect.Empty() }
