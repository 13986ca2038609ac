package window_test

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"os"
	"testing"

	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/gui/window"
	"petpreview/render"
)

const noDisplayStatus = 7

// TestMain lets the test program stand in for an app: run as "PROGRAM show NAME",
// it opens a window.
func TestMain(m *testing.M) {
	if len(os.Args) != 3 || os.Args[1] != "show" {
		os.Exit(m.Run())
	}
	app := map[string]ui.App{"collage": newCollage(), "reporter": &reporter{}}[os.Args[2]]
	switch err := window.Run(app, window.Options{Title: "Test"}); {
	case errors.Is(err, window.ErrNoDisplay):
		os.Exit(noDisplayStatus)
	case err != nil:
		fmt.Println(err)
		os.Exit(1)
	}
}

// collage starts with random sprites that have no translucent pixels. After a press
// of N it shows lists of every kind on stages that overlap, under widgets, and
// each further press changes a part of them.
type collage struct {
	random   *rand.Rand
	pictures []*image.RGBA
	solid    render.List
	lists    [2]render.List
	step     int
}

func newCollage() *collage {
	a := &collage{random: rand.New(rand.NewPCG(1, 2))}
	for _, bounds := range []image.Rectangle{image.Rect(0, 0, 32, 32), image.Rect(5, 9, 53, 30), image.Rect(0, 0, 4, 40000)} {
		picture := image.NewRGBA(bounds)
		for i := range bounds.Dx() * bounds.Dy() {
			picture.SetRGBA(bounds.Min.X+i%bounds.Dx(), bounds.Min.Y+i/bounds.Dx(), a.color())
		}
		a.pictures = append(a.pictures, picture)
	}
	sheet := image.NewRGBA(image.Rect(0, 0, 64, 64))
	for i := range 64 * 64 {
		if c := a.color(); c.A == 0xff {
			sheet.SetRGBA(i%64, i/64, c)
		}
	}
	for i := range 80 {
		if sprite := a.item(); sprite.Picture != nil {
			sprite.Picture, sprite.Tint = sheet, ui.White.Premultiplied()
			a.solid = append(a.solid, sprite)
		}
		a.lists[i%2] = append(a.lists[i%2], a.item())
	}
	return a
}

func (a *collage) color() color.RGBA {
	return ui.Color(a.random.Uint32()&^0xff | []uint32{0xff, 0xff, 0xff, 0x90, 0x33, 0}[a.random.IntN(6)]).Premultiplied()
}

func (a *collage) item() render.Item {
	n := a.random.IntN
	item := render.Item{Dst: image.Rect(0, 0, 1+n(120), 1+n(120)).Add(image.Pt(n(400)-40, n(400)-40)), Tint: a.color()}
	if n(5) == 0 {
		return item
	}
	item.Picture, item.Mirrored = a.pictures[n(len(a.pictures))], n(2) == 0
	item.Src = image.Rect(n(3), n(3), 4+n(28), 4+n(16)).Add(item.Picture.Rect.Min).Intersect(item.Picture.Rect)
	if n(2) == 0 {
		item.Dst.Max = item.Dst.Min.Add(item.Src.Size().Mul(1 + n(6)))
	}
	if n(3) > 0 {
		item.Tint = ui.White.Premultiplied()
	}
	return item
}

func (a *collage) Frame(c *ui.Context) {
	if c.Pressed('N') {
		a.step++
		for _, list := range a.lists {
			list[a.random.IntN(len(list))] = a.item()
		}
	}
	c.Rest()
	if a.step == 0 {
		c.Stage(c.Bounds(), a.solid)
		return
	}
	c.Fill(c.Bounds(), ui.Panel)
	if a.step != 3 {
		c.Stage(ui.Rect{X: 10, Y: 30, W: 350, H: 400}, a.lists[0])
	}
	c.Rounded(ui.Rect{X: 40 + 9*float64(a.step), Y: 20, W: 400, H: 90}, 12, ui.Selection)
	c.Clip(ui.Rect{X: 310, Y: 61, W: 300, H: 333}, func() { c.Stage(ui.Rect{X: 300, Y: 50, W: 330, H: 400}, a.lists[1]) })
	c.Label(ui.Rect{X: 280, Y: 200, W: 200, H: 20}, fmt.Sprint("Above both stages ", a.step/2), ui.Style{})
}

// reporter prints the input that it gets, and does what some keys ask.
type reporter struct {
	text string
}

func (a *reporter) Frame(c *ui.Context) {
	in := c.Input()
	for _, stroke := range in.Strokes {
		fmt.Printf("key %v repeat=%v\n", stroke.Key, stroke.Repeat)
	}
	if c.TextField(ui.Rect{W: 200, H: 24}, ui.Field{Name: "text"}, &a.text).Submitted {
		c.Window.Title = a.text
		c.Blur()
	}
	area := ui.Rect{Y: 100, W: 400, H: 300}
	switch hit := c.Region("area", area); {
	case hit.Released:
		fmt.Printf("left from %v to %v\n", hit.Start, hit.Pos)
	case hit.RightClicked:
		fmt.Println("right at", hit.Pos)
	}
	if turn := c.Wheel("area", area); turn.Y != 0 {
		fmt.Println("wheel", turn.Y)
	}
	if c.Pressed('S') {
		c.Window.Small, c.Window.Resize = true, image.Pt(320, 240)
	}
	if in.Idle > 0 {
		fmt.Println("rested")
	}
	if in.Closing {
		fmt.Println("closing at", c.Bounds().W, c.Bounds().H)
	}
	c.Rest()
}
