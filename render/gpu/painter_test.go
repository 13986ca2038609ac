package gpu

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"petpreview/render"
)

// Pixels can be read only in a running game, so the window's tests compare those.

func sprite(x int) render.Item {
	picture := image.NewRGBA(image.Rect(0, 0, 4, 4))
	return render.Item{Picture: picture, Src: picture.Rect, Dst: picture.Rect.Add(image.Pt(x, 0))}
}

func TestOnlyChangesAreRepainted(t *testing.T) {
	var p Painter
	dst, still := ebiten.NewImage(100, 50), sprite(0)
	for i, test := range []struct {
		list render.List
		want []image.Rectangle
	}{
		{render.List{still}, []image.Rectangle{dst.Bounds()}},
		{render.List{still, sprite(500)}, nil},
		{render.List{still, sprite(40)}, []image.Rectangle{image.Rect(32, 0, 64, 32)}},
	} {
		if got := p.Paint(dst, image.Point{}, test.list, nil); !slices.Equal(got, test.want) {
			t.Errorf("frame %d: repainted %v, want %v", i, got, test.want)
		}
	}
}

func TestUnusedTexturesAreFreed(t *testing.T) {
	var p Painter
	dst, kept := ebiten.NewImage(100, 50), sprite(0)
	p.Paint(dst, image.Point{}, render.List{kept, sprite(40)}, nil)
	for range 2 * sweepEvery {
		p.Paint(dst, image.Point{}, render.List{kept}, nil)
	}
	if held := p.textures.byPart; len(held) != 1 || held[partOf(kept)] == nil {
		t.Errorf("%d textures are held, want only the one that shows", len(held))
	}
}

func TestAFloodOfTexturesIsFreedSooner(t *testing.T) {
	var p Painter
	dst := ebiten.NewImage(100, 50)
	for range sweepEvery - 1 {
		var list render.List
		for x := range 20 {
			list = append(list, sprite(4*x))
		}
		if p.Paint(dst, image.Point{}, list, nil); len(p.textures.byPart) > 2*sweepAfter {
			t.Fatalf("%d textures are held", len(p.textures.byPart))
		}
	}
}

func TestOnlyOpaqueTilesWithoutAGapHideAnArea(t *testing.T) {
	opaque := image.NewRGBA(image.Rect(0, 0, 4, 4))
	draw.Draw(opaque, opaque.Rect, image.White, image.Point{}, draw.Src)
	tile := func(x, y int) render.Item {
		white := color.RGBA{0xff, 0xff, 0xff, 0xff}
		return render.Item{Picture: opaque, Src: opaque.Rect, Dst: opaque.Rect.Add(image.Pt(x, y)), Tint: white}
	}
	faded, seeThrough := tile(4, 4), tile(4, 4)
	faded.Tint.A, seeThrough.Picture = 0x80, sprite(0).Picture
	for name, last := range map[string]render.Item{"whole": tile(4, 4), "gap": tile(5, 4), "faded": faded, "see-through": seeThrough} {
		list := render.List{tile(0, 0), sprite(0), tile(4, 0), tile(0, 4), last}
		if got := new(Painter).isTiledOver(list, image.Rect(1, 1, 7, 7)); got != (name == "whole") {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
