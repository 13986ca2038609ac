package exporter

import (
	"image"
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
	allBehaviors
	allFacings
	allAges
	withOriginal
)

var contentNames = []string{
	oneLoop:      "This behaviour, looped",
	stretch:      "The animal, as it played",
	wholeScene:   "The scene, as it played",
	contactSheet: "Contact sheet",
	lineUp:       "Line-up of the listed breeds",
	eachBreed:    "A file for each breed",
	allBehaviors: "All behaviours",
	allFacings:   "All four facings",
	allAges:      "Baby beside adult",
	withOriginal: "The original beside the repaint",
}

// choices is everything about an export that the user picks. It names the animal
// by its ids, so that the same choices follow the files as they are saved.
type choices struct {
	who      subject.Subject
	behavior string
	facing   pets.Direction
	listed   *Listed

	content    content
	format     export.Format
	scale      int
	background render.Backdrop // empty for the format's own
	seconds    int             // of a stretch, unless a section is being looped
	page       export.Page
	fill       bool // a canvas, whatever the scale
	replace    bool // the files of each breed
}

func (ch choices) recorded() bool { return ch.content == stretch || ch.content == wholeScene }

func (ch choices) fills() bool { return ch.fill && ch.page.Canvas != image.Point{} }

// contents returns those that suit the animal, in the order in which they are offered.
func (ch choices) contents() []content {
	all := []content{
		oneLoop, lineUp, allBehaviors, allFacings, allAges, withOriginal, stretch, wholeScene, contactSheet, eachBreed,
	}
	return slices.DeleteFunc(all, func(what content) bool { return what == allAges && ch.who.Kind != engine.FarmAnimal })
}

var spreads = map[content]export.Spread{
	allBehaviors: export.AllBehaviors, allFacings: export.AllFacings, allAges: export.AllAges,
	withOriginal: export.WithOriginal,
}

func (ch choices) layout() export.Layout {
	switch {
	case ch.content == wholeScene:
		return export.Stage
	case ch.content == contactSheet:
		return export.ContactSheet
	case ch.content == lineUp || spreads[ch.content] != export.Once:
		return export.LineUp
	}
	return export.Cell
}

// formats returns those that suit the content.
func (ch choices) formats() []export.Format {
	if ch.content == contactSheet {
		return []export.Format{export.PNG}
	}
	return slices.DeleteFunc(export.Formats(), func(f export.Format) bool {
		return f == export.WAV && ch.layout() == export.LineUp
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
func (ch choices) job(s *studio.Studio) (job export.Job, err error) {
	job = export.Job{
		Assets: s.Catalog(), Format: ch.format, Layout: ch.layout(), Scale: ch.scale, Background: ch.background,
		Hats: s.Hats, Page: ch.page,
	}
	if ch.fills() {
		job.Scale = 0
	}
	setup := engine.Setup{
		Rules: s.Rules(), Seed: s.Seed(), Cast: s.CastOf(ch.who), Behavior: ch.behavior, Facing: ch.facing,
	}
	switch ch.content {
	case stretch, wholeScene:
		job.Takes = []export.Take{export.Cut(s.Front().History, s.Focus(), ch.span(s))}
	case contactSheet:
		job.Takes = export.Behaviors(setup)
	case lineUp, eachBreed:
		for _, look := range ch.listed.Looks {
			setup.Cast = s.CastOf(look)
			job.Takes = append(job.Takes, export.Loop(setup))
		}
	case allBehaviors:
		cut := export.Loop
		if ch.format == export.PNG {
			cut = export.Midway
		}
		job.Takes, err = export.AllBehaviors.Takes(s.Catalog(), setup, cut)
		job.Takes = slices.DeleteFunc(job.Takes, func(t export.Take) bool {
			return !slices.Contains(ch.listed.Behaviors, t.Caption())
		})
	default:
		job.Takes, err = spreads[ch.content].Takes(s.Catalog(), setup, export.Loop)
	}
	return job, err
}

// fileName suggests what to call the export.
func (ch choices) fileName(c *assets.Catalog) string {
	name := ch.who.Label(c)
	switch ch.content {
	case oneLoop:
		name += "-" + ch.behavior
	case lineUp, eachBreed:
		name = ch.who.Type
	default:
		name += map[content]string{
			contactSheet: "-timings", allBehaviors: "-behaviours", allFacings: "-facings", allAges: "-ages",
			withOriginal: "-compared",
		}[ch.content]
	}
	return atomicfile.SafeName(name) + string(ch.format)
}
