package release

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"petpreview/cmd/preview/internal/atomicfile"
	"petpreview/cmd/preview/internal/pathname"
)

// Destination is where in the game's Mods folder a pack would be copied to.
type Destination struct {
	Dir    string
	Update bool // it holds an earlier copy of the same mod
}

// Destination returns the folder of the mod that has the pack's UniqueID, since the game
// loads neither of two such copies, or else a name that nothing has. The error says in a
// sentence why the pack cannot be copied.
func (p *Plan) Destination() (Destination, error) {
	mods, err := modsFolder(p.Catalog.Game().Folder)
	if err != nil {
		return Destination{}, err
	}
	if p.Manifest.UniqueID == "" {
		return Destination{}, errors.New("the game would not load the pack, which has no manifest.json with a UniqueID")
	}
	earlier := findMod(mods, p.Manifest.UniqueID, modDepth)
	own, realMods, realEarlier := pathname.Resolved(p.Dir), pathname.Resolved(mods), pathname.Resolved(earlier)
	switch {
	case pathname.Within(realMods, own) || earlier != "" && realEarlier == own:
		return Destination{}, errors.New("the pack is already in the game's Mods folder")
	case earlier != "" && (!pathname.Within(realMods, realEarlier) || pathname.Within(own, realEarlier)):
		return Destination{},
			fmt.Errorf("%s has the same UniqueID, and is a link to a folder that is not the game's", earlier)
	case earlier != "":
		return Destination{Dir: earlier, Update: true}, nil
	}
	name := p.Folder()
	for n := 2; find(mods, name) != ""; n++ {
		name = fmt.Sprintf("%s (%d)", p.Folder(), n)
	}
	return Destination{Dir: filepath.Join(mods, name)}, nil
}

// modsFolder returns the Mods folder of the game, which may not exist yet. The game
// may have been named by its application, its own folder or its Content.
func modsFolder(game string) (string, error) {
	if game == "" {
		return "", errors.New("the game was not found")
	}
	homes := []string{".", "game", "Content", "Contents/MacOS", "MacOS", "../MacOS"}
	if strings.HasPrefix(strings.ToLower(filepath.Base(game)), "content") {
		homes = append(homes, "..", "../../MacOS")
	}
	for _, home := range homes {
		if mods := find(filepath.Join(game, home), "Mods"); mods != "" && find(filepath.Dir(mods), "Animals") == "" {
			return mods, nil
		}
	}
	for _, home := range homes {
		home = filepath.Join(game, home)
		if pathname.Exists(home) && (find(home, "Content") != "" || filepath.Base(home) == "MacOS") {
			return filepath.Join(home, "Mods"), nil
		}
	}
	return "", fmt.Errorf("there is no Mods folder in or beside %s", game)
}

// modDepth is how many folders down mods are looked for.
const modDepth = 8

// findMod searches as the game's mod loader does, and returns the folder of the mod with an id, or "".
func findMod(dir, id string, depth int) string {
	entries, _ := os.ReadDir(dir)
	for _, e := range entries {
		if e.Type().IsRegular() || strings.HasPrefix(e.Name(), ".") || depth == 0 {
			continue
		}
		folder := filepath.Join(dir, e.Name())
		manifest, isMod := manifestIn(folder)
		if strings.EqualFold(strings.TrimSpace(manifest.UniqueID), strings.TrimSpace(id)) {
			return folder
		}
		if !isMod {
			if found := findMod(folder, id, depth-1); found != "" {
				return found
			}
		}
	}
	return ""
}

// Install copies the pack into the game's Mods folder. Of an earlier copy it leaves
// alone all that a release omits, which includes the player's config.json. It calls
// keep with each other file before it replaces or removes it.
func (p *Plan) Install(ctx context.Context, keep func(path string) error) (Destination, error) {
	to, err := p.Destination()
	if err != nil {
		return to, err
	}
	if err := os.MkdirAll(to.Dir, 0o777); err != nil {
		return to, err
	}
	root, err := os.OpenRoot(to.Dir) // through which no link leads to another mod's files
	if err != nil {
		return to, err
	}
	defer root.Close()
	// Old files go first, since on most disks "Fox.png" is the same file as "fox.png".
	if err := p.removeDropped(root, keep); err != nil {
		return to, err
	}
	// With its manifest there, a copy that fails half way is still known as this mod next time.
	files := slices.Clone(p.Files)
	i := slices.IndexFunc(files, func(f File) bool { return strings.EqualFold(f.Path, "manifest.json") })
	if i > 0 {
		files[0], files[i] = files[i], files[0]
	}
	for _, f := range files {
		if err := errors.Join(ctx.Err(), p.installFile(root, f, keep)); err != nil {
			return to, err
		}
	}
	return to, nil
}

func (p *Plan) removeDropped(root *os.Root, keep func(string) error) error {
	old, err := gather(root.Name())
	if err != nil {
		return err
	}
	wanted := map[string]bool{}
	for _, f := range p.Files {
		wanted[portable(f.Path)] = true
	}
	for _, f := range old.Files {
		if wanted[portable(f.Path)] {
			continue
		}
		if err := keep(filepath.Join(root.Name(), f.Path)); err != nil {
			return err
		}
		if err := root.Remove(f.Path); err != nil {
			return err
		}
	}
	return nil
}

func (p *Plan) installFile(root *os.Root, f File, keep func(string) error) error {
	data, err := os.ReadFile(p.path(f))
	if err != nil {
		return err
	}
	name := filepath.FromSlash(portable(f.Path))
	path := filepath.Join(root.Name(), name)
	switch old, err := root.ReadFile(name); {
	case errors.Is(err, fs.ErrNotExist):
		if err := root.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			return err
		}
	case err != nil:
		return err
	case bytes.Equal(old, data):
		return nil
	default:
		if err := keep(path); err != nil {
			return err
		}
	}
	return atomicfile.Write(path, data, atomicfile.Replace)
}
