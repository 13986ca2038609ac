package settings

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"petpreview/cmd/preview/internal/atomicfile"
)

const (
	// version changes when a field changes its meaning. Adding one does not need that.
	version = 1

	maxFileSize = 1 << 20
)

// document is the content of the file.
type document struct {
	Version int `json:"version"`
	Settings
}

// Path returns where the settings belong, in the system's configuration folder.
func Path() (string, error) {
	dir, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("settings cannot be kept: %w", err)
	}
	return filepath.Join(dir, "petpreview", "settings.json"), nil
}

// Load always returns settings that can be used: the defaults, if the file at
// path is missing or of no use. A file that is damaged or from a newer version
// is renamed, and the error, which is only for telling the user, says so.
func Load(path string) (Settings, error) {
	s, fault := read(path)
	if fault == nil {
		return s, nil
	}
	kept, err := setAside(path)
	if err != nil {
		return Default(), fmt.Errorf("%s: %w; starting with the default settings", path, fault)
	}
	return Default(), fmt.Errorf("%s: %w; it is kept as %s", path, fault, filepath.Base(kept))
}

// Save writes the settings to path, and makes its folder if need be. A file there
// that [Load] could not use is never overwritten, but renamed first.
func (s Settings) Save(path string) error {
	data, err := json.MarshalIndent(document{version, s.clamped()}, "", "  ")
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	if _, fault := read(path); fault != nil {
		if _, err := setAside(path); err != nil {
			return err
		}
	}
	return atomicfile.Write(path, append(data, '\n'), atomicfile.Replace)
}

func read(path string) (Settings, error) {
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return Default(), nil
	case err != nil:
		return Settings{}, err
	case !info.Mode().IsRegular():
		return Settings{}, errors.New("it is not a file")
	case info.Size() > maxFileSize:
		return Settings{}, errors.New("the file is larger than 1 MB")
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return Settings{}, err
	}
	return decode(data)
}

func decode(data []byte) (Settings, error) {
	// A text editor may have added a byte order mark, or saved as UTF-16.
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	doc := document{Settings: Default()}
	if err == nil {
		err = json.Unmarshal(data, &doc)
	}
	switch {
	case doc.Version > version:
		return Settings{}, errors.New("the file is from a newer version of Pet Preview")
	case err != nil:
		return Settings{}, fmt.Errorf("the file is damaged (%w)", err)
	case doc.Version < 1:
		return Settings{}, errors.New("the file is damaged (it has no version)")
	}
	return doc.clamped(), nil
}

// setAside gives the file a name that nothing else has, and returns that.
func setAside(path string) (string, error) {
	for n := 1; ; n++ {
		aside := fmt.Sprintf("%s.%d.bak", path, n)
		if _, err := os.Lstat(aside); err != nil {
			return aside, os.Rename(path, aside)
		}
	}
}
