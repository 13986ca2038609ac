package export

import (
	"image"
	"image/color"
	"image/draw"
	"strings"

	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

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
	longestTitle = 120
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

func (p pen) label(text string, c color.RGBA) label { return p.line(text, c, longestLabel) }

// title returns a line of up to twice a label's size, as far as a width allows. It is empty for no text.
func (p pen) title(text string, width int) label {
	if strings.TrimSpace(text) == "" {
		return label{}
	}
	l := pen{zoom: 1}.line(text, accentInk, longestTitle)
	l.size = l.size.Mul(max(1, min(2*p.zoom, width/l.size.X)))
	return l
}

func (p pen) line(text string, c color.RGBA, longest int) label {
	// The font has only whole letters, and macOS stores a file's accents apart.
	letters := []rune(norm.NFC.String(strings.Join(strings.Fields(text), " ")))
	if len(letters) > longest {
		letters = append(letters[:longest-1], '…')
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
