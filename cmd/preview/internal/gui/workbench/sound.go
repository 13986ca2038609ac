package workbench

import (
	"time"

	"petpreview/audio/speaker"
	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/settings"
	"petpreview/cmd/preview/internal/gui/ui"
)

// soundControls cuts from the right of a row the volume and the offset, or else
// the reason for silence.
func (w *Workbench) soundControls(c *ui.Context, row *ui.Rect) {
	if status := w.studio.SoundStatus(); status.State == speaker.Silent {
		text := "Silent: " + status.Why
		place := row.CutRight(c.TextWidth(text, ui.Small))
		if hit := c.Region(text, place); hit.Clicked {
			w.studio.RetrySound()
		} else if hit.Hovered {
			c.Tooltip(place, "Sound comes back by itself when there is a device. Click to look now.", 0)
		}
		c.Label(place, text, ui.Style{Font: ui.Small, Color: ui.Warning})
		row.CutRight(ui.Gap)
	} else {
		w.soundOffset(c, row.CutRight(ui.ControlHeight))
		w.volume(c, row.CutRight(ui.ControlHeight+72))
	}
	row.CutRight(ui.Pad)
}

func (w *Workbench) volume(c *ui.Context, r ui.Rect) {
	volume, muted := w.studio.Volume()
	button := action.Mute.Button()
	button.On = muted
	if muted {
		button.Icon = ui.IconMuted
	}
	w.actions.Draw(c, r.CutLeft(ui.ControlHeight), action.Mute, button)
	if c.Slider(r, "Volume", &volume, ui.Range{Max: 1}) {
		w.studio.SetVolume(volume, false)
	}
}

func (w *Workbench) soundOffset(c *ui.Context, r ui.Rect) {
	const (
		name  = "Sound offset"
		width = 260
		help  = "If you hear a sound after you see its cell, go below zero. " +
			"Wireless headphones often need about -200 ms. Exports are not affected."
	)
	offset := &w.settings.SoundOffset
	button := ui.Button{Icon: ui.IconClock, Tip: "Line the sound up with the picture", Flat: true, On: *offset != 0}
	if c.Button(r, button) {
		c.OpenPopup(name, r)
	}
	if !c.PopupOpen(name) {
		return
	}
	height := ui.ControlHeight + ui.Gap + c.ParagraphHeight(help, ui.Small, width-2*ui.Pad) + 2*ui.Pad
	c.Popup(name, width, height, func(r ui.Rect) {
		col := c.Column(r.Inset(ui.Pad))
		limits := ui.Range{Min: -settings.MaxSoundOffset, Max: settings.MaxSoundOffset, Step: 10, Unit: " ms"}
		if c.IntStepper(col.Labeled(name), name, offset, limits) {
			w.applySoundOffset()
		}
		col.Paragraph(help, ui.Style{Font: ui.Small, Color: ui.Muted})
	})
}

func (w *Workbench) applySoundOffset() {
	w.studio.SetSoundOffset(time.Duration(w.settings.SoundOffset) * time.Millisecond)
}
