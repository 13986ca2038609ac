package timeline

import (
	"fmt"

	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/timing"
	"petpreview/engine"
	"petpreview/pets"
)

// tooltipOn shows a tooltip while the pointer rests on r.
func tooltipOn(c *ui.Context, hit ui.Hit, r ui.Rect, text func() string) {
	if hit.Hovered && !hit.Held && r.Contains(hit.Pos) {
		c.Tooltip(r, text(), 0)
	}
}

// writeFitting puts in r the first text that fits, if any.
func writeFitting(c *ui.Context, r ui.Rect, style ui.Style, texts ...string) {
	style.Font = ui.Small
	for _, text := range texts {
		if c.TextWidth(text, style.Font) <= r.W {
			c.Label(r, text, style)
			return
		}
	}
}

func (t *Timeline) runs(c *ui.Context, sc scale, lane ui.Rect, track *timing.Track, hit ui.Hit) {
	for _, run := range track.Runs {
		if !run.Overlaps(sc.page) {
			continue
		}
		box := sc.within(lane, run.Span).InsetXY(0.5, 2)
		ground, ink := ui.Control, ui.Muted
		if run.Contains(t.now()) {
			ground, ink = ui.Accent.Fade(0.3), ui.Text
		}
		c.Rounded(box, 3, ground)
		writeFitting(c, box.InsetXY(ui.Gap, 0), ui.Style{Color: ink}, run.Behavior)
		tooltipOn(c, hit, box, func() string {
			if run.To == track.To {
				return fmt.Sprintf("%s, from tick %d", run.Behavior, run.From)
			}
			return fmt.Sprintf("%s: %s, %d ms", run.Behavior, timing.Ticks(run.Length()), run.Length().Millis())
		})
	}
}

func (t *Timeline) frames(c *ui.Context, sc scale, lane ui.Rect, track *timing.Track, hit ui.Hit) {
	selected, _ := t.selected()
	for _, frame := range track.Frames {
		if !frame.Overlaps(sc.page) {
			continue
		}
		box := sc.within(lane, frame.Span).InsetXY(0.5, 1)
		e, isEntry := t.entryOf(frame)
		isSelected := isEntry && selected.includes(e)
		t.frame(c, box, frame, isSelected)
		if !isSelected { // Its tooltip would cover the bar that says the same.
			tooltipOn(c, hit, box, func() string { return t.frameTip(frame, isEntry) })
		}
		if isEntry {
			drawFlags(c, box, e.Animation[e.first()])
		}
	}
}

func (t *Timeline) frameTip(frame timing.Frame, isEntry bool) string {
	rules := t.studio.World().Rules()
	text := fmt.Sprintf("Cell %d: %s", frame.Pose.SheetCell, frame.Describe(rules))
	if frame.Timed() {
		text += fmt.Sprintf(", which really take %d ms", frame.Lasts(rules).Millis())
	}
	if isEntry {
		text += ". Click to edit it, drag it to another place, or drag its right edge to change its length"
	}
	return text + "."
}

// thumbnail is the side of a cell's picture in the lane.
const thumbnail = 32

// frame draws one stay on a cell: its thumbnail, and as much of its timing as fits.
func (t *Timeline) frame(c *ui.Context, box ui.Rect, frame timing.Frame, selected bool) {
	s := t.studio
	ground, ink := ui.Control, ui.Muted
	if frame.Contains(t.now()) {
		ground, ink = ui.Strong, ui.Text
	}
	c.Rounded(box, 3, ground)
	if selected {
		c.Rounded(box, 3, ui.Selection)
		defer c.Outline(box, 3, 1.5, ui.Accent)
	}
	if box.W < thumbnail/2 {
		return
	}

	text := box.InsetXY(3, 0)
	picture := box.CutTop(thumbnail + 2)
	picture = picture.CutLeft(thumbnail + 4)
	c.Clip(picture, func() {
		pose := frame.Pose
		sprite := ui.Sprite{Picture: s.Front().Pictures().Image(pose.Asset), Src: pose.Src, Mirrored: pose.Mirrored}
		c.Picture(picture.Centered(thumbnail, thumbnail), sprite)
	})
	beside := ui.Rect{X: picture.Right(), Y: picture.Y, W: text.Right() - picture.Right(), H: picture.H}
	if box.H >= ui.Small.LineHeight()-2 {
		number := fmt.Sprint(frame.Pose.SheetCell)
		writeFitting(c, beside.CutTop(beside.H/2), ui.Style{Color: ui.Muted}, "Cell "+number, number)
		text.CutTop(picture.H)
	} else {
		text = beside.CutTop(beside.H / 2)
		text.W += 2 // into the box's margin, for want of room
	}
	writeFitting(c, text, ui.Style{Color: ink}, lengths(frame, s.World().Rules())...)
}

