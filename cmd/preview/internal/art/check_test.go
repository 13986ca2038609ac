package art_test

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/art"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/testkit/packtest"
	"petpreview/engine"
	"petpreview/pets"
)

var (
	green = color.RGBA{G: 0xff, A: 0xff}
	brown = color.RGBA{R: 120, G: 70, B: 30, A: 0xff}
)

func builtIn(t testing.TB) *assets.Catalog {
	catalog, err := assets.Open(nil, assets.Options{Game: assets.NoGame})
	if err != nil {
		t.Fatal(err)
	}
	return catalog
}

// found returns a sheet's faults as text.
func found(cast engine.Cast, sheet packtest.Sheet) string {
	var all []string
	for _, f := range art.Check(sheet.RGBA, art.LayoutOf(cast.Kind(), cast.Sheet(), cast.Uses())) {
		text := fmt.Sprint(f.Code, f.Cells)
		if len(f.Cells) > 4 {
			text = string(f.Code)
		}
		for _, p := range f.Pixels {
			text += fmt.Sprint(p.Sub(sheet.Cell(f.Cells[0]).Min))
		}
		switch {
		case f.Code == art.Bleed:
			text += fmt.Sprint(" from ", f.From)
		case f.Alpha != 0:
			text += fmt.Sprint(" alpha ", f.Alpha)
		case f.Shift != image.Point{}:
			text += fmt.Sprint(" by ", f.Shift)
		}
		all = append(all, text)
	}
	return strings.Join(all, "; ")
}

func TestTheBuiltInArtIsClean(t *testing.T) {
	catalog := builtIn(t)
	for _, animal := range subject.Types(catalog) {
		for _, look := range animal.Looks(catalog) {
			for _, age := range []pets.Age{pets.Adult, pets.Baby, pets.Harvested} {
				cast := look.At(age).Cast(catalog)
				sheet := packtest.Sheet{RGBA: catalog.Image(cast.Sheet().Asset), Side: cast.Sheet().Cell.X}
				if faults := found(cast, sheet); faults != "" {
					t.Errorf("%s: %s", cast.Sheet().Asset, faults)
				}
			}
		}
	}
}

// blocks returns a sheet with an outlined box in each cell, from 4, 4 to 12, 12. A
// nose on its right grows from cell to cell along a row, and back.
func blocks(cast engine.Cast) packtest.Sheet {
	s := packtest.Sheet{RGBA: image.NewRGBA(image.Rectangle{Max: cast.Sheet().Size}), Side: cast.Sheet().Cell.X}
	for cell := range cast.Sheet().Frames() {
		s.Fill(cell, image.Rect(4, 4, 12, 12), color.Black)
		s.Fill(cell, image.Rect(5, 5, 11, 11), brown)
		s.Fill(cell, image.Rect(12, 6, 13+cell%2, 8), color.Black)
		if cast.Kind() == engine.Pet && cell/4 == 3 {
			s.Fill(cell, image.Rect(5, 5, 11, 8), color.Black) // The left walk is no copy of the right.
		}
	}
	return s
}

// pastTheWalk returns a cell that is shown, but not in walking.
func pastTheWalk(s packtest.Sheet) int {
	if s.Rect.Dx() == pets.HorseSheetWidth {
		return 22
	}
	return 16
}

