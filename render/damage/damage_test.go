package damage_test

import (
	"image"
	"slices"
	"testing"

	"petpreview/render"
	"petpreview/render/damage"
)

func TestChanged(t *testing.T) {
	window := image.Rect(0, 0, 100, 70)
	cat := render.Item{Picture: image.NewRGBA(image.Rect(0, 0, 2, 2)), Dst: image.Rect(5, 5, 9, 40)}
	repainted, mirrored := cat, cat
	repainted.Picture, mirrored.Mirrored = image.NewRGBA(cat.Picture.Rect), true
	bar := func(length int) render.Item { return render.Item{Dst: image.Rect(0, 0, length, 9)} }
	catCells := []image.Rectangle{image.Rect(0, 0, 32, 64)}

	for name, test := range map[string]struct {
		list  render.List
		stale image.Rectangle
		want  []image.Rectangle
	}{
		"nothing":       {list: render.List{bar(70), cat}},
		"a new picture": {list: render.List{bar(70), repainted}, want: catCells},
		"mirrored":      {list: render.List{bar(70), mirrored}, want: catCells},
		"removed":       {list: render.List{bar(70)}, want: catCells},
		"reordered":     {list: render.List{cat, bar(70)}, want: []image.Rectangle{image.Rect(0, 0, 32, 32)}},
		"a fill grew":   {list: render.List{bar(900), cat}, want: []image.Rectangle{image.Rect(64, 0, 100, 32)}},
		"stale":         {render.List{bar(70), cat}, image.Rect(99, 69, 900, 900), []image.Rectangle{image.Rect(96, 64, 100, 70)}},
	} {
		var grid damage.Grid
		for _, list := range []render.List{{bar(70), cat}, test.list} {
			grid.Begin(window.Max)
			for _, item := range list {
				grid.AddItem(item, window)
			}
		}
		grid.Invalidate(test.stale)
		if got := grid.Changed(); !slices.Equal(got, test.want) {
			t.Errorf("%s: changed = %v, want %v", name, got, test.want)
		}
	}
}
