package edit

import (
	"fmt"

	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/form"
	"petpreview/cmd/preview/internal/gui/panel/fields"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/words"
	"petpreview/engine"
	"petpreview/pets"
)

func (s page) farmAnimal() {
	animal := s.cast.Farm
	s.title(animal.Name, 0)
	flow := s.col.Flow(ui.ControlHeight)
	for _, age := range []pets.Age{pets.Adult, pets.Baby} {
		voice, b := s.cast, ui.Button{Label: "Hear " + string(age), Icon: ui.IconBark, Tip: "Its voice"}
		voice.Age = age
		s.soundButton(flow.Next(s.c.ButtonWidth(b)), b, voice.Voice(s.studio.Rules()))
	}
	s.col.Space(ui.Gap)
	if animal.Old != nil {
		s.oldEntry(animal.Old)
	}
	record := fields.RecordOf("", animal, document.Animal(animal.ID))
	record.Own = map[string]func(*form.Field){"Skins": nil} // They have a page of their own.
	record.Above = map[string]func(){form.ShopGroup: s.farmShop, form.SheetsGroup: s.sheetNeeded}
	s.Form(record)
	s.col.Separator()
	s.field("Its id in the game", animal.ID)
}

func (s page) sheetNeeded() {
	animal := s.cast.Farm
	s.col.Paragraph(fmt.Sprintf("Its sheet needs %s of four cells, each %d by %d pixels.",
		words.Count(engine.RowsNeeded(animal), "row"), animal.SpriteWidth, animal.SpriteHeight), aside)
}

func (s page) skin() {
	if at, ok := s.lookTitle(true); ok {
		record := fields.RecordOf("", s.cast.Skin, at)
		record.Own = map[string]func(*form.Field){"Id": s.lookID}
		s.Form(record)
	} else {
		s.col.Paragraph("The Animal page sets this plain look. Drop a sheet here to add a skin.", aside)
	}
	s.skinShares(s.cast.Farm)
}

// oldEntry shows an entry in the format of game 1.5.
func (s page) oldEntry(values []string) {
	s.col.Paragraph("Game 1.6 rejects this entry, which is in the old format. It is shown as 1.5 played it. "+
		"Changing any field rewrites it in today's format.", caution)
	if !s.Fold("old entry", "The old entry") {
		return
	}
	for i, field := range pets.OldFields()[:len(values)] {
		name := fmt.Sprintf("[%d] %s", i, field.Name)
		if field.Unused {
			name += " (unused)"
		}
		s.field(name, values[i])
	}
}

func (s page) farmShop() {
	const markup = 2
	animal := s.cast.Farm
	if animal.PurchasePrice < 0 {
		s.col.Paragraph("Marnie does not sell it, since it has no price.", aside)
		return
	}
	row := s.col.Row(iconSide)
	s.icon(row.CutLeft(2*iconSide), animal.ShopTexture, animal.ShopSourceRect)
	row.CutLeft(ui.Pad)
	s.c.Label(row, animal.Name+", "+words.Gold(markup*animal.PurchasePrice), ui.Style{})
	s.col.Space(ui.Pad)
}

// skinShares gives the share of new animals in each look. The plain one weighs 1.
func (s page) skinShares(animal *pets.FarmAnimal) {
	if len(animal.Skins) == 0 {
		return
	}
	s.section("Skins of new animals")
	total := 1.0
	for _, skin := range animal.Skins {
		total += float64(max(0, skin.Weight))
	}
	s.field("Plain", words.Percent(1/total))
	for _, skin := range animal.Skins {
		s.field(skin.ID, words.Percent(float64(max(0, skin.Weight))/total))
	}
}
