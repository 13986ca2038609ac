package workbench

import (
	"petpreview/cmd/preview/internal/gui/panel/day"
	"petpreview/cmd/preview/internal/gui/panel/graph"
	"petpreview/cmd/preview/internal/gui/panel/info"
	"petpreview/cmd/preview/internal/gui/panel/options"
	"petpreview/cmd/preview/internal/gui/panel/stage"
	"petpreview/cmd/preview/internal/gui/panel/totals"
	"petpreview/cmd/preview/internal/gui/studio"
)

// pages returns the inspector's panels, in the order of their tabs.
func pages(s *studio.Studio, st *stage.Stage) []page {
	return []page{
		{"Sheet", st.Sheet},
		{"Graph", graph.New(s)},
		{"Day", day.New(s)},
		{"Info", info.New(s)},
		{"Orders", st.Orders},
		{"Stats", totals.New(s)},
		{"Options", options.New(s)},
	}
}
