package artfiles

import (
	"fmt"
	"path/filepath"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/words"
	"petpreview/engine"
)

const (
	menuName = "working file"

	// leastText is the room that the buttons leave for the words.
	leastText = 150.0
)

// Strip cuts a row off the bottom of the stage's area, if a working file is involved,
// that says which file is on show.
func (p *Panel) Strip(c *ui.Context, area *ui.Rect) {
	f := p.files()
	others := 0
	if p.studio.View() == studio.Gallery && p.studio.ByBreed() {
		others = f.others
	}
	if !f.working.At.Known() && others == 0 {
		return
	}
	row := area.CutBottom(ui.BarHeight)
	c.Fill(row, ui.Panel)
	c.HLine(row.X, row.Y, row.W, ui.Border)
	row = row.Inset(ui.Gap)
	texts, ink := []string{words.Count(others, "breed") + " shown from a working file, not from the PNG."}, ui.Warning
	if f.working.At.Known() {
		p.controls(c, &row, f)
		texts, ink = p.describe(f)
		if others > 0 {
			texts[0] = texts[len(texts)-1] + " and " + words.Count(others, "more working file") + ", not their PNGs."
		}
	}
	c.Icon(row.CutLeft(ui.ControlHeight), ui.IconLayers, ink)
	row.CutRight(ui.Gap)
	text := texts[len(texts)-1]
	for i := len(texts) - 1; i >= 0 && c.TextWidth(texts[i], ui.Body) <= row.W; i-- {
		text = texts[i]
	}
	c.Label(row, text, ui.Style{Color: ink})
	if text != texts[0] && c.Region("which file", row).Hovered {
		c.Tooltip(row, texts[0], 0)
	}
}

// describe says which file is on show, in ever fewer words.
func (p *Panel) describe(f *sheetFiles) ([]string, ui.Color) {
	w := f.working
	working, png := filepath.Base(w.At.File), filepath.Base(w.PNG.File)
	showing := "Showing " + png
	if w.Shown {
		showing = "Showing " + working
	}
	say := func(long, short string) []string { return []string{showing + long, showing + short, showing} }
	for _, problem := range f.catalog.Problems() {
		switch {
		case problem.At != w.At:
		case problem.Code == "undrawn-feature" || problem.Code == "guide-visible":
			return say(". "+problem.Message, fmt.Sprintf(". The layer %q does not look right.", problem.Name)), ui.Warning
		case !w.Shown:
			return say(", not "+working+". "+problem.Message, ". "+working+" cannot be read."), ui.Warning
		}
	}
	switch {
	case !w.PNG.Known():
		return say(". The game needs it as a PNG in a pack.", ", a working file"), ui.Muted
	case w.Shown && p.exportsOnSave(w):
		return say(". Each save is exported over "+png+".", ", not the PNG"), ui.Muted
	case w.Shown && w.Newer:
		return say(". The game loads "+png+", which is older.", ", not the PNG"), ui.Warning
	case w.Shown:
		return say(". The game loads "+png+", which is newer.", ", not the PNG"), ui.Warning
	case w.Newer:
		return say(", as the game will. "+working+" is newer.", ", which is older"), ui.Warning
	}
	return say(", as the game will. It is newer than "+working+".", ", as the game will"), ui.Muted
}

// controls cuts the buttons that have room off the right of a row. The menu has them all.
func (p *Panel) controls(c *ui.Context, row *ui.Rect, f *sheetFiles) {
	more := row.CutRight(ui.ControlHeight)
	if c.IconButton(more, ui.IconMore, "More for the working file", 0) {
		c.OpenPopup(menuName, more)
	}
	p.menu(c, f)
	place := func(width, text float64) (ui.Rect, bool) {
		if row.W-width < text {
			return ui.Rect{}, false
		}
		row.CutRight(ui.Gap)
		return row.CutRight(width), true
	}
	button := func(a action.Action, b ui.Button, text float64) {
		b.Tip, b.Key = a.Name(), a.Key()
		if r, ok := place(c.ButtonWidth(b), text); ok {
			p.actions.Draw(c, r, a, b)
		}
	}
	switch w := f.working; {
	case !w.PNG.Known():
		button(action.New, ui.Button{Label: "Make a pack"}, leastText)
	case w.PNGPath != "":
		const label = "On every save"
		on := p.exportsOnSave(w)
		export := ui.Button{Label: "Export PNG", Primary: w.Newer && !on}
		if r, ok := place(c.CheckboxWidth(label), 2*leastText+c.ButtonWidth(export)); ok && c.Checkbox(r, label, &on) {
			p.actions.Run(c, action.ExportOnSave)
		}
		row.CutRight(ui.Gap)
		button(action.ExportPNG, export, leastText)
	}
	if p.hasTags(f) {
		button(action.TakeTags, ui.Button{Label: "Take in tags…"}, leastText*1.5)
	}
}

func (p *Panel) hasTags(f *sheetFiles) bool {
	return len(f.tags) > 0 && p.studio.Cast().Kind() == engine.Pet
}

func (p *Panel) menu(c *ui.Context, f *sheetFiles) {
	if !c.PopupOpen(menuName) {
		return
	}
	var items []ui.Button
	var effects []func()
	offer := func(a action.Action, on bool) {
		item := a.Labelled()
		item.On = on
		items, effects = append(items, item), append(effects, func() { p.actions.Run(c, a) })
	}
	w := f.working
	if w.PNG.Known() {
		// Choosing the newer of the two goes back to following the saves.
		working, png := assets.AllWorkingFiles, assets.NewerWorkingFiles
		if w.Newer {
			working, png = assets.NewerWorkingFiles, assets.NoWorkingFiles
		}
		items = []ui.Button{
			{Label: "Show " + filepath.Base(w.At.File), On: w.Shown},
			{Label: "Show " + filepath.Base(w.PNG.File), On: !w.Shown}, {},
		}
		effects = []func(){func() { p.setRule(working) }, func() { p.setRule(png) }, nil}
		offer(action.ExportPNG, false)
		offer(action.ExportOnSave, p.exportsOnSave(w))
	}
	if p.hasTags(f) {
		offer(action.TakeTags, false)
	}
	offer(action.EditSheet, false)
	if i, ok := c.Menu(menuName, items); ok {
		effects[i]()
	}
}
