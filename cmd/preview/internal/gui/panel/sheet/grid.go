package sheet

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/words"
	"petpreview/engine"
)

const (
	narrowestSlot = 34.0 // has room for a number and a mark
	gutter        = 2.0
	tagHeight     = 15.0

	// comfortable is the size below which a cell is not shrunk just to save scrolling.
	comfortable = 64.0
)

// grid is where a sheet's cells go. Its rows are the sheet's, unless those are too
// long for the pane.
type grid struct {
	columns, rows int
	slot, sprite  ui.Point // sizes
}

func (ch *chart) grid(c *ui.Context, room ui.Rect) grid {
	width, cell := room.W-ui.Gap-ui.Pad, ui.Point{X: float64(ch.sheet.Cell.X), Y: float64(ch.sheet.Cell.Y)}
	g := grid{columns: max(1, min(ch.sheet.Columns(), int(width/narrowestSlot)))}
	g.rows = (len(ch.cells) + g.columns - 1) / g.columns
	across := math.Floor(width/float64(g.columns)) - gutter
	down := max(comfortable, (room.H-2*ui.Gap)/float64(g.rows)-tagHeight-2*gutter)
	zoom := min(across/cell.X, down/cell.Y)
	if zoom*c.Scale() >= 1 || across >= cell.X/c.Scale() {
		zoom = c.Texel(zoom)
	}
	g.sprite = cell.Mul(zoom)
	g.slot = ui.Point{X: min(across, max(g.sprite.X+2*markSize+ui.Pad, comfortable)),
		Y: math.Ceil(max(g.sprite.Y, narrowestSlot-gutter))}
	return g
}

// drawGrid shows the cells, and follows the one in the card.
func (p *Panel) drawGrid(c *ui.Context, r ui.Rect) {
	ch := p.chart
	g := ch.grid(c, r)
	list := ui.List{Name: "cells", Count: g.rows, RowHeight: g.slot.Y + tagHeight + ui.Gap, Selected: -1}
	if i := p.described(); i >= 0 {
		list.Selected = p.follower.Row(c, r, i/g.columns)
	}
	pitch := g.slot.X + gutter
	c.List(r, list, func(row int, area ui.Rect) {
		area.X += math.Floor((area.W - pitch*float64(g.columns) + gutter) / 2)
		first := row * g.columns
		cells := ch.cells[first:min(first+g.columns, len(ch.cells))]
		for from, to := 0, 1; from < len(cells); from, to = to, to+1 {
			for to < len(cells) && cells[to].owner() == cells[from].owner() {
				to++
			}
			well := ui.Rect{X: area.X + float64(from)*pitch, Y: area.Y, W: float64(to-from)*pitch - gutter,
				H: g.slot.Y + tagHeight}
			c.Rounded(well, gutter, ui.Background)
			p.drawTag(c, well.CutBottom(tagHeight), cells[from:to])
		}
		for i := range cells {
			p.drawCell(c, first+i, ui.Rect{X: area.X + float64(i)*pitch, Y: area.Y, W: g.slot.X, H: g.slot.Y}, g.sprite)
		}
	})
}

// owner returns the first behaviour that uses the cell, or "".
func (c *cell) owner() string {
	if len(c.users) == 0 {
		return ""
	}
	return c.users[0]
}

func (p *Panel) drawCell(c *ui.Context, i int, slot ui.Rect, size ui.Point) {
	cell, number := &p.chart.cells[i], strconv.Itoa(i)
	hit := c.Region("cell "+number, slot)
	if hit.Clicked {
		p.choose(i)
	}
	sprite := ui.Sprite{Picture: p.chart.picture, Src: p.chart.sheet.Bounds(i)}
	if cell.marks[unused] || cell.marks[unchanged] {
		sprite.Tint = ui.White.Fade(0.5)
	}
	if area := slot.Centered(size.X, size.Y); !cell.marks[empty] {
		c.Checker(area, ui.Pad)
		c.Picture(area.Inset(-0.5/c.Scale()), sprite)
	}

	corner := ui.Rect{X: slot.X, Y: slot.Y, W: c.TextWidth(number, ui.SmallBold) + 6, H: 14}
	ground, ink := ui.Background.Fade(0.75), ui.Muted
	switch {
	case i == p.current:
		ground, ink = ui.Accent, ui.OnAccent
		c.Outline(slot, gutter, 2, ui.Accent)
	case i == p.chosen:
		c.Outline(slot, gutter, 1, ui.Text)
	case slices.Contains(cell.users, p.studio.Animal().Behavior()):
		ink = ui.Accent
	}
	c.Rounded(corner, gutter, ground)
	c.Label(corner, number, ui.Style{Font: ui.SmallBold, Color: ink, Align: ui.Center})
	marks := slot.Inset(gutter)
	marks = marks.CutRight(markSize + gutter)
	for m := range markCount {
		if cell.marks[m] {
			m.draw(c, marks.CutTop(markSize))
		}
	}
	if hit.Hovered {
		c.Rounded(slot, gutter, ui.Hover)
		c.Tooltip(slot, cell.summary(number), 0)
	}
}

func (c *cell) summary(number string) string {
	facts := []string{"Cell " + number}
	if len(c.users) > 0 {
		facts = append(facts, "used by "+words.List(c.users, "and", 8))
	}
	for m := range markCount {
		if c.marks[m] {
			facts = append(facts, m.name())
		}
	}
	return strings.Join(facts, " · ")
}

// drawTag names the first user of a run of cells, and counts the others.
func (p *Panel) drawTag(c *ui.Context, r ui.Rect, run []cell) {
	if len(run[0].users) == 0 {
		return
	}
	var users []string
	for _, cell := range run {
		users = append(users, cell.users...)
	}
	slices.Sort(users)
	users = slices.Compact(users)

	owner, ink := run[0].owner(), ui.Muted
	text := owner
	if facing, ok := run[0].onlyFacing(owner); ok {
		text += " " + facing
	}
	hit := c.Region("play "+text, r)
	if hit.Clicked {
		p.play(&run[0], owner)
	}
	if hit.Hovered {
		ink = ui.Text
		c.Tooltip(r, "Play "+text, 0)
	}
	r = r.InsetXY(gutter, 0)
	others := "+" + strconv.Itoa(len(users)-1)
	if len(users) > 1 && c.TextWidth(text+"  "+others, ui.Small) <= r.W {
		text += "  " + others
	}
	c.Label(r, text, ui.Style{Font: ui.Small, Color: ink})
}

// onlyFacing returns the one facing for which the game itself picks the cell.
func (c *cell) onlyFacing(behavior string) (string, bool) {
	first := c.uses[0]
	varies := slices.ContainsFunc(c.uses, func(u engine.Use) bool {
		return u.Behavior == behavior && (u.Entry != nil || u.Facing != first.Facing)
	})
	return first.Facing.String(), !varies
}
