package edit

import (
	"cmp"

	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/form"
	"petpreview/cmd/preview/internal/gui/panel/fields"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/words"
	"petpreview/engine"
	"petpreview/pets"
	"petpreview/render"
)

// iconSide is the room for a breed's 16-pixel icon at twice its size.
const iconSide = 36

func (s page) pet() {
	pet := s.cast.Pet
	s.title(pet.Name, 0)
	record := fields.RecordOf("", pet, document.Pet(pet.ID))
	record.Own = map[string]func(*form.Field){"Breeds": nil, "Behaviors": nil} // Each has a page of its own.
	record.Above = map[string]func(){
		form.PettingGroup: s.petting, form.AdoptionGroup: s.adoptionScene, form.SummitGroup: s.slideshow,
	}
	s.Form(record)
	s.col.Separator()
	s.field("Its id in the game", pet.ID)
}

func (s page) petting() {
	if s.c.Button(s.col.Control(), ui.Button{Label: "Pet it on the stage", Icon: ui.IconHeart}) {
		s.studio.Do(engine.Stroke{Animal: s.studio.Focus()})
	}
	if render.WearsHat(s.cast) {
		s.c.Checkbox(s.col.Control(), "Wear a stand-in hat", &s.studio.Hats)
	} else {
		s.col.Paragraph("The game puts hats only on the types Cat and Dog.", aside)
	}
}

func (s page) breed() {
	breed := s.cast.Breed
	at, ok := s.lookTitle(len(s.cast.Pet.Breeds) > 1)
	if !ok {
		s.col.Paragraph("This pet has no breed with an id. Drop a sheet here to add one.", aside)
		return
	}
	row := s.col.Row(iconSide)
	s.icon(row.CutLeft(iconSide), breed.IconTexture, breed.IconSourceRect)
	row.CutLeft(ui.Pad)
	pick := ui.Button{Label: "Pick its icon on the sheet"}
	if s.c.Button(row.Centered(row.W, ui.ControlHeight), pick) {
		s.window.PickIcon()
	}
	s.col.Space(ui.Pad)

	record := fields.RecordOf("", breed, at)
	record.Own = map[string]func(*form.Field){"Id": s.lookID}
	s.Form(record)
	if s.Fold("all breeds", "All breeds, as the game offers them") {
		s.picker()
		s.shop()
	}
}

func (s page) subjectOf(breed *pets.Breed) subject.Subject {
	return subject.Pet(s.cast.Pet.ID, breed.ID)
}

// picker shows the breeds that a new game offers.
func (s page) picker() {
	s.col.Heading("In a new game")
	flow, offered := s.col.Flow(iconSide), false
	for i := range s.cast.Pet.Breeds {
		breed := &s.cast.Pet.Breeds[i]
		if !breed.CanBeChosenAtStart {
			continue
		}
		offered = true
		r := flow.Next(iconSide)
		if !s.c.Visible(r) {
			continue
		}
		who := s.subjectOf(breed)
		s.icon(r, breed.IconTexture, breed.IconSourceRect)
		if breed.ID == s.cast.Breed.ID {
			s.c.Outline(r, ui.Radius, 1, ui.Accent)
		}
		if hit := s.c.Region("pick "+breed.ID, r); hit.Clicked {
			s.studio.Choose(who)
		} else if hit.Hovered {
			s.c.Tooltip(r, who.Label(s.studio.Catalog()), 0)
		}
	}
	if !offered {
		s.col.Paragraph("No breed is offered in a new game.", aside)
	}
}

// shop lists every breed with its price at Marnie's, and its sounds.
func (s page) shop() {
	s.section("Marnie's shop, and voices")
	for i := range s.cast.Pet.Breeds {
		if row := s.col.Row(iconSide + ui.Gap); s.c.Visible(row) {
			s.shopRow(row, &s.cast.Pet.Breeds[i])
		}
	}
}

func (s page) shopRow(row ui.Rect, breed *pets.Breed) {
	who, rules := s.subjectOf(breed), s.studio.Rules()
	if s.c.Row(row, "breed "+breed.ID, breed.ID == s.cast.Breed.ID).Clicked {
		s.studio.Choose(who)
	}
	row = row.Inset(ui.Gap / 2)
	s.icon(row.CutLeft(iconSide), breed.IconTexture, breed.IconSourceRect)
	row.CutLeft(ui.Pad)

	voices := s.cast
	voices.Breed = breed
	button := func() ui.Rect { return row.CutRight(ui.ControlHeight).Centered(ui.ControlHeight, ui.ControlHeight) }
	s.soundButton(button(),
		ui.Button{Icon: ui.IconHeart, Flat: true, Tip: "Content sound of " + who.Label(s.studio.Catalog())},
		voices.ContentSound(rules))
	s.soundButton(button(),
		ui.Button{Icon: ui.IconBark, Flat: true, Tip: "Bark of " + who.Label(s.studio.Catalog())}, voices.Voice(rules))

	price := "not sold"
	if breed.CanBeAdoptedFromMarnie {
		price = words.Gold(breed.AdoptionPrice)
	}
	s.c.Label(row.CutTop(row.H/2), s.cast.Name()+", "+price, ui.Style{})
	s.c.Label(row, "breed "+cmp.Or(breed.ID, "with no id"), aside)
}
