package settings

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"petpreview/cmd/preview/internal/atomicfile"
)

// Meant is the findings that the artist has dismissed, by their keys. It has a file
// of its own, written at each change, so that neither a crash nor a second window
// loses one. The zero value remembers them only until the window closes.
type Meant struct {
	path string
	keys map[string]bool
}

type meantFile struct {
	Version int      `json:"version"`
	Meant   []string `json:"meant"`
}

// LoadMeant reads the dismissals that are kept beside the settings at a path. As
// with [Load], the result can always be used, and the error is for telling the user.
func LoadMeant(settingsPath string) (*Meant, error) {
	m := &Meant{path: filepath.Join(filepath.Dir(settingsPath), "meant.json")}
	return m, m.reload()
}

// reload takes in the file. One that is of no use is renamed, never overwritten.
func (m *Meant) reload() error {
	data, err := os.ReadFile(m.path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	var file meantFile
	if err == nil {
		err = json.Unmarshal(data, &file)
	}
	if err == nil && file.Version != version {
		err = fmt.Errorf("its version is %d, not %d", file.Version, version)
	}
	if err != nil {
		_, asideErr := setAside(m.path)
		return errors.Join(fmt.Errorf("%s is set aside, since it cannot be read: %w", m.path, err), asideErr)
	}
	m.keys = map[string]bool{}
	for _, key := range file.Meant {
		m.keys[key] = true
	}
	return nil
}

// Has reports whether there are any keys, and all of them are dismissed.
func (m *Meant) Has(keys []string) bool {
	return len(keys) > 0 && !slices.ContainsFunc(keys, func(key string) bool { return !m.keys[key] })
}

// Set dismisses some keys, or brings them back. After an error that still holds
// until the window closes.
func (m *Meant) Set(keys []string, meant bool) error {
	var readErr error
	if m.path != "" {
		readErr = m.reload()
	}
	if m.keys == nil {
		m.keys = map[string]bool{}
	}
	for _, key := range keys {
		if meant {
			m.keys[key] = true
		} else {
			delete(m.keys, key)
		}
	}
	if m.path == "" {
		return nil
	}
	return errors.Join(readErr, m.save())
}

func (m *Meant) save() error {
	data, err := json.MarshalIndent(meantFile{version, slices.Sorted(maps.Keys(m.keys))}, "", "  ")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(m.path), 0o700); err != nil {
		return err
	}
	return atomicfile.Write(m.path, append(data, '\n'), atomicfile.Replace)
}
