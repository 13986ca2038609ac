package picture

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"slices"

	"petpreview/pets"
)

// Mode is how a layer's pixels combine with those below.
type Mode int

// The modes.
const (
	Replace Mode = iota
	Overlay
	Mask
)

// Names implements [pets.Enum].
func (Mode) Names() []string { return []string{"Replace", "Overlay", "Mask"} }

// Layer is an area of a source and the place that it goes to.
type Layer struct {
	Source *Source
	From   image.Rectangle
	To     image.Point
	Mode   Mode
	File   pets.Position // of the source, for errors
}

func (l Layer) sharesSource(other Layer) bool { return l.Source == other.Source }

// fills reports whether the layer leaves nothing of a sheet below it.
func (l Layer) fills(sheet image.Point) bool { return l.Mode == Replace && l.From.Size() == sheet }

// pixels returns those of the layer's whole source.
func (l Layer) pixels() (*image.RGBA, error) {
	pixels, err := l.Source.pixels()
	if err != nil {
		return nil, &DecodeError{File: l.File, Err: err}
	}
	return pixels, nil
}

// Recipe says how to make a picture: layers, in order, over a transparent sheet.
type Recipe struct {
	Size   image.Point
	Layers []Layer

	work int // pixels that Add has given it to decode and copy
}

// Whole returns the recipe of one whole source.
func Whole(source *Source, file pets.Position) Recipe {
	whole := Layer{Source: source, From: image.Rectangle{Max: source.Size}, File: file}
	return Recipe{Size: source.Size, Layers: []Layer{whole}}
}

// Add lays a patch on top. As in the game, one that passes the bottom edge makes
// the sheet taller, and one that passes the right edge is refused.
func (r *Recipe) Add(l Layer) error {
	corner := l.To.Add(l.From.Size())
	switch {
	case min(l.From.Min.X, l.From.Min.Y, l.To.X, l.To.Y, l.From.Dx(), l.From.Dy()) < 0:
		return errors.New("an area has a negative value")
	case l.From.Max.X > l.Source.Size.X || l.From.Max.Y > l.Source.Size.Y:
		return fmt.Errorf("FromArea leaves the file, which is %dx%d", l.Source.Size.X, l.Source.Size.Y)
	case corner.X > r.Size.X:
		return fmt.Errorf("it reaches x %d, past the right edge of a sheet %d wide", corner.X, r.Size.X)
	}
	size := image.Pt(r.Size.X, max(r.Size.Y, corner.Y))
	if err := CheckSize(size); err != nil {
		return err
	}
	work := r.work + l.From.Dx()*l.From.Dy()
	if !slices.ContainsFunc(r.Layers, l.sharesSource) {
		work += l.Source.Size.X * l.Source.Size.Y
	}
	if work > MaxWork || len(r.Layers) == MaxLayers {
		return fmt.Errorf("the picture's patches pass the limit of %d layers, or of %d pixels decoded and copied",
			MaxLayers, MaxWork)
	}
	r.Size, r.Layers, r.work = size, append(r.Layers, l), work
	return nil
}

// Visible returns the layers from the last one that replaces the whole sheet.
func (r *Recipe) Visible() []Layer {
	for i := len(r.Layers) - 1; i > 0; i-- {
		if r.Layers[i].fills(r.Size) {
			return r.Layers[i:]
		}
	}
	return r.Layers
}

// Key identifies a picture by its content.
type Key [sha256.Size]byte

// Key returns a value that is equal only for recipes of equal pixels.
func (r *Recipe) Key() Key {
	h := sha256.New()
	fmt.Fprint(h, r.Size)
	for _, l := range r.Visible() {
		h.Write(l.Source.digest[:])
		fmt.Fprint(h, l.From, l.To, l.Mode)
	}
	return Key(h.Sum(nil))
}

// DecodeError says which file's pixels could not be decoded.
type DecodeError struct {
	File pets.Position
	Err  error
}

func (e *DecodeError) Error() string { return e.Err.Error() }

func (r *Recipe) paint() (*image.RGBA, error) {
	layers, decoded := r.Visible(), map[*Source]*image.RGBA{}
	if len(layers) == 1 && layers[0].fills(r.Size) && layers[0].Source.Size == r.Size {
		return layers[0].pixels()
	}
	sheet := image.NewRGBA(image.Rectangle{Max: r.Size})
	for i, l := range layers {
		if decoded[l.Source] == nil {
			pixels, err := l.pixels()
			if err != nil {
				return nil, err
			}
			decoded[l.Source] = pixels
		}
		if l.paint(sheet, decoded[l.Source]); !slices.ContainsFunc(layers[i+1:], l.sharesSource) {
			delete(decoded, l.Source)
		}
	}
	return sheet, nil
}

func (l Layer) paint(sheet, source *image.RGBA) {
	from := l.From.Intersect(source.Rect)
	if l.Mode == Replace {
		draw.Draw(sheet, from.Sub(from.Min).Add(l.To), source, from.Min, draw.Src)
		return
	}
	blend := overlay
	if l.Mode == Mask {
		blend = mask
	}
	for y := range from.Dy() {
		above := source.Pix[source.PixOffset(from.Min.X, from.Min.Y+y):]
		below := sheet.Pix[sheet.PixOffset(l.To.X, l.To.Y+y):]
		for x := 0; x < 4*from.Dx(); x += 4 {
			blend(below[x:x+4], above[x:x+4])
		}
	}
}

// overlay blends as Content Patcher does: nearly clear pixels count as clear,
// and the result takes the larger alpha instead of their combination.
func overlay(below, above []byte) {
	const faintest = 5
	switch alpha := above[3]; {
	case alpha < faintest:
	case alpha == 255 || below[3] < faintest:
		copy(below, above)
	default:
		for i := range 3 {
			below[i] = byte(min(255, int(above[i])+int(below[i])*int(255-alpha)/255))
		}
		below[3] = max(below[3], alpha)
	}
}

func mask(below, above []byte) {
	if was := int(below[3]); was > 0 {
		left := max(0, was-int(above[3]))
		for i := range below {
			below[i] = byte(int(below[i]) * left / was)
		}
	}
}
