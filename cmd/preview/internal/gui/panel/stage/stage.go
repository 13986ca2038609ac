// Package stage is the middle of the window, where the animals are shown, with
// the controls for how they are looked at.
package stage

import (
	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/breeds"
	"petpreview/cmd/preview/internal/gui/panel/orders"
	"petpreview/cmd/preview/internal/gui/panel/sheet"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/engine"
	"petpreview/render"
)

// Stage draws the studio's playbacks.
type Stage struct {
	// Filter says whether the Gallery shows a behaviour.
	Filter func(behavior string) bool

	// Breeds returns those that the Gallery shows, and ChooseBreed answers a click on one.
	Breeds      func() []breeds.Breed
	ChooseBreed func(breeds.Breed)

	// Orders, unless it is nil, gives Live its right-click menu.
	Orders *orders.Controls

	// Sheet draws the Sheet view.
	Sheet *sheet.Panel

	// Deselect, unless it is nil, lets go of the timeline's selection, and reports whether there was one.
	Deselect func() bool

	studio  *studio.Studio
	actions *action.Set

	zoom      [studio.WholeSheet + 1]int // by view
	fitting   bool                       // the zoom is to be fitted in the next frame
	shownZoom int                        // in the last frame, fitted or not
	notches   float64                    // of the wheel, not yet spent
	followers [2]follower                // by pane
	pan       ui.Point                   // of Loop and Treadmill
	sheetPan  ui.Point
	sheetZoom float64 // of the Sheet view, in the last frame

	cards     []card          // of the Gallery, kept for their memory
	ponds     []render.Canvas // one for each swimmer in the Gallery
	pondsUsed int             // in this frame

	backdrop                render.Backdrop
	typedColor              string
	grid, onion             bool
	baseline, mirroredGhost bool
	differences             bool // between two sheets are painted over
	overlaid                bool
	overlays                render.Overlays
	inPlace                 bool // A and B take turns, and do not share the stage

	compareAnchor ui.Rect // where the menu of comparisons opens

	// afterPanes is a click that replaces the playbacks, and so must wait until they have been drawn.
	afterPanes func()

	canvases [2]render.Canvas
	tracker  studio.Tracker
	slip     slipTool
	stuck    stuckWatch
	revealed galleryPlace
}

// New returns a stage at the game's size, and binds its actions.
func New(s *studio.Studio, actions *action.Set) *Stage {
	st := &Stage{
		studio: s, actions: actions, Filter: func(string) bool { return true }, Sheet: sheet.New(s),
		zoom:     [studio.WholeSheet + 1]int{studio.Live: gameZoom},
		backdrop: render.Grass, differences: true,
		overlays: render.BoundingBox | render.NearbySquare | render.SoundRange | render.HopArc,
	}
	st.Breeds = func() []breeds.Breed { return breeds.All(s.Catalog(), s.Subject(), nil) }
	st.ChooseBreed = func(b breeds.Breed) { s.Choose(b.Subject) }
	actions.Switch(action.Grid, &st.grid)
	actions.Switch(action.Onion, &st.onion)
	actions.Switch(action.Overlays, &st.overlaid)
	actions.Bind(action.Fit, func() { st.fitting = true })
	actions.Bind(action.NextBackdrop, st.nextBackdrop)
	actions.Bind(action.NextFacing, st.nextFacing)
	actions.Bind(action.Flip, func() { s.Face(s.Facing().Opposite()) })
	actions.Bind(action.Stroke, func() { st.touchAnimal(s.Focus()) })
	actions.Bind(action.Back, st.back)
	actions.Bind(action.Bark, st.speakOrEat)
	actions.Bind(action.Swap, s.Swap)
	actions.Bind(action.MeasureSlip, st.toggleSlip)
	actions.Bind(action.SlowDown, func() { st.changeSpeed(-1) })
	actions.Bind(action.SpeedUp, func() { st.changeSpeed(1) })
	actions.BindUI(action.Compare, func(c *ui.Context) { c.OpenPopup(compareMenu, st.compareAnchor) })
	return st
}

// touchAnimal is what a click on an animal does: it picks a paw while slip is
// being measured, and otherwise pets or mounts it.
func (st *Stage) touchAnimal(id engine.ID) {
	if st.measuring() {
		st.pickPaw()
	} else {
		st.studio.Do(clickOn(st.studio.World().Animal(id)))
	}
}

// back puts the slip tool away, or returns from an endless field.
func (st *Stage) back() {
	switch {
	case st.measuring():
		st.toggleSlip()
	case st.Sheet.Busy():
		st.Sheet.Leave()
	case st.Deselect != nil && st.Deselect():
	case st.studio.OnEndlessGround():
		st.studio.GoHome()
	}
}

// Backdrop returns what the views other than Live show the animal against.
func (st *Stage) Backdrop() render.Backdrop { return st.backdrop }

// Draw fills r with the stage. With bare, it leaves out the bars of controls.
func (st *Stage) Draw(c *ui.Context, r ui.Rect, bare bool) {
	st.pondsUsed = 0
	st.steer(c)
	st.zoomKeys(c)
	st.aimKeys(c)
	st.compareAnchor = ui.Rect{X: r.X, Y: r.Y}
	if !bare {
		st.bar(c, &r)
		st.strips(c, &r)
	}
	st.compareMenu(c)

	playbacks := st.studio.Playbacks()
	if st.inPlace || len(playbacks) == 1 {
		playbacks = []*studio.Playback{st.studio.Front()}
	}
	if len(playbacks) == 1 {
		st.followers[1] = follower{}
	} else if st.followers[1] == (follower{}) {
		st.followers[0] = follower{} // so that both panes start from the same view
	}
	for i, playback := range playbacks {
		p := pane{playback: playback, canvas: &st.canvases[i], area: share(r, i, len(playbacks)), index: i}
		p.canvas.Pictures, p.canvas.Hats = playback.Pictures(), st.studio.Hats
		c.Clip(p.area, func() { st.drawPane(c, p) })
	}
	if act := st.afterPanes; act != nil {
		st.afterPanes = nil
		act()
	}
	st.slipCard(c, r)
	st.stuckHint(c, r)
	st.notices(c, r)
}

// pane is the part of the stage that shows one playback.
type pane struct {
	playback *studio.Playback
	canvas   *render.Canvas
	area     ui.Rect
	index    int
}

// share returns the i-th of n parts of r, cut across its longer side.
func share(r ui.Rect, i, n int) ui.Rect {
	const gap = 2
	if r.W >= r.H {
		r.W = (r.W - gap*float64(n-1)) / float64(n)
		r.X += (r.W + gap) * float64(i)
	} else {
		r.H = (r.H - gap*float64(n-1)) / float64(n)
		r.Y += (r.H + gap) * float64(i)
	}
	return r
}

func (st *Stage) drawPane(c *ui.Context, p pane) {
	switch st.studio.View() {
	case studio.Live:
		st.live(c, p)
	case studio.Gallery:
		st.gallery(c, p)
	case studio.WholeSheet:
		st.wholeSheet(c, p)
	case studio.Loop, studio.Treadmill:
		st.loop(c, p)
	}
	st.sideLabel(c, p)
}
