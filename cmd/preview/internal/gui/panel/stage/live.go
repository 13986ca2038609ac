package stage

import (
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/engine"
	"petpreview/pets"
	"petpreview/render"
)

// steer walks the farmer by W, A, S and D.
func (st *Stage) steer(c *ui.Context) {
	axis := func(less, more ui.Key) (n int) {
		if c.Held(less) {
			n--
		}
		if c.Held(more) {
			n++
		}
		return n
	}
	st.studio.Steer(engine.Steer{X: axis('A', 'D'), Y: axis('W', 'S')})
}

func (st *Stage) live(c *ui.Context, p pane) {
	w := p.playback.History.World()
	a, place := w.Animal(st.studio.Focus()), w.Scene().Place
	hit, drag := st.pointer(c, p)

	whole := place.Bounds().Grow(pets.TileSize / 2)
	if place.Bounds().Empty() {
		whole = a.Cell().Grow(2 * pets.TileSize)
	}
	follow := st.studio.Playing() && drag == ui.Point{}
	// Of a large place, a fitted view shows only so much, so that the animals stay large.
	size := whole.Max.Sub(whole.Min)
	size = pets.Point{X: min(size.X, 19*pets.TileSize), Y: min(size.Y, 13*pets.TileSize)}
	camera := st.followers[p.index].aim(st.camera(c, p, size), place, a, drag.Mul(c.Scale()), follow)

	p.canvas.Reset(camera)
	p.canvas.Ground(w)
	st.tileGrid(p)
	st.guides(p, a, func() {
		p.canvas.Figures(w)
		p.canvas.Weather(w)
	})
	screen := w.Scene().Screen
	if !screen.Empty() {
		p.canvas.Outline(screen, ui.White.Premultiplied())
	}
	c.Stage(p.area, p.canvas.List())

	if !screen.Empty() {
		corner := p.logical(c, camera, screen)
		chip(c, ui.Point{X: corner.X + ui.Gap, Y: corner.Y + ui.Gap}, ui.Left, "The game's screen", ui.White)
	}
	cell := p.logical(c, camera, render.PoseOf(a).Cell)
	if _, emoting := a.Emote(); w.Animal(2) != nil && !emoting {
		focusMark(c, ui.Point{X: cell.Center().X, Y: cell.Y})
	}
	if a.Staged() {
		cell.H += chipHeight // its mark comes first
	}
	st.missingCues(c, p, cell)
	st.drawOrders(c, p, camera, hit)
	st.touch(c, hit, w, camera.ToWorld(p.device(c, hit.Pos)))
}

// focusMark points down at the animal that the panels are about.
func focusMark(c *ui.Context, tip ui.Point) {
	for _, layer := range []struct {
		size, drop float64
		color      ui.Color
	}{{7, 2, ui.Background}, {4.5, 0, ui.Accent}} {
		top := tip.Y + layer.drop - layer.size*1.4
		c.Polygon([]ui.Point{{X: tip.X - layer.size, Y: top}, {X: tip.X + layer.size, Y: top},
			{X: tip.X, Y: tip.Y + layer.drop}}, layer.color)
	}
}

// touch pets or mounts the animal under the pointer when it is clicked.
func (st *Stage) touch(c *ui.Context, hit ui.Hit, w *engine.World, at pets.Point) {
	under := animalAt(w, at)
	if under == nil {
		return
	}
	if hit.Hovered {
		c.Window.Cursor = ui.CursorHand
	}
	if id := under.ID(); hit.Pressed {
		st.studio.FocusOn(id)
		st.studio.Do(clickOn(under))
	}
}

// animalAt returns the foremost animal whose frame covers a point, or nil.
func animalAt(w *engine.World, at pets.Point) (front *engine.Animal) {
	for a := range w.Animals() {
		if render.PoseOf(a).Cell.Contains(at) && (front == nil || a.Box().Centre().Y >= front.Box().Centre().Y) {
			front = a
		}
	}
	return front
}

func (st *Stage) tileGrid(p pane) {
	if st.grid {
		p.canvas.Grid(pets.TileSize)
	}
}
