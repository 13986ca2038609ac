package graph

import (
	"fmt"

	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/edits"
	"petpreview/cmd/preview/internal/form"
	"petpreview/cmd/preview/internal/gui/panel/fields"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/engine"
	"petpreview/pets"
)

const exitPopup = "exit"

// exitEditor is the exit that the popup is about.
type exitEditor struct {
	from    string
	trigger pets.Trigger
	option  int

	opening bool
	height  float64                // of the popup, as last drawn
	weight  pets.Optional[float32] // while its share is being dragged
}

// addExit adds an exit by the trigger that suits its behaviour, and opens it.
func (p *Panel) addExit(c *ui.Context, from, to string) {
	cast := p.studio.Cast()
	b, inData := edits.Find(cast.Pet, from)
	switch {
	case cast.Kind() != engine.Pet:
		c.Toast("Only a pet has exits to change. This animal's rules are built into the game.", ui.Note)
	case !inData:
		c.Toast(visibleID(from)+" is not in the pet's data, so it cannot have exits. The Edit tab can add it.", ui.Note)
	default:
		trigger := b.UsualTrigger()
		p.studio.EditThen(fmt.Sprintf("Add an exit from %s to %s", from, to), b.AddExit(trigger, to), func() {
			p.openExit(exitEditor{from: from, trigger: trigger, option: len(b.Changes(trigger))})
		})
	}
}

func (p *Panel) openExit(e exitEditor) {
	e.height, e.opening = p.editor.height, true
	p.editor = e
}

// editButton opens an exit of the active behaviour.
func (p *Panel) editButton(c *ui.Context, r ui.Rect, e exit) {
	tip := "Change the exit to " + visibleID(e.to)
	if e.stays {
		tip = "Change the exit that changes nothing"
	}
	if c.IconButton(r, ui.IconPencil, tip, 0) {
		p.openExit(exitEditor{from: p.situation.behavior, trigger: e.trigger, option: e.option})
	}
}

// editExit draws the popup of an exit over the list of exits, clear of the diagram, for as long as the exit is there.
func (p *Panel) editExit(c *ui.Context, over ui.Rect) {
	width, e := max(300, over.W-2*ui.Gap), &p.editor
	if e.opening {
		e.opening = false
		// With all that lies above as its anchor, it never opens upward.
		c.OpenPopup(exitPopup, ui.Rect{X: over.X + ui.Gap, H: over.Y})
	}
	b, ok := edits.Find(p.studio.Cast().Pet, e.from)
	if !ok || e.option >= len(b.Changes(e.trigger)) {
		return
	}
	p.finishSliding(c, b)
	c.Popup(exitPopup, width, max(e.height, ui.BarHeight), func(r ui.Rect) {
		e.height = c.Scroll(exitPopup, r, func(col *ui.Column) { p.exitForm(c, col, b) })
	})
}

func (p *Panel) exitForm(c *ui.Context, col *ui.Column, b edits.Behavior) {
	trigger, option := p.editor.trigger, p.editor.option
	row := col.Control()
	if c.IconButton(row.CutRight(row.H), ui.IconClose, "Close", ui.KeyEscape) {
		c.ClosePopup(exitPopup)
	}
	if c.IconButton(row.CutRight(row.H), ui.IconTrash, "Remove this exit", 0) {
		c.ClosePopup(exitPopup)
		p.studio.Edit("Remove an exit of "+b.ID, b.RemoveExit(trigger, option)...)
	}
	c.Label(row, "An exit of "+b.ID, ui.Style{Font: ui.Bold})

	view := p.fields.In(c, col)
	view.Brief = true
	exit := fields.RecordOf("exit/", &b.Changes(trigger)[option], b.ExitAt(trigger, option))
	view.Fields(exit, "Behavior")
	p.chooseTrigger(c, view.Labeled(&form.Field{Label: "Taken"}), b)
	col.Space(ui.Gap)
	view.Fields(fields.RecordOf("exit/", b.Behavior, b.At()), triggerFields(b, trigger)...)
	view.Fields(exit, "Weight", "OutsideOnly")
	p.odds(c, col, b, trigger, option)
	if view.Fold("exit/facing", "Goes elsewhere by facing") {
		view.Fields(exit, "UpBehavior", "DownBehavior", "LeftBehavior", "RightBehavior")
	}
}

