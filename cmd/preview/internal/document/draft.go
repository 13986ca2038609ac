package document

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/art"
	"petpreview/cmd/preview/internal/atomicfile"
	"petpreview/cmd/preview/internal/pathname"
	"petpreview/pets"
)

// The draft is the pack that takes edits while no other can. It exists only among
// the unsaved files, until [Document.MakePack] gives it a folder, a name and an id.
const (
	DraftID     = "YourName.NewPack"
	DraftName   = "New pack"
	DraftAuthor = "Your name"

	draftManifest = `{
  "Name": "` + DraftName + `",
  "Author": "` + DraftAuthor + `",
  "Version": "1.0.0",
  "Description": "Changes some of the animals.",
  "UniqueID": "` + DraftID + `",
  "UpdateKeys": [],
  "ContentPackFor": {
    "UniqueID": "Pathoschild.ContentPatcher"
  }
}
`
	draftContent = `{
  "Format": "2.0.0",
  "Changes": []
}
`
)

// DraftFolder returns where the draft's files would be, for [assets.Options].
func DraftFolder() string { return pathname.Absolute("/Pet Preview/New pack") }

// ApplyOrDraft is like [Apply]. With no pack, it puts what needs one into the draft.
func ApplyOrDraft(c *assets.Catalog, pack string, edits ...Edit) (Result, error) {
	if pack != "" {
		return Apply(c, pack, edits...)
	}
	if !c.HasFile(pets.Position{Pack: DraftFolder()}, "content.json") {
		if r, err := Apply(c, "", edits...); err == nil {
			return r, nil
		}
		start := []Edit{AddFile("manifest.json", []byte(draftManifest)), AddFile("content.json", []byte(draftContent))}
		edits = slices.Concat(start, edits)
	}
	return Apply(c, DraftFolder(), edits...)
}

// NeedsPack reports whether any unsaved file has no folder to be saved in.
func (d *Document) NeedsPack() bool { return d.HasDraft() || len(d.Archives()) > 0 }

// HasDraft reports whether the draft has any files.
func (d *Document) HasDraft() bool {
	return slices.ContainsFunc(d.Files(), func(path string) bool { return pathname.Within(DraftFolder(), path) })
}

// Archives returns the zips that hold unsaved files.
func (d *Document) Archives() (zips []string) {
	for _, path := range d.Files() {
		if zipped := archiveOf(path); zipped != "" && !slices.Contains(zips, zipped) {
			zips = append(zips, zipped)
		}
	}
	return zips
}

// NewPack says what the draft is to become.
type NewPack struct{ Name, Author, ID string }

// MakePack is [Document.Save] for edits that have no folder. It gives the draft a
// new folder within a parent, with a copy of each lone sheet as a breed or skin, and
// unpacks there each zip that was edited. It returns the paths to open from now on.
func (d *Document) MakePack(c *assets.Catalog, o assets.Options, parent string, pack NewPack) ([]string, error) {
	d.Sync()
	if len(d.Clashes()) > 0 {
		return nil, ErrClash
	}
	files, paths := d.Unsaved(), slices.Clone(d.paths)
	for _, zipped := range d.Archives() {
		dir, err := unpack(zipped, parent, files)
		if err != nil {
			return nil, err
		}
		paths[max(0, slices.Index(paths, zipped))] = dir
	}
	if d.HasDraft() {
		dir := filepath.Join(parent, "[CP] "+atomicfile.SafeName(pack.Name))
		finished, rest, err := finishDraft(c, o, pack)
		if err == nil {
			err = mustBeEmpty(dir)
		}
		if err != nil {
			return nil, err
		}
		maps.DeleteFunc(files, func(path string, _ []byte) bool { return pathname.Within(DraftFolder(), path) })
		for name, data := range finished {
			files[filepath.Join(dir, name)] = data
		}
		paths = append(slices.DeleteFunc(paths, func(path string) bool {
			return slices.Contains(d.paths, path) && !slices.Contains(allAbsolute(rest), path)
		}), dir)
	}
	return paths, d.write(files)
}

func mustBeEmpty(dir string) error {
	if entries, _ := os.ReadDir(dir); len(entries) > 0 {
		return fmt.Errorf("%s already exists; choose another name or place", dir)
	}
	return nil
}

