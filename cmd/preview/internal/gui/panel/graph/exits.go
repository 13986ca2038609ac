package graph

import (
	"fmt"
	"strconv"

	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/engine"
)

// keyed is how many exits have a key.
const keyed = 9

// exitKey returns the key of the nth exit that leads somewhere, counting from 1.
func exitKey(n int) ui.Key {
	if n > keyed {
		return 0
	}
	return ui.Alt | ui.Key('0'+n)
}

// currentGroups returns the exits of the animal in focus.
func (p *Panel) currentGroups() []group {
	w, a := p.studio.World(), p.studio.Animal()
	scene := w.Scene()
	now := situation{a.Cast().Pet, a.Behavior(), a.Facing(), scene.Place.Indoors(),
		scene.Time >= engine.Bedtime, w.Rules()}
	if now != p.situation {
		p.situation = now
		switch a.Cast().Kind() {
		case engine.Pet:
			p.groups = now.groups()
		case engine.FarmAnimal:
			p.groups = p.diagram.machine.survey.groups(now.behavior)
		case engine.Horse:
			p.groups = horseGroups(now.behavior, now.facing)
		}
	}
	return p.groups
}

// exits lists the ways out of the active state, and takes any that is asked for.
func (p *Panel) exits(c *ui.Context, col *ui.Column) {
	groups, number := p.currentGroups(), 0
	for _, g := range groups {
		g.heading(c, col)
		for _, e := range g.exits {
			row := col.Row(tightestRow).InsetXY(-ui.Gap, 0)
			if e.option >= 0 {
				row.CutRight(ui.Gap) // clear of the scroll bar
				p.editButton(c, row.CutRight(row.H), e)
			}
			if e.stays {
				e.draw(c, row, 0, g.broken)
				continue
			}
			number++
			hit := c.Row(row, "exit "+strconv.Itoa(number), false)
			if hit.Hovered {
				c.Tooltip(row, e.tip(), exitKey(number))
			}
			e.draw(c, row, number, g.broken)
			if hit.Clicked || number <= keyed && c.Pressed(exitKey(number)) {
				p.take(e)
			}
		}
		col.Space(ui.Gap)
	}
	quiet := ui.Style{Font: ui.Small, Color: ui.Muted}
	switch {
	case p.studio.Cast().Kind() == engine.Horse:
		col.Paragraph("The horse's rules are built into the game, and no pack can change them.", quiet)
	case p.situation.pet == nil:
		col.Paragraph(fmt.Sprintf("A farm animal's rules are built into the game. "+
			"These odds are from %d simulated minutes in this scene.", surveyMinutes), quiet)
	case p.studio.Sketch() != nil:
		col.Paragraph("Make these cells a behaviour, and it will have exits.", quiet)
	case len(groups) == 0:
		col.Paragraph("No exit leads out of this behaviour.", ui.Style{Font: ui.Small, Color: ui.Warning})
	case p.studio.View() != studio.Live:
		col.Paragraph("This view repeats one behaviour. In Live, the animal takes its exits by itself.", quiet)
	}
	if p.situation.pet != nil {
		col.Paragraph("To add an exit, drag from one behaviour to another.", quiet)
	}
}

// take follows an exit. Outside Live, where nothing leaves its behaviour, that
// means showing the one that it leads to.
func (p *Panel) take(e exit) {
	switch s := p.studio; {
	case s.View() == studio.Live && e.option >= 0:
		s.Do(engine.Take{Animal: s.Focus(), Trigger: e.trigger, Option: e.option})
	case !e.unknown:
		s.Play(e.to)
	}
}

// heading names the trigger and says when it fires, on one line if that fits.
func (g group) heading(c *ui.Context, col *ui.Column) {
	style := ui.Style{Font: ui.Small, Color: ui.Muted}
	if g.broken {
		style.Color = ui.Warning
	}
	row := col.Row(ui.Small.LineHeight() + 2)
	c.Label(row.CutLeft(c.TextWidth(g.title, ui.SmallBold)+ui.Pad), g.title, ui.Style{Font: ui.SmallBold})
	if c.TextWidth(g.when, ui.Small) <= row.W {
		c.Label(row, g.when, style)
	} else {
		col.Space(c.Paragraph(col.Row(0), g.when, style))
	}
}

func (e exit) tip() string {
	tip := "Take the exit to " + visibleID(e.to)
	if e.note != "" {
		tip += " (" + e.note + ")"
	}
	if e.perTick > 0 {
		tip += fmt.Sprintf(". By itself it is taken about every %s", seconds(1/e.perTick))
	}
	return tip
}

// draw shows an exit's number, target and share, and as much more as there is room for.
func (e exit) draw(c *ui.Context, r ui.Rect, number int, idle bool) {
	const numberWidth, shareWidth, rateWidth, roomy = 16.0, 36.0, 72.0, 330.0
	r = r.InsetXY(ui.Gap, 0)
	name, ink, noteInk := visibleID(e.to), ui.Text, ui.Note
	switch {
	case e.stays:
		name, ink = "no change", ui.Muted
	case e.unknown:
		ink, noteInk = ui.Error, ui.Error
	case e.share == 0 || idle:
		ink = ui.Faint
	}
	wide := r.W >= roomy
	if key := r.CutLeft(numberWidth); number > 0 && number <= keyed {
		c.Label(key, strconv.Itoa(number), ui.Style{Font: ui.Small, Color: ui.Accent})
	}
	r.CutRight(2)
	c.Label(r.CutRight(shareWidth), percent(e.share), ui.Style{Color: ink, Align: ui.Right})
	if wide && e.perTick > 0 && !e.stays {
		c.Label(r.CutRight(rateWidth), "every "+seconds(1/e.perTick),
			ui.Style{Font: ui.Small, Color: ui.Faint, Align: ui.Right})
	}
	name = fittingEnd(c, name, ui.Body, r.W)
	c.Label(r.CutLeft(c.TextWidth(name, ui.Body)+ui.Pad), name, ui.Style{Color: ink})
	if c.TextWidth(e.note, ui.Small) <= r.W {
		c.Label(r, e.note, ui.Style{Font: ui.Small, Color: noteInk})
	}
}
