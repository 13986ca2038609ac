package document

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/engine"
	"petpreview/pets"
)

// DraftFolder returns the folder of the pack that takes edits while none is open.
// It exists only among the unsaved files.
func DraftFolder() string { return absolute([]string{"/Pet Preview/New pack"})[0] }

// archiveOf returns the zip that a path leads through, or "".
func archiveOf(path string) string {
	for dir := filepath.Dir(path); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if !strings.EqualFold(filepath.Ext(dir), ".zip") {
			continue
		}
		if info, err := os.Stat(dir); err == nil && !info.IsDir() {
			return dir
		}
	}
	return ""
}

// NeedsPack reports whether any unsaved file has no folder to be saved in: it
// belongs to the draft, or lies in a zip.
func (d *Document) NeedsPack() bool {
	return slices.ContainsFunc(d.Files(), func(path string) bool { return within(DraftFolder(), path) || archiveOf(path) != "" })
}

// TypeOf returns the data of a subject's type, if its kind has any.
func TypeOf(who subject.Subject) (Field, bool) {
	switch who.Kind {
	case engine.Pet:
		return Pet(who.Type), true
	case engine.FarmAnimal:
		return Animal(who.Type), true
	case engine.Horse:
	}
	return Field{}, false
}

// Home returns the folder of the Content Patcher pack that should take new patches
// for an animal: the one that made its type, its look or its picture, or else the
// only one that is open. It is "" if there is none.
func Home(c *assets.Catalog, cast engine.Cast) string {
	var candidates []pets.Position
	switch cast.Kind() {
	case engine.Pet:
		candidates = append(candidates, cast.Pet.Source.At, cast.Breed.Source.At)
	case engine.FarmAnimal:
		candidates = append(candidates, cast.Farm.Source.At)
		if cast.Skin != nil {
			candidates = append(candidates, cast.Skin.Source.At)
		}
	case engine.Horse:
	}
	candidates = append(candidates, c.Picture(cast.Sheet().Asset).At)
	var folders []string
	for _, p := range c.Packs() {
		if p.Folder != DraftFolder() && c.HasFile(pets.Position{Pack: p.Folder}, "content.json") {
			folders = append(folders, p.Folder)
		}
	}
	for _, at := range candidates {
		if slices.Contains(folders, at.Pack) {
			return at.Pack
		}
	}
	if len(folders) == 1 {
		return folders[0]
	}
	return ""
}

// ShortName returns a file's path from the open folder that holds it, with forward slashes.
func ShortName(c *assets.Catalog, path string) string {
	for _, place := range places(c) {
		if rel, err := filepath.Rel(place, path); err == nil && filepath.IsLocal(rel) && rel != "." {
			return filepath.ToSlash(rel)
		}
	}
	return filepath.Base(path)
}
