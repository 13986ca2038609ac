package problems

import (
	"fmt"
	"path"
	"path/filepath"
	"strings"

	"petpreview/cmd/preview/internal/check"
	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/words"
	"petpreview/pets"
)

const (
	indent      = ui.IconSize + 6 // of the text, from the severity's icon
	quoteHeight = 22.0
)

func markOf(severity pets.Severity) (ui.Icon, ui.Color) {
	switch severity {
	case pets.Error:
		return ui.IconError, ui.Error
	case pets.Warning:
		return ui.IconWarning, ui.Warning
	default:
		return ui.IconInfo, ui.Note
	}
}

// card is one problem, laid out to a width.
type card struct {
	*check.Problem

	// These are the heights of its parts, and zero for those that it lacks.
	message, pack, place, quote, hint, replay, button float64

	dismissed bool
}

func layOut(c *ui.Context, p *check.Problem, width float64, namePack bool) card {
	k := card{Problem: p, message: c.ParagraphHeight(p.Message, ui.Body, width)}
	if namePack && p.At.Pack != "" {
		k.pack = ui.Small.LineHeight() + ui.Gap
	}
	if p.At.Known() {
		k.place = ui.Small.LineHeight() + ui.Gap
	}
	if p.Line != "" {
		k.quote = quoteHeight + ui.Gap
	}
	if p.Hint != "" {
		k.hint = c.ParagraphHeight(p.Hint, ui.Small, width) + ui.Gap
	}
	if p.Witness != nil {
		k.replay = ui.Small.LineHeight() + ui.Gap
	}
	if p.MeantKeys != nil || document.Curable(p.Problem) {
		k.button = ui.ControlHeight + ui.Gap
	}
	return k
}

// draw adds the card to a column, and reports a click on it or on its button.
func (k card) draw(c *ui.Context, col *ui.Column, selected bool) (clicked, pressed bool) {
	p := k.Problem
	r := col.Row(k.message + k.pack + k.place + k.quote + k.hint + k.replay + k.button + ui.Pad)
	col.Space(ui.Gap)
	if !c.Visible(r) {
		return false, false
	}
	hit := c.Row(r.InsetXY(-ui.Gap, 0), "problem "+p.Code, selected)
	r = r.InsetXY(0, ui.Gap)
	icon, colour := markOf(p.Severity)
	if k.dismissed {
		colour = ui.Faint
	}
	gutter := r.CutLeft(indent)
	c.Icon(ui.Rect{X: gutter.X, Y: gutter.Y, W: ui.IconSize, H: ui.Body.LineHeight()}, icon, colour)

	c.Paragraph(r.CutTop(k.message), p.Message, ui.Style{})
	if pack := r.CutTop(k.pack); k.pack > 0 {
		pack.CutTop(ui.Gap)
		c.Label(pack, filepath.Base(p.At.Pack), ui.Style{Font: ui.Small, Color: ui.Muted})
	}
	k.drawPlace(c, r.CutTop(k.place))
	k.drawQuote(c, r.CutTop(k.quote), colour)
	if hint := r.CutTop(k.hint); p.Hint != "" {
		hint.CutTop(ui.Gap)
		c.Paragraph(hint, p.Hint, ui.Style{Font: ui.Small, Color: ui.Success})
	}
	if w := p.Witness; w != nil {
		r.CutTop(ui.Gap)
		c.Label(r.CutTop(ui.Small.LineHeight()), fmt.Sprintf("Click to see it: seed %d, tick %d", w.Setup.Seed, w.Tick),
			ui.Style{Font: ui.Small, Color: ui.Accent})
	}
	return hit.Clicked, k.button > 0 && k.drawButton(c, r.CutBottom(ui.ControlHeight))
}

func (k card) drawButton(c *ui.Context, r ui.Rect) bool {
	button := ui.Button{Label: "I meant that", Tip: "Dismiss this. It is remembered on this computer, not in the pack."}
	if k.dismissed {
		button = ui.Button{Label: "Bring back", Tip: "List this among the problems again"}
	}
	if document.Curable(k.Problem.Problem) {
		button = ui.Button{Label: "Change it to " + k.Meant, Tip: "Make this change in the pack. You can undo it."}
	}
	return c.Button(r.CutLeft(min(r.W, c.ButtonWidth(button))), button)
}

// drawPlace names the file and line, with the code if there is room.
func (k card) drawPlace(c *ui.Context, r ui.Rect) {
	if r.Empty() {
		return
	}
	at := k.At
	if at.Pack == "" || c.TextWidth(at.String(), ui.Small) > r.W {
		at.File = path.Base(strings.ReplaceAll(at.File, `\`, "/"))
	}
	if c.TextWidth(at.String()+"  "+k.Code, ui.Small) <= r.W {
		c.Label(r, k.Code, ui.Style{Font: ui.Small, Color: ui.Faint, Align: ui.Right})
	}
	c.Label(r, at.String(), ui.Style{Font: ui.Small, Color: ui.Muted})
}

// drawQuote shows the source line, with the value at fault underlined.
func (k card) drawQuote(c *ui.Context, r ui.Rect, colour ui.Color) {
	if r.Empty() {
		return
	}
	r.CutTop(ui.Gap)
	c.Rounded(r, ui.Radius, ui.Background)
	r = r.InsetXY(6, 0)
	before, marked, after := k.Excerpt(int(r.W / c.TextWidth("0", ui.Mono)))
	c.Label(r, before+marked+after, ui.Style{Font: ui.Mono, Color: ui.Muted})
	r.CutLeft(c.TextWidth(before, ui.Mono))
	c.Fill(ui.Rect{X: r.X, Y: r.Bottom() - 4, W: min(r.W, c.TextWidth(marked, ui.Mono)), H: 2}, colour)
}

// count is how many problems have one severity, as it is drawn.
type count struct {
	icon   ui.Icon
	colour ui.Color
	text   string
}

func (p *Panel) counts() (counts []count) {
	for _, severity := range check.Severities() {
		if n := p.report.Count(severity); n > 0 {
			icon, colour := markOf(severity)
			counts = append(counts, count{icon, colour, words.Number(n)})
		}
	}
	if counts == nil && !p.stale && len(p.coverage.Checked) > 0 {
		return []count{{icon: ui.IconCheck, colour: ui.Success}}
	}
	return counts
}

func (n count) width(c *ui.Context) float64 {
	if n.text == "" {
		return ui.IconSize + ui.Gap
	}
	return ui.IconSize + c.TextWidth(n.text, ui.Small) + ui.Gap + ui.Pad
}

// CountsWidth returns the room that [Panel.DrawCounts] needs, which is none while
// there is nothing to check.
func (p *Panel) CountsWidth(c *ui.Context) (width float64) {
	for _, n := range p.counts() {
		width += n.width(c)
	}
	return width
}

// DrawCounts shows how many problems have each severity, or a tick for none.
func (p *Panel) DrawCounts(c *ui.Context, r ui.Rect) {
	for _, n := range p.counts() {
		cell := r.CutLeft(n.width(c))
		c.Icon(cell.CutLeft(ui.IconSize+ui.Gap), n.icon, n.colour)
		c.Label(cell, n.text, ui.Style{Font: ui.Small, Color: n.colour})
	}
}
