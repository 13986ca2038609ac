package timeline

import (
	"slices"

	"petpreview/cmd/preview/internal/edits"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/timing"
	"petpreview/engine"
)

// selection is the entries that the user has picked, all of one behaviour. It holds only names and places, so it
// outlives an edit.
type selection struct {
	of       subject.Subject
	behavior string
	places   []int // rising
	anchor   int   // that Shift and a click select from
}

// entries is some entries of a behaviour as it now is.
type entries struct {
	edits.Behavior
	places []int // rising, and never empty
}

func (e entries) first() int { return e.places[0] }
func (e entries) last() int  { return e.places[len(e.places)-1] }

// includes reports whether another's first entry is among these.
func (e entries) includes(other entries) bool {
	return e.Behavior.Behavior != nil && e.ID == other.ID && slices.Contains(e.places, other.first())
}

// behavior returns the data of one of the chosen pet's behaviours.
func (t *Timeline) behavior(id string) (edits.Behavior, bool) {
	if t.studio.Sketch() != nil {
		return edits.Behavior{}, false
	}
	return edits.Find(t.studio.Cast().Pet, id)
}

// entryOf returns the entry that a frame shows, if it shows one.
func (t *Timeline) entryOf(frame timing.Frame) (entries, bool) {
	b, ok := t.behavior(frame.Behavior)
	if kind := frame.Showing.Kind; !ok || len(b.Animation) == 0 || kind != engine.Playing && kind != engine.Held {
		return entries{}, false
	}
	// The game plays a lone held entry as two, and Live's past may have entries that are gone.
	return entries{b, []int{min(frame.Showing.Entry, len(b.Animation)-1)}}, true
}

// selected returns the selected entries, unless the stage has gone on to something else.
func (t *Timeline) selected() (entries, bool) {
	s, picked := t.studio, t.selection
	b, ok := t.behavior(picked.behavior)
	if !ok || !s.Subject().SameType(picked.of) || s.View() != studio.Live && s.Behavior() != picked.behavior {
		return entries{}, false
	}
	remaining, _ := slices.BinarySearch(picked.places, len(b.Animation))
	return entries{b, picked.places[:remaining]}, remaining > 0
}

// Select selects entries of one of the chosen pet's behaviours, by their places in rising order.
func (t *Timeline) Select(behavior string, places []int) {
	t.selection = selection{of: t.studio.Subject(), behavior: behavior, places: places}
	if len(places) > 0 {
		t.selection.anchor = places[0]
	}
}

// Deselect selects nothing, and reports whether anything was selected.
func (t *Timeline) Deselect() bool {
	_, was := t.selected()
	t.selection = selection{}
	return was
}

// click selects an entry: alone, with Shift as the end of a range, or with Ctrl as one more or one fewer.
func (t *Timeline) click(e entries, modifiers ui.Key) {
	was, ok := t.selected()
	place, anchor := e.first(), t.selection.anchor
	switch {
	case !ok || was.ID != e.ID || modifiers&(ui.Shift|ui.Ctrl) == 0:
		t.Select(e.ID, e.places)
	case modifiers&ui.Shift != 0:
		t.selection.places = edits.Places(min(anchor, place), max(anchor, place)-min(anchor, place)+1)
	default:
		places := slices.Clone(was.places)
		if i, found := slices.BinarySearch(places, place); found {
			t.selection.places = slices.Delete(places, i, i+1)
		} else {
			t.selection.places = slices.Insert(places, i, place)
		}
	}
}

// aimedAt returns the entries that a key acts on: those selected, or else the one on show. If there are none, it
// tells the user why.
func (t *Timeline) aimedAt(c *ui.Context) (entries, bool) {
	if e, ok := t.selected(); ok {
		return e, true
	}
	e, ok := t.entryOf(t.frameOnShow())
	if !ok {
		c.Toast(t.whyNoEntry(), ui.Note)
	}
	return e, ok
}

func (t *Timeline) whyNoEntry() string {
	switch {
	case t.studio.Sketch() != nil:
		return "Make the selected cells a behaviour first."
	case t.studio.Cast().Kind() != engine.Pet:
		return "Only a pet's animations can be changed. The game itself picks and times this animal's cells."
	}
	return "The game itself picks and times this cell. Drag cells from the sheet to give the behaviour an animation."
}
