package lint

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"petpreview/assets/internal/mod"
	"petpreview/assets/internal/patcher"
	"petpreview/assets/internal/report"
	"petpreview/pets"
)

// unusedCues warns of sounds that a pack about animals defines and nothing plays. A cue that
// any open pack's data names is meant for something, and so is one that replaces the game's.
func (in Input) unusedCues(m *mod.Mod) (problems report.List) {
	if len(m.Failed)+len(m.Strays) > 0 {
		return nil // What could not be read may play anything.
	}
	var named *strings.Builder
	for _, p := range m.Patches {
		if !strings.EqualFold(p.Target, patcher.AudioChanges) || p.Body().Verdict.Skipped || p.Body().TargetField != nil {
			continue
		}
		for _, entry := range p.Body().Entries {
			id, category := entry.Value.Get("Id").String(), entry.Value.Get("Category").String()
			if id == "" || in.Uses.Cues[id] || in.Uses.Cues[entry.Key] || in.HasCue(id) ||
				strings.EqualFold(category, "Music") || strings.EqualFold(category, "Ambient") {
				continue
			}
			if named == nil {
				named = new(strings.Builder)
				for _, other := range in.Mods {
					for text := range dataTexts(other) {
						named.WriteString(text + "\n")
					}
				}
			}
			if !containsWord(named.String(), id) {
				problems.Add(in.unusedCue(id, entry.At))
			}
		}
	}
	return problems
}

func (in Input) unusedCue(id string, at pets.Position) pets.Problem {
	p := report.Warningf("unused-cue", at, "No animal plays the cue %q, and no other data names it.", id)
	if !in.KnowsAllCues && !strings.Contains(id, ".") {
		p.Severity = pets.Note
		p.Message += " It may replace one of the game's, whose sound bank is not at hand."
	}
	return report.Hint(report.Named(id, p), cmp.Or(pets.DidYouMean(id, slices.Sorted(maps.Keys(in.Uses.Cues))),
		"Name it in a BarkSound, ContentSound, BarkOverride or Sound."))
}

// containsWord reports whether a text has a name whole, as a value or as a word of an event's script.
func containsWord(text, name string) bool {
	const separators = " \n/,\""
	for rest := "\n" + text; ; {
		i := strings.Index(rest[1:], name) + 1
		if i == 0 {
			return false
		}
		if strings.IndexByte(separators, rest[i-1]) >= 0 && strings.IndexByte(separators, rest[i+len(name)]) >= 0 {
			return true
		}
		rest = rest[i:]
	}
}
