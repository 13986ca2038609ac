package assets

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"petpreview/assets/internal/base"
	"petpreview/assets/internal/disk"
	"petpreview/assets/internal/lint"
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
	return load(paths, o, disk.NewReader(), nil, picture.NewCache(keptPictures))
}

// Reopen is like [Open], but does not parse or decode again what has not changed
// since c was opened. It leaves c as it is.
func (c *Catalog) Reopen(paths []string, o Options) (*Catalog, error) {
	if next := c.reopenSwitchedOn(paths, o); next != nil {
		return next, nil
	}
	c.mu.Lock()
	reader := c.reader.Next()
	c.mu.Unlock()
	if o.Game != c.options.Game || cmp.Or(o.Language, "en") != c.options.Language {
		return load(paths, o, reader, nil, c.store.pixels)
	}
	return load(paths, o, reader, c.base, c.store.pixels)
}

// Unpatched returns the catalogue that c's paths were applied to: the same game's
// data, or the built-in, and nothing else.
func (c *Catalog) Unpatched() (*Catalog, error) {
	return c.Reopen(nil, Options{Game: c.options.Game, Language: c.options.Language})
}

// load makes a catalogue in stages. Each takes what it reads, returns what it
// makes, and notes in the log what it finds wrong. The base may be nil.
func load(paths []string, o Options, reader *disk.Reader, b *base.Base, pixels *picture.Cache) (*Catalog, error) {
	o, err := o.completed()
	if err == nil && b == nil {
		b, err = base.Open(o.Game, o.Language)
	}
	if err != nil {
		return nil, err
	}
	log := new(report.Log)
	reader.Overlay(o.Unsaved)
	sources, err := readPaths(paths, o.Draft, reader, log)
	if err != nil {
		return nil, err
	}
	mods := loadMods(sources, o, reader, log)
	if err := checkConfig(o.Config, mods, log); err != nil {
		return nil, err
	}
	patches, sheets := gatherPatches(sources)
	patches.WorkingFiles = patcher.Rule(o.WorkingFiles)
	store := newStore(b, patches, mods, pixels)
	animals := bindAnimals(store, log)
	added, err := addBareSheets(sheets, o, animals, store, log)
	if err != nil {
		return nil, err
	}
	if !o.isVariant { // whose own coat is the one that it is there to show
		findCoats(store, animals.horse, modSettings(sources, o), log)
	}
	uses := animals.uses()
	cues := bindCues(store, uses.Cues, log)
	changed := findChanged(store, animals, added)
	concerning := review(store, animals, uses, reader, log)
	patches.ReportWorking(log)
	log.Add(reader.Garbled(func(file pets.Position) bool { return slices.Contains(log.Needed, file) })...)
	c := &Catalog{
		paths: slices.Clone(paths), options: o, config: o.Config, base: b, reader: reader, store: store, log: *log,
		animals: *animals, cues: *cues, changed: changed,
		packs:        describePacks(store, concerning),
		problems:     append(log.List, b.Problems()...).Merged().Worst(),
		trail:        reader.Trail(),
		mu:           new(sync.Mutex),
		variantFiles: new(atomic.Pointer[disk.Trail]),
		lines:        map[pets.Position]lines{},
	}
	if o.AllOptions {
		c = switchAllOn(c)
	}
	return c, nil
}

// completed returns a copy of the options with their defaults filled in.
func (o Options) completed() (Options, error) {
	o.Config = maps.Clone(o.Config)
	o.Season, o.Weather, o.Language = cmp.Or(o.Season, "spring"), cmp.Or(o.Weather, "sun"), cmp.Or(o.Language, "en")
	if !tokens.Contains(tokens.Seasons(), o.Season) {
		return o, fmt.Errorf("the season must be spring, summer, fall or winter, not %q", o.Season)
	}
	return o, nil
}

// review applies the patches of every picture that an animal uses, and then
// judges all the patches. It returns, by pack, those that concern an animal.
func review(
	st *store, animals *animalSet, uses lint.Uses, reader *disk.Reader, log *report.Log,
) map[string][]*patcher.Patch {
	for _, asset := range uses.Sheets {
		if len(st.patches.Of(asset)) > 0 || strings.HasPrefix(patcher.Key(asset), "smapi/") {
			st.sheet(asset)
		}
	}
	_, _, hasBank := st.base.Game()
	in := lint.Input{
		Mods: st.mods.all, Patches: st.patches, Uses: uses, Unread: st.mods.unread, Reader: reader, Pets: animals.pets,
		KnowsAllCues: hasBank, HasCue: func(id string) bool {
			_, origin := st.base.Cue(id)
			return Origin(origin) != Missing
		},
	}
	concerning := lint.Review(in, log)
	for key, note := range lint.ExcuseUnopened(in, log) {
		if sheet := st.sheet(key); sheet.Origin == Missing {
			log.Add(note)
			sheet.Reported = true
		}
	}
	return concerning
}
