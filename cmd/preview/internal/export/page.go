package export

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	_ "image/gif"  // for a backdrop
	_ "image/jpeg" // for a backdrop
	_ "image/png"  // for a backdrop
	"io"
	"iter"
	"os"
	"sort"

	"golang.org/x/image/draw"
	_ "golang.org/x/image/webp" // for a backdrop

	"petpreview/render"
)

// Page dresses a picture for a mod's page. Its zero value adds nothing.
type Page struct {
	Margin  int         // output pixels on every side
	Canvas  image.Point // the whole picture's size, with the animals in the middle; zero to fit them
	Columns int         // of a line-up; 0 for as many as suit
	Title   string
	Labels  Labels

	// Backdrop, if set, covers the picture in place of the job's background.
	Backdrop *Backdrop
}

// The limits of a page.
const (
	MaxMargin  = 2000
	MaxColumns = 1000
	MaxSide    = 16_000

	maxPixels = 32_000_000
)

func checkSize(size image.Point, advice string) error {
	if size.X > MaxSide || size.Y > MaxSide || size.X*size.Y > maxPixels {
		return fmt.Errorf("the picture would be %d x %d; the limit is %d pixels a side and %d million in all, so %s",
			size.X, size.Y, MaxSide, maxPixels/1_000_000, advice)
	}
	return nil
}

// A layout arranges a job's takes at a scale. The room is what a canvas leaves them, or zero.
type layout func(scale int, room image.Point) content

// content is a layout at one scale.
type content struct {
	size image.Point

	// draw yields the drawing for each tick, on a picture of the given size, with its own corner at a point of it.
	draw func(size, corner image.Point) iter.Seq[render.List]
}

// arrangement is content on its page.
type arrangement struct {
	content
	title label
	needs image.Point // with the title and the margin
}

// arrange lays a page out at a scale, or with 0 at the largest that fits its canvas.
func (p Page) arrange(lay layout, scale int) (arrangement, error) {
	if scale == 0 {
		scale = max(1, sort.Search(MaxScale, func(below int) bool { return !p.holds(p.arrangeAt(lay, below+1)) }))
	}
	a := p.arrangeAt(lay, scale)
	if p.holds(a) {
		return a, checkSize(cmp.Or(p.Canvas, a.needs), "use a smaller scale or canvas")
	}
	return a, fmt.Errorf("at a scale of %d the picture needs %d x %d, which does not fit on a canvas of %d x %d",
		scale, a.needs.X, a.needs.Y, p.Canvas.X, p.Canvas.Y)
}

func (p Page) holds(a arrangement) bool {
	return p.Canvas == image.Point{} || a.needs.X <= p.Canvas.X && a.needs.Y <= p.Canvas.Y
}

func (p Page) arrangeAt(lay layout, scale int) (a arrangement) {
	margins, pen := image.Pt(2*p.Margin, 2*p.Margin), newPen(scale)
	var room image.Point
	if p.Canvas != (image.Point{}) {
		room = p.Canvas.Sub(margins)
		a.title = pen.title(p.Title, room.X)
		room = image.Pt(max(1, room.X), max(1, room.Y-a.titleHeight()))
	}
	a.content = lay(scale, room)
	if room == (image.Point{}) {
		a.title = pen.title(p.Title, a.size.X)
	}
	a.needs = image.Pt(max(a.size.X, a.title.size.X), a.size.Y+a.titleHeight()).Add(margins)
	return a
}

// titleHeight includes a gap above the title and one below it.
func (a arrangement) titleHeight() int { return a.title.size.Y * 3 / 2 }

// drawings returns the size of the whole picture, and its drawing for each tick.
func (p Page) drawings(a arrangement) (image.Point, iter.Seq[render.List]) {
	size := cmp.Or(p.Canvas, a.needs)
	top := (size.Y - a.size.Y - a.titleHeight()) / 2
	corner := image.Pt((size.X-a.size.X)/2, top+a.titleHeight())
	var under, over render.List
	if p.Backdrop != nil {
		under = render.List{label{p.Backdrop.covering(size), size}.at(image.Point{})}
	}
	if a.title.picture != nil {
		over = render.List{a.title.at(image.Pt((size.X-a.title.size.X)/2, top+a.title.size.Y/4))}
	}
	return size, func(yield func(render.List) bool) {
		var list render.List
		for drawing := range a.draw(size, corner) {
			list = append(append(append(list[:0], under...), drawing...), over...)
			if !yield(list) {
				return
			}
		}
	}
}

// Backdrop is the artist's own picture, to go behind the animals.
type Backdrop struct {
	Path    string
	picture image.Image
}

// ReadBackdrop reads a PNG, JPEG, WebP or GIF file.
func ReadBackdrop(path string) (*Backdrop, error) {
	const largest = 64 << 20
	if info, err := os.Stat(path); err != nil {
		return nil, err
	} else if !info.Mode().IsRegular() || info.Size() > largest {
		return nil, fmt.Errorf("%s: a backdrop must be a file of at most %d MiB", path, largest>>20)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	b := &Backdrop{Path: path}
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err == nil {
		err = checkSize(image.Pt(config.Width, config.Height), "use a smaller backdrop")
	}
	if err == nil {
		b.picture, _, err = image.Decode(bytes.NewReader(data))
	}
	switch {
	case errors.Is(err, image.ErrFormat), err == nil && b.picture.Bounds().Empty():
		return nil, fmt.Errorf("%s is not a PNG, JPEG, WebP or GIF picture", path)
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, fmt.Errorf("%s is cut off", path)
	case err != nil:
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return b, nil
}

// covering returns the middle of the backdrop at a size. One that is too small is taken for
// pixel art and enlarged by a whole number, and one that is larger is reduced smoothly.
func (b *Backdrop) covering(size image.Point) *image.RGBA {
	from := b.picture.Bounds()
	zoom := max((size.X+from.Dx()-1)/from.Dx(), (size.Y+from.Dy()-1)/from.Dy())
	scaler, whole := draw.Scaler(draw.NearestNeighbor), from.Size().Mul(zoom)
	if shrink := max(float64(size.X)/float64(from.Dx()), float64(size.Y)/float64(from.Dy())); shrink < 1 {
		scaler = draw.CatmullRom
		whole = image.Pt(max(size.X, int(shrink*float64(from.Dx()))), max(size.Y, int(shrink*float64(from.Dy()))))
	}
	picture := image.NewRGBA(image.Rectangle{Max: size})
	scaler.Scale(picture, image.Rectangle{Max: whole}.Add(size.Sub(whole).Div(2)), b.picture, from, draw.Src, nil)
	return picture
}
