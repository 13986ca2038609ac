package workbench

import (
	"cmp"
	"slices"

	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/panel/problems"
	"petpreview/cmd/preview/internal/gui/settings"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/pets"
)

// leastPane is the height below which a panel or the problems are of no use.
const leastPane = 96.0

// panel is one page of the inspector.
type panel interface {
	Draw(c *ui.Context, r ui.Rect)
}

// page is a panel with the name of its tab.
type page struct {
	name string
	panel
}

// inspector is the right side of the window: a row of tabs over one panel, and
// the problems under that.
type inspector struct {
	pages    []page
	selected int
	covered  bool // the problems leave no room for the panel

	problems *problems.Panel
	open     pets.Optional[bool] // whether they show, once the user has said
	height   float64             // of their pane, once the user has dragged it
}

func (w *Workbench) bindInspector() {
	in := &w.inspector
	in.pages, in.problems = w.pages(), problems.New(w.studio)
	w.stage.Sheet.Finding, in.problems.ShowSheet = in.problems.Marks, w.showSheet
	w.actions.Bind(action.NextPanel, func() {
		if w.showPanels && len(in.pages) > 0 {
			in.selected = (in.selected + 1) % len(in.pages)
			in.makeRoom()
		}
		w.showPanels = true
	})
}

// RememberDismissals says where the problems that the artist dismisses are kept.
func (w *Workbench) RememberDismissals(meant *settings.Meant) { w.inspector.problems.RememberIn(meant) }

// showSheet brings the sheet into sight: in its panel, or on the stage where the
// problems leave no room for that.
func (w *Workbench) showSheet() {
	in := &w.inspector
	in.selected = slices.IndexFunc(in.pages, func(p page) bool { return p.panel == w.stage.Sheet })
	if in.covered {
		w.studio.Show(studio.WholeSheet)
	}
}

func (in *inspector) draw(c *ui.Context, r ui.Rect) {
	in.drawProblems(c, &r)
	tabs := make([]ui.Button, len(in.pages))
	for i, p := range in.pages {
		tabs[i] = ui.Button{Label: p.name, Tip: action.NextPanel.Name(), Key: action.NextPanel.Key()}
	}
	bar := r.CutTop(ui.BarHeight)
	lit := in.selected
	in.covered = r.H < leastPane && in.showsProblems()
	if in.covered {
		lit = -1 // so that any tab can be asked for
	}
	if c.Tabs(bar, "panels", tabs, &lit) {
		in.selected = lit
		in.makeRoom()
	}
	if len(in.pages) > 0 && !in.covered {
		c.Clip(r, func() { in.pages[in.selected].Draw(c, r) })
	}
}

// makeRoom closes the problems if they cover a panel that has been asked for.
func (in *inspector) makeRoom() {
	if in.covered {
		in.open = pets.Some(false)
	}
}

// showsProblems reports whether their pane is open. Left to itself, it opens for
// anything worse than a note.
func (in *inspector) showsProblems() bool {
	report := in.problems.Report()
	return in.open.Or(pets.Some(len(report) > report.Count(pets.Note))).Value
}

// usualHeight returns the problems' share of the room under the tabs, which is all
// of it where the rest would be of no use to a panel.
func usualHeight(room float64) float64 {
	const share, least = 0.4, 220.0
	if height := max(room*share, least); room-height >= leastPane {
		return height
	}
	return room
}

// drawProblems cuts their pane off the bottom of *r. Its header always shows.
func (in *inspector) drawProblems(c *ui.Context, r *ui.Rect) {
	const headerHeight = 28.0
	open, chevron := in.showsProblems(), ui.IconRight
	var pane ui.Rect
	if open {
		// Until it is dragged, the pane keeps its share as the window changes.
		height := cmp.Or(in.height, usualHeight(r.H-ui.BarHeight))
		was := height
		pane, chevron = c.Split("problems", r, ui.BottomEdge, &height, leastPane, max(leastPane, r.H-ui.BarHeight)),
			ui.IconDown
		if height != was {
			in.height = height
		}
	} else {
		pane = r.CutBottom(headerHeight)
		c.HLine(pane.X, pane.Y, pane.W, ui.Border)
	}
	header := pane.CutTop(headerHeight).Inset(2)
	if c.Row(header, "Problems", false).Clicked {
		in.open = pets.Some(!open)
	}
	c.Icon(header.CutLeft(ui.ControlHeight), chevron, ui.Muted)
	header.CutRight(ui.Gap)
	in.problems.DrawCounts(c, header.CutRight(in.problems.CountsWidth(c)))
	c.Label(header, "Problems", ui.Style{Font: ui.Bold})
	if open {
		in.problems.Draw(c, pane)
	}
}

// problemCounts cuts a button off the right of the status line that shows the
// counts, and reveals the problems.
func (w *Workbench) problemCounts(c *ui.Context, row *ui.Rect) {
	list := w.inspector.problems
	width := list.CountsWidth(c)
	if width == 0 {
		return
	}
	r := row.CutRight(width+ui.Gap).InsetXY(0, 1)
	row.CutRight(ui.Pad)
	hit := c.Row(r, "Show the problems", false)
	if hit.Hovered {
		c.Tooltip(r, list.Report().Summary(), 0)
	}
	if hit.Clicked {
		w.showProblems(c)
	}
	list.DrawCounts(c, r.InsetXY(ui.Gap/2, 0))
}
