package day

import (
	"fmt"
	"iter"
	"slices"
	"strconv"

	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/words"
	"petpreview/engine"
)

// reports yields the days of the animal in focus, the latest first.
func (f form) reports() iter.Seq[engine.DayReport] {
	return func(yield func(engine.DayReport) bool) {
		for _, report := range slices.Backward(f.studio.World().Diary()) {
			if report.Animal == f.studio.Focus() && !yield(report) {
				return
			}
		}
	}
}

// summary puts a day into a sentence.
func summary(r engine.DayReport) string {
	text := fmt.Sprintf("friendship %d", r.Life.Friendship)
	if r.SleptAt != "" {
		text += ", slept " + words.SleepSpot(r.SleptAt)
		if r.WokeAt != engine.AtBowl {
			text += ", woke indoors"
		}
	} else {
		text += fmt.Sprintf(", happiness %d, age %d", r.Life.Happiness, r.Life.Age)
	}
	if r.Gift.ID != "" {
		text += ", gave " + itemName(r.Gift)
	}
	if r.Produce.ID != "" {
		text += ", produced " + itemName(r.Produce)
	}
	return text + "."
}

func (f form) diary() {
	const numberWidth = 28
	f.section("Days so far")
	none := true
	for report := range f.reports() {
		none = false
		text := words.Capital(summary(report))
		row := f.col.Row(f.c.ParagraphHeight(text, ui.Small, f.col.W-numberWidth) + ui.Gap)
		if f.c.Visible(row) {
			f.c.Paragraph(row.CutLeft(numberWidth), strconv.Itoa(report.Day), aside)
			f.c.Paragraph(row, text, ui.Style{Font: ui.Small})
		}
	}
	if none {
		f.col.Paragraph("Each day that ends is listed here.", aside)
	}
}

// itemName says that an item's id is one, since the game's own are bare numbers. It returns "" for no item.
func itemName(item engine.Item) string {
	if item.ID == "" {
		return ""
	}
	return "item " + words.Item(item)
}
