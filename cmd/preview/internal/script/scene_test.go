package script_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"petpreview/cmd/preview/internal/script"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/testkit/packtest"
	"petpreview/engine"
	"petpreview/pets"
)

// reopened saves a world as a scene, and opens that with one owner present.
func reopened(t *testing.T, w *engine.World, owner string) *engine.World {
	t.Helper()
	path := filepath.Join(t.TempDir(), "scene.json")
	must(t, script.WriteScene(path, w))
	return openScene(t, path, owner)
}

func openScene(t *testing.T, path, owner string) *engine.World {
	t.Helper()
	catalog, base := builtIn(t)
	scene, err := script.ReadScene(path)
	must(t, err)
	run, err := scene.Over(base, catalog, owner)
	must(t, err)
	expect(t, "warnings", fmt.Sprint(run.Warnings), "[]")
	return run.History().World()
}

func residents(w *engine.World) string {
	toy, _ := w.Thing(engine.Toy)
	text := fmt.Sprintln(w.Scene().Place.Name(), w.Scene().Time, w.Seed(), w.Player().Tile(), toy)
	for a := range w.Animals() {
		text += fmt.Sprintln(subject.Of(a.Cast()), a.Position(), a.Facing(), a.Behavior(), a.SaveID(), a.Tame(), a.Following())
	}
	return text
}

func setTame(owner string, id engine.ID, tame bool) engine.Order {
	return engine.Order{Verb: engine.SetTame, Owner: owner, Animal: id, Tame: pets.Some(tame)}
}

func TestASceneKeepsWhoIsWhere(t *testing.T) {
	catalog, _ := builtIn(t)
	w := engine.New(engine.Scene{Place: engine.Farm(), Time: 1500}, engine.Game, 9)
	for _, who := range []subject.Subject{
		subject.Pet("Cat", "3"), subject.Pet("Dog", ""),
		subject.FarmAnimal("Duck", "").At(pets.Baby), subject.FarmAnimal("Pig", ""),
	} {
		w.Apply(engine.Add{Cast: who.Cast(catalog), Behavior: pets.Walk})
	}
	w.Apply(engine.Stand{}, engine.Lay{At: pets.Some(engine.Tile{X: 2, Y: 9})}, setTame("me", 1, false), engine.Follow{Animal: 2})
	w.Apply(setTame("me", 4, true), engine.Startle{Animal: 4})
	for range 8 {
		for range 333 {
			w.Step()
		}
		expect(t, "scene", residents(reopened(t, w, "me")), residents(w))
	}
	expect(t, "choices", fmt.Sprint(reopened(t, w, "me").TameChoices()), "[{me farm 1 false}]")
}

func TestASceneOfVersion1OpensWhole(t *testing.T) {
	w := openScene(t, saved+"scene-1.json", "me")
	expect(t, "scene", residents(w), `farm 15:00 9 {4 4} {2 9}
Cat, breed 3 {512 254} up Walk 1 false false
Dog, breed 0 {328 176} up Walk 2 true true
Duck, baby {576 196} up Stand 3 true false
Pig {512 340} down Stand 4 false false
`)
	expect(t, "choices", fmt.Sprint(w.TameChoices()), "[{me farm 1 false}]")
}

func TestAnAbsentOwnersChoiceSurvivesASave(t *testing.T) {
	_, run := builtIn(t)
	w := run.History().World()
	w.Apply(setTame("you", 1, false))
	w = reopened(t, w, "me")
	expect(t, "tame without the owner", w.Animal(1).Tame(), true)
	expect(t, "tame with the owner", reopened(t, w, "you").Animal(1).Tame(), false)
}

func TestANewerOrDamagedSceneIsRefused(t *testing.T) {
	const start, choice = `{"Version":1,"Animals":[{"Pet":"Cat"}],`, `{"Owner":"me","Place":"farm","SaveId":"1","Tame":true},`
	for text, want := range map[string]string{
		``:                            "scene.json",
		start:                         "scene.json:1:",
		`{"Version":7,"Animals":{}}`:  "needs a newer Pet Preview",
		`{"Animals":[{"Pet":"Cat"}]}`: "This is not a scene",
		start + `"TameChoices":[{"Owner":"me"}]}`:                       "A tame choice needs a Place",
		start + `"TameChoices":[` + strings.Repeat(choice, 1025) + `]}`: "at most 1,024 tame choices an owner",
	} {
		_, err := script.ReadScene(packtest.Write(t, t.TempDir(), "scene.json", text))
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.80s:\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestASceneKeepsTheFarmerInTheSaddle(t *testing.T) {
	catalog, _ := builtIn(t)
	w := engine.New(engine.Scene{Place: engine.Farm()}, engine.Game, 1)
	w.Apply(engine.Stand{}, engine.Add{Cast: subject.Horse("").Cast(catalog), Behavior: engine.Riding}, engine.Steer{X: -1})
	for range 5 {
		w.Step()
	}
	w.Apply(engine.Steer{})
	w.Step()
	again := reopened(t, w, "me")
	expect(t, "the scene", residents(again), residents(w))
	horse, _ := again.Player().Mounted()
	expect(t, "the farmer's horse", horse, 1)
}
