package studio

import (
	"petpreview/cmd/preview/internal/gui/library"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/timing"
	"petpreview/engine"
)

// CompareKind is what makes reel B differ from reel A.
type CompareKind int

// The kinds of comparison.
const (
	NoComparison CompareKind = iota
	TwoBreeds                // B is another breed or skin
	LastSave                 // B is the files as they were before the last save
	BothRules                // B plays by the other rule set
	WithoutTrial             // B has the timings in the files
)

// Comparison says what is compared.
type Comparison struct {
	Kind CompareKind
	With subject.Subject // for TwoBreeds
}

// Comparison returns what is being compared.
func (s *Studio) Comparison() Comparison { return s.compare }

// Compare changes what is compared. Both reels start over, so that they are in step.
func (s *Studio) Compare(c Comparison) {
	s.compare, s.swapped = c, false
	if c.Kind == NoComparison {
		s.live.reels = s.live.reels[:1]
		s.rehearseAgain()
		return
	}
	s.Restart()
}

// Swap brings the other reel to the front.
func (s *Studio) Swap() { s.swapped = !s.swapped && s.compare.Kind != NoComparison }

// side is what one reel is made from.
type side struct {
	label   string
	version *library.Version
	rules   engine.Rules
	chosen  subject.Subject
	look    subject.Subject // stands in for the chosen animal
	trial   timing.Trial
}

func (s *Studio) sides() []side {
	a := side{version: s.Library.Current(), rules: s.rules, chosen: s.subject, look: s.subject, trial: s.trial}
	b := a
	switch s.compare.Kind {
	case NoComparison:
		return []side{a}
	case TwoBreeds:
		b.look = s.compare.With
		b.look.Age = a.look.Age
		a.label, b.label = a.look.Label(), b.look.Label()
	case LastSave:
		b.version = s.Library.Previous()
		a.label, b.label = "Now", "Before the last save"
	case BothRules:
		b.rules = engine.Wiki - a.rules
		a.label, b.label = rulesLabel(a.rules), rulesLabel(b.rules)
	case WithoutTrial:
		b.trial = nil
		a.label, b.label = "With the trial timings", "As in the files"
	}
	return []side{a, b}
}

func rulesLabel(r engine.Rules) string {
	if r == engine.Game {
		return "What the game does"
	}
	return "What the wiki says"
}

// cast returns an animal as this side has it.
func (d side) cast(who subject.Subject) engine.Cast {
	if who == d.chosen {
		who = d.look
	}
	cast := who.Cast(d.version.Catalog)
	if cast.Kind() == engine.Pet && who.SameType(d.chosen) {
		cast.Pet = d.trial.Apply(cast.Pet)
	}
	return cast
}

// adapt returns an input with any animal in it cast as this side has it.
func (d side) adapt(in engine.Input) engine.Input {
	switch in := in.(type) {
	case engine.Add:
		in.Cast = d.cast(subject.Of(in.Cast))
		return in
	case engine.Recast:
		in.Cast = d.cast(subject.Of(in.Cast))
		return in
	default:
		return in
	}
}

// reel starts a reel of this side from its opening inputs.
func (d side) reel(scene engine.Scene, seed uint64, inputs []engine.Timed) *Reel {
	adapted := make([]engine.Timed, len(inputs))
	for i, t := range inputs {
		adapted[i] = engine.Timed{Tick: t.Tick, Input: d.adapt(t.Input)}
	}
	return &Reel{History: engine.NewHistory(engine.New(scene, d.rules, seed), adapted...), side: d}
}
