package workbench

import (
	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/ui"
)

// gestures are what has no action of its own, by the group that lists them.
var gestures = map[string][][2]string{
	"Play":       {{"Move the playhead", "drag the ruler"}, {"Mark a section", "Shift+drag"}},
	"Animal":     {{"Walk the farmer", "W A S D"}},
	"Behaviours": {{"Select cells", "drag, Shift or Ctrl+click"}, {"Add an exit", "drag in the graph"}},
	"Entries":    {{"Select several", "Shift or Ctrl+click"}, {"Add a cell or a sound", "drop it"}},
	"Timing":     {{"Resize an entry", "drag its edge"}, {"Slip: aim at a paw, pick it", "W A S D, P"}},
	"Panels": {
		{"Sheet: choose a cell", "Alt+Left, Right"}, {"Sheet: play what uses it", "Alt+Enter"},
		{"Graph: take an exit", "Alt+1 to 9"},
		{"Options: next page", "Alt+O"}, {"Options: search", "Alt+F"},
	},
	"View": {{"Zoom (3 is the game's)", "1 to 6, wheel"}, {"Pan", "Space+drag"}},
}

const (
	helpColumn = 248.0
	helpRow    = 19.0
)

// help lists every key, in as many columns as fit.
func (w *Workbench) help(c *ui.Context) {
	if !w.helping {
		return
	}
	dismissed := c.Dialog(ui.Dialog{Title: "Keys", Width: 4*helpColumn + 120, Height: 760}, func(r ui.Rect) {
		if c.Pressed(action.Help.Key()) {
			w.helping = false
		}
		c.Scroll("keys", r, func(col *ui.Column) { helpColumns(c, col) })
	})
	w.helping = w.helping && !dismissed
}

// helpColumns puts each group under the shortest column so far.
func helpColumns(c *ui.Context, col *ui.Column) {
	const gap = 3 * ui.Pad
	n := max(1, int((col.W+gap)/(helpColumn+gap)))
	width := (col.W+gap)/float64(n) - gap
	columns := make([]*ui.Column, n)
	for i := range columns {
		columns[i] = c.Column(ui.Rect{X: col.X + float64(i)*(width+gap), Y: col.Y, W: width})
	}
	bottom := col.Y
	for _, group := range append(action.Groups(), action.Group{Name: "Panels"}) {
		into := columns[0]
		for _, other := range columns {
			if other.Y < into.Y {
				into = other
			}
		}
		into.Heading(group.Name)
		for _, a := range group.Actions {
			keyRow(c, into.Row(helpRow), a.Name(), a.Key().String())
		}
		for _, gesture := range gestures[group.Name] {
			keyRow(c, into.Row(helpRow), gesture[0], gesture[1])
		}
		bottom = max(bottom, into.Y)
	}
	col.Space(bottom - col.Y)
}

func keyRow(c *ui.Context, r ui.Rect, name, key string) {
	c.Label(r.CutRight(c.TextWidth(key, ui.Small)), key, ui.Style{Font: ui.Small, Color: ui.Accent})
	c.Label(r, name, ui.Style{})
}
