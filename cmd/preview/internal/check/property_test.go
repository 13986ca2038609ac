package check_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"petpreview/cmd/preview/internal/check"
	"petpreview/cmd/preview/internal/check/machine"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/engine"
	"petpreview/pets"
)

// patience is far longer than any generated behaviour that can end goes on.
const patience pets.Ticks = 3000

// TestCheckerAgreesWithEngine holds the two together over generated pets: what is
// reported can happen, and what happens was reported.
func TestCheckerAgreesWithEngine(t *testing.T) {
	const generated = 40
	var crashes, deadEnds, unwitnessed int
	for seed := range uint64(generated) {
		data := generator{rand.New(rand.NewPCG(seed, 0))}.pet()
		catalog := files{"Pets.json": data}.open(t, "Pets.json")
		report, cast := judge(t, catalog), subject.Pet("Fox", "").Cast(catalog)
		chart, err := new(machine.Explorer).Explore(t.Context(), cast)
		if err != nil || chart.Partial {
			t.Fatalf("seed %d: the search is incomplete: %v", seed, err)
		}
		for _, p := range report {
			switch {
			case p.Code != "game-crash" && p.Code != "stuck":
			case p.Witness == nil: // It has to beat good odds on tick after tick.
				unwitnessed++
			case p.Code == "game-crash":
				crashes++
				replayCrash(t, p)
			default:
				deadEnds++
				replayStuck(t, p)
			}
		}
		for run := range uint64(8) {
			playFreely(t, cast, run, report, chart)
		}
		if t.Failed() {
			t.Fatalf("seed %d: %s", seed, data)
		}
	}
	if crashes < generated/5 || deadEnds < generated/5 || unwitnessed > (crashes+deadEnds)/15 {
		t.Errorf("%d crashes and %d dead ends have a witness, and %d have none", crashes, deadEnds, unwitnessed)
	}
}

// atWitness plays a problem's witness up to its tick.
func atWitness(p check.Problem) *engine.World {
	w := p.Witness.Setup.World()
	for w.Tick() < p.Witness.Tick {
		w.Step()
	}
	return w
}

func replayCrash(t *testing.T, p check.Problem) {
	if !slices.ContainsFunc(atWitness(p).Events().Faults, func(f engine.Fault) bool { return describes(p, f) }) {
		t.Errorf("does not happen: %s", p.Message)
	}
}

func describes(p check.Problem, f engine.Fault) bool {
	return p.Code == "game-crash" && p.Behavior == f.Behavior.ID && strings.Contains(p.Message, f.Why)
}

func replayStuck(t *testing.T, p check.Problem) {
	w, luck := atWitness(p), rand.New(rand.NewPCG(1, 2))
	for w.Tick() < p.Witness.Tick+2*patience {
		if w.Step(); w.Tick() > p.Witness.Tick+patience {
			wander(w, luck)
		}
	}
	if change := w.Animal(1).LastChange(); change.To != p.Behavior || change.Tick != p.Witness.Tick {
		t.Errorf("entered %s on tick %d, despite: %s", change.To, change.Tick, p.Message)
	}
}

// wander now and then moves the player to the pet, or far from it.
func wander(w *engine.World, luck *rand.Rand) {
	if luck.IntN(20) == 0 {
		w.Apply(engine.Stand{At: pets.Some(w.Animal(1).Tile().Add(engine.Tile{X: pets.Tiles(luck.IntN(2) * 1000)}))})
	}
}

// playFreely runs a pet with a wandering player, and sends it walking when it is stuck.
func playFreely(t *testing.T, cast engine.Cast, seed uint64, report check.Report, chart *machine.Chart) {
	setup := engine.Setup{Seed: seed, Cast: cast, Behavior: pets.Walk, Facing: pets.Direction(seed % 4)}
	if seed >= 4 {
		setup.Scene.Place = engine.Floor()
	}
	luck := rand.New(rand.NewPCG(seed, 3))
	for w := setup.World(); w.Tick() < 3*patience && !t.Failed(); w.Step() {
		wander(w, luck)
		a := w.Animal(1)
		for _, fault := range w.Events().Faults {
			if !slices.ContainsFunc(report, func(p check.Problem) bool { return describes(p, fault) }) {
				t.Errorf("not reported: %s in %s", fault.Why, fault.Behavior.ID)
			}
		}
		visit, showing := chart.Visits[a.Behavior()], a.Showing()
		if visit == nil || (showing.Kind == engine.Playing || showing.Kind == engine.Held) && a.Behavior() != pets.Sleep && !visit.Shown[showing.Entry] {
			t.Errorf("not charted: entry %d of %s", showing.Entry, a.Behavior())
		}
		if a.Behavior() != pets.Sleep && w.Tick()-a.LastChange().Tick > patience {
			if !slices.ContainsFunc(report, func(p check.Problem) bool { return explainsStay(p, a.Behavior()) }) {
				t.Errorf("not reported: stuck in %s", a.Behavior())
			}
			w.Apply(engine.Enter{Animal: 1, Behavior: pets.Walk})
		}
	}
}

