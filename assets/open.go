package assets

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"petpreview/assets/internal/disk"
	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/mod"
	"petpreview/assets/internal/patcher"
	"petpreview/assets/internal/picture"
	"petpreview/assets/internal/report"
	"petpreview/assets/internal/tokens"
	"petpreview/pets"
)

// Open resolves paths, in order, on top of the base data. With no paths it gives
// the base data alone.
//
// The error is for what stops the job: a path that does not exist or is of no
// known kind, or an option that nothing allows. A file that cannot be parsed is
// a problem instead; see [Catalog.Err].
func Open(paths []string, o Options) (*Catalog, error) {
	return open(paths, o, &Catalog{reader: disk.NewReader(), pixels: picture.NewCache(keptPictures)})
}

// Reopen is like [Open], but does not parse or decode again what has not changed
// since c was opened. It leaves c as it is.
func (c *Catalog) Reopen(paths []string, o Options) (*Catalog, error) { return open(paths, o, c) }

// Unpatched returns the catalogue that c's paths were applied to: the same game's
// data, or the built-in, and nothing else.
func (c *Catalog) Unpatched() (*Catalog, error) {
	return c.Reopen(nil, Options{Game: c.options.Game, Language: c.options.Language})
}

// loader holds what is needed only while a catalogue is being made.
type loader struct {
	*Catalog
	found    report.List
	mods     []*mod.Mod
	looks    []*look
	subjects []touched
	usedCues map[string]bool     // the cues that animals name
	texts    map[string][]string // the keys that names look up, by asset key
}

// source is one lone file or one pack. It is empty for a file that cannot be read.
type source struct {
	data  *patcher.Patch // of a data file
	sheet *look
	mod   *mod.Mod
	alone bool // the mod is all that its path holds
}

func open(paths []string, o Options, earlier *Catalog) (*Catalog, error) {
	o.Config = maps.Clone(o.Config)
	o.Season, o.Weather, o.Language = cmp.Or(o.Season, "spring"), cmp.Or(o.Weather, "sun"), cmp.Or(o.Language, "en")
	if !tokens.Contains(tokens.Seasons(), o.Season) {
		return nil, fmt.Errorf("the season must be spring, summer, fall or winter, not %q", o.Season)
	}
	l := &loader{Catalog: earlier.successor(paths, o), texts: map[string][]string{}, usedCues: map[string]bool{}}
	if l.base == nil {
		var err error
		if l.base, err = openBase(o); err != nil {
			return nil, err
		}
	}
	if err := l.readPaths(); err != nil {
		return nil, err
	}
	l.bindPets()
	l.bindAnimals()
	for _, k := range l.looks {
		if err := l.wear(k); err != nil {
			return nil, err
		}
	}
	l.bindCues()
	l.findChanged()
	l.review()
	l.problems, l.trail = worst(append(l.found, l.base.problems()...).Merged()), l.reader.Trail()
	return l.Catalog, nil
}

// successor returns an empty catalogue that shares what c has parsed and decoded.
func (c *Catalog) successor(paths []string, o Options) *Catalog {
	c.mu.Lock()
	defer c.mu.Unlock()
	next := &Catalog{
		paths: slices.Clone(paths), options: o, pixels: c.pixels, reader: c.reader.Next(),
		patches:    patcher.NewAssets(),
		cues:       map[string]*pets.Cue{},
		sounds:     map[string]func() ([]byte, error){},
		needed:     map[pets.Position]bool{},
		unread:     unread{},
		folders:    map[string]*disk.Folder{},
		modFolders: map[string]*disk.Folder{},
		data:       map[string]*jsontree.Node{},
		pictures:   map[string]*sheet{},
		spelt:      map[string]*sheet{},
		lines:      map[pets.Position][]string{},
	}
	if o.Game == c.options.Game && o.Language == c.options.Language {
		next.base = c.base
	}
	return next
}
