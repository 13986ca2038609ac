package sheet

import (
	"image"

	"petpreview/cmd/preview/internal/edits"
	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/engine"
)

// iconPicker is the square that the user drags over the sheet to choose a breed's icon.
type iconPicker struct {
	on         bool
	viewBefore studio.View

	dragging bool
	corner   image.Point // of the square, while it is dragged
	grab     image.Point // from that corner to the pointer
}

var iconSize = image.Pt(edits.IconSize, edits.IconSize)

// PickIcon shows the chosen breed's sheet on the stage, with a square to drag.
func (p *Panel) PickIcon() {
	if !p.pickingIcon() {
		p.studio.EndSketch()
		p.icon = iconPicker{on: true, viewBefore: p.studio.View()}
		p.studio.Show(studio.WholeSheet)
	}
}

// pickingIcon also ends the picking once the stage shows something else.
func (p *Panel) pickingIcon() bool {
	p.icon.on = p.icon.on && p.studio.View() == studio.WholeSheet && p.studio.Subject().Kind == engine.Pet
	return p.icon.on
}

// iconSquare returns where the icon lies on the sheet. It is empty while the icon is in another picture.
func (p *Panel) iconSquare() image.Rectangle {
	if p.icon.dragging {
		return image.Rectangle{p.icon.corner, p.icon.corner.Add(iconSize)}
	}
	if breed := p.studio.Cast().Breed; breed.IconTexture == breed.Texture {
		return breed.IconSourceRect.Bounds()
	}
	return image.Rectangle{}
}

// touchIcon moves the square with the pointer. A press outside the square brings its middle there.
func (p *Panel) touchIcon(c *ui.Context, hit ui.Hit, at placedCell) {
	icon, pixel := &p.icon, at.pixelAt(hit.Pos)
	if hit.Hovered {
		c.Window.Cursor = ui.CursorMove
	}
	if hit.Pressed {
		icon.grab = iconSize.Div(2)
		if square := p.iconSquare(); pixel.In(square) {
			icon.grab = pixel.Sub(square.Min)
		}
		icon.dragging = true
	}
	// The cell under the pointer places the square, since the panel may set cells apart that touch on the sheet.
	if icon.dragging && (c.PointsAt(at.area) || hit.Pressed) {
		corner, last := pixel.Sub(icon.grab), p.chart.sheet.Size.Sub(iconSize)
		icon.corner = image.Pt(max(0, min(corner.X, last.X)), max(0, min(corner.Y, last.Y)))
	}
	if icon.dragging && c.Input().Down&ui.MouseLeft == 0 {
		icon.dragging = false
		p.studio.Edit("Pick the icon", edits.SetIcon(p.studio.Cast(), icon.corner)...)
	}
}

// drawSelection draws over a cell that it is selected, or its part of the icon's square.
func (p *Panel) drawSelection(c *ui.Context, at placedCell, slot ui.Rect) {
	if p.pickingIcon() {
		if square := p.iconSquare(); square.Overlaps(at.src) {
			c.Clip(at.area, func() {
				c.Outline(at.place(square), 0, 3, ui.Background)
				c.Outline(at.place(square), 0, 2, ui.White)
			})
		}
	} else if p.isSelected(c, at.index) {
		c.Fill(slot, ui.Selection)
		c.Outline(slot, 0, 1, ui.Accent)
	}
}

func (p *Panel) iconStrip(c *ui.Context, row ui.Rect) {
	done := ui.Button{Label: "Done", Key: action.Back.Key(), Primary: true}
	if c.Button(row.CutRight(c.ButtonWidth(done)), done) {
		p.Leave()
		return
	}
	text := "Click its face to place the icon's square."
	if square := p.iconSquare(); !square.Empty() {
		text = "Drag the square to choose the icon."
		c.Picture(row.CutLeft(ui.BarHeight).Centered(ui.BarHeight, ui.BarHeight),
			ui.Sprite{Picture: p.chart.picture, Src: square})
	}
	c.Label(row.InsetXY(ui.Gap, 0), text, ui.Style{})
}
