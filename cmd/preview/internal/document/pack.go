package document

import (
	"cmp"
	"fmt"
	"path"
	"path/filepath"
	"strings"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/atomicfile"
	"petpreview/cmd/preview/internal/pathname"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/engine"
	"petpreview/pets"
)

// archiveOf returns the zip that a path leads through, or "".
func archiveOf(path string) string {
	for dir := filepath.Dir(path); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if pathname.Extension(dir) == ".zip" && pathname.IsFile(dir) {
			return dir
		}
	}
	return ""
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
	takesPatches := func(folder string) bool {
		return folder != "" && folder != DraftFolder() && c.HasFile(pets.Position{Pack: folder}, "content.json")
	}
	for _, at := range candidates {
		if takesPatches(at.Pack) {
			return at.Pack
		}
	}
	only := ""
	for _, p := range c.Packs() {
		if !takesPatches(p.Folder) {
			continue
		}
		if only != "" {
			return ""
		}
		only = p.Folder
	}
	return only
}

// ShortName returns a file's path from the open folder that holds it, with forward slashes.
func ShortName(c *assets.Catalog, path string) string {
	for _, place := range places(c) {
		if rel, ok := pathname.Relative(place, path); ok && rel != "." {
			return filepath.ToSlash(rel)
		}
	}
	return filepath.Base(path)
}

// Manifest is what a pack says of itself.
type Manifest struct{ Name, Author, Version, Description, UniqueID string }

// Manifest returns that of the pack in a folder as it now is, or the draft's for "".
func (d *Document) Manifest(pack string) Manifest {
	path := filepath.Join(pathname.Absolute(cmp.Or(pack, DraftFolder())), "manifest.json")
	data, _ := d.text(path, nil)
	switch zipped := archiveOf(path); {
	case data != nil:
	case zipped != "":
		files, _ := unzip(zipped, func(name string) bool { return filepath.Join(zipped, name) == path })
		for _, f := range files {
			data = f.Data
		}
	case pack == "":
		data = []byte(draftManifest)
	}
	manifest, _, _ := assets.ParseJSON[Manifest]("", data)
	return manifest
}

// FreePath returns a path like the one wished for, at which a pack has no file and
// which a patch can name.
func FreePath(c *assets.Catalog, pack, wish string) string {
	dir, name := path.Split(wish)
	name = atomicfile.SafeName(strings.Map(func(r rune) rune {
		if strings.ContainsRune(reserved, r) {
			return '_'
		}
		return r
	}, name))
	stem, free := strings.TrimSuffix(name, path.Ext(name)), dir+name
	for n := 2; c.HasFile(pets.Position{Pack: cmp.Or(pack, DraftFolder())}, free); n++ {
		free = fmt.Sprintf("%s%s-%d%s", dir, stem, n, path.Ext(name))
	}
	return free
}

// PathInPack returns a file's path from a pack's folder, if it lies there and a patch can name it.
func PathInPack(pack, file string) (string, bool) {
	rel, ok := pathname.Relative(pathname.Absolute(pack), pathname.Absolute(file))
	return filepath.ToSlash(rel), pack != "" && ok && !strings.ContainsAny(rel, reserved)
}
