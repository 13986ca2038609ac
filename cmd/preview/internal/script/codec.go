package script

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/words"
	"petpreview/engine"
	"petpreview/pets"
)

const (
	// mostAnimals is how many a file may add.
	mostAnimals = 2000

	// farthest is how far from the origin a file may put anything.
	farthest pets.Tiles = 1_000_000
)

// codec copies between steps and inputs, one way or the other, so that each kind
// of step is described once. It keeps the first error.
type codec struct {
	writing bool
	kinds   []kind
	step    *step

	// These are for reading.
	catalog *assets.Catalog
	scene   engine.Scene  // as last set
	casts   []engine.Cast // of the animals so far

	warnings []pets.Problem
	err      error
}

func (c *codec) fail(at pets.Position, format string, args ...any) {
	if c.err == nil {
		c.err = problem(at, format, args...)
	}
}

func (c *codec) warn(field, format string, args ...any) {
	p := problem(c.step.Source.Of(field), format, args...)
	p.Severity = pets.Warning
	c.warnings = append(c.warnings, p)
}

func (c *codec) decode(s step) engine.Input {
	c.step = &s
	if (s.Order == "") == (s.Do == "") {
		c.fail(s.Source.At, "A step needs either an Order or something to Do.")
	}
	if c.err != nil {
		return nil
	}
	k, ok := c.find(s.Order + s.Do)
	switch {
	case s.Order != "" && !k.order:
		// Like an order with a bad value, it is refused in the run.
		hint := words.Suggest(s.Order, namesOf(orders()))
		if ok {
			hint = fmt.Sprintf(`Did you mean "Do": %q?`, k.name)
		}
		c.warn("Order", "There is no order %q. %s", s.Order, hint)
		k = order(engine.Verb(s.Order))
	case !ok:
		c.fail(s.Source.Of("Do"), "There is no step %q. %s", s.Do, words.Suggest(s.Do, namesOf(actionSteps())))
		return nil
	}
	in := k.decode(c)
	c.track(in)
	return in
}

// find returns the kind of step that has a name, in any letter case.
func (c *codec) find(name string) (kind, bool) {
	for _, k := range c.kinds {
		if strings.EqualFold(k.name, strings.TrimSpace(name)) {
			return k, true
		}
	}
	return kind{}, false
}

func (c *codec) encode(in engine.Input) step {
	c.step = &step{}
	for _, k := range c.kinds {
		if k.encode(c, in) {
			return *c.step
		}
	}
	c.err = cmp.Or(c.err, fmt.Errorf("a script has no step for %T", in))
	return step{}
}

// track keeps up with who is in the scene.
func (c *codec) track(in engine.Input) {
	switch in := in.(type) {
	case engine.Add:
		c.casts = append(c.casts, in.Cast)
		if len(c.casts) > mostAnimals {
			c.fail(c.step.Source.At, "A file may have at most %s.", words.Count(mostAnimals, "animal"))
		}
	case engine.Recast:
		if c.has(in.Animal) {
			c.casts[in.Animal-1] = in.Cast
		}
	}
}

func (c *codec) has(id engine.ID) bool { return id >= 1 && int(id) <= len(c.casts) }

// oneOf returns the index of the name that a value is, in any letter case.
func (c *codec) oneOf(source pets.Source, field, value string, names ...string) int {
	i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, strings.TrimSpace(value)) })
	if i < 0 {
		c.fail(source.Of(field), "%s must be %s, not %q.", field, words.List(names, "or", len(names)), value)
	}
	return max(i, 0)
}

// parsed returns what a member's text stands for.
func parsed[T any](c *codec, source pets.Source, field, text string, parse func(string) (T, error)) T {
	value, err := parse(text)
	if err != nil {
		c.fail(source.Of(field), "%s is wrong: %v.", field, err)
	}
	return value
}

// link joins a member that is left out when it has its usual value.
func link[T comparable](c *codec, member **T, value *T, usual T) {
	switch {
	case c.writing && *value != usual:
		*member = value
	case c.writing:
	case *member == nil:
		*value = usual
	default:
		*value = **member
	}
}

// need joins a member that must be there.
func need[T any](c *codec, field string, member **T, value *T) {
	switch {
	case c.writing:
		*member = value
	case *member == nil:
		c.fail(c.step.Source.At, "%s needs a value for %s.", cmp.Or(c.step.Order, c.step.Do), field)
	default:
		*value = **member
	}
}

