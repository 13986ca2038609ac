package assets

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"petpreview/assets/internal/disk"
	"petpreview/assets/internal/mod"
	"petpreview/assets/internal/report"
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
	for i, s := range sources {
		switch {
		case s.mod != nil:
			l.loadMod(s, settings)
		case s.data != nil:
			s.data.Body().Priority = priorityAmong(sources[:i], sources[i+1:])
			l.patches.Add(s.data)
		case s.sheet != nil:
			l.loadLook(s.sheet)
		}
	}
	return l.checkConfig()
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
	case filepath.Ext(name) == ".json" || slices.Contains(Extensions(), filepath.Ext(name)):
		return []source{l.loneFile(l.reader.Lone(path))}, nil
	}
	return nil, fmt.Errorf("not a sheet (%s), a data file (.json, .xnb), a .zip or a pack's folder",
		strings.Join(Extensions(), ", "))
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

func (l *loader) loadMod(s source, settings mod.Settings) {
	m := s.mod
	m.Load(settings)
	id := strings.ToLower(m.ID)
	if twin := l.modFolders[id]; twin != nil && mod.Is(twin) && mod.Is(m.Folder) {
		m.Problems.Add(report.Hint(report.Warningf("duplicate-mod", pets.Position{Pack: m.Folder.Name, File: "manifest.json"},
			"%s has the same UniqueID, %s. The game loads neither copy; the preview loads both.", twin.Name, m.ID),
			"Open one of them, or give each an id of its own."))
	}
	l.mods, l.folders[m.Folder.Name], l.modFolders[id] = append(l.mods, m), m.Folder, m.Folder
	if m.Err != nil && s.alone && l.err == nil {
		l.err = report.From(m.Err, pets.Position{})
	}
	if m.Chosen {
		l.noteUnread(m)
	}
	l.patches.Add(m.Patches...)
	for _, v := range m.Variations {
		id := fmt.Sprintf("%s.%s_%d", m.ID, v.Owner, v.Number)
		l.loadLook(&look{id: id, file: v.File, area: v.Area, owner: v.Owner})
	}
}
