// Package studiotest opens a studio for tests, with no game, display or sound device.
package studiotest

import (
	"fmt"
	"math"
	"testing"
	"time"

	"petpreview/assets"
	"petpreview/audio"
	"petpreview/audio/speaker"
	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/gui/library"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/gui/ui/uitest"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/engine"
	"petpreview/pets"
)

// Speaker notes what it is asked to play.
type Speaker struct {
	Played []string // each a cue, followed by " x" and its rate unless that is 1
	Volume float64

	Lead time.Duration // how far ahead it asks for cues; with 0, each comes on its own tick
	Now  time.Duration // a clock that the test moves
	Cues []*Cue
}

// Cue is one call of [Speaker.PlayAfter].
type Cue struct {
	Name    string
	At      time.Duration // by the speaker's clock, when it should be heard
	Stopped time.Duration // when it was stopped; never, at first
}

// Prepare implements [studio.Speaker].
func (s *Speaker) Prepare() time.Duration { return s.Lead }

// Stop implements [studio.Speaker].
func (s *Speaker) Stop() {
	for _, cue := range s.Cues {
		cue.Stopped = min(cue.Stopped, s.Now)
	}
}

// PlayAfter implements [studio.Speaker].
func (s *Speaker) PlayAfter(delay time.Duration, cue string, rate, _ float64) (stop func()) {
	if rate != 1 {
		cue += fmt.Sprintf(" x%.3g", rate)
	}
	noted := &Cue{Name: cue, At: s.Now + max(delay, s.Lead), Stopped: math.MaxInt64}
	s.Played, s.Cues = append(s.Played, cue), append(s.Cues, noted)
	return func() { noted.Stopped = min(noted.Stopped, s.Now) }
}

// SetLibrary implements [studio.Speaker].
func (*Speaker) SetLibrary(*audio.Library) {}

// SetVolume implements [studio.Speaker].
func (s *Speaker) SetVolume(gain float64) { s.Volume = gain }

// Status implements [studio.Speaker].
func (*Speaker) Status() speaker.Status { return speaker.Status{State: speaker.Playing} }

// Retry implements [studio.Speaker].
func (*Speaker) Retry() {}

// Open returns a studio of some paths, playing in Live with seed 1, as the window opens it.
func Open(t testing.TB, paths ...string) (*studio.Studio, *Speaker) {
	t.Helper()
	return OpenWith(t, document.Store{Dir: t.TempDir()}, paths...)
}

// OpenWith is like [Open], with a store that may be another studio's too.
func OpenWith(t testing.TB, store document.Store, paths ...string) (*studio.Studio, *Speaker) {
	t.Helper()
	options := assets.Options{Game: "none"}
	catalog, err := assets.Open(paths, options)
	if err != nil {
		t.Fatal(err)
	}
	lib, heard := library.New(catalog, options), &Speaker{}
	t.Cleanup(lib.Close)
	setup := engine.Setup{Seed: 1, Cast: subject.Default(catalog).Cast(catalog), Behavior: pets.Walk, Facing: pets.Down}
	s := studio.New(lib, heard, studio.Start{Setup: setup, Company: len(paths) == 0, Store: store})
	t.Cleanup(s.Close)
	return s, heard
}

// Show drives one panel of a studio, in a window of that size.
func Show(t testing.TB, s *studio.Studio, draw func(*ui.Context, ui.Rect), width, height int) *uitest.Driver {
	return uitest.New(t, uitest.Func(func(c *ui.Context) {
		s.Update(c.Elapsed())
		c.Fill(c.Bounds(), ui.Panel)
		draw(c, c.Bounds())
	}), width, height)
}

// Until updates a studio, without playing it, until done is true. It fails the
// test after ten seconds.
func Until(t testing.TB, s *studio.Studio, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(10 * time.Second); !done(); s.Update(0) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
		time.Sleep(time.Millisecond)
	}
}
