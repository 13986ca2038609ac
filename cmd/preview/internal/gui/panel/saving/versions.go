package saving

import (
	"fmt"
	"time"

	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/gui/ui"
)

// when words a moment in the user's own time.
func when(t time.Time) string {
	t = t.Local()
	if t.Format(time.DateOnly) == time.Now().Format(time.DateOnly) {
		return t.Format("today at 15:04:05")
	}
	return t.Format("on 2 January 2006 at 15:04")
}

func (sv *Saver) listVersions(c *ui.Context, versions []document.Version) {
	const mostShown = 8
	s := sv.studio
	q := question{
		title: "Earlier versions",
		text: fmt.Sprintf("Each save keeps what it replaces, up to %d versions of a file. "+
			"A restored version is a change like any other: save it, or undo it.", document.KeptVersions),
		buttons: []ui.Button{{Label: "Close"}},
		extra:   float64(min(len(versions), mostShown)) * (ui.ControlHeight + ui.Gap),
	}
	if len(versions) == 0 {
		q.text = "There are none yet. Each time that you save here, Pet Preview keeps what the save replaces."
	}
	q.more = func(col *ui.Column) {
		for _, v := range versions {
			row, restore := col.Control(), ui.Button{Label: "Restore"}
			name := document.ShortName(s.Catalog(), v.Path)
			if c.Button(row.CutRight(c.ButtonWidth(restore)), restore) {
				s.Restore(v)
				sv.versions.Set = false
			}
			row.CutRight(ui.Pad)
			text := "replaced " + when(v.Replaced)
			c.Label(row.CutRight(c.TextWidth(text, ui.Body)), text, ui.Style{Color: ui.Muted})
			c.Label(row, name, ui.Style{})
		}
	}
	if sv.ask(c, q) != unanswered {
		sv.versions.Set = false
	}
}
