// Package layered is what the readers of artists' working files share: the shape
// of their result, the limits, and the arithmetic that editors have in common.
//
// A reader takes a file's structure at once and its pixels only when asked. All
// pixels have straight alpha, since premultiplying would lose translucent colours.
package layered

import (
	"fmt"
	"image"
	"strings"
)

// File is a working file whose pixels have not been decoded.
type File struct {
	Size image.Point // of the canvas

	// Flatten returns a frame, counted from 0, as the editor would export it. It
	// may be called more than once, from any goroutine.
	Flatten func(frame int) (*image.NRGBA, error)

	Durations []int // of each frame in milliseconds; empty if the format has no frames
	Tags      []Tag
	Undrawn   []Undrawn

	// Tolerance is by how much a premultiplied channel may differ from the editor's export.
	Tolerance int

	// GuideDrawn is set if the guide layer shows in a picture that the editor has
	// merged, from which it cannot be taken out.
	GuideDrawn bool
}

// Frames returns how many frames the file has.
func (f *File) Frames() int { return max(1, len(f.Durations)) }

// Tag is a named run of frames.
type Tag struct {
	Name              string
	First, Last       int
	Reverse, PingPong bool
	Repeat            int // how many passes it plays; 0 loops for ever
}

// Play returns at most so many of the tag's frames, in the order of play. Of a tag
// that loops it returns one round.
func (t Tag) Play(most int) []int {
	passes := t.Repeat
	if passes == 0 {
		passes = 1
		if t.PingPong {
			passes = 2
		}
	}
	var frames []int
	for pass := 0; pass < passes && len(frames) <= most; pass++ {
		backward := t.Reverse != (t.PingPong && pass%2 == 1)
		for step := range min(t.Last-t.First, most) + 1 {
			switch {
			case step == 0 && pass > 0 && t.PingPong: // A turn shows its frame once.
			case backward:
				frames = append(frames, t.Last-step)
			default:
				frames = append(frames, t.First+step)
			}
		}
	}
	if t.Repeat == 0 && t.PingPong && t.First != t.Last {
		frames = frames[:len(frames)-1] // The next round starts with it.
	}
	return frames[:min(len(frames), most)]
}

// Undrawn is a feature of a visible layer that the reader does not draw.
type Undrawn struct {
	Layer   string
	Feature string // a phrase such as "the blend mode Luma darken only"
	Instead string // what is drawn in its place, as a clause
}

// AsNormal describes a blend mode that the reader replaces with Normal.
func AsNormal(layer, mode string) Undrawn {
	return Undrawn{Layer: layer, Feature: "the blend mode " + mode, Instead: "it is drawn as Normal"}
}

// GuideName is the name of the layer that labels a sheet's cells. A reader that
// flattens the layers leaves it out, even if the artist has left it visible.
const GuideName = "Pet Preview guide"

// IsGuide reports whether a layer is the guide or a copy of it.
func IsGuide(name string) bool { return strings.HasPrefix(name, GuideName) }

// Layer is a layer to write. It covers the canvas.
type Layer struct {
	Name   string
	Pixels *image.NRGBA
}

// Damaged words a failure to follow a file's structure.
func Damaged(editor string, err error) error {
	return fmt.Errorf("the %s file is cut off or damaged (%w)", editor, err)
}
