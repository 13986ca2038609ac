package studio

import (
	"petpreview/assets"
	"petpreview/cmd/preview/internal/gui/library"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/engine"
)

// CompareKind is what makes playback B differ from playback A.
type CompareKind int

// The kinds of comparison.
const (
	NoComparison CompareKind = iota
	TwoBreeds                // B is another breed or skin
	LastSave                 // B is the files as they were before the last save
	AsOpened                 // B is the files as they were when they were opened
	Original                 // B is the game without the files
	BothRules                // B plays by the other rule set
	AsSaved                  // B is without the unsaved edits
)

// OfPictures reports whether it is the two sides' sheets that differ, and not how they are played.
func (k CompareKind) OfPictures() bool {
	return k == TwoBreeds || k == LastSave || k == AsOpened || k == Original
}

// Comparison says what is compared.
type Comparison struct {
	Kind CompareKind
	With subject.Subject // for TwoBreeds
}

// Comparison returns what is being compared.
func (s *Studio) Comparison() Comparison { return s.compare }

// Compare changes what is compared. Both playbacks start over, so that they are in step.
func (s *Studio) Compare(c Comparison) {
	s.compare, s.swapped = c, false
	if c.Kind == NoComparison {
		s.live.playbacks = s.live.playbacks[:1]
		s.rebuildLoops()
		return
	}
	s.Restart()
}

// Repaints reports whether the chosen animal's sheet takes the place of one of the game's.
func (s *Studio) Repaints() bool {
	original := s.Library.Original().Catalog
	repainted := s.Catalog().Picture(s.Cast().Sheet().Asset).Origin == assets.FromPack
	return repainted && s.subject.Nearest(original).SameType(s.subject)
}

// Swap brings the other playback to the front.
func (s *Studio) Swap() { s.swapped = !s.swapped && s.compare.Kind != NoComparison }

// variant is what one playback is made from.
type variant struct {
	label   string
	version *library.Version
	rules   engine.Rules
	chosen  subject.Subject
	look    subject.Subject // stands in for the chosen animal
}

func (s *Studio) variants() []variant {
	a := variant{version: s.Library.Current(), rules: s.rules, chosen: s.subject, look: s.subject}
	b := a
	switch s.compare.Kind {
	case NoComparison:
		return []variant{a}
	case TwoBreeds:
		b.look = s.compare.With
		b.look.Age = a.look.Age
		a.label, b.label = a.look.Label(s.Catalog()), b.look.Label(s.Catalog())
	case LastSave:
		b.version = s.Library.Previous()
		a.label, b.label = "Now", "Before the last save"
	case AsOpened:
		b.version = s.Library.First()
		a.label, b.label = "Now", "As it was when opened"
	case Original:
		b.version = s.Library.Original()
		a.label, b.label = "Repainted", "The original"
	case BothRules:
		b.rules = engine.Wiki - a.rules
		a.label, b.label = rulesLabel(a.rules), rulesLabel(b.rules)
	case AsSaved:
		b.version = s.Library.Saved()
		a.label, b.label = "With your changes", "As saved"
	}
	return []variant{a, b}
}

func rulesLabel(r engine.Rules) string {
	if r == engine.Game {
		return "What the game does"
	}
	return "What the wiki says"
}

// cast returns an animal as this variant has it.
func (v variant) cast(who subject.Subject) engine.Cast {
	if who == v.chosen {
		who = v.look
	}
	return who.Cast(v.version.Catalog)
}

// adapt returns an input with any animal in it cast as this variant has it.
func (v variant) adapt(in engine.Input) engine.Input {
	switch in := in.(type) {
	case engine.Add:
		in.Cast = v.cast(subject.Of(in.Cast))
		return in
	case engine.Recast:
		in.Cast = v.cast(subject.Of(in.Cast))
		return in
	default:
		return in
	}
}

// playback starts a playback of this variant from its opening inputs.
func (v variant) playback(scene engine.Scene, seed uint64, inputs []engine.Timed) *Playback {
	adapted := make([]engine.Timed, len(inputs))
	for i, t := range inputs {
		adapted[i] = engine.Timed{Tick: t.Tick, Input: v.adapt(t.Input)}
	}
	return &Playback{History: engine.NewHistory(engine.New(scene, v.rules, seed), adapted...), variant: v}
}
