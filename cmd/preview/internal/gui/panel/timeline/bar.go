package timeline

import (
	"fmt"
	"slices"

	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/edits"
	"petpreview/cmd/preview/internal/form"
	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/panel/fields"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/timing"
	"petpreview/pets"
)

const (
	entryMenu   = "entry menu"
	entryFields = "entry fields"

	// wideBar is the width from which the bar says everything in full.
	wideBar = 900
)

// bar draws the controls of the selected entries.
func (t *Timeline) bar(c *ui.Context, row ui.Rect, e entries) {
	width := func(narrow, wide float64) ui.Rect {
		defer row.CutLeft(ui.Gap)
		if t.wide {
			return row.CutLeft(wide)
		}
		return row.CutLeft(narrow)
	}
	t.wide = row.W >= wideBar
	t.barButtons(c, &row, e)

	row.CutLeft(ui.Gap)
	c.Label(width(58, 84), t.barTitle(e), ui.Style{Font: ui.Bold})
	t.lengthField(c, width(122, 232), e)
	t.totalField(c, width(104, 110), e)

	hop, ground := ui.Button{Label: "Hop", Icon: ui.IconHop}, ui.Button{Label: "Ground hit", Icon: ui.IconPaw}
	sound := row.CutLeft(min(row.W-2*(ui.ControlHeight+ui.Gap), 120))
	row.CutLeft(ui.Gap)
	t.fields.Sound(c, sound, fields.Sound{
		Name: "Sound of the entry", Cue: e.SoundOf(e.first()), None: "No sound", AllowsBark: true,
		Set:   func(cue string) []document.Edit { return e.SetSound(e.places, cue) },
		Clear: func() { t.studio.Edit("Silence "+e.named(), e.ClearSound(e.places)...) },
	})
	ground.Tip = "Ground hit: plays a footstep that suits the ground"
	t.flag(c, width(ui.ControlHeight, c.ButtonWidth(ground)), ground, e, "HitGround", hitsGround)
	hop.Tip = "Hop: the game hops once, as the behaviour begins, whichever entry has this"
	t.flag(c, width(ui.ControlHeight, c.ButtonWidth(hop)), hop, e, "Jump", hops)
}

func hitsGround(e pets.Entry) bool { return e.HitGround }
func hops(e pets.Entry) bool       { return e.Jump }

func (t *Timeline) barTitle(e entries) string {
	switch {
	case len(e.places) > 1:
		return fmt.Sprintf("%d entries", len(e.places))
	case t.wide:
		return fmt.Sprintf("Entry %d of %d", e.first()+1, len(e.Animation))
	}
	return fmt.Sprintf("Entry %d", e.first()+1)
}

// barButtons cuts the buttons that add and remove entries off the right of *row.
func (t *Timeline) barButtons(c *ui.Context, row *ui.Rect, e entries) {
	if c.IconButton(row.CutRight(row.H), ui.IconClose, "Select no entry", action.Back.Key()) {
		t.Deselect()
	}
	more := row.CutRight(row.H)
	if c.IconButton(more, ui.IconMore, "More for these entries", 0) {
		c.OpenPopup(entryMenu, more)
	}
	for _, a := range []action.Action{action.RemoveEntries, action.DuplicateEntries, action.AddEntry} {
		t.actions.Icon(c, row.CutRight(row.H), a, false)
	}
	t.menu(c, more)
	t.otherFields(c, e)
}

// menu lists what can be done to the selected entries.
func (t *Timeline) menu(c *ui.Context, anchor ui.Rect) {
	actions := []action.Action{
		action.AddEntry, action.DuplicateEntries, action.RemoveEntries, action.MoveEarlier, action.MoveLater,
		action.SelectEntry, action.SelectAllEntries,
	}
	var items []ui.Button
	for _, a := range actions {
		items = append(items, a.Labelled())
	}
	items = append(items, ui.Button{}, ui.Button{Label: "Cell, and who hears the sound…"})
	switch i, ok := c.Menu(entryMenu, items); {
	case !ok:
	case i < len(actions):
		t.actions.Run(c, actions[i])
	default:
		c.OpenPopup(entryFields, anchor)
	}
}

// otherFields is a popup with the fields that the bar has no room for.
func (t *Timeline) otherFields(c *ui.Context, e entries) {
	const width = 320
	c.Popup(entryFields, width, max(t.fieldsHeight, ui.BarHeight), func(r ui.Rect) {
		record := fields.RecordOf("entry/", &e.Animation[e.first()])
		for _, place := range e.places {
			record.At = append(record.At, e.EntryAt(place))
		}
		t.fieldsHeight = c.Scroll(entryFields, r, func(col *ui.Column) {
			t.fields.In(c, col).Fields(record, "Frame", "SoundIsVoice", "SoundRange", "SoundRangeFromBorder")
		})
	})
}

// lengthField lets the selected entries' length be typed, between buttons that change it by a tick.
func (t *Timeline) lengthField(c *ui.Context, r ui.Rect, e entries) {
	t.actions.Icon(c, r.CutLeft(r.H), action.Shorten, false)
	t.actions.Icon(c, r.CutRight(r.H), action.Lengthen, false)
	lengths, written := e.Lengths(t.studio.Rules()), e.Animation[e.first()].Duration
	value := ui.Value{
		Name: "Length of the entry", Placeholder: "They differ",
		Tip: "Type milliseconds, or ticks as in “9 ticks”. The length snaps to the nearest tick.",
	}
	if !slices.ContainsFunc(e.places, func(place int) bool { return lengths[place] != lengths[e.first()] }) {
		value.Text, value.Shown = fmt.Sprintf("%d ms", written), timing.Ticks(lengths[e.first()])
		if t.wide {
			value.Shown = value.Text + ", shown for " + value.Shown
		}
	}
	c.ValueField(r, value, func(text string) {
		if length, err := form.ParseLength(text, "ms"); !fields.Refuse(c, err) {
			t.retime(e, edits.Levelled(lengths, e.places, length))
		}
	})
}

// totalField lets the length of the whole animation be typed.
func (t *Timeline) totalField(c *ui.Context, r ui.Rect, e entries) {
	lengths := e.Lengths(t.studio.Rules())
	total := timing.Ticks(edits.Total(lengths))
	value := ui.Value{
		Name: "Length of the animation", Text: total, Shown: total + " in all",
		Tip: "Type how many ticks the whole animation is to last. Its entries keep their proportions.",
	}
	c.ValueField(r, value, func(text string) {
		if length, err := form.ParseLength(text, "ticks"); !fields.Refuse(c, err) {
			t.retime(e, edits.Stretched(lengths, length))
		}
	})
}

// flag draws a button that is lit while all the entries have a field on, and switches it.
func (t *Timeline) flag(c *ui.Context, r ui.Rect, b ui.Button, e entries, field string, has func(pets.Entry) bool) {
	b.On = !slices.ContainsFunc(e.places, func(place int) bool { return !has(e.Animation[place]) })
	if c.Button(r, b) {
		t.studio.Edit("Change “"+b.Label+"” on "+e.named(), e.Switch(e.places, field, !b.On)...)
	}
}
