package engine_test

import (
	"fmt"
	"strconv"
	"testing"

	"petpreview/engine"
	"petpreview/pets"
)

// save returns the choices that saving the scene keeps.
func (y yard) save() []engine.TameChoice {
	y.Apply(engine.Saving, engine.Open)
	return y.TameChoices()
}

// load returns a field with a cat for each save id, where "me" is present.
func load(t *testing.T, choices []engine.TameChoice, saveIDs ...string) yard {
	y := yardOf(t, engine.New(engine.Scene{}, engine.Game, 1))
	y.Apply(engine.Join{Owner: "me"})
	for _, id := range saveIDs {
		y.Apply(engine.Add{Cast: castOf(biddable()), Behavior: "Loaf", SaveID: pets.Some(id)})
	}
	y.Apply(engine.Restore{Choices: choices})
	return y
}

func (y yard) tameness() string {
	var all []bool
	for a := range y.Animals() {
		all = append(all, a.Tame())
	}
	return fmt.Sprint(all)
}

// elsewhere returns n choices of an owner's, for animals that are not loaded.
func elsewhere(owner string, n int) (choices []engine.TameChoice) {
	for i := range n {
		choices = append(choices, engine.TameChoice{Owner: owner, Place: "farm", SaveID: strconv.Itoa(i)})
	}
	return choices
}

func TestSetTameSetsTheFlagAndAnAddedAnimalBringsItsOwn(t *testing.T) {
	eachKind(t, func(t *testing.T, y yard) {
		obeys(t, y.me.SetTame(1, false))
		y.Apply(engine.Add{Cast: biddableHen(), Wild: true}, engine.Add{Cast: biddableHen()})
		expect(t, "tame", y.tameness(), "[false false true]")
		expect(t, "choices", fmt.Sprint(y.TameChoices()), "[{me field 1 false}]")
		obeys(t, y.me.SetTame(1, true))
		expect(t, "tame", y.tameness(), "[true false true]")
	})
}

func TestAChoiceComesBackWithItsPlaceAndSaveID(t *testing.T) {
	y := load(t, nil, "a", "b", "")
	obeys(t, y.me.SetTame(2, false), y.me.SetTame(3, false))
	saved := y.save()
	expect(t, "saved", fmt.Sprint(saved), "[{me field b false}]")
	expect(t, "tame after a load", load(t, saved, "b", "a", "").tameness(), "[false true true]")

	y.Apply(engine.SetScene{Scene: engine.Scene{Place: engine.Floor()}})
	y.me.SetTame(2, true)
	y.Apply(engine.SetScene{})
	expect(t, "tame, back in the field", y.tameness(), "[true false false]")

	y = load(t, nil, "")
	obeys(t, y.me.SetTame(1, false), y.me.Clear())
}

func TestAnAbsentOwnersChoiceIsKeptButNotApplied(t *testing.T) {
	y := load(t, []engine.TameChoice{{Owner: "you", Place: "field", SaveID: "a"}}, "a")
	expect(t, "tame", y.tameness(), "[true]")
	y = load(t, y.save(), "a")
	y.Apply(engine.Join{Owner: "you"})
	expect(t, "tame once the owner is back", y.tameness(), "[false]")
}

func TestChoicesAreLimitedByOwnerAndInAll(t *testing.T) {
	y := load(t, append(elsewhere("me", 1023), elsewhere("gone", 1024)...), "a", "b")
	obeys(t, y.me.SetTame(1, true))
	refuses(t, engine.OwnerFull, y.me.SetTame(2, false))
	obeys(t, y.me.SetTame(1, false), y.you.SetTame(2, true))
	expect(t, "tame", y.tameness(), "[false true]")

	var many []engine.TameChoice
	for owner := range 16 {
		many = append(many, elsewhere(strconv.Itoa(owner), 1024)...)
	}
	y = load(t, many[1:], "a", "b")
	obeys(t, y.me.SetTame(1, true))
	refuses(t, engine.ChoicesFull, y.me.SetTame(2, false), y.you.SetTame(2, false))
	obeys(t, y.me.SetTame(1, false))
	expect(t, "state", fmt.Sprint(y.tameness(), len(y.save())), "[false true]16384")
	expect(t, "restored of too many", len(load(t, elsewhere("me", 2000)).TameChoices()), 1024)
}

func TestSavingDropsTheChoicesThatTheWorldOverrode(t *testing.T) {
	y := load(t, elsewhere("me", 1), "startled", "lured", "kept")
	obeys(t, y.me.SetTame(1, true), y.me.SetTame(2, false), y.me.SetTame(3, true))
	y.Apply(lay(engine.Lure, 0, 0))
	advance(y.World, 60)
	y.Apply(engine.Startle{Animal: 1})
	expect(t, "tame", y.tameness(), "[false true true]")
	expect(t, "wild by nature", y.first().WildByNature(), true)
	expect(t, "saved", fmt.Sprint(y.save()), "[{me farm 0 false} {me field kept true}]")
}

func TestAnimalsThatShareASaveIDGetNoChoice(t *testing.T) {
	y := load(t, []engine.TameChoice{{Owner: "me", Place: "field", SaveID: "twin"}}, "twin", "twin")
	expect(t, "tame after a load", y.tameness(), "[true true]")

	y = load(t, nil, "twin", "twin")
	obeys(t, y.me.SetTame(1, false), y.me.SetTame(2, true))
	expect(t, "state", fmt.Sprint(y.tameness(), y.save()), "[false true][]")
	expect(t, "log", fmt.Sprint(y.Events().Log), `[Several animals have the save id "twin", so no tame choice is kept for them.]`)
}

func TestAChoiceGoesToWhicheverAnimalHasItsSaveID(t *testing.T) {
	y := load(t, nil, "a")
	y.me.SetTame(1, false)
	other := load(t, nil)
	other.Apply(engine.Add{Cast: biddableHen(), SaveID: pets.Some("a")}, engine.Restore{Choices: y.save()})
	expect(t, "tame", other.tameness(), "[false]")
}
