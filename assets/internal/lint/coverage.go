package lint

import (
	"regexp"
	"slices"
	"strings"

	"petpreview/assets/internal/mod"
	"petpreview/assets/internal/patcher"
	"petpreview/assets/internal/report"
	"petpreview/pets"
)

// This file says what the preview has not read, so that silence never passes for approval.

// animalMod matches the id of a mod that is about animals, such as selph.ExtraAnimalConfig.
var animalMod = regexp.MustCompile(`(?i:animal|livestock|companion|horse|critter)|Pets?(?:[^a-z]|$)`)

// unreadMod notes a mod that is not a pack for a framework that the preview reads.
// Among many, only those that are about animals get a note each.
func unreadMod(m *mod.Mod) report.List {
	_, refused := m.Problems.FirstError() // The game would not load it either, which has been said.
	if m.IsRead() || m.Err != nil || refused || !m.Chosen && !animalMod.MatchString(m.For+" "+m.ID) {
		return nil
	}
	what := "a pack for " + m.For
	if m.For == "" {
		what = "a code mod"
	}
	outcome := "nothing in it was checked"
	if len(m.Variations) > 0 {
		outcome = "only the sheets in assets/skins were checked"
	}
	return report.List{report.Named(m.Name, report.Notef("not-evaluated", manifestOf(m),
		"%s is %s, which the preview cannot run, so %s.", m.Name, what, outcome))}
}

func manifestOf(m *mod.Mod) pets.Position {
	return pets.Position{Pack: m.Folder.Name, File: "manifest.json"}
}

// foreignData notes, once for each, the other mods about animals whose own data a pack edits.
func foreignData(m *mod.Mod) (notes report.List) {
	var seen []string
	for _, p := range m.Patches {
		owner := ownerOf(p.Target)
		if p.Action != patcher.EditData || !animalMod.MatchString(owner) || slices.Contains(seen, owner) ||
			strings.Contains(p.Key, strings.ToLower(m.ID)) || p.Body().Verdict.Off {
			continue
		}
		seen = append(seen, owner)
		notes.Add(report.Named(owner, report.Notef("not-evaluated", p.At,
			"This patch is for %s, which the preview cannot run, so what it changes is neither shown nor checked.", owner)))
	}
	return notes
}

// ownerOf returns the mod that an asset belongs to by its name, or "" for one of the game's.
func ownerOf(asset string) string {
	for part := range strings.SplitSeq(asset, "/") {
		if strings.Contains(part, ".") && !strings.HasSuffix(asset, part) || strings.EqualFold(part, "CustomCompanions") {
			return part
		}
	}
	return ""
}

// nestedMods warns of packs inside a mod's folder. In a Mods folder it looks only one
// folder down, and only for packs about animals.
func nestedMods(m *mod.Mod) (problems report.List) {
	depth := 1
	if m.Chosen {
		depth = 3
	}
	for _, inner := range m.Nested(depth) {
		// A code mod loads the packs that it carries for itself.
		if inner.For == "" && m.For == "" || strings.EqualFold(inner.For, m.ID) || !m.Chosen && !aboutAnimals(inner) {
			continue
		}
		problem := report.Warningf("nested-mod", manifestOf(inner),
			"%s lies inside the folder of %s, where the game does not look for mods, so it is never loaded.", inner.Name, m.Name)
		problems.Add(report.Hint(problem, "Move its folder out, to stand beside the other."))
	}
	return problems
}

func aboutAnimals(m *mod.Mod) bool {
	var text []byte
	if file, err := m.Folder.Find("content.json"); err == nil {
		text, _ = file.Bytes() // One that cannot be read shows no sign.
	}
	return animalPath.Match(text) || animalMod.MatchString(m.For+" "+m.ID)
}
