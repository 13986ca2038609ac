package packtest

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"path/filepath"
	"testing"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/art"

	xdraw "golang.org/x/image/draw"
)

// Sheet is a copy of a built-in sheet, in which to plant faults.
type Sheet struct {
	*image.RGBA
	Side int // of a cell
}

// SheetOf returns a copy of a built-in sheet whose cells have that side.
func SheetOf(t testing.TB, asset string, side int) Sheet {
	t.Helper()
	return Sheet{BuiltIn(t, asset), side}.Copy()
}

// Copy returns a sheet that shares no pixels with s.
func (s Sheet) Copy() Sheet {
	return Sheet{&image.RGBA{Pix: bytes.Clone(s.Pix), Stride: s.Stride, Rect: s.Rect}, s.Side}
}

// Cell returns where a cell lies.
func (s Sheet) Cell(n int) image.Rectangle {
	columns := s.Rect.Dx() / s.Side
	return image.Rect(0, 0, s.Side, s.Side).Add(image.Pt(n%columns, n/columns).Mul(s.Side))
}

// Dot paints one pixel, counted from a cell's corner, and returns its place on the sheet.
func (s Sheet) Dot(cell, x, y int, c color.Color) image.Point {
	at := s.Cell(cell).Min.Add(image.Pt(x, y))
	s.Set(at.X, at.Y, c)
	return at
}

// Fill paints an area of a cell.
func (s Sheet) Fill(cell int, area image.Rectangle, c color.Color) {
	draw.Draw(s, area.Add(s.Cell(cell).Min), image.NewUniform(c), image.Point{}, draw.Src)
}

// Erase clears a cell.
func (s Sheet) Erase(cell int) { s.Fill(cell, s.Cell(0), color.Transparent) }

// CopyCell replaces a cell with one of another sheet, moved by an offset.
func (s Sheet) CopyCell(to int, from Sheet, cell int, offset image.Point) {
	source := from.Copy().SubImage(from.Cell(cell))
	s.Erase(to)
	draw.Draw(s, s.Cell(to), source, from.Cell(cell).Min.Sub(offset), draw.Src)
}

// Recoloured returns a copy with the red and blue of every pixel swapped.
func (s Sheet) Recoloured() Sheet {
	s = s.Copy()
	for i := 0; i < len(s.Pix); i += 4 {
		s.Pix[i], s.Pix[i+2] = s.Pix[i+2], s.Pix[i]
	}
	return s
}

// Enlarged returns the sheet as it is exported at a multiple of its size.
func (s Sheet) Enlarged(times int) Sheet {
	larger := image.NewRGBA(image.Rectangle{Max: s.Rect.Max.Mul(times)})
	xdraw.NearestNeighbor.Scale(larger, larger.Rect, s.RGBA, s.Rect, draw.Src, nil)
	return Sheet{larger, s.Side * times}
}

// PNG returns the sheet as a file.
func (s Sheet) PNG() string { return PNG(s.RGBA) }

// PNG returns a picture as a file.
func PNG(picture image.Image) string {
	file, err := art.PNG(picture)
	if err != nil {
		panic(err) // Only a picture without pixels has no file.
	}
	return string(file)
}

// ReadSheet returns the sheet that a picture file of any format makes.
func ReadSheet(t testing.TB, path ...string) *image.NRGBA {
	t.Helper()
	file, err := assets.OpenArt(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	sheet, err := file.Sheet()
	if err != nil {
		t.Fatal(err)
	}
	return sheet
}
