package sheet

import (
	"fmt"
	"strconv"
	"strings"

	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/words"
	"petpreview/engine"
)

const (
	previousCell = ui.Alt | ui.KeyLeft
	nextCell     = ui.Alt | ui.KeyRight
	playCell     = ui.Alt | ui.KeyEnter

	chipHeight = 18.0
)

// described returns the cell that the card is about, or -1.
func (p *Panel) described() int {
	if p.chosen >= 0 {
		return p.chosen
	}
	return p.current
}

// card lists who uses the chosen cell, or else the one on show.
func (p *Panel) card(c *ui.Context, col *ui.Column) {
	i := p.described()
	if i < 0 {
		return
	}
	cell, row := &p.chart.cells[i], col.Row(ui.ControlHeight)
	if c.IconButton(row.CutRight(ui.ControlHeight), ui.IconRight, "Choose the next cell", nextCell) {
		p.step(1)
	}
	if c.IconButton(row.CutRight(ui.ControlHeight), ui.IconLeft, "Choose the previous cell", previousCell) {
		p.step(-1)
	}
	if p.chosen >= 0 && c.IconButton(row.CutRight(ui.ControlHeight), ui.IconClose, "Follow the cell on show", 0) {
		p.chosen = -1
	}
	if p.chosen >= 0 && p.studio.Sketch() == nil && p.chart.cast.Kind() == engine.Pet {
		if c.IconButton(row.CutRight(ui.ControlHeight), ui.IconPlus, "Make a behaviour of this cell",
			action.MakeBehavior.Key()) {
			p.MakeBehavior(c)
		}
	}
	title, area := "Cell "+strconv.Itoa(i), p.chart.sheet.Bounds(i)
	if cell.name != "" {
		title += ": " + cell.name
	}
	label := row.CutLeft(c.TextWidth(title, ui.Bold) + ui.Pad)
	c.Label(label, title, ui.Style{Font: ui.Bold})
	if c.Region("cell's place", label).Hovered {
		c.Tooltip(label, fmt.Sprintf("Its top-left corner is at %d, %d", area.Min.X, area.Min.Y), 0)
	}

	// The behaviours start beside the title, and go on below it.
	users := c.Column(row.InsetXY(0, (row.H-chipHeight)/2))
	flow := users.Flow(chipHeight)
	for _, user := range cell.users {
		if !p.canPlay(user) {
			text := user + " scene"
			c.Label(flow.Next(c.TextWidth(text, ui.Small)+ui.Gap), text, ui.Style{Font: ui.Small, Color: ui.Muted})
		} else if chip(c, flow, user, user == p.studio.Animal().Behavior()) {
			p.chosen = i
			p.play(cell, user)
		}
	}
	col.Space(max(0, users.Y-col.Y))
	if cell.icon {
		col.Paragraph("The icon in the menus is cut from this cell.", ui.Style{Font: ui.Small, Color: ui.Muted})
	}
	for _, piece := range cell.pieces {
		col.Paragraph(piece.describe(), ui.Style{Font: ui.Small, Color: ui.Muted})
	}
	for _, m := range [...]mark{invisible, unused, empty} {
		if cell.marks[m] {
			col.Paragraph(m.meaning()+".", ui.Style{Font: ui.Small, Color: ui.Muted})
		}
	}
}

// chip draws a behaviour's name as a small button, and reports a click.
func chip(c *ui.Context, flow *ui.Flow, behavior string, playing bool) bool {
	r := flow.Next(c.TextWidth(behavior, ui.Small) + ui.Pad)
	hit, ground, ink := c.Region("user "+behavior, r), ui.Control, ui.Text
	if playing {
		ground, ink = ui.Selection, ui.Accent
	}
	c.Rounded(r, ui.Radius, ground)
	if hit.Hovered {
		c.Rounded(r, ui.Radius, ui.Hover)
		c.Tooltip(r, "Play "+behavior, playCell)
	}
	c.Label(r, behavior, ui.Style{Font: ui.Small, Color: ink, Align: ui.Center})
	return hit.Clicked
}

// warnings says what is wrong with the sheet as a whole.
func (ch *chart) warnings() (lines []string) {
	if len(ch.beyond) > 0 {
		lines = append(lines,
			"Used, but not on this sheet: "+words.List(strings.Split(words.Ranges(ch.beyond), ", "), "and", 6))
	}
	if size, cell := ch.sheet.Size, ch.sheet.Cell; len(ch.cells) > 0 && (size.X%cell.X != 0 || size.Y%cell.Y != 0) {
		lines = append(lines, fmt.Sprintf("Not a whole number of %d×%d cells", cell.X, cell.Y))
	}
	if ch.sheet.Frames() > mostCells {
		lines = append(lines, fmt.Sprintf("Only the first %d cells are shown", mostCells))
	}
	return lines
}
