package workbench

import (
	"slices"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/engine"
)

// viewActions are in the order of the views.
var viewActions = [...]action.Action{action.ShowLive, action.ShowLoop, action.ShowTreadmill, action.ShowGallery, action.ShowSheet}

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
	w.actions.Bind(action.NextType, func() {
		kinds := w.kinds.of(s.Catalog())
		if len(kinds) > 0 {
			s.ChooseType(kinds[(slices.IndexFunc(kinds, s.Subject().SameType)+1)%len(kinds)])
		}
	})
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
	row.CutLeft(ui.Pad)

	w.moreButton(c, row.CutRight(ui.ControlHeight))
	w.actions.Icon(c, row.CutRight(ui.ControlHeight), action.Panels, w.showPanels)
	row.CutRight(ui.Gap)
	button(row.CutRight, action.Export)
	row.CutRight(ui.Pad)
	w.viewChoice(c, &row)
	row.CutRight(ui.Pad)
	w.kindTabs(c, ui.Rect{X: row.X, Y: bar.Y, W: row.W, H: bar.H})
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
	if c.Segmented(row.CutRight(c.SegmentedWidth(choices[:])), choices[:], &view) {
		w.studio.Show(studio.View(view))
	}
}

// kinds remembers a catalogue's types of animal, since finding them goes through every breed.
type kinds struct {
	catalog *assets.Catalog
	found   []subject.Subject
}

func (k *kinds) of(catalog *assets.Catalog) []subject.Subject {
	if k.catalog != catalog {
		*k = kinds{catalog, subject.Types(catalog)}
	}
	return k.found
}

// kindTabs offers each type of pet and farm animal.
func (w *Workbench) kindTabs(c *ui.Context, r ui.Rect) {
	s := w.studio
	kinds := w.kinds.of(s.Catalog())
	tabs := make([]ui.Button, len(kinds))
	for i, kind := range kinds {
		tabs[i] = ui.Button{Label: kind.Cast(s.Catalog()).Name(), Tip: action.NextType.Name(), Key: action.NextType.Key()}
	}
	selected := max(0, slices.IndexFunc(kinds, s.Subject().SameType))
	if c.Tabs(r, "types", tabs, &selected) {
		s.ChooseType(kinds[selected])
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
		{action.Reload, false},
		{action.RepeatExport, false},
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
