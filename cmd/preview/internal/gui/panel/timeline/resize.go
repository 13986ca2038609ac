package timeline

import (
	"fmt"
	"math"

	"petpreview/cmd/preview/internal/edits"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/timing"
	"petpreview/engine"
	"petpreview/pets"
)

// grip is how near the pointer must be to an entry's edge to drag it.
const grip = 5.0

// resizing is an entry whose right edge is being dragged. If it is selected, the rest of the selection grows with it.
type resizing struct {
	active  bool
	entries entries    // as they were when the drag began
	length  pets.Ticks // of the dragged entry, then
	edge    float64    // where its edge was, then
	pushed  int        // how many frames on the page grow, up to that edge
	by      pets.Ticks
}

// edgeAt returns the drag that would begin at a point of the lane.
func (t *Timeline) edgeAt(l lane, x float64) (r resizing, found bool) {
	for _, frame := range l.track.Frames {
		// A narrow entry keeps its middle for being selected and moved.
		reach := min(grip, float64(frame.Length())*l.tickWidth()/3)
		if math.Abs(l.at(frame.To)-x) > reach || frame.Showing.Kind != engine.Playing {
			continue
		}
		e, ok := t.entryOf(frame)
		if !ok {
			continue
		}
		r = resizing{entries: e, length: e.Lengths(t.studio.Rules())[e.first()], edge: l.at(frame.To), pushed: 1}
		if selected, _ := t.selected(); selected.includes(e) {
			r.entries = selected
		}
		for _, earlier := range l.track.Frames {
			other, ok := t.entryOf(earlier)
			onPage := earlier.From >= l.page.From && earlier.From < frame.From
			if ok && onPage && r.entries.includes(other) && t.studio.View() != studio.Live {
				r.pushed++
			}
		}
		return r, true
	}
	return r, false
}

// dragEdge lets the user drag an entry's length, and reports whether the pointer is busy with that.
func (t *Timeline) dragEdge(c *ui.Context, l lane, hit ui.Hit) bool {
	r, s := &t.resize, t.studio
	if !r.active && (hit.Hovered && !hit.Held || hit.Pressed) && l.Contains(hit.Pos) {
		if edge, found := t.edgeAt(l, hit.Pos.X); found {
			c.Window.Cursor = ui.CursorResizeX
			*r = edge
			r.active = hit.Pressed
		}
	}
	if !r.active {
		return false
	}
	c.Window.Cursor = ui.CursorResizeX
	step := l.tickWidth() * float64(r.pushed)
	by := max(1-r.length, pets.Ticks(math.Round((hit.Pos.X-hit.Start.X)/step)))
	moved := hit.Dragging && by != r.by
	if moved {
		r.by = by
	}
	lengths := edits.Lengthened(r.entries.Lengths(s.Rules()), r.entries.places, r.by)
	switch {
	case hit.Released:
		r.active = false
		s.EndPreview()
		t.retime(r.entries, lengths)
	case moved:
		s.Preview(r.entries.Retime(lengths, s.Rules())...)
	}

	length := r.length + r.by
	box := ui.Rect{Y: l.Y, W: float64(length) * l.tickWidth(), H: l.H}
	box.X = r.edge + float64(r.by)*step - box.W
	c.Outline(box, 3, 1.5, ui.Accent)
	text := fmt.Sprintf("%d ms, shown for %s", timing.MillisFor(length, s.Rules()), timing.Ticks(length))
	tag(c, l.Rect, box.Right()+ui.Gap, text)
	return true
}

// abandonResize ends a drag whose release will never come, as when the lanes are hidden under it.
func (t *Timeline) abandonResize(c *ui.Context) {
	if t.resize.active && c.Input().Down&ui.MouseLeft == 0 {
		t.resize.active = false
		t.studio.EndPreview()
	}
}

// tag says in the lane what letting go would do.
func tag(c *ui.Context, lane ui.Rect, x float64, text string) {
	r := ui.Rect{X: x, Y: lane.Y, W: c.TextWidth(text, ui.Small) + 2*ui.Pad, H: laneHeight}.Within(lane)
	c.Rounded(r, ui.Radius, ui.Accent)
	c.Label(r, text, ui.Style{Font: ui.Small, Color: ui.OnAccent, Align: ui.Center})
}
