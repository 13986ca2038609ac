package artfiles

import (
	"fmt"
	"path/filepath"
	"slices"

	"petpreview/cmd/preview/internal/edits"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/words"
	"petpreview/engine"
)

// tagDialog asks which of a file's tags are to become behaviours.
type tagDialog struct {
	file   string
	tags   []edits.Tag
	chosen []bool
}

func (p *Panel) offerTags(c *ui.Context) {
	switch f := p.files(); {
	case p.studio.Cast().Kind() != engine.Pet:
		c.Toast("Only a pet has behaviours of its own. The game fixes how other animals move.", ui.Note)
	case len(f.tags) == 0:
		c.Toast("Tags come from an Aseprite file with one cell in each frame, and this sheet has none.", ui.Note)
	default:
		p.tags = &tagDialog{file: filepath.Base(f.working.At.File), tags: edits.NameTags(p.studio.Cast().Pet, f.tags)}
		for _, tag := range p.tags.tags {
			p.tags.chosen = append(p.tags.chosen, !tag.BuiltIn)
		}
	}
}

func (p *Panel) drawTags(c *ui.Context) {
	d := p.tags
	if d == nil {
		return
	}
	const rowHeight, around = ui.ControlHeight + 20, ui.DialogFrame + 110
	clicked := -1
	box := ui.Dialog{Title: "Take in the tags of " + d.file, Width: 480, Height: around + rowHeight*float64(len(d.tags))}
	dismissed := c.Dialog(box, func(r ui.Rect) {
		take := ui.Button{Label: "Take in", Primary: true, Disabled: !slices.Contains(d.chosen, true)}
		clicked = c.DialogButtons(&r, ui.Button{Label: "Cancel"}, take)
		if !take.Disabled && c.Pressed(ui.KeyEnter) {
			clicked = 1
		}
		c.Scroll("tags", r, func(col *ui.Column) { d.list(c, col) })
	})
	if dismissed || clicked >= 0 {
		p.tags = nil
	}
	if clicked == 1 {
		p.takeTags(d)
	}
}

func (d *tagDialog) list(c *ui.Context, col *ui.Column) {
	col.Paragraph("Each tag becomes a behaviour with the same cells and durations. Walk leads to a new one now and then.",
		ui.Style{Color: ui.Muted})
	for i, tag := range d.tags {
		row, total := col.Row(ui.ControlHeight), 0
		for _, duration := range tag.Durations {
			total += duration
		}
		effect := "new"
		switch {
		case tag.BuiltIn:
			effect = "the game plays this without data"
		case tag.Exists:
			effect = "replaces its animation"
		}
		c.Label(row.CutRight(c.TextWidth(effect, ui.Small)), effect, ui.Style{Font: ui.Small, Color: ui.Muted})
		c.Checkbox(row, tag.ID, &d.chosen[i])

		plays := "once"
		if tag.Loops {
			plays = "over and over"
		}
		detail := col.Row(20)
		detail.CutLeft(ui.ControlHeight)
		detail.CutBottom(ui.Pad)
		cells := slices.Compact(slices.Sorted(slices.Values(tag.Cells)))
		noun := "Cells"
		if len(cells) == 1 {
			noun = "Cell"
		}
		c.Label(detail, fmt.Sprintf("%s %s in %s ms, %s", noun, words.Ranges(cells), words.Number(total), plays),
			ui.Style{Font: ui.Small, Color: ui.Faint})
	}
}

func (p *Panel) takeTags(d *tagDialog) {
	s := p.studio
	var chosen []edits.Tag
	for i, tag := range d.tags {
		if d.chosen[i] {
			chosen = append(chosen, tag)
		}
	}
	if s.Cast().Kind() != engine.Pet { // A save has taken the pet away meanwhile.
		return
	}
	if s.Edit("Take in the tags of "+d.file, edits.TakeTags(s.Cast().Pet, chosen)...) {
		s.Show(studio.Loop)
		s.Play(chosen[0].ID)
	}
}
