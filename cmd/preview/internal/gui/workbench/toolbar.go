package workbench

import (
	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/engine"
)

// viewActions are in the order of the views.
var viewActions = [...]action.Action{action.ShowLive, action.ShowLoop, action.ShowTreadmill,
	action.ShowGallery, action.ShowSheet}

func (w *Workbench) bindToolbar() {
	s := w.studio
	for view, a := range viewActions {
		w.actions.Bind(a, func() {
			if view := studio.View(view); view == studio.Gallery && s.View() == view {
				s.ShowByBreed(!s.ByBreed())
			} else {
				s.Show(view)
			}
		})
	}
	w.actions.Bind(action.WikiRules, func() { s.SetRules(engine.Wiki - s.Rules()) })
	w.actions.Bind(action.NextType, w.nextType)
}

func (w *Workbench) toolbar(c *ui.Context, bar ui.Rect) {
	c.Fill(bar, ui.Panel)
	c.HLine(bar.X, bar.Bottom()-1, bar.W, ui.Border)
	row := bar.Inset(ui.Pad)
	button := func(cut func(float64) ui.Rect, a action.Action) {
		b := a.Button()
		if w.roomy {
			b.Label = a.Name()
		}
		w.actions.Draw(c, cut(c.ButtonWidth(b)), a, b)
	}
	button(row.CutLeft, action.Open)
	button(row.CutLeft, action.New)
	w.saver.Buttons(c, &row, w.roomy)
	row.CutLeft(ui.Pad)

	w.moreButton(c, row.CutRight(ui.ControlHeight))
	w.actions.Icon(c, row.CutRight(ui.ControlHeight), action.Panels, w.showPanels)
	row.CutRight(ui.Gap)
	if len(w.studio.Catalog().Packs()) > 0 && w.roomy {
		button(row.CutRight, action.Package)
	}
	button(row.CutRight, action.Export)
	row.CutRight(ui.Pad)
	w.viewChoice(c, &row)
	row.CutRight(ui.Pad)
	w.animalTabs(c, ui.Rect{X: row.X, Y: bar.Y, W: row.W, H: bar.H})
}

func (w *Workbench) viewChoice(c *ui.Context, row *ui.Rect) {
	var choices [len(viewActions)]ui.Button
	for i, a := range viewActions {
		choices[i] = a.Labelled()
	}
	choices[studio.Live].Tip = "The animal does as it likes, as in the game"
	choices[studio.Loop].Tip = "One behaviour, over and over"
	choices[studio.Treadmill].Tip = "The ground moves at the animal's true speed"
	choices[studio.Gallery].Tip = "Every behaviour or every breed, side by side"
	choices[studio.WholeSheet].Tip = "The whole sheet, pixel by pixel"
	view := int(w.studio.View())
	// In a narrow window the views fold into a menu, to leave the animals their room.
	width := c.SegmentedWidth(choices[:])
	if tabs := w.types.of(w.studio.Catalog()).own; row.W-width < min(220, 40+70*float64(tabs)) {
		width = 100
	}
	if c.Segmented(row.CutRight(width), choices[:], &view) {
		w.studio.Show(studio.View(view))
	}
}

// moreButton opens the menu of what has no room in the toolbar.
func (w *Workbench) moreButton(c *ui.Context, r ui.Rect) {
	const name = "more"
	if c.IconButton(r, ui.IconMore, "More", 0) {
		c.OpenPopup(name, r)
	}
	if !c.PopupOpen(name) {
		return
	}
	entries := []struct {
		action.Action
		on bool
	}{
		{action.Versions, false},
		{action.Discard, false},
		{action.EditSheet, false},
		{action.ShowFolder, false},
		{action.RedrawGuides, false},
		{action.Reload, false},
		{action.RepeatExport, false},
		{action.Package, false},
		{action.WikiRules, w.studio.Rules() == engine.Wiki},
		{action.Lists, w.showLists},
		{action.Panels, w.showPanels},
		{action.Timeline, *w.timelineShown()},
		{action.StageOnly, false},
		{action.OnTop, false},
		{action.Roam, false},
		{action.Help, false},
	}
	items := make([]ui.Button, len(entries))
	for i, entry := range entries {
		items[i] = entry.Labelled()
		items[i].On = entry.on
	}
	if i, ok := c.Menu(name, items); ok {
		w.actions.Run(c, entries[i].Action)
	}
}
