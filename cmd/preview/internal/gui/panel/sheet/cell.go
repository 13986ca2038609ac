package sheet

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/words"
)

// numberedSlot is the width from which every cell has room for its number.
const numberedSlot = 48.0

// drawCell draws one cell with all that is said of it, in the panel and on the
// stage alike, and answers the pointer in its slot.
func (p *Panel) drawCell(c *ui.Context, ch *chart, at placedCell, slot ui.Rect) ui.Hit {
	cell := &ch.cells[at.index]
	hit := c.Region(at.name(), slot)
	if !c.Held(ui.KeySpace) { // Space and a drag move the stage.
		p.touch(c, hit, at)
	}

	sprite := ui.Sprite{Picture: ch.picture, Src: at.src}
	if (cell.marks[unused] || cell.marks[unchanged]) && !p.isSelected(c, at.index) {
		sprite.Tint = ui.White.Fade(0.5)
	}
	if cell.marks[empty] {
		c.Fill(slot, ui.Background)
	} else {
		c.Checker(at.area, ui.Pad)
		c.Picture(at.area.Inset(-0.5/c.Scale()), sprite)
	}
	p.drawPieces(c, cell, at)
	p.drawFinding(c, ch, at)
	p.drawSelection(c, at, slot)
	p.drawNumber(c, at.index, slot)
	marks := slot.Inset(gutter)
	marks = marks.CutRight(markSize + gutter)
	for m := range markCount {
		// A small cell has room only for what needs the artist's attention.
		if cell.marks[m] && (slot.W >= numberedSlot || m != mirrored && m != empty) {
			m.draw(c, marks.CutTop(markSize))
		}
	}
	return hit
}

// touch answers the pointer on a cell.
func (p *Panel) touch(c *ui.Context, hit ui.Hit, at placedCell) {
	if at.index >= len(p.chart.cells) {
		return // It is on the longer of two sheets that are compared.
	}
	if p.pickingIcon() {
		p.touchIcon(c, hit, at)
	} else if !p.playPiece(hit, at) {
		p.touchCell(c, hit, at)
	}
}

// drawNumber lights the cell on show, rings the chosen one, and numbers those that have room.
func (p *Panel) drawNumber(c *ui.Context, i int, slot ui.Rect) {
	ground, ink := ui.Background.Fade(0.75), ui.Muted
	switch i {
	case p.current:
		ground, ink = ui.Accent, ui.OnAccent
		c.Outline(slot, 0, 2, ui.Accent)
	case p.chosen:
		c.Outline(slot, 0, 1, ui.Text)
	}
	if slot.W < numberedSlot {
		return
	}
	if i != p.current && i < len(p.chart.cells) && slices.Contains(p.chart.cells[i].users, p.studio.Animal().Behavior()) {
		ink = ui.Accent
	}
	number := strconv.Itoa(i)
	if i < len(p.chart.cells) {
		if len(p.chart.cells[i].pieces) > 0 {
			return // A number would hide one of them.
		}
		number = p.chart.cells[i].caption(c, i, slot.W-markSize-ui.Pad)
	}
	corner := ui.Rect{X: slot.X, Y: slot.Y, W: c.TextWidth(number, ui.SmallBold) + 6, H: 14}
	c.Fill(corner, ground)
	c.Label(corner, number, ui.Style{Font: ui.SmallBold, Color: ink, Align: ui.Center})
}

// drawFinding marks what the chosen problem has found in a cell.
func (p *Panel) drawFinding(c *ui.Context, ch *chart, at placedCell) {
	cells, pixels := p.Finding(ch.sheet.Asset)
	if !slices.Contains(cells, at.index) {
		return
	}
	c.Outline(at.area, 0, 2, ui.Warning)
	inCell := slices.DeleteFunc(slices.Clone(pixels), func(pixel image.Point) bool { return !pixel.In(at.src) })
	for _, pixel := range inCell {
		area := at.place(image.Rectangle{pixel, pixel.Add(image.Pt(1, 1))})
		if len(inCell) <= 8 { // A few pixels are easy to miss, and their colour is worth seeing.
			c.Outline(area.Inset(-3), 2, 1.5, ui.Error)
		} else {
			c.Fill(area, ui.Error.Fade(0.7))
		}
	}
}

func (c *cell) summary(number int) string {
	facts := []string{"Cell " + strconv.Itoa(number)}
	if c.name != "" {
		facts = append(facts, c.name)
	}
	for _, piece := range c.pieces {
		facts = append(facts, piece.Name)
	}
	if c.icon {
		facts = append(facts, "holds the icon")
	}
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
