// Package lint goes through the patches once the animals are known. It reports
// those that fail, miss their target or do nothing.
package lint

import (
	"image"
	"iter"
	"math"
	"regexp"
	"slices"
	"strings"

	"petpreview/assets/internal/disk"
	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/mod"
	"petpreview/assets/internal/patcher"
	"petpreview/assets/internal/report"
	"petpreview/pets"
)

// Input is what is reviewed. The patches of all that the animals use have been applied.
type Input struct {
	Mods    []*mod.Mod
	Patches *patcher.Assets
	Uses    Uses
	Unread  Unread
	Reader  *disk.Reader
	Pets    []*pets.Pet

	// HasCue reports whether the game has a sound, as far as is known: wholly, if KnowsAllCues is set.
	HasCue       func(id string) bool
	KnowsAllCues bool
}

// Uses holds what the animals name.
type Uses struct {
	Sheets []string                     // each picture once, as it is first spelt
	Areas  map[string][]image.Rectangle // what is shown of each, by asset key
	Cues   map[string]bool
	Texts  map[string][]string // the keys that names look up, by asset key
}

// AddArea notes that a part of a picture is shown.
func (u *Uses) AddArea(asset pets.Text, area image.Rectangle) {
	key := patcher.Key(asset.Value)
	if key == "" {
		return
	}
	if u.Areas[key] == nil {
		u.Sheets = append(u.Sheets, asset.Value)
	}
	u.Areas[key] = append(u.Areas[key], area)
}

// AddSheets notes pictures that are shown whole.
func (u *Uses) AddSheets(assets ...pets.Text) {
	for _, asset := range assets {
		u.AddArea(asset, image.Rect(math.MinInt, math.MinInt, math.MaxInt, math.MaxInt))
	}
}

// Shows reports whether an animal shows any of what a patch paints on the picture of that
// key. Of a sheet that holds much else, only the cells that are icons matter.
func (u *Uses) Shows(key string, b *patcher.Body) bool {
	area := b.ToArea.Value.Bounds()
	return u.Areas[key] != nil && (area.Empty() || slices.ContainsFunc(u.Areas[key], area.Overlaps))
}

// AddCues notes the cues that an animal plays.
func (u *Uses) AddCues(sounds iter.Seq[pets.SoundField]) {
	for sound := range sounds {
		u.Cues[sound.Cue] = true
	}
}

// Review returns, by pack, the patches that concern an animal. Only their problems are reported.
func Review(in Input, log *report.Log) map[string][]*patcher.Patch {
	concerning := map[string][]*patcher.Patch{}
	for _, p := range in.Patches.All() {
		problems, concerns := in.concern(p)
		if !concerns {
			continue
		}
		concerning[p.At.Pack] = append(concerning[p.At.Pack], p)
		log.Add(problems...)
		log.Failed = append(log.Failed, p.Body().Failed...)
		if !p.Body().Verdict.Skipped {
			log.Needed = append(log.Needed, p.Body().File.At)
		}
	}
	for _, m := range in.Mods {
		patches := concerning[m.Folder.Name]
		in.reviewMod(m, len(patches) > 0, log)
		log.Add(in.unusedSheets(m, slices.ContainsFunc(patches, (*patcher.Patch).IsLoad))...)
		log.Add(slices.Concat(unreadMod(m), foreignData(m), nestedMods(m))...)
		if m.Chosen {
			log.Add(in.misspeltTargets(m)...)
		}
		if m.Chosen && len(patches) > 0 {
			log.Add(slices.Concat(in.misplacedIcons(m.Patches), in.unusedCues(m))...)
			log.Needed = append(log.Needed, m.GarbledTranslations()...)
		}
	}
	return concerning
}

// concern reports whether a patch bears on an animal, and which of its problems do.
func (in Input) concern(p *patcher.Patch) ([]pets.Problem, bool) {
	switch key := p.Key; {
	case patcher.IsAnimalData(key):
		return p.Body().Problems, true
	case strings.EqualFold(key, patcher.AudioChanges):
		b, isUsed := p.Body(), func(cue string) bool { return in.Uses.Cues[cue] }
		used := slices.ContainsFunc(b.Touched, isUsed) || slices.ContainsFunc(b.Entries, func(m jsontree.Member) bool {
			return isUsed(m.Key) || isUsed(m.Value.Get("Id").String())
		})
		return b.Problems, used || b.Verdict.Skipped && !b.Verdict.Off && mod.IsChosen(in.Mods, p.At)
	case in.Uses.Texts[key] != nil:
		return textProblems(p, in.Uses.Texts[key])
	case in.Uses.Areas[key] != nil:
		return p.Body().Problems, in.Uses.Shows(key, p.Body())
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

// reviewMod reports a mod's faults that belong to no patch. In a Mods folder it
// passes over a mod that shows no sign of being about animals.
func (in Input) reviewMod(m *mod.Mod, concerns bool, log *report.Log) {
	log.Failed = append(log.Failed, m.Failed...)
	problems := slices.Clone(m.Problems)
	if m.Err != nil {
		problems.Add(report.From(m.Err, pets.Position{}))
	}
	for _, stray := range m.Strays {
		target := patcher.Key(stray.Target)
		ownAsset := target == "" || strings.HasPrefix(target, "{{") || strings.HasPrefix(target, "mods/")
		if animalWord.MatchString(stray.Target) || m.Chosen && ownAsset {
			log.Add(stray.Problem)
		}
	}
	for _, p := range mergeMissingFiles(problems) {
		// What lies past a limit was not read, and may be about anything.
		if m.Chosen || concerns || p.Limit || p.Code == "json-syntax" && animalPath.Match(in.Reader.Text(p.At)) {
			log.Add(p)
		}
	}
	if concerns || m.Chosen {
		log.Needed = append(log.Needed, m.Files...)
	}
}

var (
	// animalWord matches a name that has Pets or Animals as a word, as MyPets does and Carpets does not.
	animalWord = regexp.MustCompile(`Pets|Animals|(?i)(?:^|\PL)(?:farm)?(?:pets|animals)`)
	// animalPath matches such a word as a part of a path, and not in a sentence.
	animalPath = regexp.MustCompile(`(?i)[/\\](?:farm)?(?:pets|animals)\b|\b(?:pets|animals)(?:[/\\]|\.json)`)
)

// mergeMissingFiles reports once that a pack lacks many of its includes, which has
// one cause: a partial copy. Nothing shows that they bear on animals, so that is
// only a warning. One whose name speaks of animals stays an error of its own.
func mergeMissingFiles(problems []pets.Problem) []pets.Problem {
	const few = 3
	missing := func(p pets.Problem) bool { return p.Code == "missing-file" && !animalWord.MatchString(p.Name) }
	files := map[string]bool{}
	for _, p := range problems {
		if missing(p) {
			files[p.Name] = true
		}
	}
	if len(files) <= few {
		return problems
	}
	first := problems[slices.IndexFunc(problems, missing)]
	first.Severity = pets.Warning
	first.Message += " It lacks " + report.Count(len(files)-1, "more file") +
		" that it includes, so it may be a partial copy."
	return append(slices.DeleteFunc(problems, missing), first)
}
