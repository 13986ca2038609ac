package day

import (
	"fmt"

	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/words"
	"petpreview/engine"
)

func (f form) petCare() {
	f.care()
	a := f.studio.Animal()
	bowl := int(a.Life().Bowl)
	bowls := []ui.Button{
		engine.DryBowl:  {Label: "Dry", Tip: "No change in the morning. Rain fills it for the morning after"},
		engine.FullBowl: {Label: "Full", Tip: "+6 friendship in the morning"},
		engine.NoBowl:   {Label: "None", Tip: "-10 friendship in the morning, which it spends indoors"},
	}
	if f.c.Segmented(f.col.Labeled("Bowl"), bowls, &bowl) {
		f.studio.Do(engine.SetBowl{Animal: a.ID(), Bowl: engine.BowlState(bowl)})
	}
	f.petButton(f.col.Flow(ui.ControlHeight))
	life := a.Life()
	if life.Gift.ID != "" {
		f.col.Paragraph("It gave you "+itemName(life.Gift)+".", ui.Style{Color: ui.Success})
	}
	if life.SleptAt != "" {
		f.col.Paragraph("Tonight it sleeps "+words.SleepSpot(life.SleptAt)+".", ui.Style{})
	}
	f.remark()
}

// figure adds a row whose name gives way to its figure.
func (f form) figure(name, figure string, ink ui.Color) {
	row := f.col.Row(20)
	f.c.Label(row.CutRight(f.c.TextWidth(figure, ui.Body)+ui.Pad), figure, ui.Style{Color: ink, Align: ui.Right})
	f.c.Label(row, name, ui.Style{Color: ink})
}

// odds adds a row with a share, over a bar that shows it.
func (f form) odds(name string, share float64, ink ui.Color) {
	const barHeight = 6
	f.figure(name, words.Percent(share), ink)
	f.c.Meter(f.col.Row(barHeight), share, ui.Accent)
	f.col.Space(ui.Gap / 2)
}

func (f form) sleepOdds() {
	a := f.studio.Animal()
	f.section("Where it sleeps")
	for _, s := range engine.SleepOdds(a.Cast().Pet) {
		ink := ui.Text
		if s.Spot == a.Life().SleptAt {
			ink = ui.Accent
		}
		f.odds(words.Capital(words.SleepSpot(s.Spot)), s.Share, ink)
	}
	f.col.Paragraph("Each chance is rolled only if those above it fail. A spot that is taken gives the floor.", aside)
}

func (f form) giftOdds() {
	a := f.studio.Animal()
	pet, life := a.Cast().Pet, a.Life()
	f.section("Gifts")
	if len(pet.Gifts) == 0 {
		f.col.Paragraph("It has no gifts to give.", aside)
		return
	}
	// The roll comes after the petting's own friendship is added.
	friendship := min(life.Friendship+engine.PetFriendship, engine.MaxFriendship)
	f.col.Paragraph(fmt.Sprintf("The first petting of a day has a %s chance of a gift. The next leaves friendship at "+
		"%d, where the odds are:",
		words.Percent(float64(pet.GiftChance)), friendship), aside)
	for _, share := range engine.GiftOdds(pet, friendship) {
		if needs := share.Gift.MinimumFriendshipThreshold; needs > friendship {
			f.figure(words.Gift(share), fmt.Sprintf("needs %d", needs), ui.Muted)
		} else {
			f.odds(words.Gift(share), share.Chance, ui.Text)
		}
		if details := words.GiftDetails(share.Gift); details != "" {
			f.col.Paragraph(details, aside)
		}
		for _, query := range share.NotEvaluated {
			f.col.Paragraph(words.Capital(words.NotEvaluated)+": "+query, caution)
		}
	}
}
