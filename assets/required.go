package assets

import (
	"slices"
	"strings"

	"petpreview/assets/internal/mod"
	"petpreview/assets/internal/report"
	"petpreview/pets"
)

// unopened holds the mods that the open ones require, and that are not open
// themselves. The game will have their animals and pictures, whose names by custom
// hold the mod's id, so the lack of one here is no fault.
type unopened []mod.Dependency

func (l *loader) unopened() (u unopened) {
	for _, m := range l.mods {
		for _, d := range m.Dependencies {
			// An id without its author could be a part of any name.
			if d.Required && strings.Contains(d.ID, ".") && l.modFolders[strings.ToLower(d.ID)] == nil {
				u = append(u, d)
			}
		}
	}
	return u
}

// explain returns a note if a text names something that belongs to one of the mods.
func (u unopened) explain(text string) (pets.Problem, bool) {
	text = strings.ToLower(text)
	i := slices.IndexFunc(u, func(d mod.Dependency) bool { return strings.Contains(text, strings.ToLower(d.ID)) })
	if i < 0 {
		return pets.Problem{}, false
	}
	return report.Hint(report.Notef("not-evaluated", u[i].At, "The pack builds on %s, which is not open, so what comes from that mod is missing here.", u[i].ID),
		"Open the two together."), true
}

// excuseUnopened gives that note for each picture and each edit that lacks such a mod.
func (l *loader) excuseUnopened(s shown) {
	u := l.unopened()
	for i, p := range l.found {
		if p.Code != "patch-failed" || p.Severity != pets.Warning {
			continue
		}
		if note, ok := u.explain(p.Message); ok {
			l.found[i] = note
		}
	}
	for _, key := range l.absent(s) {
		if note, ok := u.explain(key); ok && l.sheet(key).Origin == Missing {
			l.found.Add(note)
			l.sheet(key).Reported = true
		}
	}
}
