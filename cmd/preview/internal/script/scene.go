package script

import (
	"slices"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/words"
	"petpreview/engine"
	"petpreview/pets"
)

// DefaultOwner is the owner who is present unless the user names another.
const DefaultOwner = "me"

// Scene is a scene file that has been parsed.
type Scene struct {
	file     sceneFile
	warnings []pets.Problem
}

type sceneFile struct {
	sceneHead
	Animals     []savedAnimal
	TameChoices []choice
}

type sceneHead struct {
	header
	Player *engine.Tile `json:",omitempty"`
	Toy    *engine.Tile `json:",omitempty"`
	Lure   *engine.Tile `json:",omitempty"`
}

// savedAnimal is an animal of a scene: the members of the step that adds it, its
// exact Position, and whether it follows.
type savedAnimal struct {
	step
	Follows bool `json:",omitempty"`
}

// choice is an [engine.TameChoice] as a file has it.
type choice struct {
	Source pets.Source `json:"-"`

	Owner  string
	Place  string
	SaveID string `json:"SaveId"`
	Tame   bool
}

func choicesOf(kept []engine.TameChoice) (choices []choice) {
	for _, c := range kept {
		choices = append(choices, choice{Owner: c.Owner, Place: c.Place, SaveID: c.SaveID, Tame: c.Tame})
	}
	return choices
}

func (c *codec) choices(written []choice) (kept []engine.TameChoice) {
	counts := map[string]int{}
	for i, w := range written {
		counts[w.Owner]++
		switch err := engine.CheckOwner(w.Owner); {
		case err != nil:
			c.fail(w.Source.Of("Owner"), "Owner is wrong: %v.", err)
		case w.Place == "" || w.SaveID == "" || !w.Source.Has("Tame"):
			c.fail(w.Source.At, "A tame choice needs a Place, a SaveId and Tame.")
		case counts[w.Owner] > engine.ChoicesPerOwner || i >= engine.ChoicesInAll:
			c.fail(w.Source.At, "There may be at most %s tame choices an owner, and %s in all.",
				words.Number(engine.ChoicesPerOwner), words.Number(engine.ChoicesInAll))
		}
		kept = append(kept, engine.TameChoice{Owner: w.Owner, Place: w.Place, SaveID: w.SaveID, Tame: w.Tame})
	}
	return kept
}

// ReadScene parses a scene. The error says where the file is wrong, and why.
func ReadScene(path string) (*Scene, error) {
	file, warnings, err := read[sceneFile](path, "scene")
	if err != nil {
		return nil, err
	}
	if file.Version == 0 || len(file.Animals) == 0 {
		return nil, problem(file.Source.At, "This is not a scene: it needs a Version and some Animals.")
	}
	c := &codec{}
	if c.choices(file.TameChoices); c.err != nil {
		return nil, c.err
	}
	return &Scene{file, warnings}, nil
}

// Climate is like [Script.Climate].
func (s *Scene) Climate() (engine.Season, engine.Weather) { return s.file.climate() }

// Over returns a run that starts with the scene, in which one owner is present.
// Whatever the file leaves out comes from base.
func (s *Scene) Over(base Run, catalog *assets.Catalog, owner string) (Run, error) {
	f := &s.file
	c := &codec{kinds: kinds(), catalog: catalog, warnings: slices.Concat(base.Warnings, s.warnings)}
	run := f.over(c, base)

	inputs := []engine.Input{engine.Loading}
	for i, r := range f.Animals {
		inputs = append(inputs, r.inputs(c, engine.ID(i+1))...)
	}
	for _, placed := range []struct {
		field string
		at    *engine.Tile
		input func(pets.Optional[engine.Tile]) engine.Input
	}{
		{"Player", f.Player, func(at pets.Optional[engine.Tile]) engine.Input { return engine.Stand{At: at} }},
		{"Toy", f.Toy, func(at pets.Optional[engine.Tile]) engine.Input { return engine.Lay{Thing: engine.Toy, At: at} }},
		{"Lure", f.Lure, func(at pets.Optional[engine.Tile]) engine.Input { return engine.Lay{Thing: engine.Lure, At: at} }},
	} {
		if placed.at != nil {
			c.reach(f.Source.Of(placed.field), *placed.at)
			inputs = append(inputs, placed.input(pets.Some(*placed.at)))
		}
	}
	inputs = append(inputs, engine.Join{Owner: owner}, engine.Restore{Choices: c.choices(f.TameChoices)})
	for i, r := range f.Animals {
		if r.Follows { // only now that its choice may have tamed it
			inputs = append(inputs, engine.Follow{Animal: engine.ID(i + 1)})
		}
	}

	run.Inputs, run.Warnings = nil, c.warnings
	for _, in := range append(inputs, engine.Open) {
		run.Inputs = append(run.Inputs, engine.Timed{Input: in})
	}
	return run, c.err
}

func (r savedAnimal) inputs(c *codec, id engine.ID) []engine.Input {
	r.Order, r.Do = "", "Add"
	if r.At == nil && r.Position != nil {
		r.At = new(engine.TileAt(*r.Position))
	}
	inputs := []engine.Input{c.decode(r.step)}
	if r.Facing != nil { // again, since its behaviour may have turned it
		inputs = append(inputs, engine.Face{Animal: id, Facing: *r.Facing})
	}
	if r.Position != nil {
		inputs = append(inputs, engine.Put{Animal: id, Position: *r.Position})
	}
	return inputs
}

// WriteScene saves a world as a scene, whole or not at all, without the tame
// choices that no longer hold. It replaces only a scene that it can read.
func WriteScene(path string, w *engine.World) error {
	w = w.Clone()
	w.Apply(engine.Saving)

	head := sceneHead{header: headerOf(Recipe{Scene: w.Scene(), Rules: w.Rules(), Seed: w.Seed()})}
	if p := w.Player(); p.Present() {
		head.Player = new(p.Tile())
	}
	if tile, ok := w.Thing(engine.Toy); ok {
		head.Toy = &tile
	}
	if tile, ok := w.Thing(engine.Lure); ok {
		head.Lure = &tile
	}
	var animals []savedAnimal
	c := &codec{kinds: kinds(), writing: true}
	for a := range w.Animals() {
		add := engine.Add{Cast: a.Cast(), Behavior: a.Behavior(), SaveID: pets.Some(a.SaveID()), Wild: a.WildByNature()}
		r := savedAnimal{step: c.encode(add), Follows: a.Following()}
		r.Do, r.Facing, r.Position = "", new(a.Facing()), new(a.Position())
		animals = append(animals, r)
	}

	doc := document{}
	doc.members(head)
	list(&doc, "Animals", animals)
	list(&doc, "TameChoices", choicesOf(w.TameChoices()))
	return doc.save(path, func() error {
		_, err := ReadScene(path)
		return err
	})
}