// finishDraft returns the draft's files by their names, and the paths that have not become part of it.
func finishDraft(c *assets.Catalog, o assets.Options, pack NewPack) (files map[string][]byte, rest []string, _ error) {
	edits, rest := []Edit{SetManifest("Name", pack.Name), SetManifest("Author", pack.Author)}, c.Paths()
	looks := slices.DeleteFunc(bareLooks(c), func(k bareLook) bool {
		return k.file.Pack != "" || !slices.Contains(rest, k.file.File)
	})
	loaded := map[string]string{} // the new name of each sheet's asset
	for _, look := range looks {
		if loaded[look.asset] == "" {
			sheet, err := pngOf(c, look)
			if err != nil {
				return nil, nil, err
			}
			file := FreePath(c, "", "assets/"+path.Base(look.asset)+".png")
			loaded[look.asset] = "Mods/" + DraftID + "/" + strings.TrimSuffix(path.Base(file), ".png")
			if working, err := readDisk(look.file.File); err == nil && assets.IsWorkingFile(look.file.File) {
				edits = append(edits, AddFile(strings.TrimSuffix(file, ".png")+filepath.Ext(look.file.File), working))
			}
			edits = append(edits, AddFile(file, sheet), LoadPicture(loaded[look.asset], file))
			rest = slices.DeleteFunc(rest, func(path string) bool { return path == look.file.File })
		}
		// A sheet that has become a type of its own leaves the type that it was shown as.
		if look.defined || !slices.ContainsFunc(looks, func(k bareLook) bool { return k.defined && k.asset == look.asset }) {
			edits = append(edits, look.defineWith(loaded[look.asset]))
		}
	}
	alone, err := c.Reopen(rest, o)
	if err != nil {
		return nil, nil, err
	}
	result, err := Apply(alone, DraftFolder(), edits...)
	all := maps.Clone(o.Unsaved)
	for _, change := range result.Changes {
		all[change.Path] = change.After
	}
	files = map[string][]byte{}
	for file, data := range all {
		if name, ok := pathname.Relative(DraftFolder(), file); ok {
			if filepath.Ext(name) == ".json" {
				data = bytes.ReplaceAll(data, []byte(DraftID), []byte(pack.ID))
			}
			files[name] = data
		}
	}
	return files, rest, err
}

func pngOf(c *assets.Catalog, look bareLook) ([]byte, error) {
	if data, err := readDisk(look.file.File); err == nil && art.IsPNG(data) {
		return data, nil
	}
	file, err := assets.OpenArt(look.file.File)
	if err != nil {
		return nil, err
	}
	pixels, err := file.Filling(c.Picture(look.asset).Size).Sheet()
	if err != nil {
		return nil, err
	}
	return art.PNG(pixels)
}

// unpack adds a zip's files to some files, with the unsaved ones in their places, and returns their folder.
func unpack(zipped, parent string, files map[string][]byte) (string, error) {
	entries, err := unzip(zipped, func(name string) bool { return !strings.HasPrefix(name, "__MACOSX/") })
	if err != nil || len(entries) == 0 {
		return "", fmt.Errorf("%s cannot be unpacked: %w", zipped, cmp.Or(err, fs.ErrNotExist))
	}
	// A zip that holds one folder needs no other round it.
	root, _, _ := strings.Cut(entries[0].Path, "/")
	name := root
	if slices.ContainsFunc(entries, func(f atomicfile.File) bool { return !strings.HasPrefix(f.Path, root+"/") }) {
		root, name = "", pathname.Stem(zipped)
	}
	dir := filepath.Join(parent, atomicfile.SafeName(name))
	for _, f := range entries {
		if _, edited := files[filepath.Join(zipped, f.Path)]; !edited {
			files[filepath.Join(zipped, f.Path)] = f.Data
		}
	}
	for _, file := range slices.Collect(maps.Keys(files)) {
		if rel, ok := pathname.Relative(filepath.Join(zipped, root), file); ok {
			files[filepath.Join(dir, rel)] = files[file]
			delete(files, file)
		}
	}
	return dir, mustBeEmpty(dir)
}

// unzip reads some of the ordinary files of a zip. Its limits were checked when it was opened.
func unzip(zipped string, wanted func(name string) bool) (files []atomicfile.File, _ error) {
	archive, err := zip.OpenReader(zipped)
	if err != nil {
		return nil, err
	}
	defer archive.Close()
	err = fs.WalkDir(archive, ".", func(name string, e fs.DirEntry, err error) error {
		if err != nil || !e.Type().IsRegular() || !filepath.IsLocal(name) || !wanted(name) {
			return err
		}
		data, err := fs.ReadFile(archive, name)
		files = append(files, atomicfile.File{Path: name, Data: data})
		return err
	})
	return files, err
}
