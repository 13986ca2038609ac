package art

import (
	"bytes"
	"image"
	"slices"
	"strconv"
)

// guide finds the cells in whose corner the guide layer of a new pack has written
// the cell's number. It goes by the shape alone, so it holds at any opacity of the
// layer and over any background.
func (s *scan) guide() []Fault {
	var cells []int
	for _, c := range s.judged {
		if s.isNumbered(c) {
			cells = append(cells, c.number)
		}
	}
	if cells == nil {
		return nil
	}
	return []Fault{{Code: Guide, Cells: cells}}
}

func (s *scan) isNumbered(c *cell) bool {
	const leastContrast = 16
	number := strconv.Itoa(c.number)
	plate := image.Rect(0, 0, len(number)*LetterAdvance+1, LineHeight).Add(c.area.Min)
	if !plate.In(c.area) || s.alpha(c, plate.Min) == 0 {
		return false
	}
	inked := slices.Collect(Letters(number, plate.Min.Add(image.Pt(1, 1))))
	faded := s.alpha(c, plate.Min) < solidAlpha
	var inks, plates []uint8 // their reds, since every ink of the guide is full of red
	for y := plate.Min.Y; y < plate.Max.Y; y++ {
		for x := plate.Min.X; x < plate.Max.X; x++ {
			switch pixel := s.pixels.RGBAAt(x, y); {
			case faded && pixel.A == 0xff: // The animal shows through here.
			case slices.Contains(inked, image.Pt(x, y)):
				inks = append(inks, pixel.R)
			default:
				plates = append(plates, pixel.R)
			}
		}
	}
	legible := 2*len(inks) > len(inked) && len(plates) > len(inked)
	return legible && int(slices.Min(inks)) >= int(slices.Max(plates))+leastContrast
}

// background finds the cells that have no clear pixel.
func (s *scan) background() []Fault {
	fault := Fault{Code: Background, Alpha: 0xff}
	for _, c := range s.judged {
		if c.lowestAlpha > 0 {
			fault.Cells = append(fault.Cells, c.number)
			fault.Alpha = min(fault.Alpha, c.lowestAlpha)
		}
	}
	if fault.Cells == nil {
		return nil
	}
	return []Fault{fault}
}

// offGrid finds a sheet whose cell borders cut through the art, while lines
// elsewhere in the cells would not.
func (s *scan) offGrid() []Fault {
	rows := s.sheet.Size.Y / s.sheet.Cell.Y
	shift := image.Pt(gridShift(s.joinedLeft, s.sheet.Columns()), gridShift(s.joinedAbove, rows))
	if shift == (image.Point{}) {
		return nil
	}
	fault := Fault{Code: OffGrid, Shift: shift}
	for _, c := range s.judged {
		fault.Cells = append(fault.Cells, c.number)
	}
	return []Fault{fault}
}

// gridShift returns how far the nearest of the least crossed lines is from the
// cells' border, or 0 if the border is not crossed much more than that.
func gridShift(joins []int, cells int) int {
	const excess = 0.3
	if cells < 2 || len(joins) < 2 {
		return 0
	}
	// The sheet's own edge has no line to cross.
	border := float64(joins[0]) * float64(cells) / float64(cells-1)
	least, most := slices.Min(joins[1:]), max(border, float64(slices.Max(joins)))
	if most == 0 || border-float64(least) < excess*most {
		return 0
	}
	for shift := 1; ; shift++ {
		switch least {
		case joins[shift]:
			return shift
		case joins[len(joins)-shift]:
			return -shift
		}
	}
}

// Enlargement returns the side of the largest square blocks of one colour that a
// picture is wholly made of. It is 1 for art at its own size, and 0 for one flat colour.
func Enlargement(picture *image.RGBA) (side int) {
	area := picture.Rect
	for y := 0; y < area.Dy() && side != 1; y++ {
		row := rowOf(picture, area, y)
		if y > 0 && !bytes.Equal(row, rowOf(picture, area, y-1)) {
			side = greatestCommonDivisor(side, y)
		}
		for x := 1; x < area.Dx(); x++ {
			if [4]byte(row[4*x:]) != [4]byte(row[4*x-4:]) {
				side = greatestCommonDivisor(side, x)
			}
		}
	}
	return side
}

func greatestCommonDivisor(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
