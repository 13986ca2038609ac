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
func (l *loader) loneFile(file disk.File) source {
	data, err := file.Bytes()
	if err != nil {
		return l.lose(err, file.At)
	}
	if file.Extension() == ".xnb" {
		asset, err := format.Packed(data, file.At)
		switch {
		case err != nil:
			return l.lose(err, file.At)
		case asset.Data != nil:
			return l.dataFile(file, asset.Data)
		}
	}
	if file.Extension() != ".json" || picture.IsPNG(data) {
		return l.sheetFile(file)
	}
	root, err := format.Data(file)
	if err != nil {
		return l.lose(err, file.At)
	}
	if root.Get("Changes").Is(jsontree.Array) {
		return l.changesFile(file)
	}
	if name := format.ExportedPicture(root); name != "" {
		return l.sheetFile(l.reader.Lone(filepath.Join(filepath.Dir(file.At.File), filepath.Base(name))))
	}
	return l.dataFile(file, root)
}

// changesFile opens a file of patches as part of the pack that it lies in, or
// else as a pack of its own.
func (l *loader) changesFile(file disk.File) source {
	const farthest = 4
	dir, within := filepath.Dir(file.At.File), file.Path
	for up, path := dir, within; strings.Count(path, "/") <= farthest; up = filepath.Join(up, "..") {
		if disk.StampOf(filepath.Join(up, "content.json")) != (disk.Stamp{}) {
			dir, within = up, path
			break
		}
		path = filepath.Base(l.reader.Directory(up).Absolute()) + "/" + path
	}
	m := mod.Open(l.reader.Directory(dir))
	m.Chosen, m.Extra = true, within
	return source{mod: m, alone: true}
}

func stem(file disk.File) string {
	return strings.TrimSuffix(path.Base(file.Path), path.Ext(file.Path))
}

func (l *loader) sheetFile(file disk.File) source {
	if _, err := l.patches.Source(&patcher.Body{File: file, Direct: true}); err != nil {
		return l.lose(err, file.At)
	}
	return source{sheet: &look{id: stem(file), file: file, lone: true}}
}

// dataFile makes a patch that replaces the entries which a file names.
func (l *loader) dataFile(file disk.File, root *jsontree.Node) source {
	target := dataAssetOf(root, stem(file))
	if target == "" {
		l.fail(report.Hint(report.Errorf("bad-file", file.At, "The file holds neither pets, farm animals nor a list of Changes."),
			`Data starts with an id, as in { "Cat": { "Behaviors": [] } }.`))
		return source{}
	}
	if target == patcher.FarmAnimals {
		root = oldanimal.CorrectEarly(root)
	}
	entries := slices.DeleteFunc(slices.Clone(jsontree.Distinct(root.Members, false)), func(m jsontree.Member) bool {
		return m.Key == "$schema"
	})
	l.needed[anySpelling(file.At)] = true
	body := &patcher.Body{Entries: entries, Direct: true}
	return source{data: &patcher.Patch{Action: patcher.EditData, Target: target, At: file.At, Prepare: func() *patcher.Body { return body }}}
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
	switch name = strings.ToLower(name); {
	case asAnimals > asPets || asAnimals == asPets && strings.Contains(name, "animals"):
		return patcher.FarmAnimals
	case asPets > 0 || strings.Contains(name, "pets") || len(root.Members) == 0:
		return patcher.Pets
	}
	return ""
}

// lose reports that a path could not be read, and so adds nothing.
func (l *loader) lose(err error, file pets.Position) source {
	l.fail(report.From(err, file))
	return source{}
}

func (l *loader) fail(p pets.Problem) {
	l.found.Add(p)
	l.lost = append(l.lost, report.Loss{File: p.At, Problem: p})
	if l.err == nil {
		l.err = p
	}
}
