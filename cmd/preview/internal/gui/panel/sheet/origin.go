package sheet

import (
	"fmt"
	"path"
	"strings"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/pets"
)

// header says where the picture comes from, and what is wrong with it.
func (p *Panel) header(c *ui.Context, col *ui.Column) {
	picture := p.studio.Front().Catalog().Picture(p.chart.sheet.Asset)
	row := col.Row(ui.RowHeight)
	if c.Region("origin", row).Hovered {
		c.Tooltip(row, describeOrigin(picture), 0)
	}
	word, color := badge(picture)
	c.Badge(row.CutRight(c.BadgeWidth(word)), word, color)
	row.CutRight(ui.Gap)

	name := picture.Asset
	if n := len(picture.Files); n > 0 {
		name = path.Base(picture.Files[n-1])
		if n > 1 {
			name += fmt.Sprintf(" +%d", n-1)
		}
	}
	c.Label(row.CutLeft(c.TextWidth(name, ui.Body)+ui.Pad), name, ui.Style{})
	if size := fmt.Sprintf("%d×%d", picture.Size.X, picture.Size.Y); picture.Size.X > 0 &&
		c.TextWidth(size, ui.Small) <= row.W {
		c.Label(row, size, ui.Style{Font: ui.Small, Color: ui.Faint})
	}
	if picture.Lone {
		col.Space(ui.Gap)
		p.typeSwitch(c, col.Control())
	}
	if picture.Size.X == 0 {
		col.Paragraph("There is no picture to show. These are the cells that one would need.",
			ui.Style{Font: ui.Small, Color: ui.Muted})
	}
	for _, warning := range p.warnings {
		col.Paragraph(warning, ui.Style{Font: ui.Small, Color: ui.Warning})
	}
}

func badge(picture assets.Picture) (string, ui.Color) {
	switch {
	case picture.Origin == assets.Missing:
		return "missing", ui.Error
	case picture.Origin == assets.FromStandIn:
		return "stand-in", ui.Warning
	case picture.Origin == assets.FromGame:
		return "the game's", ui.Note
	case picture.Under == assets.FromStandIn:
		return "over a stand-in", ui.Warning
	}
	return "your file", ui.Success
}

// describeOrigin says in full what a picture is made from.
func describeOrigin(picture assets.Picture) string {
	const standIn = "a built-in stand-in, since the game's own picture is not at hand"
	switch picture.Origin {
	case assets.Missing:
		return "Nothing supplies " + picture.Asset
	case assets.FromStandIn:
		return picture.Asset + " is " + standIn
	case assets.FromGame:
		return picture.Asset + " is the game's own picture"
	case assets.FromPack:
	}
	text := picture.Asset + " is made from " + strings.Join(picture.Files, ", then ")
	switch picture.Under {
	case assets.FromStandIn:
		text += ", over " + standIn
	case assets.FromGame:
		text += ", over the game's own picture"
	case assets.FromPack, assets.Missing:
	}
	return text
}

// typeSwitch chooses the type of animal that a lone sheet is shown as.
func (p *Panel) typeSwitch(c *ui.Context, r ui.Rect) {
	const menu, label = "other types", "Show as"
	s := p.studio
	c.Label(r.CutLeft(c.TextWidth(label, ui.Body)+ui.Pad), label, ui.Style{Color: ui.Muted})
	other := ui.Button{Label: s.Cast().Name(), Tip: "Any other animal", On: true}
	for _, id := range [...]string{"Dog", "Cat"} {
		button := ui.Button{Label: id, On: s.Subject().SameType(subject.Pet(id, "")), Disabled: s.Catalog().Pet(id) == nil}
		if button.On {
			other.Label, other.On = "Other…", false
		}
		if c.Button(r.CutLeft(c.ButtonWidth(button)), button) {
			p.showAs(subject.Pet(id, ""))
		}
		r.CutLeft(ui.Gap)
	}
	r = r.CutLeft(c.ButtonWidth(other))
	if c.Button(r, other) {
		c.OpenPopup(menu, r)
	}
	if !c.PopupOpen(menu) {
		return
	}
	var kinds []subject.Subject
	var items []ui.Button
	offer := func(kind subject.Subject, name string) {
		kinds, items = append(kinds, kind), append(items, ui.Button{Label: name, On: kind.SameType(s.Subject())})
	}
	for _, pet := range s.Catalog().Pets() {
		offer(subject.Pet(pet.ID, ""), pet.ID)
	}
	offer(subject.Subject{}, "") // a line between the two
	for _, animal := range s.Catalog().Animals() {
		offer(subject.FarmAnimal(animal.ID, ""), animal.ID)
	}
	offer(subject.Subject{}, "")
	offer(subject.Horse(""), pets.HorseID)
	if i, ok := c.Menu(menu, items); ok {
		p.showAs(kinds[i])
	}
}

func (p *Panel) showAs(kind subject.Subject) {
	if !kind.SameType(p.studio.Subject()) {
		options := p.studio.Library.Options()
		ids := kind.IDs()
		options.Pet, options.Animal, options.Horse = ids.Pet, ids.Animal, ids.Horse
		p.studio.Library.SetOptions(options)
	}
}
