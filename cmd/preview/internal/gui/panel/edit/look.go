package edit

import (
	"path/filepath"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/edits"
	"petpreview/cmd/preview/internal/form"
	"petpreview/cmd/preview/internal/gui/browse"
	"petpreview/cmd/preview/internal/gui/panel/fields"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/engine"
	"petpreview/pets"
)

// lookNoun returns "breed" or "skin".
func (p *Panel) lookNoun() string {
	_, look := subject.Nouns(p.studio.Subject().Kind)
	return look
}

// AddLookTip says what [Panel.AskForSheets] does. It is empty if the chosen animal cannot have another look.
func (p *Panel) AddLookTip() string {
	if p.studio.Subject().Kind == engine.Horse {
		return ""
	}
	return "Add a " + p.lookNoun() + " from a sheet, or drop the sheet here"
}

// AskForSheets lets the user choose files that become breeds or skins.
func (p *Panel) AskForSheets() {
	title := "Choose the sheet of a new " + p.lookNoun()
	p.editor.Browse(browse.Options{Mode: browse.Open, Title: title, Extensions: assets.Extensions()}, p.addLooks)
}

// TakeSheets makes a breed or skin of each picture that is dropped on r.
func (p *Panel) TakeSheets(c *ui.Context, r ui.Rect) {
	if len(c.Input().Dropped) > 0 && p.AddLookTip() != "" {
		p.addLooks(c, c.TakeDropped(r, assets.Extensions()...))
	}
}

func (p *Panel) addLooks(c *ui.Context, paths []string) {
	for _, path := range paths {
		look, all, err := edits.AddLook(p.studio, p.studio.Cast(), path)
		if fields.Refuse(c, err) {
			continue
		}
		p.studio.EditThen("Add a "+p.lookNoun()+" from "+filepath.Base(path), all, func() {
			p.chooseLook(look.Look, look.Age)
			p.show(c, lookPart)
		})
	}
}

func (p *Panel) chooseLook(id string, age pets.Age) {
	look := p.studio.Subject().At(age)
	look.Look = id
	p.studio.Choose(look.Nearest(p.studio.Catalog()))
}

// lookTitle adds the name of the chosen breed or skin, with buttons that add one and remove this one. It returns
// where its record lies, if it has one.
func (s page) lookTitle(removable bool) (at document.Field, ok bool) {
	at, ok = edits.LookAt(s.cast)
	label := s.studio.Subject().Label(s.studio.Catalog())
	buttons := s.title(label, 2)
	if s.c.IconButton(buttons.CutLeft(buttons.H), ui.IconPlus, s.AddLookTip(), 0) {
		s.AskForSheets()
	}
	remove := ui.Button{Icon: ui.IconTrash, Tip: "Remove this " + s.lookNoun(), Flat: true, Disabled: !ok || !removable}
	if s.c.Button(buttons, remove) {
		s.studio.Edit("Remove the "+s.lookNoun()+" "+label, document.Remove(at))
	}
	return at, ok
}

// lookID edits the id of the chosen breed or skin, which stays chosen under its new one.
func (s page) lookID(f *form.Field) {
	look := s.studio.Subject()
	s.Text(f.Name, f, look.Look, func(id string) {
		all, err := edits.RenameLook(s.studio.Catalog(), s.cast, id)
		if !fields.Refuse(s.c, err) {
			s.studio.EditThen("Change the id of "+look.Look, all, func() { s.chooseLook(id, look.Age) })
		}
	})
}
