package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"petpreview/engine"
	"petpreview/pets"
)

func TestUsesAreExactlyTheCellsThatAreShown(t *testing.T) {
	casts := []engine.Cast{castOf(lively())}
	for i := range 12 {
		animal := farmDuck()
		animal.UseFlippedRightForLeft, animal.UseDoubleUniqueAnimationFrames = i&1 != 0, i&2 != 0
		animal.CanSwim = i/4 == 0
		age := pets.Baby
		if i/4 == 1 {
			animal.HarvestType, age = pets.DigUp, pets.Adult
		}
		casts = append(casts, farmCast(animal, age, 14))
	}
	for n, cast := range casts {
		var shown [56]bool
		for _, behavior := range cast.Behaviors() {
			w := engine.Setup{Seed: 2, Cast: cast, Behavior: behavior}.World()
			w.Apply(engine.SetNeeds{Animal: 1}, engine.SetFriendship{Animal: 1, Friendship: 1000})
			ticks := max(200, map[string]int{pets.Walk: 50_000, engine.Swimming: 300_000}[behavior])
			if behavior == pets.Walk && cast.Age == pets.Baby {
				w.Apply(engine.Add{Cast: farmCast(cast.Farm, pets.Adult, 14)})
			}
			for range ticks {
				shown[w.Animal(1).SheetCell()] = true
				w.Step()
			}
		}
		uses := cast.Uses()
		for cell := range shown {
			listed := func(u engine.Use) bool { return u.Frame == cell && u.Seen != engine.Never }
			if shown[cell] && !slices.ContainsFunc(uses, listed) {
				t.Errorf("cast %d shows cell %d, which has no use", n, cell)
			}
		}
		for _, u := range uses {
			if u.Seen == engine.Often && !shown[u.Frame] && cast.Kind() == engine.FarmAnimal {
				t.Errorf("cast %d never shows cell %d, which %s is said to use", n, u.Frame, u.Behavior)
			}
		}
	}
}

func TestTheCatsAdoptionUsesCell20(t *testing.T) {
	for event, want := range map[string]bool{"1590166": true, "897405": false} {
		pet := petOf(behavior(pets.Walk, walks))
		pet.AdoptionEventID = pets.Some(event)
		used := slices.ContainsFunc(castOf(pet).Uses(), func(u engine.Use) bool {
			return u.Frame == 20 && u.Behavior == engine.AdoptionScene && u.Seen == engine.Often
		})
		expect(t, event, used, want)
	}
}

func TestUsesSayWhoShowsAFrameAndHow(t *testing.T) {
	usesOf := func(cast engine.Cast, frame int) string {
		var found []string
		for _, u := range cast.Uses() {
			if u.Frame == frame {
				found = append(found, fmt.Sprint(u.Behavior, " ", u.Facing, " ", u.Mirrored, " ", u.Seen))
			}
		}
		return strings.Join(found, "; ")
	}
	duck := farmCast(farmDuck(), pets.Adult, 14)
	expect(t, "5", usesOf(duck, 5), "Walk right false 0; Walk left true 0")
	expect(t, "12", usesOf(duck, 12), "Stand left true 1")
	expect(t, "13", usesOf(duck, 13), "")
	expect(t, "23", usesOf(duck, 23), "Idle left true 2")
	expect(t, "51", usesOf(duck, 51), "Swim left true 0")
	expect(t, "52, since a swimmer eats with the cells for land", usesOf(duck, 52), "")

	walk := behavior(pets.Walk, walks, turns, sometimes())
	walk.RandomBehaviorChanges = []pets.Change{{Weight: 1, LeftBehavior: pets.Some("Sit")}}
	pet := castOf(petOf(walk, behavior("Sit", plays(pets.Loop, 100, 20))))
	expect(t, "13 of a pet", usesOf(pet, 13), "Walk left false 0")
	expect(t, "20 of a pet", usesOf(pet, 20), "Sit left true 0")
	expect(t, "29 of a pet", strings.Count(usesOf(pet, 29), "Sleep"), 7)
}

func TestUsesIncludeTheRestAfterAFrozenAnimation(t *testing.T) {
	for name, pet := range map[string]*pets.Pet{
		"held": petOf(behavior("A", plays(pets.Hold, 16, 21, 26), after(100, "B")), behavior("B")),
		"counted": petOf(behavior("A", plays(pets.None, 16, 21, 26), loops(1), endsIn("B")),
			behavior("B", plays(pets.None, 16, 17, 18))),
	} {
		w := setupOf(pet).World()
		advance(w, 60)
		expect(t, name+": shown", w.Animal(1).Frame(), 24)
		listed := slices.ContainsFunc(castOf(pet).Uses(), func(u engine.Use) bool {
			return u.Frame == 24 && u.Behavior == "B"
		})
		expect(t, name+": listed", listed, true)
	}
}