func explainsStay(p check.Problem, behavior string) bool {
	return (p.Code == "stuck" || p.Code == "game-crash") && p.Behavior == behavior ||
		p.Code == "unknown-behavior" && strings.Contains(p.Message, `"`+behavior+`"`)
}

// generator writes pets whose times are short and whose odds are good.
type generator struct{ *rand.Rand }

func (g generator) oneOf(texts ...string) string { return texts[g.IntN(len(texts))] }

// sometimes returns a formatted text one time in n.
func (g generator) sometimes(n int, format string, args ...any) string {
	if g.IntN(n) > 0 {
		return ""
	}
	return fmt.Sprintf(format, args...)
}

func (g generator) several(least, most int, item func() string) (text string) {
	for range least + g.IntN(most-least+1) {
		text += "{" + item() + "},"
	}
	return text
}

func (g generator) pet() string {
	behaviors := `{Id: "Walk", WalkInDirection: true, RandomBehaviorChangeChance: 0.2, RandomBehaviorChanges: [{Behavior: "A"}, {Behavior: "B"}],` +
		g.sometimes(2, `RandomizeDirection: true`) + `},`
	for _, id := range []string{"A", "B", "C", "D"} {
		behaviors += `{Id: "` + id + `",` + g.behavior() + `},`
	}
	return fox(behaviors+g.sometimes(6, `{Id: "Sleep", %s}`, g.behavior()), "")
}

func (g generator) behavior() string {
	entry := func() string {
		return fmt.Sprintf(`Frame: 16, Duration: %d,`, g.IntN(200)) + g.sometimes(8, `Jump: true`)
	}
	list := func(n int, trigger pets.Trigger) string {
		return g.sometimes(n, `%s: [%s],`, trigger.Field(), g.several(0, 3, g.option))
	}
	loops, time := g.IntN(3), g.IntN(600)
	return g.sometimes(4, `Direction: "%v",`, pets.Direction(g.IntN(4))) +
		g.sometimes(5, `IsSideBehavior: true,`) + g.sometimes(5, `RandomizeDirection: true,`) + g.sometimes(5, `WalkInDirection: true,`) +
		g.oneOf("", `Animation: [`+g.several(0, 3, entry)+`],`, `Animation: [`+g.several(1, 3, entry)+`],`) +
		`LoopMode: "` + g.oneOf("None", "None", "Loop", "Hold") + `",` +
		g.sometimes(3, `AnimationMinimumLoops: %d, AnimationMaximumLoops: %d,`, loops, loops+g.IntN(7)-2) +
		g.sometimes(2, `MinimumDuration: %d, MaximumDuration: %d,`, time, time+g.IntN(2)*(g.IntN(600)-50)) +
		`RandomBehaviorChangeChance: ` + g.oneOf("0", "0.1", "0.1", "0.5", "1") + `,` +
		list(2, pets.AnimationEnd) + list(2, pets.Timeout) + list(3, pets.Random) + list(4, pets.PlayerNearby) + list(5, pets.JumpLand)
}

func (g generator) option() string {
	target := func() string {
		return g.oneOf("Walk", "Walk", "Walk", "A", "B", "C", "C", "D", "D", "Sleep", "Nowhere")
	}
	return g.sometimes(4, `Weight: %d,`, g.IntN(4)-1) + g.sometimes(6, `OutsideOnly: true,`) +
		g.sometimes(5, `%sBehavior: "%s",`, g.oneOf("Up", "Right", "Down", "Left"), target()) +
		g.oneOf("", `Behavior: "`+target()+`"`, `Behavior: "`+target()+`"`, `Behavior: "`+target()+`"`)
}
