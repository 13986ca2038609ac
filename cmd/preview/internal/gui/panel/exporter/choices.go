package exporter

import (
	"slices"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/atomicfile"
	"petpreview/cmd/preview/internal/export"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/timing"
	"petpreview/engine"
	"petpreview/pets"
	"petpreview/render"
)

// content is what an export is of.
type content int

const (
	oneLoop content = iota
	stretch
	wholeScene
	contactSheet
	lineUp
	eachBreed
)

var contentNames = []string{
	oneLoop:      "This behaviour, looped",
	stretch:      "The animal, as it played",
	wholeScene:   "The scene, as it played",
	contactSheet: "Contact sheet",
	lineUp:       "Line-up of all breeds",
	eachBreed:    "A file for each breed",
}

// choices is everything about an export that the user picks. It names the animal
// by its ids, so that the same choices follow the files as they are saved.
type choices struct {
	who      subject.Subject
	behavior string
	facing   pets.Direction

	content    content
	format     export.Format
	scale      int
	background render.Backdrop // empty for the format's own
	seconds    int             // of a stretch, unless a section is being looped
	replace    bool            // the files of each breed
}

func (ch choices) recorded() bool { return ch.content == stretch || ch.content == wholeScene }

// formats returns those that suit the content.
func (ch choices) formats() []export.Format {
	if ch.content == contactSheet {
		return []export.Format{export.PNG}
	}
	return slices.DeleteFunc(export.Formats(), func(f export.Format) bool {
		return f == export.WAV && ch.content == lineUp
	})
}

// span returns the ticks of a recorded export: the present for a still, else the
// section that is looped, else the last so many seconds.
func (ch choices) span(s *studio.Studio) timing.Span {
	now := s.Tick()
	switch section, looping := s.Section(); {
	case ch.format == export.PNG:
		return timing.Span{From: now, To: now + 1}
	case looping:
		return section
	}
	length := pets.Ticks(ch.seconds) * pets.TicksPerSecond
	from := max(s.Recorded().From, now-length)
	return timing.Span{From: from, To: from + length}
}

// job returns the export of what the studio shows now.
func (ch choices) job(s *studio.Studio) export.Job {
	job := export.Job{Assets: s.Catalog(), Format: ch.format, Scale: ch.scale, Background: ch.background, Hats: s.Hats}
	setup := engine.Setup{Rules: s.Rules(), Seed: s.Seed(), Cast: s.CastOf(ch.who),
		Behavior: ch.behavior, Facing: ch.facing}
	switch ch.content {
	case oneLoop:
		job.Takes = []export.Take{export.Loop(setup)}
	case stretch, wholeScene:
		job.Takes = []export.Take{export.Cut(s.Front().History, s.Focus(), ch.span(s))}
	case contactSheet:
		job.Takes = export.Behaviors(setup)
	case lineUp, eachBreed:
		for _, look := range ch.who.Looks(s.Catalog()) {
			setup.Cast = s.CastOf(look)
			job.Takes = append(job.Takes, export.Loop(setup))
		}
	}
	job.Layout = map[content]export.Layout{wholeScene: export.Stage, contactSheet: export.ContactSheet,
		lineUp: export.LineUp}[ch.content]
	return job
}

// fileName suggests what to call the export.
func (ch choices) fileName(c *assets.Catalog) string {
	name := ch.who.Label(c)
	switch ch.content {
	case oneLoop:
		name += "-" + ch.behavior
	case contactSheet:
		name += "-timings"
	case lineUp, eachBreed:
		name = ch.who.Type
	}
	return atomicfile.SafeName(name) + string(ch.format)
}
