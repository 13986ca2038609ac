package timeline

import (
	"strconv"
	"strings"

	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/timing"
	"petpreview/pets"
)

// ruler marks the time, and the section to loop.
func (t *Timeline) ruler(c *ui.Context, sc scale, lane ui.Rect) {
	if section, looping := t.studio.Section(); section.Overlaps(sc.page) {
		ground := ui.Strong
		if looping {
			ground = ui.Accent.Fade(0.45)
		}
		c.Fill(sc.within(lane, section), ground)
	}
	// A rehearsal counts from the start of its page, so that the labels stand still.
	var zero pets.Ticks
	if t.studio.Period().Length() > 0 {
		zero = sc.page.From
	}
	labelled, marked := spacing(sc, 64), spacing(sc, 6)
	for tick := max(sc.page.From, 0); tick < sc.page.To; tick++ {
		switch x, n := sc.at(tick), tick-zero; {
		case n%labelled == 0:
			c.VLine(x, lane.Y+4, lane.H-4, ui.Strong)
			if text := moment(n); x+ui.Gap+c.TextWidth(text, ui.Small) < lane.Right() {
				room := ui.Rect{X: x + ui.Gap, Y: lane.Y, W: 64, H: lane.H - 2}
				c.Label(room, text, ui.Style{Font: ui.Small, Color: ui.Muted})
			}
		case n%marked == 0:
			c.VLine(x, lane.Bottom()-3, 3, ui.Strong)
		}
	}
}

// spacing returns the shortest round number of ticks that is at least so wide.
func spacing(sc scale, width float64) (ticks pets.Ticks) {
	for _, ticks = range []pets.Ticks{1, 3, 6, 30, 60, 300, 600, 1800} {
		if float64(ticks)*sc.tickWidth() >= width {
			break
		}
	}
	return ticks
}

func moment(t pets.Ticks) string {
	if t >= 60*pets.TicksPerSecond {
		return strings.TrimSuffix(timing.Clock(t), ".00")
	}
	return strconv.FormatFloat(float64(t.Millis())/1000, 'f', -1, 64) + " s"
}

// playhead marks the present tick.
func (t *Timeline) playhead(c *ui.Context, sc scale, lanes ui.Rect) {
	x := sc.at(t.now())
	c.Fill(ui.Rect{X: x, Y: lanes.Y, W: 2, H: lanes.H}, ui.Accent)
	c.Polygon([]ui.Point{{X: x - 4, Y: lanes.Y}, {X: x + 6, Y: lanes.Y}, {X: x + 1, Y: lanes.Y + 7}}, ui.Accent)
}
