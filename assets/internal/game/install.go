package game

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
)

const (
	packedName   = "Content"
	unpackedName = "Content (unpacked)"
)

// Install is a copy of the game. It is safe for concurrent use, and sees each
// folder as it was when first looked into.
type Install struct {
	Dir     string // as it was named or found
	folders []*folder
}

// Open returns the copy of the game at dir, which may be the game's folder or
// application, its Content, or an unpacked copy of that.
//
// The folder that is named is preferred. Otherwise Content is, since an
// unpacked copy is not refreshed when the game updates.
func (m Machine) Open(dir string) (*Install, error) {
	top := m.folder(dir)
	if info, err := fs.Stat(top.fsys, "."); errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("the game folder %s does not exist", dir)
	} else if err != nil || !info.IsDir() {
		return nil, fmt.Errorf("the game folder %s is not a folder that can be read", dir)
	}
	install := &Install{Dir: dir}
	if top.holdsAssets() {
		install.folders = append(install.folders, top)
	}
	for _, route := range routes(filepath.Base(dir)) {
		if f := m.follow(top, route); f != nil && f.holdsAssets() {
			install.folders = append(install.folders, f)
		}
	}
	if install.folders == nil {
		return nil, fmt.Errorf("%s is not a copy of %s: there is no %s or %q folder with the game's assets in it",
			dir, title, packedName, unpackedName)
	}
	return install, nil
}

// routes returns the ways from a folder of that name to the game's assets.
func routes(name string) []string {
	var packed, unpacked []string // the folders that may hold each
	switch strings.ToLower(name) {
	case strings.ToLower(unpackedName):
		packed = []string{"..", "../../Resources"}
	case strings.ToLower(packedName): // the Xbox app's game folder has this name too
		packed, unpacked = []string{"."}, []string{".", "..", "../../MacOS"}
	default:
		games := []string{".", "game", packedName}
		packed = slices.Concat(games, []string{"Contents/Resources", "Resources", "../Resources", "../../Resources"})
		unpacked = slices.Concat(games, []string{"Contents/MacOS", "MacOS"})
	}
	var all []string
	for _, dir := range packed {
		all = append(all, dir+"/"+packedName)
	}
	for _, dir := range unpacked {
		all = append(all, dir+"/"+unpackedName)
	}
	return all
}

// follow returns the folder at the end of a route, or nil.
func (m Machine) follow(from *folder, route string) *folder {
	for strings.HasPrefix(route, "../") {
		from, route = m.folder(filepath.Join(from.path, "..")), route[len("../"):]
	}
	found, ok := from.find(strings.TrimPrefix(route, "./"))
	if !ok {
		return nil
	}
	return m.folder(filepath.Join(from.path, found))
}

// holdsAssets reports whether any asset of interest is here. A partial copy counts.
func (f *folder) holdsAssets() bool {
	for _, asset := range []string{"Data/Pets", "Data/FarmAnimals", "TileSheets/emotes", "LooseSprites/shadow"} {
		if f.files(asset, "") != nil {
			return true
		}
	}
	_, sounds := f.find("XACT/Sound Bank.xsb")
	return sounds || f.assets("Animals") != nil
}

// Files returns the files that hold an asset, best first: within each folder,
// the translation into a language such as "de" or "pt-BR" and then the original.
func (i *Install) Files(asset, language string) (files []File) {
	for _, f := range i.folders {
		files = append(files, f.files(asset, language)...)
	}
	return files
}

// Assets returns the sorted names of the assets directly in a folder such as "Animals".
func (i *Install) Assets(dir string) (names []string) {
	for _, f := range i.folders {
		names = append(names, f.assets(dir)...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Sounds returns the folder of the sound banks with its path, or nil.
func (i *Install) Sounds() (fs.FS, string) {
	for _, f := range i.folders {
		if dir, ok := f.find("XACT"); ok {
			banks, _ := fs.Sub(f.fsys, dir) // find returns only valid names
			return banks, filepath.Join(f.path, dir)
		}
	}
	return nil, ""
}
