package workbench

import (
	"petpreview/cmd/preview/internal/panel/day"
	"petpreview/cmd/preview/internal/panel/graph"
	"petpreview/cmd/preview/internal/panel/info"
	"petpreview/cmd/preview/internal/panel/options"
	"petpreview/cmd/preview/internal/panel/orders"
	"petpreview/cmd/preview/internal/panel/sheet"
	"petpreview/cmd/preview/internal/panel/totals"
	"petpreview/cmd/preview/internal/studio"
)

// pages returns the inspector's panels, in the order of their tabs.
func pages(s *studio.Studio, desk *orders.Desk) []page {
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