// drawFlags shows beside an entry's thumbnail that it hits the ground, or hops.
func drawFlags(c *ui.Context, box ui.Rect, entry pets.Entry) {
	room := ui.Rect{X: box.X + thumbnail + 4, Y: box.Y + thumbnail/2 + 1, W: box.W - thumbnail - 4, H: ui.IconSize}
	if entry.HitGround && room.W >= ui.IconSize {
		c.Icon(room.CutLeft(ui.IconSize+2), ui.IconPaw, ui.Note)
	}
	if entry.Jump && room.W >= ui.IconSize {
		c.Icon(room.CutLeft(ui.IconSize+2), ui.IconHop, ui.Note)
	}
}

// lengths returns a frame's timing in ever fewer words.
func lengths(frame timing.Frame, rules engine.Rules) []string {
	if !frame.Timed() {
		return []string{frame.Describe(rules), frame.Written()}
	}
	ticks := timing.Ticks(frame.Lasts(rules))
	return []string{frame.Describe(rules), frame.Written() + ", " + ticks, ticks}
}

// frameOnShow returns what the animal in focus shows now, without its span.
func (t *Timeline) frameOnShow() timing.Frame {
	a := t.studio.Animal()
	return timing.Frame{Behavior: a.Behavior(), Showing: a.Showing()}
}

// marks flags the entries that the game skips, and the errors that it raises.
func (t *Timeline) marks(c *ui.Context, sc scale, lane ui.Rect, track *timing.Track, hit ui.Hit) {
	for _, mark := range track.Marks {
		if !sc.page.Contains(mark.Tick) {
			continue
		}
		ink, icon, text := ui.Error, ui.IconError, "The game would crash here: "+mark.Fault
		if e := mark.Skipped; e != nil {
			ink, icon = ui.Warning, ui.IconWarning
			text = fmt.Sprintf("Skipped: cell %d, %d ms. ", e.Frame, e.Duration) +
				"After another animation's end, the game does not show a first entry."
		}
		x := sc.at(mark.Tick)
		flag := ui.Rect{X: x - ui.IconSize/2, Y: lane.Y, W: ui.IconSize, H: ui.IconSize}.Within(lane)
		c.Fill(ui.Rect{X: x - 1, Y: lane.Y, W: 2, H: lane.H}, ink)
		c.Circle(flag.Center(), ui.IconSize/2+1, ui.Background)
		c.Icon(flag, icon, ink)
		flagHit := c.Region(text, flag)
		if flagHit.Hovered && !hit.Held {
			c.Tooltip(flag, text, 0)
		}
		// A skipped entry has no box of its own to click.
		if run, ok := track.RunAt(mark.Tick); ok && flagHit.Clicked && mark.Skipped != nil {
			t.Select(run.Behavior, []int{0})
		}
	}
}

// hops draws each hop's height as a curve.
func (t *Timeline) hops(c *ui.Context, sc scale, lane ui.Rect, track *timing.Track) {
	const highest = 57
	var curve []ui.Point
	for tick := max(sc.page.From, track.From); tick <= sc.page.To; tick++ {
		height := min(1, float64(-track.At(tick).Hop)/highest)
		if height > 0 || len(curve) > 0 {
			curve = append(curve, ui.Point{X: sc.at(tick), Y: lane.Bottom() - 1 - height*(lane.H-3)})
		}
		if len(curve) > 1 && (height <= 0 || tick == sc.page.To) {
			c.Polyline(curve, 1.5, ui.Note)
			curve = nil
		}
	}
}
