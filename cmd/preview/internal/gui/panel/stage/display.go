package stage

import (
	"slices"
	"strings"

	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/words"
	"petpreview/render"
)

// backdrops returns those that a window can show, which leaves out transparency.
func backdrops() []render.Backdrop {
	return slices.DeleteFunc(render.Backdrops(), func(b render.Backdrop) bool { return b == render.None })
}

// setBackdrop changes the backdrop. Live has its own ground, so it gives way to Loop.
func (st *Stage) setBackdrop(b render.Backdrop) {
	st.backdrop = b
	if st.studio.View() == studio.Live {
		st.studio.Show(studio.Loop)
	}
}

func (st *Stage) nextBackdrop() {
	all := backdrops()
	st.setBackdrop(all[(slices.Index(all, st.backdrop)+1)%len(all)])
}

// displayButton opens the choice of backdrop and overlays.
func (st *Stage) displayButton(c *ui.Context, flow *ui.Flow) {
	const name = "display"
	button := ui.Button{Label: "Display", Tip: "Backdrop and overlays", Key: action.NextBackdrop.Key(), Flat: true}
	if r := flow.Next(c.ButtonWidth(button)); c.Button(r, button) {
		c.OpenPopup(name, r)
	}
	c.Popup(name, 256, 420, func(r ui.Rect) {
		c.Scroll(name, r, func(col *ui.Column) {
			st.backdropChoice(c, col)
			st.overlayChoice(c, col)
		})
	})
}

func (st *Stage) backdropChoice(c *ui.Context, col *ui.Column) {
	col.Heading("Backdrop")
	flow := col.Flow(ui.ControlHeight)
	for _, b := range backdrops() {
		if flow.Button(ui.Button{Label: words.Capital(string(b)), On: b == st.backdrop}) {
			st.setBackdrop(b)
		}
	}
	if c.TextField(col.Labeled("Any colour"), ui.Field{Name: "colour", Placeholder: "#88cc66"}, &st.typedColor).Changed {
		var b render.Backdrop
		if b.UnmarshalText([]byte("#"+strings.Trim(st.typedColor, "# "))) == nil {
			st.setBackdrop(b)
		}
	}
}

func (st *Stage) overlayChoice(c *ui.Context, col *ui.Column) {
	col.Heading("Overlays")
	c.Checkbox(col.Row(ui.RowHeight), action.Onion.Name(), &st.onion)
	c.Checkbox(col.Row(ui.RowHeight), action.Grid.Name(), &st.grid)
	c.Checkbox(col.Row(ui.RowHeight), "A baseline under the feet", &st.baseline)
	c.Checkbox(col.Row(ui.RowHeight), "A mirrored ghost of the other side", &st.mirroredGhost)
	for _, overlay := range []struct {
		label string
		bit   render.Overlays
	}{
		{"What it bumps into things with", render.BoundingBox},
		{"Where the player counts as near", render.NearbySquare},
		{"How far its sounds carry", render.SoundRange},
		{"The arc of its hop", render.HopArc},
		{"Where its emotes appear", render.EmotePlace},
	} {
		on := st.overlaid && st.overlays&overlay.bit != 0
		if !c.Checkbox(col.Row(ui.RowHeight), overlay.label, &on) {
			continue
		}
		if !st.overlaid {
			st.overlaid, st.overlays = true, 0
		}
		st.overlays ^= overlay.bit
	}
	if render.WearsHat(st.studio.Cast()) {
		c.Checkbox(col.Row(ui.RowHeight), "Hat", &st.studio.Hats)
	}
}
