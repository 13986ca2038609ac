package timeline

import (
	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/edits"
	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/words"
	"petpreview/pets"
)

// bindEditing gives their effects to the actions that change entries.
func (t *Timeline) bindEditing() {
	for a, run := range map[action.Action]func(e entries){
		action.SelectEntry:      t.selectOnShow,
		action.SelectAllEntries: func(e entries) { t.Select(e.ID, edits.Places(0, len(e.Animation))) },
		action.AddEntry:         t.addEntry,
		action.DuplicateEntries: t.duplicate,
		action.RemoveEntries:    t.remove,
		action.MoveEarlier:      func(e entries) { t.move(e, max(0, e.first()-1)) },
		action.MoveLater:        func(e entries) { t.move(e, min(len(e.Animation), e.last()+2)) },
		action.Shorten:          func(e entries) { t.lengthen(e, -1) },
		action.Lengthen:         func(e entries) { t.lengthen(e, 1) },
	} {
		t.actions.BindUI(a, func(c *ui.Context) {
			if e, ok := t.aimedAt(c); ok {
				run(e)
			}
		})
	}
}

// named returns the entries in words, for a step that can be undone.
func (e entries) named() string {
	if len(e.places) == 1 {
		return "an entry of " + e.ID
	}
	return words.Number(len(e.places)) + " entries of " + e.ID
}

// edit makes one step of some edits, and then selects entries of a behaviour.
func (t *Timeline) edit(label string, all []document.Edit, behavior string, places []int) {
	t.studio.EditThen(label, all, func() { t.Select(behavior, places) })
}

func (t *Timeline) selectOnShow(e entries) {
	if onShow, ok := t.entryOf(t.frameOnShow()); ok {
		e = onShow
	}
	t.Select(e.ID, e.places)
	if t.studio.View() == studio.Live {
		t.studio.SetPlaying(false)
	}
}

// addEntry adds the sheet's next cell after the entries, or the same again at the end of the sheet.
func (t *Timeline) addEntry(e entries) {
	cell := e.Animation[e.last()].Frame
	if cell+1 < t.studio.Cast().Sheet().Frames() {
		cell++
	}
	t.insertCells(e.Behavior, e.last()+1, []int{cell})
}

func (t *Timeline) insertCells(b edits.Behavior, before int, cells []int) {
	label := "Add " + words.Count(len(cells), "cell") + " to " + b.ID
	t.edit(label, b.InsertCells(before, cells), b.ID, edits.Places(before, len(cells)))
}

func (t *Timeline) duplicate(e entries) {
	all, copies := e.DuplicateEntries(e.places)
	t.edit("Duplicate "+e.named(), all, e.ID, copies)
}

func (t *Timeline) remove(e entries) {
	next := max(0, min(e.first(), len(e.Animation)-len(e.places)-1))
	t.edit("Remove "+e.named(), e.RemoveEntries(e.places), e.ID, []int{next})
}

func (t *Timeline) move(e entries, before int) {
	all, places := e.MoveEntries(e.places, before)
	t.edit("Move "+e.named(), all, e.ID, places)
}

func (t *Timeline) lengthen(e entries, by pets.Ticks) {
	t.retime(e, edits.Lengthened(e.Lengths(t.studio.Rules()), e.places, by))
}

// retime gives every entry of the behaviour its length.
func (t *Timeline) retime(e entries, lengths []pets.Ticks) {
	if all := e.Retime(lengths, t.studio.Rules()); len(all) > 0 {
		t.studio.Edit("Retime "+e.ID, all...)
	}
}
