package assets

import (
	"fmt"
	"slices"
	"strings"

	"petpreview/assets/internal/disk"
	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/mod"
	"petpreview/assets/internal/patcher"
	"petpreview/assets/internal/report"
	"petpreview/assets/internal/tokens"
	"petpreview/pets"
)

// cueSet holds the cues that packs define.
type cueSet struct {
	byID   map[string]*pets.Cue
	listed []PackCue
	files  map[string]func() ([]byte, error) // by Wave.File
}

// bindCues reads Data/AudioChanges, given the cues that animals name. A cue goes by
// its Id and not by its key, and a later entry replaces an earlier one of the same Id.
func bindCues(st *store, used map[string]bool, log *report.Log) *cueSet {
	cues := &cueSet{byID: map[string]*pets.Cue{}, files: map[string]func() ([]byte, error){}}
	if len(st.patches.Of(patcher.AudioChanges)) == 0 {
		return cues
	}
	keys := map[string]string{}
	bindEntries(st.entries(patcher.AudioChanges), func(m jsontree.Member, change *patcher.AudioChange) {
		if change == nil || !change.Source.At.Known() {
			return
		}
		// A pack that was opened for its own sake may hold a voice that no animal has yet.
		mayBeVoice := !change.Looped && !tokens.Contains([]string{"Music", "Ambient"}, change.Category.Value)
		matters := used[change.ID] || used[m.Key] || mayBeVoice && mod.IsChosen(st.mods.all, change.Source.At)
		problems := cueIDProblems(m, change, keys[change.ID])
		if change.ID != "" {
			keys[change.ID] = m.Key
			problems.Add(cues.add(change, m.Value.Get("FilePaths").Elements(), matters, st.mods, log)...)
		}
		if matters {
			log.Add(problems...)
		}
	})
	return cues
}

func cueIDProblems(m jsontree.Member, change *patcher.AudioChange, earlierKey string) report.List {
	at, hint := change.Source.Of("ID"), fmt.Sprintf("Write \"Id\": %q.", m.Key)
	switch {
	case change.ID == "":
		p := report.Errorf("missing-field", at, "The cue %s has no Id, which is the name that the game plays it by.", m.Key)
		return report.List{report.Hint(p, hint)}
	case earlierKey != "":
		p := report.Warningf("duplicate-cue", at,
			"The entries %s and %s have the same Id, so this one's sound replaces the other's.", earlierKey, m.Key)
		return report.List{report.Hint(p, "Give each entry its key as its Id.")}
	case change.ID != m.Key:
		p := report.Warningf("key-id-mismatch", at, "The key of this cue is not its Id. The game plays it by the Id alone.")
		return report.List{report.Hint(p, hint)}
	}
	return nil
}

// add defines a cue with one variant for each file that can be read.
func (c *cueSet) add(
	change *patcher.AudioChange, paths []*jsontree.Node, matters bool, mods modSet, log *report.Log,
) (problems report.List) {
	cue, listed := &pets.Cue{ID: change.ID, Source: change.Source}, PackCue{ID: change.ID, At: change.Source.At}
	for _, path := range paths {
		file := findSound(mods.byFolder[path.At.Pack], path, &problems, log)
		if !file.Found() {
			continue
		}
		listed.Files = append(listed.Files, file.Path)
		name, read := file.At.Pack+"/"+file.Path, file.Fetch
		if matters {
			data, err := wholeSound(file)
			if err != nil {
				problems.Add(report.From(err, file.At))
				log.Failed = append(log.Failed, report.FailedFile{File: file.At, Problem: report.From(err, file.At)})
				continue
			}
			problems.Add(misnamedSound(file, data, path.At)...)
			log.Needed = append(log.Needed, file.At)
			read = func() ([]byte, error) { return data, nil }
		}
		c.files[name] = read
		cue.Variants = append(cue.Variants, pets.Variant{Weight: 1, Waves: []pets.Wave{{File: name}}})
	}
	if _, defined := c.byID[cue.ID]; defined {
		c.listed = slices.DeleteFunc(c.listed, func(old PackCue) bool { return old.ID == cue.ID })
	}
	c.byID[cue.ID], c.listed = cue, append(c.listed, listed)
	return problems
}

// findSound returns the file that one of FilePaths names, or the zero File.
func findSound(folder *disk.Folder, path *jsontree.Node, problems *report.List, log *report.Log) disk.File {
	if folder == nil {
		return disk.File{}
	}
	within, absolute := strings.CutPrefix(path.Text, folder.Absolute()+"/")
	file, err := folder.Require(within, path.At)
	switch p := report.From(err, path.At); {
	case !absolute && p.Code != "unsafe-path":
		p = report.Errorf("missing-file", path.At,
			"The game looks for %q in its own Content folder, not in the pack.", within)
		problems.Add(report.Hint(report.Named(within, p), fmt.Sprintf("Write \"{{AbsoluteFilePath: %s}}\".", within)))
	case err != nil:
		problems.Add(p)
		log.Failed = append(log.Failed, report.FailedFile{File: pets.Position{Pack: folder.Name, File: within}, Problem: p})
	case file.Path != within && strings.EqualFold(file.Path, within):
		p = report.Warningf("path-case", path.At,
			"%s is spelt %s on disk. AbsoluteFilePath does not correct letter case, so this sound fails on Linux.",
			within, file.Path)
		problems.Add(report.Hint(report.Meant(within, file.Path, p), "Write "+file.Path+"."))
	}
	return file
}
