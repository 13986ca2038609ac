package assets

import (
	"image"
	"slices"
	"strings"
	"sync"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/mod"
	"petpreview/assets/internal/patcher"
	"petpreview/assets/internal/report"
	"petpreview/assets/internal/tokens"
	"petpreview/pets"
)

// findUnused warns of sheets that a mod supplies and no animal wears. A sheet
// that any of the mod's data names is meant for something, if only for a breed
// that is switched off. Outside Animals, only a mod that has sheets in use is
// judged, since a picture there may be for anything.
func (l *loader) findUnused(m *mod.Mod, s shown, hasSheets bool) {
	named := sync.OnceValue(func() map[string]bool { return namedAssets(m) })
	absent := sync.OnceValue(func() []string { return l.absent(s) })
	elsewhere := map[pets.Position]bool{} // one warning for a patch with many targets
	for _, p := range m.Patches {
		key := p.Key
		amongAnimals := strings.HasPrefix(key, "animals/")
		if p.Action == patcher.EditData || s[key] != nil ||
			!amongAnimals && (!m.Chosen || !hasSheets || p.Action != patcher.Load || elsewhere[p.At]) || mayBeVanilla(key) {
			continue
		}
		switch {
		case named()[key] || p.Body().Verdict.Off || l.unread.mentions(key):
		case amongAnimals:
			l.found.Add(unused(p, vanillaSheets()))
			l.found.Add(p.Body().Problems...)
		case l.looksLikeASheet(p) && !isMisspelt(p, absent()) && nearlyNamed(key) == "":
			elsewhere[p.At] = true
			l.found.Add(unused(p, nil))
		}
	}
}

func unused(p *patcher.Patch, candidates []string) pets.Problem {
	name, hint := strings.TrimSuffix(p.Target, ".png"), ""
	if name != p.Target {
		hint = "An asset's name has no extension. Did you mean " + name + "?"
	}
	// The folder is the same, and must not make unlike names seem near.
	for i, candidate := range candidates {
		candidates[i] = strings.TrimPrefix(candidate, "Animals/")
	}
	_, name, _ = strings.Cut(name, "/")
	if age, adult := ageOf(name); age == pets.Baby && tokens.Contains(candidates, adult) {
		hint = "That animal has no baby sheet of its own. Set its BabyTexture to use this one."
	}
	near := strings.Replace(pets.DidYouMean(name, candidates), "mean ", "mean Animals/", 1)
	return report.Hint(report.Warningf("unused-asset", p.At, "No pet or farm animal uses %s, so the game never shows this picture.", p.Target),
		hint, near, "Name it as the Texture of a breed, animal or skin.")
}

// namedAssets returns the key of every text in a mod's data, whether or not it applies.
func namedAssets(m *mod.Mod) map[string]bool {
	named := map[string]bool{}
	var visit func(*jsontree.Node)
	visit = func(n *jsontree.Node) {
		if strings.ContainsAny(n.Text, `/\`) {
			named[patcher.Key(n.Text)] = true
		}
		for _, item := range n.Items {
			visit(item)
		}
		for _, member := range n.Members {
			visit(member.Value)
		}
	}
	for _, p := range m.Patches {
		if p.Action == patcher.EditData {
			for _, m := range slices.Concat(p.Body().Entries, p.Body().Fields) {
				visit(m.Value)
			}
		}
	}
	return named
}

func (l *loader) looksLikeASheet(p *patcher.Patch) bool {
	if file := p.Body().File; !file.Found() || file.Extension() != ".png" {
		return false
	}
	source, err := l.patches.Source(p.Body())
	return err == nil && slices.Contains([]image.Point{{128, 256}, {128, 288}, {128, 160}, {64, 112}, {64, 224}}, source.Size)
}

// absent returns the keys of the pictures that animals ask for and nothing supplies.
func (l *loader) absent(s shown) (keys []string) {
	for key := range s {
		if len(l.patches.Of(key)) == 0 && !mayBeVanilla(key) {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return keys
}

// isMisspelt reports whether the data asks for a picture of nearly this patch's
// name, or for its file by its path, or for a great many that are absent. The
// missing picture is then the thing to report.
func isMisspelt(p *patcher.Patch, absent []string) bool {
	const many = 100
	return len(absent) > many || slices.Contains(absent, patcher.Key(p.Body().File.Path)) || pets.DidYouMean(p.Target, absent) != ""
}
