package export

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"strings"

	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"petpreview/assets"
	"petpreview/render"
)

// Labels are in a pixel font on an opaque plate. That reads on any background,
// covers every language of the game, and costs a GIF only two colours.
var (
	plate     = color.RGBA{R: 0x26, G: 0x28, B: 0x2e, A: 0xff}
	ink       = color.RGBA{R: 0xf2, G: 0xf2, B: 0xf4, A: 0xff}
	faintInk  = color.RGBA{R: 0xa6, G: 0xaa, B: 0xb4, A: 0xff}
	accentInk = color.RGBA{R: 0xff, G: 0xc8, B: 0x6e, A: 0xff}
)

const (
	labelHeight  = 16
	labelPadding = 4
	longestLabel = 36 // letters
)

// pen makes labels at a size that suits a scale.
type pen struct{ zoom int }

func newPen(scale int) pen { return pen{zoom: max(1, scale/3)} }

func (p pen) lineHeight() int { return labelHeight * p.zoom }

func (p pen) gap() int { return 8 * p.zoom }

// label is a line of text, ready to be placed.
type label struct {
	picture *image.RGBA
	size    image.Point
}

func (p pen) label(text string, c color.RGBA) label {
	letters := []rune(strings.Join(strings.Fields(text), " "))
	if len(letters) > longestLabel {
		letters = append(letters[:longestLabel-1], '…')
	}
	face, text := bitmapfont.Face, string(letters)
	picture := image.NewRGBA(image.Rect(0, 0, font.MeasureString(face, text).Ceil()+2*labelPadding, labelHeight))
	draw.Draw(picture, picture.Rect, image.NewUniform(plate), image.Point{}, draw.Src)
	d := font.Drawer{Dst: picture, Src: image.NewUniform(c), Face: face,
		Dot: fixed.Point26_6{X: fixed.I(labelPadding), Y: face.Metrics().Ascent}}
	d.DrawString(text)
	return label{picture: picture, size: picture.Rect.Size().Mul(p.zoom)}
}

func (l label) at(corner image.Point) render.Item {
	return render.Item{
		Picture: l.picture, Src: l.picture.Rect, Dst: image.Rectangle{Min: corner, Max: corner.Add(l.size)},
		Tint: color.RGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff},
	}
}

// names returns a name for each take's breed or skin, after its type's if the
// types differ. Where two would be the same, both are given by their whole ids.
func names(c *assets.Catalog, takes []Take) []string {
	mixed := slices.ContainsFunc(takes, func(t Take) bool { return !t.who().SameType(takes[0].who()) })
	names, uses := make([]string, len(takes)), map[string]int{}
	for i, t := range takes {
		who := t.who()
		switch {
		case who.Look == "":
			names[i] = t.cast().Name()
		case mixed && !strings.Contains(strings.ToLower(who.Label(c)), strings.ToLower(t.cast().Name())):
			names[i] = t.cast().Name() + ": " + who.Label(c)
		default:
			names[i] = who.Label(c)
		}
		uses[names[i]]++
	}
	for i, t := range takes {
		if uses[names[i]] > 1 {
			names[i] = t.id()
		}
	}
	return names
}
