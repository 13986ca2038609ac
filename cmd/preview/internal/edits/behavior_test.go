package edits_test

import (
	"testing"

	"petpreview/cmd/preview/internal/edits"
	"petpreview/pets"
)

const sitter = `
	{"Id": "Walk", "WalkInDirection": true, "RandomBehaviorChangeChance": 0.01,
		"RandomBehaviorChanges": [{"Weight": 9}, {"Behavior": "Settle", "Weight": 0.4}]},
	{"Id": "Settle", "Animation": [{"Frame": 16, "Duration": 100}, {"Frame": 17, "Duration": 100}],
		"AnimationEndBehaviorChanges": [{"Behavior": "Sit"}]},
	{"Id": "Sit", "Animation": [{"Frame": 18, "Duration": 100}], "LoopMode": "Hold", "Duration": 900,
		"TimeoutBehaviorChanges": [{"Behavior": "Call"}, {"Behavior": "Stand"}]},
	{"Id": "Call", "Duration": 500, "TimeoutBehaviorChanges": [{"Behavior": "Sit"}]},
	{"Id": "Stand", "Duration": 500, "TimeoutBehaviorChanges": [{"Behavior": "Walk", "LeftBehavior": "Sit"}]}`

func TestANewBehaviourCanBeReachedAndLeft(t *testing.T) {
	for name, behaviors := range map[string]string{
		"beside others":  sitter,
		"a lone Walk":    `{"Id": "Walk", "WalkInDirection": true}`,
		"with no others": ``,
	} {
		t.Run(name, func(t *testing.T) {
			fox := foxWith(t, behaviors)
			fox = fox.after(edits.Add(fox.pet(), edits.Looping("Trot", []int{32, 33, 34}, true)))
			fox.wantNoProblem()
			walk, trot := fox.behavior("Walk"), fox.behavior("Trot")
			wayIn := walk.RandomBehaviorChanges[len(walk.RandomBehaviorChanges)-1]
			if wayIn.Behavior.Value != "Trot" || walk.RandomBehaviorChangeChance <= 0 {
				t.Errorf("Walk's last exit is %+v", wayIn)
			}
			if behaviors == sitter && wayIn.Weight != 0.4 {
				t.Errorf("its weight is %g, want that of the other exit", wayIn.Weight)
			}
			if len(trot.Animation) != 3 || trot.Animation[2].Frame != 34 || !trot.WalkInDirection || !trot.IsSideBehavior {
				t.Errorf("Trot is %+v", *trot.Behavior)
			}
		})
	}
}

func TestANewTimerOutlastsALongAnimation(t *testing.T) {
	fox := foxWith(t, sitter)
	fox = fox.after(edits.Add(fox.pet(), edits.Looping("Dance", edits.Places(0, 20), false)))
	if least := fox.behavior("Dance").MinimumDuration; least != 20*128 {
		t.Errorf("its timer may end after %d ms", least)
	}
}

func TestCellsOfAWalkRowFaceItsWay(t *testing.T) {
	if b := edits.Looping("Back", []int{9, 8}, true); b.Direction.Value != "up" || b.IsSideBehavior {
		t.Errorf("it is %+v", b)
	}
}

func TestADuplicateIsAChoiceBesideItsOriginal(t *testing.T) {
	fox := foxWith(t, sitter)
	fox = fox.after(fox.behavior("Call").Duplicate(edits.FreeName(fox.pet(), "Call")))
	fox.wantNoProblem()
	fox.wantExits("Walk random Settle", "Settle animation end Sit", "Sit timeout Call", "Sit timeout Stand",
		"Sit timeout Call2", "Call timeout Sit", "Stand timeout Walk", "Stand timeout Sit", "Call2 timeout Sit")
}

func TestExitsFollowADeletion(t *testing.T) {
	for id, want := range map[string][]string{
		// Sit's next is Stand. Call, its first exit, leads only back to it.
		"Sit": {"Walk random Settle", "Settle animation end Stand", "Call timeout Stand", "Stand timeout Walk",
			"Stand timeout Walk"},
		"Settle": {"Walk random Sit", "Sit timeout Call", "Sit timeout Stand", "Call timeout Sit", "Stand timeout Walk",
			"Stand timeout Sit"},
		"Call": {"Walk random Settle", "Settle animation end Sit", "Sit timeout Stand", "Stand timeout Walk",
			"Stand timeout Sit"},
		// Sit's other exit leads only back to it, so it needs a new way to Walk.
		"Stand": {"Walk random Settle", "Settle animation end Sit", "Sit timeout Call", "Sit timeout Walk",
			"Call timeout Sit"},
	} {
		t.Run(id, func(t *testing.T) {
			fox := foxWith(t, sitter)
			all, err := fox.behavior(id).Delete()
			if err != nil {
				t.Fatal(err)
			}
			fox.after(all).wantExits(want...)
		})
	}
}

func TestDeletingANewBehaviourLeavesWalkAsItWas(t *testing.T) {
	fox := foxWith(t, `{"Id": "Walk", "WalkInDirection": true}`)
	fox = fox.after(edits.Add(fox.pet(), edits.Looping("Trot", []int{32}, true)))
	all, _ := fox.behavior("Trot").Delete()
	if walk := fox.after(all).behavior("Walk"); walk.RandomBehaviorChanges != nil || walk.RandomBehaviorChangeChance != 0 {
		t.Errorf("Walk is %+v", *walk.Behavior)
	}
}

func TestNamesThatWouldBreakThePetAreRefused(t *testing.T) {
	fox := foxWith(t, sitter)
	for _, name := range []string{"", "call", "#1", "{{Season}}"} {
		if _, err := fox.behavior("Sit").Rename(name); err == nil {
			t.Errorf("Sit can be renamed %q", name)
		}
	}
	_, renaming := fox.behavior("Walk").Rename("Stroll")
	_, deleting := fox.behavior("Walk").Delete()
	if renaming == nil || deleting == nil {
		t.Error("the pet can lose its Walk")
	}
	all, err := fox.behavior("Sit").Rename("SIT")
	if err != nil {
		t.Fatal(err)
	}
	if got := fox.after(all).behavior("Call").TimeoutBehaviorChanges[0].Behavior.Value; got != "SIT" {
		t.Errorf("Call leads to %s", got)
	}
}

func TestAnExitTakesWhatItsTriggerNeedsAlong(t *testing.T) {
	fox := foxWith(t, sitter)
	fox = fox.after(fox.behavior("Call").ChangeTrigger(pets.Timeout, 0, pets.Random))
	if call := fox.behavior("Call"); call.Duration >= 0 || call.RandomBehaviorChangeChance <= 0 {
		t.Errorf("with its only exit by chance, Call is %+v", *call.Behavior)
	}
	fox = fox.after(fox.behavior("Settle").ChangeTrigger(pets.AnimationEnd, 0, pets.Timeout))
	fox.wantNoProblem()
	fox = fox.after(fox.behavior("Sit").AddExit(pets.AnimationEnd, "Walk"))
	if fox.behavior("Sit").LoopMode == pets.Hold {
		t.Error("Sit holds its last cell and also leaves at its end, which can crash the game")
	}
}

func TestAShareGivesItsWeight(t *testing.T) {
	list := []pets.Change{{Weight: 2}, {Weight: 7}, {Weight: 1}}
	if weight, ok := edits.WeightFor(list, 1, 0.25); weight != 1 || !ok {
		t.Errorf("a quarter beside 3 weighs %g", weight)
	}
	if _, ok := edits.WeightFor(list[:1], 0, 0.25); ok {
		t.Error("a lone exit has a share to set")
	}
}
