package options

import (
	"petpreview/assets"
	"petpreview/cmd/preview/internal/gui/browse"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
)

// game is the page about the user's copy of the game.
type game struct {
	studio *studio.Studio
	dialog *browse.Dialog
	asked  bool // the last reading of the files was asked for here
}

func (g *game) draw(c *ui.Context, r ui.Rect) {
	found := g.studio.Catalog().Game()
	c.Scroll("game", r, func(col *ui.Column) {
		g.folder(col, found)
		col.Separator()
		g.origins(c, col, found)
	})
	if g.dialog == nil {
		return
	}
	if paths, closed := g.dialog.Frame(c); closed {
		g.dialog = nil
		if len(paths) > 0 {
			g.use(paths[0])
		}
	}
}

func (g *game) use(folder string) {
	g.asked = true
	change(g.studio, func(o *assets.Options) { o.Game = folder })
}

func (g *game) folder(col *ui.Column, found assets.Game) {
	lib := g.studio.Library
	setting := lib.Options().Game
	col.Heading("The game's folder")
	switch {
	case g.asked && lib.Loading():
		col.Paragraph("Reading…", ui.Style{Color: ui.Muted})
	case found.Folder != "":
		col.Paragraph(found.Folder, ui.Style{})
	case setting == assets.NoGame:
		col.Paragraph("None is in use.", ui.Style{})
	default:
		col.Paragraph("The game was not found on this computer.", ui.Style{})
	}
	if cause := lib.LoadError().Cause; g.asked && cause != nil {
		col.Paragraph(cause.Error(), ui.Style{Font: ui.Small, Color: ui.Error})
	} else if !lib.Loading() {
		g.asked = false
	}

	flow := col.Flow(ui.ControlHeight)
	if flow.Button(ui.Button{Label: "Choose…", Tip: "The game's folder, its Content, or an unpacked copy of that"}) {
		g.dialog = browse.New(browse.Options{Mode: browse.Folder, Title: "Choose the game's folder", Start: found.Folder})
	}
	if flow.Button(ui.Button{Label: "Find it", Tip: "Look where the stores put the game", On: setting == ""}) {
		g.use("")
	}
	if flow.Button(ui.Button{Label: "None", Tip: "Use only what is built in", On: setting == assets.NoGame}) {
		g.use(assets.NoGame)
	}
}

// origins says what is the game's own, and what stands in for it.
func (g *game) origins(c *ui.Context, col *ui.Column, found assets.Game) {
	sounds := assets.FromStandIn
	if found.SoundBank {
		sounds = assets.FromGame
	}
	col.Heading("What is real")
	origin(c, col, "Pets' data", found.Pets)
	origin(c, col, "Farm animals' data", found.Animals)
	origin(c, col, "The sheet on show", g.studio.Catalog().Picture(g.studio.Animal().Cast().Sheet().Asset).Origin)
	origin(c, col, "The game's sounds", sounds)
	origin(c, col, "Scenery and farmer", assets.FromStandIn)
	col.Space(ui.Gap)
	if found.Folder == "" {
		col.Paragraph("Stand-ins have the game's layout and timing, but art and sounds of their own. The game's files are "+
			"only ever read.", note())
	}
	for _, fallback := range found.Fallbacks {
		col.Paragraph(fallback.Error(), ui.Style{Font: ui.Small, Color: ui.Warning})
	}
}

func origin(c *ui.Context, col *ui.Column, what string, from assets.Origin) {
	word, color := string(from), ui.Warning
	switch from {
	case assets.FromGame:
		word, color = "the game's", ui.Note
	case assets.FromPack:
		word, color = "your file", ui.Success
	case assets.Missing:
		color = ui.Error
	case assets.FromStandIn:
	}
	row := col.Row(ui.RowHeight)
	c.Badge(row.CutRight(c.BadgeWidth(word)), word, color)
	c.Label(row, what, ui.Style{})
}
