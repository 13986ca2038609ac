package workbench

import (
	"fmt"
	"math"
	"strings"

	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/engine"
)

func (w *Workbench) status(c *ui.Context, bar ui.Rect) {
	c.Fill(bar, ui.Panel)
	c.HLine(bar.X, bar.Y, bar.W, ui.Border)
	row := bar.InsetXY(ui.Pad, 1)
	s := w.studio
	note := func(text string, width float64, ink ui.Color) {
		c.Label(row.CutRight(max(width, c.TextWidth(text, ui.Small))), text,
			ui.Style{Font: ui.Small, Color: ink, Align: ui.Right})
		row.CutRight(ui.Pad + ui.Gap)
	}

	rate := "paused"
	if fps := c.Input().FPS; s.Playing() && fps > 0 {
		rate = fmt.Sprintf("%.0f FPS", math.Round(fps))
	} else if s.Playing() {
		rate = "playing"
	}
	note(rate, 44, ui.Faint)
	w.soundControls(c, &row)
	note(fmt.Sprintf("seed %d", s.Seed()), 0, ui.Muted)
	if s.Rules() == engine.Wiki {
		note("wiki rules", 0, ui.Warning)
	}
	if s.Library.Loading() {
		note("Loading…", 0, ui.Accent)
	}
	w.problemCounts(c, &row)
	w.frameStatus(c, row)
}

// frameStatus describes the frame on show, in as much detail as fits.
func (w *Workbench) frameStatus(c *ui.Context, r ui.Rect) {
	s := w.studio
	track := w.tracker.Around(s)
	frame := track.Frames[track.FrameAt(s.Tick())]

	name := r.CutLeft(min(r.W/2, c.TextWidth(frame.Behavior, ui.Bold)))
	c.Label(name, frame.Behavior, ui.Style{Font: ui.Bold})
	parts := []string{"", fmt.Sprintf("cell %d", frame.Pose.SheetCell), frame.Describe(s.World().Rules())}
	if s.Animal().Mirrored() {
		parts = append(parts, "mirrored")
	}
	const between = "    "
	for len(parts) > 2 && c.TextWidth(strings.Join(parts, between), ui.Body) > r.W {
		parts = parts[:len(parts)-1]
	}
	c.Label(r, strings.Join(parts, between), ui.Style{Color: ui.Muted})
}
