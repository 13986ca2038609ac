package assets

import (
	"fmt"
	"slices"
	"strings"

	"petpreview/assets/internal/disk"
	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/patcher"
	"petpreview/assets/internal/report"
	"petpreview/assets/internal/tokens"
	"petpreview/pets"
)

// Cue returns the sound of exactly that name: a pack's, or else the game's or
// its stand-in.
func (c *Catalog) Cue(id string) (*pets.Cue, bool) {
	if cue, ok := c.cues[id]; ok {
		return cue, true
	}
	cue, origin := c.base.cue(id)
	return cue, origin != Missing
}

// CueOrigin says where the sound of that name comes from. Without the game's
// sound bank, a cue that is [Missing] may still be one of the game's.
func (c *Catalog) CueOrigin(id string) Origin {
	if _, ok := c.cues[id]; ok {
		return FromPack
	}
	_, origin := c.base.cue(id)
	return origin
}

// Cues returns the cues that packs define, in order.
func (c *Catalog) Cues() []PackCue { return c.packCues }

// SoundFile returns the WAV or Ogg Vorbis bytes that a [pets.Wave] names.
func (c *Catalog) SoundFile(name string) ([]byte, error) {
	if read, ok := c.sounds[name]; ok {
		return read()
	}
	return c.base.soundFile(name)
}

// bindCues reads Data/AudioChanges. A cue goes by its Id and not by its key, and
// a later entry replaces an earlier one of the same Id.
func (l *loader) bindCues() {
	if len(l.patches.Of(patcher.AudioChanges)) == 0 {
		return
	}
	asked, keys := l.cuesAskedFor(), map[string]string{}
	bindEntries(l.entries(patcher.AudioChanges), func(m jsontree.Member, change *patcher.AudioChange) {
		if change == nil || !change.Source.At.Known() {
			return
		}
		// A pack that was opened for its own sake may hold a voice that no animal has yet.
		matters := asked[change.ID] || asked[m.Key] || l.chosen(change.Source.At) && !change.Looped &&
			!tokens.Contains([]string{"Music", "Ambient"}, change.Category.Value)
		problems := cueIDProblems(m, change, keys[change.ID])
		if change.ID != "" {
			keys[change.ID] = m.Key
			problems = append(problems, l.addCue(change, m.Value.Get("FilePaths").Elements(), matters)...)
		}
		if matters {
			l.found.Add(problems...)
		}
	})
}

// cuesAskedFor returns every cue that a pet or farm animal names.
func (l *loader) cuesAskedFor() map[string]bool {
	ask := func(sounds ...pets.Text) {
		for _, sound := range sounds {
			l.usedCues[sound.Value] = sound.Value != ""
		}
	}
	for _, pet := range l.pets {
		ask(pet.BarkSound, pet.ContentSound)
		for _, breed := range pet.Breeds {
			ask(breed.BarkOverride)
		}
		for _, behavior := range pet.Behaviors {
			ask(behavior.SoundOnStart)
			for _, entry := range behavior.Animation {
				ask(entry.Sound)
			}
		}
	}
	for _, animal := range l.animals {
		ask(animal.Sound, animal.BabySound)
	}
	return l.usedCues
}

func cueIDProblems(m jsontree.Member, change *patcher.AudioChange, earlierKey string) []pets.Problem {
	at, hint := change.Source.Of("ID"), fmt.Sprintf("Write \"Id\": %q.", m.Key)
	switch {
	case change.ID == "":
		return []pets.Problem{report.Hint(report.Errorf("missing-field", at, "The cue %s has no Id, which is the name that the game plays it by.", m.Key), hint)}
	case earlierKey != "":
		return []pets.Problem{report.Hint(report.Warningf("duplicate-cue", at,
			"The entries %s and %s have the same Id, so this one's sound replaces the other's.", earlierKey, m.Key), "Give each entry its key as its Id.")}
	case change.ID != m.Key:
		return []pets.Problem{report.Hint(report.Warningf("key-id-mismatch", at,
			"The key of this cue is not its Id. The game plays it by the Id alone."), hint)}
	}
	return nil
}

// addCue defines a cue with one variant for each file that can be read.
func (l *loader) addCue(change *patcher.AudioChange, paths []*jsontree.Node, matters bool) (problems report.List) {
	cue, listed := &pets.Cue{ID: change.ID, Source: change.Source}, PackCue{ID: change.ID, At: change.Source.At}
	for _, path := range paths {
		file := l.findSound(path, &problems)
		if !file.Found() {
			continue
		}
		listed.Files = append(listed.Files, file.Path)
		name, read := file.At.Pack+"/"+file.Path, file.Fetch
		if matters {
			data, err := wholeSound(file)
			if err != nil {
				problems.Add(report.From(err, file.At))
				l.lost = append(l.lost, report.Loss{File: file.At, Problem: report.From(err, file.At)})
				continue
			}
			problems.Add(misnamedSound(file, data, path.At)...)
			l.needed[anySpelling(file.At)], read = true, func() ([]byte, error) { return data, nil }
		}
		l.sounds[name] = read
		cue.Variants = append(cue.Variants, pets.Variant{Weight: 1, Waves: []pets.Wave{{File: name}}})
	}
	if _, defined := l.cues[cue.ID]; defined {
		l.packCues = slices.DeleteFunc(l.packCues, func(c PackCue) bool { return c.ID == cue.ID })
	}
	l.cues[cue.ID], l.packCues = cue, append(l.packCues, listed)
	return problems
}

// findSound returns the file that one of FilePaths names, or the zero File.
func (l *loader) findSound(path *jsontree.Node, problems *report.List) disk.File {
	folder := l.folders[path.At.Pack]
	if folder == nil {
		return disk.File{}
	}
	within, absolute := strings.CutPrefix(path.Text, folder.Absolute()+"/")
	file, err := folder.Require(within, path.At)
	switch p := report.From(err, path.At); {
	case !absolute && p.Code != "unsafe-path":
		problems.Add(report.Hint(report.Errorf("missing-file", path.At, "The game looks for %q in its own Content folder, not in the pack.", within),
			fmt.Sprintf("Write \"{{AbsoluteFilePath: %s}}\".", within)))
	case err != nil:
		problems.Add(p)
		l.lost = append(l.lost, report.Loss{File: pets.Position{Pack: folder.Name, File: within}, Problem: p})
	case file.Path != within && strings.EqualFold(file.Path, within):
		problems.Add(report.Hint(report.Warningf("path-case", path.At,
			"%s is spelt %s on disk. AbsoluteFilePath does not correct letter case, so this sound fails on Linux.", within, file.Path),
			"Write "+file.Path+"."))
	}
	return file
}
