package workbench

import (
	"petpreview/cmd/preview/internal/action"
	"petpreview/cmd/preview/internal/ui"
)

// panel is one page of the inspector.
type panel interface {
	Draw(c *ui.Context, r ui.Rect)
}

// page is a panel with the name of its tab.
type page struct {
	name string
	panel
}

// inspector is the right side of the window: a row of tabs over one panel.
type inspector struct {
	pages    []page
	selected int
}

func (w *Workbench) bindInspector() {
	in := &w.inspector
	in.pages = pages(w.studio)
	w.actions.Bind(action.NextPanel, func() {
		if w.showPanels && len(in.pages) > 0 {
			in.selected = (in.selected + 1) % len(in.pages)
		}
		w.showPanels = true
	})
}

func (in *inspector) draw(c *ui.Context, r ui.Rect) {
	tabs := make([]ui.Button, len(in.pages))
	for i, p := range in.pages {
		tabs[i] = ui.Button{Label: p.name, Tip: action.NextPanel.Name(), Key: action.NextPanel.Key()}
	}
	c.Tabs(r.CutTop(ui.BarHeight), "panels", tabs, &in.selected)
	if len(in.pages) > 0 {
		c.Clip(r, func() { in.pages[in.selected].Draw(c, r) })
	}
}
