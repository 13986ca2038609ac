package assets

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"petpreview/assets/internal/disk"
	"petpreview/assets/internal/format"
	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/mod"
	"petpreview/assets/internal/oldanimal"
	"petpreview/assets/internal/patcher"
	"petpreview/assets/internal/picture"
	"petpreview/assets/internal/report"
	"petpreview/pets"
)

// loneFile opens a file that belongs to no pack.
func (r pathReader) loneFile(file disk.File) source {
	data, err := file.Bytes()
	if err != nil {
		return r.failFile(err, file.At)
	}
	if file.Extension() == ".xnb" {
		asset, err := format.Packed(data, file.At)
		switch {
		case err != nil:
			return r.failFile(err, file.At)
		case asset.Data != nil:
			return r.dataFile(file, asset.Data)
		}
	}
	if file.Extension() != ".json" || picture.IsPNG(data) {
		return r.sheetFile(file)
	}
	root, err := format.Data(file)
	if err != nil {
		return r.failFile(err, file.At)
	}
	if root.Get("Changes").Is(jsontree.Array) {
		return r.changesFile(file)
	}
	if name := format.ExportedPicture(root); name != "" {
		return r.sheetFile(r.reader.Lone(filepath.Join(filepath.Dir(file.At.File), filepath.Base(name))))
	}
	return r.dataFile(file, root)
}

// changesFile opens a file of patches as part of the pack that it lies in, or
// else as a pack of its own.
func (r pathReader) changesFile(file disk.File) source {
	const farthest = 4
	dir, within := filepath.Dir(file.At.File), file.Path
	for up, path := dir, within; strings.Count(path, "/") <= farthest; up = filepath.Join(up, "..") {
		if disk.StampOf(filepath.Join(up, "content.json")) != (disk.Stamp{}) {
			dir, within = up, path
			break
		}
		path = filepath.Base(r.reader.Directory(up).Absolute()) + "/" + path
	}
	m := mod.Open(r.reader.Directory(dir))
	m.Chosen, m.Extra = true, within
	return source{mod: m, alone: true}
}

func stem(file disk.File) string {
	return strings.TrimSuffix(path.Base(file.Path), path.Ext(file.Path))
}

func (r pathReader) sheetFile(file disk.File) source {
	body := &patcher.Body{File: file, Direct: true}
	if _, err := body.ReadPicture(); err != nil {
		return r.failFile(err, file.At)
	}
	return source{sheet: &bareSheet{id: stem(file), body: body, lone: true}}
}

// dataFile makes a patch that replaces the entries which a file names.
func (r pathReader) dataFile(file disk.File, root *jsontree.Node) source {
	target := dataAssetOf(root, stem(file))
	if target == "" {
		p := report.Errorf("bad-file", file.At, "The file holds neither pets, farm animals nor a list of Changes.")
		return r.failFile(report.Hint(p, `Data starts with an id, as in { "Cat": { "Behaviors": [] } }.`), file.At)
	}
	if target == patcher.FarmAnimals {
		root = oldanimal.CorrectEarly(root)
	}
	entries := slices.DeleteFunc(slices.Clone(jsontree.Distinct(root.Members, false)), func(m jsontree.Member) bool {
		return m.Key == "$schema"
	})
	r.log.Needed = append(r.log.Needed, file.At)
	body := &patcher.Body{Entries: entries, Direct: true}
	return source{data: patcher.New(patcher.EditData, target, file.At, body)}
}

// dataAssetOf tells by its shape which asset a file holds, or else by its name.
func dataAssetOf(root *jsontree.Node, name string) string {
	if !root.Is(jsontree.Object) {
		return ""
	}
	const fewestOldFields = 10
	petSchema, animalSchema := patcher.Schema(patcher.Pets).Elem, patcher.Schema(patcher.FarmAnimals).Elem
	var asPets, asAnimals int
	for _, entry := range root.Members {
		if strings.Count(entry.Value.String(), "/") >= fewestOldFields {
			asAnimals++
		}
		for _, m := range entry.Value.Pairs() {
			if petSchema.Field(m.Key) != nil {
				asPets++
			}
			if animalSchema.Field(m.Key) != nil {
				asAnimals++
			}
		}
	}
	name = strings.ToLower(name)
	switch {
	case asAnimals > asPets || asAnimals == asPets && strings.Contains(name, "animals"):
		return patcher.FarmAnimals
	case asPets > 0 || strings.Contains(name, "pets") || len(root.Members) == 0:
		return patcher.Pets
	}
	return ""
}

// failFile reports that a path could not be read, and so adds nothing.
func (r pathReader) failFile(err error, file pets.Position) source {
	r.log.FailPath(err, file)
	return source{}
}
