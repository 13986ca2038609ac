package edit

import (
	"bytes"
	"encoding/json"
	"fmt"

	"petpreview/assets"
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
		s.audition(flow.Next(s.c.ButtonWidth(b)), b, voice.Voice(s.studio.Rules()))
	}
	s.col.Space(ui.Gap)
	if animal.Old != nil {
		s.oldAnimal(animal)
		return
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
	if s.cast.Farm.Old != nil {
		s.col.Paragraph("An entry in the old format has no skins.", aside)
		return
	}
	if at, ok := s.lookTitle(true); ok {
		record := fields.RecordOf("", s.cast.Skin, at)
		record.Own = map[string]func(*form.Field){"Id": s.lookID}
		s.Form(record)
	} else {
		s.col.Paragraph("The Animal page sets this plain look. Drop a sheet here to add a skin.", aside)
	}
	s.skinShares(s.cast.Farm)
}

// oldAnimal shows an entry in the format of game 1.5, which cannot be edited.
func (s page) oldAnimal(animal *pets.FarmAnimal) {
	s.col.Paragraph(`Game 1.6 rejects this entry, which is in the old format, so it cannot be edited here. `+
		`It is shown as 1.5 played it. "preview dump --asset Data/FarmAnimals" writes it in today's format.`, caution)
	s.sheetNeeded()
	s.oldFields(animal.Old)
	s.section("As converted for 1.6")
	for _, pair := range s.converted.of(animal) {
		s.field(pair.Key, pair.Value)
	}
}

func (s page) oldFields(values []string) {
	s.section("The old entry")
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

// converted keeps the fields of the last animal that was shown.
type converted struct {
	animal *pets.FarmAnimal
	pairs  pets.Dictionary
}

// of returns an animal's fields that are not null, in the game's order and spelling.
func (f *converted) of(animal *pets.FarmAnimal) pets.Dictionary {
	if f.animal == animal {
		return f.pairs
	}
	*f = converted{animal: animal}
	decoder := json.NewDecoder(bytes.NewReader(assets.EncodeJSON(animal)))
	_, err := decoder.Token() // the opening brace
	for err == nil && decoder.More() {
		var value json.RawMessage
		name, _ := decoder.Token()
		if err = decoder.Decode(&value); string(value) != "null" {
			f.pairs = append(f.pairs, pets.Pair{Key: fmt.Sprint(name), Value: oneLine(value)})
		}
	}
	return f.pairs
}

// oneLine returns a JSON string's text, or any other value without its indentation.
func oneLine(value json.RawMessage) string {
	var text string
	if json.Unmarshal(value, &text) != nil {
		text = string(bytes.Join(bytes.Fields(value), []byte(" ")))
	}
	return text
}
