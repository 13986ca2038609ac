package export

import (
	"errors"
	"fmt"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/engine"
	"petpreview/pets"
)

// Spread is a way to show one look several times over, side by side in a [LineUp].
type Spread int

// The spreads.
const (
	Once         Spread = iota
	AllBehaviors        // in the setup's facing
	AllFacings          // of the setup's behaviour
	AllAges             // the baby beside the adult, and the harvested adult if that looks different
	WithOriginal        // the game's own look beside the one that the paths give
)

const standInCaption = "stand-in"

// Takes returns those that show a setup's animal, each of which is made by cut.
func (s Spread) Takes(c *assets.Catalog, setup engine.Setup, cut func(engine.Setup) Take) (takes []Take, _ error) {
	who := subject.Of(setup.Cast)
	add := func(caption string, change func(*engine.Setup)) *Take {
		one := setup
		change(&one)
		t := cut(one)
		t.caption, t.group = caption, who
		takes = append(takes, t)
		return &takes[len(takes)-1]
	}
	switch s {
	case Once:
		return []Take{cut(setup)}, nil
	case AllBehaviors:
		for _, behavior := range setup.Cast.Behaviors() {
			add(behavior, func(s *engine.Setup) { s.Behavior = behavior })
		}
	case AllFacings:
		for _, facing := range []pets.Direction{pets.Down, pets.Right, pets.Up, pets.Left} {
			add(facing.String(), func(s *engine.Setup) { s.Facing = facing })
		}
	case AllAges:
		if who.Kind != engine.FarmAnimal {
			return nil, fmt.Errorf("%s has no baby to show: only farm animals grow up", setup.Cast.Name())
		}
		adult := who.At(pets.Adult).Cast(c).Sheet().Asset
		for _, age := range []pets.Age{pets.Baby, pets.Adult, pets.Harvested} {
			if cast := who.At(age).Cast(c); age != pets.Harvested || cast.Sheet().Asset != adult {
				add(string(age), func(s *engine.Setup) { s.Cast = cast })
			}
		}
	case WithOriginal:
		base, err := c.Unpatched()
		if err != nil {
			return nil, err
		}
		original, caption := who.Cast(base), "original"
		if !subject.Of(original).SameType(who) {
			return nil, errors.New(setup.Cast.Name() + " is not one of the game's animals, so it has no original")
		}
		if base.Picture(original.Sheet().Asset).Origin == assets.FromStandIn {
			caption = standInCaption
		}
		add(caption, func(s *engine.Setup) { s.Cast = original }).catalog = base
		add(repaintCaption(who, subject.Of(original)), func(*engine.Setup) {})
	}
	return takes, nil
}

// repaintCaption is empty for a new breed or skin, which goes by its own name.
func repaintCaption(who, original subject.Subject) string {
	if who == original {
		return "repaint"
	}
	return ""
}

// groups returns the takes in runs that were made of one look.
func (j Job) groups() (groups [][]Take) {
	start := 0
	for i, t := range j.Takes {
		if i+1 == len(j.Takes) || t.group == (subject.Subject{}) || j.Takes[i+1].group != t.group {
			groups, start = append(groups, j.Takes[start:i+1]), i+1
		}
	}
	return groups
}
