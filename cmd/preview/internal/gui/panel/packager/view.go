package packager

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/check"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/words"
	"petpreview/pets"
)

// page is one of the dialog's three lists.
type page = int

const (
	problems page = iota
	included
	leftOut
)

const rowHeight = 22.0

func (p *Packager) dialog(c *ui.Context, r ui.Rect) {
	if p.studio.Document().Dirty() {
		p.askToSave(c, r)
		return
	}
	s := p.survey
	ready := s != nil && s.err == nil && !p.writing.Running()
	install := ui.Button{Label: "Copy into the game", Disabled: !ready || s.nowhere != nil}
	save := ui.Button{Label: "Save zip…", Primary: true, Disabled: !ready}
	if ready && s.Errors() > 0 {
		save.Label, save.Primary = "Save zip anyway…", false
	}
	clicked := c.DialogButtons(&r, ui.Button{Label: "Cancel"}, install, save)
	p.choosePack(c, &r)
	switch {
	case s == nil:
		c.Paragraph(r, "Checking the pack…", ui.Style{Color: ui.Muted})
	case s.err != nil:
		c.Paragraph(r, s.err.Error(), ui.Style{Color: ui.Error})
	default:
		p.plan(c, r, s)
	}
	switch {
	case clicked == 0:
		p.open = false
	case clicked == 1:
		p.install(c)
	case clicked == 2, ready && save.Primary && c.Pressed(ui.KeyEnter):
		p.saveZip()
	}
}

// askToSave keeps a release from holding less than the window shows.
func (p *Packager) askToSave(c *ui.Context, r ui.Rect) {
	switch clicked := c.DialogButtons(&r, ui.Button{Label: "Cancel"}, ui.Button{Label: "Save changes", Primary: true}); {
	case clicked == 0:
		p.open = false
	case clicked == 1, c.Pressed(ui.KeyEnter):
		p.open = p.studio.SaveEdits()
		p.planned = planKey{}
	}
	c.Paragraph(r, "Some of your changes are not saved yet, so players would not get them. Save them to go on.",
		ui.Style{})
}

// choosePack offers the open packs, if there are several.
func (p *Packager) choosePack(c *ui.Context, r *ui.Rect) {
	packs := p.packs()
	if len(packs) < 2 {
		return
	}
	names := make([]string, len(packs))
	for i := range packs {
		names[i] = packs[i].Name
	}
	selected := max(0, slices.IndexFunc(packs, func(pack assets.Pack) bool { return pack.Folder == p.pack }))
	if c.Dropdown(r.CutTop(ui.ControlHeight), "Pack", names, &selected) {
		p.pack = packs[selected].Folder
	}
	r.CutTop(ui.Pad)
}

func (p *Packager) plan(c *ui.Context, r ui.Rect, s *survey) {
	c.Label(r.CutTop(rowHeight), s.ZipName(), ui.Style{Font: ui.Bold})
	c.Label(r.CutTop(rowHeight), fmt.Sprintf("One folder of %s, %s before it is zipped.",
		words.Count(len(s.Files), "file"), words.Bytes(s.Bytes)), ui.Style{Color: ui.Muted})
	r.CutTop(ui.Pad)
	c.Segmented(r.CutTop(ui.ControlHeight), ui.Choices(
		fmt.Sprintf("Before you release (%d)", len(s.Problems)),
		fmt.Sprintf("In the zip (%d)", len(s.Files)), fmt.Sprintf("Left out (%d)", len(s.Omitted)),
	), &p.page)
	r.CutTop(ui.Pad)
	where := s.whereInTheGame()
	c.Paragraph(r.CutBottom(c.ParagraphHeight(where, ui.Small, r.W)), where, ui.Style{Font: ui.Small, Color: ui.Muted})
	r.CutBottom(ui.Pad)

	c.Rounded(r, ui.Radius, ui.Background)
	rows := func(name string, count int, row func(i int) (path, detail string)) {
		c.List(r, ui.List{Name: name, Count: count, RowHeight: rowHeight, Selected: -1}, func(i int, line ui.Rect) {
			path, detail := row(i)
			line = line.InsetXY(ui.Pad, 0)
			c.Label(line.CutRight(min(line.W/2, c.TextWidth(detail, ui.Body))), detail, ui.Style{Color: ui.Muted})
			line.CutRight(ui.Pad)
			c.Label(line, path, ui.Style{})
		})
	}
	switch p.page {
	case problems:
		c.Scroll("problems", r, func(col *ui.Column) { drawProblems(c, col, s.Problems) })
	case included:
		rows("included", len(s.Files), func(i int) (string, string) { return s.Files[i].Path, words.Bytes(s.Files[i].Bytes) })
	case leftOut:
		rows("left out", len(s.Omitted), func(i int) (string, string) { return s.Omitted[i].Path, s.Omitted[i].Why })
	}
}

func (s *survey) whereInTheGame() string {
	switch {
	case s.nowhere != nil:
		return "It cannot be copied into the game: " + s.nowhere.Error() + "."
	case s.to.Update:
		return "Copying into the game updates " + s.to.Dir + ", and keeps its config.json."
	}
	return "Copying into the game makes " + s.to.Dir + "."
}

func drawProblems(c *ui.Context, col *ui.Column, report check.Report) {
	item := func(icon ui.Icon, color ui.Color, message, detail string) {
		const indent = ui.IconSize + ui.Pad
		c.Icon(ui.Rect{X: col.X, Y: col.Y, W: ui.IconSize, H: ui.Body.LineHeight()}, icon, color)
		text := c.Column(ui.Rect{X: col.X + indent, Y: col.Y, W: col.W - indent})
		text.Paragraph(message, ui.Style{})
		text.Paragraph(detail, ui.Style{Font: ui.Small, Color: ui.Muted})
		col.Y = text.Y + ui.Gap
	}
	if len(report) == 0 {
		item(ui.IconCheck, ui.Success, "Nothing stands in the way.",
			"The check found no error or warning, no PNG is out of date, and nothing is still a stand-in.")
	}
	for _, p := range report {
		icon, color := ui.IconWarning, ui.Warning
		if p.Severity == pets.Error {
			icon, color = ui.IconError, ui.Error
		}
		detail := p.Hint
		switch {
		case p.Code == "placeholder" && strings.EqualFold(path.Base(p.At.File), "manifest.json"):
			detail += " It is in the Edit tab, under Pack."
		case !strings.Contains(p.Message, p.At.File):
			detail = p.At.String() + "   " + detail
		}
		item(icon, color, p.Message, detail)
	}
}
