package stage

import (
	"image"
	"math"
	"slices"

	"petpreview/cmd/preview/internal/gui/breeds"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/render"
)

const (
	captionHeight = 20.0
	narrowestCard = 88.0
	galleryScroll = "gallery"

	// smallestFit is the zoom below which a Gallery scrolls, rather than shrink to fit.
	smallestFit = 2
)

// card is a cell of the Gallery. That of a switched-off breed has no animal.
type card struct {
	studio.Cell
	breed breeds.Breed // zero in the Gallery of behaviours
	area  ui.Rect
}

// galleryPlace settles where the chosen card is. It is brought into view when that changes.
type galleryPlace struct {
	subject        subject.Subject
	behavior       string
	byBreed        bool
	cards, columns int
}

// galleryCards returns the cards of a playback, not yet laid out.
func (st *Stage) galleryCards(playback *studio.Playback) []card {
	st.cards = st.cards[:0]
	if !st.studio.ByBreed() {
		for _, cell := range playback.Cells {
			if st.Filter(cell.Label) {
				st.cards = append(st.cards, card{Cell: cell})
			}
		}
		return st.cards
	}
	index := make(map[string]int, len(playback.Cells))
	for i, cell := range playback.Cells {
		index[cell.Subject.Look] = i
	}
	for _, breed := range st.Breeds() {
		cell := studio.Cell{Label: breed.Label, Subject: breed.Subject}
		if i, playing := index[breed.Subject.Look]; playing {
			cell = playback.Cells[i]
		}
		st.cards = append(st.cards, card{Cell: cell, breed: breed})
	}
	return st.cards
}

// galleryGrid is how the cards share the stage.
type galleryGrid struct {
	columns, rows int
	least         ui.Point // the size that a card needs
}

// newGalleryGrid lays out so many cards of a cell's size, in sheet pixels, at a zoom.
func newGalleryGrid(room ui.Rect, cards int, cell image.Point, zoom int) galleryGrid {
	least := ui.Point{X: max(narrowestCard, float64(cell.X*zoom)+ui.Pad),
		Y: float64(cell.Y*zoom) + captionHeight + 2*ui.Pad}
	columns := max(1, min(cards, int(room.W/least.X)))
	rows := max(1, (cards+columns-1)/columns)
	if float64(rows)*least.Y <= room.H {
		columns = max(1, (cards+rows-1)/rows) // so that the last row is as full as it can be
	}
	return galleryGrid{columns, rows, least}
}

// fittedZoom returns the largest zoom at which every card is in view.
func fittedZoom(room ui.Rect, cards int, cell image.Point) int {
	fitted := smallestFit
	for _, zoom := range zooms {
		g := newGalleryGrid(room, cards, cell, zoom)
		if zoom > fitted && zoom <= 12 && g.least.X <= room.W && float64(g.rows)*g.least.Y <= room.H {
			fitted = zoom
		}
	}
	return fitted
}

// gallery draws a grid of animals. Only the rows in view are drawn, so only their
// pictures are ever decoded.
func (st *Stage) gallery(c *ui.Context, p pane) {
	cards, room := st.galleryCards(p.playback), p.area.Inset(ui.Pad+1)
	cell := p.playback.History.World().Animal(1).Cast().Sheet().Cell
	camera := st.cameraAt(c, p, fittedZoom(room, len(cards), cell))
	grid := newGalleryGrid(room, len(cards), cell, st.shownZoom)
	pitch := max(grid.least.Y, math.Floor(room.H/float64(grid.rows)))

	chosenTop, chosenShows := 0.0, true
	c.Scroll(galleryScroll, p.area, func(col *ui.Column) {
		top := col.Y
		var shown []card
		for row := range slices.Chunk(cards, grid.columns) {
			line := col.Row(pitch)
			if slices.ContainsFunc(row, func(card card) bool { return st.studio.Chosen(card.Cell) }) {
				chosenTop, chosenShows = line.Y-top, p.area.Contains(line.Center())
			}
			if !c.Visible(line) {
				continue
			}
			for _, card := range row {
				slot := line.CutLeft(col.W / float64(grid.columns))
				card.area = slot.Centered(min(slot.W, 1.5*grid.least.X), min(slot.H, 1.2*grid.least.Y)).Inset(2)
				shown = append(shown, card)
			}
		}
		st.drawCards(c, p, camera, shown)
	})
	now := galleryPlace{st.studio.Subject(), st.studio.Behavior(), st.studio.ByBreed(), len(cards), grid.columns}
	if p.index == 0 && now != st.revealed {
		st.revealed = now
		if !chosenShows {
			c.ScrollTo(galleryScroll, chosenTop-(p.area.H-pitch)/2)
			c.KeepAwake()
		}
	}
	if len(cards) == 0 {
		chip(c, p.area.Center(), ui.Center, "Nothing matches the search or the filter", ui.Text)
	}
}

