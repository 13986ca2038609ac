package sheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"petpreview/cmd/preview/internal/edits"
	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/panel/fields"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/words"
	"petpreview/engine"
)

// The selected cells are whatever the studio plays as its sketch, so the two cannot disagree.

// Cells is the kind of [ui.Load] that holds cells of the sheet.
const Cells = "cells"

const (
	sketchName = "Selected cells"

	// leavingDistance is how far beyond the cells a drag must go to carry them off, and not select them.
	leavingDistance = 12.0
)

// selecting is what the user has said of the behaviour that the selected cells will be, and a drag among the cells.
type selecting struct {
	name  string
	moves bool

	cells    []int // that the drag would select or carry, or nil
	grabbed  []int // that it carries once it leaves the sheet
	under    int   // the cell that the pointer was last on
	nearCell bool  // the pointer has been seen on the sheet since the dragged cell was last drawn
}

// selected returns the selected cells, in the order in which they play.
func (p *Panel) selected() (cells []int) {
	if sketch := p.studio.Sketch(); sketch != nil {
		for _, entry := range sketch.Animation {
			cells = append(cells, entry.Frame)
		}
	}
	return cells
}

// selectCells plays cells on the stage.
func (p *Panel) selectCells(c *ui.Context, cells []int) {
	switch {
	case p.chart.cast.Kind() != engine.Pet:
		c.Toast("Only a pet can play cells of your choice. The game itself picks this animal's.", ui.Note)
	case len(cells) == 0:
		p.studio.EndSketch()
	default:
		p.studio.PlaySketch(edits.Looping(sketchName, cells, p.selecting.moves))
	}
}

// run returns the cells from one to another in reading order, which may be backward.
func run(from, to int) []int {
	cells := edits.Places(min(from, to), max(from, to)-min(from, to)+1)
	if from > to {
		slices.Reverse(cells)
	}
	return cells
}

// touchCell selects by a click or a drag, or carries cells off the sheet.
func (p *Panel) touchCell(c *ui.Context, hit ui.Hit, at placedCell) {
	drag := &p.selecting
	if at.area.Inset(-leavingDistance).Contains(hit.Pos) && c.Visible(at.area) {
		drag.nearCell = true
	}
	if c.PointsAt(at.area) {
		drag.under = at.index
	}
	switch {
	case hit.Pressed:
		drag.grabbed = p.selected()
		if !slices.Contains(drag.grabbed, at.index) {
			drag.grabbed = []int{at.index}
		}
	case hit.Dragging:
		p.dragCells(c, hit, at)
	}
	if hit.Clicked && !hit.Dragging {
		p.clickCell(c, at.index)
	}
}

func (p *Panel) clickCell(c *ui.Context, i int) {
	cells, modifiers := p.selected(), c.Input().Modifiers
	switch {
	case modifiers&ui.Shift != 0 && p.chosen >= 0:
		p.selectCells(c, run(p.chosen, i))
	case modifiers&ui.Ctrl != 0 && slices.Contains(cells, i):
		p.selectCells(c, slices.DeleteFunc(cells, func(cell int) bool { return cell == i }))
	case modifiers&(ui.Ctrl|ui.Shift) != 0:
		if cells == nil && p.chosen >= 0 && p.chosen != i {
			cells = []int{p.chosen}
		}
		p.chosen = i
		p.selectCells(c, append(cells, i))
	default:
		p.choose(c, i)
	}
}

// dragCells runs once in each frame of a drag, as the cell that it began on is drawn.
func (p *Panel) dragCells(c *ui.Context, hit ui.Hit, from placedCell) {
	drag := &p.selecting
	onSheet := drag.nearCell
	drag.nearCell = false
	switch {
	case onSheet:
		drag.cells = run(from.index, drag.under)
		if hit.Released {
			p.chosen = from.index
			p.selectCells(c, drag.cells)
		}
	case p.chart.cast.Kind() == engine.Pet && drag.grabbed != nil:
		p.studio.EndSketch() // The timeline goes back to the behaviour that the cells are meant for.
		drag.cells = drag.grabbed
		picture := ui.Sprite{Picture: p.chart.picture, Src: p.chart.sheet.Bounds(drag.cells[0])}
		c.Carry(hit, ui.Load{Kind: Cells, Items: drag.cells, Picture: picture, Label: cellsInWords(drag.cells)})
	}
	if hit.Released {
		drag.cells = nil
	}
}

