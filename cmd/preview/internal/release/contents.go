package release

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/pathname"
)

// The limits of a release, which are those of a zip that can be opened again.
const (
	maxFiles = 50_000
	maxBytes = 4 << 30
)

// Contents is a pack's folder, sorted into what players get and what they do not.
// Paths are within the pack, with forward slashes, in order.
type Contents struct {
	Files   []File
	Omitted []Omission
	Bytes   int64 // of the files together
}

// File is one file that players get.
type File struct {
	Path  string
	Bytes int64
}

// Omission is a file or a whole folder that is left out. A folder's path ends in a slash.
type Omission struct {
	Path, Why string
}

// portable spells a name's accents as Windows and Linux do. macOS stores them in
// pieces, which the game on other systems takes for a different name.
func portable(name string) string { return norm.NFC.String(name) }

func gather(dir string) (Contents, error) {
	var c Contents
	root, err := filepath.EvalSymlinks(dir)
	if err == nil {
		err = c.add("", []string{root})
	}
	return c, err
}

// add takes in a folder. Its trail is the real path of the pack, of each folder on the way, and its own.
func (c *Contents) add(within string, trail []string) error {
	dir := trail[len(trail)-1]
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	for _, e := range entries {
		name := path.Join(within, e.Name())
		target, _ := filepath.EvalSymlinks(filepath.Join(dir, e.Name()))
		info, err := os.Stat(target)
		why := whyOmitted(name, err == nil && info.IsDir())
		switch {
		case why != "":
		case err != nil || slices.Contains(trail, target):
			why = "a link that leads nowhere"
		case !pathname.Within(trail[0], target):
			why = "a link that leads outside the pack"
		case info.IsDir():
			if err := c.add(name, append(slices.Clip(trail), target)); err != nil {
				return err
			}
		case info.Mode().IsRegular():
			c.Files, c.Bytes = append(c.Files, File{name, info.Size()}), c.Bytes+info.Size()
		default:
			why = "not an ordinary file"
		}
		if why != "" {
			if err == nil && info.IsDir() {
				name += "/"
			}
			c.Omitted = append(c.Omitted, Omission{name, why})
		}
		if len(c.Files)+len(c.Omitted) > maxFiles || c.Bytes > maxBytes {
			return fmt.Errorf("%s holds more than the limit of %d files or %d GiB", trail[0], maxFiles, maxBytes>>30)
		}
	}
	return nil
}

// litter is what editors, file managers and mod managers leave behind, as patterns in lower case.
var litter = []string{
	"thumbs.db", "ehthumbs.db", "desktop.ini", "__macosx", "icon\r", "$recycle.bin", "@eadir", "*:zone.identifier",
	"__folder_managed_by_vortex", "*~", "#*#", "~$*", "*.bak", "*.tmp", "*.swp", "*.swo", "*.orig", "*.rej",
	"*.pdnsave", "*.kra.*",
}

// otherWorkingFiles are those of editors whose formats Pet Preview does not read.
var otherWorkingFiles = []string{".psb", ".krz", ".clip", ".sai", ".sai2", ".pyxel", ".piskel",
	".procreate", ".pxo", ".mdp"}

// whyOmitted returns why a path within a pack is not for players, or "" if it is.
func whyOmitted(name string, folder bool) string {
	name = strings.ToLower(name)
	base, extension := path.Base(name), path.Ext(name)
	isLitter := func(pattern string) bool {
		matches, _ := path.Match(pattern, base)
		return matches
	}
	switch {
	case slices.ContainsFunc(litter, isLitter):
		return "left by an editor or the system"
	case strings.HasPrefix(base, "."):
		return "hidden"
	case folder && name == "guides":
		return "guides for painting"
	case folder:
		return ""
	case name == "config.json":
		return "your own settings; each player gets theirs"
	case assets.IsWorkingFile(name) || slices.Contains(otherWorkingFiles, extension):
		return "a working file"
	case slices.Contains([]string{".zip", ".7z", ".rar"}, extension):
		return "an archive"
	}
	return ""
}
