package sheet

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"petpreview/cmd/preview/internal/art"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/engine"
	"petpreview/pets"
)

// piece is a part of the sheet that the game draws over a frame.
type piece struct {
	engine.Piece
	blank bool
}

// findPieces gives each cell the pieces that lie in it, wholly or in part.
func (ch *chart) findPieces() {
	for _, p := range ch.cast.Pieces() {
		found := piece{Piece: p, blank: ch.picture != nil && art.Blank(ch.picture, p.Src)}
		for i := range ch.cells {
			if cell := &ch.cells[i]; p.Src.Overlaps(ch.sheet.Bounds(i)) {
				cell.pieces = append(cell.pieces, found)
			}
		}
	}
}

// caption returns a cell's number, with its name if that fits in a width. The
// facing is left out, since the picture shows it.
func (c *cell) caption(ctx *ui.Context, number int, width float64) string {
	text := strconv.Itoa(number)
	if c.name == "" {
		return text
	}
	named := text + "  " + strings.NewReplacer(" down", "", " right", "", " up", "").Replace(c.name)
	if ctx.TextWidth(named, ui.SmallBold) > width {
		return text
	}
	return named
}

// drawPieces outlines the pieces in a cell, and lights the one on show.
func (p *Panel) drawPieces(c *ui.Context, cell *cell, at placedCell) {
	shown, _ := p.studio.Animal().Overlay()
	c.Clip(at.area, func() {
		for _, piece := range cell.pieces {
			area, width, ink := at.place(piece.Src), 1.0, ui.Note
			if piece.Piece == shown.Piece {
				width, ink = 2, ui.Accent
			}
			c.Outline(area, 0, width, ink)
			if piece.blank {
				invisible.draw(c, area)
			}
		}
	})
}

// pieceAt returns the piece of a cell that holds a pixel of the sheet.
func (c *cell) pieceAt(pixel image.Point) (piece, bool) {
	i := slices.IndexFunc(c.pieces, func(p piece) bool { return pixel.In(p.Src) })
	if i < 0 {
		return piece{}, false
	}
	return c.pieces[i], true
}

// playPiece plays the behaviour that shows the piece under a click, and reports whether there is one.
func (p *Panel) playPiece(hit ui.Hit, at placedCell) bool {
	piece, ok := p.chart.cells[at.index].pieceAt(at.pixelAt(hit.Pos))
	if ok && hit.Clicked {
		p.chosen = at.index
		p.play(&cell{uses: []engine.Use{piece.Use}}, piece.Behavior)
	}
	return ok
}

// describe says where a piece is, and when the game draws it.
func (p piece) describe() string {
	when := "over the rider, facing down"
	switch {
	case p.Behavior == engine.Eating && p.Facing == pets.Down:
		when = "while it eats, facing down"
	case p.Behavior == engine.Eating:
		when = "while it eats, from the side"
	}
	area := p.Src
	text := fmt.Sprintf("The %s piece, %d×%d at %d, %d, is drawn %s.", p.Name, area.Dx(), area.Dy(),
		area.Min.X, area.Min.Y, when)
	if p.blank {
		text += " It is blank."
	}
	return text
}