// triggerFields returns the fields of a behaviour that say when a trigger fires.
func triggerFields(b edits.Behavior, trigger pets.Trigger) []string {
	switch {
	case trigger == pets.Timeout && b.Duration >= 0:
		return []string{"Duration"}
	case trigger == pets.Timeout:
		return []string{"MinimumDuration", "MaximumDuration"}
	case trigger == pets.AnimationEnd:
		return []string{"AnimationMinimumLoops", "AnimationMaximumLoops"}
	case trigger == pets.Random:
		return []string{"RandomBehaviorChangeChance"}
	}
	return nil
}

func (p *Panel) chooseTrigger(c *ui.Context, r ui.Rect, b edits.Behavior) {
	const name = "trigger"
	e, triggers := &p.editor, pets.Triggers()
	c.Opener(r, name, title(e.trigger), false)
	items := make([]ui.Button, len(triggers))
	for i, trigger := range triggers {
		why := b.Unsuited(trigger)
		items[i] = ui.Button{Label: title(trigger), On: trigger == e.trigger, Tip: why, Disabled: why != ""}
	}
	i, ok := c.Menu(name, items)
	if !ok || triggers[i] == e.trigger {
		return
	}
	all := b.ChangeTrigger(e.trigger, e.option, triggers[i])
	p.studio.EditThen("Change when an exit of "+b.ID+" is taken", all, func() {
		e.trigger, e.option = triggers[i], len(b.Changes(triggers[i]))
	})
}

// odds shows how the picks of the exit's list are shared out, with a slider for its own share.
func (p *Panel) odds(c *ui.Context, col *ui.Column, b edits.Behavior, trigger pets.Trigger, option int) {
	list := b.Changes(trigger)
	outdoors, indoors := shares(list, false), shares(list, true)
	col.Separator()
	share := outdoors[option]
	if _, shared := edits.WeightFor(list, option, share); shared {
		r := p.fields.In(c, col).Labeled(&form.Field{Label: "Its share"})
		if c.Slider(r, "share", &share, ui.Range{Min: 0.01, Max: 0.99, Step: 0.01}) {
			weight, _ := edits.WeightFor(list, option, share)
			p.slide(b, weight)
		}
	}

	now := situation{pet: b.Pet, facing: p.studio.Facing(), rules: p.studio.Rules()}
	g := now.group(b.Behavior, trigger)
	g.heading(c, col)
	for i, exit := range g.exits {
		row := col.Row(tightestRow).InsetXY(-ui.Gap, 0)
		if i == option {
			c.Rounded(row, ui.Radius, ui.Selection)
		}
		exit.draw(c, row, 0, g.broken)
	}
	col.Space(ui.Gap)
	if indoors[option] != outdoors[option] {
		text := "These odds are for outdoors. Indoors, its share is " + percent(indoors[option]) + "."
		col.Paragraph(text, fields.HelpStyle)
	}
}

func (e *exitEditor) setWeight(b edits.Behavior) document.Edit {
	return document.Set(b.ExitAt(e.trigger, e.option).In("Weight"), e.weight.Value)
}

// slide shows a weight while the slider is held.
func (p *Panel) slide(b edits.Behavior, weight float32) {
	if e := &p.editor; e.weight != pets.Some(weight) {
		e.weight = pets.Some(weight)
		p.studio.Preview(e.setWeight(b))
	}
}

// finishSliding makes one step of a whole drag of the slider.
func (p *Panel) finishSliding(c *ui.Context, b edits.Behavior) {
	if e := &p.editor; e.weight.Set && c.Input().Down&ui.MouseLeft == 0 {
		p.studio.Edit("Change the share of an exit of "+b.ID, e.setWeight(b))
		e.weight.Set = false
	}
}