func under(s packtest.Sheet, c color.Color) {
	top := s.Copy()
	draw.Draw(s, s.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	draw.Draw(s, s.Rect, top, image.Point{}, draw.Over)
}

func TestPlantedFaultsAreFoundOnEveryKind(t *testing.T) {
	type sheet = packtest.Sheet
	tests := []struct {
		name  string
		plant func(s sheet)
		want  string
	}{
		{"nothing", func(sheet) {}, ""},
		{"white background", func(s sheet) { under(s, color.White) }, "art-background alpha 255"},
		{"film", func(s sheet) { under(s, color.Alpha{A: 3}) }, "art-background alpha 3"},
		{"speck", func(s sheet) { s.Dot(5, 1, 4, brown) }, "art-stray[5](1,4)"},
		{"ornament", func(s sheet) { s.Dot(5, 2, 4, brown) }, ""},
		{"sparkles", func(s sheet) { s.Dot(5, 1, 4, brown); s.Dot(5, 1, 9, brown) }, ""},
		{"dust", func(s sheet) { s.Dot(5, 1, 1, color.Alpha{A: 8}); s.Dot(5, 2, 1, color.Alpha{A: 1}) },
			"art-faint[5](1,1)(2,1)"},
		{"dust too faint to see", func(s sheet) { s.Dot(5, 1, 1, color.Alpha{A: 7}) }, ""},
		{"a soft edge", func(s sheet) { s.Dot(5, 2, 2, color.Alpha{A: 32}) }, ""},
		{"hole", func(s sheet) { s.Dot(6, 8, 8, color.Transparent) }, "art-pinhole[6](8,8)"},
		{"translucent hole", func(s sheet) { s.Dot(6, 8, 8, color.Alpha{A: 199}) }, "art-pinhole[6](8,8)"},
		{"gap between legs", func(s sheet) { s.Dot(6, 5, 5, color.Transparent) }, ""},
		{"odd colour", func(s sheet) { s.Dot(7, 8, 8, green) }, "art-odd-colour[7](8,8)"},
		{"a near colour", func(s sheet) { s.Dot(7, 8, 8, color.RGBA{R: 167, G: 70, B: 30, A: 0xff}) }, ""},
		{"a colour in two cells", func(s sheet) { s.Dot(7, 8, 8, green); s.Dot(5, 8, 8, green) }, ""},
		{"a tongue outside the walk", func(s sheet) { s.Dot(pastTheWalk(s), 8, 8, green) }, ""},
		{"cell not repainted", func(s sheet) { s.Fill(9, image.Rect(4, 4, 12, 12), green) }, "art-other-palette[9]"},
		{"spill", func(s sheet) {
			s.Fill(1, image.Rect(11, 9, s.Side, 11), color.Black)
			s.Fill(2, image.Rect(0, 9, 1, 11), color.Black)
		}, "art-bleed[2](0,9)(0,10) from 1"},
		{"art at the edge", func(s sheet) { s.Fill(1, image.Rect(11, 9, s.Side, 11), color.Black) }, ""},
	}
	catalog := builtIn(t)
	for _, who := range []subject.Subject{
		subject.Pet("Dog", ""), subject.FarmAnimal("White Chicken", ""),
		subject.FarmAnimal("Pig", ""), subject.Horse(""),
	} {
		cast := who.Cast(catalog)
		for _, test := range tests {
			s := blocks(cast)
			test.plant(s)
			if got := found(cast, s); got != test.want {
				t.Errorf("%s, %s: found %q, want %q", who.Type, test.name, got, test.want)
			}
		}
	}
}

func TestPlantedFaultsAreFoundInRealArt(t *testing.T) {
	type sheet = packtest.Sheet
	shift := func(by image.Point) func(sheet) {
		return func(s sheet) {
			was := s.Copy()
			clear(s.Pix)
			draw.Draw(s, s.Rect.Add(by), was, image.Point{}, draw.Src)
		}
	}
	cast := subject.Pet("Dog", "").Cast(builtIn(t))
	dog := packtest.SheetOf(t, "Animals/dog", 32)
	for _, test := range []struct {
		plant func(s sheet)
		want  string
	}{
		{func(s sheet) { s.CopyCell(2, s, 0, image.Pt(1, 0)) }, "art-slip[0 2] by (1,0)"},
		{func(s sheet) { s.CopyCell(10, s, 8, image.Pt(-3, -1)) }, "art-slip[8 10] by (-3,-1)"},
		{func(s sheet) { s.CopyCell(2, s, 0, image.Pt(0, -1)) }, ""},
		{func(s sheet) {
			for step := range 4 {
				s.CopyCell(12+step, s, 4+step, image.Point{})
			}
		}, "art-faces-right[12 13 14 15]"},
		{func(s sheet) {
			s.CopyCell(21, s.Recoloured(), 21, image.Point{})
			s.CopyCell(33, s.Recoloured(), 33, image.Point{})
		}, "art-other-palette[21]; art-other-palette[33]"},
		{func(s sheet) { s.Fill(30, image.Rect(0, 0, 32, 32), green); s.Dot(35, 9, 9, green) }, ""}, // never shown
		{shift(image.Pt(16, 0)), "art-off-grid by (16,0)"},
		{shift(image.Pt(0, 5)), "art-off-grid by (0,5)"},
	} {
		s := dog.Copy()
		test.plant(s)
		if got := found(cast, s); got != test.want {
			t.Errorf("found %q, want %q", got, test.want)
		}
	}
}

func TestNoSheetOrLayoutMakesItPanic(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		cell := image.Pt(1+random.IntN(9), 1+random.IntN(9))
		sheet := pets.Sheet{Cell: cell, Size: image.Pt(4*cell.X, 1+random.IntN(6*cell.Y))}
		pixels := image.NewRGBA(image.Rectangle{Max: sheet.Size})
		for i := 3; i < len(pixels.Pix); i += 4 {
			pixels.Pix[i] = []byte{0, 0, 20, 100, 255, 255}[random.IntN(6)]
		}
		var uses []engine.Use
		for range 20 {
			uses = append(uses, engine.Use{Src: sheet.Bounds(random.IntN(40) - 4).Add(image.Pt(random.IntN(3), 0))})
		}
		layout := art.LayoutOf(engine.Pet, sheet, uses)
		for _, f := range art.Check(pixels, layout) {
			if slices.ContainsFunc(f.Cells, func(cell int) bool { return !layout.Shows(cell) }) {
				t.Fatalf("%+v is about a cell that is never shown", f)
			}
		}
	}
}
