package assets

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"petpreview/assets/internal/disk"
	"petpreview/assets/internal/mod"
	"petpreview/assets/internal/patcher"
	"petpreview/assets/internal/report"
	"petpreview/pets"
)

// largestDownload is the most mods that a path may hold and still count as one
// download, whose every fault is reported, and not as a Mods folder.
const largestDownload = 8

// source is one lone file or one pack. It is empty for a file that cannot be read.
type source struct {
	data  *patcher.Patch // of a data file, or of a file that replaces one of the game's
	sheet *bareSheet
	mod   *mod.Mod
	alone bool // the mod is all that its path holds
}

// pathReader turns paths into sources.
type pathReader struct {
	reader *disk.Reader
	log    *report.Log
}

// readPaths returns what the paths hold, in the order in which it applies.
func readPaths(paths []string, draft string, reader *disk.Reader, log *report.Log) ([]source, error) {
	var sources []source
	for _, path := range paths {
		found, err := pathReader{reader, log}.readPath(path)
		if errors.Is(err, fs.ErrNotExist) && len(paths) > 1 && reader.Await(path) {
			// One of several paths that were open has gone, which must not hold up the others.
			log.FailPath(report.Errorf("missing-file", pets.Position{File: path}, "It is no longer there."), pets.Position{})
		} else if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		sources = append(sources, found...)
	}
	if draft != "" && mod.Is(reader.Directory(draft)) {
		m := mod.Open(reader.Directory(draft))
		m.Chosen = true
		sources = append(sources, source{mod: m})
	}
	return dependenciesFirst(sources), nil
}

func (r pathReader) readPath(path string) ([]source, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, disk.Cause(err)
	}
	switch name := strings.ToLower(filepath.Base(path)); {
	case info.IsDir():
		return r.readFolder(r.reader.Directory(path))
	case name == "content.json" || name == "manifest.json":
		return r.readFolder(r.reader.Directory(filepath.Dir(path)))
	case filepath.Ext(name) == ".zip":
		folder, problems, err := r.reader.Archive(path)
		if err != nil {
			return []source{r.failFile(err, pets.Position{File: path})}, nil
		}
		r.log.Add(problems...)
		r.log.Needed = append(r.log.Needed, pets.Position{File: path})
		sources, err := r.readFolder(folder)
		if err != nil && len(problems) > 0 {
			return []source{r.failFile(problems[0], problems[0].At)}, nil
		}
		return sources, err
	case filepath.Ext(name) == ".json" || slices.Contains(Extensions(), filepath.Ext(name)):
		return []source{r.loneFile(r.reader.Lone(path))}, nil
	}
	return nil, fmt.Errorf("not a sheet (%s), a data file (.json, .xnb), a .zip or a pack's folder",
		strings.Join(Extensions(), ", "))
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
