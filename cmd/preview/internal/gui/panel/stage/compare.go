package stage

import (
	"fmt"
	"slices"

	"petpreview/cmd/preview/internal/art"
	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/engine"
)

const compareMenu = "compare"

func (st *Stage) compareButton(c *ui.Context, flow *ui.Flow) {
	button := ui.Button{
		Label: "A | B", Tip: action.Compare.Name(), Key: action.Compare.Key(), Flat: true, On: len(st.studio.Playbacks()) > 1,
	}
	st.compareAnchor = flow.Next(c.ButtonWidth(button))
	st.actions.Draw(c, st.compareAnchor, action.Compare, button)
}

func (st *Stage) compareMenu(c *ui.Context) {
	if !c.PopupOpen(compareMenu) {
		return
	}
	s := st.studio
	looks := s.Subject().Looks(s.Catalog())
	// The first items stand in the order of the kinds of comparison.
	items := []ui.Button{
		studio.NoComparison: {Label: "No comparison"},
		studio.TwoBreeds:    {Label: "This breed and another", Disabled: len(looks) < 2},
		studio.LastSave:     {Label: "After and before the last save", Disabled: len(s.Library.Paths()) == 0},
		studio.AsOpened:     {Label: "Now and as it was when opened", Disabled: len(s.Library.Paths()) == 0},
		studio.Original:     {Label: "The repaint and the original", Disabled: !s.Repaints()},
		studio.BothRules:    {Label: "The game's rules and the wiki's", Disabled: s.Cast().Kind() != engine.Pet},
		studio.AsSaved:      {Label: "With and without unsaved changes", Disabled: !s.Document().Dirty()},
		{},
		{Label: "Show one at a time", On: st.inPlace},
	}
	items[s.Comparison().Kind].On = true
	switch i, ok := c.Menu(compareMenu, items); {
	case !ok:
	case i == len(items)-1:
		st.inPlace = !st.inPlace
	case studio.CompareKind(i) == studio.TwoBreeds:
		s.Compare(studio.Comparison{Kind: studio.TwoBreeds, With: looks[(slices.Index(looks, s.Subject())+1)%len(looks)]})
		c.Toast("Right-click a breed in the list to make it B.", ui.Note)
	default:
		s.Compare(studio.Comparison{Kind: studio.CompareKind(i)})
	}
}

// unchanged returns words for a frame on show that A and B draw alike, where it
// is their pictures that are compared. Otherwise it returns "".
func (st *Stage) unchanged() string {
	s := st.studio
	if !s.Comparison().Kind.OfPictures() || s.View() == studio.WholeSheet {
		return ""
	}
	playbacks := s.Playbacks()
	a, b := playbacks[0].History.World().Animal(s.Focus()), playbacks[1].History.World().Animal(s.Focus())
	if a == nil || b == nil || a.SheetCell() != b.SheetCell() {
		return ""
	}
	inA, inB := a.Cast().Sheet(), b.Cast().Sheet()
	if !art.Same(playbacks[0].Pictures().Image(inA.Asset), a.Source(),
		playbacks[1].Pictures().Image(inB.Asset), b.Source()) {
		return ""
	}
	return fmt.Sprintf("Cell %d is the same in both", a.SheetCell())
}
