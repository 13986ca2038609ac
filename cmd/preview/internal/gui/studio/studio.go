// Package studio is the window's model: what is loaded and chosen, the worlds on
// the stage, and the transport that plays them. It draws nothing, and belongs to
// one goroutine.
//
// The stage shows one [Playback], or two while comparing. Live playbacks last, and take
// the user's input. Those of the other views only loop, so they are rebuilt
// whenever anything about them changes.
package studio

import (
	"time"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/gui/library"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/engine"
	"petpreview/pets"
	"petpreview/render"
)

// Studio is the state that all panels share.
type Studio struct {
	// Library is the open files. The studio follows it as it changes.
	Library *library.Library

	// Hats puts a hat on the pets that can wear one.
	Hats bool

	subject  subject.Subject
	behavior string
	picked   string // the behaviour last given to Play
	sketch   sketch
	facing   pets.Direction
	rules    engine.Rules
	seed     uint64
	editing  editing

	view       View
	allFacings bool
	byBreed    bool
	compare    Comparison
	swapped    bool

	live      live
	loops     loops
	transport transport
	sound     sound

	revision int
}

// Start is how a studio opens.
type Start struct {
	// Setup gives the scene, rules, seed and first animal.
	Setup engine.Setup

	// Company puts one of each other type of pet on the stage as well.
	Company bool

	// Store keeps unsaved edits and earlier versions of files.
	Store document.Store
}

// New returns a studio that is playing in the Live view.
func New(lib *library.Library, speaker Speaker, start Start) *Studio {
	setup := start.Setup
	s := &Studio{
		Library: lib, subject: subject.Of(setup.Cast), behavior: setup.Behavior, facing: pets.Right,
		rules: setup.Rules, seed: setup.Seed,
		transport: newTransport(), sound: sound{speaker: speaker, volume: 1},
	}
	s.live.scene, s.editing.store = setup.Scene, start.Store
	s.startDocument()
	s.preloadSounds()
	s.openLive(setup, start.Company)
	return s
}

// Update takes in what has been loaded, and plays for the time that has passed.
func (s *Studio) Update(elapsed time.Duration) {
	s.take(s.Library.Poll())
	s.run(elapsed)
	s.follow()
}

// take follows what has become of the library.
func (s *Studio) take(event library.Event) {
	switch event {
	case library.Opened:
		s.startDocument()
		s.opened()
	case library.Reloaded:
		s.takeOutsideChanges()
		s.reloaded()
	case library.Nothing:
	}
}

// opened starts afresh on what other files add or change.
func (s *Studio) opened() {
	s.subject, s.behavior = s.editing.wanted.Nearest(s.Catalog()), ""
	s.editing.wanted, s.compare = subject.Subject{}, Comparison{}
	s.preloadSounds()
	s.openLive(engine.Setup{Cast: s.Cast(), Facing: pets.Right}, len(s.Library.Paths()) == 0)
	s.startLoops()
	s.transport.playing = true
}

// reloaded keeps the user's place in a new version of the same files.
func (s *Studio) reloaded() {
	s.subject = s.subject.Nearest(s.Catalog())
	s.preloadSounds()
	s.recast()
}

// follow makes the choice match the animal in focus, which in Live goes its own way.
func (s *Studio) follow() {
	if s.view == Live {
		a := s.live.playbacks[0].History.World().Animal(s.Focus())
		s.subject, s.behavior = subject.Of(a.Cast()), a.Behavior()
	}
}

// Catalog returns what is loaded.
func (s *Studio) Catalog() *assets.Catalog { return s.Library.Current().Catalog }

// Pictures returns the loaded pictures. Asking for one never waits for long.
func (s *Studio) Pictures() render.Pictures { return s.Library.Current() }

// World returns the present of the playback in front, to look at.
func (s *Studio) World() *engine.World { return s.Front().History.World() }

// Animal returns the animal in focus, in the playback in front. It is never nil.
func (s *Studio) Animal() *engine.Animal { return s.World().Animal(s.Focus()) }

// Revision returns a number that changes whenever the past or the future of the
// stage does, so that what is worked out from them can be kept until then.
func (s *Studio) Revision() int { return s.revision }

// Rules returns the rule set in force.
func (s *Studio) Rules() engine.Rules { return s.rules }

// SetRules changes the rule set, and starts over.
func (s *Studio) SetRules(rules engine.Rules) {
	s.rules = rules
	s.Restart()
}

// Seed returns the seed in force.
func (s *Studio) Seed() uint64 { return s.seed }

// SetSeed changes the seed, and starts over.
func (s *Studio) SetSeed(seed uint64) {
	s.seed = seed
	s.Restart()
}

// Restart goes back to tick 0 with the same seed, and forgets what was done.
func (s *Studio) Restart() {
	s.restartLive()
	s.startLoops()
}
