package stage

import (
	"fmt"
	"slices"

	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/pets"
)

// bar cuts the stage's controls off the top of *r. They wrap where it is narrow.
func (st *Stage) bar(c *ui.Context, r *ui.Rect) {
	c.Fill(*r, ui.Panel)
	col := c.Column(r.Inset(ui.Gap))
	flow := col.Flow(ui.ControlHeight)
	icon := func(a action.Action, on bool) { st.actions.Icon(c, flow.Next(ui.ControlHeight), a, on) }
	s, view := st.studio, st.studio.View()

	switch view {
	case studio.Gallery:
		st.galleryChoice(c, flow)
		st.facingChoice(c, flow)
		st.displayButton(c, flow)
	case studio.WholeSheet:
		st.facingChoice(c, flow)
		toggle(flow, "Baseline", "A line under the feet, in every cell", &st.baseline)
		if s.Comparison().Kind.OfPictures() {
			toggle(flow, "Differences", "Paint over the pixels in which A and B differ", &st.differences)
		}
	default:
		st.touchButtons(c, flow)
		icon(action.Flip, false)
		if view != studio.Live {
			st.facingChoice(c, flow)
		}
		if st.roomForOverlays(r.W) {
			icon(action.Onion, st.onion)
			icon(action.Grid, st.grid)
			icon(action.Overlays, st.overlaid)
		}
		st.displayButton(c, flow)
	}
	st.compareButton(c, flow)
	if len(s.Playbacks()) > 1 {
		icon(action.Swap, s.Front() != s.Playbacks()[0])
	}
	st.zoomChoice(c, flow)
	if flow.Fits(ui.ControlHeight) { // It is in the zoom's menu too, so not worth a row of its own.
		icon(action.Fit, st.zoom[view] == 0)
	}

	r.CutTop(col.Y - r.Y)
}

// roomForOverlays reports whether a bar of some width has room for the overlays'
// own buttons. They are under Display too, so not worth a second row.
func (st *Stage) roomForOverlays(width float64) bool {
	const alone, comparing = 440, 520
	if len(st.studio.Playbacks()) > 1 {
		return width >= comparing
	}
	return width >= alone
}

func toggle(flow *ui.Flow, label, tip string, on *bool) {
	if flow.Button(ui.Button{Label: label, Tip: tip, Flat: true, On: *on}) {
		*on = !*on
	}
}

func (st *Stage) galleryChoice(c *ui.Context, flow *ui.Flow) {
	choices := []ui.Button{
		{Label: "Behaviours", Tip: "Every behaviour of this breed", Key: action.ShowGallery.Key()},
		{Label: st.studio.Subject().LooksTitle(), Tip: "Every breed in this behaviour", Key: action.ShowGallery.Key()},
	}
	selected := 0
	if st.studio.ByBreed() {
		selected = 1
	}
	if c.Segmented(flow.Next(c.SegmentedWidth(choices)), choices, &selected) {
		st.studio.ShowByBreed(selected == 1)
	}
}

// facings are offered in this order, and then all four at once.
var facings = []pets.Direction{pets.Down, pets.Right, pets.Up, pets.Left}

// facingChoices returns how many choices of facing the view has, and the present one.
func (st *Stage) facingChoices() (count, selected int) {
	count, selected = len(facings), slices.Index(facings, st.studio.Facing())
	if st.studio.View() == studio.Loop {
		count++
		if st.studio.AllFacings() {
			selected = len(facings)
		}
	}
	return count, selected
}

func (st *Stage) chooseFacing(i int) {
	st.studio.ShowAllFacings(i == len(facings))
	if i < len(facings) {
		st.studio.Face(facings[i])
	}
}

func (st *Stage) nextFacing() {
	count, selected := st.facingChoices()
	st.chooseFacing((selected + 1) % count)
}

func (st *Stage) facingChoice(c *ui.Context, flow *ui.Flow) {
	key := action.NextFacing.Key()
	count, selected := st.facingChoices()
	choices := []ui.Button{
		{Icon: ui.IconDown, Tip: "Facing down", Key: key},
		{Icon: ui.IconRight, Tip: "Facing right", Key: key},
		{Icon: ui.IconUp, Tip: "Facing up", Key: key},
		{Icon: ui.IconLeft, Tip: "Facing left", Key: key},
		{Label: "All", Tip: "All four facings", Key: key},
	}[:count]
	if c.Segmented(flow.Next(c.SegmentedWidth(choices)), choices, &selected) {
		st.chooseFacing(selected)
	}
}

func (st *Stage) zoomChoice(c *ui.Context, flow *ui.Flow) {
	const name = "zoom"
	button := ui.Button{Label: fmt.Sprintf("%d×", st.shownZoom), Tip: "Zoom: keys 1 to 6, or the wheel", Flat: true}
	if r := flow.Next(1.5 * ui.ControlHeight); c.Button(r, button) {
		c.OpenPopup(name, r)
	}
	if !c.PopupOpen(name) {
		return
	}
	items := make([]ui.Button, len(zooms))
	for i, zoom := range zooms {
		items[i] = ui.Button{Label: fmt.Sprintf("%d×", zoom), On: zoom == st.shownZoom, Key: zoomKey(zoom)}
		if zoom == gameZoom {
			items[i].Label += ", the game's size"
		}
	}
	switch i, ok := c.Menu(name, append(items, ui.Button{}, action.Fit.Labelled())); {
	case ok && i < len(zooms):
		st.zoom[st.studio.View()] = zooms[i]
	case ok:
		st.actions.Run(c, action.Fit)
	}
}
