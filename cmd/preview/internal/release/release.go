// Package release makes a pack ready for players: as a zip to upload, or as a copy in
// the game's Mods folder. Both hold the same files, which a [Plan] lists beforehand
// together with what the artist should mend first.
package release

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/atomicfile"
	"petpreview/cmd/preview/internal/check"
	"petpreview/pets"
)

// Plan is what a release of a pack would hold.
type Plan struct {
	Dir      string // the pack's folder, absolute
	Catalog  *assets.Catalog
	Manifest Manifest
	Contents

	// Problems are what players should not get, the worst first: check's errors and
	// warnings, stale pictures, and whatever is still as a new pack has it.
	Problems check.Report
}

// Manifest is what a pack's manifest.json says of it.
type Manifest struct {
	Source pets.Source `game:"-"`

	Name, Author, Description, UniqueID, Version string
}

// Prepare looks at a pack, given as its folder or as its content.json or manifest.json.
func Prepare(ctx context.Context, pack string, options assets.Options) (*Plan, error) {
	dir, err := folderOf(pack)
	if err != nil {
		return nil, err
	}
	p := &Plan{}
	p.Dir, err = filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	p.Catalog, err = assets.Open([]string{dir}, options)
	if err != nil {
		return nil, err
	}
	p.Contents, err = gather(p.Dir)
	if err != nil {
		return nil, err
	}
	p.Manifest, _ = manifestIn(p.Dir)
	return p, p.findProblems(ctx, dir, options)
}

func folderOf(pack string) (string, error) {
	info, err := os.Stat(pack)
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return "", fmt.Errorf("%s: %w", pack, e.Err)
	}
	dir := filepath.Clean(pack)
	if name := strings.ToLower(info.Name()); !info.IsDir() && (name == "content.json" || name == "manifest.json") {
		dir = filepath.Dir(pack)
	}
	if find(dir, "manifest.json") == "" && find(dir, "content.json") == "" {
		return "", fmt.Errorf("%s is not a pack's folder: give the folder that holds manifest.json", pack)
	}
	return dir, nil
}

// find returns the path of a folder's entry in any letter case, or "".
func find(dir, name string) string {
	entries, _ := os.ReadDir(dir)
	for _, e := range entries {
		if strings.EqualFold(e.Name(), name) {
			return filepath.Join(dir, e.Name())
		}
	}
	return ""
}

// manifestIn returns as much of a folder's manifest as can be read, and whether it has one.
func manifestIn(dir string) (Manifest, bool) {
	path := find(dir, "manifest.json")
	if path == "" {
		return Manifest{}, false
	}
	manifest, _, _ := assets.ReadJSON[Manifest](path)
	return manifest, true
}

// Folder returns the name of the one folder that the zip holds.
func (p *Plan) Folder() string { return portable(filepath.Base(p.Dir)) }

// ZipName suggests what to call the zip.
func (p *Plan) ZipName() string {
	return atomicfile.SafeName(strings.TrimSpace(p.Folder()+" "+p.Manifest.Version)) + ".zip"
}

// Errors returns how many of the problems are errors.
func (p *Plan) Errors() int { return p.Problems.Count(pets.Error) }
