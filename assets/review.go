package assets

import (
	"bytes"
	"image"
	"math"
	"slices"
	"strings"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/mod"
	"petpreview/assets/internal/patcher"
	"petpreview/assets/internal/report"
	"petpreview/pets"
)

// shown holds, by asset key, the areas of each picture that an animal shows.
type shown map[string][]image.Rectangle

// review goes through every patch once the animals are known. Only those that
// concern an animal are listed, and only their problems are reported.
func (l *loader) review() {
	shown := l.makeShownPictures()
	concerning := map[string][]*patcher.Patch{} // by pack
	for _, p := range l.patches.All() {
		problems, concerns := l.concern(p, shown)
		if !concerns {
			continue
		}
		concerning[p.At.Pack] = append(concerning[p.At.Pack], p)
		l.found.Add(problems...)
		if l.lost = append(l.lost, p.Body().Lost...); !p.Body().Verdict.Skipped {
			l.needed[anySpelling(p.Body().File.At)] = true
		}
	}
	for _, m := range l.mods {
		patches := concerning[m.Folder.Name]
		l.reviewMod(m, len(patches) > 0)
		l.findUnused(m, shown, slices.ContainsFunc(patches, func(p *patcher.Patch) bool { return p.Action == patcher.Load }))
		if m.Chosen {
			l.findMisdirected(m, shown)
		}
		l.packs = append(l.packs, l.describe(m, patches))
	}
	l.excuseUnopened(shown)
}

// makeShownPictures applies the patches of every picture that an animal uses.
func (l *loader) makeShownPictures() shown {
	s := shown{}
	show := func(asset pets.Text, area image.Rectangle) {
		if key := patcher.Key(asset.Value); key != "" {
			if len(l.patches.Of(key)) > 0 || strings.HasPrefix(key, "smapi/") {
				l.sheet(asset.Value)
			}
			s[key] = append(s[key], area)
		}
	}
	whole := func(assets ...pets.Text) {
		for _, asset := range assets {
			show(asset, image.Rect(math.MinInt, math.MinInt, math.MaxInt, math.MaxInt))
		}
	}
	whole(pets.Some("TileSheets/emotes"), pets.Some("LooseSprites/shadow"))
	for _, pet := range l.pets {
		for _, breed := range pet.Breeds {
			whole(breed.Texture)
			show(breed.IconTexture, breed.IconSourceRect.Bounds())
		}
	}
	for _, a := range l.animals {
		whole(pets.Some(a.TextureFor(nil, pets.Adult)), a.BabyTexture, a.HarvestedTexture)
		show(a.ShopTexture, a.ShopSourceRect.Bounds())
		for _, skin := range a.Skins {
			whole(skin.Texture, skin.BabyTexture, skin.HarvestedTexture)
		}
	}
	return s
}

// concern reports whether a patch bears on an animal, and which of its problems do.
func (l *loader) concern(p *patcher.Patch, s shown) ([]pets.Problem, bool) {
	switch key := p.Key; {
	case isAnimalData(key):
		return p.Body().Problems, true
	case strings.EqualFold(key, patcher.AudioChanges):
		used := slices.ContainsFunc(p.Body().Entries, func(m jsontree.Member) bool {
			return l.usedCues[m.Key] || l.usedCues[m.Value.Get("Id").String()]
		})
		refused := p.Body().Verdict.Skipped && !p.Body().Verdict.Off
		return p.Body().Problems, used || refused && l.chosen(p.At) || slices.ContainsFunc(p.Body().Touched, func(key string) bool { return l.usedCues[key] })
	case l.texts[key] != nil:
		return textProblems(p, l.texts[key])
	case s[key] != nil:
		// Of a sheet that holds much else, only the cells that are icons matter.
		area := p.Body().ToArea.Value.Bounds()
		return p.Body().Problems, area.Empty() || slices.ContainsFunc(s[key], area.Overlaps)
	}
	return nil, false
}

