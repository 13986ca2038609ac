package script_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/script"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/testkit/packtest"
	"petpreview/engine"
	"petpreview/pets"
)

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %v\nwant %v", what, got, want)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// builtIn returns the built-in data, and a run of its cat alone.
func builtIn(t *testing.T) (*assets.Catalog, script.Run) {
	t.Helper()
	catalog, err := assets.Open(nil, assets.Options{Game: "none"})
	must(t, err)
	return catalog, script.RunOf(engine.Setup{Seed: 1, Cast: subject.Pet("Cat", "").Cast(catalog), Behavior: pets.Walk})
}

func open(path string, base script.Run, catalog *assets.Catalog) (script.Run, error) {
	s, err := script.Read(path)
	if err != nil {
		return script.Run{}, err
	}
	return s.Over(base, catalog)
}

// everyInput returns one or more of each of the engine's inputs.
func everyInput(catalog *assets.Catalog) []engine.Input {
	duck := subject.FarmAnimal("Duck", "").At(pets.Baby).Cast(catalog)
	at := pets.Some(engine.Tile{X: 3, Y: 6})
	return []engine.Input{
		engine.Add{Cast: duck, Behavior: engine.Idling, Facing: pets.Up, At: at, SaveID: pets.Some(""), Wild: true, Rehearse: true},
		engine.Recast{Animal: 1, Cast: subject.Pet("Dog", "2").Cast(catalog)},
		engine.Enter{Animal: 1, Behavior: "Sprint"}, engine.Face{Animal: 2, Facing: pets.Up},
		engine.Put{Animal: 1, Position: pets.Point{X: 300, Y: 301}}, engine.Take{Animal: 1, Trigger: pets.Timeout, Option: 1},
		engine.Steer{X: -1, Y: 1}, engine.Steer{}, engine.Stand{}, engine.Stand{At: at},
		engine.Stroke{Animal: 1}, engine.Speak{Animal: 2}, engine.Startle{Animal: 1}, engine.Follow{Animal: 2, Stop: true},
		engine.Lay{Thing: engine.Lure, At: at}, engine.Lay{}, engine.Join{Owner: "you"}, engine.Saving, engine.Open,
		engine.Restore{Choices: []engine.TameChoice{{Owner: "you", Place: "farm", SaveID: `a "b"`, Tame: true}}},
		engine.Order{Verb: engine.Hunt, Owner: "me", Animal: 1, Target: engine.TheToy},
		engine.Order{Verb: engine.Hunt, Owner: "me", Animal: 1, Target: 2},
		engine.Order{Verb: engine.Run, Owner: "me", Animal: 2, Seconds: 0.1 + 0.25},
		engine.Order{Verb: engine.SetTame, Owner: "me", Animal: 1, Tame: pets.Some(false)},
		engine.Order{Verb: engine.Clear, Owner: "me"},
		engine.SetScene{Scene: engine.Scene{
			Place: engine.Farmhouse(), Time: 610, Season: engine.Winter, Weather: engine.Snow, ClockRuns: true,
			MuteAnimals: true, IdleAlternates: true, Solitary: true, Screen: engine.Tile{X: -1, Y: 2}.Box(),
		}},
		engine.Feed{Animal: 2}, engine.Harvest{Animal: 2}, engine.GiveCracker{Animal: 2}, engine.GoToBed{}, engine.NextDay{Festival: true},
		engine.Arrive{},
		engine.SetBowl{Animal: 1, Bowl: engine.NoBowl}, engine.SetFriendship{Animal: 1, Friendship: 900},
		engine.SetNeeds{Animal: 2, Happiness: 1, Fullness: 2}, engine.Tend{Pet: true, Water: true, Feed: true, Harvest: true},
		engine.SetKeeping{Keeping: engine.Keeping{
			Shelter: engine.ShutOut, Skilled: true, AutoPetter: true, Heater: true, BlueGrass: true, DailyLuck: -0.03, LuckLevel: 2,
		}},
		engine.Add{Cast: subject.Horse("").Cast(catalog), Behavior: engine.Riding}, engine.Mount{Animal: 3},
	}
}

// runOfEveryInput returns a run that leaves nothing at its default.
func runOfEveryInput(t *testing.T) script.Run {
	t.Helper()
	catalog, run := builtIn(t)
	run.Seed, run.Rules, run.Ticks = 1<<64-1, engine.Wiki, 999
	run.Scene = engine.New(engine.Scene{Place: engine.Farm(), Time: 1930}, 0, 0).Scene()
	for i, in := range everyInput(catalog) {
		run.Inputs = append(run.Inputs, engine.Timed{Tick: pets.Ticks(i / 2 * 7), Input: in})
	}
	return run
}

