// Package sheet is the panel that shows an animal's sheet cell by cell: which is
// on show, who uses each, and which are unused, empty, mirrored or unchanged.
package sheet

import (
	"fmt"
	"image"
	"slices"

	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/engine"
)

// leastCard is the height that the grid always leaves for the card.
const leastCard = 50.0

// Panel is the Sheet panel. It also draws the whole sheet on the stage.
type Panel struct {
	// Finding returns the cells and the pixels of a sheet that the chosen problem is about.
	Finding func(asset string) (cells []int, pixels []image.Point)

	// Made is told of a behaviour that has been made of selected cells.
	Made func(behavior string)

	studio     *studio.Studio
	chart      *chart
	otherChart *chart // of the sheet that this one is compared with, or nil
	warnings   []string

	current int // the cell on show, or -1
	chosen  int // the cell that the user has picked, or -1

	selecting selecting
	icon      iconPicker
}

// New returns a panel that follows the studio's animal in focus.
func New(s *studio.Studio) *Panel {
	return &Panel{studio: s, chosen: -1, Made: s.Play, Finding: func(string) ([]int, []image.Point) { return nil, nil }}
}

// Draw shows the panel in r.
func (p *Panel) Draw(c *ui.Context, r ui.Rect) {
	p.update()
	p.keys(c)
	col := c.Column(r.InsetXY(ui.Pad, ui.Gap))
	p.header(c, col)
	r.CutTop(col.Y - r.Y)
	if len(p.chart.cells) == 0 {
		cell := p.chart.sheet.Cell
		c.Paragraph(r.Inset(ui.Pad), fmt.Sprintf("The picture holds no whole cell of %d×%d.", cell.X, cell.Y),
			ui.Style{Color: ui.Muted})
		return
	}

	room := r.InsetXY(ui.Pad, ui.Gap)
	room.CutBottom(leastCard)
	g := p.chart.grid(c, room)
	p.drawGrid(c, r.CutTop(min(room.H, g.size().Y)+2*ui.Gap), g)
	c.Scroll("cell", r, func(col *ui.Column) {
		col.Space(-ui.Pad)
		p.card(c, col)
		p.chart.legend(c, col)
		col.Space(-ui.Pad)
	})
}

// update makes the charts anew if what they are of has changed.
func (p *Panel) update() {
	s, a := p.studio, p.studio.Animal()
	from := source{cast: s.AnimalCast(), picture: s.Front().Pictures().Image(a.Cast().Sheet().Asset)}
	for _, playback := range s.Playbacks() {
		if twin := p.animalIn(playback); playback != s.Front() && twin != nil && s.Comparison().Kind.OfPictures() {
			from.otherCast, from.other = twin.Cast(), playback.Pictures().Image(twin.Cast().Sheet().Asset)
		}
	}
	if p.chart == nil || p.chart.source != from {
		if p.chart != nil && p.chart.cast.Name() != from.cast.Name() {
			p.chosen = -1
		}
		p.chart, p.otherChart = newChart(from), nil
		if from.otherCast.Kind() != 0 {
			p.otherChart = newChart(source{from.otherCast, from.other, from.cast, from.picture})
		}
		p.warnings = p.chart.warnings()
	}
	p.current = a.SheetCell()
	if p.current >= len(p.chart.cells) || p.current < 0 {
		p.current = -1
	}
	if p.chosen >= len(p.chart.cells) {
		p.chosen = -1
	}
}

// animalIn returns the animal that plays the chosen part in a playback, or nil.
func (p *Panel) animalIn(playback *studio.Playback) *engine.Animal {
	id := p.studio.Focus()
	if i := slices.IndexFunc(playback.Cells, p.studio.Chosen); i >= 0 {
		id = playback.Cells[i].Animal
	}
	return playback.History.World().Animal(id)
}

func (p *Panel) keys(c *ui.Context) {
	switch {
	case p.described() < 0:
	case c.Repeated(previousCell):
		p.step(-1)
	case c.Repeated(nextCell):
		p.step(1)
	case c.Pressed(playCell):
		p.choose(c, p.described())
	}
}

func (p *Panel) step(by int) {
	n := len(p.chart.cells)
	p.chosen = (p.described() + by + n) % n
}

// choose picks a cell and plays its first user, or if it is picked already, the
// user after the one that is playing. A pet shows a cell that no behaviour has all the same.
func (p *Panel) choose(c *ui.Context, i int) {
	cell, next := &p.chart.cells[i], 0
	if p.chosen == i {
		next = slices.Index(cell.users, p.studio.Behavior()) + 1
	}
	p.chosen = i
	if len(cell.users) > 0 && p.canPlay(cell.users[next%len(cell.users)]) {
		p.play(cell, cell.users[next%len(cell.users)])
	} else if p.chart.cast.Kind() == engine.Pet {
		p.selectCells(c, []int{i})
	}
}

// canPlay tells a behaviour from a cutscene, which also uses cells.
func (p *Panel) canPlay(user string) bool { return slices.Contains(p.chart.cast.Behaviors(), user) }

// play starts a behaviour, facing so that it shows the cell. A pet may turn as it
// enters a behaviour, so it is turned afterwards too.
func (p *Panel) play(cell *cell, behavior string) {
	s := p.studio
	if !slices.Contains(s.Cast().Behaviors(), behavior) {
		return // The cell belongs to a cutscene, or the like.
	}
	facing := cell.useBy(behavior, s.Facing()).Facing
	s.Face(facing)
	s.Play(behavior)
	if s.Facing() != facing {
		s.Face(facing)
	}
}
