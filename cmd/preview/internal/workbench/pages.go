package workbench

import "petpreview/cmd/preview/internal/studio"

// pages returns the inspector's panels, in the order of their tabs.
func pages(_ *studio.Studio) []page {
	return []page{}
}
