package ui_test

import (
	"bytes"
	"image"
	"math/rand/v2"
	"testing"
	"time"

	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/gui/ui/uitest"
)

func TestRepaintingChangesGivesTheWholePicture(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	s, d := sample(t)
	for step := range 200 {
		size := d.Context.Bounds()
		somewhere := func() ui.Point { return ui.Point{X: random.Float64() * size.W, Y: random.Float64() * size.H} }
		switch targets := d.Output.Targets; random.IntN(12) {
		case 0:
			d.Resize(1+random.IntN(900), 1+random.IntN(600), 1+float64(random.IntN(3))/4)
		case 1:
			d.Drag(somewhere(), somewhere())
		case 2:
			d.Wheel(somewhere(), random.NormFloat64())
		case 3:
			d.Type("é猫")
		case 4:
			d.Press(ui.KeyEnter + ui.Key(random.IntN(12)))
		case 5:
			d.MoveTo(somewhere())
			d.Advance(time.Second / 2)
		default:
			s.tick++
			if len(targets) > 0 {
				d.ClickAt(targets[random.IntN(len(targets))].Rect.Center())
			}
		}
		var fresh ui.Canvas
		if fresh.Paint(d.Output); !bytes.Equal(d.Image().Pix, fresh.Image().Pix) {
			t.Fatalf("step %d: the picture differs from one painted afresh", step)
		}
	}
}

func TestOnlyChangesAreRepainted(t *testing.T) {
	s, d := sample(t)
	var canvas ui.Canvas
	repainted := func() (all image.Rectangle) {
		d.Frame()
		for _, part := range canvas.Paint(d.Output) {
			all = all.Union(part)
		}
		return all
	}
	want(t, "at first", repainted(), image.Rect(0, 0, 800, 640))
	want(t, "with no change", repainted(), image.Rectangle{})
	s.tick++
	want(t, "after a sprite moved", repainted(), image.Rect(160, 64, 288, 192))
}

func TestHollowStageKeepsOnlyWhatIsAboveIt(t *testing.T) {
	_, d := sample(t)
	canvas := ui.Canvas{HollowStages: true}
	canvas.Paint(d.Output)
	want(t, "the stage", d.Output.Stages[0].Area, image.Rect(181, 40, 539, 640))
	want(t, "opacity in the stage", canvas.Image().RGBAAt(230, 120).A, 0)
	want(t, "the disc above it", canvas.Image().RGBAAt(381, 384), ui.Warning.Premultiplied())
}

func TestPicturesAreScaledByWholeNumbers(t *testing.T) {
	var placed image.Rectangle
	d := uitest.New(t, uitest.Func(func(c *ui.Context) {
		placed = c.Device(c.Picture(ui.Rect{W: 30, H: 40}, ui.Sprite{Picture: newSampler().picture}))
	}), 40, 40)
	d.Resize(40, 40, 1.5)
	want(t, "place", placed, image.Rect(2, 10, 42, 50))
}

func TestEveryIconHasItsOwnLook(t *testing.T) {
	icon, seen := ui.Icon(0), map[string]ui.Icon{}
	d := uitest.New(t, uitest.Func(func(c *ui.Context) { c.Icon(c.Bounds(), icon, ui.Text) }), 16, 16)
	for ; icon <= ui.IconRuler; icon++ {
		d.Frame()
		look := string(d.Image().Pix)
		if other, ok := seen[look]; ok {
			t.Errorf("icon %d looks like icon %d", icon, other)
		}
		seen[look] = icon
	}
}

// BenchmarkFrame compares building a frame with painting it, in part and in full.
func BenchmarkFrame(b *testing.B) {
	for _, name := range []string{"build", "paint changes", "paint all"} {
		b.Run(name, func(b *testing.B) {
			s, d := sample(b)
			d.Resize(1280, 800, 1)
			b.ReportAllocs()
			for b.Loop() {
				s.tick++
				d.Frame()
				switch name {
				case "paint changes":
					d.Image()
				case "paint all":
					new(ui.Canvas).Paint(d.Output)
				}
			}
		})
	}
}
