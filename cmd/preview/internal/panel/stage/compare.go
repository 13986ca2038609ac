package stage

import (
	"slices"

	"petpreview/cmd/preview/internal/action"
	"petpreview/cmd/preview/internal/studio"
	"petpreview/cmd/preview/internal/ui"
)

const compareMenu = "compare"

func (st *Stage) compareButton(c *ui.Context, flow *ui.Flow) {
	button := ui.Button{
		Label: "A | B", Tip: action.Compare.Name(), Key: action.Compare.Key(), Flat: true, On: len(st.studio.Reels()) > 1,
	}
	if r := flow.Next(c.ButtonWidth(button)); c.Button(r, button) {
		c.OpenPopup(compareMenu, r)
	}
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
		studio.BothRules:    {Label: "The game's rules and the wiki's", Disabled: s.Cast().Pet == nil},
		studio.WithoutTrial: {Label: "Trial timings and the files'", Disabled: len(s.Trial()) == 0},
		{},
		{Label: "Swap in place", On: st.inPlace},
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
