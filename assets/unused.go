package assets

import (
	"image"
	"slices"
	"strings"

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
	var named map[string]bool
	elsewhere := map[pets.Position]bool{} // one warning for a patch with many targets
	for _, p := range m.Patches {
		key := p.Key
		amongAnimals := strings.HasPrefix(key, "animals/")
		if p.Action == patcher.EditData || s[key] != nil ||
			!amongAnimals && (!m.Chosen || !hasSheets || p.Action != patcher.Load || elsewhere[p.At]) || mayBeVanilla(key) {
			continue
		}
		if named == nil {
			named = namedAssets(m)
		}
		switch {
		case named[key] || p.Body().Verdict.Off:
		case amongAnimals:
			l.found.Add(unused(p, vanillaSheets()))
			l.found.Add(p.Body().Problems...)
		case l.looksLikeASheet(p) && !l.isMisspelt(p.Target, s):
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
			visit(jsontree.NewObject(p.Body().Entries...))
			visit(jsontree.NewObject(p.Body().Fields...))
		}
	}
	return named
}

func (l *loader) looksLikeASheet(p *patcher.Patch) bool {
	if file := p.Body().File; !file.Found() || file.Extension() != ".png" {
		return false
	}
	source, err := l.patches.Source(p.Body().File)
	return err == nil && slices.Contains([]image.Point{{128, 256}, {128, 288}, {128, 160}, {64, 112}, {64, 224}}, source.Size)
}

// isMisspelt reports whether the data asks for a picture of nearly this name,
// or for this file by its path. The missing picture is then the thing to report.
func (l *loader) isMisspelt(asset string, s shown) bool {
	var absent []string
	for key := range s {
		if len(l.patches.Of(key)) == 0 && !mayBeVanilla(key) {
			absent = append(absent, key)
		}
	}
	file := patcher.Key(l.patches.Of(asset)[0].Body().File.Path)
	return slices.Contains(absent, file) || pets.DidYouMean(asset, absent) != ""
}
