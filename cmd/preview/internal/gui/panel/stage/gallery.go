package stage

import (
	"image"
	"math"
	"slices"

	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/pets"
	"petpreview/render"
)

const (
	captionHeight  = 20.0
	narrowestCard  = 112.0
	galleryScroll  = "gallery"
	galleryPadding = 2 * ui.Pad
)

// card is a cell of the Gallery, laid out.
type card struct {
	studio.Cell
	area ui.Rect
}

// galleryPlace settles where the chosen card is. It is brought into view when that changes.
type galleryPlace struct {
	subject        subject.Subject
	behavior       string
	byBreed        bool
	cells, columns int
}

// gallery draws a grid of animals. Only the rows in view are drawn, so only their
// pictures are ever decoded.
func (st *Stage) gallery(c *ui.Context, p pane) {
	w := p.playback.History.World()
	st.cells = append(st.cells[:0], p.playback.Cells...)
	cells := slices.DeleteFunc(st.cells, func(cell studio.Cell) bool { return !st.Filter(cell.Label) })
	box := w.Animal(1).Cell()
	size := box.Max.Sub(box.Min)
	across := pets.Pixels(math.Ceil(math.Sqrt(float64(len(cells)))))
	camera := st.camera(c, p, size.Add(pets.Point{Y: size.Y / 3}).Mul(max(1, min(across, 8))))
	picture := c.Logical(image.Rectangle{Max: camera.ToScreen(size)})

	columns := max(1, int((p.area.W-2*ui.Pad)/max(picture.W+ui.Pad, narrowestCard)))
	pitch := picture.H + captionHeight + galleryPadding
	chosenTop, chosenShows := 0.0, true
	c.Scroll(galleryScroll, p.area, func(col *ui.Column) {
		top := col.Y
		var cards []card
		for row := range slices.Chunk(cells, columns) {
			line := col.Row(pitch)
			if slices.ContainsFunc(row, st.studio.Chosen) {
				chosenTop, chosenShows = line.Y-top, p.area.Contains(line.Center())
			}
			if !c.Visible(line) {
				continue
			}
			for _, cell := range row {
				cards = append(cards, card{cell, line.CutLeft(col.W / float64(columns)).Inset(2)})
			}
		}
		st.drawCards(c, p, camera, cards)
	})
	if now := (galleryPlace{st.studio.Subject(), st.studio.Behavior(), st.studio.ByBreed(), len(cells),
		columns}); p.index == 0 && now != st.revealed {
		st.revealed = now
		if !chosenShows {
			c.ScrollTo(galleryScroll, chosenTop-(p.area.H-pitch)/2)
			c.KeepAwake()
		}
	}
	if len(cells) == 0 {
		chip(c, p.area.Center(), ui.Center, "Nothing matches the search", ui.Text)
	}
}

func (st *Stage) drawCards(c *ui.Context, p pane, camera render.Camera, cards []card) {
	w, pictures := p.playback.History.World(), p.playback.Pictures()
	p.canvas.Reset(camera)
	p.canvas.Backdrop(st.backdrop)
	// A hat's place depends on the breed, and cells share their players.
	p.canvas.Hats = p.canvas.Hats && !st.studio.ByBreed()
	for _, card := range cards {
		a := w.Animal(card.Animal)
		middle := card.area.Center().Add(ui.Point{Y: (ui.Pad - captionHeight) / 2})
		p.canvas.Aim(cameraOnCell(camera, a, p.device(c, middle)))
		p.canvas.Pictures = sheetSwap{pictures, a.Cast().Sheet().Asset, card.Asset}
		p.canvas.Animal(w, a)
	}
	c.Stage(p.area, p.canvas.List())
	for _, card := range cards {
		st.caption(c, card)
	}
}

// sheetSwap gives one sheet in place of another.
type sheetSwap struct {
	render.Pictures
	own, worn string
}

func (d sheetSwap) Image(asset string) *image.RGBA {
	if asset == d.own {
		asset = d.worn
	}
	return d.Pictures.Image(asset)
}

// caption names a card. A click chooses it, and a double click loops it.
func (st *Stage) caption(c *ui.Context, card card) {
	hit := c.Region("card "+card.Label, card.area)
	label := card.area.Inset(ui.Gap)
	label = label.CutBottom(chipHeight)
	label = label.Centered(min(label.W, c.TextWidth(card.Label, ui.Small)+2*chipPadding), label.H)
	ground, ink := chipGround, ui.Text
	switch {
	case st.studio.Chosen(card.Cell):
		ground, ink = ui.Accent, ui.OnAccent
		c.Outline(card.area, ui.Radius, 2, ui.Accent)
	case hit.Hovered:
		c.Outline(card.area, ui.Radius, 1, ui.White.Fade(0.7))
	}
	c.Rounded(label, ui.Radius, ground)
	c.Label(label.InsetXY(chipPadding/2, 0), card.Label, ui.Style{Font: ui.Small, Color: ink, Align: ui.Center})

	if hit.Pressed || hit.DoubleClicked {
		st.afterPanes = func() { st.pickCell(card.Cell, hit.DoubleClicked) }
	}
}

func (st *Stage) pickCell(cell studio.Cell, loop bool) {
	if !st.studio.Chosen(cell) {
		st.studio.Choose(cell.Subject)
		if cell.Behavior != st.studio.Behavior() {
			st.studio.Play(cell.Behavior)
		}
	}
	if loop {
		st.studio.Show(studio.Loop)
	}
}
