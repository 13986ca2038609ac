package workbench

import (
	"petpreview/cmd/preview/internal/gui/panel/day"
	"petpreview/cmd/preview/internal/gui/panel/graph"
	"petpreview/cmd/preview/internal/gui/panel/info"
	"petpreview/cmd/preview/internal/gui/panel/options"
	"petpreview/cmd/preview/internal/gui/panel/orders"
	"petpreview/cmd/preview/internal/gui/panel/sheet"
	"petpreview/cmd/preview/internal/gui/panel/totals"
	"petpreview/cmd/preview/internal/gui/studio"
)

// pages returns the inspector's panels, in the order of their tabs.
func pages(s *studio.Studio, desk *orders.Controls) []page {
	return []page{
		{"Sheet", sheet.New(s)},
		{"Graph", graph.New(s)},
		{"Day", day.New(s)},
		{"Info", info.New(s)},
		{"Orders", desk},
		{"Stats", totals.New(s)},
		{"Options", options.New(s)},
	}
}