func TestEveryInputIsWrittenAndReadBackAsItWas(t *testing.T) {
	path, run := filepath.Join(t.TempDir(), "all.json"), runOfEveryInput(t)
	must(t, script.Write(path, run))
	wantRun(t, path, run)
}

// saved holds files as releases have written them. They are never edited.
const saved = "../../../../testdata/saved/"

func TestAScriptOfVersion1OpensWhole(t *testing.T) {
	const inputs = 38 // later ones are added at the end of everyInput
	run := runOfEveryInput(t)
	run.Inputs = run.Inputs[:inputs]
	wantRun(t, saved+"script-1.json", run)
}

func wantRun(t *testing.T, path string, run script.Run) {
	t.Helper()
	catalog, base := builtIn(t)
	got, err := open(path, base, catalog)
	must(t, err)

	expect(t, "inputs", len(got.Inputs), len(run.Inputs))
	for i, want := range run.Inputs {
		if !reflect.DeepEqual(got.Inputs[i], want) {
			t.Errorf("input %d:\n got %+v\nwant %+v", i, got.Inputs[i], want)
		}
	}
	if got.Inputs, run.Inputs = nil, nil; !reflect.DeepEqual(got, run) {
		t.Errorf("\n got %+v\nwant %+v", got, run)
	}
}

// A new input without a step would make the window's recordings unsavable.
func TestTheEngineHasNoOtherInputs(t *testing.T) {
	catalog, _ := builtIn(t)
	covered := map[string]bool{}
	for _, in := range everyInput(catalog) {
		covered[reflect.TypeOf(in).Name()] = true
	}
	sources, _ := filepath.Glob("../../../../engine/*.go")
	found := 0
	for _, source := range sources {
		file, err := parser.ParseFile(token.NewFileSet(), source, nil, parser.SkipObjectResolution)
		must(t, err)
		for _, decl := range file.Decls {
			if f, ok := decl.(*ast.FuncDecl); ok && f.Name.Name == "apply" && f.Recv != nil {
				found++
				if name := fmt.Sprint(f.Recv.List[0].Type); !covered[name] {
					t.Errorf("engine.%s needs a step in kinds.go, and an entry in everyInput", name)
				}
			}
		}
	}
	expect(t, "inputs in the engine", found, len(covered))
}

