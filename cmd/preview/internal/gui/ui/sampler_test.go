package ui_test

import (
	"fmt"
	"image"
	"image/color"

	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/render"
)

// sampler is an app with one of everything.
type sampler struct {
	left, volume, length float64
	view, tab, season    int
	row, tick            int
	loop, grid, dialog   bool
	search, name         string
	picture              *image.RGBA
}

func newSampler() *sampler {
	s := &sampler{left: 180, volume: 0.6, length: 200, row: 2, loop: true, grid: true, name: "Mods/[CP] 三毛猫"}
	s.picture = image.NewRGBA(image.Rect(0, 0, 8, 8))
	for i := range 36 {
		s.picture.SetRGBA(1+i%6, 1+i/6, color.RGBA{R: 230, G: uint8(90 + 4*i), B: uint8(30 * (i % 6)), A: 255})
	}
	return s
}

func (s *sampler) Frame(c *ui.Context) {
	area := c.Bounds()
	s.toolbar(c, area.CutTop(ui.BarHeight+ui.Pad))
	s.breeds(c, c.Split("left", &area, ui.LeftEdge, &s.left, 120, 300))
	width := 260.0
	right := c.Split("right", &area, ui.RightEdge, &width, 120, 300)
	c.Tabs(right.CutTop(ui.BarHeight), "tabs",
		ui.Choices("Sheet", "Graph", "Day", "Orders", "Options", "Problems"), &s.tab)
	c.Scroll("options", right, func(col *ui.Column) { s.options(c, col) })
	s.stage(c, area)
	if s.dialog {
		s.dialog = !c.Dialog(ui.Dialog{Title: "Replace cat.gif?", Width: 340, Height: 150}, func(r ui.Rect) {
			c.DialogButtons(&r, ui.Button{Label: "Cancel"}, ui.Button{Label: "Replace", Primary: true})
			c.Paragraph(r, "A file of that name is already in this folder.", ui.Style{Color: ui.Muted})
		})
	}
}

func (s *sampler) toolbar(c *ui.Context, bar ui.Rect) {
	c.Fill(bar, ui.Panel)
	c.HLine(bar.X, bar.Bottom()-1, bar.W, ui.Border)
	flow := c.Column(bar.Inset(ui.Pad)).Flow(ui.ControlHeight)
	flow.Button(ui.Button{Label: "Open", Icon: ui.IconFolder, Key: ui.Ctrl | 'O'})
	s.dialog = flow.Button(ui.Button{Label: "Export", Primary: true}) || s.dialog
	flow.Button(ui.Button{Label: "Undo", Disabled: true})
	c.IconButton(flow.Next(ui.ControlHeight), ui.IconPlay, "Play", ui.KeyEnter)
	c.Toggle(flow.Next(ui.ControlHeight), ui.IconLoop, "Loop a section", ui.KeyF2, &s.loop)
	views := ui.Choices("Live", "Loop", "Treadmill", "Gallery")
	c.Segmented(flow.Next(c.SegmentedWidth(views)), views, &s.view)
}

func (s *sampler) breeds(c *ui.Context, pane ui.Rect) {
	c.TextField(pane.CutTop(40).Inset(ui.Pad), ui.Field{Name: "search", Placeholder: "Search", Search: true}, &s.search)
	c.List(pane, ui.List{Name: "breeds", Count: 342, Selected: s.row}, func(i int, r ui.Rect) {
		name := fmt.Sprint([]string{"Tabby", "Сибирская", "三毛猫 みけ", "고양이", "Exceedingly long-haired Norwegian"}[i%5], " ", i)
		if c.Row(r, name, i == s.row).Clicked {
			s.row = i
		}
		c.Picture(r.CutLeft(24), ui.Sprite{Picture: s.picture, Mirrored: i%2 == 0})
		c.Label(r, name, ui.Style{})
	})
}

func (s *sampler) options(c *ui.Context, col *ui.Column) {
	col.Heading("Timing")
	col.KeyValue("Frame 25", "200 ms = 13 ticks")
	c.Stepper(col.Labeled("Length"), "length", &s.length, ui.Range{Max: 1000, Step: 10, Unit: " ms"})
	c.Slider(col.Labeled("Volume"), "volume", &s.volume, ui.Range{Max: 1})
	c.Dropdown(col.Labeled("Season"), "season", []string{"Spring", "Summer", "Fall", "Winter"}, &s.season)
	c.TextField(col.Control(), ui.Field{Name: "name"}, &s.name)
	c.Checkbox(col.Control(), "Tile grid", &s.grid)
	c.Checkbox(col.Control(), "Bounding box", new(bool))
	col.Separator()
	col.Paragraph("The game skips this entry, because its behaviour ends before the frame is reached.",
		ui.Style{Color: ui.Muted})
	col.Paragraph(`"Duration": 100, // 0O1l`, ui.Style{Font: ui.Mono})
	col.Paragraph("Small print, 0.01 a tick", ui.Style{Font: ui.Small, Color: ui.Faint})
	flow := col.Flow(ui.ControlHeight)
	for i, tone := range []ui.Color{ui.Error, ui.Warning, ui.Note, ui.Success} {
		word := []string{"2 errors", "warning", "stand-in", "applied"}[i]
		c.Badge(flow.Next(c.BadgeWidth(word)), word, tone)
	}
	c.Meter(col.Row(12), 0.3, ui.Success)
	flow = col.Flow(ui.ControlHeight)
	for icon := ui.IconPlay; icon <= ui.IconRuler; icon++ {
		c.Icon(flow.Next(ui.ControlHeight), icon, ui.Text)
	}
}

func (s *sampler) stage(c *ui.Context, r ui.Rect) {
	c.Stage(r, render.List{
		{Dst: image.Rect(0, 0, 4000, c.Device(r).Dy()/2), Tint: color.RGBA{R: 60, G: 110, B: 60, A: 255}},
		{Picture: s.picture, Src: s.picture.Rect, Dst: image.Rect(s.tick%99, 40, s.tick%99+96, 136),
			Tint: ui.White.Premultiplied()},
	})
	at := func(x, y float64) ui.Point { return r.Min().Add(ui.Point{X: x, Y: y}) }
	c.Label(r.CutTop(24).InsetXY(ui.Pad, 0), "Above the stage", ui.Style{Font: ui.Bold})
	c.Polyline([]ui.Point{at(20, 320), at(80, 290), at(120, 350), at(180, 320)}, 1.5, ui.Accent)
	c.Line(at(20, 400), at(170, 370), 1, ui.Muted)
	c.Circle(at(200, 320), 8, ui.Warning)
	c.Ring(at(230, 320), 12, 2, ui.Error)
	c.Checker(r.CutBottom(48), 8)
}
