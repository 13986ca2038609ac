package newpack

import (
	"image"
	"image/color"
	"image/draw"
	"strconv"
	"strings"
	"unicode"

	"petpreview/cmd/preview/internal/art"
	"petpreview/pets"
)

// label says what a cell is for. The zero value is a cell that nothing shows.
type label struct {
	mark string // follows the cell's number: the arrow of the way to face
	use  string
}

func arrow(d pets.Direction) string { return string([]rune("↑→↓←")[d]) }

// drawGuide returns a layer of the sheet's size, mostly clear, that tints the
// cells like a chessboard and gives each its number and label.
func drawGuide(sheet pets.Sheet, labels map[int]label) *image.NRGBA {
	guide := image.NewNRGBA(image.Rectangle{Max: sheet.Size})
	for frame := range sheet.Frames() {
		cell, l := sheet.Bounds(frame), labels[frame]
		if l == piecesLabel {
			drawPieces(guide.SubImage(cell).(*image.NRGBA))
			continue
		}
		tint, ink := color.NRGBA{R: 70, G: 130, B: 255, A: 20}, color.NRGBA{R: 255, G: 255, B: 255, A: 255}
		if (frame%sheet.Columns()+frame/sheet.Columns())%2 == 1 {
			tint.A, ink.G, ink.B = 55, 215, 90 // another ink too, since neighbours' labels touch
		}
		if l.use == "" {
			l.use, tint, ink = "none", color.NRGBA{R: 255, G: 60, B: 60, A: 2 * tint.A},
				color.NRGBA{R: 255, G: 150, B: 150, A: 255}
		}
		draw.Draw(guide, cell, image.NewUniform(tint), image.Point{}, draw.Src)
		lines := append([]string{strconv.Itoa(frame) + l.mark}, wrap(l.use, sheet.Cell.X/art.LetterAdvance)...)
		drawLines(guide.SubImage(cell).(*image.NRGBA), cell.Min, lines, ink)
	}
	return guide
}

// drawLines writes on dark plates, so that the text reads over any picture.
func drawLines(cell *image.NRGBA, at image.Point, lines []string, ink color.NRGBA) {
	for _, line := range lines {
		plate := image.Rect(0, 0, len([]rune(line))*art.LetterAdvance+1, art.LineHeight+1).Add(at)
		draw.Draw(cell, plate, image.NewUniform(color.NRGBA{R: 20, G: 24, B: 40, A: 200}), image.Point{}, draw.Src)
		for p := range art.Letters(line, at.Add(image.Pt(1, 1))) {
			cell.SetNRGBA(p.X, p.Y, ink)
		}
		at.Y += art.LineHeight
	}
}

// wrap breaks a name such as "BeginSitDown" between its words into lines.
func wrap(name string, width int) []string {
	var spaced strings.Builder
	for _, r := range name {
		if unicode.IsUpper(r) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(r)
	}
	var lines []string
	for word := range strings.FieldsSeq(spaced.String()) {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+1+len(word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
