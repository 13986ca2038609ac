package studio

import (
	"petpreview/assets"
	"petpreview/cmd/preview/internal/timing"
	"petpreview/engine"
	"petpreview/pets"
	"petpreview/render"
)

// View is a way of looking at the chosen animal.
type View int

// The views.
const (
	Live       View = iota // the state machine runs free
	Loop                   // one behaviour, over and over
	Treadmill              // the same, over ground that moves
	Gallery                // every behaviour or every breed, in lockstep
	WholeSheet             // the sheet itself, with the cell of a loop lit
)

// Playback is a world on the stage, with its past and its future.
type Playback struct {
	History *engine.History
	Cells   []Cell // what the views other than Live show of it

	variant variant
}

// Label says how the playback differs from the one that it is compared with.
func (r *Playback) Label() string { return r.variant.label }

// Pictures returns the pictures of the version of the files that the playback plays.
func (r *Playback) Pictures() render.Pictures { return r.variant.version }

// Catalog returns the version of the files that the playback plays.
func (r *Playback) Catalog() *assets.Catalog { return r.variant.version.Catalog }

// View returns the present view.
func (s *Studio) View() View { return s.view }

// Show changes the view. Live waits where it is while another view shows.
func (s *Studio) Show(v View) {
	if v == s.view {
		return
	}
	if s.view == Live {
		s.Steer(engine.Steer{})
	}
	s.view = v
	if v == Live {
		s.chooseLive()
	}
	s.startLoops()
}

// Playbacks returns the playbacks on the stage: A, and B while comparing.
func (s *Studio) Playbacks() []*Playback {
	if s.view == Live {
		return s.live.playbacks
	}
	return s.loops.playbacks
}

// Front returns the playback that is heard and described: A, unless they are swapped.
func (s *Studio) Front() *Playback {
	playbacks := s.Playbacks()
	if s.swapped {
		return playbacks[len(playbacks)-1]
	}
	return playbacks[0]
}

// Focus returns the id of the animal that the panels are about.
func (s *Studio) Focus() engine.ID {
	if s.view != Live {
		return s.Front().Cells[s.loops.chosen].Animal
	}
	if s.live.playbacks[0].History.World().Animal(s.live.focus) == nil {
		return 1 // rewound to before it came
	}
	return s.live.focus
}

// Tracker keeps a track of the animal in focus, and records it again only when
// it must. Its zero value is ready to use.
type Tracker struct {
	track    *timing.Track
	covers   timing.Span
	playback *Playback
	animal   engine.ID
	revision int
}

// trackMargin is recorded on either side of what is asked for, so that playing
// on seldom needs a new track.
const trackMargin = 10 * pets.TicksPerSecond

// Track returns a track of the playback in front that covers at least a span, as far
// as that is remembered.
func (t *Tracker) Track(s *Studio, span timing.Span) *timing.Track {
	playback, animal := s.Front(), s.Focus()
	if t.playback != playback || t.animal != animal || t.revision != s.revision || span.From < t.covers.From ||
		span.To > t.covers.To {
		covers := timing.Span{From: span.From - trackMargin, To: span.To + trackMargin}
		*t = Tracker{timing.Record(playback.History, animal, covers), covers, playback, animal, s.revision}
	}
	return t.track
}

// Around returns a track that covers a few seconds either side of the present.
func (t *Tracker) Around(s *Studio) *timing.Track {
	const reach = 5 * pets.TicksPerSecond
	return t.Track(s, timing.Span{From: s.Tick() - reach, To: s.Tick() + reach})
}
