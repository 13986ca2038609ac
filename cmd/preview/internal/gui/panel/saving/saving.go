// Package saving is the window's side of unsaved work: the buttons that undo and
// save, and the questions that keep anything from being lost.
package saving

import (
	"slices"

	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/browse"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/pets"
)

// Saver holds what is being asked, if anything.
type Saver struct {
	studio  *studio.Studio
	actions *action.Set
	browse  browse.Ask

	leaving func(*ui.Context) // closes or opens, once nothing is unsaved or the user gives that up
	asking  bool              // whether to save before leaving
	closing bool              // the user has agreed to it
	saving  bool              // a save waits for a clash to be settled
	putOff  []document.Clash  // that the user wants to decide later

	pack     packForm
	ownName  string
	versions pets.Optional[[]document.Version]
	leftover pets.Optional[document.Leftover]
	opens    int // of the library, when leftovers were last looked for

	lastNotice    string // which the next one replaces
	journalWarned bool
}

// New returns a saver, binds its actions, and has it asked before other files are opened.
func New(s *studio.Studio, actions *action.Set, ask browse.Ask) *Saver {
	sv := &Saver{studio: s, actions: actions, browse: ask, opens: -1}
	actions.Bind(action.Undo, s.Undo)
	actions.Bind(action.Redo, s.Redo)
	actions.Bind(action.Discard, s.Discard)
	actions.BindUI(action.Save, func(c *ui.Context) {
		sv.leaving = nil
		sv.save(c)
	})
	actions.Bind(action.Versions, func() { sv.versions = pets.Some(s.Document().Versions(s.Catalog())) })
	s.Library.Guard(func(open func()) {
		if s.Document().Dirty() {
			sv.leaving, sv.asking = func(*ui.Context) { open() }, true
		} else {
			open()
		}
	})
	return sv
}

// Begin tells the studio of the frame's input. Call it before anything acts on that.
func (sv *Saver) Begin(c *ui.Context) {
	in := c.Input()
	pressed := in.Pressed != 0 || slices.ContainsFunc(in.Strokes, func(s ui.Stroke) bool { return !s.Repeat })
	sv.studio.NoteInput(pressed, in.Down != 0 || len(in.Strokes) > 0)
}

// save saves, or asks what has to be settled first.
func (sv *Saver) save(c *ui.Context) {
	sv.asking, sv.putOff = false, nil
	switch doc := sv.studio.Document(); {
	case doc.NeedsPack():
		sv.pack.show(c, sv.studio)
	case sv.studio.SaveEdits():
		sv.leave(c)
	case len(doc.Clashes()) > 0:
		sv.saving = true
	default:
		sv.leaving = nil
	}
}

func (sv *Saver) leave(c *ui.Context) {
	if leave := sv.leaving; leave != nil {
		sv.leaving, sv.asking = nil, false
		leave(c)
	}
}

// Buttons cuts Undo, Redo and Save off the left of a toolbar's row.
func (sv *Saver) Buttons(c *ui.Context, row *ui.Rect, labelled bool) {
	doc := sv.studio.Document()
	save := action.Save.Button()
	save.Disabled = !doc.Dirty()
	save.Primary, save.Flat = doc.Dirty(), !doc.Dirty()
	if labelled {
		save.Label = action.Save.Name()
	}
	sv.actions.Draw(c,
		row.CutLeft(c.ButtonWidth(ui.Button{Label: save.Label, Icon: save.Icon, Primary: true})), action.Save, save)
	row.CutLeft(ui.Gap)
	history := func(a action.Action, step document.Step, exists bool) {
		b := a.Button()
		b.Disabled = !exists
		if exists {
			b.Tip += ": " + step.Label
		}
		sv.actions.Draw(c, row.CutLeft(ui.ControlHeight), a, b)
	}
	last, done := doc.Last()
	history(action.Undo, last, done)
	next, undone := doc.Next()
	history(action.Redo, next, undone)
}

// Draw shows the notices, and whichever question is the most pressing.
func (sv *Saver) Draw(c *ui.Context) {
	s := sv.studio
	sv.notify(c)
	if c.Window.Close && !sv.closing && s.Document().Dirty() {
		c.Window.Close, sv.asking = false, true
		sv.leaving = func(c *ui.Context) {
			s.Document().Discard()
			c.Window.Close, sv.closing = true, true
		}
	}
	if opens := s.Library.Opens(); opens != sv.opens {
		leftover, found := s.Leftover()
		sv.opens, sv.leftover = opens, pets.Optional[document.Leftover]{Value: leftover, Set: found && !s.Document().Dirty()}
	}
	switch clash, clashing := sv.clash(); {
	case sv.asking:
		sv.askToSave(c)
	case clashing:
		sv.askAboutClash(c, clash)
	case sv.pack.open:
		sv.askForPack(c)
	case s.Question() != nil:
		sv.askAboutType(c, s.Question())
	case sv.leftover.Set:
		sv.offerLeftover(c, sv.leftover.Value)
	case sv.versions.Set:
		sv.listVersions(c, sv.versions.Value)
	}
}

func (sv *Saver) notify(c *ui.Context) {
	for _, n := range sv.studio.TakeNotices() {
		c.DropToast(sv.lastNotice)
		sv.lastNotice = n.Text
		if n.Failed {
			c.Toast(n.Text, ui.Error)
		} else {
			c.Toast(n.Text, ui.Success)
		}
	}
	err := sv.studio.Document().JournalError()
	if err != nil && !sv.journalWarned {
		c.Toast("Save soon. Your changes would not outlast a crash: "+err.Error()+".", ui.Warning)
	}
	sv.journalWarned = err != nil
}