func TestABadScriptIsRefusedWithItsLine(t *testing.T) {
	catalog, base := builtIn(t)
	for text, want := range map[string]string{
		`{"Version":2,"Steps":7}`:                         "1:12: This script is of version 2, and needs a newer Pet Preview",
		`{"Version":1,"Animals":[]}`:                      "1:1: This is not a script",
		`{"Opening":[{"Do":"Stand"}]}`:                    "1:12: The Opening must add an animal.",
		`{"Steps":[],"Rules":"house"}`:                    `1:21: Rules is wrong: "house" is not game or wiki.`,
		`{"Steps":[],"Scene":{"Place":"moon"}}`:           `1:30: Place must be field, floor, farm, ranch or farmhouse, not "moon".`,
		`{"Steps":[],"Scene":{"Time":1275}}`:              "1:29: Time must be from 600 to 2600",
		`{"Order":"Sit" "Owner":"me"}`:                    "2:",
		`{"Do":"Strtle"}`:                                 `2:7: There is no step "Strtle". Did you mean Startle?`,
		`{"Order":"Sti","Owner":"?"}`:                     `2:24: Owner is wrong`,
		`{"Steps":[],"Scene":{"Weather":"rian"}}`:         `1:32: Weather is wrong: "rian" is not sun, rain,`,
		`{"Order":"Sit"}`:                                 "2:1: Sit needs a value for Owner.",
		`{"Order":"Sit","Owner":"my mod"}`:                `2:24: Owner is wrong: the owner "my mod" is not 1 to 64`,
		`{"Tick":-1,"Do":"Pet"}`:                          "2:9: Tick must be 0 or more.",
		`{"Tick":"soon","Do":"Pet"}`:                      "2:9: Tick must be a whole number",
		`{"Tick":1}`:                                      "2:1: A step needs either an Order or something to Do.",
		`{"Do":"Walk","Way":"home"}`:                      "2:20: Way must be up-left, up,",
		`{"Do":"Add"}`:                                    `2:1: An animal needs one of Pet, FarmAnimal and "Horse": true.`,
		`{"Do":"Add","Pet":"Dgo"}`:                        `2:19: The files that are open have no Pet "Dgo". Did you mean Dog?`,
		`{"Do":"Add","Pet":"Dog","Breed":"x"}`:            `2:33: The files that are open have no Breed "x".`,
		`{"Do":"Stand","At":{"X":2000000}}`:               "2:20: That is more than 1,000,000 tiles",
		strings.Repeat(`{"Do":"Add","Pet":"Dog"},`, 2000): "A file may have at most 2,000 animals.",
	} {
		if !strings.Contains(text, "Version") && !strings.Contains(text, "Steps") && !strings.Contains(text, "Opening") {
			text = "{\"Steps\":[\n" + text + "]}"
		}
		_, err := open(packtest.Write(t, t.TempDir(), "s.json", text), base, catalog)
		if got := fmt.Sprint(err); !strings.Contains(got, "s.json:") || !strings.Contains(got, want) {
			t.Errorf("%.80s:\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestAScriptIsReadLenientlyAndBadValuesAreRefusedInTheRun(t *testing.T) {
	catalog, base := builtIn(t)
	run, err := open(packtest.Write(t, t.TempDir(), "s.json", "\ufeff"+`{ // as typed
		steps: [
		{tick: 1, order: 'sit', owner: 'me',},
		{order: "Run", owner: "me", seconds: "long"}, {order: "Run", owner: "me", Secnds: 2},
		{order: "Hunt", owner: "me", target: -1}, {order: "SetTame", owner: "me"}, {order: "Sit", owner: "me", animal: "Rex"},
		{do: "Enter", behavior: "Flpo"}, {do: "Pet", animal: 2}, {order: "Sti", owner: "me"}, {order: "Walk", owner: "me"},
	]}`), base, catalog)
	must(t, err)
	var refusals []engine.Refusal
	for w := range run.History().Ticks(0, 1) {
		for _, o := range w.Events().Orders {
			refusals = append(refusals, o.Refusal)
		}
	}
	want := []engine.Refusal{
		engine.BadSeconds, engine.BadSeconds, engine.NoTarget, engine.BadTame, engine.NoAnimal, engine.BadOrder, engine.BadOrder, engine.NoWayToSit,
	}
	expect(t, "refusals", fmt.Sprint(refusals), fmt.Sprint(want))
	for _, hint := range []string{
		"Did you mean Seconds?", "Did you mean Flop?", "This step does nothing", `no order "Sti". Did you mean Sit?`, `Did you mean "Do": "Walk"?`,
	} {
		expect(t, "a warning with "+hint, strings.Contains(fmt.Sprint(run.Warnings), hint), true)
	}
}

func TestAScriptNeedsNoStepsAndTakesWholeNumbersWithAPoint(t *testing.T) {
	catalog, base := builtIn(t)
	run, err := open(packtest.Write(t, t.TempDir(), "s.json", `{"Version":1.0,"Seed":7}`), base, catalog)
	must(t, err)
	expect(t, "seed", run.Seed, 7)
}

func TestWritingReplacesOnlyAFileOfTheSameKind(t *testing.T) {
	_, run := builtIn(t)
	dir, w := t.TempDir(), run.History().World()
	for name, write := range map[string]func(string) error{
		"script": func(path string) error { return script.Write(path, run) },
		"scene":  func(path string) error { return script.WriteScene(path, w) },
	} {
		path := filepath.Join(dir, name+".json")
		must(t, write(path))
		must(t, write(path))
		good, _ := os.ReadFile(path)
		newer := strings.Replace(string(good), `"Version":1`, `"Version":2`, 1)
		for _, other := range []string{newer, string(good[:len(good)-4]), `{"Format":"2.0.0","Changes":[]}`} {
			err := write(packtest.Write(t, dir, name+".json", other))
			if kept, _ := os.ReadFile(path); err == nil || string(kept) != other {
				t.Errorf("writing a %s over %s gave %v, and left %s", name, other, err, kept)
			}
		}
		expect(t, "failed for want of a folder", write(filepath.Join(dir, "gone", "x.json")) != nil, true)
	}
	left, _ := os.ReadDir(dir)
	expect(t, "files", len(left), 2)
}
