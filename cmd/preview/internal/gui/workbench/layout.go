package workbench

import (
	"cmp"
	"slices"

	"petpreview/cmd/preview/internal/gui/settings"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
)

// restoreLayout arranges the window as it was left.
func (w *Workbench) restoreLayout(l settings.Layout) {
	w.showLists, w.showTimeline, w.panelsClosed = !l.ListsClosed, !l.TimelineClosed, l.PanelsClosed
	w.listsWidth, w.panelsWidth = cmp.Or(l.ListsWidth, 200), cmp.Or(l.PanelsWidth, 360)
	w.inspector.height = l.ProblemsHeight
	w.inspector.selected = max(0, slices.IndexFunc(w.inspector.pages, func(p page) bool { return p.name == l.Panel }))
}

// layout returns how the artist has arranged the window. What has only given way
// to a narrow window does not count as closed.
func (w *Workbench) layout() settings.Layout {
	return settings.Layout{
		ListsClosed: !w.showLists && !w.listsWaiting, PanelsClosed: w.panelsClosed, TimelineClosed: !w.showTimeline,
		ListsWidth: w.listsWidth, PanelsWidth: w.panelsWidth, ProblemsHeight: w.inspector.height,
		Panel: w.inspector.pages[w.inspector.selected].name,
	}
}

// fitPanels shows the panels when the window becomes wide enough for them, unless
// the artist has closed them, and hides them when it becomes too narrow.
func (w *Workbench) fitPanels(width float64) {
	roomy := width >= roomyWidth
	switch {
	case roomy != w.roomy:
		w.roomy, w.showPanels = roomy, roomy && !w.panelsClosed
	case roomy:
		w.panelsClosed = !w.showPanels
	}
}

func (w *Workbench) full(c *ui.Context, area ui.Rect) {
	lanes := ui.BarHeight
	if *w.timelineShown() {
		lanes = w.timeline.Height(area.H)
	}
	w.toolbar(c, area.CutTop(toolbarHeight))
	w.status(c, area.CutBottom(statusHeight))
	w.takeTurns(area.W < crampedWidth)

	// Where the timeline can spare the width, the panels reach down beside it, so that a whole sheet fits in them.
	tallPanels := w.showPanels && area.W >= roomyWidth
	if tallPanels {
		w.drawPanels(c, &area, area.W-narrowestTimeline)
	}
	w.timeline.Draw(c, area.CutBottom(lanes))
	if w.showPanels && !tallPanels {
		share := 0.6
		if area.W < crampedWidth {
			share = 0.42
		}
		spare := area.W - narrowestStage
		if w.showLists {
			spare -= narrowestLists
		}
		w.drawPanels(c, &area, min(spare, area.W*share))
	}
	if w.showLists {
		most := max(narrowestLists, min(area.W-narrowestStage, c.Bounds().W/4))
		pane := c.Split("lists", &area, ui.LeftEdge, &w.listsWidth, narrowestLists, most)
		w.packTitle(c, &pane)
		w.lists.draw(c, pane)
	}
	w.artFiles.Strip(c, &area)
	w.stage.Draw(c, area, false)
}

// drawPanels cuts the inspector off the right of *area.
func (w *Workbench) drawPanels(c *ui.Context, area *ui.Rect, widest float64) {
	pane := c.Split("panels", area, ui.RightEdge, &w.panelsWidth, narrowestPanels, max(narrowestPanels, widest))
	w.inspector.draw(c, pane)
}

// timelineShown returns the switch of the timeline's lanes. The Sheet view has
// one of its own, which starts off, since a sheet needs the height.
func (w *Workbench) timelineShown() *bool {
	if w.studio.View() == studio.WholeSheet {
		return &w.timelineUnderSheet
	}
	return &w.showTimeline
}

// takeTurns keeps the stage its room in a cramped window: of the lists and the
// panels, those asked for last hide the others. The lists come back by themselves.
func (w *Workbench) takeTurns(cramped bool) {
	switch both := cramped && w.showPanels; {
	case both && w.showLists && w.listsWaiting:
		w.showPanels, w.listsWaiting = false, false
	case both && w.showLists:
		w.showLists, w.listsWaiting = false, true
	case !both && w.listsWaiting:
		w.showLists, w.listsWaiting = true, false
	}
}
