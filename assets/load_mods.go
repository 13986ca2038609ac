package assets

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"petpreview/assets/internal/disk"
	"petpreview/assets/internal/lint"
	"petpreview/assets/internal/mod"
	"petpreview/assets/internal/patcher"
	"petpreview/assets/internal/report"
	"petpreview/assets/internal/tokens"
	"petpreview/pets"
)

// modSet holds the open mods.
type modSet struct {
	all      []*mod.Mod              // in the order in which they apply
	byFolder map[string]*disk.Folder // by the Pack of their positions
	byID     map[string]*disk.Folder // in lower case
	unread   lint.Unread
}

// loadMods reads the options and patches of the mods among the sources.
func loadMods(sources []source, o Options, reader *disk.Reader, log *report.Log) modSet {
	mods := modSet{byFolder: map[string]*disk.Folder{}, byID: map[string]*disk.Folder{}}
	settings := modSettings(sources, o)
	for _, s := range sources {
		m := s.mod
		if m == nil {
			continue
		}
		m.Load(settings)
		id := strings.ToLower(m.ID)
		if twin := mods.byID[id]; twin != nil && mod.Is(twin) && mod.Is(m.Folder) {
			p := report.Warningf("duplicate-mod", pets.Position{Pack: m.Folder.Name, File: "manifest.json"},
				"%s has the same UniqueID, %s. The game loads neither copy; the preview loads both.", twin.Name, m.ID)
			m.Problems.Add(report.Hint(p, "Open one of them, or give each an id of its own."))
		}
		mods.all = append(mods.all, m)
		mods.byFolder[m.Folder.Name], mods.byID[id] = m.Folder, m.Folder
		if m.Err != nil && s.alone && log.Err == nil {
			log.Err = report.From(m.Err, pets.Position{})
		}
	}
	mods.unread = lint.FindUnread(mods.all, reader)
	return mods
}

// gatherPatches returns the sources' patches in order, and the sheets that come without data.
func gatherPatches(sources []source) (patches *patcher.Assets, sheets []*bareSheet) {
	patches = patcher.NewAssets()
	for i, s := range sources {
		switch {
		case s.mod != nil:
			patches.Add(s.mod.Patches...)
			for _, v := range s.mod.Variations {
				idFor := func(owner string) string { return fmt.Sprintf("%s.%s_%d", s.mod.ID, owner, v.Number) }
				body := &patcher.Body{File: v.File, FromArea: v.Area}
				sheet := &bareSheet{id: idFor(v.Owner), body: body, owner: v.Owner, skinID: idFor}
				sheets = append(sheets, sheet.addTo(patches))
			}
		case s.data != nil:
			s.data.Body().Priority = priorityAmong(sources[:i], sources[i+1:])
			patches.Add(s.data)
		case s.sheet != nil:
			sheets = append(sheets, s.sheet.addTo(patches))
		}
	}
	return patches, sheets
}

// priorityAmong keeps a data file before all the packs or after them all, whatever
// the priorities of their own edits.
func priorityAmong(earlier, later []source) int {
	isMod := func(s source) bool { return s.mod != nil }
	switch {
	case !slices.ContainsFunc(earlier, isMod):
		return math.MinInt
	case !slices.ContainsFunc(later, isMod):
		return math.MaxInt
	}
	return 0
}

// modSettings counts as installed the open mods and whatever they cannot run without.
func modSettings(sources []source, o Options) mod.Settings {
	s := mod.Settings{Season: o.Season, Weather: o.Weather, Language: o.Language, Config: o.Config}
	installed := []string{mod.ContentPatcher}
	if o.Pet == "Cat" || o.Pet == "Dog" {
		s.PreferredPet = o.Pet
	}
	for _, source := range sources {
		if m := source.mod; m != nil {
			installed = append(installed, m.ID, m.For)
			for _, d := range m.Dependencies {
				if d.Required {
					installed = append(installed, d.ID)
				}
			}
		}
	}
	s.Mods = tokens.NewSet(tokens.Split(strings.Join(installed, ","))...)
	return s
}

// checkConfig refuses a setting that no pack has or allows. A pack that could
// not be read might have had it.
func checkConfig(config map[string]string, mods modSet, log *report.Log) error {
	unread := log.Err != nil || slices.ContainsFunc(mods.all, func(m *mod.Mod) bool { return m.Err != nil && m.Chosen })
	if unread {
		return nil
	}
	for _, key := range slices.Sorted(maps.Keys(config)) {
		if err := checkSetting(key, config[key], mods); err != nil && !tokens.IsRandomKey(key) {
			return err
		}
	}
	return nil
}

func checkSetting(key, value string, mods modSet) error {
	var names []string
	var refusal error
	for _, m := range mods.all {
		for _, o := range m.Options {
			names = append(names, o.Name)
			if !o.Named(key) {
				continue
			}
			fault, hint := o.Check(value)
			if fault == "" {
				return nil
			}
			refusal = pets.Problem{Message: fmt.Sprintf("The option %s %s.", o.Name, fault), Hint: hint}
		}
	}
	if refusal != nil {
		return refusal
	}
	return pets.Problem{Message: fmt.Sprintf("No open pack has an option %q.", key), Hint: pets.DidYouMean(key, names)}
}
