package workbench

import (
	"petpreview/cmd/preview/internal/gui/panel/day"
	"petpreview/cmd/preview/internal/gui/panel/graph"
	"petpreview/cmd/preview/internal/gui/panel/options"
	"petpreview/cmd/preview/internal/gui/panel/totals"
)

// pages returns the inspector's panels, in the order of their tabs.
func (w *Workbench) pages() []page {
	s, st := w.studio, w.stage
	return []page{
		{"Sheet", st.Sheet},
		{"Graph", graph.New(s, w.fields)},
		{editTab, w.lists.edit},
		{"Day", day.New(s)},
		{"Orders", st.Orders},
		{"Stats", totals.New(s)},
		{"Options", options.New(s)},
	}
}
