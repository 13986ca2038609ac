package disk

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"petpreview/assets/internal/report"
	"petpreview/pets"
)

// The limits of an archive.
const (
	MaxEntries   = 50_000
	MaxExpansion = 4 << 30 // bytes of all entries, unpacked
	MaxNesting   = 64      // folders above an entry
)

// archive is a zip file. It is open only while an entry is being read, so that
// it can be replaced on any system.
type archive struct {
	path    string
	files   map[string]*zip.File
	folders map[string][]Entry
	garbled bool // whether any name is in an encoding that the archive does not state

	mu   sync.Mutex
	open *os.File
}

// Archive returns a zip file as a folder. Entries that would land outside it
// are left out, each with an error among the problems.
func (r *Reader) Archive(name string) (*Folder, []pets.Problem, error) {
	a := &archive{path: absolute(name), files: map[string]*zip.File{}, folders: map[string][]Entry{}}
	r.noteWithTarget(a.path)
	at := pets.Position{File: name}
	var index *zip.Reader
	err := a.with(func() (err error) {
		index, err = zip.NewReader(a, StampOf(a.path).size)
		if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
			return errors.New("it is not a whole zip archive")
		}
		return checkArchive(index)
	})
	if err != nil {
		return nil, nil, report.From(err, at)
	}
	var problems report.List
	for _, f := range index.File {
		if err := a.add(f); err != nil {
			problems.Add(report.Errorf("unsafe-path", at, "The entry %q is refused: %v.", f.Name, err))
		}
	}
	for _, entries := range a.folders {
		slices.SortFunc(entries, func(a, b Entry) int { return strings.Compare(a.Name, b.Name) })
	}
	root := r.folder(filepath.Clean(name), archived{a, ""})
	root.quota.archive = true
	return root, problems, nil
}

func checkArchive(index *zip.Reader) error {
	if len(index.File) > MaxEntries {
		return report.Limitf(pets.Position{}, "The archive has more than the limit of %d entries.", MaxEntries)
	}
	room := uint64(MaxExpansion)
	for _, f := range index.File {
		if f.UncompressedSize64 > room {
			return report.Limitf(pets.Position{}, "The archive expands to more than the limit of %d GiB.", MaxExpansion>>30)
		}
		room -= f.UncompressedSize64
	}
	return nil
}

func (a *archive) add(f *zip.File) error {
	name := f.Name
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // the format's own encoding
		a.garbled = true
	}
	parts := Parts(name)
	switch {
	case leaves(name):
		return ErrOutside
	case f.Mode()&fs.ModeSymlink != 0:
		return errors.New("it is a link")
	case len(parts) > MaxNesting+1:
		return fmt.Errorf("it lies deeper than the limit of %d folders", MaxNesting)
	case f.Mode().IsDir() || strings.HasSuffix(name, `\`):
		return nil
	}
	name = path.Join(parts...)
	_, known := a.files[name]
	a.files[name] = f
	for folder := false; !known && name != "" && name != "."; folder = true {
		dir, base := path.Split(name)
		name = strings.TrimSuffix(dir, "/")
		_, known = a.folders[name]
		a.folders[name] = append(a.folders[name], Entry{Name: base, Folder: folder})
	}
	return nil
}

// ReadAt reads the archive's own bytes during a call of with.
func (a *archive) ReadAt(p []byte, offset int64) (int, error) { return a.open.ReadAt(p, offset) }

func (a *archive) with(use func() error) (err error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.open, _, err = openOrdinary(a.path)
	if err != nil {
		return err
	}
	defer a.open.Close()
	return use()
}

// archived is a store within an archive.
type archived struct {
	*archive
	root string
}

func (a archived) list(dir string) ([]Entry, error) { return a.folders[path.Join(a.root, dir)], nil }

func (a archived) absolute() string          { return filepath.Join(a.path, filepath.FromSlash(a.root)) }
func (a archived) admit(string, Entry) error { return nil }
func (a archived) sub(dir string) store      { return archived{a.archive, path.Join(a.root, dir)} }

func (a archived) read(name string, allow func(uint64) error) (data []byte, err error) {
	f := a.files[path.Join(a.root, name)]
	if f == nil {
		return nil, fs.ErrNotExist
	}
	const encrypted = 1 // among an entry's flags
	if f.Flags&encrypted != 0 || f.Method != zip.Store && f.Method != zip.Deflate {
		return nil, errors.New("the archive keeps it under a password or in an unusual compression; unpack the archive first")
	}
	if err := allow(f.UncompressedSize64); err != nil {
		return nil, err
	}
	err = a.with(func() error {
		entry, err := f.Open()
		if err != nil {
			return err
		}
		defer entry.Close()
		unpacked := bytes.NewBuffer(make([]byte, 0, f.UncompressedSize64+bytes.MinRead))
		if _, err := unpacked.ReadFrom(entry); err != nil { // which it is once an entry passes its stated size
			return fmt.Errorf("the archive is damaged (%w)", err)
		}
		data = unpacked.Bytes()
		return nil
	})
	return data, err
}
