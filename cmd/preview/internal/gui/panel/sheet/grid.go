package sheet

import (
	"image"
	"math"
	"slices"
	"strconv"

	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/engine"
)

const (
	gutter        = 1.0
	narrowestSlot = 16.0 // can still be clicked
	largestSlot   = 96.0
	namesWidth    = 60.0 // the least in which the names beside a row can be read
)

// grid is where a sheet's cells go in the panel. Its rows are the sheet's, unless
// those are too long for the pane. A sheet that is too tall is cut into blocks
// that stand side by side.
type grid struct {
	columns, rows, blocks int      // the columns and rows are those of one block
	slot, sprite          ui.Point // sizes
}

// grid returns the layout that shows the whole sheet largest in a room. If none
// does, it is the shortest, and the panel scrolls.
func (ch *chart) grid(c *ui.Context, room ui.Rect) grid {
	cell := ui.Point{X: float64(ch.sheet.Cell.X), Y: float64(ch.sheet.Cell.Y)}
	columns := max(1, min(ch.sheet.Columns(), int(room.W/(narrowestSlot+gutter))))
	rows := (len(ch.cells) + columns - 1) / columns
	var best grid
	for blocks := 1; blocks <= rows; blocks++ {
		g := grid{columns: columns, rows: (rows + blocks - 1) / blocks, blocks: blocks}
		across := (room.W-float64(blocks-1)*ui.Pad)/float64(blocks*columns) - gutter
		if blocks > 1 && across < max(narrowestSlot, cell.X/c.Scale()) {
			break
		}
		down := room.H/float64(g.rows) - gutter
		zoom := min(across/cell.X, c.Texel(min(across/cell.X, down/cell.Y, largestSlot/max(cell.X, cell.Y))))
		g.sprite = cell.Mul(zoom)
		g.slot = ui.Point{X: max(g.sprite.X, narrowestSlot), Y: max(g.sprite.Y, narrowestSlot)}
		if blocks == 1 || best.size().Y > room.H || g.sprite.X > best.sprite.X {
			best = g
		}
	}
	return best
}

func (g grid) pitch() ui.Point { return g.slot.Add(ui.Point{X: gutter, Y: gutter}) }

func (g grid) size() ui.Point {
	width := float64(g.blocks*g.columns)*g.pitch().X + float64(g.blocks-1)*ui.Pad
	return ui.Point{X: width, Y: float64(g.rows) * g.pitch().Y}
}

// drawGrid shows the cells in r, and beside them the behaviours that use each row.
func (p *Panel) drawGrid(c *ui.Context, r ui.Rect, g grid) {
	list := ui.List{Name: "cells", Count: g.rows, RowHeight: g.pitch().Y, Selected: -1}
	if p.chosen >= 0 {
		list.Selected = p.chosen / g.columns % g.rows
	}
	c.List(r, list, func(row int, area ui.Rect) {
		area.CutLeft(ui.Gap)
		named := g.blocks == 1 && area.W-g.size().X >= namesWidth
		if !named {
			area.CutLeft(math.Floor((area.W - g.size().X) / 2))
		}
		for block := range g.blocks {
			first := (block*g.rows + row) * g.columns
			last := min(first+g.columns, len(p.chart.cells))
			slots := area.CutLeft(float64(g.columns) * g.pitch().X)
			for i := first; i < last; i++ {
				slot := ui.Rect{X: slots.CutLeft(g.pitch().X).X, Y: slots.Y, W: g.slot.X, H: g.slot.Y}
				at := placedCell{i, p.chart.sheet.Bounds(i), slot.Centered(g.sprite.X, g.sprite.Y)}
				if p.drawCell(c, p.chart, at, slot).Hovered {
					c.Tooltip(slot, p.chart.cells[i].summary(i), 0)
				}
			}
			if named {
				area.CutLeft(ui.Gap)
				p.drawUsers(c, area, p.chart.cells[first:last])
			}
			area.CutLeft(ui.Pad)
		}
	})
}

// drawUsers names the behaviours that use a row of cells, on two lines at most.
// A click plays one.
func (p *Panel) drawUsers(c *ui.Context, r ui.Rect, row []cell) {
	var named []string
	line := ui.Small.LineHeight()
	r = r.CutTop(2 * line)
	flow := ui.Rect{X: r.X, Y: r.Y, H: line}
	for i := range row {
		for n, user := range row[i].users {
			// A cell that has a name is there for its first user.
			if slices.Contains(named, user) || n > 0 && row[i].name != "" {
				continue
			}
			named = append(named, user)
			text := user
			if user == engine.AdoptionScene {
				text += " scene"
			} else if facing, ok := row[i].onlyFacing(user); ok {
				text += " " + facing
			}
			flow.W = min(r.W, c.TextWidth(text, ui.Small))
			if flow.Right() > r.Right() {
				flow.X, flow.Y = r.X, flow.Y+line
			}
			if flow.Bottom() > r.Bottom() {
				return
			}
			p.drawUser(c, flow, &row[i], user, text)
			flow.X += flow.W + ui.Pad
		}
	}
}

func (p *Panel) drawUser(c *ui.Context, r ui.Rect, cell *cell, behavior, text string) {
	hit, ink := c.Region("play "+text, r), ui.Muted
	if hit.Clicked {
		p.play(cell, behavior)
	}
	if hit.Hovered {
		ink = ui.Text
		c.Tooltip(r, "Play "+text, 0)
	}
	c.Label(r, text, ui.Style{Font: ui.Small, Color: ink})
}

// onlyFacing returns the one facing for which the game itself picks the cell.
func (c *cell) onlyFacing(behavior string) (string, bool) {
	first := c.uses[slices.IndexFunc(c.uses, func(u engine.Use) bool { return u.Behavior == behavior })]
	varies := slices.ContainsFunc(c.uses, func(u engine.Use) bool {
		return u.Behavior == behavior && (u.Entry != nil || u.Facing != first.Facing)
	})
	return first.Facing.String(), !varies
}

// placedCell is a cell of the sheet at its place in the window.
type placedCell struct {
	index int
	src   image.Rectangle // on the sheet
	area  ui.Rect
}

func (pc placedCell) name() string { return "cell " + strconv.Itoa(pc.index) }

// place returns where in the window an area of the sheet is, at this cell's zoom.
func (pc placedCell) place(area image.Rectangle) ui.Rect {
	zoom, area := pc.area.W/float64(pc.src.Dx()), area.Sub(pc.src.Min)
	return ui.Rect{
		X: pc.area.X + float64(area.Min.X)*zoom, Y: pc.area.Y + float64(area.Min.Y)*zoom,
		W: float64(area.Dx()) * zoom, H: float64(area.Dy()) * zoom,
	}
}

// pixelAt returns the pixel of the sheet that lies under a point of the window.
func (pc placedCell) pixelAt(at ui.Point) image.Point {
	at = at.Sub(pc.area.Min()).Mul(float64(pc.src.Dx()) / pc.area.W)
	return pc.src.Min.Add(image.Pt(int(math.Floor(at.X)), int(math.Floor(at.Y))))
}
