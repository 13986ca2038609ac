// Package ui is the window's immediate-mode widget kit. It knows nothing of any
// window system: an [Input] goes in, panels call the widgets of a [Context], and
// an [Output] comes out, which a [Canvas] paints where it differs from the last.
//
//	func (p *panel) Frame(c *ui.Context) {
//		area := c.Bounds()
//		bar := area.CutTop(ui.BarHeight).Inset(ui.Gap)
//		if c.IconButton(bar.CutLeft(ui.ControlHeight), ui.IconPlay, "Play", ui.KeyEnter) || c.Pressed(ui.KeyEnter) {
//			p.playing = !p.playing
//		}
//		c.Scroll("options", area.CutRight(240), func(col *ui.Column) {
//			col.Heading("Overlays")
//			c.Checkbox(col.Control(), "Tile grid", &p.grid)
//			col.Paragraph("A tile is 16 sheet pixels.", ui.Style{Color: ui.Muted})
//		})
//		c.Stage(area, p.draw(c.Device(area).Size()))
//	}
//
// # Units
//
// Positions and sizes are in logical units, which the display scale turns into
// device pixels. Edges snap to whole pixels, so any fraction is safe.
//
// # Identity
//
// A widget is recognised from frame to frame by its label or id, and by its
// order among those of the same name. The context remembers scroll positions
// by id. The pointer belongs to the topmost widget that lay under it in the
// previous frame: later calls lie above earlier ones, and dialogs and popups
// above both, wherever in the frame they are called.
//
// # Keys
//
// A key given to a button is only named in its tooltip. Ask [Context.Pressed]
// for the key itself, so that it works while the button is hidden too.
// Whatever answers the pointer can also be reached by key: see [Context.Roam].
package ui
