// Package script reads and writes the two kinds of file that stage a run. A
// script is input by tick, and replays exactly. A scene is who is where at one
// moment, with the tame choices.
//
// Both are JSON, read as leniently as a pack's, and carry a version. Both name
// animals by their ids, so they play whatever data is loaded.
package script

import (
	"cmp"
	"slices"

	"petpreview/assets"
	"petpreview/engine"
	"petpreview/pets"
)

// Recipe is a run that can be replayed exactly: a witness, a script or a scene.
type Recipe struct {
	Scene  engine.Scene
	Rules  engine.Rules
	Seed   uint64
	Inputs []engine.Timed // those at tick 0 must add an animal
}

// Run is a recipe as a file gives it.
type Run struct {
	Recipe

	Ticks    pets.Ticks     // how long it is meant to last, or 0
	Warnings []pets.Problem // what the file has that does nothing
}

// ticksAfterLastStep is how long a script goes on after its last step, unless it says.
const ticksAfterLastStep = 3 * pets.TicksPerSecond

// RunOf returns the run that a setup starts.
func RunOf(setup engine.Setup) Run {
	run := Run{Recipe: Recipe{Scene: setup.Scene, Rules: setup.Rules, Seed: setup.Seed}}
	for _, in := range setup.Inputs() {
		run.Inputs = append(run.Inputs, engine.Timed{Input: in})
	}
	return run
}

// History returns the run at tick 0.
func (r Run) History() *engine.History {
	return engine.NewHistory(engine.New(r.Scene, r.Rules, r.Seed), r.Inputs...)
}

// FirstAnimal returns the run's first animal.
func (r Run) FirstAnimal() engine.Cast {
	return r.Inputs[slices.IndexFunc(r.Inputs, adds)].Input.(engine.Add).Cast
}

// WithFirstAnimal returns the run with another animal as its first.
func (r Run) WithFirstAnimal(cast engine.Cast) Run {
	r.Inputs = slices.Clone(r.Inputs)
	first := &r.Inputs[slices.IndexFunc(r.Inputs, adds)]
	add := first.Input.(engine.Add)
	add.Cast = cast
	first.Input = add
	return r
}

func adds(t engine.Timed) bool {
	_, ok := t.Input.(engine.Add)
	return ok
}

// Script is a script file that has been parsed.
type Script struct {
	file     scriptFile
	warnings []pets.Problem
}

type scriptFile struct {
	header
	Ticks   pets.Ticks
	Opening []step // in place of the chosen animal and the player
	Steps   []step
}

// Read parses a script. The error says where the file is wrong, and why.
func Read(path string) (*Script, error) {
	file, warnings, err := read[scriptFile](path, "script")
	if err != nil {
		return nil, err
	}
	// A header alone is a script in which nothing is done. With members that a
	// script does not have, it is some other file.
	if !file.Source.Has("Steps") && !file.Source.Has("Opening") && len(warnings) > 0 {
		return nil, problem(file.Source.At, "This is not a script: it has no Steps.")
	}
	return &Script{file, warnings}, nil
}

// Climate returns the season and the weather that the script names, if it does, for
// the packs that depend on them.
func (s *Script) Climate() (engine.Season, engine.Weather) { return s.file.climate() }

// Over returns the script's run. Whatever the script leaves out comes from base.
func (s *Script) Over(base Run, catalog *assets.Catalog) (Run, error) {
	f := &s.file
	c := &codec{kinds: kinds(), catalog: catalog, warnings: slices.Concat(base.Warnings, s.warnings)}
	run := f.over(c, base)
	if len(f.Opening) > 0 {
		run.Inputs = nil
	}
	for _, t := range run.Inputs {
		c.track(t.Input)
	}
	for _, opening := range f.Opening {
		run.Inputs = append(run.Inputs, engine.Timed{Input: c.decode(opening)})
	}
	if len(c.casts) == 0 {
		c.fail(f.Source.Of("Opening"), "The Opening must add an animal.")
	}
	steps := slices.Clone(f.Steps)
	slices.SortStableFunc(steps, func(a, b step) int { return cmp.Compare(a.tick(), b.tick()) })
	for _, step := range steps {
		if step.tick() < 0 {
			c.fail(step.Source.Of("Tick"), "Tick must be 0 or more.")
		}
		run.Inputs = append(run.Inputs, engine.Timed{Tick: step.tick(), Input: c.decode(step)})
		run.Ticks = step.tick() + ticksAfterLastStep
	}
	if f.Ticks < 0 {
		c.fail(f.Source.Of("Ticks"), "Ticks must be 0 or more.")
	}
	run.Ticks, run.Warnings = cmp.Or(f.Ticks, run.Ticks), c.warnings
	return run, c.err
}

// Write saves a run as a script, whole or not at all. It replaces only a script
// that it can read.
func Write(path string, run Run) error {
	opening := 0
	for i, t := range run.Inputs {
		if t.Tick == 0 && adds(t) {
			opening = i + 1
		}
	}
	c := &codec{kinds: kinds(), writing: true}
	steps := make([]step, len(run.Inputs))
	for i, t := range run.Inputs {
		steps[i] = c.encode(t.Input)
		if i >= opening {
			steps[i].Tick = &t.Tick
		}
	}
	if c.err != nil {
		return c.err
	}
	head := struct {
		header
		Ticks pets.Ticks `json:",omitempty"`
	}{headerOf(run.Recipe), run.Ticks}
	doc := document{}
	doc.members(head)
	list(&doc, "Opening", steps[:opening])
	list(&doc, "Steps", steps[opening:])
	return doc.save(path, func() error {
		_, err := Read(path)
		return err
	})
}
