// Package library keeps the user's files loaded for the window. It opens and
// watches them in the background, and holds on to the last version that was good.
package library

import (
	"context"
	"slices"
	"sync/atomic"

	"petpreview/assets"
)

// Event is what has become of the library since it was last polled.
type Event int

// The kinds of news.
const (
	Nothing  Event = iota
	Opened         // other paths are now open
	Reloaded       // the same paths were saved, or read with other options
)

// Library is the open paths. Apart from its own background work, it belongs to
// one goroutine.
type Library struct {
	current, previous *Version
	first, original   *Version       // for comparing; the original is nil until it is wanted
	options, settled  assets.Options // as last asked for, and as the current version has them
	loadError         LoadError
	loading           bool

	saved   *Version // without the unsaved files; nil until it is wanted
	opens   int
	ownSave bool // the next save is the window's own, and changes nothing that is on show
	guard   func(open func())

	results chan loadResult
	stop    context.CancelFunc
	wake    atomic.Pointer[func()]
}

// LoadError says why what is on show is not what the user last asked for or saved.
type LoadError struct {
	Summary string
	Cause   error  // nil if all is well
	Line    string // at fault, in a save that is not on show
}

// loadResult is the outcome of some background loading.
type loadResult struct {
	version   *Version // nil if it failed
	loadError LoadError
	news      Event
	options   assets.Options
	saved     bool
	replaced  bool // the paths were opened afresh
}

// New returns a library that holds a catalogue, and watches its files.
func New(catalog *assets.Catalog, options assets.Options) *Library {
	l := &Library{options: options, stop: func() {}}
	l.current = l.newVersion(catalog)
	l.first, l.previous, l.loadError = l.current, l.current, unreadable(catalog)
	l.watch()
	return l
}

// Close stops the background work. It does not wait for a slow load, which only reads.
func (l *Library) Close() { l.stop() }

// OnChange sets what is called, from any goroutine, when there is something new
// to poll or to draw.
func (l *Library) OnChange(wake func()) { l.wake.Store(&wake) }

func (l *Library) changed() {
	if wake := l.wake.Load(); wake != nil {
		(*wake)()
	}
}

// Current returns the latest good version of the files.
func (l *Library) Current() *Version { return l.current }

// Previous returns the version from before the last save, or else the current one.
func (l *Library) Previous() *Version { return l.previous }

// ExpectOwnSave says whether the next save only writes down what is on show already,
// and so leaves [Library.Previous] as it is.
func (l *Library) ExpectOwnSave(expected bool) { l.ownSave = expected }

// Paths returns the paths that are open.
func (l *Library) Paths() []string { return l.current.Catalog.Paths() }

// Options returns how the paths are resolved, or are about to be.
func (l *Library) Options() assets.Options { return l.options }

// Loading reports whether something that the user asked for is still being read.
func (l *Library) Loading() bool { return l.loading }

// LoadError returns what is wrong with the newest attempt to read the files.
func (l *Library) LoadError() LoadError { return l.loadError }

// Guard has every [Library.Open] go through a function, which calls open if and when the user agrees.
func (l *Library) Guard(guard func(open func())) { l.guard = guard }

// Opens returns how many times the paths have been replaced.
func (l *Library) Opens() int { return l.opens }

// Open replaces the open paths. Options and unsaved files that belonged to the old ones are dropped.
func (l *Library) Open(paths []string) {
	paths = slices.Clone(paths)
	if l.guard == nil {
		l.open(paths)
		return
	}
	l.guard(func() { l.open(paths) })
}

func (l *Library) open(paths []string) {
	options := l.options
	options.Config, options.Pet, options.Animal, options.Horse = nil, "", "", false
	options.Unsaved = nil
	l.load(paths, options, Opened, true)
}

// SetOptions reads the same paths with other options. Their Config must not be
// changed afterwards.
func (l *Library) SetOptions(options assets.Options) {
	news := Reloaded
	if options.Pet != l.options.Pet || options.Animal != l.options.Animal || options.Horse != l.options.Horse {
		news = Opened // A lone sheet has become another animal.
	}
	options.Unsaved, options.Draft = l.settled.Unsaved, l.settled.Draft
	l.load(l.Paths(), options, news, false)
}

// Reload reads the paths again now.
func (l *Library) Reload() { l.SetOptions(l.options) }

// Poll takes in what has been loaded. Call it once a frame.
func (l *Library) Poll() Event {
	l.current.newFrame()
	if l.previous != l.current {
		l.previous.newFrame()
	}
	select {
	case a := <-l.results:
		return l.accept(a)
	default:
		return Nothing
	}
}

func (l *Library) accept(a loadResult) Event {
	l.loadError, l.options, l.loading = a.loadError, a.options, false
	if a.version == nil {
		if !a.saved {
			l.watch()
		}
		return Nothing
	}
	switch {
	case a.saved && l.ownSave:
		l.ownSave = false
	case a.saved:
		l.previous = l.current
	case a.news == Opened, l.previous == l.current:
		l.previous = a.version
	}
	if a.news == Opened || l.first == l.current && !a.saved {
		l.first = a.version
	}
	l.current, l.saved = a.version, nil
	if a.replaced {
		l.opens++
	}
	if !a.saved {
		l.original = nil // The options may name another game.
		l.watch()
	}
	return a.news
}
