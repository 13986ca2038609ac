package timeline

import (
	"fmt"
	"math"

	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/timing"
	"petpreview/engine"
	"petpreview/pets"
)

// grip is how near the pointer must be to an entry's edge to drag it.
const grip = 5.0

// resizing is an entry whose right edge is being dragged.
type resizing struct {
	active bool
	frame  timing.Frame
	left   float64 // where the entry began as the drag did
	ticks  pets.Ticks
}

// resizable reports whether a frame's length comes from an entry of the data.
func (t *Timeline) resizable(frame timing.Frame) bool {
	pet := t.studio.Cast().Pet
	if pet == nil || frame.Showing.Kind != engine.Playing {
		return false
	}
	b := pet.Behavior(frame.Behavior)
	return b != nil && frame.Showing.Entry < len(b.Animation)
}

// resizeEntry lets the user drag an entry's length, and reports whether the
// pointer is busy with that.
func (t *Timeline) resizeEntry(c *ui.Context, sc scale, lane ui.Rect, track *timing.Track, hit ui.Hit) bool {
	r := &t.resize
	rules := t.studio.World().Rules()
	if !r.active && (hit.Hovered || hit.Pressed) && lane.Contains(hit.Pos) {
		for _, frame := range track.Frames {
			if math.Abs(sc.at(frame.To)-hit.Pos.X) <= grip && t.resizable(frame) {
				c.Window.Cursor = ui.CursorResizeX
				lasts := frame.Lasts(rules)
				*r = resizing{active: hit.Pressed, frame: frame, left: sc.at(frame.To - lasts), ticks: lasts}
			}
		}
	}
	if !r.active {
		return false
	}
	c.Window.Cursor = ui.CursorResizeX
	if ticks := max(1, pets.Ticks(math.Round((hit.Pos.X-r.left)/sc.tickWidth()))); hit.Dragging && ticks != r.ticks {
		r.ticks = ticks
		t.setLength(r.frame, ticks)
	}
	box := ui.Rect{X: r.left, Y: lane.Y, W: float64(r.ticks) * sc.tickWidth(), H: lane.H}
	c.Outline(box, 3, 1.5, ui.Warning)
	text := fmt.Sprintf("%s, %d ms", timing.Ticks(r.ticks), r.ticks.Millis())
	tag := ui.Rect{X: box.Right() + ui.Gap, Y: lane.Y, W: c.TextWidth(text, ui.Small) + 2*ui.Pad,
		H: laneHeight}.Within(lane)
	c.Rounded(tag, ui.Radius, ui.Warning)
	c.Label(tag, text, ui.Style{Font: ui.Small, Color: ui.OnAccent, Align: ui.Center})
	r.active = hit.Held && !hit.Released
	return true
}

// nudge makes the entry on show so many ticks longer, or says why it cannot.
func (t *Timeline) nudge(c *ui.Context, by pets.Ticks) {
	s := t.studio
	a := s.Animal()
	if frame := (timing.Frame{Behavior: a.Behavior(), Showing: a.Showing()}); t.resizable(frame) {
		t.setLength(frame, max(1, s.World().Rules().Ticks(frame.Showing.Written)+by))
		return
	}
	c.Toast("The game times this frame itself. Only an entry of a pet's Animation has a length to change.", ui.Note)
}

// setLength tries an entry at a length. At the length that the files give it,
// the files' own number comes back.
func (t *Timeline) setLength(frame timing.Frame, ticks pets.Ticks) {
	s := t.studio
	if !t.resizable(frame) {
		return
	}
	rules, entry := s.World().Rules(), frame.Showing.Entry
	ms := s.Subject().Cast(s.Catalog()).Pet.Behavior(frame.Behavior).Animation[entry].Duration
	if rules.Ticks(ms) != ticks {
		ms = timing.MillisFor(ticks, rules)
	}
	s.Try(timing.DurationEdit(frame.Behavior, entry, ms))
}
