package script_test

import (
	"strings"
	"testing"

	"petpreview/cmd/preview/internal/subject"
	"petpreview/engine"
	"petpreview/pets"
)

func TestEveryBuiltInAnimalObeysFromEveryBehaviour(t *testing.T) {
	catalog, _ := builtIn(t)
	gaits := map[string]string{"Cat": "LeapJump", "Dog": "Sprint"}
	for _, who := range subject.Types(catalog) {
		cast := who.Cast(catalog)
		if !cast.TakesOrders() {
			continue
		}
		for _, first := range cast.Behaviors() {
			for _, rules := range []engine.Rules{engine.Game, engine.Wiki} {
				setup := engine.Setup{Scene: engine.Scene{Place: engine.Farm()}, Rules: rules, Cast: cast, Behavior: first}
				// follow gives an order, and steps for as long as the animal is on that errand.
				follow := func(order engine.Order, errand string) (began, ended string) {
					w := setup.World()
					order.Owner, order.Animal = "me", 1
					w.Apply(engine.Stand{}, order)
					for began = w.Animal(1).Behavior(); w.Animal(1).Errand() == errand; {
						if len(w.Step().Faults) > 0 || w.Tick() > 600 {
							t.Fatalf("%v from %s is still %s at tick %d, with faults %v", who, first, errand, w.Tick(), w.Events().Faults)
						}
					}
					return began, w.Animal(1).Behavior()
				}
				what := who.String() + " from " + first
				if _, ended := follow(engine.Order{Verb: engine.Sit}, "sitting down"); cast.Pet != nil && ended != "SitDown" {
					expect(t, what+" sits in "+ended, ended == "SitSide" && strings.Contains(first, "SitSide"), true)
				}
				gait, ok := gaits[who.Type]
				if !ok {
					gait = pets.Walk
				}
				began, _ := follow(engine.Order{Verb: engine.Run, Seconds: 4}, "running")
				expect(t, what+" runs in", began, gait)
				follow(engine.Order{Verb: engine.Hunt, Target: engine.ThePlayer}, "hunting")
			}
		}
	}
}
