package timeline

import (
	"fmt"

	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/timing"
	"petpreview/engine"
)

// explain shows a tooltip while the pointer rests on r.
func explain(c *ui.Context, hit ui.Hit, r ui.Rect, text func() string) {
	if hit.Hovered && !hit.Held && r.Contains(hit.Pos) {
		c.Tooltip(r, text(), 0)
	}
}

// write puts in r the first text that fits, if any.
func write(c *ui.Context, r ui.Rect, style ui.Style, texts ...string) {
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
		if run.Contains(t.studio.Tick()) {
			ground, ink = ui.Accent.Fade(0.3), ui.Text
		}
		c.Rounded(box, 3, ground)
		write(c, box.InsetXY(ui.Gap, 0), ui.Style{Color: ink}, run.Behavior)
		explain(c, hit, box, func() string {
			if run.To == track.To {
				return fmt.Sprintf("%s, from tick %d", run.Behavior, run.From)
			}
			return fmt.Sprintf("%s: %s, %d ms", run.Behavior, timing.Ticks(run.Length()), run.Length().Millis())
		})
	}
}

func (t *Timeline) frames(c *ui.Context, sc scale, lane ui.Rect, track *timing.Track, hit ui.Hit) {
	for _, frame := range track.Frames {
		if frame.Overlaps(sc.page) {
			t.frame(c, sc.within(lane, frame.Span).InsetXY(0.5, 1), frame, hit)
		}
	}
}

// frame draws one stay on a frame: its thumbnail, and as much of its timing as fits.
func (t *Timeline) frame(c *ui.Context, box ui.Rect, frame timing.Frame, hit ui.Hit) {
	const thumbnail = 32
	s := t.studio
	rules := s.World().Rules()
	ground, ink := ui.Control, ui.Muted
	if frame.Contains(s.Tick()) {
		ground, ink = ui.Strong, ui.Text
	}
	if frame.Showing.Kind == engine.Playing && s.Trial().Has(frame.Behavior, frame.Showing.Entry) {
		ink = ui.Warning
	}
	c.Rounded(box, 3, ground)
	explain(c, hit, box, func() string {
		text := fmt.Sprintf("Frame %d: %s", frame.Pose.Frame, frame.Describe(rules))
		if t.resizable(frame) {
			text += ". Drag its right edge to try another length."
		}
		return text
	})
	if box.W < thumbnail/2 {
		return
	}

	words := box.InsetXY(2, 0)
	picture := box.CutTop(thumbnail + 2)
	picture = picture.CutLeft(thumbnail + 4)
	c.Clip(picture, func() {
		sprite := ui.Sprite{Picture: s.Front().Pictures().Image(frame.Pose.Asset), Src: frame.Pose.Src,
			Mirrored: frame.Pose.Mirrored}
		c.Picture(picture.Centered(thumbnail, thumbnail), sprite)
	})
	beside := ui.Rect{X: picture.Right(), Y: picture.Y, W: words.Right() - picture.Right(), H: picture.H}
	number := fmt.Sprint(frame.Pose.Frame)
	if box.H >= ui.Small.LineHeight()-2 {
		write(c, beside, ui.Style{Color: ui.Muted}, "frame "+number, number)
		words.CutTop(picture.H)
	} else {
		words = beside
	}
	write(c, words, ui.Style{Color: ink}, lengths(frame, rules)...)
}

// lengths returns a frame's timing in ever fewer words.
func lengths(frame timing.Frame, rules engine.Rules) []string {
	written, lasts := frame.Showing.Written, frame.Lasts(rules)
	switch frame.Showing.Kind {
	case engine.Resting:
		return []string{"at rest"}
	case engine.Held:
		return []string{frame.Describe(rules), "held"}
	case engine.Cycling:
		return []string{frame.Describe(rules), timing.Ticks(lasts), fmt.Sprintf("%dt", lasts)}
	default:
		return []string{
			frame.Describe(rules), fmt.Sprintf("%d ms = %s", written, timing.Ticks(lasts)),
			fmt.Sprintf("%d = %dt", written, lasts), fmt.Sprintf("%dt", lasts),
		}
	}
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
			text = fmt.Sprintf("Skipped: frame %d, %d ms. After another animation's end, the game does not show a first entry.",
				e.Frame, e.Duration)
		}
		x := sc.at(mark.Tick)
		flag := ui.Rect{X: x - ui.IconSize/2, Y: lane.Y, W: ui.IconSize, H: ui.IconSize}.Within(lane)
		c.Fill(ui.Rect{X: x - 1, Y: lane.Y, W: 2, H: lane.H}, ink)
		c.Circle(flag.Center(), ui.IconSize/2+1, ui.Background)
		c.Icon(flag, icon, ink)
		if flagHit := c.Region(text, flag); flagHit.Hovered && !hit.Held {
			c.Tooltip(flag, text, 0)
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
