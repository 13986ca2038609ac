package problems

import (
	"fmt"
	"image"

	"petpreview/cmd/preview/internal/check"
	"petpreview/cmd/preview/internal/gui/settings"
	"petpreview/cmd/preview/internal/gui/ui"
)

// RememberIn says where the problems that the artist dismisses are kept.
func (p *Panel) RememberIn(meant *settings.Meant) {
	p.meant = meant
	p.sortOut()
}

// sortOut divides what was found into what stands and what has been dismissed.
func (p *Panel) sortOut() {
	p.standing, p.dismissed = nil, nil
	for _, problem := range p.found {
		if p.meant.Has(problem.MeantKeys) {
			p.dismissed = append(p.dismissed, problem)
		} else {
			p.standing = append(p.standing, problem)
		}
	}
	p.marked = marked{}
}

func (p *Panel) setMeant(c *ui.Context, problem *check.Problem, meant bool) {
	if err := p.meant.Set(problem.MeantKeys, meant); err != nil {
		c.Toast("That may not be remembered: "+err.Error(), ui.Warning)
	}
	p.sortOut()
}

// drawDismissed folds the dismissed problems away under one row.
func (p *Panel) drawDismissed(c *ui.Context, col *ui.Column) {
	if len(p.dismissed) == 0 {
		return
	}
	row, chevron := col.Control(), ui.IconRight
	if p.showDismissed {
		chevron = ui.IconDown
	}
	if c.Row(row.InsetXY(-ui.Gap, 0), "Dismissed", false).Clicked {
		p.showDismissed = !p.showDismissed
	}
	c.Icon(row.CutLeft(ui.IconSize), chevron, ui.Muted)
	row.CutLeft(indent - ui.IconSize)
	c.Label(row, fmt.Sprintf("%d dismissed as meant", len(p.dismissed)), ui.Style{Color: ui.Muted})
	if p.showDismissed {
		p.drawCards(c, col, p.dismissed, true)
	}
}

// marked is what is marked on one sheet.
type marked struct {
	asset  string
	cells  []int
	pixels []image.Point
}

// Marks returns the cells and the pixels to mark on a sheet: those of the problem
// that was clicked, or if that has none there, of every problem that stands.
func (p *Panel) Marks(asset string) (cells []int, pixels []image.Point) {
	if p.marked.asset != asset {
		p.marked = p.findMarks(asset)
	}
	return p.marked.cells, p.marked.pixels
}

func (p *Panel) findMarks(asset string) marked {
	all := marked{asset: asset}
	for i := range p.found {
		problem := &p.found[i]
		switch mark, ok := problem.MarkOn(asset); {
		case ok && problem.Problem == p.selected:
			return marked{asset, mark.Cells, mark.Pixels}
		case ok && !p.meant.Has(problem.MeantKeys):
			all.cells, all.pixels = append(all.cells, mark.Cells...), append(all.pixels, mark.Pixels...)
		}
	}
	return all
}
