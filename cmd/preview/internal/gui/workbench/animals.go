package workbench

import (
	"os"
	"path/filepath"
	"slices"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/words"
	"petpreview/engine"
)

// animalTypes remembers a catalogue's types of animal, since finding them goes through every breed.
type animalTypes struct {
	catalog *assets.Catalog
	all     []subject.Subject
	own     int // how many at the head of all have a tab: those of the open files, or else the pets
}

func (t *animalTypes) of(catalog *assets.Catalog) *animalTypes {
	if t.catalog == catalog {
		return t
	}
	*t = animalTypes{catalog: catalog, all: subject.Types(catalog)}
	changed := subject.Changed(catalog)
	allPets := len(changed) == 0 || len(catalog.Paths()) == 0 // A first edit must not take the other tabs away.
	for _, who := range t.all {
		if slices.ContainsFunc(changed, who.SameType) || allPets && who.Kind == engine.Pet {
			t.own++
		}
	}
	return t
}

func (w *Workbench) nextType() {
	if all := w.types.of(w.studio.Catalog()).all; len(all) > 0 {
		w.studio.ChooseType(all[(slices.IndexFunc(all, w.studio.Subject().SameType)+1)%len(all)])
	}
}

// animalTabs has a tab for each of the open files' animals and for the chosen one,
// and a menu of the game's others.
func (w *Workbench) animalTabs(c *ui.Context, r ui.Rect) {
	s := w.studio
	types := w.types.of(s.Catalog())
	tabbed, others := types.all[:types.own], types.all[types.own:]
	if !slices.ContainsFunc(tabbed, s.Subject().SameType) {
		tabbed = append(slices.Clip(tabbed), s.Subject())
	}
	tabs := make([]ui.Button, len(tabbed))
	for i, who := range tabbed {
		tabs[i] = ui.Button{Label: who.Cast(s.Catalog()).Name(), Tip: action.NextType.Name(), Key: action.NextType.Key()}
	}
	more := ui.Button{Label: "Other animals", Icon: ui.IconPaw, Tip: "The game's other animals", Flat: true}
	if c.SegmentedWidth(tabs)+c.ButtonWidth(more) > r.W {
		more.Label = ""
	}
	selected := slices.IndexFunc(tabbed, s.Subject().SameType)
	if c.Tabs(r.CutLeft(min(c.SegmentedWidth(tabs), r.W-c.ButtonWidth(more))), "types", tabs, &selected) {
		s.ChooseType(tabbed[selected])
	}
	if len(others) > 0 {
		w.otherAnimals(c, r.CutLeft(c.ButtonWidth(more)).InsetXY(0, ui.Pad), more, others)
	}
}

func (w *Workbench) otherAnimals(c *ui.Context, r ui.Rect, button ui.Button, others []subject.Subject) {
	const menu = "other animals"
	if c.Button(r, button) {
		c.OpenPopup(menu, r)
	}
	if !c.PopupOpen(menu) {
		return
	}
	s := w.studio
	var items []ui.Button
	var choices []subject.Subject
	for i, who := range others {
		if i > 0 && who.Kind != others[i-1].Kind {
			items, choices = append(items, ui.Button{}), append(choices, subject.Subject{})
		}
		items = append(items, ui.Button{Label: who.Cast(s.Catalog()).Name(), On: who.SameType(s.Subject())})
		choices = append(choices, who)
	}
	if i, ok := c.Menu(menu, items); ok {
		s.ChooseType(choices[i])
	}
}

// openName returns what the open files are called, or "" if there are none.
func (w *Workbench) openName() string {
	paths := w.studio.Library.Paths()
	switch packs := w.studio.Catalog().Packs(); {
	case len(paths) == 0:
		return ""
	case len(packs) == 1 && packs[0].Name != "":
		return packs[0].Name
	case len(paths) > 1:
		return filepath.Base(paths[0]) + " and " + words.Number(len(paths)-1) + " more"
	default:
		return filepath.Base(paths[0])
	}
}

// lastOpened returns the path that was opened last, if it is still there.
func lastOpened(recent []string) string {
	if len(recent) > 0 {
		if _, err := os.Stat(recent[0]); err == nil {
			return recent[0]
		}
	}
	return ""
}

// packTitle cuts the open pack's name off the top of *r. While nothing is open, it
// offers what was open last.
func (w *Workbench) packTitle(c *ui.Context, r *ui.Rect) {
	if name := w.openName(); name != "" {
		row := r.CutTop(ui.BarHeight-ui.Gap).InsetXY(ui.Pad, 0)
		row.CutTop(ui.Gap)
		row.W += ui.Gap
		w.artFiles.Buttons(c, &row)
		c.Label(row, name, ui.Style{Font: ui.Bold})
	} else if w.last != "" {
		again := ui.Button{Label: "Reopen " + filepath.Base(w.last), Tip: w.last, Primary: true}
		row := r.CutTop(ui.BarHeight-ui.Gap).InsetXY(ui.Gap, 0)
		row.CutTop(ui.Gap)
		if c.Button(row, again) {
			w.studio.Library.Open([]string{w.last})
		}
	}
}
