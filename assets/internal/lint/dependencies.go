package lint

import (
	"iter"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"petpreview/assets/internal/mod"
	"petpreview/assets/internal/patcher"
	"petpreview/assets/internal/report"
	"petpreview/pets"
)

// unopened holds the mods that the open ones require, and that are not open
// themselves. The game will have their animals and pictures, whose names by custom
// hold the mod's id, so the lack of one here is no fault.
type unopened []mod.Dependency

func findUnopened(mods []*mod.Mod) (u unopened) {
	open := map[string]bool{}
	for _, m := range mods {
		open[strings.ToLower(m.ID)] = true
	}
	for _, m := range mods {
		for _, d := range m.Dependencies {
			// An id without its author could be a part of any name.
			if d.Required && strings.Contains(d.ID, ".") && !open[strings.ToLower(d.ID)] {
				u = append(u, d)
			}
		}
	}
	return u
}

// explain returns a note if a name belongs to one of the mods.
func (u unopened) explain(name string) (pets.Problem, bool) {
	name = strings.ToLower(name)
	i := slices.IndexFunc(u, func(d mod.Dependency) bool { return strings.Contains(name, strings.ToLower(d.ID)) })
	if i < 0 {
		return pets.Problem{}, false
	}
	note := report.Notef("not-evaluated", u[i].At,
		"The pack builds on %s, which is not open, so what comes from that mod is missing here.", u[i].ID)
	return report.Hint(note, "Open the two together."), true
}

// framework matches the ids of mods that packs require for their code, and that have no animal's picture.
var framework = regexp.MustCompile(
	`(?i)^pathoschild\.|core$|framework|config|toolbox|bazaar|manager|repeater|jsonassets`)

// mayProvide returns a note if a picture that a pack names may come from a mod that
// the pack requires, though its name does not say so. One that looks like a slip does not.
func (u unopened) mayProvide(m *mod.Mod, named func() map[string]bool, key string) (pets.Problem, bool) {
	note, ok := u.buildsOn(m)
	if !ok || !named()[key] || strings.Contains(key, strings.ToLower(m.ID)) || strings.HasSuffix(key, ".png") ||
		strings.HasPrefix(key, "assets/") || strings.ContainsAny(key, "{}") || nearlyNamed(key) != "" {
		return pets.Problem{}, false
	}
	var own []string
	for _, p := range m.Patches {
		if p.IsLoad() {
			own = append(own, path.Base(p.Key))
		}
	}
	if _, slip := pets.Nearest(path.Base(key), own); slip {
		return pets.Problem{}, false
	}
	return note, true
}

// buildsOn returns the note for the first of the mods that a pack may require for its animals.
func (u unopened) buildsOn(m *mod.Mod) (pets.Problem, bool) {
	for _, d := range m.Dependencies {
		if slices.Contains(u, d) && !framework.MatchString(d.ID) {
			return u.explain(d.ID)
		}
	}
	return pets.Problem{}, false
}

// borrowedTypes returns that note for each place where such a pack names a type of animal to edit.
func (u unopened) borrowedTypes(mods []*mod.Mod) map[pets.Position]pets.Problem {
	notes := map[pets.Position]pets.Problem{}
	for _, m := range mods {
		note, ok := u.buildsOn(m)
		for _, p := range m.Patches {
			if !ok || !patcher.IsAnimalData(p.Key) {
				continue
			}
			if steps := p.Body().TargetField; len(steps) > 0 {
				notes[steps[0].At] = note
				continue
			}
			for _, entry := range p.Body().Fields {
				notes[entry.At] = note
			}
		}
	}
	return notes
}

// ExcuseUnopened puts that note in place of each edit in the log that failed for lack
// of such a mod. It yields the note for each picture that may lack one, by asset key.
func ExcuseUnopened(in Input, log *report.Log) iter.Seq2[string, pets.Problem] {
	u := findUnopened(in.Mods)
	borrowed := u.borrowedTypes(in.Mods)
	for i, p := range log.List {
		if p.Code != "patch-failed" || p.Severity != pets.Warning {
			continue
		}
		if note, ok := u.explain(p.Name); ok {
			log.List[i] = note
		} else if note, ok := borrowed[p.At]; ok && p.Name != "" && p.Hint == "" { // A hint would name a slip.
			log.List[i] = note
		}
	}
	return func(yield func(string, pets.Problem) bool) {
		absent := in.absent()
		for _, key := range absent {
			if note, ok := u.explain(key); ok && !yield(key, note) {
				return
			}
		}
		const most = 100 // each is compared with all of a pack's targets
		for _, m := range in.Mods {
			named := sync.OnceValue(func() map[string]bool { return namedAssets(m) })
			for _, key := range absent[:min(len(absent), most)] {
				if note, ok := u.mayProvide(m, named, key); ok && !yield(key, note) {
					return
				}
			}
		}
	}
}
