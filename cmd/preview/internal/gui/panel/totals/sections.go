package totals

import (
	"fmt"
	"slices"
	"strconv"

	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/stats"
	"petpreview/cmd/preview/internal/words"
	"petpreview/engine"
)

const (
	figureWidth = 48.0
	thumbnail   = 68.0

	// mostThumbnails keeps a sheet of thousands of frames from flooding the panel.
	mostThumbnails = 48
)

// barRow adds a name and its figure over a bar, and returns what the pointer did.
func barRow(c *ui.Context, col *ui.Column, name, figure string, share float64, tip string) ui.Hit {
	r := col.Row(ui.RowHeight).InsetXY(-ui.Gap, 0)
	bar, ink := r.InsetXY(0, 2), ui.Faint
	bar.W *= share
	if share > 0 {
		bar.W, ink = max(2, bar.W), ui.Text
		c.Rounded(bar, min(2, bar.W/2), ui.Accent.Fade(0.22))
	}
	hit := c.Row(r, "total of "+name, false)
	if hit.Hovered {
		c.Tooltip(r, tip, 0)
	}
	r = r.InsetXY(ui.Gap, 0)
	c.Label(r.CutRight(figureWidth), figure, ui.Style{Font: ui.Small, Color: ui.Muted, Align: ui.Right})
	c.Label(r, name, ui.Style{Color: ink})
	return hit
}

func (p *Panel) drawBehaviors(c *ui.Context, col *ui.Column) {
	t := p.totals
	col.Heading("Time in each behaviour")
	for _, b := range t.Behaviors {
		figure, tip := "never", "Not entered in this run."
		if b.Entries > 0 {
			figure = fmt.Sprintf("%.1f%%", 100*t.Share(b.Ticks))
			tip = fmt.Sprintf("Entered %s, for %s on average.", words.Count(b.Entries, "time"), words.Span(b.MeanStay()))
		}
		share := float64(b.Ticks) / float64(t.Behaviors[0].Ticks)
		if barRow(c, col, b.ID, figure, share, tip+" Click to play it.").Clicked &&
			slices.Contains(p.studio.Cast().Behaviors(), b.ID) {
			p.studio.Play(b.ID)
		}
	}
}

func (p *Panel) drawSounds(c *ui.Context, col *ui.Column) {
	t := p.totals
	col.Space(ui.Pad)
	col.Heading("Sounds a minute")
	if len(t.Cues) == 0 {
		col.Paragraph("It makes no sound.", ui.Style{Color: ui.Muted})
	}
	for _, cue := range t.Cues {
		tip := fmt.Sprintf("Played %s. Click to hear it.", words.Count(cue.Count, "time"))
		if barRow(c, col, cue.Name, fmt.Sprintf("%.2f", t.PerMinute(cue.Count)),
			float64(cue.Count)/float64(t.Cues[0].Count), tip).Clicked {
			p.studio.PlaySound(engine.Sound{Cue: cue.Name, Rate: 1, Gain: 1})
		}
	}
}

func (p *Panel) drawUnseen(c *ui.Context, col *ui.Column) {
	frames := p.totals.NeverShown()
	col.Space(ui.Pad)
	col.Heading("Cells not shown in this run")
	if len(frames) == 0 {
		col.Paragraph("Every cell of the sheet was shown.", ui.Style{Color: ui.Muted})
		return
	}
	col.Paragraph(words.Ranges(frames), ui.Style{Color: ui.Muted})
	flow := col.Flow(thumbnail)
	for _, frame := range frames[:min(len(frames), mostThumbnails)] {
		p.drawFrame(c, flow.Next(thumbnail), p.totals, frame)
	}
}

func (p *Panel) drawFrame(c *ui.Context, r ui.Rect, t *stats.Totals, frame int) {
	c.Rounded(r, ui.Radius, ui.Raised)
	if picture := p.studio.Pictures().Image(t.Sheet.Asset); picture != nil && t.Sheet.Bounds(frame).In(picture.Rect) {
		c.Picture(r.Inset(2), ui.Sprite{Picture: picture, Src: t.Sheet.Bounds(frame)})
	}
	r = r.InsetXY(ui.Gap, 2)
	c.Label(r.CutTop(ui.Small.LineHeight()), strconv.Itoa(frame), ui.Style{Font: ui.Small, Color: ui.Muted})
}
