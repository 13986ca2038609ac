// Package breeds decides which breeds or skins the list and the Gallery show, in
// what order, and with which badge.
package breeds

import (
	"slices"
	"strconv"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/check"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/words"
	"petpreview/pets"
)

// Breed is a breed or a skin as it is listed.
type Breed struct {
	Subject subject.Subject
	Label   string
	Own     bool // the open files add or change it
	Off     bool // the pack's options switch it off, so it is listed only for its problems

	problems int
	worst    pets.Severity
}

// All returns the looks of an animal's type, with those of the open files first.
// After them come the switched-off ones that have problems.
func All(catalog *assets.Catalog, who subject.Subject, report check.Report) []Breed {
	var all []Breed
	index := map[string]int{}
	add := func(look subject.Subject, off bool) {
		index[look.Look] = len(all)
		all = append(all, Breed{Subject: look, Label: look.Label(catalog), Own: off, Off: off})
	}
	for _, look := range who.Looks(catalog) {
		add(look, false)
	}
	for _, changed := range subject.Changed(catalog) {
		if i, listed := index[changed.Look]; listed && changed.SameType(who) {
			all[i].Own = true
		}
	}
	// The report has the worst problems first.
	for _, problem := range report {
		counted := map[string]bool{} // A skin's ages may share a problem.
		for _, look := range problem.Subjects {
			if !look.SameType(who) || counted[look.Look] {
				continue
			}
			counted[look.Look] = true
			if _, listed := index[look.Look]; !listed && look.Look != "" {
				add(look.At(who.Age), true)
			}
			if i, listed := index[look.Look]; listed {
				all[i].count(problem.Severity)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b Breed) int { return a.rank() - b.rank() })
	return all
}

func (b *Breed) count(severity pets.Severity) {
	if b.problems == 0 {
		b.worst = severity
	}
	b.problems++
}

func (b Breed) rank() int {
	switch {
	case b.Off:
		return 1
	case b.Own:
		return 0
	default:
		return 2
	}
}

// Filter is a choice among the breeds.
type Filter int

// The filters.
const (
	ThisPack Filter = iota
	WithProblems
	Everything
)

// Keep returns the breeds that pass the filter. If the open files have none of
// this type, [ThisPack] lets all of them through.
func (f Filter) Keep(all []Breed) []Breed {
	anyOwn := slices.ContainsFunc(all, func(b Breed) bool { return b.Own })
	return slices.DeleteFunc(slices.Clone(all), func(b Breed) bool {
		return f == ThisPack && anyOwn && !b.Own || f == WithProblems && b.problems == 0
	})
}

// Tip says what there is to know of the breed, in sentences.
func (b Breed) Tip() string {
	text := b.Subject.String() + "."
	if b.problems > 0 {
		text += " It has " + words.Count(b.problems, "problem") + "."
	}
	if b.Off {
		text += " The pack's options switch it off. Click to switch every one on."
	}
	return text
}

// DrawBadge cuts a badge that counts the breed's problems off the right of *r, if it has any.
func (b Breed) DrawBadge(c *ui.Context, r *ui.Rect) {
	if b.problems == 0 {
		return
	}
	ground := map[pets.Severity]ui.Color{pets.Error: ui.Error, pets.Warning: ui.Warning, pets.Note: ui.Note}[b.worst]
	text := strconv.Itoa(b.problems)
	width := max(ui.IconSize, c.TextWidth(text, ui.SmallBold)+ui.Pad)
	badge := r.CutRight(width).Centered(width, ui.IconSize)
	c.Rounded(badge, badge.H/2, ground)
	c.Label(badge, text, ui.Style{Font: ui.SmallBold, Color: ui.OnAccent, Align: ui.Center})
}
