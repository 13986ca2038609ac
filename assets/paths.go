package assets

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"petpreview/assets/internal/disk"
	"petpreview/assets/internal/mod"
	"petpreview/assets/internal/report"
	"petpreview/assets/internal/tokens"
	"petpreview/pets"
)

// largestDownload is the most mods that a path may hold and still count as one
// download, whose every fault is reported, and not as a Mods folder.
const largestDownload = 8

// readPaths turns the paths into patches and looks, in the order that they apply.
func (l *loader) readPaths() error {
	var sources []source
	for _, path := range l.paths {
		found, err := l.readPath(path)
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		sources = append(sources, found...)
	}
	sources = dependenciesFirst(sources)
	settings := l.settings(sources)
	for _, s := range sources {
		if s.mod != nil {
			s = l.loadMod(s, settings)
		}
		l.patches.Add(s.patches...)
		for _, k := range s.looks {
			l.loadLook(k)
		}
	}
	return l.checkConfig()
}

func (l *loader) readPath(path string) ([]source, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, disk.Cause(err)
	}
	switch name := strings.ToLower(filepath.Base(path)); {
	case info.IsDir():
		return modsIn(l.reader.Directory(path))
	case name == "content.json" || name == "manifest.json":
		return modsIn(l.reader.Directory(filepath.Dir(path)))
	case filepath.Ext(name) == ".zip":
		folder, problems, err := l.reader.Archive(path)
		if err != nil {
			return []source{l.lose(err, pets.Position{File: path})}, nil
		}
		l.found.Add(problems...)
		l.needed[anySpelling(pets.Position{File: path})] = true
		sources, err := modsIn(folder)
		if err != nil && len(problems) > 0 {
			return []source{l.lose(problems[0], problems[0].At)}, nil
		}
		return sources, err
	case slices.Contains([]string{".png", ".xnb", ".json"}, filepath.Ext(name)):
		return []source{l.loneFile(l.reader.Lone(path))}, nil
	}
	return nil, errors.New("not a sheet (.png, .xnb), a data file (.json, .xnb), a .zip or a pack's folder")
}

func modsIn(folder *disk.Folder) ([]source, error) {
	mods, whole := mod.Discover(folder)
	switch {
	case !whole:
		return nil, fmt.Errorf("holds more than the limit of %d folders; open the Mods folder or a pack", mod.MaxFolders)
	case len(mods) == 0:
		return nil, fmt.Errorf("holds no pack: there is no manifest.json or content.json in it, or up to %d folders down", mod.MaxDepth)
	}
	sources := make([]source, len(mods))
	for i, m := range mods {
		m.Chosen = len(mods) <= largestDownload
		sources[i] = source{mod: m, alone: len(mods) == 1}
	}
	return sources, nil
}

// dependenciesFirst keeps the order of the sources, but puts each mod after
// those that it depends on. A mod that two paths reach counts once.
func dependenciesFirst(sources []source) (ordered []source) {
	byID := map[string][]source{}
	for _, s := range sources {
		if s.mod != nil {
			byID[strings.ToLower(s.mod.ID)] = append(byID[strings.ToLower(s.mod.ID)], s)
		}
	}
	placed := map[string]bool{}
	var place func(source)
	place = func(s source) {
		if s.mod != nil {
			identity := s.mod.Folder.Identity()
			if !mod.Is(s.mod.Folder) {
				identity += s.mod.Extra
			}
			if placed[identity] {
				return
			}
			placed[identity] = true
			for _, d := range s.mod.Dependencies {
				for _, dependency := range byID[strings.ToLower(d.ID)] {
					place(dependency)
				}
			}
		}
		ordered = append(ordered, s)
	}
	for _, s := range sources {
		place(s)
	}
	return ordered
}

// settings counts as installed the open mods and whatever they cannot run without.
func (l *loader) settings(sources []source) mod.Settings {
	o := l.options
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

func (l *loader) loadMod(s source, settings mod.Settings) source {
	m := s.mod
	m.Load(settings)
	l.mods, l.folders[m.Folder.Name], l.modFolders[strings.ToLower(m.ID)] = append(l.mods, m), m.Folder, m.Folder
	if m.Err != nil && s.alone && l.err == nil {
		l.err = report.From(m.Err, pets.Position{})
	}
	s.patches = m.Patches
	for _, v := range m.Variations {
		id := fmt.Sprintf("%s.%s_%d", m.ID, v.Owner, v.Number)
		s.looks = append(s.looks, &look{id: id, file: v.File, area: v.Area, owner: v.Owner})
	}
	return s
}

// checkConfig refuses a setting that no pack has or allows. A pack that could
// not be read might have had it.
func (l *loader) checkConfig() error {
	if unread := l.err != nil || slices.ContainsFunc(l.mods, func(m *mod.Mod) bool { return m.Err != nil && m.Chosen }); unread {
		return nil
	}
	for _, key := range slices.Sorted(maps.Keys(l.options.Config)) {
		if err := l.checkSetting(key, l.options.Config[key]); err != nil {
			return err
		}
	}
	return nil
}

func (l *loader) checkSetting(key, value string) error {
	var names []string
	var refusal error
	for _, m := range l.mods {
		for _, o := range m.Options {
			if names = append(names, o.Name); !o.Named(key) {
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