func cellsInWords(cells []int) string {
	if len(cells) == 1 {
		return "Cell " + strconv.Itoa(cells[0])
	}
	return words.Count(len(cells), "cell")
}

// isSelected reports whether a cell is selected, or about to be.
func (p *Panel) isSelected(c *ui.Context, i int) bool {
	if cells := p.selecting.cells; cells != nil && c.Input().Down&ui.MouseLeft != 0 {
		return slices.Contains(cells, i)
	}
	return slices.Contains(p.selected(), i)
}

// MakeBehavior adds the selected cells, or else the chosen one, to the pet as a behaviour, and plays it.
func (p *Panel) MakeBehavior(c *ui.Context) {
	cells, pet := p.selected(), p.studio.Cast().Pet
	if cells == nil && p.chosen >= 0 {
		cells = []int{p.chosen}
	}
	if cells == nil || p.studio.Cast().Kind() != engine.Pet {
		c.Toast("First select some cells on a pet's sheet, by dragging across them.", ui.Note)
		return
	}
	name := cmp.Or(strings.TrimSpace(p.selecting.name), edits.FreeName(pet, edits.UsualName))
	if fields.Refuse(c, edits.CheckName(pet, name)) {
		return
	}
	p.studio.EditThen("Add the behaviour "+name, edits.Add(pet, edits.Looping(name, cells, p.selecting.moves)), func() {
		p.selecting.name, p.selecting.moves, p.chosen = "", false, -1
		p.Made(name)
	})
}

// Busy reports whether the sheet has a strip to show under the stage.
func (p *Panel) Busy() bool { return p.studio.Sketch() != nil || p.pickingIcon() }

// Leave ends what the strip is about.
func (p *Panel) Leave() {
	if p.pickingIcon() {
		p.icon.on = false
		p.studio.Show(p.icon.viewBefore)
	}
	p.studio.EndSketch()
}

// DrawStrip draws the controls of the selected cells, or of the icon's square.
func (p *Panel) DrawStrip(c *ui.Context, row ui.Rect) {
	if p.pickingIcon() {
		p.iconStrip(c, row)
		return
	}
	if c.IconButton(row.CutRight(row.H), ui.IconClose, "Select no cells", action.Back.Key()) {
		p.Leave()
		return
	}
	const nameWidth, roomy = 150.0, 480.0
	button := ui.Button{Label: "Make a behaviour", Tip: action.MakeBehavior.Name(), Key: action.MakeBehavior.Key()}
	button.Primary = true
	moves, placeholder := "Moves forward", "Name, such as Trot"
	if row.W < roomy {
		moves, placeholder = "Moves", "Name"
	}
	row.CutRight(ui.Gap)
	made := c.Button(row.CutRight(c.ButtonWidth(button)), button)
	row.CutRight(ui.Gap)
	if c.Checkbox(row.CutRight(c.CheckboxWidth(moves)+ui.Gap), moves, &p.selecting.moves) {
		p.selectCells(c, p.selected())
	}
	row.CutRight(ui.Pad)
	field := ui.Field{Name: "Name of the new behaviour", Placeholder: placeholder}
	if c.TextField(row.CutRight(nameWidth), field, &p.selecting.name).Submitted || made {
		p.MakeBehavior(c)
	}
	if text := cellsInWords(p.selected()) + " selected"; c.TextWidth(text, ui.Body)+2*ui.Gap <= row.W {
		c.Label(row.InsetXY(ui.Gap, 0), text, ui.Style{})
	}
}