// textProblems is concern for an asset of texts, of which some keys name animals.
func textProblems(p *patcher.Patch, keys []string) (problems []pets.Problem, concerns bool) {
	b := p.Body()
	places := []pets.Position{b.Verdict.At}
	for _, m := range b.Entries {
		if slices.Contains(keys, m.Key) {
			places = append(places, m.Value.At)
		}
	}
	for _, problem := range b.Problems {
		if slices.Contains(places, problem.At) {
			problems = append(problems, problem)
		}
	}
	return problems, p.Action == patcher.Load || len(places) > 1
}

// chosen reports whether a position lies in a mod that was opened for its own sake.
func (l *loader) chosen(at pets.Position) bool {
	return slices.ContainsFunc(l.mods, func(m *mod.Mod) bool { return m.Chosen && m.Folder.Name == at.Pack })
}

// reviewMod reports a mod's faults that belong to no patch. In a Mods folder it
// passes over a mod that shows no sign of being about animals.
func (l *loader) reviewMod(m *mod.Mod, concerns bool) {
	l.lost = append(l.lost, m.Lost...)
	problems := slices.Clone(m.Problems)
	if m.Err != nil {
		problems.Add(report.From(m.Err, pets.Position{}))
	}
	for _, stray := range m.Strays {
		target := patcher.Key(stray.Target)
		ownAsset := target == "" || strings.HasPrefix(target, "{{") || strings.HasPrefix(target, "mods/")
		if mentionsAnimals([]byte(target)) || m.Chosen && ownAsset {
			l.found.Add(stray.Problem)
		}
	}
	for _, p := range mergeMissingFiles(problems) {
		// What lies past a limit was not read, and may be about anything.
		if m.Chosen || concerns || p.Code == "json-syntax" && mentionsAnimals(l.reader.Text(p.At)) || strings.Contains(p.Message, "the limit of") {
			l.found.Add(p)
		}
	}
	if concerns || m.Chosen {
		for _, file := range m.Files {
			l.needed[anySpelling(file)] = true
		}
	}
}

func mentionsAnimals(text []byte) bool {
	text = bytes.ToLower(text)
	return bytes.Contains(text, []byte("animals")) || bytes.Contains(text, []byte("pets"))
}

// mergeMissingFiles reports once that a pack lacks many of its includes, which has
// one cause: a partial copy. Nothing shows that they bear on animals, so that is
// only a warning. One whose name speaks of animals stays an error of its own.
func mergeMissingFiles(problems []pets.Problem) []pets.Problem {
	const few = 3
	missing := func(p pets.Problem) bool { return p.Code == "missing-file" && !mentionsAnimals([]byte(p.Message)) }
	files := map[string]bool{}
	for _, p := range problems {
		if missing(p) {
			files[p.Message] = true
		}
	}
	if len(files) <= few {
		return problems
	}
	first := problems[slices.IndexFunc(problems, missing)]
	first.Severity = pets.Warning
	first.Message += " It lacks " + report.Count(len(files)-1, "more file") + " that it includes, so it may be a partial copy."
	return append(slices.DeleteFunc(problems, missing), first)
}

// maxProblems is how many problems a catalogue lists.
const maxProblems = 1000

// worst cuts a flood of problems short, keeping errors before the rest.
func worst(problems []pets.Problem) []pets.Problem {
	if len(problems) <= maxProblems {
		return problems
	}
	isError := func(p pets.Problem) bool { return p.Severity == pets.Error }
	errs := slices.DeleteFunc(slices.Clone(problems), func(p pets.Problem) bool { return !isError(p) })
	problems = slices.Concat(errs, slices.DeleteFunc(problems, isError))
	return append(slices.Clone(problems[:maxProblems]), report.Notef("not-evaluated", problems[maxProblems].At,
		"There are more problems than the limit of %d. This is the place of the first that is not listed.", maxProblems))
}
