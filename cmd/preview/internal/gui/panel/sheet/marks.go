package sheet

import (
	"strconv"

	"petpreview/cmd/preview/internal/gui/ui"
)

// mark is something worth knowing about a cell.
type mark int

const (
	invisible mark = iota
	unused
	empty
	mirrored
	unchanged
	markCount
)

// markSize is the side of a mark's symbol.
const markSize = 10.0

func (m mark) name() string {
	return [markCount]string{"used but empty", "unused", "empty", "mirrored", "unchanged"}[m]
}

func (m mark) meaning() string {
	return [markCount]string{
		invisible: "The game shows this cell, but nothing is drawn in it",
		unused:    "Something is drawn here, but the game never shows it",
		empty:     "Nothing is drawn here, and nothing uses it",
		mirrored:  "The game also shows this cell flipped left to right",
		unchanged: "Both of the compared sheets have the same pixels here",
	}[m]
}

// draw draws the mark's symbol in the middle of r. Each has a shape as well as a colour.
func (m mark) draw(c *ui.Context, r ui.Rect) {
	at := func(x, y float64) ui.Point { return r.Center().Add(ui.Point{X: x, Y: y}) }
	switch m {
	case invisible:
		c.Line(at(-3, -3), at(3, 3), 1.5, ui.Error)
		c.Line(at(-3, 3), at(3, -3), 1.5, ui.Error)
	case unused:
		c.Circle(at(0, 0), 3.5, ui.Warning)
	case empty:
		c.Ring(at(0, 0), 3.5, 1, ui.Faint)
	case mirrored:
		c.Polygon([]ui.Point{at(-5, 0), at(-1, -3.5), at(-1, 3.5)}, ui.Note)
		c.Polygon([]ui.Point{at(5, 0), at(1, -3.5), at(1, 3.5)}, ui.Note)
	default:
		c.Fill(ui.Rect{X: at(-4, 0).X, Y: at(0, -3).Y, W: 8, H: 2}, ui.Success)
		c.Fill(ui.Rect{X: at(-4, 0).X, Y: at(0, 1).Y, W: 8, H: 2}, ui.Success)
	}
}

// legend explains and counts the marks that the sheet has.
func (ch *chart) legend(c *ui.Context, col *ui.Column) {
	flow := col.Flow(ui.Small.LineHeight())
	for m := range markCount {
		if ch.counts[m] == 0 && (m != unchanged || ch.other == nil) {
			continue
		}
		text := strconv.Itoa(ch.counts[m]) + " " + m.name()
		r := flow.Next(markSize + c.TextWidth(text, ui.Small) + ui.Pad)
		if c.Region("legend "+m.name(), r).Hovered {
			c.Tooltip(r, m.meaning(), 0)
		}
		m.draw(c, r.CutLeft(markSize))
		r.CutLeft(ui.Gap)
		c.Label(r, text, ui.Style{Font: ui.Small, Color: ui.Muted})
	}
}
