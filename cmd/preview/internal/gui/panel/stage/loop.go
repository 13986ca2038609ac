package stage

import (
	"image"

	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/timing"
	"petpreview/engine"
	"petpreview/pets"
	"petpreview/render"
)

// room returns the size that an animal needs, with its hop and its label.
func room(a *engine.Animal) pets.Point {
	cell := a.Cell()
	return cell.Max.Sub(cell.Min).Add(pets.Point{X: pets.TileSize / 4, Y: pets.TileSize})
}

// cameraOnCell returns the camera moved to show an animal's cell at a pixel of the drawing.
func cameraOnCell(camera render.Camera, a *engine.Animal, at image.Point) render.Camera {
	camera.Origin = pets.Point{}
	camera.Origin = a.Cell().Centre().Sub(camera.ToWorld(at))
	return camera
}

// loop draws the Loop and Treadmill views, in which each animal stays put.
func (st *Stage) loop(c *ui.Context, p pane) {
	w, cells := p.playback.History.World(), p.playback.Cells
	hit, drag := st.pointer(c, p)
	st.pan = st.pan.Add(drag)

	columns, rows := len(cells), 1
	if len(cells) > 1 && p.area.W < 2*p.area.H {
		columns, rows = len(cells)/2, 2
	}
	each := room(w.Animal(cells[0].Animal))
	fit := pets.Point{X: each.X * pets.Pixels(columns), Y: each.Y*pets.Pixels(rows) + pets.TileSize/2}
	camera := st.camera(c, p, fit)
	cameras := make([]render.Camera, len(cells))
	for i, cell := range cells {
		middle := ui.Point{
			X: p.area.X + p.area.W*(float64(i%columns)+0.5)/float64(columns),
			Y: p.area.Y + p.area.H*(float64(i/columns)+0.5)/float64(rows),
		}
		a := w.Animal(cell.Animal)
		middle.X = st.clearOfCard(middle.X, p.logical(c, camera, a.Cell()).W, p.area)
		cameras[i] = cameraOnCell(camera, a, p.device(c, middle.Add(st.pan)))
	}

	st.ground(p, camera, cameras[0])
	for i, cell := range cells {
		a := w.Animal(cell.Animal)
		p.canvas.Aim(cameras[i])
		st.guides(p, a, func() { p.canvas.Animal(w, a) })
	}
	st.drawPaws(p)
	c.Stage(p.area, p.canvas.List())

	for i, cell := range cells {
		a := w.Animal(cell.Animal)
		shown := p.logical(c, cameras[i], a.Cell())
		if len(cells) > 1 {
			chip(c, ui.Point{X: shown.Center().X, Y: shown.Bottom() + ui.Gap}, ui.Center, "facing "+a.Facing().String(), ui.Text)
		}
		if a.ID() == st.studio.Focus() {
			st.missingCues(c, p, shown)
			st.drawAim(c, p, cameras[i], a)
		}
		if at := cameras[i].ToWorld(p.device(c, hit.Pos)); render.PoseOf(a).Cell.Contains(at) {
			st.touchRehearsal(c, hit, a, at)
		}
	}
}

// ground starts the drawing with the backdrop, which on the treadmill moves
// under the animal, and is ruled.
func (st *Stage) ground(p pane, still, moving render.Camera) {
	if st.studio.View() != studio.Treadmill {
		p.canvas.Reset(still.Centred(pets.Point{}))
		p.canvas.BackdropFor(p.playback.History.World(), st.backdrop)
		st.tileGrid(p)
		return
	}
	p.canvas.Reset(moving)
	p.canvas.BackdropFor(p.playback.History.World(), st.backdrop)
	p.canvas.Grid(8 * pets.SheetScale)
	st.tileGrid(p)
	ruler(p.canvas, moving.View(), p.playback.History.World().Animal(p.playback.Cells[0].Animal))
}

// ruler lays a band beside an animal's path, with a mark for each sheet pixel.
func ruler(canvas *render.Canvas, view engine.Box, a *engine.Animal) {
	const pixel, width = pets.SheetScale, 3 * pets.SheetScale
	dark, light := ui.Background.Fade(0.75).Premultiplied(), ui.White.Fade(0.85).Premultiplied()
	// The band is worked out for a walk sideways, and turned for one up or down.
	turn := func(b engine.Box) engine.Box { return b }
	if !a.Facing().Sideways() {
		turn = func(b engine.Box) engine.Box {
			return engine.Box{Min: pets.Point{X: b.Min.Y, Y: b.Min.X}, Max: pets.Point{X: b.Max.Y, Y: b.Max.X}}
		}
	}
	view, edge := turn(view), turn(a.Cell()).Max.Y
	band := func(from, to, depth pets.Pixels) engine.Box {
		return turn(engine.Box{Min: pets.Point{X: from, Y: edge}, Max: pets.Point{X: to, Y: edge + depth}})
	}
	canvas.Fill(band(view.Min.X, view.Max.X+pixel, width), dark)
	for n := view.Min.X/(2*pixel) - 1; n*2*pixel <= view.Max.X; n++ {
		depth := pixel
		if n%4 == 0 {
			depth = width
		}
		canvas.Fill(band(n*2*pixel, n*2*pixel+pixel, depth), light)
	}
}

// touchRehearsal answers the pointer over a point of an animal's frame.
func (st *Stage) touchRehearsal(c *ui.Context, hit ui.Hit, a *engine.Animal, at pets.Point) {
	cursor := ui.CursorHand
	if st.measuring() {
		cursor = ui.CursorCrosshair
		st.slip.follow(hit, timing.PixelAt(render.PoseOf(a).Cell, at))
	}
	if hit.Hovered {
		c.Window.Cursor = cursor
	}
	if hit.Pressed {
		st.touchAnimal(a.ID())
	}
}