func (st *Stage) drawCards(c *ui.Context, p pane, camera render.Camera, cards []card) {
	w := p.playback.History.World()
	p.canvas.Reset(camera)
	p.canvas.BackdropFor(w, st.backdrop)
	// A hat's place depends on the breed, and cells share their players.
	p.canvas.Hats = p.canvas.Hats && !st.studio.ByBreed()
	var swimmers []card
	for _, card := range cards {
		switch a := w.Animal(card.Animal); {
		case a == nil:
		case a.Afloat() && !st.studio.ByBreed():
			swimmers = append(swimmers, card)
		default:
			drawCard(c, p, camera, card)
		}
	}
	c.Stage(p.area, p.canvas.List())

	// Among animals on land, a swimmer gets a pond of its own.
	for _, card := range swimmers {
		if st.pondsUsed == len(st.ponds) {
			st.ponds = append(st.ponds, render.Canvas{})
		}
		pond := pane{playback: p.playback, canvas: &st.ponds[st.pondsUsed], area: card.area}
		st.pondsUsed++
		camera.Size, pond.canvas.Pictures = c.Device(card.area).Size(), p.playback.Pictures()
		pond.canvas.Reset(camera)
		pond.canvas.Backdrop(render.Water)
		drawCard(c, pond, camera, card)
		c.Stage(card.area, pond.canvas.List())
	}
	for _, card := range cards {
		st.caption(c, card)
	}
}

// drawCard draws a card's animal on a pane's canvas.
func drawCard(c *ui.Context, p pane, camera render.Camera, card card) {
	w := p.playback.History.World()
	a := w.Animal(card.Animal)
	middle := card.area.Center().Add(ui.Point{Y: (ui.Pad - captionHeight) / 2})
	p.canvas.Aim(cameraOnCell(camera, a, p.device(c, middle)))
	p.canvas.Pictures = sheetSwap{p.playback.Pictures(), a.Cast().Sheet().Asset, card.Asset}
	p.canvas.Animal(w, a)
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
	name := c.WithoutMiddle(card.Label, ui.Small, label.W-chipPadding)
	label = label.Centered(min(label.W, c.TextWidth(name, ui.Small)+2*chipPadding), label.H)
	ground, ink := chipGround, ui.Text
	switch {
	case st.studio.Chosen(card.Cell):
		ground, ink = ui.Accent, ui.OnAccent
		c.Outline(card.area, ui.Radius, 2, ui.Accent)
	case hit.Hovered:
		c.Outline(card.area, ui.Radius, 1, ui.White.Fade(0.7))
	}
	c.Rounded(label, ui.Radius, ground)
	c.Label(label.InsetXY(chipPadding/2, 0), name, ui.Style{Font: ui.Small, Color: ink, Align: ui.Center})

	if card.Animal == 0 {
		chip(c, card.area.Center().Sub(ui.Point{Y: chipHeight}), ui.Center, "Switched off", ui.Muted)
	}
	corner := card.area.Inset(ui.Gap)
	corner = corner.CutTop(ui.IconSize)
	card.breed.DrawBadge(c, &corner)
	if hit.Hovered && st.studio.ByBreed() {
		c.Tooltip(card.area, card.breed.Tip(), 0)
	} else if hit.Hovered && name != card.Label {
		c.Tooltip(card.area, card.Label, 0)
	}
	if hit.Pressed || hit.DoubleClicked {
		st.afterPanes = func() { st.pickCard(card, hit.DoubleClicked) }
	}
}

func (st *Stage) pickCard(card card, loop bool) {
	switch {
	case st.studio.Chosen(card.Cell):
	case st.studio.ByBreed():
		st.ChooseBreed(card.breed)
	default:
		st.studio.Play(card.Behavior)
	}
	if loop {
		st.studio.Show(studio.Loop)
	}
}
