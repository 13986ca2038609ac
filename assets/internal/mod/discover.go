// Package mod finds the mods in a folder and reads each content pack into
// patches. A patch's conditions and tokens are worked out only if its target is
// asked for, so patches for other things cost little and raise no problem.
package mod

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"petpreview/assets/internal/disk"
	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/model"
	"petpreview/assets/internal/patcher"
	"petpreview/assets/internal/report"
	"petpreview/assets/internal/tokens"
	"petpreview/pets"
)

// The frameworks whose packs can be read.
const (
	ContentPatcher      = "Pathoschild.ContentPatcher"
	AlternativeTextures = "PeacefulEnd.AlternativeTextures"
)

// The limits of a search for mods.
const (
	MaxDepth   = 8
	MaxFolders = 10_000
)

// Dependency is another mod that is loaded first.
type Dependency struct {
	ID       string
	Required bool
	At       pets.Position
}

// Mod is a folder with a manifest.json or a content.json.
type Mod struct {
	Name, ID     string
	For          string // the framework that it is a pack for; empty for a code mod
	Dependencies []Dependency
	Folder       *disk.Folder

	// Chosen marks a mod that the user opened for its own sake, and not as one of
	// many. The includes that its conditions switch off are read too, to list them.
	Chosen bool
	// Extra is a file of changes that is read even if no Include reaches it.
	Extra string

	Options     []Option
	Patches     []*patcher.Patch
	Variations  []Variation
	OutOfSeason bool // some variations are for other seasons

	Err      error           // why the mod as a whole cannot be read
	Problems report.List     // of the mod as a whole
	Strays   []Stray         // patches whose target is not known
	Files    []pets.Position // the JSON files that were read well
	Failed   []report.FailedFile

	content *jsontree.Node // content.json
	pack    tokens.Pack    // what its tokens see
	scope   *tokens.Scope
}

// Stray is the problem of a patch that could not be given a target.
type Stray struct {
	Target  string // as written
	Problem pets.Problem
}

// IsChosen reports whether a position lies in a mod that was opened for its own sake.
func IsChosen(mods []*Mod, at pets.Position) bool {
	return slices.ContainsFunc(mods, func(m *Mod) bool { return m.Chosen && m.Folder.Name == at.Pack })
}

// Is reports whether a folder holds a mod.
func Is(folder *disk.Folder) bool { return has(folder, "manifest.json") || has(folder, "content.json") }

func has(folder *disk.Folder, name string) bool {
	for _, e := range folder.List("") {
		if !e.Folder && strings.EqualFold(e.Name, name) {
			return true
		}
	}
	return false
}

// Discover returns the mods in a folder, which may itself be one, by name. It names the
// folders that it may not read, and reports whether it could search the rest within its limit.
func Discover(root *disk.Folder) (mods []*Mod, locked []string, whole bool) {
	room := MaxFolders
	seen := map[string]bool{}
	var search func(*disk.Folder, int)
	search = func(folder *disk.Folder, depth int) {
		room--
		if room < 0 || seen[folder.Identity()] {
			return
		}
		seen[folder.Identity()] = true
		if errors.Is(folder.Err(), fs.ErrPermission) {
			locked = append(locked, folder.Name)
		}
		if Is(folder) {
			mods = append(mods, Open(folder))
			return
		}
		for _, e := range folder.List("") {
			if e.Folder && depth < MaxDepth {
				search(folder.Sub(e), depth+1)
			}
		}
	}
	search(root, 0)
	return mods, locked, room >= 0
}

// Open reads the manifest of a folder. Without one, the folder is taken for a
// Content Patcher pack that bears its name.
func Open(folder *disk.Folder) *Mod {
	name := filepath.Base(folder.Absolute())
	m := &Mod{Name: name, ID: name, For: ContentPatcher, Folder: folder}
	if !has(folder, "manifest.json") {
		at := m.at("manifest.json")
		p := report.Hint(report.Warningf("missing-manifest", at,
			"The pack has no manifest.json, so the game will not load it."),
			"The preview takes the folder's name for its ModId.")
		m.Failed = append(m.Failed, report.FailedFile{File: at, Problem: p})
		if has(folder, "content.json") {
			m.Problems.Add(p)
		}
		return m
	}
	manifest, err := m.read("manifest.json", m.at("manifest.json"))
	m.Err = err
	if err == nil {
		m.readManifest(manifest)
	}
	return m
}

func (m *Mod) readManifest(manifest *jsontree.Node) {
	text := func(n *jsontree.Node, key string) string { return strings.TrimSpace(n.Get(key).String()) }
	m.Name, m.ID = cmp.Or(text(manifest, "Name"), m.Name), cmp.Or(text(manifest, "UniqueID"), m.ID)
	m.For = text(manifest.Get("ContentPackFor"), "UniqueID")
	frameworks := []string{ContentPatcher, AlternativeTextures}
	if _, near := pets.Nearest(m.For, frameworks); near && !tokens.Contains(frameworks, m.For) {
		m.Problems.Add(report.Misspelt(m.For, frameworks, report.Errorf("bad-value",
			manifest.Get("ContentPackFor").Get("UniqueID").At,
			"There is no mod %s, so the game will not load the pack.", m.For)))
	}
	missing := ""
	if m.For == "" && text(manifest, "EntryDll") == "" && has(m.Folder, "content.json") {
		m.For, missing = ContentPatcher, "ContentPackFor"
	}
	if text(manifest, "UniqueID") == "" {
		missing = "UniqueID"
	}
	if missing != "" {
		m.Problems.Add(report.Errorf("missing-field", manifest.At,
			"The manifest has no %s, so the game will not load the pack.", missing))
	}
	m.Problems.Add(manifestFaults(manifest)...)
	for _, d := range manifest.Get("Dependencies").Elements() {
		if id := text(d, "UniqueID"); id != "" {
			m.Dependencies = append(m.Dependencies,
				Dependency{ID: id, Required: model.Bool(d.Get("IsRequired"), true), At: d.Get("UniqueID").At})
		}
	}
}

func (m *Mod) at(file string) pets.Position { return pets.Position{Pack: m.Folder.Name, File: file} }

// read returns the object that a JSON file of the mod holds. A file that is not
// there is reported at the place that names it.
func (m *Mod) read(name string, namedAt pets.Position) (*jsontree.Node, error) {
	file, err := m.Folder.Require(name, namedAt)
	var root *jsontree.Node
	if err == nil {
		root, err = file.JSON()
	}
	if err == nil && !root.Is(jsontree.Object) {
		err = report.Errorf("bad-value", root.At, "The file must hold an object, not %s.", root.Describe())
	}
	if err != nil {
		m.Failed = append(m.Failed, report.FailedFile{File: m.at(name), Problem: report.From(err, namedAt)})
		return nil, err
	}
	m.Files = append(m.Files, file.At)
	return root, nil
}
