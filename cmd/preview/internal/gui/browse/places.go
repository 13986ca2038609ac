package browse

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/pathname"
)

// place is a shortcut in the dialog's side bar.
type place struct {
	name, path string
	icon       ui.Icon
}

// home returns the user's home folder, or the root if there is none.
func home() string {
	if dir, err := os.UserHomeDir(); err == nil {
		return dir
	}
	return string(filepath.Separator)
}

// findPlaces returns the usual folders and the drives, as far as they exist.
func findPlaces() []place {
	places := []place{{"Home", home(), ui.IconHome}}
	for _, name := range []string{"Desktop", "Documents", "Downloads"} {
		places = append(places, place{name, filepath.Join(home(), name), ui.IconFolder})
	}
	return slices.DeleteFunc(append(places, drives()...), func(p place) bool { return !pathname.IsFolder(p.path) })
}

func drives() (places []place) {
	if runtime.GOOS == "windows" {
		for letter := 'C'; letter <= 'Z'; letter++ {
			places = append(places, place{string(letter) + ":", string(letter) + `:\`, ui.IconDrive})
		}
		return places
	}
	places = []place{{"Computer", "/", ui.IconDrive}}
	user := filepath.Base(home())
	for _, dir := range []string{"/Volumes", "/media/" + user, "/run/media/" + user} {
		mounts, _ := os.ReadDir(dir) // No system has all of these.
		for _, mount := range mounts {
			places = append(places, place{mount.Name(), filepath.Join(dir, mount.Name()), ui.IconDrive})
		}
	}
	return places
}
