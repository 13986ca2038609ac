package stage

import (
	"fmt"
	"slices"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/pets"
)

const (
	chipHeight  = 18.0
	chipPadding = 6.0
	chipGround  = ui.Background&^0xff | 0xd0

	// cueShown is how long the name of a cue without a sound stays up.
	cueShown = pets.TicksPerSecond

	// faultShown is how long the notice of an error in the game stays up.
	faultShown = 4 * pets.TicksPerSecond
)

// chip writes a few words over the scene, below a point, and returns where.
func chip(c *ui.Context, at ui.Point, align ui.Align, text string, ink ui.Color) ui.Rect {
	r := ui.Rect{X: at.X, Y: at.Y, W: c.TextWidth(text, ui.Small) + 2*chipPadding, H: chipHeight}
	r.X -= r.W * float64(align) / float64(ui.Right)
	c.Rounded(r, ui.Radius, chipGround)
	c.Label(r, text, ui.Style{Font: ui.Small, Color: ink, Align: ui.Center})
	return r
}

// missingCues names, beside the animal in focus, the cues that it has just played
// and that have no sound here.
func (st *Stage) missingCues(c *ui.Context, p pane, cell ui.Rect) {
	if p.playback != st.studio.Front() {
		return
	}
	now := st.studio.Tick()
	var named []string
	for _, sound := range st.tracker.Around(st.studio).Sounds {
		recent := sound.Tick <= now && now-sound.Tick < cueShown
		if recent && sound.Why == "" && !slices.Contains(named, sound.Cue) && st.studio.Missing(sound.Cue) {
			at := ui.Point{X: cell.Center().X, Y: cell.Bottom() + ui.Gap + float64(len(named))*(chipHeight+2)}
			chip(c, at, ui.Center, fmt.Sprintf("♪ %q has no sound here", sound.Cue), ui.Warning)
			named = append(named, sound.Cue)
		}
	}
}

// sideLabel says which playback a pane shows, and whether its picture is not the real thing.
func (st *Stage) sideLabel(c *ui.Context, p pane) {
	corner := p.area.Min().Add(ui.Point{X: ui.Gap, Y: ui.Gap})
	if i := slices.Index(st.studio.Playbacks(), p.playback); len(st.studio.Playbacks()) > 1 {
		ink := ui.Text
		if p.playback == st.studio.Front() {
			ink = ui.Accent
		}
		corner.Y = chip(c, corner, ui.Left, fmt.Sprintf("%c  %s", 'A'+i, p.playback.Label()), ink).Bottom() + 2
	}
	if st.studio.View() == studio.Gallery {
		return
	}
	asset := p.playback.History.World().Animal(st.studio.Focus()).Cast().Sheet().Asset
	switch p.playback.Catalog().Picture(asset).Origin {
	case assets.FromStandIn:
		corner.Y = chip(c, corner, ui.Left, "Stand-in picture", ui.Muted).Bottom() + 2
	case assets.Missing:
		corner.Y = chip(c, corner, ui.Left, fmt.Sprintf("Nothing provides the picture %q", asset), ui.Error).Bottom() + 2
	case assets.FromPack, assets.FromGame:
	}
	for _, text := range [...]string{st.unchanged(), st.horseHint()} {
		if text != "" && p.playback == st.studio.Front() {
			corner.Y = chip(c, corner, ui.Left, text, ui.Muted).Bottom() + 2
		}
	}
}

// notices shows, at the top of the stage, why the newest save is not on it, and
// an error that the game would just have raised.
func (st *Stage) notices(c *ui.Context, r ui.Rect) {
	r = r.Inset(ui.Pad)
	r.CutTop(chipHeight)
	if loadError := st.studio.Library.LoadError(); loadError.Cause != nil {
		banner(c, &r, loadError.Summary, loadError.Cause.Error())
	}
	now := st.studio.Tick()
	for _, mark := range slices.Backward(st.tracker.Around(st.studio).Marks) {
		if mark.Fault != "" && mark.Tick <= now && now-mark.Tick < faultShown {
			banner(c, &r, fmt.Sprintf("The game would crash on tick %d", mark.Tick), mark.Fault)
			return
		}
	}
}

func banner(c *ui.Context, r *ui.Rect, title, text string) {
	const widest = 560
	width := min(r.W, widest)
	inner := width - 3*ui.Pad - ui.IconSize
	titleHeight := c.ParagraphHeight(title, ui.Bold, inner)
	box := r.CutTop(titleHeight + c.ParagraphHeight(text, ui.Body, inner) + 2*ui.Pad)
	box = box.Centered(width, box.H)
	r.CutTop(ui.Gap)

	c.Rounded(box, ui.Radius, ui.Raised)
	c.Outline(box, ui.Radius, 1, ui.Error)
	c.Clip(box, func() {
		box = box.Inset(ui.Pad)
		icon := box.CutLeft(ui.IconSize + ui.Pad)
		c.Icon(ui.Rect{X: icon.X, Y: icon.Y, W: ui.IconSize, H: ui.Bold.LineHeight()}, ui.IconError, ui.Error)
		c.Paragraph(box.CutTop(titleHeight), title, ui.Style{Font: ui.Bold})
		c.Paragraph(box, text, ui.Style{Color: ui.Muted})
	})
}
