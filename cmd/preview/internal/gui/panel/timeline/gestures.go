package timeline

import (
	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/edits"
	"petpreview/cmd/preview/internal/gui/panel/sheet"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/timing"
	"petpreview/cmd/preview/internal/words"
)

// lane is the lane of cells, as one frame of the window has it.
type lane struct {
	ui.Rect
	scale
	track *timing.Track
}

// frameAt returns the frame under a point of the lane, or the nearest on the page.
func (l lane) frameAt(x float64) (frame timing.Frame, box ui.Rect) {
	tick := min(max(l.tick(x), l.page.From, l.track.From), l.page.To-1, l.track.To-1)
	if i := l.track.FrameAt(tick); i >= 0 {
		frame = l.track.Frames[i]
	}
	return frame, l.within(l.Rect, frame.Span)
}

// gapAt returns the place before which something that is let go at x would stand, and where that gap is drawn.
func gapAt(e entries, box ui.Rect, x float64) (before int, at float64) {
	if x < box.Center().X {
		return e.first(), box.X
	}
	return e.first() + 1, box.Right()
}

func drawGap(c *ui.Context, l lane, x float64, text string) {
	c.Fill(ui.Rect{X: x - 1.5, Y: l.Y, W: 3, H: l.H}.Within(l.Rect), ui.White)
	tag(c, l.Rect, x+ui.Gap, text)
}

// touchEntries lets the user select entries and drag them to another place, and reports whether the pointer is
// busy with that.
func (t *Timeline) touchEntries(c *ui.Context, l lane, hit ui.Hit) bool {
	frame, box := l.frameAt(hit.Pos.X)
	under, onEntry := t.entryOf(frame)
	selected, _ := t.selected()
	modifiers := c.Input().Modifiers
	if hit.Pressed || hit.RightClicked {
		t.onEntries = onEntry && l.Contains(hit.Pos)
		// A press within the selection may be the start of dragging all of it.
		if t.onEntries && (!selected.includes(under) || modifiers != 0) {
			t.click(under, modifiers)
		}
		if t.onEntries && hit.RightClicked {
			c.OpenMenu(entryMenu)
		}
	}
	if !hit.Held || !t.onEntries {
		return false
	}
	selected, _ = t.selected()
	switch {
	case !onEntry:
	case hit.Dragging && selected.places != nil && selected.ID == under.ID:
		before, x := gapAt(under, box, hit.Pos.X)
		c.Window.Cursor = ui.CursorMove
		drawGap(c, l, x, "Move here")
		if hit.Released {
			t.move(selected, before)
		}
	case hit.Released && !hit.Dragging && modifiers == 0:
		t.Select(under.ID, under.places)
		t.show(frame)
	}
	return true
}

// show goes to a frame that was clicked. A loop that is playing plays on, so that each change is seen at once.
func (t *Timeline) show(frame timing.Frame) {
	if s := t.studio; s.View() == studio.Live || !s.Playing() {
		s.SetPlaying(false)
		s.Seek(max(frame.From, t.page.From))
	}
}

// receiveCells takes cells that are dragged from the sheet: onto an entry to replace its cell, or between two.
func (t *Timeline) receiveCells(c *ui.Context, l lane, area ui.Rect) (hovering bool) {
	load := c.Carried(sheet.Cells)
	if load.Items == nil || !area.Contains(load.At) {
		return false
	}
	frame, box := l.frameAt(load.At.X)
	b, inData := t.behavior(frame.Behavior)
	under, onEntry := t.entryOf(frame)
	const widestGap = 16
	switch {
	case !inData:
		tag(c, l.Rect, load.At.X, frame.Behavior+" is built into the game")
	case onEntry && box.InsetXY(min(box.W/4, widestGap), 0).Contains(ui.Point{X: load.At.X, Y: box.Y}):
		c.Outline(box, 3, 2, ui.White)
		tag(c, l.Rect, box.X, "Replace")
		if load.Dropped {
			t.replaceCells(under, load.Items)
		}
	case onEntry:
		before, x := gapAt(under, box, load.At.X)
		drawGap(c, l, x, "Insert here")
		if load.Dropped {
			t.insertCells(b, before, load.Items)
		}
	default:
		c.Outline(l.Rect, 3, 2, ui.White)
		tag(c, l.Rect, load.At.X, appending(b))
		if load.Dropped {
			t.insertCells(b, len(b.Animation), load.Items)
		}
	}
	return true
}

func appending(b edits.Behavior) string {
	if b.Animation == nil && b.WalkInDirection {
		return "Use in place of the built-in walk"
	}
	return "Add to " + b.ID
}

func (t *Timeline) replaceCells(e entries, cells []int) {
	label := "Replace " + words.Count(len(cells), "cell") + " of " + e.ID
	t.edit(label, e.ReplaceCells(e.first(), cells), e.ID, edits.Places(e.first(), len(cells)))
}

// receiveSound takes a sound file that is dropped on an entry, or on a behaviour that has none.
func (t *Timeline) receiveSound(c *ui.Context, l lane, area ui.Rect) {
	paths := c.TakeDropped(area, edits.SoundExtensions...)
	if paths == nil {
		return
	}
	frame, _ := l.frameAt(c.Input().Mouse.X)
	b, inData := t.behavior(frame.Behavior)
	if !inData {
		c.Toast("Only a behaviour in a pet's data takes a sound. The Edit tab has its other voices.", ui.Note)
		return
	}
	e, onEntry := t.entryOf(frame)
	places := e.places
	t.fields.TakeSound(c, paths, func(cue string) []document.Edit { return b.SetSound(places, cue) })
	if onEntry {
		t.Select(b.ID, places)
	}
}
