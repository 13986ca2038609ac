// Package desktop hands files and folders to the programs that the user's system has
// for them. A path is always given whole and as one argument, never to a shell.
package desktop

import (
	"fmt"
	"path/filepath"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/pathname"
)

// ShowFolder opens a folder in the file manager. It may not return until that is closed.
func ShowFolder(dir string) error {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	if !pathname.IsFolder(dir) {
		return fmt.Errorf("%s is not a folder", dir)
	}
	return showFolder(dir)
}

// EditPicture opens a PNG or a working file in its editor. It may not return until that
// is closed. It refuses any other name, since a pack may load a picture from a file
// whose extension would make the system run it.
func EditPicture(path string) error {
	if !assets.IsWorkingFile(path) && pathname.Extension(path) != ".png" {
		return fmt.Errorf("%s is neither a PNG nor a working file", filepath.Base(path))
	}
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	return editPicture(path)
}
