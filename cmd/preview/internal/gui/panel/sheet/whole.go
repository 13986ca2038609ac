package sheet

import (
	"fmt"
	"image"
	"image/color"

	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
)

// Look is how the stage wants a whole sheet drawn.
type Look struct {
	Differences bool // paint over the pixels that the other side of a comparison does not have
	Baseline    int  // the row of each cell that a line is drawn under, or 0 for none
}

// Pointed is the pixel under the pointer. Its zero value is none.
type Pointed struct {
	Place   string // where it is on the sheet
	Text    string // where it is in its cell, and its colour
	Color   ui.Color
	Dragged ui.Point // how far the sheet was dragged
}

// DrawWhole draws a playback's sheet as it is in its file, filling r.
func (p *Panel) DrawWhole(c *ui.Context, r ui.Rect, playback *studio.Playback, look Look) (pointed Pointed) {
	p.update()
	ch := p.chart
	if playback != p.studio.Front() && p.otherChart != nil {
		ch = p.otherChart
	}
	whole := placedCell{src: image.Rectangle{Max: ch.sheet.Size}, area: r}
	// This shows only where the picture is not a whole number of cells.
	c.Picture(r.Inset(-0.5/c.Scale()), ui.Sprite{Picture: ch.picture, Tint: ui.White.Fade(0.5)})
	for i := range ch.cells {
		at := placedCell{i, ch.sheet.Bounds(i), whole.place(ch.sheet.Bounds(i))}
		if !c.Visible(at.area) {
			continue
		}
		hit := p.drawCell(c, ch, at, at.area)
		if look.Differences && ch.other != nil && !ch.cells[i].marks[unchanged] {
			c.Picture(at.area.Inset(-0.5/c.Scale()), ui.Sprite{Picture: ch.differences(), Src: at.src})
		}
		c.HLine(at.area.X, at.area.Bottom()-1, at.area.W, ui.Strong.Fade(0.6))
		c.VLine(at.area.Right()-1, at.area.Y, at.area.H, ui.Strong.Fade(0.6))
		if look.Baseline > 0 {
			// It stays within the cell, since the next row is drawn over what is below.
			feet := at.area.Y + at.area.H*float64(look.Baseline)/float64(at.src.Dy())
			c.HLine(at.area.X, min(feet, at.area.Bottom()-1), at.area.W, ui.Accent)
		}
		if hit.Panning || hit.Held && c.Held(ui.KeySpace) {
			pointed.Dragged = hit.Delta
		}
		if hit.Hovered {
			pixel := at.pixelAt(hit.Pos)
			pointed.Place = fmt.Sprintf("%d, %d on the sheet", pixel.X, pixel.Y)
			pointed.Text, pointed.Color = p.pointAt(c, ch, playback, at, pixel)
		}
	}
	return pointed
}

// pointAt rings a pixel, and describes it.
func (p *Panel) pointAt(
	c *ui.Context, ch *chart, playback *studio.Playback, at placedCell, pixel image.Point,
) (string, ui.Color) {
	if area := at.place(image.Rectangle{pixel, pixel.Add(image.Pt(1, 1))}); area.W >= 4 {
		c.Outline(area.Inset(-1), 0, 1, ui.White)
	}
	within := pixel.Sub(at.src.Min)
	text := fmt.Sprintf("%d, %d in cell %d", within.X, within.Y, at.index)
	if piece, ok := ch.cells[at.index].pieceAt(pixel); ok {
		text += " · " + piece.Name
	}
	if ch.picture == nil {
		return text, 0
	}
	held := ch.picture.RGBAAt(pixel.X, pixel.Y)
	painted := color.NRGBAModel.Convert(held).(color.NRGBA)
	switch held.A {
	case 0:
		return text + " · transparent", 0
	case 0xff:
		text += fmt.Sprintf(" · #%02x%02x%02x", held.R, held.G, held.B)
	default:
		// The game's form of a translucent colour has lost some of what the artist painted.
		if exact, ok := ch.translucent(playback)[held]; ok {
			painted = exact
		}
		text += fmt.Sprintf(" · #%02x%02x%02x, alpha %d", painted.R, painted.G, painted.B, painted.A)
	}
	return text, ui.Color(painted.R)<<24 | ui.Color(painted.G)<<16 | ui.Color(painted.B)<<8 | ui.Color(painted.A)
}

func (ch *chart) translucent(playback *studio.Playback) map[color.RGBA]color.NRGBA {
	if ch.painted == nil {
		ch.painted = playback.Catalog().Translucent(ch.sheet.Asset)
	}
	return ch.painted
}

// differences returns a picture that covers each pixel in which the two compared sheets differ.
func (ch *chart) differences() *image.RGBA {
	if ch.differing != nil || ch.picture == nil {
		return ch.differing
	}
	const ink ui.Color = 0xff3cc8c8
	ch.differing = image.NewRGBA(ch.picture.Rect)
	for y := range ch.picture.Rect.Dy() {
		for x := range ch.picture.Rect.Dx() {
			if ch.picture.RGBAAt(x, y) != ch.other.RGBAAt(x, y) {
				ch.differing.SetRGBA(x, y, ink.Premultiplied())
			}
		}
	}
	return ch.differing
}