// maybe joins a member that is left out when the value is unset.
func maybe[T any](c *codec, member **T, value *pets.Optional[T]) {
	if c.writing && value.Set {
		*member = &value.Value
	} else if !c.writing && *member != nil {
		*value = pets.Some(**member)
	}
}

// named joins a member that gives a number by its name.
func named[T ~uint8 | ~int](c *codec, field string, member **string, value *T, names ...string) {
	name := names[int(*value)%len(names)]
	need(c, field, member, &name)
	*value = T(c.oneOf(c.step.Source, field, name, names...))
}

// animal joins the id of the animal that a step other than an order is for.
func (c *codec) animal(id *engine.ID) {
	link(c, &c.step.Animal, (*animalID)(id), 1)
	if c.writing {
		c.step.Animal = (*animalID)(id)
	} else if !c.has(*id) {
		c.warn("Animal", "This step does nothing, since that animal has not been added by then.")
	}
}

func (c *codec) owner(id *string) {
	need(c, "Owner", &c.step.Owner, id)
	if err := engine.CheckOwner(*id); err != nil {
		c.fail(c.step.Source.Of("Owner"), "Owner is wrong: %v.", err)
	}
}

func (c *codec) tile(at *pets.Optional[engine.Tile]) {
	maybe(c, &c.step.At, at)
	c.reach(c.step.Source.Of("At"), at.Value)
}

func (c *codec) reach(at pets.Position, t engine.Tile) {
	if !c.writing && max(t.X, -t.X, t.Y, -t.Y) > farthest {
		c.fail(at, "That is more than %s from the middle of the world.", words.Count(farthest, "tile"))
	}
}

// cast joins the ids that say what an animal is.
func (c *codec) cast(cast *engine.Cast) {
	s := c.step
	if c.writing {
		ids := subject.Of(*cast).IDs()
		s.Pet, s.Breed, s.FarmAnimal, s.Skin, s.Age = ids.Pet, ids.Breed, ids.Animal, ids.Skin, string(ids.Age)
		s.Horse = ids.Horse
		return
	}
	var age pets.Age
	if s.Age != "" {
		ages := []string{string(pets.Baby), string(pets.Adult), string(pets.Harvested)}
		age = pets.Age(ages[c.oneOf(s.Source, "Age", s.Age, ages...)])
	}
	who, typeField, lookField := subject.Pet(s.Pet, s.Breed), "Pet", "Breed"
	switch {
	case s.Horse && s.Pet+s.FarmAnimal == "":
		who, typeField, lookField = subject.HorseIn(c.catalog, s.Skin), "Horse", "Skin"
	case s.Horse, (s.Pet == "") == (s.FarmAnimal == ""):
		c.fail(s.Source.At, `An animal needs one of Pet, FarmAnimal and "Horse": true.`)
	case s.FarmAnimal != "":
		who, typeField, lookField = subject.FarmAnimal(s.FarmAnimal, s.Skin).At(age), "FarmAnimal", "Skin"
	}
	*cast = who.Cast(c.catalog)
	switch found := subject.Of(*cast); {
	case !found.SameType(who):
		c.unknown(typeField, who.Type, subject.Types(c.catalog), func(s subject.Subject) string { return s.Type })
	case who.Look != "" && found.Look != who.Look:
		c.unknown(lookField, who.Look, who.Looks(c.catalog), func(s subject.Subject) string { return s.Look })
	}
}

func (c *codec) unknown(field, id string, known []subject.Subject, idOf func(subject.Subject) string) {
	var ids []string
	for _, s := range known {
		ids = append(ids, idOf(s))
	}
	c.fail(c.step.Source.Of(field), "The files that are open have no %s %q. %s", field, id, words.Suggest(id, ids))
}

// behavior warns of one that an animal lacks. That is no error, since the game
// lets a pet enter anything.
func (c *codec) behavior(cast engine.Cast, id string) {
	if known := cast.Behaviors(); id != pets.Walk && !slices.Contains(known, id) {
		c.warn("Behavior", "%s has no behaviour %q, and will only stand there. %s", cast.Name(), id, words.Suggest(id, known))
	}
}
