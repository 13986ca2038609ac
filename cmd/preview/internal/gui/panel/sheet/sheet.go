// Package sheet is the panel that shows an animal's sheet cell by cell: which is
// on show, who uses each, and which are unused, empty, mirrored or unchanged.
package sheet

import (
	"fmt"
	"slices"

	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/engine"
)

const (
	// twoColumns is the width from which the card stands beside the grid.
	twoColumns = 500.0

	// cardHeight is fixed, so that the grid keeps still as the card changes.
	cardHeight = 106.0
)

// Panel is the Sheet panel.
type Panel struct {
	studio   *studio.Studio
	chart    *chart
	warnings []string
	follower ui.Follower

	current int // the cell on show, or -1
	chosen  int // the cell that the user has picked, or -1
}

// New returns a panel that follows the studio's animal in focus.
func New(s *studio.Studio) *Panel { return &Panel{studio: s, chosen: -1} }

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

	var card ui.Rect
	if r.W >= twoColumns {
		card = r.CutRight(r.W / 3)
	} else {
		card = r.CutBottom(min(cardHeight, 0.36*r.H))
		c.HLine(card.X, card.Y, card.W, ui.Border)
	}
	p.drawGrid(c, r)
	c.Scroll("cell", card, func(col *ui.Column) {
		col.Space(-gutter)
		p.chart.legend(c, col)
		col.Space(-gutter)
		p.card(c, col)
		col.Space(-ui.Gap)
	})
}

// update makes the chart anew if what it is of has changed.
func (p *Panel) update() {
	s, a := p.studio, p.studio.Animal()
	from := source{cast: a.Cast(), picture: s.Front().Pictures().Image(a.Cast().Sheet().Asset)}
	if kind := s.Comparison().Kind; kind == studio.TwoBreeds || kind == studio.LastSave {
		for _, playback := range s.Playbacks() {
			if twin := p.animalIn(playback); playback != s.Front() && twin != nil {
				from.otherSheet = twin.Cast().Sheet()
				from.other = playback.Pictures().Image(from.otherSheet.Asset)
			}
		}
	}
	if p.chart == nil || p.chart.source != from {
		if p.chart != nil && p.chart.cast.Name() != from.cast.Name() {
			p.chosen = -1
		}
		p.chart = newChart(from)
		p.warnings = p.chart.warnings()
	}
	p.current = p.chart.at(a.Cast().Source(a.Frame(), a.Afloat()))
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
		p.choose(p.described())
	}
}

func (p *Panel) step(by int) {
	n := len(p.chart.cells)
	p.chosen = (p.described() + by + n) % n
}

// choose picks a cell and plays its first user, or if it is picked already, the
// user after the one that is playing.
func (p *Panel) choose(i int) {
	cell, next := &p.chart.cells[i], 0
	if p.chosen == i {
		next = slices.Index(cell.users, p.studio.Behavior()) + 1
	}
	p.chosen = i
	if len(cell.users) > 0 {
		p.play(cell, cell.users[next%len(cell.users)])
	}
}

// play starts a behaviour, facing so that it shows the cell. A pet may turn as it
// enters a behaviour, so it is turned afterwards too.
func (p *Panel) play(cell *cell, behavior string) {
	s := p.studio
	facing := cell.useBy(behavior, s.Facing()).Facing
	s.Face(facing)
	if s.Play(behavior); s.Facing() != facing {
		s.Face(facing)
	}
}
