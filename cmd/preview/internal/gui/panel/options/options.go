// Package options is the panel for how the open paths are resolved: the packs'
// own settings, the season, weather and language, what came of each patch, and
// the game's folder. Whatever is chosen lasts only in memory: no pack is written to.
package options

import (
	"petpreview/assets"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
)

// nextPage is the key that turns the panel's pages.
const nextPage = ui.Alt | 'O'

// Panel is the Options panel.
type Panel struct {
	page     int
	settings settings
	patches  patches
	game     game
}

// New returns a panel for what a studio has open.
func New(s *studio.Studio) *Panel {
	return &Panel{
		settings: settings{studio: s, opened: map[string]bool{}, drafts: map[string]string{}},
		patches:  patches{studio: s},
		game:     game{studio: s},
	}
}

// Draw shows the panel in r.
func (p *Panel) Draw(c *ui.Context, r ui.Rect) {
	names := []ui.Button{
		{Label: "Settings", Tip: "The season, weather and language, and the packs' own options", Key: nextPage},
		{Label: "Patches", Tip: "Which patches apply, and why", Key: nextPage},
		{Label: "Game", Tip: "The game's folder, and what stands in without it", Key: nextPage},
	}
	pages := [...]func(*ui.Context, ui.Rect){p.settings.draw, p.patches.draw, p.game.draw}
	if c.Pressed(nextPage) {
		p.page = (p.page + 1) % len(pages)
	}
	c.Segmented(cutControl(&r), names, &p.page)
	pages[p.page](c, r)
}

// cutControl cuts a padded row for one control off the top of *r.
func cutControl(r *ui.Rect) ui.Rect {
	r.CutTop(ui.Pad - 2)
	return r.CutTop(ui.ControlHeight).InsetXY(ui.Pad, 0)
}

// change reads the open paths again, with some of the options changed.
func change(s *studio.Studio, edit func(*assets.Options)) {
	options := s.Library.Options()
	edit(&options)
	s.Library.SetOptions(options)
}

// note is the style of an explanation.
func note() ui.Style { return ui.Style{Font: ui.Small, Color: ui.Muted} }
