package art

import (
	"image"

	"petpreview/engine"
	"petpreview/pets"
)

// Code names a kind of [Fault], as it is printed.
type Code string

// The kinds of fault. A sheet that has one of the first three is looked at no
// further, since that would only find its consequences.
const (
	Guide        Code = "art-guide"
	Background   Code = "art-background"
	OffGrid      Code = "art-off-grid"
	FacesRight   Code = "art-faces-right"
	Bleed        Code = "art-bleed"
	Stray        Code = "art-stray"
	Slip         Code = "art-slip"
	OtherPalette Code = "art-other-palette"
	OddColour    Code = "art-odd-colour"
	Pinhole      Code = "art-pinhole"
	Faint        Code = "art-faint"
)

// Fault is one likely mistake in a sheet's pixels.
type Fault struct {
	Code   Code
	Cells  []int         // rising
	Pixels []image.Point // of the sheet; none if the cells are at fault as a whole

	From  int         // for Bleed, the cell that spills over
	Alpha uint8       // for Background, the lowest in the cells
	Shift image.Point // for OffGrid, how far the art seems moved; for Slip, from the first cell to the second
}

// mostCells bounds the work on a huge sheet of tiny cells.
const mostCells = 4096

// Layout is all that [Check] needs to know of the animal that wears a sheet. Equal
// layouts give equal faults on equal pixels.
type Layout struct {
	kind  engine.Kind
	sheet pets.Sheet
	shown string // a byte for each cell: 1 if the game shows any of it
}

// LayoutOf returns the layout of a sheet with those uses.
func LayoutOf(kind engine.Kind, sheet pets.Sheet, uses []engine.Use) Layout {
	sheet.Asset = ""
	shown := make([]byte, min(sheet.Frames(), mostCells))
	grid := image.Rect(0, 0, sheet.Columns()*sheet.Cell.X, sheet.Size.Y)
	for _, use := range uses {
		// A swimmer's part of the sheet need not keep to the grid.
		area := use.Src.Intersect(grid)
		if use.Seen == engine.Never || area.Empty() {
			continue
		}
		for row := area.Min.Y / sheet.Cell.Y; row*sheet.Cell.Y < area.Max.Y; row++ {
			for column := area.Min.X / sheet.Cell.X; column*sheet.Cell.X < area.Max.X; column++ {
				if cell := row*sheet.Columns() + column; cell < len(shown) {
					shown[cell] = 1
				}
			}
		}
	}
	return Layout{kind: kind, sheet: sheet, shown: string(shown)}
}

// Shows reports whether the game ever shows any part of a cell.
func (l Layout) Shows(cell int) bool { return cell >= 0 && cell < len(l.shown) && l.shown[cell] == 1 }

// walkCells returns how many cells, from the first, hold the animal's walk.
func (l Layout) walkCells() int {
	switch l.kind {
	case engine.Pet:
		return 16
	case engine.FarmAnimal:
		return 12
	case engine.Horse:
		return 21
	}
	return 0
}

// Check proofreads the cells of a sheet that the game shows. The picture must be
// of the layout's size. The thresholds were chosen so that released art passes;
// docs/art-checks.md gives each rule.
func Check(pixels *image.RGBA, layout Layout) []Fault {
	s := scanSheet(pixels, layout)
	for _, wholeSheet := range []func() []Fault{s.guide, s.background, s.offGrid} {
		if faults := wholeSheet(); faults != nil {
			return faults
		}
	}
	var faults []Fault
	for _, check := range []func() []Fault{
		s.facesRight, s.islandFaults, s.slips, s.otherPalettes, s.oddColours, s.pinholes, s.dust,
	} {
		faults = append(faults, check()...)
	}
	return faults
}
