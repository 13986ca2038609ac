// Package studiotest opens a studio for tests, with no game, display or sound device.
package studiotest

import (
	"fmt"
	"testing"
	"time"

	"petpreview/assets"
	"petpreview/audio"
	"petpreview/audio/speaker"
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
}

// Play implements [studio.Speaker].
func (s *Speaker) Play(cue string, rate, _ float64) {
	if rate != 1 {
		cue += fmt.Sprintf(" x%.3g", rate)
	}
	s.Played = append(s.Played, cue)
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
	options := assets.Options{Game: "none"}
	catalog, err := assets.Open(paths, options)
	if err != nil {
		t.Fatal(err)
	}
	lib, heard := library.New(catalog, options), &Speaker{}
	t.Cleanup(lib.Close)
	setup := engine.Setup{Seed: 1, Cast: subject.Default(catalog).Cast(catalog), Behavior: pets.Walk, Facing: pets.Down}
	return studio.New(lib, heard, studio.Start{Setup: setup, Company: len(paths) == 0}), heard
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
