package stage

import (
	"cmp"
	"image"
	"math"
	"math/bits"
	"slices"

	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/engine"
	"petpreview/pets"
	"petpreview/render"
)

// A zoom is how many logical units a sheet pixel covers. A view whose zoom is 0
// fits itself to the stage.
const gameZoom = int(pets.SheetScale)

var zooms = []int{1, 2, 3, 4, 6, 8, 12, 16, 24, 32}

// Zoom returns the zoom of the Live view.
func (st *Stage) Zoom() int { return cmp.Or(st.zoom[studio.Live], gameZoom) }

// SetZoom sets the zoom of the Live view to the nearest that is on offer. Zero is
// the game's size.
func (st *Stage) SetZoom(zoom int) {
	st.zoom[studio.Live] = zoomAtMost(float64(cmp.Or(zoom, gameZoom)))
}

func zoomAtMost(limit float64) int {
	i := slices.IndexFunc(zooms, func(z int) bool { return float64(z) > limit })
	if i < 0 {
		i = len(zooms)
	}
	return zooms[max(0, i-1)]
}

// zoomKey returns the key from 1 to 6 that gives a zoom, if any. Each doubles the last.
func zoomKey(zoom int) ui.Key {
	if bits.OnesCount(uint(zoom)) != 1 {
		return 0
	}
	return ui.Key('0' + bits.Len(uint(zoom)))
}

func (st *Stage) zoomKeys(c *ui.Context) {
	for _, zoom := range zooms {
		if key := zoomKey(zoom); key != 0 && c.Pressed(key) {
			st.zoom[st.studio.View()] = zoom
		}
	}
}

// camera returns a camera for a pane at the view's zoom. If the view is to be
// fitted, the zoom is first set so that something of that size in the world fits.
func (st *Stage) camera(c *ui.Context, p pane, fit pets.Point) render.Camera {
	return st.cameraAt(c, p, zoomAtMost(min(p.area.W/float64(fit.X), p.area.H/float64(fit.Y))*float64(pets.SheetScale)))
}

// cameraAt is [Stage.camera] for a view that knows which zoom fits.
func (st *Stage) cameraAt(c *ui.Context, p pane, fitted int) render.Camera {
	zoom := &st.zoom[st.studio.View()]
	if st.fitting {
		*zoom, st.pan, st.followers, st.fitting = 0, ui.Point{}, [2]follower{}, false
		st.sheetPan = ui.Point{}
	}
	shown := cmp.Or(*zoom, fitted)
	st.shownZoom = shown
	return render.Camera{Size: c.Device(p.area).Size(), Scale: max(1, int(math.Round(float64(shown)*c.Scale())))}
}

// pointer makes a pane answer the mouse: the wheel zooms, and the middle button
// or Space drags. It returns the hit, and how far the picture was dragged.
func (st *Stage) pointer(c *ui.Context, p pane) (hit ui.Hit, dragged ui.Point) {
	hit = c.Region("stage", p.area)
	st.notches += c.Wheel("stage", p.area).Y
	if steps := int(st.notches); steps != 0 {
		st.notches = 0
		i := slices.Index(zooms, st.shownZoom) + steps
		st.zoom[st.studio.View()] = zooms[min(max(i, 0), len(zooms)-1)]
	}
	space := c.Held(ui.KeySpace)
	if space && hit.Hovered || hit.Panning {
		c.Window.Cursor = ui.CursorMove
	}
	if hit.Panning || space && hit.Held {
		return ui.Hit{}, hit.Delta
	}
	return hit, ui.Point{}
}

// device returns the pixel of a pane's drawing on which a point of the window falls.
func (p pane) device(c *ui.Context, at ui.Point) image.Point {
	return c.Device(ui.Rect{X: at.X, Y: at.Y}).Min.Sub(c.Device(p.area).Min)
}

// logical returns where in the window a pane's camera shows an area of the world.
func (p pane) logical(c *ui.Context, camera render.Camera, box engine.Box) ui.Rect {
	return c.Logical(camera.Rect(box).Add(c.Device(p.area).Min))
}

// follower is a camera that stays still until its animal nears the edge.
type follower struct {
	x, y    float64 // the middle of the view, in the world
	place   string
	dragged bool
}

// aim points a camera so that an animal is in view. The view is kept on the map,
// unless the user has dragged it off.
func (f *follower) aim(
	camera render.Camera, place *engine.Place, a *engine.Animal, drag ui.Point, follow bool,
) render.Camera {
	cell, view, bounds := a.Cell(), camera.View().Max, place.Bounds().Grow(pets.TileSize/2)
	bounds.Min.Y -= pets.TileSize / 2 // what stands on the top row rises above it
	if f.place != place.Name() {
		*f = follower{x: float64(cell.Centre().X), y: float64(cell.Centre().Y) - float64(view.Y)/16, place: place.Name()}
	}
	f.dragged = f.dragged || drag != ui.Point{}
	perPixel := float64(pets.SheetScale) / float64(camera.Scale)
	f.x, f.y = f.x-drag.X*perPixel, f.y-drag.Y*perPixel

	if !f.dragged && !place.Bounds().Empty() {
		f.x = keepWithin(f.x, view.X, bounds.Min.X, bounds.Max.X)
		f.y = keepWithin(f.y, view.Y, bounds.Min.Y, bounds.Max.Y)
	}
	if follow || !f.dragged {
		keep := cell.Grow(max(pets.TileSize/2, min(view.X, view.Y)/6)) // so that what lies ahead of it shows
		f.x = keepAround(f.x, view.X, keep.Min.X, keep.Max.X)
		f.y = keepAround(f.y, view.Y, keep.Min.Y, keep.Max.Y)
	}
	return camera.Centred(pets.Point{X: pets.Pixels(math.Round(f.x)), Y: pets.Pixels(math.Round(f.y))})
}

// keepWithin moves the middle of a view so that the view lies between two edges.
func keepWithin(middle float64, size, from, to pets.Pixels) float64 {
	return between(middle, float64(from+size/2), float64(to-size/2))
}

// keepAround moves the middle of a view so that the view holds two edges.
func keepAround(middle float64, size, from, to pets.Pixels) float64 {
	return between(middle, float64(to-size/2), float64(from+size/2))
}

// between clamps v, or if the limits cross, returns the point midway.
func between(v, least, most float64) float64 {
	if least > most {
		return (least + most) / 2
	}
	return min(max(v, least), most)
}
