package base

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"petpreview/assets/internal/format"
	"petpreview/assets/internal/game"
	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/patcher"
	"petpreview/assets/internal/picture"
	"petpreview/assets/internal/report"
	"petpreview/assets/internal/xact"
	"petpreview/pets"
)

// NoGame stands for the game's folder when only the stand-ins are wanted.
const NoGame = "none"

// gameFiles is the layer of the user's own copy of the game. It reads an asset
// once, when first asked. One that it cannot read it lacks, with a note.
type gameFiles struct {
	install  *game.Install
	language string
	banks    *xact.Banks // nil if there is no sound bank that can be read
	cues     []string

	mu     sync.Mutex
	assets map[string]func() format.Asset // by patcher.Key
	notes  report.List
}

// openGame returns nil if no game is wanted or found. Only a folder that was
// named and is no game is an error.
func openGame(folder, language string) (*gameFiles, error) {
	g := &gameFiles{language: language, assets: map[string]func() format.Asset{}}
	switch machine := game.ThisMachine(); {
	case strings.EqualFold(folder, NoGame):
	case folder == "":
		g.install = machine.Find()
	default:
		dir, err := filepath.Abs(folder)
		if err == nil {
			g.install, err = machine.Open(dir)
		}
		if err != nil {
			return nil, err
		}
	}
	if g.install == nil {
		return nil, nil
	}
	g.openBanks()
	return g, nil
}

func (g *gameFiles) openBanks() {
	folder, path := g.install.Sounds()
	if folder == nil {
		return
	}
	banks, err := xact.Open(folder)
	if err != nil {
		g.note("The game's sounds in %s cannot be read: %v. Stand-ins play instead.", path, err)
		return
	}
	g.banks, g.cues = banks, banks.Names()
	for _, fault := range banks.Faults {
		g.note("A part of the game's sounds in %s cannot be read: %v. The rest is used.", path, fault)
	}
}

func (g *gameFiles) note(text string, args ...any) {
	g.mu.Lock()
	defer g.mu.Unlock()
	note := report.Notef("game-fallback", pets.Position{}, text, args...)
	if !slices.Contains(g.notes, note) {
		g.notes.Add(note)
	}
}

func (g *gameFiles) problems() []pets.Problem {
	g.mu.Lock()
	defer g.mu.Unlock()
	return slices.Clone(g.notes)
}

func (g *gameFiles) origin() Origin { return FromGame }

func (g *gameFiles) names() []string {
	return append(g.install.Assets("Animals"), g.install.Assets("LooseSprites")...)
}

// rulesOut reports whether an asset is absent from a whole copy of game 1.6. An
// older copy, or a few loose files, proves nothing.
func (g *gameFiles) rulesOut(asset string) bool {
	has := func(asset string) bool { return g.install.Files(asset, "") != nil }
	return has(patcher.Pets) && has("LooseSprites/Cursors") && !has(asset)
}

func (g *gameFiles) data(asset string) (*jsontree.Node, error) { return present(g.asset(asset).Data) }

func (g *gameFiles) picture(asset string) (*picture.Source, error) {
	return present(g.asset(asset).Picture)
}

func present[T any](found *T) (*T, error) {
	if found == nil {
		return nil, fs.ErrNotExist
	}
	return found, nil
}

func (g *gameFiles) asset(name string) format.Asset {
	key := patcher.Key(name)
	g.mu.Lock()
	read := g.assets[key]
	if read == nil {
		read = sync.OnceValue(func() format.Asset { return g.read(patcher.Name(name)) })
		g.assets[key] = read
	}
	g.mu.Unlock()
	return read()
}

// read returns the first of an asset's files that can be used.
func (g *gameFiles) read(name string) (asset format.Asset) {
	files := g.install.Files(name, g.language)
	if files == nil && patcher.IsAnimalData(name) {
		g.note("The game in %s has no %s. The built-in data is used instead.", g.install.Dir, name)
	}
	var failure string
	instead := "The preview's own, if it has one,"
	for _, file := range files {
		found, err := readGameFile(file, name)
		if err == nil {
			asset, instead = found, file.Path
			break
		}
		failure = cmp.Or(failure, fmt.Sprintf("The game's %s cannot be read from %s: %s.", name, file.Path, cause(err)))
	}
	if failure != "" {
		g.note("%s %s is used instead.", failure, instead)
	}
	return asset
}

// cause words an error to stand within a sentence.
func cause(err error) string {
	p, ok := errors.AsType[pets.Problem](err)
	if !ok {
		return err.Error()
	}
	text := strings.TrimSuffix(p.Message, ".")
	if p.At.Line > 0 {
		text += fmt.Sprintf(" (line %d)", p.At.Line)
	}
	return text
}

func (g *gameFiles) cue(id string) (*pets.Cue, bool) {
	if g.banks == nil || !g.banks.Has(id) {
		return nil, false
	}
	cue, err := g.banks.Cue(id)
	if err != nil {
		g.note("The game's sound %s cannot be read: %v. The preview's own, if it has one, plays instead.", id, err)
		return nil, false
	}
	return &cue, true
}

func (g *gameFiles) soundFile(name string) ([]byte, error) {
	if g.banks == nil || !xact.IsWave(name) {
		return nil, fs.ErrNotExist
	}
	return g.banks.Wave(name)
}
