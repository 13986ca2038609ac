package stage

import (
	"petpreview/cmd/preview/internal/gui/panel/orders"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/pets"
	"petpreview/render"
)

// refusalShown is how long a refusal stays beside its animal.
const refusalShown = 2 * pets.TicksPerSecond

// drawOrders marks the animals that are staged, and offers orders on a right click.
func (st *Stage) drawOrders(c *ui.Context, p pane, camera render.Camera, hit ui.Hit) {
	w := p.playback.History.World()
	last, tick, _ := w.LastOrder()
	for a := range w.Animals() {
		cell := p.logical(c, camera, a.Cell())
		if !c.Visible(cell) {
			continue
		}
		at := ui.Point{X: cell.Center().X, Y: cell.Bottom() + 2}
		switch {
		case !last.OK() && last.Order.Animal == a.ID() && w.Tick()-tick < refusalShown:
			chip(c, at, ui.Center, "Order refused", ui.Error)
		case a.Staged():
			chip(c, at, ui.Center, "Staged: "+orders.Status(w, a), ui.Warning)
		}
	}
	if st.Orders == nil {
		return
	}
	if hit.RightClicked {
		at := camera.ToWorld(p.device(c, hit.Pos))
		st.Orders.OpenMenu(c, animalAt(w, at), at)
	}
	if p.index == 0 {
		st.Orders.Menu(c)
	}
}
