package lint

import (
	"cmp"
	"image"
	"iter"
	"regexp"
	"slices"
	"strings"
	"sync"

	"petpreview/assets/internal/base"
	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/mod"
	"petpreview/assets/internal/patcher"
	"petpreview/assets/internal/report"
	"petpreview/assets/internal/tokens"
	"petpreview/pets"
)

// unusedSheets warns of sheets that a mod supplies and no animal wears. A sheet
// that any of the mod's data names is meant for something, if only for a breed
// that is switched off. Outside Animals, only a mod that has sheets in use is
// judged, since a picture there may be for anything.
func (in Input) unusedSheets(m *mod.Mod, hasSheets bool) (problems report.List) {
	named := sync.OnceValue(func() map[string]bool { return namedAssets(m) })
	absent := sync.OnceValue(in.absent)
	elsewhere := map[pets.Position]bool{} // one warning for a patch with many targets
	for _, p := range m.Patches {
		key := p.Key
		amongAnimals := strings.HasPrefix(key, "animals/")
		judged := amongAnimals || m.Chosen && hasSheets && p.IsLoad() && !elsewhere[p.At]
		if !judged || p.Action == patcher.EditData || in.Uses.Areas[key] != nil || base.MayBeVanilla(key) {
			continue
		}
		switch {
		case named()[key] || p.Body().Verdict.Off || in.Unread.Mentions(key):
		case amongAnimals:
			problems.Add(unused(p, base.VanillaSheets()))
			problems.Add(p.Body().Problems...)
		case in.looksLikeASheet(p) && !isMisspelt(p, absent()) && nearlyNamed(key) == "":
			elsewhere[p.At] = true
			problems.Add(unused(p, nil))
		}
	}
	return problems
}

func unused(p *patcher.Patch, candidates []string) pets.Problem {
	name, hint := strings.TrimSuffix(p.Target, ".png"), ""
	meant := ""
	if name != p.Target {
		meant = name
		hint = "An asset's name has no extension. Did you mean " + name + "?"
	}
	hint = cmp.Or(report.EscapeHint(p.Target), hint)
	// The folder is the same, and must not make unlike names seem near.
	for i, candidate := range candidates {
		candidates[i] = strings.TrimPrefix(candidate, "Animals/")
	}
	_, name, _ = strings.Cut(name, "/")
	if age, adult := base.AgeOf(name); age == pets.Baby && tokens.Contains(candidates, adult) {
		hint = "That animal has no baby sheet of its own. Set its BabyTexture to use this one."
	}
	if near, ok := pets.Nearest(name, candidates); ok && hint == "" {
		meant, hint = "Animals/"+near, "Did you mean Animals/"+near+"?"
	}
	problem := report.Warningf("unused-asset", p.At,
		"No pet or farm animal uses %s, so the game never shows this picture.", p.Target)
	return report.Hint(report.Meant(p.Target, meant, problem), hint, "Name it as the Texture of a breed, animal or skin.")
}

// temporaryActor matches the command by which an event draws Animals/NAME.
var temporaryActor = regexp.MustCompile(`(?i)addTemporaryActor\s+(?:\\?"([^"\\]+)|(\S+))`)

// assetWord matches an asset's name within a script or a map's property.
var assetWord = regexp.MustCompile(`(?i)\banimals[/\\]+[^\s/"]+`)

// namedAssets returns the key of every asset that a mod's data or events may name, whether or not they apply.
func namedAssets(m *mod.Mod) map[string]bool {
	named := map[string]bool{}
	for text := range dataTexts(m) {
		if strings.ContainsAny(text, `/\`) {
			named[patcher.Key(text)] = true
		}
		if !strings.Contains(text, " ") {
			continue
		}
		for _, word := range assetWord.FindAllString(text, -1) {
			named[patcher.Key(word)] = true
		}
		for _, match := range temporaryActor.FindAllStringSubmatch(text, -1) {
			key := patcher.Key("Animals/" + match[1] + match[2])
			named[key], named[strings.ReplaceAll(key, "_", " ")] = true, true
		}
	}
	return named
}

// dataTexts yields every text that a mod writes into data or events, apart from its list of cues.
func dataTexts(m *mod.Mod) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, p := range m.Patches {
			var written jsontree.Node
			switch {
			case strings.EqualFold(p.Target, patcher.AudioChanges):
			case p.Action == patcher.EditData:
				written = jsontree.Node{Members: slices.Concat(p.Body().Entries, p.Body().Fields), Items: p.Body().TextOperations}
			case p.IsLoad() && strings.HasPrefix(p.Key, "data/") && p.Body().File.Extension() == ".json":
				root, _ := p.Body().File.JSON()
				written.Members = root.Pairs()
			}
			if !eachText(&written, yield) {
				return
			}
		}
	}
}

// eachText yields the texts within a value, and reports whether it came to the end.
func eachText(n *jsontree.Node, yield func(string) bool) bool {
	stops := func(item *jsontree.Node) bool { return !eachText(item, yield) }
	stopsAt := func(m jsontree.Member) bool { return stops(m.Value) }
	return n == nil || (!n.Is(jsontree.String) || yield(n.Text)) &&
		!slices.ContainsFunc(n.Items, stops) && !slices.ContainsFunc(n.Members, stopsAt)
}

// AssetKeys yields the key of every asset that the data of a patch may name.
func AssetKeys(b *patcher.Body) iter.Seq[string] {
	return func(yield func(string) bool) {
		eachText(jsontree.NewObject(slices.Concat(b.Entries, b.Fields)...), func(text string) bool {
			return yield(patcher.Key(text))
		})
	}
}

func (in Input) looksLikeASheet(p *patcher.Patch) bool {
	if file := p.Body().File; !file.Found() || file.Extension() != ".png" {
		return false
	}
	source, err := in.Patches.Source(p.Body())
	usualSizes := []image.Point{{128, 256}, {128, 288}, {128, 160}, {64, 112}, {64, 224}}
	return err == nil && slices.Contains(usualSizes, source.Size)
}

// absent returns the keys of the pictures that animals ask for and nothing supplies.
func (in Input) absent() (keys []string) {
	for key := range in.Uses.Areas {
		if len(in.Patches.Of(key)) == 0 && !base.MayBeVanilla(key) {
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
	if len(absent) > many || slices.Contains(absent, patcher.Key(p.Body().File.Path)) {
		return true
	}
	_, near := pets.Nearest(p.Target, absent)
	return near
}
