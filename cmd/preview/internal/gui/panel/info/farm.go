package info

import (
	"bytes"
	"encoding/json"
	"fmt"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/words"
	"petpreview/engine"
	"petpreview/pets"
)

func (s sheet) farmAnimal() {
	animal := s.cast.Farm
	if animal.Old != nil {
		s.col.Paragraph(`Game 1.6 rejects this entry, which is in the old format. It is shown as 1.5 played it. `+
			`"preview dump --asset Data/FarmAnimals" writes it in today's model.`, caution)
	}
	s.field("Sheet", s.cast.Sheet().Asset)
	s.field("Rows needed",
		fmt.Sprintf("%d, of %dx%d frames", engine.RowsNeeded(animal), animal.SpriteWidth, animal.SpriteHeight))
	s.col.Space(ui.Gap)
	flow := s.col.Flow(ui.ControlHeight)
	for _, age := range []pets.Age{pets.Adult, pets.Baby} {
		voice, b := s.cast, ui.Button{Label: "Hear " + string(age), Icon: ui.IconBark, Tip: "Its voice"}
		voice.Age = age
		s.audition(flow.Next(s.c.ButtonWidth(b)), b, voice.Voice(s.studio.Rules()))
	}

	if animal.Old != nil {
		s.oldFields(animal.Old)
		s.section("As converted for 1.6")
	} else {
		s.farmShop(animal)
		s.skins(animal)
		s.customFields(animal.CustomFields)
		s.section("Fields")
	}
	for _, pair := range s.fields.of(animal) {
		s.field(pair.Key, pair.Value)
	}
}

func (s sheet) oldFields(values []string) {
	s.section("The old entry")
	for i, field := range pets.OldFields()[:len(values)] {
		name := fmt.Sprintf("[%d] %s", i, field.Name)
		if field.Unused {
			name += " (unused)"
		}
		s.field(name, values[i])
	}
}

func (s sheet) farmShop(animal *pets.FarmAnimal) {
	const markup = 2
	s.section("Marnie's shop")
	if animal.PurchasePrice < 0 {
		s.col.Paragraph("It is not sold, since its PurchasePrice is negative.", aside)
		return
	}
	row := s.col.Row(iconSide)
	s.icon(row.CutLeft(2*iconSide), animal.ShopTexture, animal.ShopSourceRect)
	row.CutLeft(ui.Pad)
	s.c.Label(row.CutTop(row.H/2), animal.Name+", "+words.Gold(markup*animal.PurchasePrice), ui.Style{})
	s.c.Label(row, "twice its PurchasePrice", aside)
}

// skins gives the share of new animals in each look. The plain one weighs 1.
func (s sheet) skins(animal *pets.FarmAnimal) {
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

// fields keeps the fields of the last animal that was shown.
type fields struct {
	animal *pets.FarmAnimal
	pairs  pets.Dictionary
}

// of returns an animal's fields that are not null, in the game's order and spelling.
func (f *fields) of(animal *pets.FarmAnimal) pets.Dictionary {
	if f.animal == animal {
		return f.pairs
	}
	*f = fields{animal: animal}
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
