package workbench

import "image"

// SheetMarks returns what the sheet's views mark on an asset.
func (w *Workbench) SheetMarks(asset string) ([]int, []image.Point) {
	return w.stage.Sheet.Finding(asset)
}
