package stage

import (
	"image"

	"petpreview/cmd/preview/internal/gui/panel/sheet"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/engine"
	"petpreview/pets"
	"petpreview/render"
)

// wholeSheet draws the Sheet view: the picture as the artist's editor shows it.
func (st *Stage) wholeSheet(c *ui.Context, p pane) {
	a := p.playback.History.World().Animal(st.studio.Focus())
	size := a.Cast().Sheet().Size
	fit := pets.Point{X: pets.Pixels(size.X), Y: pets.Pixels(size.Y)}.Mul(pets.SheetScale)
	zoom := float64(st.camera(c, p, fit.Add(pets.Point{X: 16, Y: 16})).Scale) / c.Scale()
	if st.sheetZoom != 0 && zoom != st.sheetZoom && st.zoom[st.studio.View()] != 0 {
		st.zoomAboutPointer(c, p, zoom/st.sheetZoom)
	}
	st.sheetZoom = zoom

	_, dragged := st.pointer(c, p)
	c.Fill(p.area, ui.Background)
	// Some of the sheet always stays in view.
	reach := ui.Point{X: float64(size.X), Y: float64(size.Y)}.Mul(zoom / 2)
	st.sheetPan.X = between(st.sheetPan.X, -reach.X-p.area.W/4, reach.X+p.area.W/4)
	st.sheetPan.Y = between(st.sheetPan.Y, -reach.Y-p.area.H/4, reach.Y+p.area.H/4)
	corner := c.Device(ui.Rect{X: p.area.Center().X + st.sheetPan.X - reach.X,
		Y: p.area.Center().Y + st.sheetPan.Y - reach.Y})
	area := c.Logical(image.Rectangle{Max: size.Mul(int(zoom*c.Scale() + 0.5))}.Add(corner.Min))

	// Side by side, A stays as it was painted and B shows where they differ.
	look := sheet.Look{Differences: st.differences && (st.inPlace || p.index > 0)}
	if st.baseline {
		look.Baseline = baselineOf(p.playback.Pictures(), a)
	}
	pointed := st.Sheet.DrawWhole(c, area, p.playback, look)
	st.sheetPan = st.sheetPan.Add(dragged).Add(pointed.Dragged)
	st.playingCell(c, p, area, a)
	if pointed.Text != "" {
		corner := ui.Point{X: p.area.X + ui.Pad + chipHeight, Y: p.area.Bottom() - ui.Gap - chipHeight}
		text := fitting(c, p.area.Right()-corner.X, pointed.Place+" · "+pointed.Text, pointed.Text)
		line := chip(c, corner, ui.Left, text, ui.Text)
		swatch := ui.Rect{X: p.area.X + ui.Gap, Y: line.Y, W: chipHeight, H: chipHeight}
		c.Checker(swatch, chipHeight/2)
		c.Fill(swatch, pointed.Color)
		c.Outline(swatch, 0, 1, ui.Strong)
	}
}

// zoomAboutPointer moves the sheet so that the pixel under the pointer stays there
// as the zoom changes by a factor.
func (st *Stage) zoomAboutPointer(c *ui.Context, p pane, factor float64) {
	var pointer ui.Point
	if p.area.Contains(c.Input().Mouse) {
		pointer = c.Input().Mouse.Sub(p.area.Center())
	}
	st.sheetPan = pointer.Add(st.sheetPan.Sub(pointer).Mul(factor))
}

// playingCell plays the animation in a corner of the pane, if the sheet leaves that free.
func (st *Stage) playingCell(c *ui.Context, p pane, sheet ui.Rect, a *engine.Animal) {
	const side = 144
	p.area = ui.Rect{X: p.area.Right() - ui.Pad - side, Y: p.area.Y + ui.Pad, W: side, H: side}
	if !p.area.Inset(-ui.Pad).Intersect(sheet).Empty() {
		return
	}
	cell, size := a.Cast().Sheet().Cell, c.Device(p.area).Size()
	camera := render.Camera{Size: size, Scale: max(1, size.X/(max(cell.X, cell.Y)+4))}
	w := p.playback.History.World()
	p.canvas.Reset(camera)
	p.canvas.BackdropFor(w, st.backdrop)
	p.canvas.Aim(cameraOnCell(camera, a, size.Div(2)))
	p.canvas.Animal(w, a)
	c.Stage(p.area, p.canvas.List())
}
