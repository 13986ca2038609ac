package assets

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"path"
	"slices"
	"strings"

	"petpreview/assets/internal/base"
	"petpreview/assets/internal/disk"
	"petpreview/assets/internal/mod"
	"petpreview/assets/internal/patcher"
	"petpreview/assets/internal/report"
	"petpreview/assets/internal/tokens"
	"petpreview/pets"
)

// maxLooseFiles is how many pictures a folder that holds no pack may have.
const maxLooseFiles = 2000

// readFolder returns the mods in a folder or archive, or else its loose sheets.
func (r pathReader) readFolder(folder *disk.Folder) ([]source, error) {
	mods, locked, whole := mod.Discover(folder)
	switch {
	case errors.Is(folder.Err(), fs.ErrPermission):
		return nil, folder.Err()
	case !whole:
		return nil, fmt.Errorf("holds more than the limit of %d folders; open the Mods folder or a pack", mod.MaxFolders)
	}
	for _, name := range locked {
		r.log.Add(report.Notef("not-evaluated", pets.Position{File: name}, "The folder cannot be read: permission denied."))
	}
	if len(mods) == 0 {
		return r.looseFiles(folder)
	}
	sources := make([]source, len(mods))
	for i, m := range mods {
		m.Chosen = len(mods) <= largestDownload
		sources[i] = source{mod: m, alone: len(mods) == 1}
	}
	return sources, nil
}

// looseFiles opens the sheets of a folder as if each had been named, and the files of
// an XNB mod as the replacements that they are. Its other pictures get one note.
func (r pathReader) looseFiles(folder *disk.Folder) (sources []source, _ error) {
	files := pictureFiles(folder, "", 0)
	if len(files) > maxLooseFiles {
		return nil, fmt.Errorf("holds no pack, and more than the limit of %d pictures; open a folder within it",
			maxLooseFiles)
	}
	copies := map[string]int{} // of each name, in the folders between which a player chooses
	for _, file := range files {
		copies[strings.ToLower(path.Base(file.Path))]++
	}
	var others []disk.File
	for _, file := range files {
		if s, ok := r.looseFile(file, copies); ok {
			sources = append(sources, s)
		} else {
			others = append(others, file)
		}
	}
	if sources == nil {
		return nil, fmt.Errorf("holds no pack and no animal's sheet: there is no manifest.json or content.json in it, "+
			"or up to %d folders down, and no picture of a sheet's size", mod.MaxDepth)
	}
	if others != nil {
		note := report.Notef("not-evaluated", others[0].At,
			"This file is left out, as it does not look like an animal's sheet.")
		if len(others) > 1 {
			note.Message += " The same goes for " + report.Count(len(others)-1, "other file") + "."
		}
		r.log.Add(report.Hint(note, "To see it all the same, open it by itself."))
	}
	return sources, nil
}

// pictureFiles returns what may be a sheet, but for a working file that has been exported beside itself.
func pictureFiles(folder *disk.Folder, dir string, depth int) (files []disk.File) {
	for _, e := range folder.List(dir) {
		name := path.Join(dir, e.Name)
		if e.Folder && !e.Link && depth < mod.MaxDepth && !strings.EqualFold(e.Name, "guides") {
			files = append(files, pictureFiles(folder, name, depth+1)...)
		}
		if !slices.Contains(Extensions(), strings.ToLower(path.Ext(name))) {
			continue
		}
		file, err := folder.Find(name)
		if err != nil {
			continue
		}
		if _, err := folder.Find(path.Join(dir, stem(file)+".png")); err != nil || !IsWorkingFile(name) {
			files = append(files, file)
		}
	}
	return files
}

// looseFile reports false for a file that is not an animal's.
func (r pathReader) looseFile(file disk.File, copies map[string]int) (source, bool) {
	packed, parent := file.Extension() == ".xnb", path.Base(path.Dir(file.Path))
	amongAnimals, asset := strings.EqualFold(parent, "Animals"), "Animals/"+stem(file)
	switch {
	case packed && patcher.IsAnimalData("Data/"+stem(file)):
		return r.loneFile(file), true
	case !amongAnimals && base.MayBeVanilla(parent+"/"+stem(file)), packed && strings.EqualFold(parent, "Data"):
		return source{}, false // A portrait, say, is as large as a cat's sheet.
	}
	body := &patcher.Body{File: file, Direct: true}
	unique := copies[strings.ToLower(path.Base(file.Path))] == 1
	picture, err := body.ReadPicture()
	switch {
	case err != nil && packed && !amongAnimals && !base.MayBeVanilla(asset):
		return source{}, false
	case err != nil:
		p := report.From(err, file.At)
		r.log.Add(p)
		r.log.Failed = append(r.log.Failed, report.FailedFile{File: file.At, Problem: p})
		return source{}, true
	case packed && unique &&
		(tokens.Contains(base.VanillaSheets(), asset) || amongAnimals && copies["farmanimals.xnb"] > 0):
		return source{data: patcher.New(patcher.Load, asset, file.At, body)}, true
	}
	sheet := &bareSheet{id: stem(file), body: body, lone: true}
	if !unique && parent != "." {
		choice := strings.TrimSuffix(strings.TrimSuffix(path.Dir(file.Path), "/Animals"), "/Content")
		sheet.id += " (" + path.Base(choice) + ")"
		if tokens.Contains(base.VanillaSheets(), asset) {
			sheet.owner, sheet.lone = strings.TrimRight(stem(file), "0123456789"), false
		}
	}
	return source{sheet: sheet}, amongAnimals || isSheetSize(picture.Size)
}

// isSheetSize reports whether a picture is four frames wide and has enough rows, or is the horse's.
func isSheetSize(size image.Point) bool {
	const fewestRows = 5
	for _, cell := range []int{pets.PetCell / 2, pets.PetCell} {
		if size.X == pets.SheetColumns*cell && size.Y%cell == 0 && size.Y >= fewestRows*cell {
			return true
		}
	}
	return size == image.Pt(pets.HorseSheetWidth, pets.HorseSheetHeight)
}
