package workbench

import (
	"slices"

	"petpreview/cmd/preview/internal/edits"
	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/panel/edit"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/pathname"
	"petpreview/engine"
)

const (
	editTab      = "Edit"
	behaviorMenu = "behaviour menu"
)

// bindAuthoring joins up the panels by which an animal is edited.
func (w *Workbench) bindAuthoring() {
	sheet := w.stage.Sheet
	w.lists.edit = edit.New(w.studio, w.fields, edit.Window{
		Reveal: func() { w.reveal(editTab) }, PickIcon: sheet.PickIcon, Made: w.playNew,
	})
	w.lists.edit.Bind(&w.actions)
	sheet.Made = w.playNew
	w.actions.BindUI(action.MakeBehavior, sheet.MakeBehavior)
	w.stage.Deselect = w.timeline.Deselect
}

// reveal shows one of the inspector's panels.
func (w *Workbench) reveal(tab string) {
	in := &w.inspector
	in.selected = slices.IndexFunc(in.pages, func(p page) bool { return p.name == tab })
	in.makeRoom()
	w.showPanels, w.stageOnly = true, false
}

// playNew loops a behaviour that has just been added, with its entries selected on the timeline.
func (w *Workbench) playNew(behavior string) {
	s := w.studio
	if view := s.View(); view != studio.Loop && view != studio.Treadmill {
		s.Show(studio.Loop)
	}
	s.Play(behavior)
	s.SetPlaying(true)
	if b, ok := edits.Find(s.Cast().Pet, behavior); ok {
		w.timeline.Select(behavior, edits.Places(0, len(b.Animation)))
	}
}

// openDropped opens the dropped files that no panel has taken.
func (w *Workbench) openDropped(c *ui.Context) {
	isSound := func(path string) bool {
		return slices.Contains(edits.SoundExtensions, pathname.Extension(path))
	}
	switch dropped := c.Input().Dropped; {
	case slices.ContainsFunc(dropped, isSound):
		c.Toast("To use a sound, drop it on an entry of the timeline, or on a sound in the Edit tab.", ui.Note)
	case len(dropped) > 0:
		w.files.dialog = nil // Its answer would be about what was open before.
		w.studio.Library.Open(dropped)
	}
}

// addLookButton cuts a button that adds a breed or a skin off the right of a heading.
func (l *lists) addLookButton(c *ui.Context, heading *ui.Rect) {
	if tip := l.edit.AddLookTip(); tip != "" && c.IconButton(heading.CutRight(heading.H), ui.IconPlus, tip, 0) {
		l.edit.AskForSheets()
	}
}

// behaviorButtons cuts a button that adds a behaviour off the right of a heading, and draws the list's menu.
func (l *lists) behaviorButtons(c *ui.Context, heading *ui.Rect) {
	if l.studio.Subject().Kind != engine.Pet {
		return
	}
	l.actions.Icon(c, heading.CutRight(heading.H), action.AddBehavior, false)
	actions := []action.Action{action.RenameBehavior, action.DuplicateBehavior, action.DeleteBehavior}
	items := make([]ui.Button, len(actions))
	for i, a := range actions {
		items[i] = a.Labelled()
	}
	if i, ok := c.Menu(behaviorMenu, items); ok {
		l.actions.Run(c, actions[i])
	}
}
