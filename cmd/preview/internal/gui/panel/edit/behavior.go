package edit

import (
	"slices"

	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/edits"
	"petpreview/cmd/preview/internal/form"
	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/panel/fields"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/engine"
	"petpreview/pets"
)

const nameField = "Name of the behaviour"

// Bind gives their effects to the actions that add, rename and remove behaviours.
func (p *Panel) Bind(actions *action.Set) {
	actions.BindUI(action.AddBehavior, p.addBehavior)
	actions.BindUI(action.DuplicateBehavior, p.onPicked(p.duplicate))
	actions.BindUI(action.RenameBehavior, p.onPicked(func(c *ui.Context, _ edits.Behavior) { p.askForName(c) }))
	actions.BindUI(action.DeleteBehavior, p.onPicked(p.delete))
}

// hasBehaviors reports whether the chosen animal's behaviours can be changed, and if not says why.
func (p *Panel) hasBehaviors(c *ui.Context) bool {
	isPet := p.studio.Subject().Kind == engine.Pet
	if !isPet {
		c.Toast("Only a pet has behaviours to change. This animal's are built into the game.", ui.Note)
	}
	return isPet
}

// onPicked returns an effect on the behaviour that the user last asked for.
func (p *Panel) onPicked(run func(*ui.Context, edits.Behavior)) func(*ui.Context) {
	return func(c *ui.Context) {
		if b, ok := edits.Find(p.studio.Cast().Pet, p.studio.Picked()); ok {
			run(c, b)
		} else if p.hasBehaviors(c) {
			c.Toast(p.studio.Picked()+" is built into the game, and is not in this pet's data.", ui.Note)
		}
	}
}

func (p *Panel) askForName(c *ui.Context) {
	p.show(c, behaviorPart)
	c.Focus(nameField)
}

// addBehavior adds one that stands still, ready for cells to be dropped on.
func (p *Panel) addBehavior(c *ui.Context) {
	if p.hasBehaviors(c) {
		pet := p.studio.Cast().Pet
		name := edits.FreeName(pet, edits.UsualName)
		p.add(c, name, edits.Add(pet, edits.Looping(name, nil, false)))
	}
}

func (p *Panel) duplicate(c *ui.Context, b edits.Behavior) {
	name := edits.FreeName(b.Pet, b.ID)
	p.add(c, name, b.Duplicate(name))
}

func (p *Panel) add(c *ui.Context, name string, all []document.Edit) {
	p.studio.EditThen("Add the behaviour "+name, all, func() {
		p.window.Made(name)
		p.askForName(c)
	})
}

func (p *Panel) delete(c *ui.Context, b edits.Behavior) {
	all, err := b.Delete()
	if !fields.Refuse(c, err) {
		p.studio.EditThen("Delete the behaviour "+b.ID, all, func() { p.studio.Play(p.studio.Cast().Behaviors()[0]) })
	}
}

func (s page) behavior() {
	id := s.studio.Picked()
	b, inData := edits.Find(s.cast.Pet, id)
	s.behaviorTitle(id, b, inData)
	if !inData {
		s.col.Paragraph("The game has a sleep of its own, on cells 28 and 29. Data can give it other cells.", aside)
		if s.c.Button(s.col.Control(), ui.Button{Label: "Give it data of its own"}) {
			s.studio.Edit("Add the behaviour "+id, edits.Add(s.cast.Pet, edits.Looping(id, nil, false))...)
		}
		return
	}
	record := fields.RecordOf("", b.Behavior, b.At())
	record.Own = map[string]func(*form.Field){
		"Id": func(f *form.Field) { s.Text(nameField, f, id, func(name string) { s.rename(b, name) }) },
		"Animation": func(f *form.Field) {
			add := func() []document.Edit { return b.InsertCells(len(b.Animation), []int{0}) }
			s.List(record, f, add, func(i int) []document.Edit { return b.RemoveEntries([]int{i}) })
		},
	}
	for _, trigger := range pets.Triggers() {
		record.Own[trigger.Field()] = func(f *form.Field) {
			add := func() []document.Edit { return b.AddExit(trigger, pets.Walk) }
			s.List(record, f, add, func(i int) []document.Edit { return b.RemoveExit(trigger, i) })
		}
	}
	s.Form(record)
}

// behaviorTitle adds a choice of behaviours, and the buttons that add and delete them.
func (s page) behaviorTitle(id string, b edits.Behavior, inData bool) {
	row := s.col.Control()
	button := func(a action.Action, enabled bool) bool {
		face := a.Button()
		face.Disabled = !enabled
		return s.c.Button(row.CutRight(row.H), face)
	}
	if button(action.DeleteBehavior, inData) {
		s.delete(s.c, b)
	}
	if button(action.DuplicateBehavior, inData) {
		s.duplicate(s.c, b)
	}
	if button(action.AddBehavior, true) {
		s.addBehavior(s.c)
	}
	row.CutRight(ui.Gap)
	ids := s.cast.Behaviors()
	if chosen := slices.Index(ids, id); s.c.Dropdown(row, "behaviour to edit", ids, &chosen) {
		s.studio.Play(ids[chosen])
	}
	s.col.Space(ui.Gap)
}

func (s page) rename(b edits.Behavior, name string) {
	all, err := b.Rename(name)
	if !fields.Refuse(s.c, err) {
		s.studio.EditThen("Rename "+b.ID+" to "+name, all, func() { s.studio.Play(name) })
	}
}
